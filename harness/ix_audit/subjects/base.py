"""What every subject offers."""

from abc import ABC, abstractmethod
from typing import Self

from ix_audit.calls import Call, Outcome
from ix_audit.verdicts import Evidence


class Subject(ABC):
    """Something that answers calls. Use it in a `with` block."""

    name: str
    """How a report names it: no path of the user's machine. A name that comes from outside
    follows its kind, as in `command:NAME`, so that nothing can pass for a subject of ours."""
    evidence: Evidence

    @abstractmethod
    def ask(self, call: Call) -> Outcome:
        """Answer any call, `hello` included, or raise SubjectError.

        An `ok` value has the shape that OPERATIONS gives it.
        """

    def answer(self, call: Call) -> tuple[Outcome, Evidence]:
        """The outcome, and what it is evidence of."""
        return self.ask(call), self.evidence

    def close(self) -> None:  # noqa: B027 - most subjects hold nothing
        """Release whatever the subject holds."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
