"""Making a draft square, and the options that change it. Each step says what it did."""

import difflib
from dataclasses import replace
from typing import Any

from ix_audit.check.inputs import limits
from ix_audit.check.inputs.diagnosis import fault_of_entries, looks_transposed
from ix_audit.check.inputs.drafts import Grid, ModelDraft, rough_sum
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.names import is_automatic, loosely, numbered, require_distinct
from ix_audit.check.inputs.wording import ABSORBING_ADVICE, at_line, listed, quoted
from ix_audit.errors import InputError
from ix_audit.reference import exact
from ix_audit.text import counted


def repaired(draft: ModelDraft, options: ReadOptions, remarks: Remarks) -> ModelDraft:
    if options.transpose:
        draft = _transposed(draft, remarks)
    if options.by_position:
        draft = _by_position(draft, remarks)
    grid = _squared(draft.transition, draft.states, options, remarks)
    if options.absorbing:
        grid = _with_ends_absorbing(grid, draft.states, remarks)
    grids = draft.initial, grid, draft.emission
    if options.normalize:
        scaled: dict[str, Any] = {each.part: _scaled(each, remarks) for each in grids if each}
        return replace(draft, **scaled)
    return replace(draft, transition=grid)


def _by_position(draft: ModelDraft, remarks: Remarks) -> ModelDraft:
    """The first names of the states hold for every part, in their order."""
    grid, initial, emission = draft.transition, draft.initial, draft.emission
    if any(part and part.sparse for part in (grid, initial)):
        raise InputError("--by-position needs rows that are written out in full")
    names = draft.states or grid.row_labels or grid.column_labels
    remarks.repairs.append("--by-position took the states in one order, whatever their labels.")
    rows, columns = names and names[: len(grid.rows)], grid.column_labels
    if names and columns:  # Those past the last row are ends, and keep their names.
        columns = names[: grid.width] + columns[len(names) :]
    return replace(
        draft,
        transition=replace(grid, row_labels=rows, column_labels=columns),
        initial=initial and replace(initial, column_labels=None),
        emission=emission and replace(emission, row_labels=None),
    )


def _with_ends_absorbing(grid: Grid, states: list[str] | None, remarks: Remarks) -> Grid:
    rows, ends = list(grid.rows), []
    names = grid.row_labels or (states or numbered(len(rows)))[: len(rows)]
    columns = grid.column_labels or []
    if grid.sparse and not grid.row_labels:
        columns = list(dict.fromkeys(columns + names))
        grid = replace(grid, column_labels=columns, width=len(columns))
    index = {loosely(name): at for at, name in enumerate(columns)}
    index |= {name: at for at, name in enumerate(columns)}
    for at, name in enumerate(names):
        if not rows[at] and (column := index.get(name, index.get(loosely(name), at))) < grid.width:
            rows[at] = {column: 1.0}
            ends.append(name)
    remarks.repairs.append(f"--absorbing made the chain stay put in {listed(ends) or 'no state'}.")
    return replace(grid, rows=rows)


def _transposed(draft: ModelDraft, remarks: Remarks) -> ModelDraft:
    """Transpose the transition matrix; of an HMM's two matrices, those that look transposed."""
    transition, emission = draft.transition, draft.emission
    if emission and (
        looks_transposed(emission) or len(emission.rows) != len(transition.rows) == emission.width
    ):
        draft = replace(draft, emission=_swapped(emission, remarks))
        if not looks_transposed(transition):
            remarks.repairs.append("--transpose left the transition matrix as it was.")
            return draft
    return replace(draft, transition=_swapped(transition, remarks))


def _swapped(grid: Grid, remarks: Remarks) -> Grid:
    remarks.repairs.append(f"--transpose swapped the rows and columns of the {grid.title}.")
    return grid.transposed()


def _scaled(grid: Grid, remarks: Remarks) -> Grid:
    """Each row divided by its sum. What that cannot mend is left for the diagnosis."""
    if fault_of_entries(grid):
        return grid
    rows, changed = list(grid.rows), []
    for index, row in enumerate(grid.rows):
        entries = {column: exact(entry) for column, entry in row.items()}
        total = sum(entries.values())
        if total not in (0, 1):
            rows[index] = {column: entry / total for column, entry in entries.items()}
            changed.append(index)
    if not changed:
        return grid
    sums = grid.sums()
    totals = listed([f"{sums[index]:.12g}" for index in changed])
    noun, its_sum = ("row", "its sum") if len(changed) == 1 else ("rows", "their sums")
    which = "" if grid.part == "initial" else f"{noun} {listed(changed)} (0-based) of "
    remarks.repairs.append(f"--normalize divided {which}the {grid.title} by {its_sum}, {totals}.")
    if looks_transposed(grid):
        remarks.notes.append(f"The columns of the {grid.title} added up: you may want --transpose.")
    return replace(grid, rows=rows)


def _squared(grid: Grid, states: list[str] | None, options: ReadOptions, remarks: Remarks) -> Grid:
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
            fault = f"the header names {grid.width} states over {counted(len(grid.rows), 'row')}"
            if grid.blank_columns:
                fault += (
                    f", and the column {quoted(grid.blank_columns[0])} is empty; if it is no "
                    "state, remove it or write the names of the rows in it"
                )
            unmatched = _names(columns[len(grid.rows) :])
            raise InputError(f"{fault}; if no row is meant for {unmatched}, {ABSORBING_ADVICE}")
        rows = columns[: len(grid.rows)]
    starts, ends = _strangers(rows, columns), _strangers(columns, rows)
    if grid.lines and ends and "" in starts and not is_automatic(columns):
        raise InputError(f"{at_line(grid.lines[rows.index('')])}this row has no name; write it in")
    require_distinct(rows, f"rows of the {grid.title} (--where chooses among several matrices)")
    require_distinct(columns, f"columns of the {grid.title}")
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
