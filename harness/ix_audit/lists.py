"""Between a table and the list of its entries."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def flat(rows: Iterable[Iterable[Item]]) -> list[Item]:
    entries: list[Item] = []
    for row in rows:
        entries.extend(row)  # Twice as fast as `chain`, which hands over each entry by itself.
    return entries


def in_rows(values: Sequence[Item], width: int) -> list[list[Item]]:
    return [list(values[start : start + width]) for start in range(0, len(values), width)]
