"""A proved bound on how much one re-estimation amplifies the errors in its parameters.

Balls assume the worst at every symbol, and lose some ten bits a step. The true loss is a bit or so.

Take u as the logarithms of the parameters. The logarithm of a next parameter is ln Σ aw − ln Σ bw
over all paths, where w = exp(N·u) and each count N is from 0 to T, the number of symbols. So a
second derivative is a difference of two covariances, each at most T²/4, and a difference quotient
with the step h is within h·T²/8 of the slope. It is taken in doubles, whose error is bounded too.
"""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from flint import arb, arb_mat

from ix_audit.reference.hmm.kernels import Integers
from ix_audit.reference.hmm.wide_training import reestimate, widened

_WIDEST = arb((1, -80))
"""Within balls this tight, the slopes change by far less than the margin on their bound."""
_EXACT_LEVELS = 2.0**48


def spread(
    values: Sequence[arb], n_states: int, symbols: Integers, lengths: Integers
) -> tuple[list[arb], arb] | None:
    """How far the logarithms of the next parameters and of the likelihood are from the midpoints'.

    None if the balls are too wide, or the parameters too small, for the proof.
    """
    errors = [value if value == 0 else value.rad() / value.lower() for value in values]
    wide, length = widened(values), len(symbols)
    deepest = wide[wide[:, 1] > 0, 0].max()
    if not (all(abs(error) < _WIDEST for error in errors) and deepest * length < _EXACT_LEVELS):
        return None
    # A next parameter is a count over a total, each with a forward and a backward pass and P(O).
    rounding = (4 * (n_states + 8) * (length + 4) + len(values)) * 2.0**-53
    step = 4 * sqrt(rounding) / length
    nudged = wide[:, 1:] * (1 + step * np.eye(len(values)))
    following = reestimate(np.hstack([wide, nudged]), n_states, symbols, lengths)[0]
    base = following[:, 1:2]
    change = np.abs(following[:, 2:] - base) / np.where(base > 0, base, 1)
    slopes = (change + change**2 + 2 * rounding) / step + step * length**2 / 8
    bounds = arb_mat((1.01 * slopes).tolist()) * arb_mat(len(errors), 1, errors)
    return bounds.entries(), length * sum(errors, arb(0))
