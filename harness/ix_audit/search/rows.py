"""Changing the entries of a row while keeping hold of its sum."""

import math

from ix_audit.operations import Vector

_DECIMALS = 15


def short(value: float, digits: int = _DECIMALS) -> float:
    """To so many significant digits; by default, just enough to drop the noise of a sum."""
    return float(f"{value:.{digits}g}")


def with_total(row: Vector, total: float) -> Vector:
    """The row, with its largest entry moved so that it has this sum."""
    largest = row.index(max(row))
    before, after = row[:largest], row[largest + 1 :]
    return [*before, round(total - math.fsum(before + after), _DECIMALS), *after]


def rounded(row: Vector, digits: int) -> Vector:
    """The row with shorter entries and the same sum, if that leaves its largest positive."""
    result = with_total([short(entry, digits) for entry in row], round(math.fsum(row), 14))
    return result if result[row.index(max(row))] > 0 and min(result) >= min(*row, 0) else row
