"""Probability vectors and stochastic matrices, checked and held as whole numbers."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import compress
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ix_audit.reference.exact.entries import (
    PLAIN_TYPES,
    Entry,
    as_list,
    over_common_denominator,
    place,
    whole_number,
)
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rationals import ZERO, fraction

VectorLike = Sequence[Entry] | Mapping[int, Entry] | NDArray[Any]
MatrixLike = Sequence[VectorLike] | NDArray[Any]

_MAPPINGS = (dict, Mapping)
_LONG_ROW = 32
_SLACK = 10**6
"""A sum within one part in this many of 1 is rescaled."""
ROW_TOLERANCE = Fraction(1, _SLACK)


class Row(NamedTuple):
    """A distribution: the probability of a column is its weight over the total."""

    weights: dict[int, int]
    """Positive weights only."""
    total: int

    def fractions(self, width: int) -> list[Fraction]:
        values = [ZERO] * width
        known = {weight: fraction(weight, self.total) for weight in set(self.weights.values())}
        for column, weight in self.weights.items():
            values[column] = known[weight]
        return values


class Rescaled(NamedTuple):
    """A row that was divided by its sum, which was within 1e-6 of 1 and not 1."""

    part: str
    row: int | None
    total: Fraction


def height(rows: Sequence[Row]) -> int:
    """The bits by which one step through these rows can lengthen a common denominator."""
    return sum(total.bit_length() for total in {row.total for row in rows})


def read_vector(vector: VectorLike, width: int, part: str, rescaled: list[Rescaled]) -> Row:
    row, denominator = _read_row(vector, width, part, None)
    if not _sums_to_one(row.total, denominator):
        total = fraction(row.total, denominator)
        raise ModelError(f"the entries sum to {_show(total)}", "row_sum", part, value=total)
    if row.total != denominator:
        rescaled.append(Rescaled(part, None, fraction(row.total, denominator)))
    return row


def read_matrix(
    matrix: Sequence[VectorLike], width: int, part: str, rescaled: list[Rescaled]
) -> list[Row]:
    if not matrix:
        raise ModelError("there are no states", "empty", part)
    written = [_read_row(vector, width, part, index) for index, vector in enumerate(matrix)]
    for index, (row, denominator) in enumerate(written):
        if row.total == denominator:
            continue
        total = fraction(row.total, denominator)
        if not _sums_to_one(row.total, denominator):
            message = f"row {index} (0-based) sums to {_show(total)}"
            entries = (
                {column: Fraction(weight, under) for column, weight in each.weights.items()}
                for each, under in written
            )
            if columns_add_up(entries, width):
                message += "; the columns sum to 1, so the matrix looks transposed"
                raise ModelError(message, "transposed", part, index, value=total)
            raise ModelError(message, "row_sum", part, index, value=total)
        rescaled.append(Rescaled(part, index, total))
    return [row for row, _ in written]


def count_columns(matrix: Sequence[VectorLike], part: str) -> int:
    """The length of the first list among the rows, or else one more than the last column."""
    width = 0
    for index, vector in enumerate(matrix):
        if not isinstance(vector, Mapping):
            return len(as_list(vector, part, index))
        width = max([width, *(whole_number(column, part) + 1 for column in vector)])
    return width


def _read_row(vector: Any, width: int, part: str, index: int | None) -> tuple[Row, int]:
    """The weights, and the denominator that they were written over."""
    columns: Sequence[int]
    if (
        type(vector) is not list
        and isinstance(vector, _MAPPINGS)
        and not hasattr(vector, "toarray")
    ):
        columns = list(vector)
        for column in columns:
            if type(column) is not int or not 0 <= column < width:
                columns = [_column(column, width, part, index) for column in columns]
                break
        entries: Sequence[Any] = list(vector.values())
    else:
        columns, entries = range(width), as_list(vector, part, index)
        if len(entries) != width:
            subject = "there are" if index is None else f"row {index} (0-based) has"
            message = f"{subject} {len(entries)} entries, not {width}"
            raise ModelError(message, "shape", part, index, value=len(entries))
        if width > _LONG_ROW and not all(entries[::8]) and set(map(type, entries)) <= PLAIN_TYPES:
            columns = list(compress(columns, entries))
            entries = [entries[column] for column in columns]
    weights, denominator = over_common_denominator(entries, part, index, columns)
    positive = dict(zip(columns, weights))  # noqa: B905 - the keyword alone costs a tenth of a row.
    if weights and min(weights) <= 0:
        positive = {column: weight for column, weight in positive.items() if weight}
        for column, weight in positive.items():
            if weight < 0:
                value = fraction(weight, denominator)
                message = f"negative entry {_show(value)} {place(index, column)}"
                raise ModelError(message, "negative", part, index, column, value)
    return Row(positive, sum(weights)), denominator


def _column(column: Any, width: int, part: str, index: int | None) -> int:
    try:
        return whole_number(column, "", width)
    except ModelError as error:
        where = "" if index is None else f"in row {index} (0-based), "
        raise ModelError(f"{where}column {error}", "shape", part, index, value=column) from None


def _sums_to_one(total: int, denominator: int) -> bool:
    return abs(total - denominator) * _SLACK <= denominator


def columns_add_up(
    rows: Iterable[Mapping[int, float | Fraction]], count: int, whole: int = 1, slack: float = 1e-6
) -> bool:
    """Whether `count` columns or more hold entries, and all sum to `whole`: a transposed matrix."""
    sums: dict[int, float] = {}
    for row in rows:
        for column, entry in row.items():
            sums[column] = sums.get(column, 0.0) + float(min(entry, 2 * whole))
    return len(sums) >= count and all(abs(total / whole - 1) <= slack for total in sums.values())


def _show(value: Fraction) -> str:
    return f"{Decimal(value.numerator) / value.denominator:.12g}"
