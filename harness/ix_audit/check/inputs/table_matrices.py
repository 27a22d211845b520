"""A matrix written out in a table, with or without labels."""

import math
from collections.abc import Sequence

from ix_audit.check.inputs import limits
from ix_audit.check.inputs.drafts import ROUNDING, Grid
from ix_audit.check.inputs.entries import is_placeholder
from ix_audit.check.inputs.models import Remarks
from ix_audit.check.inputs.names import is_counter, loosely
from ix_audit.check.inputs.sheets import is_numeric
from ix_audit.check.inputs.summaries import SUMMARY_WORD, Standing, without_summaries
from ix_audit.check.inputs.tables import SAMPLE, Table, is_fractional
from ix_audit.text import counted


def _could_be_names(cells: list[str]) -> bool:
    return all(cells) and len(set(cells)) == len(cells) and not any(map(is_fractional, cells))


def _has_fractions(rows: list[list[str]]) -> bool:
    return any(is_fractional(cell) for row in rows[:SAMPLE] for cell in row)


def _adds_up(table: Table, cells: list[str]) -> bool:
    total = table.sheet.total(cells)
    return min(abs(total - 1), abs(total / 100 - 1)) < ROUNDING


def rows_add_up(table: Table, columns: Sequence[int]) -> bool:
    """Whether these cells of each row come to about 1, or 100."""
    return all(_adds_up(table, [row[at] for at in columns]) for row in table.rows[:SAMPLE])


def with_numeric_header(table: Table, height: int | None = None) -> Table:
    """Take a first row with whole numbers for the header, where it cannot be a row of the matrix.

    `height` is the number of rows that the matrix must have, if it need not be square.
    """
    first, below = table.rows[0], table.rows[1:]
    across = first if is_numeric(first[0]) else first[1:]
    if table.is_settled or not across or (len(across) == 1 and first[0] and not height):
        return table
    if across == [row[0] for row in below] and across != first and not _adds_up(table, across):
        return table.with_first_row_as_header()
    if not _could_be_names(across):
        return table
    if height is not None:
        is_header = len(below) == height
    elif across != first and (not first[0] or {row[0] for row in below} & set(across)):
        is_header = _could_be_names([row[0] for row in below])
    elif len(below) == len(across):
        is_header = is_counter(across) or _has_fractions(below)
    else:
        is_header = is_counter(across) and len(across) > 2 and _has_fractions(below)
    return table.with_first_row_as_header() if is_header else table


def label_column(table: Table) -> int | None:
    """The column that names its rows as the header names the columns."""
    if table.header and table.header[1:] == table.column(0) and table.holds_numbers(-1):
        return 0
    header = set(map(loosely, filter(None, table.header or ())))
    for at in range(table.width if len(header) > 1 else 0):
        if at and table.holds_numbers(at):
            continue
        if len(header & set(map(loosely, table.sample(at))) - {loosely(table.name(at))}) > 1:
            return at if _could_be_names(table.column(at)) or not table.holds_numbers(at) else None
    return None


def has_row_labels(table: Table) -> bool:
    side = table.column(0)
    if table.width == 1 or any(map(is_fractional, side)):
        return False
    if (table.header and not table.header[0]) or (any(side) and not table.holds_numbers(0)):
        return True
    if table.width != len(side) + 1 or not _could_be_names(side):
        return False
    is_spare = is_counter(side) or _has_fractions(table.rows)
    return is_spare and not rows_add_up(table, range(table.width))


def grid_of_table(
    part: str, table: Table, remarks: Remarks, height: int | None = None, keep: str = ""
) -> Grid:
    limits.require_entries_within((table.width - 2) * (len(table.rows) - 2))
    table = with_numeric_header(table, height)
    labels = label_column(table) if part == "transition" else None
    if labels is None and part != "initial" and has_row_labels(table):
        labels = 0
    if part == "transition":
        remarks.notes.append("Read as a matrix of moves from row to column.")
    columns = _columns_of_entries(part, table, labels)
    table.note_unused([labels, *columns], remarks)
    column_labels = table.header and [table.header[at] for at in columns]
    if labels is not None and len(table.rows) != height:
        side, across = table.column(labels), set(map(loosely, column_labels or ()))

        def standing(row: int) -> Standing:
            has_column = loosely(side[row]) in across if across else len(side) == len(columns)
            return Standing.OWN if has_column and SUMMARY_WORD.search(side[row]) else Standing.PLAIN

        table = without_summaries(table, columns, standing, remarks, keep)
    row_labels = None if labels is None else table.column(labels)
    limits.require_entries_within(len(columns) * len(table.rows))
    grid = Grid(part, [], len(columns), row_labels, column_labels, table.lines)
    blanks = 0
    for row in table.rows:
        cells = [row[at] for at in columns]
        grid.add_row(((at, cell) for at, cell in enumerate(cells) if cell), table.sheet.entry)
        blanks += cells.count("")
    if blanks:
        grid.blank_columns = [table.name(at) for at in columns if not any(table.column(at))]
        remarks.notes.append(f"{counted(blanks, 'empty cell')} of the {grid.title}: read as 0.")
    return grid


def _columns_of_entries(part: str, table: Table, labels: int | None) -> list[int]:
    """Without the labels, columns of words, and what the arithmetic shows to be totals."""
    columns = [at for at in range(table.width) if at != labels]
    strangers = []
    if part == "transition" and table.header and labels is not None:
        states = set(map(loosely, table.column(labels)))
        strangers = [at for at in columns if loosely(table.name(at)) not in states]
    words = [at for at in strangers if not table.holds_numbers(at)]
    words = [at for at in words if not all(map(is_placeholder, table.column(at)))]
    *entries, last = columns = [at for at in columns if at not in words] or columns
    is_suspect = SUMMARY_WORD.search(table.name(last)) or (last in strangers and len(entries) > 2)
    if not is_suspect or len(entries) < 2 or rows_add_up(table, columns):
        return columns
    totals = (
        (table.sheet.total([row[at] for at in entries]), table.sheet.total([row[last]]))
        for row in table.rows
        if row[last]
    )
    are_totals = all(math.isclose(true, given, rel_tol=0.02) for true, given in totals)
    are_counts = all(map(is_numeric, table.column(last))) and rows_add_up(table, entries)
    return entries if are_totals or are_counts else columns
