"""Eigenvalues of symmetric matrices, and the embeddings made of them: MDS and kernel PCA."""

import math
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from flint import arb, arb_mat, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Symmetric,
    Table,
    Unsigned,
    at_most,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
    require,
    within,
)
from ix_audit.kit.exact import centred, diagonal, dot, sqrt, squared_distance, transposed
from ix_audit.kit.kinds.tables import rows_like, square, symmetric, table
from ix_audit.kit.points import squared_distances
from ix_audit.kit.second_fits import specify_second_fit
from ix_audit.modules.matrices.spectra import (
    JACOBI,
    column_means,
    eigenvalues,
    expect_orthonormal,
    floats,
    gram,
    norm,
    require_order,
    require_table,
    scaled,
    shifted,
    with_zeros,
)

operations = Specifications()
POINTS = Sizes(3, 8, 20, 70)
SMALL_SPECTRUM = 1e-12 / JACOBI
"""Below this, the 1e-12 at which IX's rotations stop is more than the accuracy asked."""
ROUNDING = 1e-15
FEWEST_DIGITS = 1e-4


class Eigen(NamedTuple):
    eigenvalues: RealVector
    eigenvectors: RealMatrix


class EigenReply(NamedTuple):
    eigenvalues: RealVector
    eigenvectors: RealMatrix
    n: Unsigned


def tiny_matrix(matrix: RealMatrix, answer: Any) -> bool:
    """The entries are so small that IX's rotations, which stop at 1e-12, end too soon."""
    true = list(map(float, eigenvalues(arb_mat(matrix))))
    errors = [abs(float(a) - b) for a, b in zip(answer.eigenvalues, true, strict=True)]
    return max(map(abs, true)) < SMALL_SPECTRUM and max(errors) < 2e-12


def tiny_asymmetry(matrix: RealMatrix, defect: str) -> bool:
    """Mirrored entries differ by less than 1e-9, which the tool allows however small they are."""
    return defect == "not-symmetric" and abs(floats(matrix) - floats(matrix).T).max() <= 1e-9


def require_symmetric(matrix: RealMatrix) -> None:
    require(matrix, "no-values")
    require_order(len(matrix))
    if matrix != transposed(matrix):
        entries = floats(matrix)
        require(abs(entries - entries.T).max() < 1e-6 * abs(entries).max(), "not-symmetric")
        leave_open(True, "how near to symmetric a matrix must be is a convention")


def expect_eigenpairs(matrix: RealMatrix, values: RealVector, columns: RealMatrix) -> None:
    """A whole orthonormal basis of eigenvectors leaves room for no other eigenvalue."""
    expect_shape("the eigenvalues", values, len(matrix))
    vectors, largest = arb_mat(columns), max(map(abs, values))
    at_most("each next eigenvalue", values[1:], values[:-1], scale=largest)
    expect_orthonormal("Vᵀ·V, for the eigenvectors V,", vectors)
    expect("A·V", arb_mat(matrix) * vectors, scaled(vectors, values), scale=largest)


@operations.of(
    "ix_math::eigen::symmetric_eigen",
    accuracy=JACOBI,
    causes=[tiny_matrix],
    amend=with_zeros("matrix"),
)
def symmetric_eigen(matrix: Symmetric, answer: Answer[Eigen]) -> None:
    leave_open(matrix != transposed(matrix), "IX asks its caller for a symmetric matrix")
    require_symmetric(matrix)
    values, columns = answer.get()
    expect_shape("the eigenvectors", columns, len(matrix), len(matrix))
    expect_eigenpairs(matrix, values, columns)


def _mostly_symmetric(draw: Draw) -> Any:
    if not draw.rarely(0.06):
        return symmetric().draw(draw)
    rows = square().draw(draw)
    if rows != transposed(rows):
        draw.sampler.mark("invalid")
    return rows


