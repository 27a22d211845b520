"""Long sequences in doubles, with bounds on the error that hold for every input.

The recursions only add and multiply nonnegative numbers, and the kernel keeps a separate exponent
for each state, so k roundings change a value by a factor within (1 ± 2^-53)^k.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from flint import arb
from numpy.typing import NDArray

from ix_audit.reference.chain.paths import Indices
from ix_audit.reference.exact.arithmetic import Arithmetic, balls
from ix_audit.reference.exact.certified import FIRST_PRECISION
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.hmm import kernels
from ix_audit.reference.hmm.kernels import LEVEL_BITS, Doubles, Levels
from ix_audit.reference.hmm.trellis import Model, possible
from ix_audit.reference.limits import require_room, require_time

MAX_CELLS = 64_000_000
MAX_SYMBOLS = 200_000_000
"""A symbol adds at most four levels, so these stay below the level of 0."""
_SMALLEST = 2.0**-200
_CHUNK = 1 << 14
_LN2 = 0.6931471805599453


def likelihood(model: Model, sequences: Sequence[Indices]) -> arb | None:
    """A ball around the product of each P(O), or None if a parameter is too small for doubles."""
    if not (tables := _probabilities(model)):
        return None
    start, moves, emitting = tables
    length = sum(map(len, sequences))
    _require_pass(model.n_states, length)

    def product(_: Arithmetic) -> arb:
        value = arb(1, _relative_error(model, length))
        for symbols in sequences:
            (mantissas,), (levels,) = _propagate(start, moves, emitting, symbols, 1)
            last = zip((mantissas * emitting[symbols[-1]]).tolist(), levels.tolist(), strict=True)
            value *= sum(mantissa * arb((1, -LEVEL_BITS * level)) for mantissa, level in last)
        return value

    ball: arb = balls(FIRST_PRECISION).run(product)
    return ball


def log_table(model: Model, symbols: Indices, backward: bool) -> tuple[Doubles, float] | None:
    """ln α or ln β, and the error of the recursion; None if a parameter is too small for it."""
    length = len(symbols)
    _require_table(model, length, "the table")
    if not (tables := _probabilities(model)):
        return None
    start, moves, emitting = tables
    if backward:
        table, levels = _propagate_back(moves, emitting, symbols)
        table, levels = table[::-1], levels[::-1]
    else:
        table, levels = _propagate(start, moves, emitting, symbols, length)
    for first in range(0, length, _CHUNK):  # In place, so that no second table is needed.
        rows = slice(first, first + _CHUNK)
        mantissas, exponents = np.frexp(table[rows] * (1 if backward else emitting[symbols[rows]]))
        with np.errstate(divide="ignore"):
            table[rows] = np.log(mantissas) + (exponents - float(LEVEL_BITS) * levels[rows]) * _LN2
    return table, _relative_error(model, length + 4)


def posteriors(model: Model, symbols: Indices) -> tuple[Doubles, float] | None:
    """γ and a bound on its absolute error, or None if a parameter is too small for the kernel."""
    length = len(symbols)
    _require_table(model, length, "the posteriors")
    if not (tables := _probabilities(model)):
        return None
    start, moves, emitting = tables
    gamma, levels = _propagate(start, moves, emitting, symbols, length)
    later = _propagate_back(moves, emitting, symbols)
    possible(int(kernels.combine(gamma, levels, *later, emitting, symbols)))
    return gamma, 2 * _relative_error(model, length + 4)


def contenders(model: Model, symbols: Indices) -> NDArray[np.bool_]:
    """By time and state, a superset of the most probable paths; all False if there is none."""
    _require_table(model, len(symbols), "the Viterbi scores")
    marks = np.zeros((len(symbols), model.n_states), np.bool_)
    start, moves, emitting = balls(64).run(lambda _: _tables(model, _logarithms, -np.inf))
    kernels.mark_contenders(start, moves, emitting, symbols, marks)
    return marks


def _propagate(
    start: Doubles, moves: Doubles, emitting: Doubles, symbols: Indices, kept: int
) -> tuple[Doubles, Levels]:
    mantissas, levels = np.empty((kept, len(start))), np.empty((kept, len(start)), np.int32)
    kernels.propagate(start, moves, emitting, symbols, mantissas, levels)
    return mantissas, levels


def _propagate_back(moves: Doubles, emitting: Doubles, symbols: Indices) -> tuple[Doubles, Levels]:
    """β, from the last time to the first."""
    ones = np.ones(len(moves))
    return _propagate(ones, moves.T.copy(), emitting, symbols[::-1].copy(), len(symbols))


def _require_table(model: Model, length: int, name: str) -> None:
    require_room(length * model.n_states, name, MAX_CELLS)
    _require_pass(model.n_states, length)


def _require_pass(n_states: int, length: int) -> None:
    require_room(length, "the sequence", MAX_SYMBOLS)
    require_time(length * n_states**2 * 1e-9, f"{length:,} symbols on {n_states:,} states")


def _relative_error(model: Model, length: int) -> float:
    """Each symbol rounds two parameters, two products and a sum over the states."""
    return (model.n_states + 4) * length * 2.0**-53 * 1.001


def _probabilities(model: Model) -> tuple[Doubles, Doubles, Doubles] | None:
    rows = [model.initial, *model.transition, *model.emission]
    if any(min(row.weights.values()) / row.total < _SMALLEST for row in rows):
        return None
    return _tables(model, lambda row: [weight / row.total for weight in row.weights.values()], 0.0)


def _logarithms(row: Row) -> list[float]:
    """From balls, since the C library promises no bound on the error of its logarithm."""
    total = arb(row.total)
    return [float((weight / total).log()) for weight in row.weights.values()]


def _tables(model: Model, convert: Any, absent: float) -> tuple[Doubles, Doubles, Doubles]:
    """The start, the moves, and the emissions by symbol."""

    def table(rows: Sequence[Row], width: int) -> Doubles:
        values = np.full((len(rows), width), absent)
        for index, row in enumerate(rows):
            values[index, list(row.weights)] = convert(row)
        return values

    size = model.n_states
    emitting = table(model.emission, model.n_symbols).T.copy()
    return table([model.initial], size)[0], table(model.transition, size), emitting
