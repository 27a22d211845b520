"""A model in the order and with the labels of its file, before any check."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ix_audit.check.inputs.entries import Entry, read_entry
from ix_audit.check.inputs.models import Row
from ix_audit.check.inputs.wording import at_line, quoted
from ix_audit.errors import InputError

ROUNDING = 0.021
"""How far from 1 a sum of entries rounded to two digits is likely to fall."""
TITLES = {
    "initial": "initial distribution",
    "transition": "transition matrix",
    "emission": "emission matrix",
}


@dataclass
class Grid:
    """A matrix; the initial distribution is one of a single row."""

    part: str
    rows: list[Row]
    width: int
    row_labels: list[str] | None = None
    column_labels: list[str] | None = None
    lines: Sequence[int] | None = None
    """The line of the file that holds each row."""
    sparse: bool = False
    """Whether columns of zeros may have been left out."""
    blank_columns: Sequence[str] = ()
    """The names in the header that stand over nothing but empty cells."""

    @property
    def title(self) -> str:
        return TITLES[self.part]

    def place(self, row: int, column: int | None = None) -> str:
        """The start of a message about a row or an entry."""
        place = at_line(self.lines[row] if self.lines else None) + self.title
        if self.row_labels:
            place += f", from {quoted(self.row_labels[row])}"
        if self.column_labels and column is not None:
            place += f"{' to' if self.row_labels else ', under'} "
            place += quoted(self.column_labels[column])
        return place + ": "

    def position(self, row: int, column: int) -> str:
        if self.part == "initial":
            return f"position {column} (0-based)"
        if self.sparse:
            return f"row {row} (0-based)"
        return f"row {row}, column {column} (0-based)"

    def add_row(
        self, cells: Iterable[tuple[int, Any]], read: Callable[[Any], Entry] = read_entry
    ) -> None:
        row: Row = {}
        for column, cell in cells:
            try:
                if entry := read(cell):
                    row[column] = entry
            except InputError as error:
                where = len(self.rows), column
                raise type(error)(f"{self.place(*where)}{self.position(*where)}: {error}") from None
        self.rows.append(row)

    def transposed(self) -> "Grid":
        columns: list[Row] = [{} for _ in range(self.width)]
        for index, row in enumerate(self.rows):
            for column, entry in row.items():
                columns[column][index] = entry
        labels = self.column_labels, self.row_labels
        return Grid(self.part, columns, len(self.rows), *labels, sparse=self.sparse)

    def sums(self) -> list[float]:
        return [rough_sum(row.values()) for row in self.rows]


def rough_sum(entries: Iterable[Entry]) -> float:
    try:
        return math.fsum(entries)
    except (OverflowError, ValueError):
        return math.inf


@dataclass(frozen=True)
class ModelDraft:
    transition: Grid
    initial: Grid | None = None
    emission: Grid | None = None
    observations: list[Any] | str | None = None
    states: list[str] | None = None
    symbols: list[str] | None = None
    steps: int | None = None
    lengths: Any = None


@dataclass(frozen=True)
class HistoryDraft:
    scores: list[float]
    n_states: int | None = None
    lines: Sequence[int] | None = None


def read_scores(
    cells: Sequence[Any],
    lines: Sequence[int] | None = None,
    read: Callable[[Any], Entry] = read_entry,
) -> list[float]:
    scores: list[float] = []
    try:
        scores.extend(map(float, map(read, cells)))
    except InputError as error:
        raise type(error)(f"{score_place(len(scores), lines)}: {error}") from None
    return scores


def score_place(position: int, lines: Sequence[int] | None) -> str:
    return f"{at_line(lines[position] if lines else None)}score at position {position} (0-based)"


Draft = ModelDraft | HistoryDraft
