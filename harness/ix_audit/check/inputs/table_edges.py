"""A chain written as one line per edge: from, to and a probability."""

import re
from collections import defaultdict
from dataclasses import replace

from ix_audit.check.inputs import limits, names
from ix_audit.check.inputs.drafts import ROUNDING, Grid
from ix_audit.check.inputs.labels import are_numbers
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.tables import Table, is_fractional
from ix_audit.check.inputs.wording import quoted
from ix_audit.errors import InputError

_ARROW = re.compile(r"\s*(?:-+>|=>|→)\s*")


def with_arrows_split(table: Table) -> Table:
    """A first column of cells such as `a->b` becomes the columns from and to."""
    if table.width != 2 or not all(len(_ARROW.findall(row[0])) == 1 for row in table.rows):
        return table
    rows = [[*_ARROW.split(edge), weight] for edge, weight in table.rows]
    return replace(table, header=["from", "to", table.title(1)], rows=rows)


def _headed(table: Table) -> tuple[list[int], list[int]]:
    """The columns of names that the header calls from, and those that it calls to."""
    sources: list[int] = []
    targets: list[int] = []
    for at, name in enumerate(table.header or ()):
        if names.is_source(name) != names.is_target(name) and _holds_names(table, at):
            (sources if names.is_source(name) else targets).append(at)
    return sources, targets


def _holds_names(table: Table, column: int) -> bool:
    return not any(map(is_fractional, table.sample(column)))


def named_ends(table: Table) -> tuple[int, int] | None:
    sources, targets = _headed(table)
    return (sources[0], targets[0]) if len(sources) == len(targets) == 1 else None


def _ends(table: Table) -> tuple[int, int]:
    """The columns from and to: by name, or else the first two after an index."""
    first = 1 if table.width == 4 and table.header and not table.header[0] else 0
    sources, targets = _headed(table)
    is_reversed = first in targets or first + 1 in sources
    return named_ends(table) or ((first + 1, first) if is_reversed else (first, first + 1))


def could_be_edges(table: Table) -> bool:
    """Whether two columns name the same states, and one more holds numbers."""
    ends = _ends(table)
    if table.width != max(ends) + 2 or not all(_holds_names(table, at) for at in ends):
        return False
    sources, targets = map(table.column, ends)
    if "" in sources + targets or len(set(zip(sources, targets, strict=True))) < len(sources):
        return False
    if are_numbers(sources + targets) and _holds_names(table, -1):
        return set(targets) <= set(sources) or edges_add_up(table)
    return not set(sources).isdisjoint(targets) or edges_add_up(table)


def could_be_bare_pairs(table: Table) -> bool:
    """Whether two columns without a header hold the same whole numbers, but for one end."""
    if table.header or table.width != 2 or not are_numbers(table.sample(0) + table.sample(1)):
        return False
    return len(table.rows) > 2 and len(set(table.column(1)) - set(table.column(0))) < 2


def edges_add_up(table: Table) -> bool:
    weights, source = defaultdict(list), _ends(table)[0]
    for row in table.rows:
        weights[row[source]].append(row[-1])
    return all(abs(table.sheet.total(each) - 1) < ROUNDING for each in weights.values())


def grid_of_edges(table: Table, options: ReadOptions, remarks: Remarks) -> Grid:
    limits.require_entries_within(len(table.rows))
    ends = _ends(table)
    rest = [at for at in range(table.width) if at not in ends and table.holds_numbers(at)]
    rest = [at for at in rest if table.name(at) or not table.header]
    if not rest or table.width < 3:
        raise InputError("a list of edges needs the columns from, to and probability")
    likely = [at for at in rest if names.is_probability(table.name(at))] or rest
    columns = (*ends, table.chosen_column(options.column, likely, "the weights"))
    *above, last = table.rows
    if above and not all(last[at] for at in ends) and any(map(names.is_last_summary, last)):
        remarks.notes.append(f"Skipped as a summary: {table.place(len(above))}.")
        table = replace(table, rows=above)
    sources, targets, cells = map(table.column, columns)
    states = list(dict.fromkeys(filter(None, sources + targets)))
    limits.require_within(len(states), limits.MAX_STATES, "states")
    if not named_ends(table) and any(table.name(at) in states for at in ends):
        raise InputError(
            f"the line above {table.place(0)} names a state, so it is no header; "
            f"write its weight, {quoted(table.name(columns[2]))}, as a number"
        )
    if are_numbers(states):
        states.sort(key=float)
    index = {name: at for at, name in enumerate(states)}
    grid = Grid("transition", [{} for _ in states], len(states), states, states, sparse=True)
    seen: dict[tuple[str, str], int] = {}
    for row, (source, target, cell) in enumerate(zip(sources, targets, cells, strict=True)):
        try:
            if not source or not target:
                raise InputError("a state is missing")
            if (earlier := seen.setdefault((source, target), row)) != row:
                edge = f"{quoted(source)} to {quoted(target)}"
                raise InputError(f"{edge} repeats {table.place(earlier)}; give each edge once")
            if entry := table.sheet.entry(cell):
                grid.rows[index[source]][index[target]] = entry
        except InputError as error:
            raise type(error)(f"{table.place(row)}: {error}") from None
    source, target, weight = (quoted(table.title(at)) for at in columns)
    remarks.notes.append(f"Read as edges from column {source} to {target}, weighed by {weight}.")
    table.note_unused(columns, remarks)
    return grid
