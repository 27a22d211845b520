"""Running an algorithm in fractions when that is affordable, and in balls when it is not."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar, balls
from ix_audit.reference.exact.certified import FIRST_PRECISION, Certified, Number
from ix_audit.reference.exact.rationals import ZERO, to_fraction
from ix_audit.reference.limits import PATIENCE, Patience

Compute = Callable[[Arithmetic], list[Scalar]]
"""An algorithm. It raises LimitError if it is too costly in the arithmetic that it is given."""


def evaluate(compute: Compute, try_fractions: bool = True) -> list[Number]:
    if try_fractions:
        with suppress(LimitError):
            return list(map(to_fraction, compute(FRACTIONS)))
    return certify(compute, balls(FIRST_PRECISION).run(compute), FIRST_PRECISION)


def certify(compute: Compute, known: list[arb], precision: int) -> list[Number]:
    """The values of `compute`, given balls around them. Refining one refines them all."""
    best = {False: (precision, known)}
    refusals: dict[tuple[int, Patience], str] = {}

    def value(index: int, arithmetic: Arithmetic) -> Scalar:
        is_exact = not arithmetic.precision
        if is_exact not in best or best[is_exact][0] < arithmetic.precision:
            attempt = arithmetic.precision, PATIENCE.get()
            if attempt in refusals:  # A sort would otherwise try again for each pair.
                raise LimitError(refusals[attempt])
            try:
                best[is_exact] = arithmetic.precision, compute(arithmetic)
            except LimitError as error:
                refusals[attempt] = str(error)
                raise
        return best[is_exact][1][index]

    return [
        ZERO if ball.is_zero() else Certified(ball, precision, partial(value, index))
        for index, ball in enumerate(known)
    ]
