"""A quality history in a table: one column of scores, perhaps beside dates or commits."""

import math
from dataclasses import replace

from ix_audit.check.inputs import limits, names
from ix_audit.check.inputs.drafts import HistoryDraft, read_scores, rough_sum
from ix_audit.check.inputs.history_order import date_column, order_note, time_column
from ix_audit.check.inputs.labels import are_numbers, direction, is_counter, outline
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.tables import Table
from ix_audit.check.inputs.wording import quoted
from ix_audit.errors import InputError


def history_of_table(table: Table, options: ReadOptions, remarks: Remarks) -> HistoryDraft:
    if len(table.rows) == 1 and table.width > 2 and options.column is None:
        table = _upright(table)
    limits.require_within(len(table.rows), limits.MAX_SEQUENCE, "scores")
    table = with_numeric_header(table).without_summaries(remarks)
    column = table.chosen_column(options.column, score_columns(table), "the scores")
    scores = read_scores(table.column(column), table.lines, table.sheet.score)
    if options.column is None:
        _refuse_doubtful_first_line(table, column)
    _refuse_doubtful_last_line(table, column, scores, options)
    if table.header or table.width > 1:
        remarks.notes.append(f"The scores are those of column {quoted(table.title(column))}.")
    if options.order:
        remarks.notes.append(order_note(options.order))
        key, falls = None, options.order == "newest-first"
    else:
        key, falls = time_column(table, column, remarks)
    table.note_unused((column, key), remarks)
    step = -1 if falls else 1
    return HistoryDraft(scores[::step], lines=table.lines[::step])


def _upright(table: Table) -> Table:
    """A single row as a column, beside the header's dates if there are any."""
    rows = list(map(list, zip(*filter(None, [table.header, *table.rows]), strict=True)))
    upright = replace(table, header=None, rows=rows, lines=table.lines * len(rows))
    if table.header and date_column(upright) != 0:
        return table
    return upright.with_first_row_as_header() if names.is_score(rows[0][-1]) else upright


def with_numeric_header(table: Table) -> Table:
    """A header such as `date,0`, in which pandas has numbered a column that had no name."""
    corner, *numbers = table.rows[0]
    if table.header or len(table.rows) == 1 or outline(corner) or corner == table.rows[1][0]:
        return table
    is_header = (not corner or names.is_position(corner)) and is_counter(numbers)
    return table.with_first_row_as_header() if is_header else table


def score_columns(table: Table) -> list[int]:
    """The columns of numbers; if some are named for a score those, and never an index."""
    if named := [at for at in range(table.width) if names.is_score(table.name(at))]:
        return [at for at in named if table.holds_numbers(at)] or named
    dates = date_column(table)
    numeric = [at for at in range(table.width) if table.holds_numbers(at) and at != dates]
    if len(numeric) > 1 and numeric[0] == 0 and _is_index(table):
        numeric = numeric[1:]
    return [at for at in numeric if table.width == 1 or not names.is_position(table.name(at))]


def _is_index(table: Table) -> bool:
    cells = table.sample(0)
    if (table.header and not table.header[0]) or is_counter(cells):
        return True
    is_distinct = table.width == 2 and len(set(cells)) == len(cells) > 2
    return is_distinct and are_numbers(cells) and direction(list(map(float, cells))) != 0


def _refuse_doubtful_first_line(table: Table, column: int) -> None:
    name = table.name(column)
    if names.is_failure(name) and not any(map(names.is_position, table.header or ())):
        raise InputError(
            f"the line above {table.place(0)} may be a header, or {quoted(name)} may stand for a "
            "score; remove the line or, if it is a header, pass --column with that name"
        )
    if table.header or table.width > 1 or table.rows[0] != ["0"]:
        return
    # pandas writes a column either with or without decimals, and never both ways.
    if len({"." in cell or "," in cell for cell in table.column(0)[1:]}) == 1:
        raise InputError(
            f"{table.place(0)}: this 0 may be the first score, or the name that pandas gives a "
            "column without one; write 0.0 for a score, or put a word such as quality on line 1"
        )


def _refuse_doubtful_last_line(
    table: Table, column: int, scores: list[float], options: ReadOptions
) -> None:
    """A total whose label is unknown to us, or missing, shows by its place or by its value."""
    *others, last = scores
    place, is_labelled = table.place(len(others)), False
    for at in range(table.width):
        if at == column or (at and not names.is_position(table.name(at))):
            continue
        label, above = table.rows[-1][at], table.sample(at)[: len(others)]
        if outline(label):
            is_labelled = True
        elif 2 * sum(outline(cell) != "" for cell in above) > len(above) > 1:
            raise InputError(
                f"{place}: {quoted(label)} is no date, number or commit like those above it; "
                "remove the line if it is a summary, or else give it one"
            )
    if is_labelled or options.kind or len(others) < 2 or min(others) <= 0:
        return
    total, is_apart = rough_sum(others), table.lines[-1] > table.lines[-2] + 1
    is_total = math.isclose(last, total) and (is_apart or len(others) > 3)
    if is_total or (is_apart and math.isclose(last, total / len(others), rel_tol=1e-4)):
        raise InputError(
            f"{place} is the {'sum' if is_total else 'average'} of the scores above it; "
            "remove the line or, if it is a score too, pass --as history"
        )
