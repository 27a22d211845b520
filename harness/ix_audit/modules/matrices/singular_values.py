"""The singular value decomposition, and the rank and the pseudo-inverse that come from it."""

from typing import Annotated, Any, NamedTuple

from flint import arb_mat

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
    up_to,
    within,
)
from ix_audit.kit.exact import as_matrices, diagonal, entrywise_product
from ix_audit.kit.kinds.tables import table
from ix_audit.modules.matrices.spectra import (
    JACOBI,
    expect_orthonormal,
    gram,
    require_table,
    scaled,
    singular_values_of,
    with_zeros,
)

operations = Specifications(accuracy=JACOBI)
WORST_CONDITION = 1e8
RANK_CUTS = (1e-6, 1e-17)
"""`ix_svd` does not state its cut for the rank, so any between these shares is right."""


def _matrix(draw: Draw) -> Any:
    """Data, or one of two kinds of matrix whose singular values fall steeply."""
    structure = draw.structure({"data": 20, "powers": 2}, {"hilbert": 1})
    if structure == "data":
        return table().draw(draw)
    rows, columns = (range(draw.size(name, up_to(16, least=3))) for name in "nd")
    if structure == "hilbert":
        return [[1 / (i + j + 1) for j in columns] for i in rows]
    largest = [len(rows) ** j for j in columns]
    return [[(i + 1) ** j / largest[j] for j in columns] for i in rows]


AnyMatrix = Annotated[RealMatrix, Kind(_matrix, "n", "d")]


def products_overflow(answer_in_doubles: Any) -> bool:
    """The product of two columns' squared lengths overflows, so IX never rotates them."""
    return bool(answer_in_doubles.singular_values[0] > 1e77)


def tiny_singular_value(answer_in_doubles: Any) -> bool:
    """A singular value that matters is below 1e-12, so IX leaves its column of U at 0."""
    values = answer_in_doubles.singular_values
    return any(JACOBI * values[0] / 10 < value <= 1e-12 for value in values)


def stops_early(answer_in_doubles: Any) -> bool:
    """A singular value that matters is so small that IX's test for convergence overlooks it.

    That test compares products of two columns with the size of one.
    """
    values = answer_in_doubles.singular_values
    return any(JACOBI * values[0] / 10 < value < (1e-7 * values[0]) ** 0.5 for value in values)


CAUSES = [products_overflow, tiny_singular_value, stops_early]


def expect_factors(a: RealMatrix, answer: Any, count: int) -> arb_mat:
    """Of `count` singular values and their vectors. Returns U·S·Vᵀ."""
    values = answer.singular_values
    expect_shape("U", answer.u, len(a), count)
    expect_shape("V", answer.v, len(a[0]), count)
    expect_shape("the singular values", values, count)
    at_most("each next singular value", [*values[1:], 0], values, scale=values[0])
    u, s, v = as_matrices(answer.u, diagonal(values), answer.v)
    expect_orthonormal("Vᵀ·V", v)
    # A column of U matters in proportion to its singular value, and is free where that is 0.
    sizes = list(map(float, values))
    weights = [[sizes[i]] * i + sizes[i:] for i in range(count)]
    weighted = entrywise_product(gram(u).tolist(), weights)
    expect("Uᵀ·U, weighted by the singular values", weighted, s)
    return u * (s * v.transpose())


def expect_svd(a: RealMatrix, answer: Any) -> None:
    """Orthonormal factors that rebuild the matrix can have no other singular values."""
    rebuilt = expect_factors(a, answer, min(len(a), len(a[0])))
    expect("U·S·Vᵀ", rebuilt, a, scale=answer.singular_values[0])


class Svd(NamedTuple):
    u: RealMatrix
    singular_values: RealVector
    v: RealMatrix


@operations.of("ix_math::svd::svd", causes=CAUSES, amend=with_zeros("a"), examples=[{"a": [[]]}])
def svd(a: AnyMatrix, answer: Answer[Svd]) -> None:
    require_table(a)
    expect_svd(a, answer.get())


@operations.of("ix_math::svd::svd_with_opts", causes=CAUSES, fields={"generated": 8})
def svd_with_opts(
    a: AnyMatrix,
    max_sweeps: Annotated[Unsigned, one_of(50, 30, aimable=(30, 1100))],
    tol: Annotated[Real, one_of(1e-12, 1e-14)],
    answer: Answer[Svd],
) -> None:
    leave_open(max_sweeps < 30 or not 0 < float(tol) < 2e-12, "a rough answer was asked for")
    svd(a, answer)


