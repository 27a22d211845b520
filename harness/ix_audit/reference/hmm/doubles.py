"""Long sequences in doubles, with bounds on the error that hold for every input.

The recursions only add and multiply nonnegative numbers, and the kernel keeps a separate exponent
for each state, so k roundings change a value by a factor within (1 ± 2^-53)^k.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from flint import arb, ctx
from numpy.typing import NDArray

from ix_audit.reference.chain.paths import Indices
from ix_audit.reference.exact.arithmetic import balls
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


def fits(model: Model) -> bool:
    """Whether no parameter is too small for `Recursions`."""
    rows = [model.initial, *model.transition, *model.emission]
    return all(min(row.weights.values()) / row.total >= _SMALLEST for row in rows)


class Recursions:
    def __init__(self, model: Model) -> None:
        self.n_states = model.n_states
        self.start, self.moves, self.emitting = _tables(model, _probabilities, 0.0)

    def likelihood(self, sequences: Sequence[Indices]) -> arb:
        """A ball around the product of each P(O)."""
        length = sum(map(len, sequences))
        _require_pass(self.n_states, length)
        with ctx.workprec(FIRST_PRECISION):
            value = arb(1, self._relative_error(length))
            for symbols in sequences:
                (mantissas,), (levels,) = self._propagate(self.start, self.moves, symbols, 1)
                alpha = (mantissas * self.emitting[symbols[-1]]).tolist()
                last = zip(alpha, levels.tolist(), strict=True)
                value *= sum(mantissa * arb((1, -LEVEL_BITS * level)) for mantissa, level in last)
        return value

    def log_table(self, symbols: Indices, backward: bool) -> tuple[Doubles, float]:
        """ln α or ln β, and the error of the recursion."""
        _require_table(self.n_states, len(symbols), "the table")
        table, levels = self._betas(symbols) if backward else self._alphas(symbols)
        for rows in _chunks(symbols):
            mantissas, exponents = np.frexp(table[rows])
            with np.errstate(divide="ignore"):
                table[rows] = np.log(mantissas) + (exponents + _bits(levels[rows])) * _LN2
        return table, self._relative_error(len(symbols) + 4)

    def posteriors(self, symbols: Indices) -> tuple[Doubles, float]:
        """γ and a bound on its absolute error."""
        _require_table(self.n_states, len(symbols), "the posteriors")
        (gamma, levels), (beta, later_levels) = self._alphas(symbols), self._betas(symbols)
        # At every time the products α·β sum to P(O), so the scale of the last α suits them all.
        possible(int(gamma[-1].any()))
        scale = (np.frexp(gamma[-1])[1] + _bits(levels[-1]))[gamma[-1] > 0].max()
        for rows in _chunks(symbols):
            shifts = (_bits(levels[rows]) + _bits(later_levels[rows]) - scale).clip(-2000, 2000)
            products = np.ldexp(gamma[rows] * beta[rows], shifts.astype(np.int32))
            gamma[rows] = products / np.einsum("ts->t", products)[:, None]
        return gamma, 2 * self._relative_error(len(symbols) + 4)

    def _alphas(self, symbols: Indices) -> tuple[Doubles, Levels]:
        mantissas, levels = self._propagate(self.start, self.moves, symbols, len(symbols))
        for rows in _chunks(symbols):
            mantissas[rows] *= self.emitting.take(symbols[rows], axis=0)
        return mantissas, levels

    def _betas(self, symbols: Indices) -> tuple[Doubles, Levels]:
        ones, back = np.ones(self.n_states), self.moves.T.copy()
        mantissas, levels = self._propagate(ones, back, symbols[::-1].copy(), len(symbols))
        return mantissas[::-1], levels[::-1]

    def _propagate(
        self, start: Doubles, moves: Doubles, symbols: Indices, kept: int
    ) -> tuple[Doubles, Levels]:
        mantissas, levels = np.empty((kept, len(start))), np.empty((kept, len(start)), np.int32)
        kernels.propagate(start, moves, self.emitting, symbols, mantissas, levels)
        return mantissas, levels

    def _relative_error(self, length: int) -> float:
        """Each symbol rounds two parameters, two products and a sum over the states."""
        return (self.n_states + 4) * length * 2.0**-53 * 1.001


def contenders(model: Model, symbols: Indices) -> NDArray[np.bool_]:
    """By time and state, a superset of the most probable paths; all False if there is none."""
    _require_table(model.n_states, len(symbols), "the Viterbi scores")
    marks = np.zeros((len(symbols), model.n_states), np.bool_)
    start, moves, emitting = balls(64).run(lambda _: _tables(model, _logarithms, -np.inf))
    kernels.mark_contenders(start, moves, emitting, symbols, marks)
    return marks


def _chunks(symbols: Indices) -> list[slice]:
    """A table is changed in place and piece by piece, so that no second one is needed."""
    return [slice(first, first + _CHUNK) for first in range(0, len(symbols), _CHUNK)]


def _bits(levels: Levels) -> Doubles:
    """The power of 2 that each level stands for."""
    return -LEVEL_BITS * levels.astype(np.float64)


def _require_table(n_states: int, length: int, name: str) -> None:
    require_room(length * n_states, name, MAX_CELLS)
    _require_pass(n_states, length)


def _require_pass(n_states: int, length: int) -> None:
    require_room(length, "the sequence", MAX_SYMBOLS)
    require_time(length * n_states**2 * 1e-9, f"{length:,} symbols on {n_states:,} states")


def _probabilities(row: Row) -> list[float]:
    return [weight / row.total for weight in row.weights.values()]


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
