"""The one table that turns the facts about a finding into its severity."""

from typing import Literal, get_args

import msgspec

from ix_audit.verdicts import InputClass, Severity

Audience = Literal["tool-user", "rust-caller", "nobody"]
"""A tool user calls an MCP tool or an SQL function. Nobody reaches code that is behind a feature
which nothing turns on, or in an experimental crate on which nothing depends."""
Effect = Literal[
    "wrong-answer", "outage", "failure", "misleading-text", "weak-test", "unrepeatable", "slight"
]
AUDIENCES: tuple[Audience, ...] = get_args(Audience)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
Cell = tuple[Severity, Severity]
"""The severity if IX's text is silent, and if it promises otherwise."""

_HIGH: Cell = "high", "high"
_MEDIUM: Cell = "medium", "medium"
_LOW: Cell = "low", "low"
_NOTE: Cell = "note", "note"
_MEDIUM_OR_HIGH: Cell = "medium", "high"
_LOW_OR_MEDIUM: Cell = "low", "medium"
_NOTE_OR_LOW: Cell = "note", "low"

TABLE: dict[tuple[Effect, InputClass | None], tuple[Cell, Cell, Cell]] = {
    ("wrong-answer", "ordinary"): (_HIGH, _MEDIUM, _LOW),
    ("wrong-answer", "unusual"): (_MEDIUM, _LOW_OR_MEDIUM, _LOW),
    ("wrong-answer", "invalid"): (_LOW_OR_MEDIUM, _NOTE_OR_LOW, _NOTE),
    ("outage", "ordinary"): (_HIGH, _MEDIUM, _LOW),
    ("outage", "unusual"): (_HIGH, _LOW_OR_MEDIUM, _LOW),
    ("outage", "invalid"): (_HIGH, _NOTE_OR_LOW, _NOTE),
    ("failure", "ordinary"): (_MEDIUM_OR_HIGH, _LOW_OR_MEDIUM, _LOW),
    ("failure", "unusual"): (_LOW_OR_MEDIUM, _LOW, _LOW),
    ("failure", "invalid"): (_NOTE_OR_LOW, _NOTE_OR_LOW, _NOTE),
    ("misleading-text", None): (_LOW, _LOW, _NOTE),
    ("weak-test", None): (_LOW, _LOW, _LOW),
    ("unrepeatable", None): (_NOTE_OR_LOW, _NOTE_OR_LOW, _NOTE),
    ("slight", None): (_NOTE, _NOTE, _NOTE),
}
"""By effect and input, a cell for each audience. None stands for any input."""


class Rating(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The facts of a finding's worst case that a witness or a claim shows."""

    reached_by: Audience
    effect: Effect
    input: InputClass | None = None
    promised: bool = False
    """Whether a sentence of IX promises otherwise. The finding names it among its claims."""
    disclosed: bool = False
    """Whether IX tells those who reach it of this very behaviour, or of a limit that excludes the
    input. It is then a note."""

    def __post_init__(self) -> None:
        if self.input is None and (self.effect, None) not in TABLE:
            raise ValueError(f"the effect {self.effect} needs an input: ordinary, unusual, invalid")
        if self.promised and self.disclosed:
            raise ValueError("give promised or disclosed, not both")

    @property
    def severity(self) -> Severity:
        row = TABLE.get((self.effect, None)) or TABLE[self.effect, self.input]
        return "note" if self.disclosed else row[AUDIENCES.index(self.reached_by)][self.promised]
