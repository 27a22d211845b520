"""--transpose and --normalize, each of which says what it did."""

from dataclasses import replace

from ix_audit.modules.markov.check.inputs.diagnosis import fault_of_entries, looks_transposed
from ix_audit.modules.markov.check.inputs.drafts import Grid, ModelDraft
from ix_audit.modules.markov.check.inputs.models import Remarks
from ix_audit.modules.markov.check.inputs.wording import listed
from ix_audit.reference import exact


def transposed(draft: ModelDraft, remarks: Remarks) -> ModelDraft:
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


def normalized(draft: ModelDraft, remarks: Remarks) -> ModelDraft:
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
