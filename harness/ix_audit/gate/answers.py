"""One operation's answers, held against the earlier ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec

from ix_audit.audit.hang_limit import HangLimit
from ix_audit.calls import Call, Outcome
from ix_audit.gate.aiming import Aim
from ix_audit.gate.blame import Difference, KnownFaults, difference, kind_of_change
from ix_audit.gate.change import Change, Earlier, Event, Example
from ix_audit.gate.examples import EarlierSubject, example_of
from ix_audit.gate.expectations import key_of
from ix_audit.gate.fresh import SHARE_THAT_MAY_TURN_UNDECIDED, FreshCalls
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.calls import digest_of_call
from ix_audit.suite.marking import Marked, Suite
from ix_audit.suite.marks import Mark, Marks, digest_of
from ix_audit.suite.pinned import pinned_marks
from ix_audit.text import counted

WAYS_SHOWN = 3
_WRONG_BEFORE = "The call was wrong before too, so this may describe the older fault."
_EVENTS = {
    Difference.NOW_WRONG: Event.REGRESSED,
    Difference.FIXED_FAULT: Event.REGRESSED,
    Difference.NEW_WAY: Event.REGRESSED,
    Difference.WORSE: Event.REGRESSED,
    Difference.UNEXPLAINED: Event.REGRESSED,
    Difference.LOST: Event.UNDECIDED,
    Difference.DOUBTFUL: Event.UNDECIDED,
    Difference.TOO_LARGE: Event.UNDECIDED,
    Difference.IMPROVED: Event.IMPROVED,
    Difference.INHERITED: Event.INHERITED,
    Difference.CHANGED: Event.CHANGED_BEHAVIOUR,
    Difference.STILL_WRONG: Event.UNCLEAR,
    Difference.UNJUDGED: Event.UNCLEAR,
}


class Task(NamedTuple):
    """All that is needed to compare one operation, in any process."""

    op: str
    known: KnownFaults
    allowed: Mapping[str, str]
    """The reason, by the key of a call."""
    waived: Mapping[str, str]
    """The reason, by a cause."""
    aim: Aim | None = None
    earlier: Marks | None = None
    """Those of a baseline, which take the place of the pin's."""


class Result(NamedTuple):
    marks: Marks | None
    changes: list[Change]


class _Trial(NamedTuple):
    call: Call
    now: Mark
    before: Mark | None
    outcome: Outcome | None
    """Kept only if it is wrong, and not IX's answer at the pin."""
    kind: Difference | None = None
    """Given where the marks alone do not tell."""
    pinned: Mark | None = None

    @property
    def key(self) -> str:
        return key_of(self.call.op, digest_of_call(self.call), *self.now.ruling)


def compare_answers(task: Task, suite: Suite, base: Suite | None) -> Result:
    """`base` puts the same calls to the base build."""
    if base and task.op not in base.examiner.hello["operations"]:
        base = None
    return Result(suite.marks(task.op), _Comparison(task, suite, base).changes())