@operations.tool("ix_eigen", accuracy=JACOBI, causes=[tiny_matrix, tiny_asymmetry])
def eigen_tool(
    matrix: Annotated[RealMatrix, Kind(_mostly_symmetric, "n", "n", is_symmetric=True)],
    answer: Answer[EigenReply],
) -> None:
    require_symmetric(matrix)
    values, rows, order = answer.get()
    expect("n", order, len(matrix))
    expect_shape("the eigenvectors", rows, len(matrix), len(matrix))
    expect_eigenpairs(matrix, values, transposed(rows))


def double_centred(products: RealMatrix, fitted: RealMatrix) -> arb_mat:
    """Inner products with the fitted points, once the mean of those is the origin."""
    return shifted(list(map(centred, products)), centred(column_means(fitted)))


def expect_embedding(products: RealMatrix, scores: RealMatrix, count: int) -> tuple[Any, Real]:
    """The leading eigenvectors of the centred products, each as long as its eigenvalue's root.

    Returns those eigenvalues, and the size to which errors in them are in proportion.
    """
    matrix = double_centred(products, products)
    values = eigenvalues(matrix)
    largest = max(abs(float(value)) for value in values)
    lost = ROUNDING * len(products) * abs(floats(products)).max()
    leave_open(lost > FEWEST_DIGITS * largest, "centring leaves too few of the products' digits")
    size = arb(largest + lost / JACOBI)
    leading = [value.nonnegative_part() for value in values[:count]]
    expect_shape("the embedding", scores, len(products), count)
    y = arb_mat(scores)
    expect("Yᵀ·Y, for the embedding Y,", gram(y), diagonal(leading), scale=size)
    expect(
        "the matrix of centred products times Y", matrix * y, y * gram(y), scale=size * sqrt(size)
    )
    return leading, size


def _distances(draw: Draw) -> list[list[float]]:
    """Along straight lines, along the axes, or around a ring. Only the first are Euclidean."""
    points = table("n", "d", POINTS).draw(draw)
    structure, places = draw.structure({"straight": 6, "axes": 2, "ring": 1}), range(len(points))
    if structure == "ring":
        return [[float(min(abs(i - j), len(points) - abs(i - j))) for j in places] for i in places]
    gaps = [[[abs(x - y) for x, y in transposed((p, q))] for q in points] for p in points]
    if structure == "axes":
        return [list(map(math.fsum, row)) for row in gaps]
    return [[math.sqrt(math.fsum(x * x for x in each)) for each in row] for row in gaps]


def tiny_distances(distances: RealMatrix) -> bool:
    """The squared distances are so small that IX's rotations, which stop at 1e-12, end too soon."""
    return bool(floats(distances).max() ** 2 < 2 * SMALL_SPECTRUM)


@operations.of("ix_unsupervised::mds::classical_mds", accuracy=JACOBI, causes=[tiny_distances])
def classical_mds(
    distances: Annotated[RealMatrix, Kind(_distances, "n", "n", is_symmetric=True)],
    k: Annotated[Unsigned, within("n", short_by=1)],
    answer: Answer[RealMatrix],
) -> None:
    require(distances, "no-values")
    require_order(len(distances))
    leave_open(not 0 < k < len(distances), "IX takes from 1 to n - 1 dimensions")
    leave_open(floats(distances).min() < 0, "what a negative distance means is a convention")
    may_refuse(distances != transposed(distances), "the distances are not symmetric")
    pairs = zip(distances, transposed(distances), strict=True)
    products = [[-((x + y) ** 2) / 8 for x, y in transposed(pair)] for pair in pairs]
    expect_embedding(products, answer.get(), k)


@operations.of(
    "ix_unsupervised::mds::pairwise_euclidean",
    sizes={"n": POINTS._replace(limit=300)},
    fields={"generated": 12},
)
def pairwise_euclidean(features: Table) -> RealMatrix:
    limit_to(len(features), 1100, "rows")
    return list(np.sqrt(squared_distances(features, features)).tolist()) if features else []


