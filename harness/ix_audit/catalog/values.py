"""The two shorthands of the catalog: numbers as strings, and long sequences as runs."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

import msgspec

from ix_audit.calls import NON_FINITE, Json, to_wire

MAX_RUN_ITEMS = 1_000_000
_WRITTEN_NUMBER = re.compile(
    r"-?[0-9]{1,999}(/[1-9][0-9]{0,999}|(\.[0-9]{1,999})?([eE][-+]?[0-9]{1,3})?)"
)


def to_number(value: Json) -> Fraction | float | None:
    """A number as the fraction that was written, a non-finite float, or None for anything else."""
    if isinstance(value, float):
        return Fraction(repr(value)) if math.isfinite(value) else value
    if isinstance(value, str):
        return Fraction(value) if _WRITTEN_NUMBER.fullmatch(value) else NON_FINITE.get(value)
    return Fraction(value) if type(value) is int else None


def leaves(value: Json) -> Iterator[Json]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def expand_runs(value: Json) -> Json:
    """Write out each {runs: [[pattern, times], …]}; a pattern is a number or a list of numbers."""
    if not isinstance(value, dict):
        return to_wire(value)
    if list(value) != ["runs"]:
        return {key: expand_runs(item) for key, item in value.items()}
    try:
        runs = msgspec.convert(value["runs"], list[tuple[int | float | list[int | float], int]])
    except msgspec.ValidationError as error:
        raise ValueError(f"runs are pairs of a pattern and a count: {error}") from None
    items: list[Json] = []
    for pattern, times in runs:
        cycle = pattern if isinstance(pattern, list) else [pattern]
        if not 0 <= times <= (MAX_RUN_ITEMS - len(items)) // max(len(cycle), 1):
            raise ValueError(f"runs must stay between 0 and the limit of {MAX_RUN_ITEMS:,} items")
        items += to_wire(cycle) * times
    return items


def runs_of(sequence: list[Json]) -> list[list[Json]]:
    return [[item, len(list(run))] for item, run in groupby(sequence)]


def with_runs(args: dict[str, Json]) -> dict[str, Json]:
    """The arguments with long runs of numbers in shorthand, where that is much shorter."""
    folded = dict(args)
    for field, value in args.items():
        if isinstance(value, list) and set(map(type, value)) in ({int}, {float}):
            runs = runs_of(value)
            if 4 * len(runs) + 8 < len(value):
                folded[field] = {"runs": runs}
    return folded
