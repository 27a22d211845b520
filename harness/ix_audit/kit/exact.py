"""Exact arithmetic for specifications: rationals, and balls where a root or the like comes in.

Most of these helpers also take enclosures, so a specification made of them is quick on long input.
"""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache, reduce
from itertools import chain
from operator import mul
from typing import Annotated, Any, TypeAlias, TypeVar, cast

from flint import arb, arb_mat, fmpq, fmpq_mat

from ix_audit.kit.enclosures import Enclosure, enclosed, has_enclosure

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


def as_doubles(values: list[float]) -> RealVector:
    """Each `exactly`, but NaN and infinities stay floats."""
    try:
        return list(map(arb.fmpq, map(arb, values)))
    except ValueError:
        return [exactly(value) if math.isfinite(value) else value for value in values]


@lru_cache(4096)  # Data repeats its values.
def as_written(value: float | str) -> Real:
    """The decimal that a double is printed as: 0.1 is 1/10."""
    return fmpq(*Decimal(str(value)).as_integer_ratio())


def sqrt(value: Real) -> Real:
    """Of a value that is not negative, although its ball may reach below 0."""
    return (value if has_enclosure(value) else arb(value).nonnegative_part()).sqrt()


def mean(values: Sequence[Real]) -> Real:
    return values.mean() if isinstance(values, Enclosure) else sum(values, fmpq()) / len(values)


def centred(values: Sequence[Real]) -> RealVector:
    if isinstance(values, Enclosure):
        return cast(RealVector, values.centred())
    centre = mean(values)
    return [value - centre for value in values]


def largest(*lists: Iterable[Real]) -> Real:
    """The largest magnitude in them, or 0."""
    return max(map(abs, chain(*lists)), key=float, default=0)


def dot(a: Iterable[Real], b: Iterable[Real]) -> Real:
    return enclosed(a) @ enclosed(b) if has_enclosure(a, b) else sum(map(mul, a, b), fmpq())


def difference(a: Iterable[Real], b: Iterable[Real]) -> RealVector:
    if has_enclosure(a, b):
        return cast(RealVector, enclosed(a) - b)
    return [x - y for x, y in zip(a, b, strict=True)]


def squared_distance(a: Iterable[Real], b: Iterable[Real]) -> Real:
    gaps = difference(a, b)
    return dot(gaps, gaps)


def transposed(rows: Iterable[Iterable[Item]]) -> list[list[Item]]:
    if isinstance(rows, Enclosure):
        return cast(list[list[Item]], rows.transpose())
    return list(map(list, zip(*rows, strict=True)))


def diagonal(values: Sequence[Real]) -> RealMatrix:
    return [[0] * i + [value] + [0] * (len(values) - i - 1) for i, value in enumerate(values)]


def identity(size: int) -> RealMatrix:
    return diagonal([1] * size)


def as_matrices(*tables: Any) -> list[arb_mat]:
    """Each as flint's `arb_mat`, or as enclosures, which multiply and transpose as that does."""
    convert: Any = enclosed if has_enclosure(*tables) else arb_mat
    return list(map(convert, tables))


def product(*factors: RealMatrix) -> RealMatrix:
    """Of matrices, in balls."""
    return reduce(mul, as_matrices(*factors)).tolist()


def entrywise_product(a: RealMatrix, b: RealMatrix) -> RealMatrix:
    if has_enclosure(a, b):
        return cast(RealMatrix, enclosed(a).times(enclosed(b)))
    return [list(map(mul, *rows)) for rows in zip(a, b, strict=True)]


def inverted(matrix: RealMatrix) -> RealMatrix | None:
    """The inverse of a rational matrix, or None if that is singular."""
    if isinstance(matrix, Enclosure):
        return cast(RealMatrix, matrix.inverse())
    if (rational := fmpq_mat(matrix)).rank() < (size := len(matrix)):
        return None
    try:
        return arb_mat(rational).solve(arb_mat(size, size, 1), algorithm="precond").tolist()
    except ZeroDivisionError:  # Balls are quicker, but fail on a matrix that is nearly singular.
        return arb_mat(rational.inv()).tolist()