class KernelScores(NamedTuple):
    scores: RealMatrix
    lambdas: RealVector
    new_scores: RealMatrix


def _gamma(draw: Draw) -> float:
    """In the units of the data, as one would choose it."""
    spread = max(max(column) - min(column) for column in transposed(draw.args["x"])) or 1
    exponent = one_of(0.5, 2.0, 10.0, aimable=(0.01, 1000)).draw(draw)
    return float(f"{exponent / (spread * spread):.1g}")


def tiny_eigenvalue(answer: KernelScores, part: str) -> bool:
    """A kept eigenvalue is below 1e-12, so IX does not divide by its root for new rows."""
    return "new rows" in part and any(0 < float(value) <= 1e-12 for value in answer.lambdas)


def tiny_kernel(answer: KernelScores, part: str) -> bool:
    """The centred kernel is so small that IX's rotations, which stop at 1e-12, end too soon."""
    return "new rows" not in part and float(answer.lambdas[0]) < SMALL_SPECTRUM


@operations.of(
    "ix_unsupervised::kernel_pca::KernelPca::fit_transform",
    rust="""
        let chosen = match $kernel.as_str() {
            "linear" => $Kernel::Linear,
            "rbf" => $Kernel::Rbf { gamma: $gamma },
            _ => $Kernel::Polynomial { degree: $degree, gamma: $gamma, coef0: $coef0 },
        };
        let mut answer = $KernelPca::new($n_components, chosen);
        let scores = $answer.fit_transform($x);
        let new_scores = $answer.transform($new_rows);
    """,
    accuracy=JACOBI,
    causes=[tiny_eigenvalue, tiny_kernel],
    sizes={"n": POINTS, "m": Sizes(1, 3, 6, 40)},
    keeps_ties=True,
)
def fit_transform(
    x: Table,
    n_components: Annotated[Unsigned, within("n", short_by=1)],
    kernel: Literal["linear", "rbf", "polynomial"],
    gamma: Annotated[Real, Kind(_gamma)],
    degree: Annotated[Real, one_of(2.0, 3.0, 4.0, unusual=(1.0, 1.5, 2.5, 5.0))],
    coef0: Annotated[Real, one_of(1.0, 0.0, 0.5, aimable=(1e-12, 1000))],
    new_rows: Annotated[RealMatrix, rows_like("x")],
    answer: Answer[KernelScores],
) -> None:
    def similarity(p: RealVector, q: RealVector) -> Real:
        if kernel == "rbf":
            return arb(-gamma * squared_distance(p, q)).exp()
        if kernel == "linear":
            return dot(p, q)
        base = gamma * dot(p, q) + coef0
        leave_open(base <= 0 and degree != fmpq(int(degree)), "the kernel has no real value")
        return arb(base) ** degree

    require_table(x)
    require_order(len(x))
    limit_to(len(x) * len(new_rows), 30_000, "pairs of rows")
    leave_open(not (new_rows and 0 < n_components < len(x)), "IX takes 1 to n - 1 components")
    fitted, new = ([[similarity(p, q) for q in x] for p in rows] for rows in (x, new_rows))
    scores, lambdas, new_scores = answer.get()
    leading, size = expect_embedding(fitted, scores, n_components)
    expect("the list of eigenvalues", lambdas, leading, scale=size)
    expect_shape("the scores of the new rows", new_scores, len(new), n_components)
    products = double_centred(new, fitted)
    given, true = scaled(arb_mat(new_scores), lambdas), products * arb_mat(scores)
    scale = (size + norm(products)) * sqrt(size)
    expect("the embedding of the new rows times the eigenvalues", given, true, scale=scale)


specify_second_fit(
    operations,
    "ix_unsupervised::kernel_pca::KernelPca",
    "1, $Kernel::Linear",
    "$model.fit_transform(rows)",
    "$model.transform(x)",
)
