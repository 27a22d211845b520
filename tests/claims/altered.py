"""Subjects that differ from the transcription in one respect."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import NamedTuple

from ix_audit.audit.asking import NoValue
from ix_audit.calls import Call, Outcome, from_wire, to_wire
from ix_audit.subjects.base import Subject
from ix_audit.subjects.transcription import TranscriptionSubject


class Alteration(NamedTuple):
    """`answer(real, args)` gives the value; `real(op=…, **changes)` is the transcription's."""

    operations: str
    answer: Callable

    def touches(self, op):
        return fnmatchcase(op, self.operations)


class Family(dict):
    """Alterations by name. As a decorator it takes a glob of the operations that one replaces."""

    def __call__(self, operations, name=None):
        def add(answer):
            self[name or answer.__name__] = Alteration(operations, answer)
            return answer

        return add


def refuse(reason):
    raise NoValue(Outcome("error", reason))


class AlteredSubject(Subject):
    name = "altered transcription"
    evidence = "transcribed"

    def __init__(self, alteration):
        self.alteration = alteration
        self.original = TranscriptionSubject()

    def ask(self, call):
        if not self.alteration.touches(call.op):
            return self.original.ask(call)

        def real(op=call.op, **changes):
            outcome = self.original.ask(Call(op, call.args | to_wire(changes)))
            if outcome.kind != "ok":
                raise NoValue(outcome)
            return from_wire(outcome.value)

        try:
            return Outcome("ok", to_wire(self.alteration.answer(real, from_wire(call.args))))
        except NoValue as missing:
            return missing.outcome
