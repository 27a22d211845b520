"""Giving up on a subject that keeps hanging or dying."""

from collections import defaultdict
from time import monotonic

from ix_audit.calls import Call, Outcome
from ix_audit.subjects.base import Subject
from ix_audit.subjects.program import processor_seconds
from ix_audit.verdicts import Evidence

SECONDS_FOR_AN_OPERATION = 15
SECONDS_IN_ALL = 75


class HangLimit(Subject):
    """Stops asking once unexpected silences have cost so long. What is not asked is undecided."""

    def __init__(self, subject: Subject) -> None:
        self._subject, self.name, self.evidence = subject, subject.name, subject.evidence
        self._lost: dict[str, float] = defaultdict(float)
        self.last_silence: dict[str, tuple[Call, Outcome]] = {}
        """For each operation that was given up, the call that ended it."""

    def ask(self, call: Call) -> Outcome:
        return self.answer(call)[0]

    def answer(self, call: Call) -> tuple[Outcome, Evidence]:
        is_spent = call.op in self.last_silence or sum(self._lost.values()) > SECONDS_IN_ALL
        if is_spent and call.op != "hello":
            return Outcome("unsupported", "not asked, after earlier calls hung or died"), "live"
        start = monotonic()
        outcome, evidence = self._subject.answer(call)
        if outcome.unanswered and not processor_seconds(call):
            self._lost[call.op] += monotonic() - start
            if self._lost[call.op] > SECONDS_FOR_AN_OPERATION:
                self.last_silence[call.op] = call, outcome
        return outcome, evidence
