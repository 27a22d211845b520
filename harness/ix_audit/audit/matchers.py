"""Selecting part of a value and comparing it with an expectation."""

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from msgspec import UNSET

from ix_audit.calls import Json
from ix_audit.catalog.schema import Expectation
from ix_audit.catalog.values import expand_runs, to_number


def select(value: Json, path: str) -> Json:
    """Follow a dotted path, or raise LookupError."""
    if not path:
        return value
    step, _, rest = path.partition(".")
    if isinstance(value, dict):
        return select(value[step], rest)
    if isinstance(value, list) and step == "*":
        return [select(item, rest) for item in value]
    if isinstance(value, list) and step.removeprefix("-").isdecimal():
        return select(value[int(step)], rest)
    raise LookupError(path)


def matches(observed: Json, expect: Expectation) -> bool:
    """Whether a value meets one of the matchers that look at values."""
    if expect.within is not UNSET:
        band = Fraction(repr(expect.within))
        return _everywhere(observed, expect.close_to, lambda a, b: _is_within(a, b, band))
    if expect.rounds_to is not UNSET:
        return _everywhere(observed, expect.rounds_to, _rounds_to)
    if expect.between is not UNSET:
        return _everywhere(observed, expect.between, _is_between)
    return _everywhere(observed, expand_runs(expect.equals), _equals, one_for_all=False)


def _everywhere(
    observed: Json, expected: Json, test: Callable[[Json, Json], bool], one_for_all: bool = True
) -> bool:
    """With `one_for_all`, one expected value may stand for each entry of a list or a record."""
    if isinstance(expected, list | dict):
        if type(observed) is not type(expected) or len(observed) != len(expected):
            return False
        if isinstance(expected, dict) and set(observed) != set(expected):
            return False
        keys = expected if isinstance(expected, dict) else range(len(expected))
        return all(_everywhere(observed[key], expected[key], test, one_for_all) for key in keys)
    if one_for_all and isinstance(observed, list | dict):
        items = observed.values() if isinstance(observed, dict) else observed
        return bool(items) and all(_everywhere(item, expected, test) for item in items)
    return test(observed, expected)


def _equals(observed: Json, expected: Json) -> bool:
    return observed == expected and isinstance(observed, bool) == isinstance(expected, bool)


def _is_within(observed: Json, expected: Json, band: Fraction) -> bool:
    value, target = to_number(observed), to_number(expected)
    if isinstance(value, Fraction) and isinstance(target, Fraction):
        return abs(value - target) <= band
    return value == target


def _rounds_to(observed: Json, printed: str) -> bool:
    last_digit = Fraction(10) ** int(Decimal(printed).as_tuple().exponent)
    return _is_within(observed, printed, last_digit / 2)


def _is_between(observed: Json, bounds: tuple[float | None, float | None]) -> bool:
    value, low, high = map(to_number, (observed, *bounds))
    if value is None:
        return False
    return (-math.inf if low is None else low) <= value <= (math.inf if high is None else high)
