"""How the numbers of a call are read for the reference: as decimals, or else as doubles."""

import sys
from collections.abc import Callable
from contextvars import ContextVar
from fractions import Fraction
from functools import wraps
from typing import TypeVar

from ix_audit.judge.rulings import undecided, with_truth
from ix_audit.modules.markov.rules.validity import is_plainly_stochastic, named_rows
from ix_audit.operations import Vector
from ix_audit.reference import exact
from ix_audit.verdicts import Judgement

Arguments = TypeVar("Arguments")
Answer = TypeVar("Answer")

_AS_DOUBLES = ContextVar("as doubles", default=False)


def read_row(row: Vector) -> tuple[float, ...] | tuple[str, ...]:
    """The entries, rescaled if the subject tolerates a sum that the reference would refuse."""
    if not _AS_DOUBLES.get() and is_plainly_stochastic(row):
        return tuple(row)
    entries = [Fraction(entry) if _AS_DOUBLES.get() else exact(entry) for entry in row]
    total = sum(entries)
    # Text, since a cache would take a double's fraction for the double itself.
    return tuple(str(entry / total) for entry in entries)


def under_both_readings(
    rule: Callable[[Arguments, Answer], Judgement],
) -> Callable[[Arguments, Answer], Judgement]:
    """Doubles under 2e-308 are coarse, so with such an entry either reading may clear an answer."""

    @wraps(rule)
    def lenient(arguments: Arguments, answer: Answer) -> Judgement:
        ruling = rule(arguments, answer)
        if ruling.verdict != "diverges" or not _has_subnormal(arguments):
            return ruling
        token = _AS_DOUBLES.set(True)
        try:
            if rule(arguments, answer).verdict == "diverges":
                return ruling
        finally:
            _AS_DOUBLES.reset(token)
        doubt = undecided("an entry is so small that its double and its decimals differ visibly")
        return with_truth(doubt, ruling.truth)

    return lenient


def _has_subnormal(arguments: object) -> bool:
    return any(min(filter(None, row)) < sys.float_info.min for _, row in named_rows(arguments))
