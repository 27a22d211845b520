"""A quality history in a table: one column of scores, perhaps beside dates or commits."""

import math
from dataclasses import replace

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs import limits, names
from ix_audit.modules.markov.check.inputs.drafts import HistoryDraft, read_scores, rough_sum
from ix_audit.modules.markov.check.inputs.entries import whole_number
from ix_audit.modules.markov.check.inputs.history_order import date_column, direction, oldest_first
from ix_audit.modules.markov.check.inputs.labels import is_counter
from ix_audit.modules.markov.check.inputs.models import ReadOptions, Remarks
from ix_audit.modules.markov.check.inputs.sheets import is_numeric
from ix_audit.modules.markov.check.inputs.tables import Table, is_commit
from ix_audit.modules.markov.check.inputs.wording import listed, quoted


def history_of_table(table: Table, options: ReadOptions, remarks: Remarks) -> HistoryDraft:
    if len(table.rows) == 1 and options.column is None:
        table = _upright(table)
    limits.require_within(len(table.rows), limits.MAX_SEQUENCE, "scores")
    table = with_numeric_header(table).without_summaries(remarks)
    column = _score_column(table) if options.column is None else table.column_named(options.column)
    cells = table.column(column)
    scores = read_scores(cells, table.lines, table.sheet.score)
    if table.header is None and table.width == 1:
        _refuse_doubtful_zero(cells, table.place(0))
    if table.width == 1 and options.kind is None:
        _refuse_doubtful_total(scores, table)
    if table.header or table.width > 1:
        remarks.notes.append(f"The scores are those of column {quoted(table.title(column))}.")
    _refuse_unlike_last_row(table, column)
    order, key = oldest_first(table, column, options.order, remarks)
    table.note_unused((column, key), remarks)
    return HistoryDraft([scores[at] for at in order], lines=[table.lines[at] for at in order])


def _upright(table: Table) -> Table:
    """A single row as a column, beside the header's dates if there are any."""
    across = [*([table.header] if table.header else []), table.rows[0]]
    rows = [list(cells) for cells in zip(*across, strict=True)]
    upright = replace(table, header=None, rows=rows, lines=table.lines * len(rows))
    if len(rows) > 1 and (
        names.is_score(rows[0][-1]) or (table.header and not is_numeric(rows[0][-1]))
    ):
        upright = upright.with_first_row_as_header()
    return upright if table.header is None or date_column(upright) == 0 else table


def with_numeric_header(table: Table) -> Table:
    """A header such as `date,0`, in which pandas has numbered a column that had no name."""
    first = table.rows[0]
    if table.header or len(table.rows) == 1 or table.width == 1:
        return table
    corner = first[0]
    is_named = not corner or (names.is_position(corner) and not any(map(str.isdigit, corner)))
    is_header = is_named and is_counter(first[1:]) and corner != table.rows[1][0]
    return table.with_first_row_as_header() if is_header else table


def score_columns(table: Table) -> list[int]:
    """The columns of numbers; if some are named for a score those, and never an index."""
    if named := [at for at in range(table.width) if names.is_score(table.name(at))]:
        return [at for at in named if table.holds_numbers(at)] or named
    dates = date_column(table)
    numeric = [at for at in range(table.width) if table.holds_numbers(at) and at != dates]
    if len(numeric) > 1 and numeric[0] == 0 and _is_index(table):
        numeric = numeric[1:]
    unindexed = [at for at in numeric if not names.is_position(table.name(at))]
    return unindexed or (numeric if table.width == 1 else [])


def _is_index(table: Table) -> bool:
    cells = table.sample(0)
    if table.header and not table.header[0]:
        return True
    numbers = [number for number in map(whole_number, cells) if number is not None]
    is_steady = len(set(numbers)) == len(cells) > 2 and direction(numbers) != 0
    return is_counter(cells) or (table.width == 2 and is_steady)


def _score_column(table: Table) -> int:
    columns = score_columns(table)
    if len(columns) == 1:
        return columns[0]
    numeric = columns or [at for at in range(table.width) if table.holds_numbers(at)]
    raise InputError(
        "no single column holds the scores; pass --column with one of "
        + listed([table.title(at) for at in numeric])
    )


def _refuse_doubtful_zero(cells: list[str], place: str) -> None:
    """pandas writes a column either with or without decimals, and never both ways."""
    if cells[0] == "0" and len({"." in cell or "," in cell for cell in cells[1:]}) == 1:
        raise InputError(
            f"{place}: this 0 may be the first score, or the name that pandas gives a column "
            "without one; write 0.0 for a score, or put a word such as quality on the first line"
        )


def _refuse_doubtful_total(scores: list[float], table: Table) -> None:
    """A spreadsheet's sum, or its average after an empty line, has no label in a single column."""
    *others, last = scores
    if len(others) < 2 or min(others) <= 0:
        return
    total, is_apart = rough_sum(others), table.lines[-1] > table.lines[-2] + 1
    is_total = math.isclose(last, total) and (is_apart or len(others) > 3)
    if is_total or (is_apart and math.isclose(last, total / len(others), rel_tol=1e-4)):
        raise InputError(
            f"{table.place(len(others))} is the {'sum' if is_total else 'average'} of the scores "
            "above it; remove the line or, if it is a score too, pass --as history"
        )


def _refuse_unlike_last_row(table: Table, scores: int) -> None:
    """A last row without the date, number or commit of the others may be their total."""

    def is_position(cell: str) -> bool:
        return any(map(str.isdigit, cell)) or is_commit(cell)

    for at in range(table.width):
        if at == scores or (at and not names.is_position(table.name(at))):
            continue
        others, last = table.sample(at)[: len(table.rows) - 1], table.rows[-1][at]
        if 2 * sum(map(is_position, others)) > len(others) > 1 and not is_position(last):
            raise InputError(
                f"{table.place(len(table.rows) - 1)}: {quoted(last)} is no date, number or commit "
                "like those above it; remove the line if it is a summary, or else give it one"
            )
