"""Compiled loops over doubles for long sequences. `doubles.py` bounds their error."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ix_jit import compiled

Doubles = NDArray[np.float64]
Integers = NDArray[np.int64]
Levels = NDArray[np.int32]

LEVEL_BITS = 100
"""A wide double is a mantissa in (2^-100, 1], or 0, times 2^(-100 · level)."""
LEVEL = 2.0**LEVEL_BITS
SHIFTS = np.array([LEVEL**-gap for gap in range(7)] + [0.0])
"""By a difference in levels, the factor that bridges it; 0 for terms that are dropped."""
_SAFE_SUM = LEVEL**-4
NO_LEVEL = 1 << 30
"""The level of 0."""


@compiled
def propagate(
    start: Doubles,
    moves: Doubles,
    emitting: Doubles,
    symbols: Integers,
    mantissas: Doubles,
    levels: Levels,
) -> None:
    """Fill in, as wide doubles, the vector at each time before that time's symbol is emitted.

    Tables of a single row keep only the last time. Positive parameters are at least 2^-200, so
    no product underflows, and the terms dropped from a sum are under 2^-300 of it.
    """
    size = len(start)
    value, level = start.copy(), np.zeros(size, np.int64)
    sums, sum_levels = np.empty(size), np.empty(size, np.int64)
    for time in range(len(symbols)):
        if time < len(mantissas) or time == len(symbols) - 1:
            row = min(time, len(mantissas) - 1)
            for i in range(size):
                mantissas[row, i], levels[row, i] = value[i], level[i]
        top = NO_LEVEL
        for i in range(size):
            mantissa, depth = value[i] * emitting[symbols[time], i], level[i]
            if mantissa == 0:
                depth = NO_LEVEL
            while 0 < mantissa <= 1 / LEVEL:
                mantissa, depth = mantissa * LEVEL, depth + 1
            while mantissa > 1:
                mantissa, depth = mantissa / LEVEL, depth - 1
            value[i], level[i], sums[i] = mantissa, depth, 0.0
            top = min(top, depth)
        for i in range(size):
            scaled = value[i] * SHIFTS[min(level[i] - top, 7)]
            for j in range(size):
                sums[j] += scaled * moves[i, j]
        for j in range(size):
            sum_levels[j] = top
            if sums[j] < _SAFE_SUM:  # Fed only by unlikely states: add those on their own scale.
                own, total = NO_LEVEL, 0.0
                for i in range(size):
                    if moves[i, j] > 0:
                        own = min(own, level[i])
                for i in range(size):
                    if moves[i, j] > 0:
                        total += value[i] * SHIFTS[min(level[i] - own, 7)] * moves[i, j]
                sums[j], sum_levels[j] = total, own
        for j in range(size):
            value[j], level[j] = sums[j], sum_levels[j]


@compiled
def mark_contenders(
    start: Doubles, moves: Doubles, emitting: Doubles, symbols: Integers, contenders: NDArray[Any]
) -> None:
    """Mark every state and time that may lie on a most probable path. Parameters are logarithms.

    At each time, all scores are within that time's error of the truth, up to a common shift.
    """
    length, size = contenders.shape
    scores, errors = np.empty((length, size)), np.empty(length)
    best, error = start.copy(), 0.0
    largest = 1.0
    for table in (start.reshape(1, size), moves, emitting):
        largest += np.abs(table.ravel()[np.isfinite(table.ravel())]).max()
    for time in range(length):
        top, bottom = -np.inf, 0.0
        for j in range(size):
            best[j] += emitting[symbols[time], j]
            top = max(top, best[j])
            if best[j] > -np.inf:
                bottom = min(bottom, best[j])
        if top == -np.inf:
            return
        # Two logarithms and three additions, each off by under 2^-52 of these magnitudes.
        error += (largest - bottom) * 2.0**-49
        errors[time] = error
        for j in range(size):
            scores[time, j], best[j] = best[j] - top, -np.inf
        for i in range(size):
            score = scores[time, i]
            for j in range(size):
                best[j] = max(best[j], score + moves[i, j])
    for j in range(size):
        contenders[length - 1, j] = scores[length - 1, j] >= -2 * error
    for time in range(length - 2, -1, -1):
        for j in range(size):
            if contenders[time + 1, j]:
                top = -np.inf
                for i in range(size):
                    top = max(top, scores[time, i] + moves[i, j])
                for i in range(size):
                    if scores[time, i] + moves[i, j] >= top - 2 * errors[time + 1]:
                        contenders[time, i] = True
