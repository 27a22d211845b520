"""Exact values as text: whole for a program, short for a reader."""

import math
import sys
from fractions import Fraction

from flint import arb

from ix_audit.modules.markov.rules.truths import double
from ix_audit.reference import Certified, Number, Time
from ix_audit.text import is_short_fraction, show


def ball_of(value: Number) -> arb:
    return value.ball if isinstance(value, Certified) else arb(value.numerator) / value.denominator


def decimal_text(value: Time | None, digits: int = 6) -> str:
    """Rounded, also beyond the range of doubles. None is the null in a tool's reply."""
    if value is None:
        return "null"
    if isinstance(value, float | int):
        return show(value, digits)
    rounded, ball = double(value), ball_of(value)
    if ball.is_zero() or sys.float_info.min < abs(rounded) < math.inf:
        return repr(rounded) if digits > 16 else show(rounded, digits)
    if ball.contains(0) and digits <= 16:
        return f"below {ball.abs_upper().str(1, radius=False)}"
    return str(ball.str(min(digits, 14), radius=False))


def short_text(value: Time) -> str:
    """A decimal, with the fraction that it stands for where that is short."""
    decimal = decimal_text(value)
    if is_short_fraction(value):
        return decimal if Fraction(decimal) == value else f"{decimal} ({value})"
    return decimal
