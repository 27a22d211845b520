"""How the numbers of a call are read for the reference: as decimals, or else as doubles."""

import sys
from collections.abc import Callable
from contextvars import ContextVar
from fractions import Fraction
from functools import wraps
from typing import TypeVar

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import undecided, with_truth
from ix_audit.modules.markov.rules.validity import is_plainly_stochastic, named_rows
from ix_audit.modules.markov.shapes import ChainArguments
from ix_audit.operations import Vector
from ix_audit.reference import exact
from ix_audit.verdicts import Judgement

Arguments = TypeVar("Arguments")
Answer = TypeVar("Answer")

_AS_DOUBLES = ContextVar("as doubles", default=False)


def read_row(row: Vector) -> tuple[float | str, ...]:
    """The entries, rescaled if the subject tolerates a sum that the reference would refuse.

    Fractions are text, since a cache would take a double's fraction for the double itself.
    """
    if not is_plainly_stochastic(row):
        total = sum(map(exact, row))
        return tuple(str(exact(entry) / total) for entry in row)
    if _AS_DOUBLES.get():
        return tuple(str(Fraction(each)) if 0 < each < sys.float_info.min else each for each in row)
    return tuple(row)


def under_both_readings(
    rule: Callable[[Arguments, Answer], Judgement],
) -> Callable[[Arguments, Answer], Judgement]:
    """Doubles under 2e-308 are coarse, so with such an entry either reading may clear an answer."""

    @wraps(rule)
    def lenient(arguments: Arguments, answer: Answer) -> Judgement:
        ruling = rule(arguments, answer)
        # A chain's known causes lie in the call's budget, which no entry so small can change.
        is_settled = isinstance(arguments, ChainArguments) and ruling.cause != UNEXPLAINED
        if ruling.verdict != "diverges" or is_settled or not _has_subnormal(arguments):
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
