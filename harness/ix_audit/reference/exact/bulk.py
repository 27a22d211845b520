"""A matrix as flat arrays, read all at once. Row by row, reading costs more than solving."""

import struct
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import chain, islice, repeat
from operator import countOf, iadd, methodcaller
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ix_audit.errors import LimitError
from ix_audit.lists import flat
from ix_audit.reference.exact.entries import exact
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rows import Row

_LEAST_ROWS = 32
_LEAST_REPEATS = 4
_LARGEST_TOTAL = 2**36
"""Sums of weights this small cannot overflow."""


class Moves(NamedTuple):
    """The positive weights of all the rows, end to end."""

    lengths: NDArray[np.int64]
    columns: NDArray[np.int64]
    weights: NDArray[Any]
    totals: NDArray[Any]

    @classmethod
    def of_rows(cls, rows: Sequence[Row]) -> Self:
        tables = [row.weights for row in rows]
        return cls(
            np.fromiter(map(len, tables), np.int64),
            np.fromiter(chain.from_iterable(tables), np.int64),
            np.fromiter(chain.from_iterable(map(dict.values, tables)), object),
            np.fromiter((row.total for row in rows), object),
        )

    def take(self, rows: NDArray[np.int64]) -> "Moves":
        """Just these rows, in this order."""
        lengths = self.lengths[rows]
        shifts = self.lengths.cumsum()[rows] - lengths.cumsum()
        places = shifts.repeat(lengths) + np.arange(lengths.sum())
        return Moves(lengths, self.columns[places], self.weights[places], self.totals[rows])

    def rows(self) -> list[Row]:
        pairs = zip(self.columns.tolist(), self.weights.tolist(), strict=True)
        tables = map(dict, map(islice, repeat(pairs), self.lengths.tolist()))
        return list(map(Row._make, zip(tables, self.totals.tolist(), strict=True)))


def read_moves(matrix: Sequence[Any]) -> Moves | None:
    """From `{column: entry}` rows; None unless all are short fractions that sum to exactly 1."""
    if len(matrix) < _LEAST_ROWS or not _are_all(dict, matrix):
        return None
    if not (lengths := _array(list(map(len, matrix)))).all():
        return None
    keys = flat(matrix)
    try:
        if not _are_all(int, keys) or (terms := _terms(matrix)) is None:
            return None
        columns = _array(keys)
    except (struct.error, ModelError, LimitError):
        return None
    above, below = terms[0::2], terms[1::2]
    starts = lengths.cumsum() - lengths
    totals = np.lcm.reduceat(below, starts)
    factors, remainders = np.divmod(totals.repeat(lengths), below)  # An lcm may have overflowed.
    weights = above * factors
    is_short = 0 < totals.min() <= totals.max() < _LARGEST_TOTAL and not remainders.any()
    is_valid = ((above >= 0) & (above <= below) & (columns >= 0) & (columns < len(matrix))).all()
    if not (is_short and is_valid and (np.add.reduceat(weights, starts) == totals).all()):
        return None
    if (positive := weights > 0).all():
        return Moves(lengths, columns, weights, totals)
    return Moves(np.add.reduceat(positive, starts), columns[positive], weights[positive], totals)


def _terms(matrix: Sequence[dict[int, Any]]) -> NDArray[np.int64] | None:
    """Each numerator followed by its denominator, if they are quick to get."""
    entries = flat(map(dict.values, matrix))
    types = set(map(type, entries))
    ratio: Any = (
        Fraction.as_integer_ratio if types == {Fraction} else methodcaller("as_integer_ratio")
    )
    if not types <= {int, Fraction}:
        if not types <= {int, float, str}:
            return None
        distinct = set(entries)
        if _LEAST_REPEATS * len(distinct) > len(entries):
            return None
        ratio = {entry: exact(entry).as_integer_ratio() for entry in distinct}.__getitem__
    return _array(reduce(iadd, map(ratio, entries), []))


def _array(numbers: list[int]) -> NDArray[np.int64]:
    """Twice as fast as numpy's own conversion."""
    return np.frombuffer(struct.pack(f"{len(numbers)}q", *numbers), np.int64)


def _are_all(kind: type, items: Sequence[Any]) -> bool:
    return countOf(map(type, items), kind) == len(items)
