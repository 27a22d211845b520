"""Numbers known through bounds that tighten on demand."""

import math
import numbers
import operator
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any

from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar, balls
from ix_audit.reference.exact.rationals import to_flint
from ix_audit.reference.limits import MAX_PRECISION

DOUBLE_PRECISION = 53
FIRST_PRECISION = 128
_EXACT_FROM_PRECISION = 512
"""Balls that still overlap here probably hold equal numbers, which only fractions can show."""
_COMPARISON_PRECISION = 8192
_UNDERFLOW = arb((1, -1076))


def _arithmetic(operation: Callable[[Any, Any], Any], swap: bool = False) -> Callable[..., Any]:
    def method(self: "Certified", other: object) -> Any:
        operands: tuple[Any, Any] = (other, self) if swap else (self, other)
        if isinstance(other, float):
            return operation(*map(float, operands))
        if not isinstance(other, Certified | numbers.Rational):
            return NotImplemented
        return _derive(operation, *map(_certified, operands))

    return method


def _comparison(operation: Callable[[int, int], bool]) -> Callable[["Certified", object], bool]:
    def method(self: "Certified", other: object) -> Any:
        if isinstance(other, float) and not math.isfinite(other):
            return operation(0, other)  # type: ignore[arg-type]
        if not isinstance(other, Certified | float | numbers.Rational):
            return NotImplemented
        return operation(_compare(self, _certified(other)), 0)

    return method


class Certified:
    """A finite real number that is proved to lie in `ball`, and so between `lower` and `upper`.

    `float()` and comparisons redo the computation at a higher precision until their answer is
    certain, and raise LimitError when it cannot be made so. Sums, differences, products and
    quotients with fractions or other certified values are certified too.
    """

    __slots__ = ("_operands", "_precision", "_source", "ball")

    def __init__(
        self,
        ball: arb,
        precision: int,
        source: Callable[..., Scalar],
        operands: tuple["Certified", ...] = (),
    ) -> None:
        """`source` gives the value anew: from those of the operands, or else in an Arithmetic."""
        self.ball = ball
        self._precision = precision
        self._source = source
        self._operands = operands

    @property
    def lower(self) -> float:
        """A double that is not above the value."""
        return math.nextafter(float(self._sharp_ball().lower()), -math.inf)

    @property
    def upper(self) -> float:
        """A double that is not below the value."""
        return math.nextafter(float(self._sharp_ball().upper()), math.inf)

    def refine(self, precision: int) -> "Certified":
        """Tighten `ball` by working with at least this many bits."""
        if precision > MAX_PRECISION:
            raise LimitError(f"the answer needs more than the limit of {MAX_PRECISION:,} bits")
        if precision > self._precision:
            self.ball = balls(precision).run(self._evaluate)
            self._precision = precision
        return self

    def __float__(self) -> float:
        return float(self._sharp_ball()) + 0.0

    def __str__(self) -> str:
        return repr(float(self))

    def __repr__(self) -> str:
        return f"Certified({self.ball.str(20)})"

    def __format__(self, specification: str) -> str:
        return format(float(self), specification)

    def __round__(self, digits: int | None = None) -> float:
        return round(float(self), digits)

    def __bool__(self) -> bool:
        return self != 0

    def __neg__(self) -> "Certified":
        return _derive(operator.neg, self)

    def __abs__(self) -> "Certified":
        return _derive(abs, self)

    __add__, __radd__ = _arithmetic(operator.add), _arithmetic(operator.add, swap=True)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, swap=True)
    __mul__, __rmul__ = _arithmetic(operator.mul), _arithmetic(operator.mul, swap=True)
    __truediv__ = _arithmetic(operator.truediv)
    __rtruediv__ = _arithmetic(operator.truediv, swap=True)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__ = _comparison(operator.eq)

    def _sharp_ball(self) -> arb:
        # A bound from doubles is a worst case: the midpoint is some thousand times closer.
        while self.ball.rel_accuracy_bits() < (43 if self._precision == DOUBLE_PRECISION else 58):
            if self.ball.abs_upper() < _UNDERFLOW:
                break
            self.refine(max(FIRST_PRECISION, 2 * self._precision))
        return self.ball

    def _evaluate(self, arithmetic: Arithmetic) -> Scalar:
        """Without recursion, since a long sum is a deep expression."""
        values: dict[int, Scalar] = {}
        pending = [self]
        while pending:
            node = pending[-1]
            if missing := [operand for operand in node._operands if id(operand) not in values]:
                pending += missing
                continue
            arguments = [values[id(operand)] for operand in node._operands] or [arithmetic]
            values[id(pending.pop())] = node._source(*arguments)
        return values[id(self)]


Number = Fraction | Certified


def log(value: Number) -> Certified | float:
    """The natural logarithm: certified, or `-math.inf` for 0."""
    positive = _certified(value)
    if positive.ball.is_zero():
        return -math.inf
    if not positive.ball > 0 and positive <= 0:
        return -math.inf if positive == 0 else math.log(-1)
    return _derive(_logarithm, positive)


def _logarithm(value: Scalar) -> Scalar:
    if isinstance(value, arb):
        return value.log()
    if value != 1:
        raise LimitError("a logarithm is no fraction")
    return value - 1


def _certified(value: Any) -> Certified:
    if isinstance(value, Certified):
        return value
    rational = to_flint(Fraction(value) if isinstance(value, float) else value)

    def source(arithmetic: Arithmetic) -> Scalar:
        return arithmetic.number(rational)

    return Certified(balls(FIRST_PRECISION).run(source), FIRST_PRECISION, source)


def _derive(operation: Callable[..., Scalar], *operands: Certified) -> Certified:
    precision = min(operand._precision for operand in operands)
    arguments = [operand.ball for operand in operands]
    ball = balls(max(precision, FIRST_PRECISION)).run(lambda _: operation(*arguments))
    return Certified(ball, precision, operation, operands)


def _compare(left: Certified, right: Certified) -> int:
    """-1, 0 or 1, as `left` is below, equal to or above `right`."""
    precision = FIRST_PRECISION
    while not (left is right or left.ball == right.ball):
        if not left.ball.overlaps(right.ball):
            return -1 if left.ball < right.ball else 1
        if left._source is right._source is _logarithm:
            return _compare(left._operands[0], right._operands[0])
        if precision == _EXACT_FROM_PRECISION:
            with suppress(LimitError):
                difference = left._evaluate(FRACTIONS) - right._evaluate(FRACTIONS)
                return int(difference > 0) - int(difference < 0)
        if precision > _COMPARISON_PRECISION:
            raise LimitError(
                f"{left!r} and {right!r} agree up to the limit of {_COMPARISON_PRECISION:,} bits"
            )
        left.refine(precision)
        right.refine(precision)
        precision *= 4
    return 0
