"""The proof that the transcription is faithful, and how other subjects compare with it."""

from collections import Counter
from collections.abc import Iterable

from ix_audit.audit.context import Context
from ix_audit.audit.results import Agreement
from ix_audit.calls import Call, Outcome
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.sameness import same_outcome


def replay_recordings(context: Context) -> list[Agreement]:
    """A difference from a recording of IX's library ends the run, as a fault of ours."""
    sources = {"IX's library": Recording.bundled(), "ix-mcp": Recording.of_the_server()}
    return [
        row
        for name, recording in sources.items()
        for row in _compare(context, f"{name}, recorded", recording.of(OPERATIONS.transcribed()))
    ]


def compare_subject(context: Context) -> list[Agreement]:
    if context.prober is context.transcribed:
        return []
    exchanges = context.prober.interview.exchanges.values()
    answers = [(e.call, e.outcome) for e in exchanges if e.outcome.kind != "unsupported"]
    return _compare(context, f"{context.subject.name}, this run", answers)


def _compare(
    context: Context, source: str, answers: Iterable[tuple[Call, Outcome]]
) -> list[Agreement]:
    answered: Counter[str] = Counter()
    same: Counter[str] = Counter()
    for call, outcome in answers:
        if not OPERATIONS[call.op].transcribed:
            continue
        answered[call.op] += 1
        ours = context.transcribed.interview.aside(call).outcome
        same[call.op] += same_outcome(call, ours, outcome)
    return [Agreement(op, source, answered[op], same[op]) for op in sorted(answered)]
