"""Sequences of states or symbols, and the probability of one path."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar, gcd_seconds
from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.entries import as_list, place, whole_number
from ix_audit.reference.exact.evaluation import evaluate
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rationals import ZERO
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import SHORT_BITS, require_time

Indices = NDArray[np.int64]
Uses = Counter[tuple[int, int]]
"""How often a path uses each row and column of a matrix."""

_FEW_PAIRS = 300


def read_indices(values: Any, stop: int, part: str, noun: str) -> Indices:
    """Whole numbers below `stop`, from a list, an array or a column of shape (T, 1)."""
    values = values.to_numpy() if hasattr(values, "to_numpy") else values
    if is_column(values):
        is_array = isinstance(values, np.ndarray)
        values = np.asarray(values)[:, 0] if is_array else [item for (item,) in values]
    is_array = isinstance(values, np.ndarray) and values.dtype.kind in "iu" and values.ndim == 1
    if is_array and len(values) and 0 <= values.min() <= values.max() < stop:
        return np.array(values, np.int64)  # A copy, since certified values may need it later.
    items = as_list(values, part)
    with suppress(TypeError, ValueError):
        # `bytes` takes only whole numbers from 0 to 255, several times faster than numpy does.
        small = bytes(items)
        if not small.translate(None, bytes(range(min(stop, 256)))):
            return np.frombuffer(small, np.uint8).astype(np.int64)
    if not (set(map(type, items)) == {int} and 0 <= min(items) <= max(items) < stop):
        for position, item in enumerate(items):
            try:
                whole_number(item, "", stop, f" {place(None, position)}")
            except ModelError as error:
                message = f"{noun} {error}"
                raise ModelError(message, error.problem, part, None, position, item) from None
    return np.array(items, np.int64)


def is_column(values: Any) -> bool:
    """Whether each item is a list of one number."""
    if isinstance(values, np.ndarray):
        return bool(values.shape[1:] == (1,))
    return isinstance(values, list | tuple) and all(
        isinstance(item, list | tuple | np.ndarray) and len(item) == 1 and np.ndim(item) == 1
        for item in values
    )


def pairs(rows: Indices, columns: Indices) -> Uses:
    if len(rows) <= _FEW_PAIRS:
        return Counter(zip(rows.tolist(), columns.tolist(), strict=True))
    width = int(columns.max()) + 1
    codes, counts = np.unique(rows * width + columns, return_counts=True)
    found = zip(codes.tolist(), counts.tolist(), strict=True)
    return Counter({divmod(code, width): count for code, count in found})


def moves(path: Indices) -> Uses:
    return pairs(path[:-1], path[1:])


def probability(factors: Sequence[tuple[Sequence[Row], Uses]]) -> Number:
    """The product of the entries used, each to the power of its count, which may be negative."""
    exponents: Counter[int] = Counter()
    for rows, uses in factors:
        for (index, column), count in uses.items():
            weights, total = rows[index]
            if column not in weights:
                return ZERO
            exponents[weights[column]] += count
            exponents[total] -= count
    bits = sum(abs(exponent) * (base - 1).bit_length() for base, exponent in exponents.items())

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        number = arithmetic.number
        if not arithmetic.precision:
            require_time(gcd_seconds(bits) * len(exponents), "the probability as a fraction")
        return [prod((number(base) ** count for base, count in exponents.items()), start=number(1))]

    return evaluate(compute, bits <= 4 * SHORT_BITS)[0]
