"""One re-estimation in compiled doubles that cannot underflow, for several close models at once.

A wide row is a level, infinite for 0, and then a mantissa for each model, the first being in
(2^-100, 1]; a value is its mantissa times 2^(-100 · level). Nothing is subtracted, and the terms
dropped from a sum are under 2^-400 of it, so k roundings leave a factor within (1 ± 2^-53)^k.
"""

from collections.abc import Sequence
from math import inf, log
from typing import TypeVar, cast

import numpy as np
from flint import arb
from numba.extending import register_jitable

from ix_audit.reference.hmm.kernels import LEVEL, LEVEL_BITS, SHIFTS, Doubles, Integers
from ix_jit import compiled

_Function = TypeVar("_Function")


def _helper(function: _Function) -> _Function:
    return cast(_Function, register_jitable(forceinline=True, error_model="numpy")(function))


def widened(values: Sequence[arb]) -> Doubles:
    """The midpoints as wide rows of one model."""
    rows = []
    for value in values:
        whole, exponent = value.mid().man_exp()
        level = (-exponent - whole.bit_length()) // LEVEL_BITS
        mantissa = float(arb((whole, exponent + LEVEL_BITS * level)))
        rows.append((float(arb(level)), mantissa) if whole else (inf, 0.0))
    return np.array(rows)


def narrowed(rows: Doubles) -> Doubles:
    """The values of the first model."""
    return np.ldexp(rows[:, 1], -LEVEL_BITS * rows[:, 0].clip(max=20).astype(np.int32))


def logarithm(row: Doubles) -> float:
    level, mantissa = row[:2].tolist()
    return float(log(mantissa) - level * log(LEVEL))


def reestimate(
    model: Doubles, size: int, symbols: Integers, lengths: Integers
) -> tuple[Doubles, Doubles, Doubles]:
    """The next parameters, the total count of each row, and the likelihood of each sequence.

    Parameters are the start, the moves and the emissions, row after row. A row with no count is
    kept. An impossible sequence gives no counts.
    """
    zero, one, cells = np.zeros(model.shape[1]), np.ones((1, model.shape[1])), lengths.max() * size
    zero[0], one[0, 0] = inf, 0
    counts = 1 + 2 * size, len(lengths), len(model), cells, cells, size, size
    totals, likelihoods, *work = (np.tile(zero, (count, 1)) for count in counts)
    following = model.copy()
    _fill(model, symbols, lengths, one, following, totals, likelihoods, *work)
    return following, totals, likelihoods


@compiled
def _fill(
    model: Doubles,
    symbols: Integers,
    lengths: Integers,
    one: Doubles,
    following: Doubles,
    totals: Doubles,
    likelihoods: Doubles,
    slopes: Doubles,
    before: Doubles,
    alpha: Doubles,
    beta: Doubles,
    arrival: Doubles,
) -> None:
    """A count is a parameter times the slope of ln P(O) by it; α is `before` times an emission."""
    size = len(beta)
    moves, emits = size, size + size * size
    n_symbols, first = (len(model) - emits) // size, 0
    for index, length in enumerate(lengths):
        for time in range(length):
            for j in range(size):
                cell = time * size + j
                _clear(before, cell)
                if not time:
                    _add(before, cell, model, j, one, 0)
                for i in range(size if time else 0):
                    _add(before, cell, alpha, (time - 1) * size + i, model, moves + i * size + j)
                _settle(before, cell)
                _multiply(
                    alpha, cell, before, cell, model, emits + j * n_symbols + symbols[first + time]
                )
        for j in range(size):
            _add(likelihoods, index, alpha, (length - 1) * size + j, one, 0)
        _settle(likelihoods, index)
        for j in range(size):
            _invert(beta, j, likelihoods, index)
        for time in range(length - 1, -1, -1):
            for j in range(size):
                emitted = emits + j * n_symbols + symbols[first + time]
                _add(slopes, emitted, before, time * size + j, beta, j)
                _multiply(arrival, j, beta, j, model, emitted)
            for i in range(size if time else 0):
                _clear(beta, i)
                for j in range(size):
                    move = moves + i * size + j
                    _add(beta, i, model, move, arrival, j)
                    _add(slopes, move, alpha, (time - 1) * size + i, arrival, j)
                _settle(beta, i)
        for j in range(size):
            _add(slopes, j, arrival, j, one, 0)
        first += length
    start = 0
    for row in range(len(totals)):
        stop = start + (size if row <= size else n_symbols)
        for k in range(start, stop):
            _settle(slopes, k)
            _add(totals, row, slopes, k, model, k)
        _settle(totals, row)
        _invert(beta, 0, totals, row)
        for k in range(start, stop if totals[row, 0] < inf else start):
            _multiply(arrival, 0, slopes, k, model, k)
            _multiply(following, k, arrival, 0, beta, 0)
        start = stop


@_helper
def _clear(rows: Doubles, at: int) -> None:
    for lane in range(rows.shape[1]):
        rows[at, lane] = 0.0
    rows[at, 0] = inf


@_helper
def _add(sums: Doubles, at: int, left: Doubles, i: int, right: Doubles, j: int) -> None:
    """Add a product. The sum is a wide row again once it is settled."""
    level, own = left[i, 0] + right[j, 0], sums[at, 0]
    old, new = 1.0, 1.0
    if level < own:
        old, own = SHIFTS[int(min(own - level, 7.0))], level
    elif level > own:
        new = SHIFTS[int(min(level - own, 7.0))]
    for lane in range(1, sums.shape[1]):
        sums[at, lane] = sums[at, lane] * old + left[i, lane] * right[j, lane] * new
    sums[at, 0] = own


@_helper
def _multiply(rows: Doubles, at: int, left: Doubles, i: int, right: Doubles, j: int) -> None:
    for lane in range(1, rows.shape[1]):
        rows[at, lane] = left[i, lane] * right[j, lane]
    rows[at, 0] = left[i, 0] + right[j, 0]
    _settle(rows, at)


@_helper
def _invert(rows: Doubles, at: int, source: Doubles, i: int) -> None:
    """0 stays 0."""
    _clear(rows, at)
    if source[i, 0] < inf:
        rows[at, 0] = -source[i, 0]
        for lane in range(1, rows.shape[1]):
            rows[at, lane] = 1 / source[i, lane]
        _settle(rows, at)


@_helper
def _settle(rows: Doubles, at: int) -> None:
    while rows[at, 1] > 1 or 0 < rows[at, 1] <= 1 / LEVEL:
        factor, change = (1 / LEVEL, -1) if rows[at, 1] > 1 else (LEVEL, 1)
        for lane in range(1, rows.shape[1]):
            rows[at, lane] *= factor
        rows[at, 0] += change
