"""Measures for IX's samples. No bundled claim uses them, but stored claim files name them."""

import math

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json


@measure()
def decoded_length(ask: Ask, initial: list[float], n_symbols: int, observations: list[int]) -> int:
    """The length of the path when uniform tables stand in for those that a sample leaves open."""
    n_states = len(initial)
    decoding = ask(
        "hmm.viterbi",
        initial=initial,
        transition=[[1 / n_states] * n_states] * n_states,
        emission=[[1 / n_symbols] * n_symbols] * n_states,
        observations=observations,
    )
    return len(decoding["path"])


@measure()
def trained_row_drift(ask: Ask, model: dict[str, Json], observations: list[int]) -> float:
    """How far from 1 the worst row of a trained model sums."""
    trained = ask("hmm.baum_welch", **model, observations=observations, max_iter=200, tol=1e-6)
    rows = [trained["initial"], *trained["transition"], *trained["emission"]]
    return max(abs(math.fsum(row) - 1) for row in rows)
