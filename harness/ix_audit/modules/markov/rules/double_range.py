"""Where the scaled forward and backward recursions leave the range of doubles.

With scales c, the backward value of a state is β divided by the scales from its time on. It is
also the factor by which an error in that state's forward value enters the likelihood, so the
range of doubles matters exactly where such a value nears 1e308.
"""

import math
import sys
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ix_audit.errors import LimitError
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.modules.markov.shapes import States
from ix_audit.reference import Hmm

VANISHING_COUNT = 1e-290
LOG_HUGE = math.log(1e300)
LOG_SMALLEST = math.log(sys.float_info.min)
LOG_VISIBLE_SHARE = math.log(1e-7)


class Logarithms(NamedTuple):
    """The logarithms of α and β by time and state, for a possible sequence."""

    alpha: Array
    beta: Array

    @property
    def so_far(self) -> Array:
        """ln P(the first t symbols), for t from 0 to T, as a column."""
        return np.append(0.0, np.logaddexp.reduce(self.alpha, axis=1))[:, None]

    @property
    def scaled_alpha(self) -> Array:
        """α over the probability of the symbols before its own."""
        return self.alpha - self.so_far[:-1]

    @property
    def scaled_beta(self) -> Array:
        so_far = self.so_far
        return np.asarray(self.beta + so_far[:-1] - so_far[-1])


def explain_range(
    hmm: Hmm, observations: States, *, likelihood: bool = False, counts: bool = False
) -> tuple[str, str]:
    """The cause and its clause if the range of doubles can invalidate an answer on this sequence.

    The likelihood alone needs no backward values, so their overflow does not explain it. Training
    divides by each state's expected `counts`, so there even a negligible posterior can matter.
    """
    # A scaled backward value is at most 1 over a transition times an emission probability.
    if not observations or min(map(min, hmm.transition)) * min(map(min, hmm.emission)) > 1e-290:
        return UNEXPLAINED, ""
    try:
        logs = Logarithms(
            hmm.log_forward_array(observations)[0], hmm.log_backward_array(observations)[0]
        )
    except LimitError:
        return UNEXPLAINED, ""
    alpha, huge = logs.scaled_alpha, logs.scaled_beta > LOG_HUGE
    lost = huge & np.isfinite(alpha)
    if counts:
        visits = alpha + logs.scaled_beta
        rarest = max(np.logaddexp.reduce(visits, axis=0).min(), math.log(VANISHING_COUNT))
        lost |= (alpha < LOG_SMALLEST) & (visits > rarest + LOG_VISIBLE_SHARE)
    if lost.any():
        time, state = divmod(int(np.where(lost, alpha, np.inf).argmin()), hmm.n_states)
        why = (
            f"at position {time} the filtered probability of state {state} falls to about "
            f"1e{alpha[time, state] / math.log(10):.0f}, too small for doubles to work with"
        )
        if likelihood and not _has_path(hmm, alpha > LOG_SMALLEST):
            return "every-path-underflows", f"{why}, and every possible path meets such a value"
        return "beyond-double-range", why
    if huge.any() and not likelihood:
        time, state = np.argwhere(huge)[-1]
        return "excluded-state-overflow", (
            f"state {state} is ruled out at position {time} but would fit the later symbols over "
            "1e300 times better, so its scaled backward value overflows"
        )
    return UNEXPLAINED, ""


def explain_regrowth(logs: Logarithms) -> tuple[str, str]:
    """The cause and its clause if a visible scaled backward value grew out of an underflow."""
    beta = logs.scaled_beta
    lost = np.isfinite(beta) & (beta < LOG_SMALLEST)
    lost &= np.maximum.accumulate(beta, axis=0) > LOG_VISIBLE_SHARE
    if not lost.any():
        return UNEXPLAINED, ""
    time, state = np.argwhere(lost)[0]
    return "beyond-double-range", (
        f"at position {time} the scaled backward value of state {state} is too small for "
        "doubles to work with, and the earlier ones grow from it"
    )


def _has_path(hmm: Hmm, allowed: NDArray[np.bool_]) -> bool:
    moves = np.array([[entry > 0 for entry in row] for row in hmm.transition])
    alive = allowed[0]
    for row in allowed[1:]:
        alive = (alive @ moves) & row
    return bool(alive.any())
