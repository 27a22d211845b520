"""Wording numbers, and making text safe."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

DIGITS = 7
SHOWN_ENTRIES = 8
SHORT_FRACTION = 10**5
_BREAKS = re.compile(r"[^\S ]+")
_WORKFLOW_COMMAND = re.compile(r"(?<![^\r\n])[^\S\r\n]*(?=::[a-z])|##(?=\[[a-z])", re.IGNORECASE)


def one_line(text: object) -> str:
    """Prose, with a space for each break and nothing that a terminal would obey."""
    return printable(_BREAKS.sub(" ", str(text)))


def printable(text: str) -> str:
    """With every invisible character spelled out, so that a name can be told from another."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def without_workflow_commands(text: str) -> str:
    """With a backslash wherever GitHub would obey: `::name` opening a line, `##[name` anywhere."""
    return _WORKFLOW_COMMAND.sub(r"\g<0>\\", text)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def show(value: Any, digits: int = DIGITS) -> str:
    """A number, or the start of a vector, as a reader wants it."""
    if isinstance(value, float):
        if math.isfinite(value):
            return f"{value + 0.0:.{digits}g}"
        return "NaN" if math.isnan(value) else "infinity" if value > 0 else "minus infinity"
    if isinstance(value, int):
        return str(value)
    shown = [show(entry, digits) for entry in value[:SHOWN_ENTRIES]]
    return f"({', '.join(shown)}{', …' if len(value) > SHOWN_ENTRIES else ''})"


def is_short_fraction(value: object) -> bool:
    """Whether a reader would rather see it as a fraction than in decimals."""
    return isinstance(value, Fraction) and max(map(abs, value.as_integer_ratio())) < SHORT_FRACTION


def digits_apart(first: Any, second: Any) -> int:
    """How many digits `show` needs, at least, to show that two numbers or vectors differ."""
    return next((n for n in range(DIGITS, 17) if show(first, n) != show(second, n)), 17)
