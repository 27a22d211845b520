"""A matrix written out in a table, with or without labels."""

import math

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs import limits, names
from ix_audit.modules.markov.check.inputs.drafts import ROUNDING, Grid, rough_sum
from ix_audit.modules.markov.check.inputs.labels import is_counter, loosely
from ix_audit.modules.markov.check.inputs.models import Remarks
from ix_audit.modules.markov.check.inputs.sheets import is_numeric
from ix_audit.modules.markov.check.inputs.tables import SAMPLE, Table, is_fractional
from ix_audit.modules.markov.check.inputs.wording import listed, quoted
from ix_audit.text import counted


def _could_be_names(cells: list[str]) -> bool:
    return all(cells) and len(set(cells)) == len(cells) and not any(map(is_fractional, cells))


def _has_fractions(rows: list[list[str]]) -> bool:
    return any(is_fractional(cell) for row in rows[:SAMPLE] for cell in row)


def _adds_up(table: Table, cells: list[str]) -> bool:
    try:
        total = rough_sum(table.sheet.score(cell) for cell in cells if cell)
    except InputError:
        return False
    return min(abs(total - 1), abs(total / 100 - 1)) < ROUNDING


def rows_add_up(table: Table, width: int) -> bool:
    """Whether the last `width` cells of each row come to about 1, or 100."""
    return all(_adds_up(table, row[-width:]) for row in table.rows[:SAMPLE])


def with_numeric_header(table: Table, height: int | None = None) -> Table:
    """Take a first row with whole numbers for the header, where it cannot be a row of the matrix.

    `height` is the number of rows that the matrix must have, if it need not be square.
    """
    first, below = table.rows[0], table.rows[1:]
    across = first if is_numeric(first[0]) else first[1:]
    if table.header or not below or not across or (len(across) == 1 and first[0] and not height):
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
    if table.header and table.header[1:] == table.column(0):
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
    return is_spare and not rows_add_up(table, table.width)


def grid_of_table(part: str, table: Table, remarks: Remarks, height: int | None = None) -> Grid:
    limits.require_entries_within((table.width - 2) * (len(table.rows) - 2))
    table = with_numeric_header(table, height)
    labels = label_column(table) if part == "transition" else None
    if labels is None and part != "initial" and has_row_labels(table):
        labels = 0
    row_labels = None if labels is None else table.column(labels)
    columns = [at for at in range(table.width) if at != labels]
    if table.header and row_labels:
        columns = _without_words(table, columns, set(map(loosely, row_labels)), part, remarks)
    limits.require_entries_within(len(columns) * len(table.rows))
    column_labels = table.header and [table.header[at] for at in columns]
    grid = Grid(part, [], len(columns), row_labels, column_labels, table.lines)
    blanks = 0
    for row in table.rows:
        cells = [row[at] for at in columns]
        grid.add_row(((at, cell) for at, cell in enumerate(cells) if cell), table.sheet.entry)
        blanks += cells.count("")
    _drop_summaries(grid, remarks)
    if part == "transition":
        remarks.notes.append(_layout(table, labels))
    if blanks:
        remarks.notes.append(f"{counted(blanks, 'empty cell')} of the {grid.title}: read as 0.")
    return grid


def _layout(table: Table, labels: int | None) -> str:
    places = ["the header"] if table.header else []
    if labels is not None:
        places.append(f"column {labels + 1}")
    named = f", with names in {' and '.join(places)}" if places else ""
    return f"Read as a matrix of moves from row to column{named}."


def _without_words(
    table: Table, columns: list[int], states: set[str], part: str, remarks: Remarks
) -> list[int]:
    """Leave out columns of remarks: no state's, and with words but no number."""
    if part != "transition" or len(columns) == len(table.rows):
        return columns
    words = [
        at
        for at in columns
        if loosely(table.name(at)) not in states
        and any(table.column(at))
        and not any(map(is_numeric, table.column(at)))
    ]
    if words:
        titles = listed([table.title(at) for at in words])
        remarks.notes.append(f"Columns without numbers were skipped: {titles}.")
    return [at for at in columns if at not in words]


def _drop_summaries(grid: Grid, remarks: Remarks) -> None:
    """Remove a last column or row with a name such as Total, unless a state has that name."""
    rows, columns = grid.row_labels or [], grid.column_labels or []
    is_state = bool(rows) and rows[-1] in columns and not _ends_with_totals(grid)
    if len(columns) > 1 and names.is_summary(columns[-1]):
        is_spare = grid.part == "transition" and rows and columns[-1] not in rows
        if _ends_with_totals(grid) or (is_spare and grid.width > len(rows) and _is_extra(grid)):
            grid.width -= 1
            remarks.notes.append(f"The column {quoted(columns.pop())} holds totals: skipped.")
            for row in grid.rows:
                row.pop(grid.width, None)
    while len(rows) > 1 and names.is_summary(rows[-1]) and columns and not is_state:
        if rows[-1] in columns or (
            grid.part == "emission" and not _ends_with_totals(grid.transposed())
        ):
            break
        remarks.notes.append(f"The row {quoted(rows.pop())} is a summary: skipped.")
        grid.rows.pop()


def _is_extra(grid: Grid) -> bool:
    """Whether the rows sum to 1 without their last column, as they do beside a count."""
    last = grid.width - 1
    sums = (rough_sum(entry for at, entry in row.items() if at != last) for row in grid.rows)
    return all(abs(total - 1) < ROUNDING for total in sums)


def _ends_with_totals(grid: Grid) -> bool:
    totals = [(row, row[grid.width - 1]) for row in grid.rows if grid.width - 1 in row]
    return (
        bool(totals)
        and grid.width > 2
        and all(
            math.isclose(rough_sum(row.values()) / 2, total, rel_tol=0.01) for row, total in totals
        )
    )
