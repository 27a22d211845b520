"""States that have a row and no column, or a column and no row."""

import difflib
from dataclasses import replace

from ix_audit.check.inputs import limits
from ix_audit.check.inputs.drafts import Grid, rough_sum
from ix_audit.check.inputs.labels import is_automatic, loosely, require_distinct
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.wording import at_line, listed, quoted
from ix_audit.errors import InputError
from ix_audit.text import counted

ABSORBING_ADVICE = "pass --absorbing if the chain ends there"


def squared(grid: Grid, states: list[str] | None, options: ReadOptions, remarks: Remarks) -> Grid:
    """With a column of zeros for each start, and under --absorbing a row of zeros for each end."""
    rows, columns = grid.row_labels, grid.column_labels
    if not columns and not rows and len(states or ()) == grid.width > len(grid.rows):
        columns = states
    if not columns or (grid.sparse and not rows):
        return grid
    if not rows or (is_automatic(rows) and len(_strangers(rows, columns)) == len(rows)):
        if len(grid.rows) >= grid.width:
            return grid
        if not options.absorbing:
            raise InputError(
                f"the header names {grid.width} states over {counted(len(grid.rows), 'row')}; if "
                f"no row is meant for {_names(columns[len(grid.rows) :])}, {ABSORBING_ADVICE}"
            )
        rows = columns[: len(grid.rows)]
    require_distinct(rows, f"rows of the {grid.title}")
    require_distinct(columns, f"columns of the {grid.title}")
    starts, ends = _strangers(rows, columns), _strangers(columns, rows)
    if len(ends) == grid.width and is_automatic(columns):
        return grid
    if ends and (remedy := _remedy(grid, rows, columns, options.absorbing)):
        fault = f"{grid.title}: there is a column and no row for {_names(ends)}"
        if starts and not grid.sparse:
            line = at_line(grid.lines[rows.index(starts[0])] if grid.lines else None)
            fault = f"{line}{fault}, and a row and no column for {_names(starts)}"
        raise InputError(f"{fault}; {remedy}")
    if starts and not grid.sparse:
        remarks.notes.append(f"No move leads to a state without a column: {listed(starts)}.")
    limits.require_within(len(rows) + len(ends), limits.MAX_STATES, "states")
    return replace(
        grid,
        rows=grid.rows + [{} for _ in ends],
        width=grid.width + len(starts),
        row_labels=rows + ends,
        column_labels=columns + starts,
        lines=grid.lines and [*grid.lines[: len(rows)], *[0] * len(ends)],
    )


def _names(labels: list[str]) -> str:
    return listed(list(map(quoted, labels)))


def _strangers(labels: list[str], others: list[str]) -> list[str]:
    known = set(map(loosely, others))
    return [label for label in labels if loosely(label) not in known]


def _remedy(grid: Grid, rows: list[str], columns: list[str], is_absorbing: bool) -> str | None:
    """What to do about columns without a row. None if --absorbing has settled it."""
    starts, ends = _strangers(rows, columns), _strangers(columns, rows)
    is_in_line = len(rows) == len(columns) and all(
        loosely(row) == loosely(column) or (row in starts and column in ends)
        for row, column in zip(rows, columns, strict=True)
    )
    is_unmatched = starts == rows and len(rows) > 1
    if not grid.sparse and (is_unmatched or (is_in_line and not is_absorbing)):
        return "correct the names or, if both run in one order, pass --by-position"
    for end in ends[:20]:
        for near in difflib.get_close_matches(end[:50], starts[:1000], n=1, cutoff=0.8):
            if near.rstrip("0123456789") != end.rstrip("0123456789"):
                return f"if {quoted(end)} is {quoted(near)}, spell them alike"
    outside = {at for at, name in enumerate(columns) if name in set(ends[:20])}
    inside = [{at: p for at, p in row.items() if at not in outside} for row in grid.rows]
    if inside != grid.rows and all(abs(rough_sum(row.values()) - 1) < 1e-6 for row in inside):
        return "the rows sum to 1 without it, so remove what is no state"
    return None if is_absorbing else f"give it a row, or {ABSORBING_ADVICE}"
