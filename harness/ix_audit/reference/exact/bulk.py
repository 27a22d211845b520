"""Many rows of short fractions, read at once. Row by row, reading costs more than solving."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ix_audit.errors import LimitError
from ix_audit.reference.exact.entries import exact
from ix_audit.reference.exact.problems import ModelError

_LEAST_ROWS = 32
_LEAST_REPEATS = 4
_LARGEST_TOTAL = 2**36
"""Sums of weights this small cannot overflow."""


def read_rows(matrix: Sequence[Any], width: int) -> tuple[list[dict[int, int]], list[int]] | None:
    """The weights and totals of `{column: entry}` rows; None unless all are short and sum to 1."""
    if len(matrix) < _LEAST_ROWS or set(map(type, matrix)) != {dict} or not all(matrix):
        return None
    columns = list(chain.from_iterable(matrix))
    if set(map(type, columns)) != {int} or not set(columns).issubset(range(width)):
        return None
    try:
        terms = _terms(list(chain.from_iterable(map(dict.values, matrix))))
    except (OverflowError, ModelError, LimitError):
        return None
    if terms is None:
        return None
    above, below = terms
    lengths = np.fromiter(map(len, matrix), np.int64)
    starts = lengths.cumsum() - lengths
    totals = np.lcm.reduceat(below, starts)
    factors, remainders = np.divmod(totals.repeat(lengths), below)  # An lcm may have overflowed.
    weights = above * factors
    is_short = 0 < totals.min() <= totals.max() < _LARGEST_TOTAL and not remainders.any()
    is_valid = ((above >= 0) & (above <= below)).all()
    if not (is_short and is_valid and (np.add.reduceat(weights, starts) == totals).all()):
        return None
    rows = list(map(dict, map(zip, matrix, repeat(iter(weights.tolist())))))
    zeros = np.flatnonzero(weights == 0)
    for row, at in zip(
        (starts.searchsorted(zeros, "right") - 1).tolist(), zeros.tolist(), strict=True
    ):
        del rows[row][columns[at]]
    return rows, totals.tolist()


def _terms(entries: list[Any]) -> list[NDArray[np.int64]] | None:
    """The numerators and the denominators, if they are quick to get."""
    types = set(map(type, entries))
    if types != {Fraction}:
        if not types <= {int, float, str}:
            return None
        distinct = set(entries)
        if _LEAST_REPEATS * len(distinct) > len(entries):
            return None
        entries = list(map({entry: exact(entry) for entry in distinct}.__getitem__, entries))
    parts = map(attrgetter, ("numerator", "denominator"))
    return [np.fromiter(map(part, entries), np.int64, len(entries)) for part in parts]
