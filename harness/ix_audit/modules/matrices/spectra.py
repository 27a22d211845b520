"""Eigenvalues and singular values with proven bounds, and what the certificates share."""

from collections.abc import Callable
from typing import Any

import numpy as np
from flint import arb, arb_mat

from ix_audit.kit import Draw, Real, RealMatrix, RealVector, expect, leave_open, require
from ix_audit.kit.exact import as_matrices, diagonal, identity, mean, sqrt, transposed

JACOBI = 1e-10
"""The accuracy asked of IX's SVD and eigenvalues: 100 times the tolerance that they state."""
LARGEST_ORDER = 140
MOST_ENTRIES = 120_000
_WIDEST_RANGE = 1e140


def require_table(rows: RealMatrix) -> None:
    require(rows and rows[0], "no-values")
    height, width = len(rows), len(rows[0])
    leave_open(
        min(height, width) > LARGEST_ORDER or height * width > MOST_ENTRIES,
        f"the limit is {MOST_ENTRIES:,} entries, in at most {LARGEST_ORDER} rows or columns",
    )


def require_order(order: int) -> None:
    leave_open(order > LARGEST_ORDER, f"the limit is a square matrix of order {LARGEST_ORDER}")


def with_zeros(name: str) -> Callable[[Draw], None]:
    """For `amend`: gives some aimed matrices a pattern of zeros, as fast paths look for."""

    def amend(draw: Draw) -> None:
        sampler = draw.sampler
        rows = np.array(draw.args[name] if sampler.is_aimed_at_an_edit else [])
        if rows.size and sampler.chance(0.35):
            (i, j), step = np.indices(rows.shape), sampler.randint(1, 3)
            kept = draw.uniforms(max(rows.shape)) < 0.6
            patterns = [abs(i - j) <= step, i != j, kept[i] == kept[j], kept[i] & kept[j]]
            patterns += [(i == j) | (i * j == 0), abs(i - j) % max(len(rows) - 2, 1) <= 1]
            patterns += [] if np.array_equal(rows, rows.T) else [i >= j, i <= j + 1]
            draw.args[name] = (rows * sampler.choice(patterns) + 0.0).tolist()

    return amend


def eigenvalues(symmetric: arb_mat) -> RealVector:
    """In descending order."""
    values, vectors = np.linalg.eigh(floats(symmetric))
    return _proven(symmetric, vectors[:, ::-1], values[::-1], vectors[:, ::-1])


def singular_values_of(matrix: arb_mat) -> RealVector:
    left, values, right = np.linalg.svd(floats(matrix), full_matrices=False)
    return _proven(matrix, left, values, right.T)


def _proven(matrix: arb_mat, left: Any, values: Any, right: Any) -> RealVector:
    """NumPy only proposes `left · values · rightᵀ`. The further off it is, the wider the balls.

    By Weyl's inequality a value moves by no more than the residual, and by Ostrowski's it is
    scaled by no more than the factors' distance from orthonormal.
    """
    u, v, proposed = arb_mat(left.tolist()), arb_mat(right.tolist()), values.tolist()
    residual = norm(matrix - u * (arb_mat(diagonal(proposed)) * v.transpose()))
    skew = sum(norm(gram(each) - arb_mat(identity(len(proposed)))) for each in (u, v))
    return [arb(value, (residual + skew * abs(value)).upper()) for value in proposed]


def floats(matrix: arb_mat | RealMatrix) -> Any:
    """For proposals and causes, and never as the truth."""
    rows = matrix if isinstance(matrix, list) else matrix.tolist()
    result = np.array([list(map(float, row)) for row in rows])
    leave_open(not abs(result).max() < _WIDEST_RANGE, "the numbers near the range of doubles")
    return result


def gram(columns: arb_mat) -> arb_mat:
    return columns.transpose() * columns


def norm(matrix: arb_mat) -> Real:
    """Frobenius's."""
    return sqrt(gram(matrix if matrix.nrows() > matrix.ncols() else matrix.transpose()).trace())


def diagonal_of(matrix: arb_mat) -> RealVector:
    return [matrix[place, place] for place in range(matrix.nrows())]


def scaled(matrix: arb_mat, factors: RealVector) -> arb_mat:
    """With each column multiplied by its factor."""
    left, right = as_matrices(matrix, diagonal(factors))
    return left * right


def column_means(rows: RealMatrix) -> RealVector:
    return list(map(mean, transposed(rows)))


def shifted(rows: RealMatrix, origin: RealVector) -> arb_mat:
    return arb_mat(rows) - arb_mat([list(map(arb, origin))] * len(rows))


def expect_orthonormal(what: str, columns: arb_mat, accuracy: float | None = None) -> None:
    expect(what, gram(columns), identity(columns.ncols()), accuracy=accuracy)
