"""Measures of a fitted code evolution model against its own matrix, whatever its smoothing."""

import math

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.operations import Vector
from ix_audit.reference import Chain

_OP = "code.model_code_evolution"


@measure()
def steady_state_movement(ask: Ask, quality_history: Vector, n_states: int) -> float:
    """The L1 distance between the steady state and the distribution one step after it."""
    model = ask(_OP, quality_history=quality_history, n_states=n_states)
    steady = model["steady_state"]
    if not steady:
        return math.nan
    following = [
        math.fsum(share * entry for share, entry in zip(steady, column, strict=True))
        for column in zip(*model["transition_matrix"], strict=True)
    ]
    return math.fsum(abs(a - b) for a, b in zip(steady, following, strict=True))


@measure()
def reported_over_exact_time(ask: Ask, quality_history: Vector, n_states: int) -> float:
    """The reported time to the lowest bin over the exact one, or 1 if both are infinite."""
    model = ask(_OP, quality_history=quality_history, n_states=n_states)
    reported = float(model["mean_time_to_critical"])
    exact = float(Chain(model["transition_matrix"]).hitting_times(to=0)[model["current_state"]])
    return 1.0 if reported == exact else reported / exact
