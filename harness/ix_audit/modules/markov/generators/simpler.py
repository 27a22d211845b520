"""Ways to simplify arguments, the boldest first. A proposal need not be valid or smaller."""

import math
from collections.abc import Iterator

from ix_audit.calls import to_digits
from ix_audit.catalog.values import runs_of
from ix_audit.modules.markov.generators.fields import (
    SEQUENCES,
    STATES,
    TRANSITIONS,
    rows_of,
    states_in,
    with_states,
)
from ix_audit.modules.markov.generators.rows import rounded, with_total
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.search.simplifying import (
    MOST_PIECES,
    Proposals,
    Way,
    cuts,
    plainer_numbers,
    shorter_lists,
    stretches,
)


def ways_to_simplify(args: Arguments) -> list[Way]:
    if not _is_well_formed(args):
        return [_shorter_sequence, _plainer_numbers, _cropped_tables]
    ways: list[Way] = [_shorter_sequence, _fewer_states, _fewer_symbols, _plainer_numbers]
    if all(_is_finite(row) for rows in rows_of(args).values() for row in rows):
        ways += [_plainer_matrices, _plainer_sequence, _plainer_rows]
    return ways


def _is_finite(numbers: Vector) -> bool:
    """Whether even their sum is."""
    return str not in map(type, numbers) and max(map(abs, numbers), default=0) < 1e300


def _with_rows(args: Arguments, field: str, rows: Matrix) -> Arguments:
    return args | {field: rows[0] if field == "initial" else rows}


def _is_well_formed(args: Arguments) -> bool:
    """Whether the tables fit one another and the symbols are whole numbers."""
    size = states_in(args)
    for field, rows in rows_of(args).items():
        widths = set(map(len, rows))
        if len(widths) != 1 or 0 in widths or (field != "emission" and widths != {size}):
            return False
        if field != "initial" and len(rows) != size:
            return False
    return all(type(symbol) is int for symbol in args.get("observations", ()))


def _cropped_tables(args: Arguments) -> Proposals:
    """All that can be done for a malformed model: crop its tables."""
    for kept in (slice(1), slice(2), slice(-1), slice(1, None)):
        cropped = args
        for field, rows in rows_of(args).items():
            rows = rows if field == "initial" else rows[kept]
            cropped = _with_rows(cropped, field, [_refilled(row[kept]) for row in rows])
        yield cropped


def _refilled(row: Vector) -> Vector:
    return with_total(row, 1) if row and _is_finite(row) else row


def _shorter_sequence(args: Arguments) -> Proposals:
    return shorter_lists(args, SEQUENCES)


def _fewer_states(args: Arguments) -> Proposals:
    size = states_in(args)
    for gone in stretches(size):
        kept = [state for state in range(size) if state not in gone]
        ends = {field: _renumbered(args[field], gone) for field in STATES if field in args}
        smaller = with_states(args, kept) | ends
        # What led to the removed states leads to their neighbour, or to each row's likeliest.
        for heir in (max(gone.start - 1, 0), None):
            for field, rows in rows_of(args).items():
                if field != "emission":
                    rows = [rows[state] for state in kept] if field in TRANSITIONS else rows
                    smaller = _with_rows(smaller, field, [_folded(r, gone, heir) for r in rows])
            yield smaller


def _fewer_symbols(args: Arguments) -> Proposals:
    for gone in stretches(len(args["emission"][0]) if "emission" in args else 0):
        smaller = dict(args)
        if "observations" in args:
            smaller["observations"] = [_renumbered(each, gone) for each in args["observations"]]
        for heir in (max(gone.start - 1, 0), None):
            yield smaller | {"emission": [_folded(row, gone, heir) for row in args["emission"]]}


def _renumbered(index: int, gone: range) -> int:
    if index in gone:
        return max(gone.start - 1, 0)
    return index - len(gone) if index >= gone.stop else index


def _folded(row: Vector, gone: range, heir: int | None) -> Vector:
    """The row without some entries, whose mass goes to the heir or else to the largest."""
    rest = row[: gone.start] + row[gone.stop :]
    if not _is_finite(row):
        return rest
    index = rest.index(max(rest)) if heir is None else heir
    rest[index] = to_digits(math.fsum([rest[index], *row[gone.start : gone.stop]]), 14)
    return rest


def _plainer_numbers(args: Arguments) -> Proposals:
    return plainer_numbers(args, (*STATES, "seed", "skip"))


def _plainer_matrices(args: Arguments) -> Proposals:
    for field, rows in rows_of(args).items():
        for plainer in zip(*map(_plainer_forms, rows, range(len(rows))), strict=True):
            yield _with_rows(args, field, list(plainer))


def _plainer_rows(args: Arguments) -> Proposals:
    for field, rows in rows_of(args).items():
        for state, row in enumerate(rows):
            for plainer in (*_plainer_forms(row, state), *_plainer_entries(row)):
                yield _with_rows(args, field, [*rows[:state], plainer, *rows[state + 1 :]])


def _plainer_forms(row: Vector, state: int) -> Iterator[Vector]:
    size = len(row)
    for certain in (row.index(max(row)), state % size):
        yield [float(index == certain) for index in range(size)]
    yield with_total([to_digits(1 / size, 1 if size < 4 else 2)] * size, 1)
    for decimals in (1, 2):
        yield with_total([round(entry, decimals) for entry in row], 1)
    for digits in (1, 2, 4, 7):
        yield rounded(row, digits)


def _plainer_entries(row: Vector) -> Iterator[Vector]:
    total = round(math.fsum(row), 14)
    for index, entry in enumerate(row[:MOST_PIECES]):
        if entry and entry != max(row):
            nearby = to_digits(entry, 1), to_digits(entry * 1000, 1)
            for plainer in (0.0, 0.1, 0.01, 1e-3, 1e-11, *nearby):
                yield with_total([*row[:index], plainer, *row[index + 1 :]], total)


def _plainer_sequence(args: Arguments) -> Proposals:
    for field in args.keys() & SEQUENCES:
        items = args[field]
        if field == "observations":
            for plainer in ([0] * len(items), sorted(items), sorted(items, reverse=True)):
                yield args | {field: plainer}
        elif _is_finite(items):
            levels = sorted(set(items))
            ranks = dict(zip(levels, map(float, range(len(levels))), strict=True))
            yield args | {field: [ranks[score] for score in items]}
            for digits in (1, 2, 4):
                yield args | {field: [to_digits(score, digits) for score in items]}
        for flat in stretches(len(items)):
            filling = [items[flat.start - 1]] * len(flat)
            yield args | {field: items[: flat.start] + filling + items[flat.stop :]}
        if len(runs := runs_of(items)) <= MOST_PIECES:
            start = 0
            for _, length in runs:
                for cut in (length - 1, *cuts(length)):
                    yield args | {field: items[:start] + items[start + cut :]}
                start += length
