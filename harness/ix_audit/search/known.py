"""Whether a divergence is one that a finding about IX accounts for."""

from collections.abc import Iterable, Mapping
from functools import cache

from ix_audit.calls import Call, Json, Outcome
from ix_audit.catalog.schema import Finding
from ix_audit.judge import judge
from ix_audit.judge.hello import is_ix
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.sameness import same_outcome
from ix_audit.subjects.transcription import TranscriptionSubject

Coverage = Mapping[tuple[str, str], str]
"""By operation and cause, the finding that accounts for a divergence."""


def coverage_of(findings: Iterable[Finding]) -> Coverage:
    return {
        (op, cause): finding.id
        for finding in findings
        for cause, operations in finding.covers.items()
        for op in operations
    }


def is_fault_of_ix(hello: Json, call: Call, outcome: Outcome) -> bool:
    """Whether IX, as it was audited, shares this wrong outcome.

    Another library must give IX's very answer. IX itself need only have been wrong here before.
    """
    audited = _audited_outcome(call)
    if audited and _is_very_answer(call, audited, outcome):
        return True
    return is_ix(hello, call.op) and not (audited and judge(call, audited).verdict == "agrees")


def _is_very_answer(call: Call, audited: Outcome, outcome: Outcome) -> bool:
    if outcome.kind == audited.kind == "panic":  # Only their words show that two are one fault.
        return outcome.value in {audited.value, *_recorded_panics()}
    return same_outcome(call, audited, outcome)


def _audited_outcome(call: Call) -> Outcome | None:
    outcome = TranscriptionSubject().ask(call)
    return Recording.bundled().find(call) if outcome.kind == "unsupported" else outcome


@cache
def _recorded_panics() -> set[str]:
    return {outcome.value for _, outcome in Recording.bundled() if outcome.kind == "panic"}
