"""Exact values as text: whole for a program, short for a reader."""

import math
import sys
from fractions import Fraction

from flint import arb

from ix_audit.reference import Certified, Time

SHORT_FRACTION = 10**5


def decimal_text(value: Time | None, digits: int = 6) -> str:
    """Rounded, also beyond the range of doubles. None is the null in a tool's reply."""
    if value is None:
        return "null"
    if isinstance(value, float):
        if math.isfinite(value):
            return f"{value + 0.0:.{digits}g}"
        return "NaN" if math.isnan(value) else "infinity" if value > 0 else "-infinity"
    if isinstance(value, Certified):
        rounded, ball = float(value), value.ball
    else:
        ball = arb(value.numerator) / arb(value.denominator)
        rounded = float(value) if ball < sys.float_info.max / 2 else math.inf
    if ball.is_zero() or sys.float_info.min < abs(rounded) < math.inf:
        return repr(rounded) if digits > 16 else f"{rounded:.{digits}g}"
    if ball.contains(0) and digits <= 16:
        return f"below {ball.abs_upper().str(1, radius=False)}"
    return str(ball.str(min(digits, 14), radius=False))


def short_text(value: Time) -> str:
    """A decimal, with the fraction that it stands for where that is short."""
    decimal = decimal_text(value)
    if isinstance(value, Fraction) and max(*map(abs, value.as_integer_ratio())) < SHORT_FRACTION:
        return decimal if Fraction(decimal) == value else f"{decimal} ({value})"
    return decimal
