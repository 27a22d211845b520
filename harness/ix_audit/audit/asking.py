"""Asking a subject, and knowing what each answer is evidence of."""

from functools import cached_property
from typing import Any

import msgspec

from ix_audit.calls import Call, Json, Outcome, from_wire, to_wire
from ix_audit.errors import SubjectError
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.base import Subject
from ix_audit.subjects.recording import CallKey, Recording, call_key
from ix_audit.subjects.sameness import same_outcome
from ix_audit.verdicts import Evidence


class Exchange(msgspec.Struct, frozen=True):
    call: Call
    outcome: Outcome
    evidence: Evidence


class NoValue(Exception):
    """A measure needed a value, and the call gave another outcome."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Interview:
    """One subject, asked each distinct call once."""

    def __init__(self, subject: Subject, recording: Recording | None = None) -> None:
        """A recording given here vouches for the subject, which must match it bit for bit.

        Its outcome is the one handed on, since only its messages are in IX's words. It also
        answers for the operations that have no transcription.
        """
        self.subject = subject
        self.recording = recording
        self.exchanges: dict[CallKey, Exchange] = {}

    @cached_property
    def hello(self) -> Json:
        return self.subject.ask(Call("hello")).value

    def exchange(self, call: Call) -> Exchange:
        key = call_key(call)
        if key not in self.exchanges:
            self.exchanges[key] = self._put(call)
        return self.exchanges[key]

    def aside(self, call: Call) -> Exchange:
        """An exchange that does not become one of the interview's."""
        return self.exchanges.get(call_key(call)) or self._put(call)

    def _put(self, call: Call) -> Exchange:
        outcome, evidence = self.subject.answer(call)
        recorded = self.recording.find(call) if self.recording else None
        if recorded is None:
            return Exchange(call, outcome, evidence)
        if OPERATIONS[call.op].transcribed and not same_outcome(call, outcome, recorded):
            raise SubjectError(
                f"the transcription and the recording of IX differ on {call.id or 'a call'} "
                f"({call.op}). That is a fault of ix-audit, not a finding."
            )
        return Exchange(call, recorded, "recorded")


class Ask:
    """What a measure is given. The calls made through it are its witness."""

    def __init__(self, interview: Interview) -> None:
        self._interview = interview
        self.log: list[Exchange] = []

    def __call__(self, op: str, /, **args: Any) -> Any:
        """The value of a call, with non-finite floats as floats."""
        outcome = self.outcome(op, to_wire(args))
        if outcome.kind != "ok":
            raise NoValue(outcome)
        return from_wire(outcome.value)

    def outcome(self, op: str, args: Json) -> Outcome:
        """The outcome of a call that the subject supports, be it a refusal or a panic."""
        self.log.append(self._interview.exchange(Call(op, args)))
        outcome = self.log[-1].outcome
        if outcome.kind == "unsupported":
            raise NoValue(outcome)
        return outcome
