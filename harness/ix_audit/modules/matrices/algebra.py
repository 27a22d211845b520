"""Products, determinants, inverses, and the means and deviations of columns."""

import math
from typing import Annotated, NamedTuple

from flint import fmpq_mat

from ix_audit.kit import (
    Answer,
    Real,
    RealMatrix,
    RealVector,
    Specifications,
    Square,
    Table,
    Unsigned,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    require,
    rescaling,
    up_to,
)
from ix_audit.kit.exact import centred, dot, identity, inverted, product, sqrt, transposed
from ix_audit.kit.kinds.columns import reals
from ix_audit.kit.kinds.scalars import count
from ix_audit.kit.kinds.tables import table
from ix_audit.modules.matrices.spectra import column_means, require_table, with_zeros

operations = Specifications()
PLAIN = {"generated": 12}
"""For functions of one line."""
LARGEST_DETERMINANT = 10
LARGEST_SQUARE = 280


def _leave_empty_open(*matrices: RealMatrix) -> None:
    leave_open(not all(each and each[0] for each in matrices), "an empty matrix is a convention")


@operations.of(
    "ix_math::linalg::matmul", relations=[rescaling("a")], amend=with_zeros("a"), fields=PLAIN
)
def matmul(a: Table, b: Annotated[RealMatrix, table("d", "k")]) -> RealMatrix:
    _leave_empty_open(a, b)
    limit_to(len(a) * len(b) * len(b[0]), LARGEST_SQUARE**3, "products")
    limit_to(len(a) * len(b[0]), LARGEST_SQUARE**2, "entries")
    return product(a, b)


@operations.of("ix_math::linalg::matvec", relations=[rescaling("x")], fields=PLAIN)
def matvec(a: Table, x: Annotated[RealVector, reals("d")]) -> RealVector:
    _leave_empty_open(a)
    return [dot(row, x) for row in a]


@operations.of("ix_math::linalg::transpose", fields=PLAIN)
def transpose(a: Table) -> RealMatrix:
    return transposed(a)


@operations.of("ix_math::linalg::eye", fields=PLAIN)
def eye(n: Annotated[Unsigned, count("n", up_to(9, least=0))]) -> RealMatrix:
    limit_to(n, 1100, "rows")
    return identity(n)


@operations.of("ix_math::linalg::trace", fields=PLAIN)
def trace(a: Square) -> Real:
    _leave_empty_open(a)
    return sum(row[place] for place, row in enumerate(a))


def cofactors_cancel(a: RealMatrix, answer: Real, truth: Real) -> bool:
    """The error is a rounding of the products that the expansion by cofactors adds up."""
    products = math.prod(sum(map(abs, row)) for row in a)
    return bool(abs(answer - truth) * 2**52 <= products)


@operations.of(
    "ix_math::linalg::determinant",
    causes=[cofactors_cancel],
    amend=with_zeros("a"),
    sizes={"n": up_to(7)},
)
def determinant(a: Square) -> Real:
    _leave_empty_open(a)
    leave_open(len(a) > LARGEST_DETERMINANT, "IX's contract ends at about 10 rows")
    return fmpq_mat(a).det()


def tiny_pivot(truth: RealMatrix, error: str) -> bool:
    """A pivot can be below 1e-12, which IX takes for 0 whatever the scale of the matrix.

    No pivot is smaller than 1 over the largest sum of a row of the inverse.
    """
    sums = [sum(map(abs, row)) for row in truth]
    return "singular" in error.lower() and max(map(float, sums)) >= 1e12


@operations.of(
    "ix_math::linalg::inverse",
    causes=[tiny_pivot],
    amend=with_zeros("a"),
    relations=[rescaling("a", power=-1)],
)
def inverse(a: Square) -> RealMatrix:
    _leave_empty_open(a)
    limit_to(len(a), LARGEST_SQUARE, "rows")
    result = inverted(a)
    require(result, "singular-matrix")
    return result or []


@operations.of("ix_math::linalg::col_mean", fields=PLAIN)
def col_mean(a: Table) -> RealVector:
    require(a, "no-values")
    return column_means(a)


class Standardised(NamedTuple):
    normalized: RealMatrix
    means: RealVector
    stds: RealVector


def deviation_floor(a: RealMatrix) -> bool:
    """A column varies by less than 1e-12, and IX puts that number in place of its deviation."""
    return any(0 < dot(each, each) * 10**24 < len(a) for each in map(centred, transposed(a)))


def constant_column(part: str) -> bool:
    """A column is constant, and IX divides the rounding error of its mean by next to nothing."""
    return part == "a constant column"


@operations.of(
    "ix_math::linalg::standardize",
    causes=[constant_column, deviation_floor],
    keeps_ties=True,
    examples=[{"a": [[1000000.1]] * 7}],
)
def standardize(a: Table, answer: Answer[Standardised]) -> None:
    """IX does not say whether it divides by n or n - 1, and a constant column may be 0 or NaN."""
    require_table(a)
    normalized, means, stds = answer.get(only_finite=False)
    expect_shape("the standardised table", normalized, len(a), len(a[0]))
    expect_shape("the deviations", stds, len(a[0]))
    expect("the list of means", means, column_means(a))
    columns = zip(map(centred, transposed(a)), transposed(normalized), stds, strict=True)
    for deviations, given, std in columns:
        if squares := dot(deviations, deviations):
            is_of_sample = float(std) > float(sqrt(2 * squares / (2 * len(a) - 1)))
            true = sqrt(squares / (len(a) - is_of_sample))
            expect("a column's deviation", std, true)
            expect("a standardised column", given, [each / true for each in deviations])
        elif not math.isnan(given[0]):
            expect("a constant column", given, deviations, accuracy=1e-6, scale=1)
