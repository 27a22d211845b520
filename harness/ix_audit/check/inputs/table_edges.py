"""A chain written as one line per move: from, to and perhaps a weight."""

import re
import shlex
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

from ix_audit.check.inputs import limits, names
from ix_audit.check.inputs.drafts import ROUNDING, Grid
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.summaries import Standing, without_summaries
from ix_audit.check.inputs.tables import Table, is_fractional
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError

_MOST_COLUMNS = 20
_ARROW = re.compile(r"\s*(?:-+>|=>|→)\s*")


def with_arrows_split(table: Table) -> Table:
    """A first column of cells such as `a->b` becomes the columns from and to."""
    if table.width != 2 or not all(len(_ARROW.findall(row[0])) == 1 for row in table.rows):
        return table
    rows = [[*_ARROW.split(edge), weight] for edge, weight in table.rows]
    return replace(table, header=["from", "to", table.title(1)], rows=rows)


def named_ends(table: Table) -> tuple[int, int] | None:
    """The one pair of columns that are named for from and to, and hold the same states."""
    ends = [names.end_named(name) for name in table.header or ()]
    sources = [at for at, end in enumerate(ends) if end == "from"]
    targets = [at for at, end in enumerate(ends) if end == "to"]
    found = [pair for pair in product(sources, targets) if _share_states(table, pair)]
    return found[0] if len(found) == 1 else None


def likely_ends(table: Table) -> tuple[int, int] | None:
    """Without such names: two columns of the same words, or else the first two after an index."""
    words = [at for at in range(table.width) if not table.holds_numbers(at)][:_MOST_COLUMNS]
    first = 1 if table.width > 3 and table.header and not table.header[0] else 0
    pairs = [*combinations(words, 2), (first, first + 1)] if table.width > 1 else []
    for source, target in (pair for pair in pairs if _share_states(table, pair)):
        named = names.end_named(table.name(source)), names.end_named(table.name(target))
        return (target, source) if named[0] == "to" or named[1] == "from" else (source, target)
    return None


def _share_states(table: Table, pair: tuple[int, int]) -> bool:
    for at in pair:
        is_quantity = names.is_amount(table.name(at)) or names.is_score(table.name(at))
        if any(map(is_fractional, table.sample(at))) or (is_quantity and table.holds_numbers(at)):
            return False
    sources, targets = (set(table.column(at)) - {""} for at in pair)
    return bool(sources & targets) or [table.name(at).lower() for at in pair] == ["from", "to"]


def edges_add_up(table: Table, ends: tuple[int, int]) -> bool:
    """Whether the likeliest weights come to 1 for each state."""
    weights = defaultdict(list)
    for column, row in product(_likely_weights(table, ends)[-1:], table.rows):
        weights[row[ends[0]]].append(row[column])
    totals = map(table.sheet.total, weights.values())
    return bool(weights) and all(abs(total - 1) < ROUNDING for total in totals)


def _likely_weights(table: Table, ends: tuple[int, int]) -> list[int]:
    rest = [at for at in range(table.width) if at not in ends]
    for test in (names.is_probability, names.is_amount):
        if named := [at for at in rest if test(table.name(at))]:
            return [at for at in named if table.holds_numbers(at)] or named
    rest = [at for at in rest if not table.header or table.name(at)]
    return [at for at in rest if table.holds_numbers(at) and not names.is_position(table.name(at))]


def _chosen_columns(table: Table, options: ReadOptions) -> list[int]:
    """From, to, and the weight unless the pairs are to be counted."""
    if options.source and options.target:
        ends = table.find(options.source, "--from"), table.find(options.target, "--to")
    else:
        ends = named_ends(table) or likely_ends(table) or (0, 1)
    if max(ends) >= table.width or ends[0] == ends[1]:
        raise InputError("edges need two columns of states")
    weights, name = _likely_weights(table, ends), options.column
    if name is None and (options.count or not weights):
        return list(ends)
    return [*ends, table.chosen_column(name, weights, "the weights")]


def grid_of_edges(table: Table, options: ReadOptions, remarks: Remarks) -> Grid:
    limits.require_entries_within(len(table.rows))
    columns = _chosen_columns(table, options)
    ends, weight = columns[:2], columns[2:]
    source, target, *title = (quoted(table.title(at)) for at in columns)
    how = f"weighed by {title[0]}" if weight else "each in proportion to the lines that have it"
    remarks.notes.append(f"Read as edges from column {source} to {target}, {how}.")
    table.note_unused(columns, remarks)

    def standing(row: int) -> Standing:
        return Standing.OWN if all(table.rows[row][at] for at in ends) else Standing.APART

    table = without_summaries(table, weight, standing, remarks, keep="")
    sources, targets = map(table.column, ends)
    states = list(dict.fromkeys(filter(None, sources + targets)))
    limits.require_within(len(states), limits.MAX_STATES, "states")
    if any(table.name(at) in states and not names.end_named(table.name(at)) for at in ends):
        remedy = f"write its weight, {title[0]}, as a number" if weight else "pass --header 0"
        raise InputError(f"the header above {table.place(0)} names a state; {remedy}")
    if names.are_numbers(states):
        states.sort(key=float)
    index = {name: at for at, name in enumerate(states)}
    grid = Grid("transition", [{} for _ in states], len(states), states, states, sparse=True)
    pairs = list(zip(sources, targets, strict=True))
    moves, departures = Counter(pairs), Counter(sources)
    seen: dict[tuple[str, str], int] = {}
    for row, pair in enumerate(pairs):
        try:
            if not all(pair):
                raise InputError("a state is missing")
            if (earlier := seen.setdefault(pair, row)) != row and weight:
                raise _repeated(table, earlier, row, columns)
            if weight and (entry := table.sheet.entry(table.rows[row][weight[0]])):
                grid.rows[index[pair[0]]][index[pair[1]]] = entry
        except InputError as error:
            raise type(error)(f"{table.place(row)}: {error}") from None
    for (source, target), count in () if weight else moves.items():
        grid.rows[index[source]][index[target]] = Fraction(count, departures[source])
    return grid


def _repeated(table: Table, earlier: int, row: int, columns: list[int]) -> InputError:
    """Another column may part the lines into several chains, or the weights may be none."""
    one, other, remedy = table.rows[earlier], table.rows[row], "give each edge once"
    for at in sorted(set(range(table.width)).difference(columns), key=table.holds_numbers):
        values, title = list(dict.fromkeys(table.column(at))), table.title(at)
        if one[at] != other[at] and len(values) < len(table.rows) and not names.is_amount(title):
            choice = shlex.quote(f"{title}={one[at]}")
            remedy = f"choose one {quoted(title)} of {listed(values)}, as in --where {choice}"
            break
    if not names.is_amount(table.name(columns[2])):
        remedy += "; or, if the lines are single moves without a weight, pass --count"
    source, target = (quoted(one[at]) for at in columns[:2])
    return InputError(f"{source} to {target} repeats {table.place(earlier)}; {remedy}")
