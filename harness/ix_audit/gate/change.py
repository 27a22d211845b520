"""One thing that the gate has to say."""

from enum import Enum, StrEnum
from typing import Literal, NamedTuple

from ix_audit.audit.results import Observation, Place
from ix_audit.calls import Call, Outcome

Level = Literal["error", "warning", "notice"]
Topic = Literal[
    "suite", "code", "finding", "claim", "lesson", "prediction", "source", "module", "audit"
]


class Event(StrEnum):
    """Worst first."""

    REGRESSED = "regressed"
    UNDECIDED = "undecided"
    EDITED = "edited"
    FIXED = "fixed"
    STALE = "stale"
    NEW = "new"
    CHANGED = "changed"
    REMOVED = "removed"
    PARTLY_FIXED = "partly fixed"
    IMPROVED = "improved"
    UNCLEAR = "unclear"
    CHANGED_BEHAVIOUR = "changed behaviour"
    INHERITED = "inherited"
    ALLOWED = "allowed"
    RETIRED = "retired"
    UPDATED = "updated"
    NOTICED = "noticed"
    LEFT_OUT = "left out"

    @property
    def level(self) -> Level:
        """A notice does not fail the gate."""
        events = list(Event)
        if events.index(self) < events.index(Event.FIXED):
            return "error"
        return "warning" if events.index(self) < events.index(Event.PARTLY_FIXED) else "notice"


class Earlier(Enum):
    """Whose answers a change is held against."""

    BASE = "The base build"
    PIN = "IX at the pin"


class Example(NamedTuple):
    call: Call
    outcome: Outcome
    reason: str
    earlier: tuple[Earlier, Outcome] | None = None


class Change(NamedTuple):
    event: Event
    topic: Topic
    id: str
    before: str | None = None
    after: str | None = None
    details: tuple[str, ...] = ()
    """Sentences: what it means, and what to do."""
    place: Place | None = None
    example: Example | Observation | None = None
    keys: frozenset[str] = frozenset()
    """What an allowance of it has to list: a key for each failing call."""
    operations: frozenset[str] = frozenset()
    """If calls alone make it fail, their operations."""

    @property
    def fails(self) -> bool:
        return self.event.level != "notice"

    @property
    def order(self) -> int:
        return list(Event).index(self.event)

    def __str__(self) -> str:
        verdicts = " -> ".join(verdict for verdict in (self.before, self.after) if verdict)
        heading = f"{self.event}: {self.topic} {self.id}"
        return f"{heading} ({verdicts})" if verdicts else heading