class SvdReply(NamedTuple):
    u: RealMatrix
    singular_values: RealVector
    v: RealMatrix
    rank: Unsigned


@operations.tool("ix_svd", causes=CAUSES, examples=[{"matrix": [[0.0, 0.0]]}])
def svd_tool(matrix: AnyMatrix, answer: Answer[SvdReply]) -> None:
    require_table(matrix)
    reply = answer.get()
    expect_svd(matrix, reply)
    values = list(map(float, reply.singular_values))
    least, most = (sum(value > cut * values[0] for value in values) for cut in RANK_CUTS)
    demand(least <= reply.rank <= most, f"the rank {reply.rank} does not fit the singular values")


class SingularValues(NamedTuple):
    singular_values: RealVector


@operations.of(
    "ix_math::svd::singular_values",
    rust="let singular_values = $singular_values();",
    causes=[products_overflow, stops_early],
    amend=with_zeros("a"),
    fields={"generated": 12},
)
def singular_values(a: AnyMatrix) -> SingularValues:
    require_table(a)
    return SingularValues(singular_values_of(arb_mat(a)))


class Truncated(NamedTuple):
    u: RealMatrix
    singular_values: RealVector
    v: RealMatrix
    reconstruction: RealMatrix


@operations.of(
    "ix_math::svd::truncated_svd",
    rust="let answer = $truncated_svd();\nlet reconstruction = $answer.reconstruct();",
    causes=CAUSES,
)
def truncated_svd(
    a: AnyMatrix, k: Annotated[Unsigned, within("d")], answer: Answer[Truncated]
) -> None:
    require_table(a)
    leave_open(not k, "keeping no component is a convention")
    matrix = arb_mat(a)
    true = singular_values_of(matrix)[:k]
    may_refuse(k > len(true), "the matrix has fewer singular values")
    given = answer.get()
    rebuilt = expect_factors(a, given, len(true))
    expect("the list of singular values", given.singular_values, true)
    u, v = scaled(arb_mat(given.u), given.singular_values), arb_mat(given.v)
    expect("A·V", matrix * v, u, scale=true[0])
    expect("Aᵀ·U·S", matrix.transpose() * u, v * gram(u), scale=true[0] ** 2)
    expect("the reconstruction", given.reconstruction, rebuilt, scale=true[0])


class PseudoInverse(NamedTuple):
    singular_values: RealVector
    rank: Unsigned
    pseudo_inverse: RealMatrix


def _cut(draw: Draw) -> float:
    largest = max(abs(entry) for row in draw.args["a"] for entry in row)
    return float(f"{largest * draw.sampler.choice((1.1e-6, 1.1e-6, 1.1e-3, 0.11)):.3g}")


@operations.of(
    "ix_math::svd::SvdResult::pseudo_inverse",
    rust="""
        let answer = $svd();
        let rank = $answer.rank();
        let pseudo_inverse = $answer.pseudo_inverse();
    """,
    causes=CAUSES,
    examples=[{"a": [[2.0, 0.0], [0.0, 0.0]], "tol": 0.0}],
)
def pseudo_inverse(
    a: AnyMatrix, tol: Annotated[Real, Kind(_cut)], answer: Answer[PseudoInverse]
) -> None:
    """Penrose's conditions, for the matrix without the singular values up to `tol`."""
    require_table(a)
    limit_to(len(a[0]), 300, "columns")
    matrix = arb_mat(a)
    values = singular_values_of(matrix)
    kept = [value for value in values if value > tol]
    is_clear = all(value > tol or value <= tol for value in values) and tol >= 0
    leave_open(not is_clear, "a singular value is within rounding of the cut")
    condition = float(kept[0] / kept[-1]) if kept else 1
    leave_open(condition > WORST_CONDITION, "the condition number is past the limit of 1e8")
    given = answer.get()
    expect("the list of singular values", given.singular_values, values)
    expect("the rank", given.rank, len(kept))
    expect_shape("the pseudo-inverse X", given.pseudo_inverse, len(a[0]), len(a))
    x, accuracy = arb_mat(given.pseudo_inverse), JACOBI * condition
    inverted = [1 / value for value in reversed(kept)] + [0] * (len(values) - len(kept))
    expect("the list of X's singular values", singular_values_of(x), inverted, accuracy=accuracy)
    expect("X·A", x * matrix, (x * matrix).transpose(), accuracy=accuracy)
    expect("X·Xᵀ·Aᵀ", x * x.transpose() * matrix.transpose(), x, accuracy=accuracy)
