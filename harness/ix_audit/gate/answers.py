"""How the suite's answers differ from a baseline's."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from ix_audit.audit.context import Context
from ix_audit.calls import Call
from ix_audit.gate.baseline import Baseline
from ix_audit.gate.change import Change, Example
from ix_audit.gate.reach import Reach
from ix_audit.search.examiner import Examiner
from ix_audit.search.known import Coverage
from ix_audit.search.shrinking import shrink
from ix_audit.search.witnesses import Witness, rank_of
from ix_audit.suite.marking import Marked
from ix_audit.suite.marks import Mark, Marks
from ix_audit.text import counted

TRIES_TO_SHRINK = 300
DOUBLINGS_OF_A_WORSE_ERROR = 2
SHARE_THAT_MAY_TURN_UNDECIDED = 0.1
"""A tie that now falls the other way is undecided; a whole operation must not become so."""
_NOT_AGAIN = "Asked again, it was not wrong: the answer depends on earlier calls or on chance."
_SAYS = {
    "now wrong": "wrong, and not before",
    "new way": "wrong in a new way",
    "worse": "further from the truth",
    "lost": "not answered",
    "doubtful": "right before, and undecided now",
    "unknown": "wrong, not as at the pin, and new to the baseline",
    "changed": "answered differently, and no worse",
    "improved": "wrong before, and right now",
}


@dataclass
class AnswerComparison:
    context: Context
    before: Baseline
    reach: Reach
    coverage: Coverage
    is_same_edition: bool
    waived: Callable[[str, str], bool]
    """Whether the wrong answers of an operation with this cause are let through."""

    def compare(self, op: str) -> list[Change]:
        sorts = self.sort(op)
        right = sum(mark.verdict == "agrees" for mark in self.before.suite.get(op, Marks()).all())
        if len(sorts["doubtful"]) <= SHARE_THAT_MAY_TURN_UNDECIDED * right:
            sorts["changed"] += sorts.pop("doubtful")
        names = {
            "regressed": ("now wrong", "new way", "worse"),
            "undecided": ("lost", "doubtful"),
            "unjudged": ("unknown",),
            "improved": ("improved",),
            "changed behaviour": ("changed",),
        }
        changes = []
        for name, wanted in names.items():
            if found := {sort: sorts[sort] for sort in wanted if sorts.get(sort)}:
                changes.append(self._change(name, op, found))
                if changes[0].fails:
                    break  # It says all that needs saying of the operation.
        return changes

    def sort(self, op: str) -> dict[str, list[Marked]]:
        """The calls that differ, under the keys of _SAYS."""
        before, now = self.before.suite.get(op, Marks()), self.context.suite.marks(op) or Marks()
        sorts: dict[str, list[Marked]] = {sort: [] for sort in _SAYS}
        for each in self.context.suite.marked(op):
            old = before.at(each.block, each.place)
            if each.mark.verdict == "unsupported" and op in self.reach.excused:
                continue
            if each.mark.is_wrong and self.waived(op, each.mark.cause):
                continue
            if (old is None and self.is_same_edition) or (old and old.verdict == "unsupported"):
                old = each.pinned
            elif old and each.pinned and each.pinned.sketch == old.sketch and not now.varies:
                old = each.pinned  # The same answer, as this ix-audit judges it.
            if sort := self._sort_of(each, old, now.varies):
                sorts[sort].append(each)
        return sorts

    def _sort_of(self, each: Marked, old: Mark | None, varies: bool) -> str:
        new = each.mark
        if old is None:
            is_known = (
                new.ruling == each.pinned.ruling if each.pinned else self._finding(each.op, new)
            )
            return "unknown" if new.is_wrong and not is_known else ""
        if old.resembles(new):
            return ""
        if new.verdict == "unsupported":
            return "lost"
        if varies and old.ruling == new.ruling:
            return ""
        if not new.is_wrong:
            if old.is_wrong and new.verdict == "agrees":
                return "improved"
            if (old.verdict, new.verdict) == ("agrees", "undecided"):
                return "doubtful"
            return "" if varies else "changed"
        if not old.is_wrong:
            return "now wrong"
        if old.ruling != new.ruling:
            return "changed" if self._is_uncovered(each.op, old, new) else "new way"
        is_worse = old.error and new.error >= old.error + DOUBLINGS_OF_A_WORSE_ERROR
        return "worse" if is_worse else "changed"

    def _finding(self, op: str, mark: Mark) -> str:
        return self.coverage.get((op, mark.cause), "")

    def _is_open(self, finding: str) -> bool:
        return self.before.verdicts.get(("finding", finding)) == "open"

    def _is_uncovered(self, op: str, old: Mark, new: Mark) -> bool:
        """Whether the call now meets another known fault, as when a fix lays that bare."""
        if not self._is_open(self._finding(op, new)):
            return False
        if old.is_of_invalid_input and new.is_of_invalid_input:
            is_usual = any(
                mark.ruling == new.ruling for mark in self.before.suite.get(op, Marks()).all()
            )
            return is_usual and new.kind in (old.kind, "panic")
        if old.cause == new.cause:
            return False
        is_smaller = not old.error or new.error <= old.error
        return new.kind in (old.kind, "wrong_value") and is_smaller

    def _change(self, name: str, op: str, found: dict[str, list[Marked]]) -> Change:
        details = [
            f"{counted(len(calls), 'call')} {_SAYS[sort]}{_ways(calls)}."
            for sort, calls in found.items()
        ]
        call = min((each.call for each in next(iter(found.values()))), key=rank_of)
        example = None
        if name in ("regressed", "unjudged", "undecided"):
            example = self._example(call)
        elif name == "changed behaviour":
            details.append(f"`ix-audit calls --only {call.id}` prints one.")
        place = self.reach.place_of(op)
        return Change(name, "suite", op, details=tuple(details), place=place, example=example)

    def _example(self, call: Call) -> Example:
        examiner = Examiner(self.context.subject, self.coverage)
        if silence := self.context.subject.last_silence.get(call.op):
            return Example(*silence, examiner.judge(*silence).reason)
        outcome = examiner.ask(call)
        judgement = examiner.judge(call, outcome)
        first = self.context.suite.newly_wrong.get(call.id)
        if first and judgement.verdict != "diverges":
            return Example(call, first, f"{examiner.judge(call, first).reason} {_NOT_AGAIN}")
        witness = examiner.witness(call, outcome, judgement)
        # Shrinking within an open finding could end on a call that was wrong all along.
        if witness and not outcome.unanswered and not self._is_open(witness.group.finding):
            witness = _shrunk(witness, examiner)
            return Example(*witness.exchanges[0], witness.reason)
        return Example(call, outcome, judgement.reason)


def _shrunk(witness: Witness, examiner: Examiner) -> Witness:
    tries, group = count(), witness.group

    def examine(call: Call) -> Witness | None:
        if next(tries) == TRIES_TO_SHRINK:
            raise TimeoutError
        return examiner.examine_again(group, call)

    with suppress(TimeoutError):
        for witness in shrink(witness, examine):  # noqa: B007, B020 - the last is the best
            pass
    return witness


def _ways(calls: list[Marked]) -> str:
    counts = Counter(each.mark.ruling for each in calls if each.mark.is_wrong)
    return (
        f" ({', '.join(f'{way.kind}/{way.cause}' for way, _ in counts.most_common(3))})"
        if counts
        else ""
    )
