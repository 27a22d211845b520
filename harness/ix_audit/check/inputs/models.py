"""What a user's file holds, once read."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from ix_audit.check.inputs.entries import Entry
from ix_audit.errors import InputError

Row = dict[int, Entry]
"""The entries other than zero, by column."""


@dataclass(frozen=True)
class ChainModel:
    states: list[str]
    transition: list[Row]
    initial: Row | None = None
    steps: int | None = None


@dataclass(frozen=True)
class HmmModel:
    states: list[str]
    symbols: list[str]
    initial: Row
    transition: list[Row]
    emission: list[Row]
    observations: list[int]
    """The sequences, one after another."""
    lengths: list[int]

    @property
    def sequences(self) -> list[list[int]]:
        ends = pairwise(accumulate(self.lengths, initial=0))
        return [self.observations[start:end] for start, end in ends]


@dataclass(frozen=True)
class History:
    scores: list[float]
    n_states: int


Model = ChainModel | HmmModel | History


@dataclass(frozen=True)
class ReadOptions:
    kind: str | None = None
    order: str | None = None
    absorbing: bool = False
    by_position: bool = False
    encoding: str = "UTF-8"
    sheet: str | None = None
    normalize: bool = False
    transpose: bool = False
    delimiter: str | None = None
    decimal: str | None = None
    column: str | None = None
    n_states: int | None = None


@dataclass
class Remarks:
    """What the reader did that the user should hear of."""

    repairs: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class InvalidModelError(InputError):
    """A model that is wrong, yet complete enough to show what IX would do with it."""

    def __init__(self, message: str, model: Model) -> None:
        super().__init__(message)
        self.model = model
