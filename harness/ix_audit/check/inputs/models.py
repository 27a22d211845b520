"""What a user's file holds, once read."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from pathlib import Path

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
    """The sequences, one after another. Empty if only the parameters were given."""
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
    """What the user said of the file. The command's help describes each."""

    encoding: str = "UTF-8"
    sheet: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    skip_lines: tuple[range, ...] = ()
    header: int | None = None
    key: str | None = None
    where: tuple[tuple[str, str], ...] = ()
    kind: str | None = None
    column: str | None = None
    source: str | None = None
    target: str | None = None
    count: bool = False
    order: str | None = None
    n_states: int | None = None
    absorbing: bool = False
    by_position: bool = False
    normalize: bool = False
    transpose: bool = False
    observations: Path | None = None
    sequences: str | None = None

    @property
    def wants_table(self) -> bool:
        return bool(self.column or self.where) or self.kind in ("edges", "history")

    def skips(self, line: int) -> bool:
        return any(line in span for span in self.skip_lines)


@dataclass
class Remarks:
    """What the reader did that the user should hear of."""

    repairs: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    """On the reading too, but only a refusal needs them."""


class UnknownLayoutError(InputError):
    """A file in which no model was found. The refusal will show the layouts that are read."""


class InvalidModelError(InputError):
    """A model that is wrong, yet complete enough to show what IX would do with it."""

    def __init__(self, message: str, model: Model) -> None:
        super().__init__(message)
        self.model = model
