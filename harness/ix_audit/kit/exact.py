"""Exact arithmetic for specifications: rationals, and balls where a root or the like comes in."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain
from operator import mul
from typing import Annotated, Any, TypeAlias, TypeVar

from flint import arb, arb_mat, fmpq, fmpq_mat

PRECISION = 192
"""Of balls, in bits."""
REAL = "real"

Real: TypeAlias = Annotated[Any, REAL]
"""A double as it travels, and flint's `fmpq` or `arb` in a specification.

It mixes with ints and refuses floats. It is Any to mypy, which cannot follow such mixing.
"""
RealVector: TypeAlias = list[Real]
RealMatrix: TypeAlias = list[list[Real]]
Item = TypeVar("Item")


def exactly(value: float) -> Real:
    """The rational that a finite double is."""
    return fmpq(*value.as_integer_ratio())


def as_written(value: float | str) -> Real:
    """The decimal that a double is printed as: 0.1 is 1/10."""
    return fmpq(*Decimal(str(value)).as_integer_ratio())


def sqrt(value: Real) -> Real:
    """Of a value that is not negative, although its ball may reach below 0."""
    return arb(value).nonnegative_part().sqrt()


def mean(values: Sequence[Real]) -> Real:
    return sum(values, fmpq()) / len(values)


def centred(values: Sequence[Real]) -> RealVector:
    centre = mean(values)
    return [value - centre for value in values]


def largest(*lists: Iterable[Real]) -> Real:
    """The largest magnitude in them, or 0."""
    return max(map(abs, chain(*lists)), key=float, default=0)


def dot(a: Iterable[Real], b: Iterable[Real]) -> Real:
    return sum(map(mul, a, b), fmpq())


def difference(a: Iterable[Real], b: Iterable[Real]) -> RealVector:
    return [x - y for x, y in zip(a, b, strict=True)]


def squared_distance(a: Iterable[Real], b: Iterable[Real]) -> Real:
    gaps = difference(a, b)
    return dot(gaps, gaps)


def transposed(rows: Iterable[Iterable[Item]]) -> list[list[Item]]:
    return [list(column) for column in zip(*rows, strict=True)]


def diagonal(values: Sequence[Real]) -> RealMatrix:
    return [[0] * i + [value] + [0] * (len(values) - i - 1) for i, value in enumerate(values)]


def identity(size: int) -> RealMatrix:
    return diagonal([1] * size)


def product(*factors: RealMatrix) -> RealMatrix:
    """Of matrices, in balls."""
    result = arb_mat(factors[0])
    for factor in factors[1:]:
        result *= arb_mat(factor)
    return result.tolist()


def solved(matrix: RealMatrix, right: RealMatrix) -> RealMatrix | None:
    """The x of `matrix · x = right` for a rational matrix, or None if that is singular."""
    try:
        return arb_mat(matrix).solve(arb_mat(right), algorithm="precond").tolist()
    except ZeroDivisionError:  # Balls are quicker, but cannot show that a matrix is singular.
        rational = fmpq_mat(matrix)
        return (arb_mat(rational.inv()) * arb_mat(right)).tolist() if rational.det() else None
