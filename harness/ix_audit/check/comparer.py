"""Putting calls to the subject and the judge, and questions to the reference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ix_audit.calls import Call, Json
from ix_audit.check.results import Answer, CheckOptions, Checkup
from ix_audit.errors import LimitError
from ix_audit.judge import judge
from ix_audit.judge.hello import conventions_of
from ix_audit.progress import Stage
from ix_audit.reference import Progress, Rescaled
from ix_audit.reference.limits import FOR_DOUBLES, MAX_VALUES, patience
from ix_audit.subjects.base import Subject
from ix_audit.text import counted
from ix_audit.verdicts import Judgement

USUAL_OPERATIONS = 2 * 10**9
"""The multiplications that one call may cost IX by default: a second or two."""
FULL_OPERATIONS = 10**11
WITH_FULL = "pass --full"


@dataclass
class Comparer:
    checkup: Checkup
    subject: Subject
    check_options: CheckOptions
    stage: Stage
    obstacle: str | None = None
    """Why no call can be made on this model, if none can."""

    @property
    def budget(self) -> int:
        return FULL_OPERATIONS if self.check_options.full else USUAL_OPERATIONS

    def note(self, sentence: str) -> None:
        self.checkup.notes.append(sentence)

    def note_rescaled(self, rows: Sequence[Rescaled]) -> None:
        if rows:
            self.note(
                f"{counted(len(rows), 'row')} missed 1 by at most 1e-6: rescaled for the exact "
                "answers only."
            )

    def why_left_out(self, count: int, things: str, usual: int) -> str:
        """Why an answer of so many values is not given, or nothing if it is."""
        if count > MAX_VALUES:
            return f"{count:,} {things} are past the limit of {MAX_VALUES:,}"
        return (
            f"{count:,} {things}; {WITH_FULL}"
            if count > usual and not self.check_options.full
            else ""
        )

    def solve(self, key: str, work: Callable[[Progress], Any], why_not: str = "") -> None:
        """Find one exact answer, or record why it is left out."""
        if why_not:
            self.checkup.left_out[key] = why_not
            return
        try:
            self.checkup.exact[key] = work(self.stage(f"Exact {key.replace('_', ' ')}"))
        except LimitError as error:
            self.checkup.left_out[key] = str(error)

    def attempt(
        self, op: str, model: dict[str, Json], settings: dict[str, Json], cost: float = 0
    ) -> Answer:
        """Ask and judge, unless the call would cost IX more operations than the budget."""
        if self.obstacle:
            return not_made(op, settings, self.obstacle)
        if cost > self.budget:
            remedy = f"; {WITH_FULL}" if cost <= FULL_OPERATIONS else ""
            return not_made(op, settings, f"IX would need about {cost:.0e} operations{remedy}")
        call = Call(op, model | settings, op)
        self.stage(f"Asking IX: {op}")
        outcome = self.subject.ask(call)
        conventions = conventions_of(self.subject.ask(Call("hello")).value, op)
        self.stage(f"Judging {op}")
        with patience(fractions=FOR_DOUBLES):
            return Answer(op, settings, outcome, judge(call, outcome, conventions))

    def keep(self, answer: Answer) -> None:
        self.checkup.answers.append(answer)

    def ask(
        self, op: str, model: dict[str, Json], settings: dict[str, Json], cost: float = 0
    ) -> None:
        self.keep(self.attempt(op, model, settings, cost))


def not_made(op: str, settings: dict[str, Json], reason: str) -> Answer:
    return Answer(op, settings, None, Judgement("undecided", reason=reason))
