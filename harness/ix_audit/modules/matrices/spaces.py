"""The two distances of `GeometricSpace` that the lesson on kernels tries."""

from typing import Annotated

from ix_audit.kit import (
    Draw,
    Kind,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Specifications,
    leave_open,
    up_to,
)
from ix_audit.kit.exact import difference, dot, sqrt
from ix_audit.kit.kinds.columns import ratings

operations = Specifications()
DISTANCE = "ix_math::geometric_space::distance"
Ratings = Annotated[RealVector, Kind(lambda draw: ratings(draw, draw.size("n")), "n")]


def _positive_definite(draw: Draw) -> list[list[float]]:
    columns = [ratings(draw, draw.size("n")) for _ in range(draw.size("n"))]
    return [[(p is q) + sum(map(float.__mul__, p, q)) for q in columns] for p in columns]


@operations.of(
    DISTANCE,
    rust="""
        let order = $inv_cov.len();
        let inv_cov = Array2::from_shape_fn((order, order), |(i, j)| $inv_cov[i][j]);
        let answer = $distance($GeometricSpace::Mahalanobis { inv_cov });
    """,
    sizes={"n": up_to(6)},
    fields={"generated": 12},
)
def mahalanobis(
    a: Reals, b: Reals, inv_cov: Annotated[RealMatrix, Kind(_positive_definite, "n", "n")]
) -> Real:
    gaps = difference(a, b)
    square = dot(gaps, [dot(row, gaps) for row in inv_cov])
    leave_open(square < 0, "the matrix is the inverse of no covariance")
    return sqrt(square)


@operations.of(
    DISTANCE, rust="let answer = $distance($GeometricSpace::Hamming);", fields={"generated": 12}
)
def hamming(a: Ratings, b: Ratings) -> Real:
    gaps = list(filter(None, difference(a, b)))
    leave_open(any(abs(float(gap)) < 2e-12 for gap in gaps), "so small a gap may count as none")
    return len(gaps)
