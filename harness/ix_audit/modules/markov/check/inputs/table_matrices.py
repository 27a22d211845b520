"""A matrix in a table: written out with or without labels, or as one line per transition."""

import math
import re

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs import limits
from ix_audit.modules.markov.check.inputs.blocks import Block
from ix_audit.modules.markov.check.inputs.drafts import Grid, rough_sum
from ix_audit.modules.markov.check.inputs.labels import are_numbers, is_counter
from ix_audit.modules.markov.check.inputs.models import Remarks
from ix_audit.modules.markov.check.inputs.sheets import Sheet, is_numeric
from ix_audit.modules.markov.check.inputs.wording import listed, quoted
from ix_audit.text import counted

TOTAL = re.compile(r"(grand |row |column )?(totals?|sums?|all)", re.IGNORECASE)
_SOURCE = re.compile(r"(from|source|src|t0|var1)([ _]?state)?", re.IGNORECASE)
_TARGET = re.compile(r"(to|target|dst|destination|next|t1|var2)([ _]?state)?", re.IGNORECASE)
_PROBABILITY = re.compile("p|prob|probability", re.IGNORECASE)


def without_remarks(block: Block, remarks: Remarks) -> Block:
    """Move a column of row labels to the front, and drop other columns without a number."""
    if block.header is None:
        return block
    names = set(block.header)
    words = [at for at in range(block.width) if not any(is_numeric(row[at]) for row in block.rows)]
    labels = next((at for at in words if names.issuperset(block.column(at))), None)
    if labels is None or not all(block.column(labels)):
        return block
    states = set(block.column(labels))
    dropped = [at for at in words if at != labels and block.header[at] not in states]
    if dropped:
        skipped = listed([block.header[at] for at in dropped])
        remarks.notes.append(f"Columns without numbers were skipped: {skipped}.")
    others = [at for at in range(block.width) if at != labels and at not in dropped]
    return block.with_columns([labels, *others]) if labels or dropped else block


def with_numeric_header(block: Block, height: int | None = None) -> Block:
    """Take a first row of numbers for labels where the shape and the other labels say so.

    `height` is the number of rows that the matrix must have, if it need not be square.
    """
    if len(block.rows) > 1 and _SOURCE.fullmatch(block.rows[0][0]) and block.header is None:
        return block.with_first_row_as_header()
    if len(block.rows) < 2 or (block.header and block.header[0] and not _is_spare(block, height)):
        return block
    first, below = block.rows[0], block.column(0)[1:]
    if len(set(first[1:])) < len(first) - 1 or "" in first[1:]:
        return block
    if height is not None:
        is_header = len(below) == height
    elif len(below) == block.width:
        is_header = block.header is None and _are_codes(first, block.rows[1:])
    else:
        has_corner = not is_numeric(first[0])
        is_header = has_corner and (
            set(first[1:]) == set(below)
            or (is_counter(first[1:]) and (not first[0] or len(below) == block.width - 1))
        )
    return block.with_first_row_as_header() if is_header else block


def _are_codes(cells: list[str], rows: list[list[str]]) -> bool:
    """Whether numbers are labels: a counter, or different whole numbers beside probabilities."""
    if is_counter(cells):
        return True
    is_distinct = len(set(cells)) == len(cells)
    return (
        is_distinct
        and are_numbers(list(filter(is_numeric, cells)))
        and not all(map(are_numbers, rows))
    )


def _is_spare(block: Block, height: int | None) -> bool:
    """Whether the table has a row too many, so that what looked like its header is a title."""
    return not block.rows[0][0] and height is None and len(block.rows) == block.width


def has_row_labels(block: Block, square: bool) -> bool:
    if block.width == 1:
        return False
    if not block.is_numeric(0) or (block.header is not None and not block.header[0]):
        return True
    if not square or block.width != len(block.rows) + 1:
        return False
    labels = block.column(0)
    return _are_codes(labels, block.rows) or (
        block.header is not None and set(labels) == set(block.header[1:])
    )


