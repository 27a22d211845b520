"""Measures that apply to the answers of any operation."""

import math

import msgspec

from ix_audit.audit.asking import Ask
from ix_audit.audit.matchers import select
from ix_audit.audit.measure import measure
from ix_audit.calls import Json, to_wire


@measure()
def row_totals(ask: Ask, op: str, args: Json, path: str = "") -> list[float]:
    """The total of each row of the matrix at `path` in the answer."""
    return [sum(row) for row in select(ask(op, **args), path)]


@measure()
def count_distinct(ask: Ask, op: str, args: Json, variants: list[Json]) -> int:
    """How many different answers there are when each variant in turn is added to the arguments."""
    answers = (to_wire(ask(op, **args, **variant)) for variant in variants)
    return len({msgspec.json.encode(answer, order="sorted") for answer in answers})


@measure()
def largest_entries(ask: Ask, op: str, args: Json) -> list[int]:
    """Where a vector has its largest value, but for rounding."""
    vector = ask(op, **args)
    return [place for place, entry in enumerate(vector) if math.isclose(entry, max(vector))]
