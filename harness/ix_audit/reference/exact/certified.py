"""Numbers known through bounds that tighten on demand."""

import math
import numbers
import operator
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any

from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar, balls, gcd_seconds
from ix_audit.reference.exact.rationals import to_flint
from ix_audit.reference.limits import MAX_PRECISION, PATIENCE, Budget, patience

Source = Callable[..., Scalar]

DOUBLE_PRECISION = 53
FIRST_PRECISION = 128
_COMPARING = balls(FIRST_PRECISION), balls(512), FRACTIONS, balls(2048), balls(8192)
"""Balls that overlap at 512 bits probably hold equal numbers, which only fractions can show."""
_QUICK_SECONDS = 0.2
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


def _comparison(operation: Callable[[int, Any], bool]) -> Callable[["Certified", object], bool]:
    def method(self: "Certified", other: object) -> Any:
        if not isinstance(other, Certified | float | Decimal | numbers.Rational):
            return NotImplemented
        if _is_beyond_numbers(other):
            return operation(0, other)
        if (order := compare(self, _certified(other))) is None:
            raise LimitError(
                f"{self!r} and {_certified(other)!r} are too close to tell apart within the limits."
                " `compare(a, b)` gives None for such values, and `key=float` sorts them."
            )
        return operation(order, 0)

    return method


class Certified:
    """A finite real number that is proved to lie in `ball`, and so between `lower` and `upper`.

    `float()` and comparisons redo the computation at a higher precision as they need to. A
    comparison is right or, where `compare` gives None, raises LimitError. Sums, differences,
    products and quotients with fractions or other certified values are certified too.
    """

    __slots__ = ("_operands", "_precision", "_source", "ball")

    def __init__(
        self,
        ball: arb,
        precision: int,
        source: Source,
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
        values: dict[int, Scalar] = {}
        budget = Budget(PATIENCE.get().anything, "this expression in fractions")
        for part in self._parts():
            arguments = [values[id(operand)] for operand in part._operands]
            if not arithmetic.precision:
                budget.spend(gcd_seconds(sum(value.height_bits() for value in arguments) / 2))
            values[id(part)] = part._source(*arguments or [arithmetic])
        return values[id(self)]

    def _parts(self) -> Iterable["Certified"]:
        """Each after its operands. Without recursion, since a long sum is a deep expression."""
        parts: dict[int, Certified] = {}
        pending = [self]
        while pending:
            if missing := [each for each in pending[-1]._operands if id(each) not in parts]:
                pending += missing
            else:
                part = pending.pop()
                parts[id(part)] = part
        return parts.values()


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
    rational = to_flint(Fraction(value) if isinstance(value, float | Decimal) else value)

    def source(arithmetic: Arithmetic) -> Scalar:
        return arithmetic.number(rational)

    return Certified(balls(FIRST_PRECISION).run(source), FIRST_PRECISION, source)


def _derive(operation: Source, *operands: Certified) -> Certified:
    precision = min(operand._precision for operand in operands)
    arguments = [operand.ball for operand in operands]
    ball = balls(max(precision, FIRST_PRECISION)).run(lambda _: operation(*arguments))
    return Certified(ball, precision, operation, operands)


def _is_beyond_numbers(value: object) -> bool:
    """Whether it is infinite or NaN."""
    return isinstance(value, float | Decimal) and not Decimal(value).is_finite()


def compare(first: Number | float, second: Number | float) -> int | None:
    """-1, 0 or 1, as `first` is below, equal to or above `second`; None if none is proved.

    It gives up after a few seconds, or as `patience(comparison=...)` says.
    """
    if _is_beyond_numbers(first) or _is_beyond_numbers(second):
        a, b = (value if _is_beyond_numbers(value) else 0 for value in (first, second))
        return 0 if a == b else -1 if a < b else 1 if a > b else None
    left, right = _certified(first), _certified(second)
    while left._source is right._source is _logarithm:
        left, right = left._operands[0], right._operands[0]
    if (order := _order(left, right)) is not None:
        return order
    allowed = min(PATIENCE.get().comparison, PATIENCE.get().anything)
    if (order := _separate(left, right, min(_QUICK_SECONDS, allowed))) is not None:
        return order
    return _separate(left, right, allowed)


def _separate(left: Certified, right: Certified, seconds: float) -> int | None:
    """The order, from the first arithmetic that is affordable and shows it."""
    sources = (part._source for value in (left, right) for part in value._parts())
    # The values of one computation differ only in the argument that picks them.
    computations = list({each.func: each for each in sources if isinstance(each, partial)}.values())
    affordable = math.inf
    for arithmetic in _COMPARING:
        if (precision := arithmetic.precision) > affordable:
            break
        # Fractions always decide, so they get more time than balls, which may be in vain.
        share = seconds / 3 if precision else seconds
        if not _redo(computations, arithmetic, share):
            affordable = precision or affordable
            continue
        with suppress(LimitError), patience(anything=share):
            if not precision:
                one, other = left._evaluate(FRACTIONS), right._evaluate(FRACTIONS)
                return int(one > other) - int(one < other)
            if (order := _order(left.refine(precision), right.refine(precision))) is not None:
                return order
    return None


def _redo(computations: Sequence[Source], arithmetic: Arithmetic, seconds: float) -> bool:
    """Whether all fit in the time. Each keeps its result; what quick ones leave, the rest share."""
    while computations:
        refused = []
        with patience(anything=seconds / len(computations)):
            for computation in computations:
                try:
                    arithmetic.run(computation)
                except LimitError:
                    refused.append(computation)
        if len(refused) == len(computations):
            return False
        computations = refused
    return True


def _order(left: Certified, right: Certified) -> int | None:
    if left is right or left.ball == right.ball:
        return 0
    if left.ball.overlaps(right.ball):
        return None
    return -1 if left.ball < right.ball else 1
