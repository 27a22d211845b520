"""The likelihood and the tables of α, β and γ: in fractions, balls or doubles, as cost decides."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ix_audit.lists import flat, in_rows
from ix_audit.reference.chain.paths import Indices
from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar, balls
from ix_audit.reference.exact.certified import DOUBLE_PRECISION, FIRST_PRECISION, Number
from ix_audit.reference.exact.evaluation import certify, evaluate
from ix_audit.reference.exact.rationals import ONE
from ix_audit.reference.hmm import blocks
from ix_audit.reference.hmm.trellis import Model, Trellis
from ix_audit.reference.limits import PATIENCE, Progress, require_room

if TYPE_CHECKING:
    from ix_audit.reference.hmm.doubles import Recursions

Bounded = tuple[NDArray[np.float64], float]
"""A table in doubles, and a bound on its error."""
_Fill = Callable[[Trellis, list[int]], Iterable[list[Scalar]]]

_SYMBOL_SECONDS = 1e-5
"""No real cost: a long sequence goes to the kernels early, as they are so much faster on it."""


def likelihood(
    model: Model, sequences: list[Indices], try_fractions: bool, progress: Progress
) -> Number:
    length = sum(map(len, sequences))
    if not length:
        return ONE
    passes = blocks.passes_needed(length // len(sequences), model.n_states, model.n_symbols)

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        trellis = model.trellis(arithmetic, passes, length, progress)
        return [math.prod(blocks.likelihood(trellis, one.tolist()) for one in sequences)]

    seconds = passes * model.pass_seconds(length, balls(FIRST_PRECISION))
    seconds = max(seconds, length * _SYMBOL_SECONDS)
    if not try_fractions and (compiled := _compiled(model, seconds)):
        return certify(compute, [compiled.likelihood(sequences)], DOUBLE_PRECISION)[0]
    return evaluate(compute, try_fractions)[0]


def table(
    model: Model, symbols: Indices, fill: _Fill, progress: Progress, rows_per_time: int = 1
) -> list[list[Number]]:
    require_room(len(symbols) * rows_per_time * model.n_states, "the table")
    compute = partial(_filled, model, symbols, fill, progress)
    return in_rows(evaluate(compute, model.is_short(len(symbols))), model.n_states)


def _filled(
    model: Model, symbols: Indices, fill: _Fill, progress: Progress, arithmetic: Arithmetic
) -> list[Scalar]:
    """A table's values, row after row."""
    require_room(len(symbols) * model.n_states, "the table")
    trellis = model.trellis(arithmetic, 3, len(symbols), progress)
    return flat(fill(trellis, symbols.tolist())) if len(symbols) else []


def posterior_array(model: Model, symbols: Indices, progress: Progress) -> Bounded:
    if compiled := _compiled(model, 3 * model.pass_seconds(len(symbols), balls(FIRST_PRECISION))):
        return compiled.posteriors(symbols)
    gamma = balls(FIRST_PRECISION).run(
        partial(_filled, model, symbols, Trellis.posteriors, progress)
    )
    return np.array(list(map(float, gamma))).reshape(-1, model.n_states), 2.0**-53


def log_table(model: Model, symbols: Indices, backward: bool) -> Bounded:
    if compiled := _compiled(model, 3 * model.pass_seconds(len(symbols), balls(FIRST_PRECISION))):
        return compiled.log_table(symbols, backward)

    def logarithms(arithmetic: Arithmetic) -> list[float]:
        fill = Trellis.betas if backward else Trellis.forward
        values = _filled(model, symbols, fill, None, arithmetic)
        return [-math.inf if value == 0 else float(value.log()) for value in values]

    logs = np.array(balls(FIRST_PRECISION).run(logarithms)).reshape(-1, model.n_states)
    return logs, (model.n_states + 8) * len(symbols) * 2.0 ** (4 - FIRST_PRECISION)


def _compiled(model: Model, seconds: float) -> "Recursions | None":
    """None if work that takes so long in balls does not repay them, or the model does not fit."""
    if seconds <= PATIENCE.get().interpreter:
        return None
    from ix_audit.reference.hmm import doubles  # Imports numba.

    return doubles.Recursions(model) if doubles.fits(model) else None
