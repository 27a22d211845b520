"""One difference from a baseline."""

from typing import Literal, NamedTuple

from ix_audit.audit.results import Observation, Place
from ix_audit.calls import Call, Outcome

Level = Literal["error", "warning", "notice"]

LEVELS: dict[str, Level] = {
    "regressed": "error",
    "undecided": "error",
    "edited": "error",
    "reopened": "error",
    "fixed": "warning",
    "stale": "warning",
    "new": "warning",
    "changed": "warning",
    "removed": "warning",
    "partly fixed": "notice",
    "unjudged": "notice",
    "changed behaviour": "notice",
    "improved": "notice",
    "retired": "notice",
    "reread": "notice",
    "waived": "notice",
    "not checked": "notice",
    "updated": "notice",
    "noticed": "notice",
}
"""Worst first. A notice does not fail the gate."""
_KINDS = ("suite", "code", "finding", "claim")


class Example(NamedTuple):
    call: Call
    outcome: Outcome
    reason: str


class Change(NamedTuple):
    change: str
    """One of LEVELS."""
    kind: str
    id: str
    before: str | None = None
    after: str | None = None
    details: tuple[str, ...] = ()
    """Sentences: what it means, and what to do."""
    place: Place | None = None
    example: Example | Observation | None = None

    @property
    def level(self) -> Level:
        return LEVELS[self.change]

    @property
    def fails(self) -> bool:
        return self.level != "notice"

    @property
    def order(self) -> tuple[int, int]:
        return list(LEVELS).index(self.change), (*_KINDS, self.kind).index(self.kind)

    def __str__(self) -> str:
        verdicts = " -> ".join(verdict for verdict in (self.before, self.after) if verdict)
        heading = f"{self.change}: {self.kind} {self.id}"
        return f"{heading} ({verdicts})" if verdicts else heading
