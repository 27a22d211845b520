"""Putting calls to the subject and the judge and questions to the reference, and what they say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ix_audit.calls import Call, Json, Outcome
from ix_audit.check.arguments import parameters, too_large_for_ix
from ix_audit.check.inputs.models import ChainModel, HmmModel, Model, Remarks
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


class CheckOptions(NamedTuple):
    """What the user asked for beyond the default."""

    train: int | None
    steps: int | None
    passages: tuple[tuple[str, str], ...]
    start: str | None
    full: bool
    as_json: bool
    """Whether the output holds every answer and long fractions, not just what a reader sees."""


class Answer(NamedTuple):
    op: str
    settings: dict[str, Json]
    """The call's arguments other than the model."""
    outcome: Outcome | None
    """None for a call that was not made; the judgement then says why."""
    judgement: Judgement
    sequence: int | None
    """Which sequence of observations it is about, where there are several."""

    @property
    def is_given(self) -> bool:
        return self.outcome is not None and self.outcome.kind != "unsupported"


@dataclass
class Checkup:
    model: Model
    remarks: Remarks
    subject: Subject
    options: CheckOptions
    stage: Stage
    exact: dict[str, Any] = field(default_factory=dict)
    """The reference's answers, as fractions and certified values."""
    exact_by_sequence: list[dict[str, Any]] = field(default_factory=list)
    """The same for each sequence of observations."""
    notes: list[str] = field(default_factory=list)
    """On the check, as `remarks` are on the reading of the file."""
    answers: list[Answer] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """By key of `exact`, why it is absent."""
    obstacle: str = ""
    """Why no call can be made on this model, if none can."""

    @property
    def chain(self) -> ChainModel | None:
        """The chain to check: of an HMM without observations, that of its hidden states."""
        if isinstance(model := self.model, HmmModel) and not model.observations:
            return ChainModel(model.states, model.transition, model.initial)
        return model if isinstance(model, ChainModel) else None

    @property
    def budget(self) -> int:
        return FULL_OPERATIONS if self.options.full else USUAL_OPERATIONS

    def arguments_for(self, model: ChainModel | HmmModel) -> dict[str, Json]:
        """The model as IX takes it. If it is too large for that, there are none and no calls."""
        self.obstacle = too_large_for_ix(model)
        return {} if self.obstacle else parameters(model)

    def note_rescaled(self, rows: Sequence[Rescaled]) -> None:
        if rows:
            self.notes.append(
                f"{counted(len(rows), 'row')} missed 1 by at most 1e-6: rescaled for the exact "
                "answers only."
            )

    def why_left_out(self, count: int, things: str, usual: int) -> str:
        """Why an answer of so many values is not given, or nothing if it is."""
        if count > MAX_VALUES:
            return f"{count:,} {things} are past the limit of {MAX_VALUES:,}"
        return f"{count:,} {things}; {WITH_FULL}" if count > usual and not self.options.full else ""

    def solve(self, key: str, work: Callable[[Progress], Any], why_not: str = "") -> None:
        """Find one exact answer, or record why it is left out."""
        if why_not:
            self.left_out[key] = why_not
            return
        try:
            self.exact[key] = work(self.stage(f"Exact {key.replace('_', ' ')}"))
        except LimitError as error:
            self.left_out[key] = str(error)

    def ask(
        self,
        op: str,
        model: dict[str, Json],
        settings: dict[str, Json],
        cost: float = 0,
        why_not: str = "",
        sequence: int | None = None,
    ) -> Answer:
        """Ask, judge and keep the answer, unless it would cost IX more than the budget."""
        why_not = why_not or self.obstacle
        if cost > self.budget and not why_not:
            remedy = f"; {WITH_FULL}" if cost <= FULL_OPERATIONS else ""
            why_not = f"IX would need about {cost:.0e} operations{remedy}"
        outcome, judgement = None, Judgement("undecided", reason=why_not)
        if not why_not:
            call = Call(op, model | settings, op)
            self.stage(f"Asking IX: {op}")
            outcome = self.subject.ask(call)
            conventions = conventions_of(self.subject.ask(Call("hello")).value, op)
            self.stage(f"Judging {op}")
            with patience(fractions=FOR_DOUBLES):
                judgement = judge(call, outcome, conventions)
        self.answers.append(Answer(op, settings, outcome, judgement, sequence))
        return self.answers[-1]
