"""An HMM in a table: a section for each part, under its name."""

from dataclasses import replace
from itertools import pairwise

from ix_audit.check.inputs.drafts import Grid, ModelDraft
from ix_audit.check.inputs.models import Remarks, UnknownLayoutError
from ix_audit.check.inputs.names import is_counter, key_named
from ix_audit.check.inputs.sheets import Line, Sheet, is_numeric, note_skipped
from ix_audit.check.inputs.table_matrices import grid_of_table, with_numeric_header
from ix_audit.check.inputs.tables import Table, filled, find_table, first_filled
from ix_audit.check.inputs.wording import naming
from ix_audit.errors import InputError

PARAMETERS = ("initial", "transition", "emission")
PARTS = (*PARAMETERS, "observations", "lengths")


def draft_of_sections(sheet: Sheet, remarks: Remarks) -> ModelDraft | None:
    """None if the sheet is not in sections."""
    if not any("emis" in first_filled(cells).lower() for _, cells in sheet.lines):
        return None
    sections = _sections(sheet.lines)
    titles = sections.pop("")
    if "transition" not in sections or len(sections) < 2:
        return None
    for name in (*PARAMETERS, *sections):
        if not sections.get(name):
            raise UnknownLayoutError(f"the section `{name}` of this HMM is missing or empty")
    note_skipped([number for number, _ in titles], remarks)

    def table_of(part: str) -> Table:
        with naming(f"section `{part}`"):
            return find_table(sections[part], sheet, remarks)

    transition = grid_of_table("transition", table_of("transition"), remarks)
    count = len(transition.rows)
    lengths = _cells(sections["lengths"]) if "lengths" in sections else None
    observed = sections.get("observations")
    return ModelDraft(
        transition,
        _initial(table_of("initial"), count, remarks),
        grid_of_table("emission", table_of("emission"), remarks, count),
        _observations(observed, lengths is not None, remarks) if observed else None,
        lengths=lengths,
    )


def _sections(lines: list[Line]) -> dict[str, list[Line]]:
    """The lines under each heading. What follows a heading on its line is the first of them."""
    current: list[Line] = []
    sections = {"": current}
    keys = {word: key_named(word) for word in {first_filled(cells) for _, cells in lines}}
    for number, cells in lines:
        key = keys[word := first_filled(cells)]
        if key is None or key not in PARTS or key in sections:
            current.append((number, cells))
            continue
        current = sections[key] = []
        if filled(cells) > 1:
            corner = cells.index(word)
            current.append((number, [*cells[:corner], "", *cells[corner + 1 :]]))
    return sections


def _initial(table: Table, count: int, remarks: Remarks) -> Grid:
    """One row, perhaps under the states' names, or one column, perhaps beside them."""
    is_column = table.width == 1 or (table.width == 2 and not table.holds_numbers(0))
    if is_column and len(table.rows) == count > 1:
        labels = table.column(0) if table.width == 2 else None
        table = replace(table, header=labels, rows=[table.column(-1)])
    table = with_numeric_header(table, 1)
    if len(table.rows) != 1:
        raise InputError(f"{table.place(1)}: the initial distribution must be a single row")
    if table.width == count + 1 and not is_numeric(table.rows[0][0]):
        table = table.with_columns(list(range(1, table.width)))
    return grid_of_table("initial", table, remarks)


def _cells(lines: list[Line]) -> list[str]:
    return [cell for _, row in lines for cell in row if cell]


def _observations(lines: list[Line], has_lengths: bool, remarks: Remarks) -> list[str] | str:
    """One sequence, along a row, down a column, or wrapped in rows of one length."""
    first, cells = lines[0][0], _cells(lines)
    widths = [filled(row) for _, row in lines]
    pairs = [first_filled(row) for _, row in lines if filled(row) == 2]
    if len(pairs) > 2 and len(pairs) >= len(lines) - 1 and is_counter(pairs):
        raise InputError(
            f"line {first}: the observations seem to stand beside an index; "
            "remove that column, or write them on one line"
        )
    if len(lines) > 1 and not has_lengths:
        gaps = {below - above for (above, _), (below, _) in pairwise(lines)}
        if len(gaps) > 1 or len(set(widths[:-1])) > 1 or widths[-1] > widths[0]:
            raise InputError(
                f"line {first}: the observations may be one sequence or several; "
                f"add the line `lengths,{len(cells)}` for one, or with the length of each"
            )
        if widths[0] > 1:
            remarks.notes.append("The rows of observations were joined; `lengths` would part them.")
    return cells[0] if len(cells) == 1 else cells
