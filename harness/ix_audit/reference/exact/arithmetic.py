"""The two arithmetics that every algorithm runs in: fractions, and balls that bound their error."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from flint import arb, arb_mat, ctx, fmpq, fmpq_mat

from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import (
    EXACT_PRODUCT_SECONDS,
    MAX_SECONDS,
    product_seconds,
    require_time,
)

Scalar = Any
"""An fmpq or an arb, as the arithmetic decides."""
Matrix = Any
"""An fmpq_mat or an arb_mat."""


class Arithmetic(NamedTuple):
    number: Callable[..., Scalar]
    matrix: Callable[..., Matrix]
    precision: int
    """Bits in the midpoint of a ball; 0 for fractions."""

    def vector(self, row: Row, width: int) -> list[Scalar]:
        number = self.number
        values = [number(0)] * width
        total = number(row.total)
        for column, weight in row.weights.items():
            values[column] = number(weight) / total
        return values

    def table(self, rows: Sequence[Row], width: int) -> list[list[Scalar]]:
        return [self.vector(row, width) for row in rows]

    def product_seconds(self, exact_bits: float) -> float:
        """The cost of one product, if fractions would grow to `exact_bits`."""
        return product_seconds(self.precision) if self.precision else gcd_seconds(exact_bits / 2)

    def require_time(self, seconds: float, work: str) -> None:
        """For a product over a sequence or over steps."""
        require_time(seconds, work, MAX_SECONDS if self.precision else EXACT_PRODUCT_SECONDS)

    def run(self, compute: Callable[["Arithmetic"], Any]) -> Any:
        # FLINT's precision is global; its own context manager costs more than a small model.
        before = ctx.prec
        ctx.prec = self.precision or before
        try:
            return compute(self)
        finally:
            ctx.prec = before


FRACTIONS = Arithmetic(fmpq, fmpq_mat, 0)


def balls(precision: int) -> Arithmetic:
    return Arithmetic(arb, arb_mat, precision)


def gcd_seconds(bits: float) -> float:
    """Putting a fraction of this size in lowest terms."""
    return 3e-9 * bits + 5 * product_seconds(bits)
