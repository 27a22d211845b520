"""Products, determinants and inverses."""

from ix_audit.kit import RealMatrix, Specifications, Square, leave_open, require, rescaling
from ix_audit.kit.exact import identity, solved

operations = Specifications()


def tiny_pivot(a: RealMatrix, error: str) -> bool:
    """A pivot can be below 1e-12, which IX takes for 0 whatever the scale of the matrix."""
    rows = solved(a, identity(len(a))) or []
    return max(sum(abs(float(entry)) for entry in row) for row in rows) * len(a) > 1e12


@operations.of(
    "ix_math::linalg::inverse", causes=[tiny_pivot], relations=[rescaling("a", power=-1)]
)
def inverse(a: Square) -> RealMatrix:
    leave_open(not a, "the inverse of an empty matrix is a convention")
    result = solved(a, identity(len(a)))
    require(result, "singular-matrix")
    return result or []
