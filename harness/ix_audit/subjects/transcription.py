"""The modules' transcriptions as a subject."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ix_audit.calls import Call, Outcome
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS, parse_packed_arguments
from ix_audit.subjects.base import Subject

Answerers = Mapping[str, Callable[[Any], Outcome]]
"""By operation, a function of its typed arguments."""


class TranscriptionSubject(Subject):
    """Answers in this process, from the transcription or from functions that stand in for it."""

    evidence = "transcribed"

    def __init__(self, replaced: Answerers | None = None, name: str = "transcription") -> None:
        self.name = name
        self._answerers: Answerers = {
            **{op: partial(_transcribed, op) for op in OPERATIONS.transcribed()},
            **(replaced or {}),
        }

    def ask(self, call: Call) -> Outcome:
        if call.op == "hello":
            identity = {"protocol": 1, "name": self.name, "evidence": self.evidence}
            return Outcome("ok", identity | {"operations": list(self._answerers)})
        if call.op not in OPERATIONS:
            return Outcome("unsupported", f"unknown operation {call.op!r}")
        if call.op not in self._answerers:
            return Outcome("unsupported", f"{call.op} has no transcription; {subject_for(call.op)}")
        try:
            return self._answerers[call.op](parse_packed_arguments(call))
        except InputError as error:
            return Outcome("error", str(error))
        except MemoryError:
            return Outcome("unsupported", "more memory than the limit set for this process")


def subject_for(op: str) -> str:
    """A clause that names the running IX which answers this operation."""
    if OPERATIONS[op].tool or OPERATIONS[op].is_session:
        return "it needs IX's server: --subject mcp:PATH"
    return "it needs the adapter: --subject command:PATH"


def _transcribed(op: str, arguments: Any) -> Outcome:
    operation = OPERATIONS[op]
    outcome: Outcome = operation.load(operation.transcribed)(arguments)
    return outcome
