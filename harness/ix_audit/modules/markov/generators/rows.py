"""Changing the entries of a row while keeping hold of its sum."""

import math

from ix_audit.calls import to_digits
from ix_audit.operations import Matrix, Vector
from ix_audit.search.sampler import Sampler

_DECIMALS = 15
LARGE = 130
"""Only the gate asks for more rows or columns, and such a table has to be quick to build."""


def with_total(row: Vector, total: float) -> Vector:
    """The row, with its largest entry moved so that it has this sum."""
    largest = row.index(max(row))
    before, after = row[:largest], row[largest + 1 :]
    return [*before, round(total - math.fsum(before + after), _DECIMALS), *after]


def rounded(row: Vector, digits: int) -> Vector:
    """The row with shorter entries and the same sum, if that leaves its largest positive."""
    result = with_total([to_digits(entry, digits) for entry in row], round(math.fsum(row), 14))
    return result if result[row.index(max(row))] > 0 and min(result) >= min(*row, 0) else row


def stochastic_rows(sampler: Sampler, weights: Matrix) -> Matrix:
    """Distributions in these proportions, as typed decimals or as computed doubles."""
    digits = sampler.choice((1, 2, 2, 3, 6, None))
    totals = zip(weights, map(math.fsum, weights), strict=True)
    rows = [[weight / total for weight in row] for row, total in totals]
    # Rounding would break the ties in a row of equal weights.
    rows = [rounded(row, digits) if digits and len({*row} - {0}) > 1 else row for row in rows]
    return with_aimed_entries(sampler, rows)


def large_table(sampler: Sampler, count: int, width: int) -> Matrix:
    """A few entries in each row, near the diagonal or anywhere; or shifts of one full row."""
    if width <= 2 * LARGE and sampler.chance(0.25):
        (row,) = stochastic_rows(sampler, [sampler.weights(width)])
        return [row[shift % width :] + row[: shift % width] for shift in range(count)]
    entries = min(sampler.choice((1, 2, 2, 3, 3, 5)), width)
    reach = min(sampler.choice((entries, width, width)), width)
    back = sampler.choice((-1, 0, 1))
    kinds = stochastic_rows(sampler, [sampler.weights(entries) for _ in range(7)])
    rows = [[0.0] * width for _ in range(count)]
    for state, row in enumerate(rows):
        steps = sampler.sample(range(reach), entries)
        for step, entry in zip(steps, sampler.choice(kinds), strict=True):
            row[(state + step - back) % width] = entry
    if sampler.chance(0.3):  # Every state soon leads to the last ones.
        for row in rows:
            heaviest, last = row.index(max(row)), -sampler.randint(1, min(3, width))
            row[heaviest], row[last] = row[last], row[heaviest]
    return with_aimed_entries(sampler, rows)


def with_aimed_entries(sampler: Sampler, rows: Matrix) -> Matrix:
    """One row or each gets an entry that the gate wants tried, or every 0 becomes one."""
    entries = [each for each in sampler.aimed_magnitudes if each < 0.5]
    if not entries or len(rows[0]) < 2 or sampler.chance(0.25):
        return rows
    places_to_change = {"one row": 1, "each row": 3, "zeros": len(rows) < LARGE}
    entry, where = sampler.choice(entries), sampler.pick(places_to_change)
    changed = [sampler.randrange(len(rows))] if where == "one row" else range(len(rows))
    rows = list(rows)
    for index in changed:
        row = list(rows[index])
        others = list(range(len(row)))
        others.remove(row.index(max(row)))
        places = [place for place in others if not row[place]] or others
        for place in places if where == "zeros" else [sampler.choice(places)]:
            row[place] = entry
        if min(row := with_total(row, 1)) >= 0:
            rows[index] = row
    return rows


def aimed_below(sampler: Sampler, limit: float) -> float:
    """Often a magnitude that the gate wants tried, and otherwise 0."""
    fitting = [each for each in sampler.aimed_magnitudes if each < limit]
    return sampler.choice(fitting) if fitting and sampler.chance(0.5) else 0.0


def just_off(sampler: Sampler, rows: Matrix) -> Matrix:
    """Some or all rows miss 1 by less than a constructor minds."""
    gap = sampler.choice((-1, 1)) * sampler.choice((9e-7, 5e-7, 1e-7, 1e-9))
    gap = math.copysign(aimed_below(sampler, 1e-6) or gap, gap)
    share = sampler.choice((0.5, 1))
    return [with_total(row, 1 + gap) if sampler.chance(share) else row for row in rows]
