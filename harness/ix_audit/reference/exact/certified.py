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
from ix_audit.reference.limits import MAX_PRECISION, PATIENCE, patience

DOUBLE_PRECISION = 53
FIRST_PRECISION = 128
_TIE_PRECISIONS = 512, 0, 2048, 8192
"""Balls that overlap at 512 bits probably hold equal numbers, which only fractions (0) can show."""
_TIE_SECONDS = 0.2
_ROUNDING_BITS = 90
"""A ball so tight whose ends round differently probably holds the midpoint of two doubles."""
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
        order = compare(self, _certified(other))
        return order is not None and operation(order, 0)

    return method


class Certified:
    """A finite real number that is proved to lie in `ball`, and so between `lower` and `upper`.

    `float()` and comparisons redo the computation at a higher precision as they need to. A
    comparison is True only if it is proved: where `compare` gives None, all six are False. Sums,
    differences, products and quotients with fractions or other certified values are certified too.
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
        if (order := compare(self, 0)) is None:
            raise LimitError(f"{self!r} cannot be told from 0 within the limit on precision")
        return order != 0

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
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)

    def _sharp_ball(self) -> arb:
        while not self._is_sharp():
            self.refine(max(FIRST_PRECISION, 2 * self._precision))
        return self.ball

    def _is_sharp(self) -> bool:
        ball, bits = self.ball, self.ball.rel_accuracy_bits()
        if self._precision == DOUBLE_PRECISION and bits >= 43:
            return True  # A bound from doubles is a worst case: the midpoint is far closer.
        if bits >= _ROUNDING_BITS or ball.abs_upper() < _UNDERFLOW:
            return True
        if bits >= 58 and self._source is not _logarithm:
            return True  # Within a unit in the last place; a logarithm is rounded correctly.
        low, high = balls(FIRST_PRECISION).run(lambda _: (ball.lower(), ball.upper()))
        return bits >= DOUBLE_PRECISION and float(low) == float(high)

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
    if not positive.ball > 0:
        if not positive:
            return -math.inf
        if positive < 0:
            raise ValueError("a negative number has no logarithm")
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


def compare(first: Number | float, second: Number | float) -> int | None:
    """-1, 0 or 1, as `first` is below, equal to or above `second`; None if none is proved.

    Values whose doubles cannot tell them apart get only the further work that is quick.
    """
    left, right = _certified(first), _certified(second)
    while left._source is right._source is _logarithm:
        left, right = left._operands[0], right._operands[0]
    if (order := _order(left, right)) is not None:
        return order
    for value in (left, right):
        with suppress(LimitError):
            value.refine(FIRST_PRECISION)._sharp_ball()
    with patience(anything=min(_TIE_SECONDS, PATIENCE.get().anything)):
        for precision in _TIE_PRECISIONS:
            if (order := _order(left, right)) is not None:
                return order
            with suppress(LimitError):
                if not precision:
                    difference = left._evaluate(FRACTIONS) - right._evaluate(FRACTIONS)
                    return int(difference > 0) - int(difference < 0)
                left.refine(precision)
                right.refine(precision)
    return _order(left, right)


def _order(left: Certified, right: Certified) -> int | None:
    if left is right or left.ball == right.ball:
        return 0
    if left.ball.overlaps(right.ball):
        return None
    return -1 if left.ball < right.ball else 1