class _Comparison:
    def __init__(self, task: Task, suite: Suite, base: Suite | None) -> None:
        self._task, self._suite, self._base = task, suite, base
        self._pinned = pinned_marks().get(task.op, Marks())
        self._known = task.known._replace(rulings={mark.ruling for mark in self._pinned.all()})
        self._earlier = EarlierSubject(Earlier.BASE, base) if base else None
        if not base and task.earlier is None and OPERATIONS[task.op].transcribed:
            self._earlier = EarlierSubject(Earlier.PIN, Suite(TranscriptionSubject()))
        self._reasons = Counter[str]()

    def changes(self) -> list[Change]:
        op, found = self._task.op, defaultdict[Difference, list[_Trial]](list)
        for trial in self._trials_of_the_suite():
            self._file(trial, found)
        fresh = self._fresh_calls(self._task.aim) if self._task.aim else None
        for each in fresh.blamed() if fresh else ():
            self._file(_Trial(*each), found)
        right = sum(mark.verdict == "agrees" for mark in self._pinned.all())
        are_few = len(found.get(Difference.DOUBTFUL, ())) <= SHARE_THAT_MAY_TURN_UNDECIDED * right
        events = _EVENTS | ({Difference.DOUBTFUL: Event.UNCLEAR} if are_few else {})
        changes = [
            self._change(event, {kind: found[kind] for kind in kinds})
            for event in dict.fromkeys(events.values())
            if (kinds := [kind for kind in Difference if kind in found and events[kind] is event])
        ]
        if fresh and (notices := fresh.notices()):
            changes.append(Change(Event.NOTICED, "suite", op, details=tuple(notices)))
        allowed = [f"{counted(n, 'call')} may fail: {why}" for why, n in self._reasons.items()]
        return ([each for each in changes if each.fails] or changes) + (
            [Change(Event.ALLOWED, "suite", op, details=tuple(allowed))] if allowed else []
        )

    def _file(self, trial: _Trial, found: dict[Difference, list[_Trial]]) -> None:
        kind = trial.kind or difference(trial.now, trial.before, self._known)
        if self._base and trial.now.is_wrong and kind in (None, Difference.CHANGED):
            against_the_pin = difference(trial.now, trial.pinned, self._known)
            if against_the_pin and _EVENTS[against_the_pin] is Event.REGRESSED:
                kind = Difference.INHERITED
        if kind is None or (kind is Difference.CHANGED and self._pinned.varies):
            return
        if _EVENTS[kind].level == "error" or kind is Difference.INHERITED:
            # A call that was right at the pin is no part of a finding, however alike they look.
            was_right = trial.pinned is not None and trial.pinned.verdict == "agrees"
            waiver = None if was_right else self._task.waived.get(trial.now.cause)
            if reason := self._task.allowed.get(trial.key) or waiver:
                self._reasons[reason] += 1
                return
        if kind is Difference.CHANGED:
            kind = kind_of_change(trial.now, trial.before)
        found[kind].append(trial)

    def _trials_of_the_suite(self) -> Iterator[_Trial]:
        for each in self._suite.marked(self._task.op):
            outcome = self._suite.newly_wrong.get(each.call.id)
            yield _Trial(each.call, each.mark, self._mark_before(each), outcome, pinned=each.pinned)

    def _mark_before(self, each: Marked) -> Mark | None:
        now, pinned = each.mark, each.pinned
        if self._task.earlier and (stored := self._task.earlier.at(each.block, each.place)):
            if stored.verdict == "unsupported" or stored.ruling == now.ruling:
                return stored
            # Another ix-audit may have judged the same answer otherwise.
            is_as_pinned = pinned and pinned.sketch == stored.sketch and pinned.digest == now.digest
            return now if is_as_pinned else stored
        is_as_pinned = pinned and pinned.digest == now.digest
        if not self._base or (is_as_pinned and (not now.is_wrong or now.kind == "no_reply")):
            return pinned
        outcome = self._base.subject.ask(each.call)
        if pinned and pinned.digest == digest_of(outcome) and not self._pinned.varies:
            return pinned
        before = self._base.mark(each.call, outcome, now, varies=self._pinned.varies)
        return pinned if before.verdict == "unsupported" else before

    def _fresh_calls(self, aim: Aim) -> FreshCalls:
        return FreshCalls(
            self._task.op,
            aim,
            self._suite,
            self._earlier.suite if self._earlier else None,
            self._known,
            has_base=bool(self._base),
            varies=self._pinned.varies,
        )

    def _change(self, event: Event, found: dict[Difference, list[_Trial]]) -> Change:
        details = [self._sentence(kind, trials) for kind, trials in found.items()]
        change = Change(event, "suite", self._task.op, details=tuple(details))
        if not change.fails:
            return change
        trials = [trial for each in found.values() for trial in each]
        if Difference.UNEXPLAINED in found and not self._base:
            details.append("With --against, the gate can tell whether they were wrong before.")
        return change._replace(
            details=tuple(details),
            example=self._example(trials),
            keys=frozenset(trial.key for trial in trials),
            operations=frozenset([self._task.op]),
        )

    def _sentence(self, kind: Difference, trials: list[_Trial]) -> str:
        ways = Counter(self._way(trial.now) for trial in trials if trial.now.is_wrong)
        shown = "; ".join(way for way, _ in ways.most_common(WAYS_SHOWN))
        return f"Calls that are {kind.value}: {len(trials):,}{f' ({shown})' if shown else ''}."

    def _way(self, mark: Mark) -> str:
        finding = self._known.fixed.get(mark.cause) or self._known.open.get(mark.cause)
        return f"{str(mark.kind).replace('_', ' ')}, {finding or mark.cause}"

    def _example(self, trials: list[_Trial]) -> Example:
        subject = self._suite.subject
        if isinstance(subject, HangLimit) and (silence := subject.last_silence.get(self._task.op)):
            return Example(*silence, self._suite.examiner.judge(*silence).reason)

        def rank(trial: _Trial) -> tuple[bool, bool, int]:
            verdict = trial.before.verdict if trial.before else None
            size = len(msgspec.json.encode(trial.call.args))
            return verdict != "agrees", verdict == "diverges", size

        best = min(trials, key=rank)
        example = example_of(best.call, best.outcome, self._suite, self._earlier, self._known)
        if best.before and best.before.is_wrong:
            return example._replace(reason=f"{example.reason} {_WRONG_BEFORE}")
        return example
