"""Singular values and eigenvalues."""

from typing import NamedTuple

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    RealMatrix,
    RealVector,
    Specifications,
    Table,
    at_most,
    expect,
    expect_shape,
    require,
)
from ix_audit.kit.exact import diagonal, identity, product, transposed

operations = Specifications()


class Svd(NamedTuple):
    u: RealMatrix
    singular_values: RealVector
    v: RealMatrix


@operations.of("ix_math::svd::svd", accuracy=ITERATIVE)
def svd(a: Table, answer: Answer[Svd]) -> None:
    require(a, "no-values")
    u, values, v = answer.get()
    count = min(len(a), len(a[0]))
    expect_shape("U", u, len(a), count)
    expect_shape("V", v, len(a[0]), count)
    expect_shape("the singular values", values, count)
    at_most("each next singular value", [*values[1:], 0], values, scale=values[0])
    expect("U·S·Vᵀ", product(u, diagonal(values), transposed(v)), a)
    # The vectors of a singular value that counts as 0 are left open.
    kept = sum(float(value) > ITERATIVE * float(values[0]) for value in values)
    for name, columns in (("U", transposed(u)[:kept]), ("V", transposed(v)[:kept])):
        if kept:
            expect(f"{name}ᵀ·{name}", product(columns, transposed(columns)), identity(kept))
