"""The options that change a model, each of which says what it did."""

from dataclasses import replace

from ix_audit.check.inputs.diagnosis import fault_of_entries, looks_transposed
from ix_audit.check.inputs.drafts import Grid, ModelDraft
from ix_audit.check.inputs.labels import are_numbers, loosely, numbered
from ix_audit.check.inputs.missing_states import squared
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.wording import listed
from ix_audit.errors import InputError
from ix_audit.reference import exact


def repaired(draft: ModelDraft, options: ReadOptions, remarks: Remarks) -> ModelDraft:
    if options.transpose:
        draft = _transposed(draft, remarks)
    if options.by_position:
        draft = _by_position(draft, remarks)
    draft = replace(draft, transition=squared(draft.transition, draft.states, options, remarks))
    if options.absorbing:
        draft = replace(draft, transition=_with_ends_absorbing(draft.transition, remarks))
    return _normalized(draft, remarks) if options.normalize else draft


def _by_position(draft: ModelDraft, remarks: Remarks) -> ModelDraft:
    """The first names of the states hold for every part, in their order."""
    grid, initial, emission = draft.transition, draft.initial, draft.emission
    if any(part and part.sparse for part in (grid, initial)):
        raise InputError("--by-position needs rows that are written out in full")
    names = draft.states or grid.row_labels or grid.column_labels
    remarks.repairs.append("--by-position took the states in one order, whatever their labels.")
    columns = names
    if names and grid.column_labels:  # Those past the last row are ends, and keep their names.
        columns = names[: grid.width] + grid.column_labels[len(names) :]
    return replace(
        draft,
        transition=replace(
            grid,
            row_labels=names and names[: len(grid.rows)],
            column_labels=grid.column_labels and columns,
        ),
        initial=initial and replace(initial, column_labels=None),
        emission=emission and replace(emission, row_labels=None),
    )


def _with_ends_absorbing(grid: Grid, remarks: Remarks) -> Grid:
    rows, ends = list(grid.rows), []
    names = grid.row_labels or numbered(len(rows))
    columns = grid.column_labels or []
    if grid.sparse and not grid.row_labels:
        if are_numbers(columns):
            columns = list(dict.fromkeys(columns + names))
        elif not all(rows):
            raise InputError("--absorbing needs the rows to have names")
        grid = replace(grid, column_labels=columns, width=len(columns))
    index = {loosely(name): at for at, name in enumerate(columns)}
    index |= {name: at for at, name in enumerate(columns)}
    for at, name in enumerate(names):
        if not rows[at] and (column := index.get(name, index.get(loosely(name), at))) < grid.width:
            rows[at] = {column: 1.0}
            ends.append(name)
    remarks.repairs.append(
        f"--absorbing made the chain stay put in {listed(ends)}."
        if ends
        else "--absorbing changed nothing: every state has a row."
    )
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


def _normalized(draft: ModelDraft, remarks: Remarks) -> ModelDraft:
    before = len(remarks.repairs)
    draft = replace(
        draft,
        initial=draft.initial and _scaled(draft.initial, remarks),
        transition=_scaled(draft.transition, remarks),
        emission=draft.emission and _scaled(draft.emission, remarks),
    )
    if len(remarks.repairs) == before:
        remarks.repairs.append("--normalize changed nothing: every row sums to 1.")
    return draft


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
    if grid.part == "initial":
        remarks.repairs.append(f"--normalize divided the {grid.title} by its sum, {totals}.")
    else:
        noun, its_sum = ("row", "its sum") if len(changed) == 1 else ("rows", "their sums")
        remarks.repairs.append(
            f"--normalize divided {noun} {listed(changed)} (0-based) of the {grid.title} "
            f"by {its_sum}, {totals}."
        )
    if looks_transposed(grid):
        remarks.notes.append(
            f"It was the columns of the {grid.title} that added up: you may want --transpose."
        )
    return replace(grid, rows=rows)
