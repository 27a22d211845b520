"""What checking a model finds."""

from dataclasses import dataclass, field
from typing import Any

from ix_audit.calls import Json, Outcome
from ix_audit.modules.markov.check.inputs import Model, Remarks
from ix_audit.verdicts import Evidence, Judgement


@dataclass(frozen=True)
class CheckOptions:
    """What the user asked for beyond the default."""

    train: int | None = None
    steps: int | None = None
    passages: tuple[tuple[str, str], ...] = ()
    full: bool = False
    fractions: bool = False
    """Whether the output holds long fractions, and not just their first digits."""


@dataclass(frozen=True)
class Answer:
    op: str
    settings: dict[str, Json]
    """The call's arguments other than the model."""
    outcome: Outcome | None
    """None for a call that was not made; the judgement then says why."""
    judgement: Judgement

    @property
    def is_given(self) -> bool:
        return self.outcome is not None and self.outcome.kind != "unsupported"


@dataclass
class Checkup:
    model: Model
    remarks: Remarks
    subject: str
    evidence: Evidence
    exact: dict[str, Any] = field(default_factory=dict)
    """The reference's answers, as fractions and certified values."""
    answers: list[Answer] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """By key of `exact`, why it is absent."""
