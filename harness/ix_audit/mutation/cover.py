"""A small set cover."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)


def small_cover(sets: Mapping[Key, set[str]]) -> list[Key]:
    """Keys, in their order, whose sets hold all that any holds. None of them can be spared.

    Greedy: of two sets that add as much, the earlier is taken.
    """
    missing, chosen = set[str]().union(*sets.values()), []
    while missing:
        chosen.append(max(sets, key=lambda key: len(sets[key] & missing)))
        missing -= sets[chosen[-1]]
    for key in list(chosen):
        if sets[key] <= set[str]().union(*(sets[other] for other in chosen if other != key)):
            chosen.remove(key)
    return [key for key in sets if key in chosen]
