"""What a search, or a part of one, has found. Parts add up the same in any order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ix_audit.calls import Call
from ix_audit.search.witnesses import Group, Witness

VERDICTS = ("agrees", "diverges", "undecided", "unsupported")


class Breakdown(NamedTuple):
    """A call on which the subject died, hung or left the protocol."""

    call: Call
    message: str
    is_certain: bool = True
    """False if the search ended so soon after the call that the subject may only be slow."""


@dataclass
class SearchResults:
    verdicts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Generated calls, by operation and one of VERDICTS."""
    relations: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By name and "tested" or "broken"."""
    hits: Counter[Group] = field(default_factory=Counter)
    best: dict[Group, Witness] = field(default_factory=dict)
    breakdowns: list[Breakdown] = field(default_factory=list)
    left: range = range(0)
    """The part of a batch that a breakdown left undone."""

    def keep(self, witness: Witness) -> None:
        held = self.best.get(witness.group)
        if not held or (witness.rank, not witness.is_shrunk) < (held.rank, not held.is_shrunk):
            self.best[witness.group] = witness

    def add(self, other: "SearchResults") -> None:
        self.verdicts += other.verdicts
        self.relations += other.relations
        self.hits += other.hits
        self.breakdowns += other.breakdowns
        for witness in other.best.values():
            self.keep(witness)

    def count(self, verdict: str) -> int:
        return sum(count for (_, each), count in self.verdicts.items() if each == verdict)
