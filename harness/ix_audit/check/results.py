"""What checking a model finds."""

from dataclasses import dataclass, field
from typing import Any

from ix_audit.calls import Json, Outcome
from ix_audit.check.inputs.models import ChainModel, HmmModel, Model, Remarks
from ix_audit.verdicts import Evidence, Judgement


def chain_in(model: Model) -> ChainModel | None:
    """The chain to check: of an HMM without observations, that of its hidden states."""
    if isinstance(model, HmmModel) and not model.observations:
        return ChainModel(model.states, model.transition, model.initial)
    return model if isinstance(model, ChainModel) else None


@dataclass(frozen=True)
class CheckOptions:
    """What the user asked for beyond the default."""

    train: int | None = None
    steps: int | None = None
    passages: tuple[tuple[str, str], ...] = ()
    start: str | None = None
    full: bool = False
    as_json: bool = False
    """Whether the output holds every answer and long fractions, not just what a reader sees."""


@dataclass(frozen=True)
class Answer:
    op: str
    settings: dict[str, Json]
    """The call's arguments other than the model."""
    outcome: Outcome | None
    """None for a call that was not made; the judgement then says why."""
    judgement: Judgement
    sequence: int | None = None
    """Which sequence of observations it is about, where there are several."""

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
    exact_by_sequence: list[dict[str, Any]] = field(default_factory=list)
    """The same for each sequence of observations, where there are several."""
    notes: list[str] = field(default_factory=list)
    """On the check, as `remarks` are on the reading of the file."""
    answers: list[Answer] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """By key of `exact`, why it is absent."""