def grid_of_block(part: str, block: Block, sheet: Sheet, remarks: Remarks) -> Grid:
    skip = int(has_row_labels(block, square=part == "transition"))
    width = block.width - skip
    limits.require_entries_within(width * len(block.rows))
    row_labels = block.column(0) if skip else None
    column_labels = block.header[skip:] if block.header else None
    grid = Grid(part, [], width, row_labels, column_labels, block.lines)
    for row in block.rows:
        grid.add_row(((at, cell) for at, cell in enumerate(row[skip:]) if cell), sheet.entry)
    if blanks := sum(row[skip:].count("") for row in block.rows):
        remarks.notes.append(f"{counted(blanks, 'empty cell')} of the {grid.title}: read as 0.")
    _drop_totals(grid, remarks)
    return grid


def _drop_totals(grid: Grid, remarks: Remarks) -> None:
    """Remove a last row or column that is called a total and holds one."""
    if _ends_with_totals(grid):
        assert grid.column_labels
        grid.width -= 1
        remarks.notes.append(
            f"The column {quoted(grid.column_labels.pop())} holds totals: skipped."
        )
        for row in grid.rows:
            row.pop(grid.width, None)
    labels = grid.row_labels
    if labels and TOTAL.fullmatch(labels[-1]) and _ends_with_totals(grid.transposed()):
        remarks.notes.append(f"The row {quoted(labels.pop())} holds totals: skipped.")
        grid.rows.pop()


def _ends_with_totals(grid: Grid) -> bool:
    if grid.width < 2 or not grid.column_labels or not TOTAL.fullmatch(grid.column_labels[-1]):
        return False
    totals = [(row, row[grid.width - 1]) for row in grid.rows if grid.width - 1 in row]
    return bool(totals) and all(
        math.isclose(rough_sum(row.values()) / 2, total, rel_tol=0.01) for row, total in totals
    )


def edge_columns(block: Block) -> tuple[int, int, int] | None:
    """The columns of a table headed from, to, probability."""
    names = block.header or []
    source = [at for at, name in enumerate(names) if _SOURCE.fullmatch(name)]
    target = [at for at, name in enumerate(names) if _TARGET.fullmatch(name)]
    if not (source or target) or set(block.column(0)) == set(names[1:]):
        return None
    if _holds_probabilities(block, source + target):
        return None  # A matrix whose states have such names.
    rest = [at for at, name in enumerate(names) if name and at not in source + target]
    numeric = [at for at in rest if block.is_numeric(at) and any(block.column(at))]
    stated = [at for at in rest if _PROBABILITY.fullmatch(names[at])]
    if len(source) == len(target) == len(stated or numeric) == 1:
        return source[0], target[0], (stated or numeric)[0]
    if (source and target and len(block.rows) != block.width) or len(stated) == len(rest) == 1:
        raise InputError("a list of transitions needs the columns from, to and probability")
    return None


def _holds_probabilities(block: Block, columns: list[int]) -> bool:
    cells = [row[at] for row in block.rows for at in columns]
    is_square = len(block.rows) == block.width
    return is_square and all(map(is_numeric, cells)) and not are_numbers(cells)


def grid_of_edges(block: Block, columns: tuple[int, int, int], sheet: Sheet) -> Grid:
    limits.require_entries_within(len(block.rows))
    sources, targets, entries = map(block.column, columns)
    states = list(dict.fromkeys(sources + targets))
    limits.require_within(len(states), limits.MAX_STATES, "states")
    index = {name: at for at, name in enumerate(states)}
    grid = Grid("transition", [{} for _ in states], len(states), states, states, sparse=True)
    seen: dict[tuple[str, str], int] = {}
    for line, source, target, cell in zip(block.lines, sources, targets, entries, strict=True):
        try:
            if not source or not target:
                raise InputError("a state is missing")
            if (earlier := seen.setdefault((source, target), line)) != line:
                raise InputError(f"{quoted(source)} to {quoted(target)} repeats line {earlier}")
            if entry := sheet.entry(cell):
                grid.rows[index[source]][index[target]] = entry
        except InputError as error:
            raise type(error)(f"line {line}: {error}") from None
    return grid
