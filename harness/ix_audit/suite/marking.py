"""Putting the suite to a subject."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ix_audit.calls import Call, Outcome
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.hello import conventions_of
from ix_audit.search.examiner import Examiner
from ix_audit.subjects.base import Subject
from ix_audit.suite.calls import blocks_of, has_suite
from ix_audit.suite.marks import ERROR_DUE, Mark, Marks, digest_of, mark_of
from ix_audit.suite.pinned import pinned_marks
from ix_audit.verdicts import Evidence, weakest

REPETITIONS = 16
"""How often to put a call whose answer may depend on the order of a hash table."""
SHARE_OF_TIES = 0.01
"""So many answers may fall the other way when only the order of a sum changes."""


class Marked(NamedTuple):
    op: str
    block: str
    place: int
    mark: Mark
    pinned: Mark | None

    @property
    def call(self) -> Call:
        return blocks_of(self.op)[self.block][self.place].call


class Suite:
    """Asks for an operation when it is first needed.

    An answer that IX gave at the pin, bit for bit, keeps its mark. The judge rules on all others.
    """

    def __init__(self, subject: Subject, *, stands_for_the_pin: bool = False) -> None:
        """For the pin, the stored marks answer for the operations that the subject cannot."""
        self.subject = subject
        self.examiner = Examiner(subject, {})
        self._stands_for_the_pin = stands_for_the_pin
        self._trusts_the_pin = False
        self._asked: dict[str, Marks | None] = {}
        self.awaited: dict[str, Callable[[], Marks | None]] = {}
        """For an operation that another process puts to the same subject, how to get its marks."""
        self.newly_wrong: dict[str, Outcome] = {}
        """By the call's id, since asking again may not bring the same answer."""

    def marks(self, op: str) -> Marks | None:
        """None if the subject does not offer the operation."""
        if op not in self._asked and has_suite(op):
            is_offered = op in self.examiner.hello["operations"]
            is_run = is_offered and self.subject.evidence != "recorded"
            if self._trusts_the_pin or (self._stands_for_the_pin and not is_run):
                self._asked[op] = pinned_marks().get(op)
            elif op in self.awaited:
                self._asked[op] = self.awaited[op]()
            else:
                self._asked[op] = self._ask_all(op) if is_offered else None
        return self._asked.get(op)

    def trust_the_pin(self) -> None:
        """Take the stored marks, and ask nothing."""
        self._trusts_the_pin = True

    def answers_as_at_the_pin(self, operations: Iterable[str]) -> bool:
        """Whether those that run answer valid calls as before, but for rounding and ties."""
        for op in operations:
            if (marks := self.marks(op)) and marks.evidence == "live" and not marks.varies:
                differing = [
                    (each.mark, each.pinned)
                    for each in self.marked(op)
                    if each.pinned and not each.pinned.resembles(each.mark)
                    if not each.pinned.is_of_invalid_input
                ]
                if len(differing) > SHARE_OF_TIES * len(marks.all()):
                    return False
                if any(now.cause != pinned.cause for now, pinned in differing):
                    return False
        return True

    def marked(self, op: str) -> Iterator[Marked]:
        marks, pinned = self.marks(op) or Marks(), pinned_marks().get(op, Marks())
        for name, block in marks.blocks.items():
            for place, mark in enumerate(block):
                yield Marked(op, name, place, mark, pinned.at(name, place))

    def record(self, op: str) -> Marks:
        """Judge every answer afresh. A call that is sometimes wrong is marked as wrong."""
        drawn = [each for block in blocks_of(op).values() for each in block]
        seen = {each.call.id: self.repeat(each.call, 2) for each in drawn}
        marks = Marks(varies=any(len(each) > 1 for each in seen.values()))
        for name, block in blocks_of(op).items():
            marks.blocks[name] = []
            for call, input_class in block:
                if marks.varies:
                    seen[call.id] = self.repeat(call, REPETITIONS, seen[call.id])
                worst = max(
                    seen[call.id], key=lambda mark: (mark.is_wrong, mark.error, mark.digest)
                )
                marks.blocks[name].append(worst._replace(input_class=input_class))
        return marks

    def _ask_all(self, op: str) -> Marks:
        pinned = pinned_marks().get(op, Marks())
        marks = Marks(varies=pinned.varies)
        if conventions_of(self.examiner.hello, op):
            pinned = Marks()  # The same answer may earn another mark.
        evidence: set[Evidence] = set()
        for name, block in blocks_of(op).items():
            marks.blocks[name] = []
            for place, (call, input_class) in enumerate(block):
                outcome, source = self.subject.answer(call)
                if outcome.kind != "unsupported":
                    evidence.add(source)
                known = pinned.at(name, place)
                mark = self.mark(call, outcome, known, varies=pinned.varies)
                if mark.is_wrong and mark is not known:
                    self.newly_wrong[call.id] = outcome
                marks.blocks[name].append(mark._replace(input_class=input_class))
        marks.evidence = weakest(evidence or {self.subject.evidence})
        return marks

    def mark(
        self, call: Call, outcome: Outcome, known: Mark | None = None, *, varies: bool = False
    ) -> Mark:
        """`known` is the mark of another answer to the same call."""
        if known and known.kind == "no_reply" and outcome.kind in ("panic", "unsupported"):
            return known  # A panic that is caught, or told as an internal error, is no new fault.
        if known and known.digest == digest_of(outcome):
            return known
        mark = self.judged(call, outcome)
        # Chance may show or hide a known fault, so that is a change only if it happens every time.
        is_new = mark.cause == UNEXPLAINED or mark.verdict == "unsupported"
        if known and varies and mark.ruling != known.ruling and not is_new:
            again = self.repeat(call, REPETITIONS, [mark])
            return next((each for each in again if each.ruling == known.ruling), mark)
        return mark

    def judged(self, call: Call, outcome: Outcome) -> Mark:
        if outcome.kind == "unsupported":
            return Mark("unsupported")
        judge = self.examiner.judge
        mark = mark_of(call, outcome, judge(call, outcome))
        is_crash = mark.is_wrong and outcome.kind == "panic"
        if is_crash and judge(call, Outcome("error", "")).verdict == "agrees":
            return mark._replace(symptom=ERROR_DUE)
        return mark

    def repeat(self, call: Call, times: int, known: Iterable[Mark] = ()) -> list[Mark]:
        """The marks of the different answers. A call that gets no reply is not put again."""
        seen = {mark.digest: mark for mark in known}
        for _ in range(times):
            if any(mark.kind == "no_reply" for mark in seen.values()):
                break
            outcome = self.subject.ask(call)
            if (digest := digest_of(outcome)) not in seen:
                seen[digest] = self.judged(call, outcome)
        return list(seen.values())
