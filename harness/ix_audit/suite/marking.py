"""Putting the suite to a subject."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ix_audit.calls import Call, Outcome
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.hello import conventions_of
from ix_audit.operations import OPERATIONS
from ix_audit.search.examiner import Examiner
from ix_audit.subjects.base import Subject
from ix_audit.suite.calls import blocks_of, suite_operations
from ix_audit.suite.marks import ERROR_DUE, UNSTEADY, UNSUPPORTED, Mark, Marks, mark_of, sketch_of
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
        return blocks_of(self.op)[self.block][self.place]


class Suite:
    """Asks for an operation when it is first needed.

    The judge rules only on answers that IX did not give at the pin; the others keep their ruling.
    """

    def __init__(self, subject: Subject, *, stands_for_the_pin: bool = False) -> None:
        """For the pin, the stored marks answer for the operations that the subject cannot."""
        self.subject = subject
        self._examiner = Examiner(subject, {})
        self._stands_for_the_pin = stands_for_the_pin
        self.asked: dict[str, Marks | None] = {}
        self.newly_wrong: dict[str, Outcome] = {}
        """By the call's id, since asking again may not bring the same answer."""

    def marks(self, op: str) -> Marks | None:
        """None if the subject does not offer the operation."""
        if op not in self.asked and op in suite_operations():
            is_offered = op in self._examiner.hello["operations"]
            if self._stands_for_the_pin and not (
                is_offered and self.subject.evidence != "recorded"
            ):
                self.asked[op] = pinned_marks().get(op)
            else:
                self.asked[op] = self._ask_all(op) if is_offered else None
        return self.asked.get(op)

    def trust_the_pin(self) -> None:
        """Take the stored marks, and ask nothing."""
        self.asked |= pinned_marks()

    def answers_as_at_the_pin(self, operations: Iterable[str]) -> bool:
        """Whether those of them that run give the same answers to valid calls, but for ties."""
        for op in operations:
            if (marks := self.marks(op)) and marks.evidence == "live":
                differing = [
                    (each.mark, each.pinned)
                    for each in self.marked(op)
                    if each.pinned and each.pinned != each.mark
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
        """Judge every answer afresh, and see whether answers vary."""
        marks = Marks()
        for name, block in blocks_of(op).items():
            marks.blocks[name] = []
            for call in block:
                seen = self._repeat(call, 1 if OPERATIONS[op].transcribed else REPETITIONS)
                marks.varies |= len(seen) > 1
                is_steady = len({mark.way for mark in seen}) == 1
                marks.blocks[name].append(min(seen) if is_steady else UNSTEADY)
        return marks

    def _ask_all(self, op: str) -> Marks | None:
        pinned = pinned_marks().get(op, Marks())
        if conventions_of(self._examiner.hello, op):
            pinned = Marks(varies=pinned.varies)
        marks = Marks(varies=pinned.varies)
        evidence: set[Evidence] = set()
        for name, block in blocks_of(op).items():
            marks.blocks[name] = []
            for place, call in enumerate(block):
                outcome, source = self.subject.answer(call)
                if outcome.kind != "unsupported":
                    evidence.add(source)
                known = pinned.at(name, place)
                marks.blocks[name].append(self._mark(call, outcome, known, pinned.varies))
        marks.evidence = weakest(evidence or {self.subject.evidence})
        return marks

    def _mark(self, call: Call, outcome: Outcome, pinned: Mark | None, varies: bool) -> Mark:
        if pinned and pinned.kind == "no_reply" and outcome.kind in ("panic", "unsupported"):
            return pinned  # A panic that is caught, or told as an internal error, is no new fault.
        if outcome.kind == "unsupported":
            return UNSUPPORTED
        sketch = sketch_of(outcome)
        if pinned and (pinned.is_of(sketch) or pinned == UNSTEADY):
            return pinned
        mark = self.judged(call, outcome, sketch)
        if pinned and varies:
            if mark.way == pinned.way:
                return pinned
            # The pin may meet a known fault by chance, so that counts only if it shows every time.
            is_known = mark.is_wrong and mark.cause != UNEXPLAINED
            if is_known and pinned.way in (m.way for m in self._repeat(call, REPETITIONS)):
                return pinned
        if mark.is_wrong:
            self.newly_wrong[call.id] = outcome
        return mark

    def judged(self, call: Call, outcome: Outcome, sketch: int) -> Mark:
        judge = self._examiner.judge
        mark = mark_of(call, outcome, judge(call, outcome), sketch)
        is_crash = mark.is_wrong and outcome.kind == "panic"
        if is_crash and judge(call, Outcome("error", "")).verdict == "agrees":
            return mark._replace(way=f"{mark.way}/{ERROR_DUE}")
        return mark

    def _repeat(self, call: Call, times: int) -> list[Mark]:
        """The marks of the different answers."""
        seen: list[Mark] = []
        for _ in range(times):
            outcome = self.subject.ask(call)
            if outcome.kind == "unsupported":
                return [UNSUPPORTED]
            sketch = sketch_of(outcome)
            if not any(mark.is_of(sketch) for mark in seen):
                seen.append(self.judged(call, outcome, sketch))
            if outcome.unanswered:
                break
        return seen
