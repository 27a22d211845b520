"""Rows such as Total or Average. A word only makes a row suspect; the arithmetic decides."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from itertools import pairwise
from statistics import median

from ix_audit.check.inputs.models import Remarks
from ix_audit.check.inputs.tables import Table
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError

_TOTALS = "(grand |sub)?totals?|sums?|average|avg|mean|overall|std ?(dev)?|stdev|count"
SUMMARY_WORD = re.compile(rf"\b({_TOTALS}|all|min(imum)?|max(imum)?|median)\b", re.IGNORECASE)
_LONGEST_FOOT = 10
_PICKS: dict[str, Callable[[list[float]], float]] = {"min": min, "max": max, "med": median}


class Standing(Enum):
    OWN = "has a date, a commit or a column of its own"
    PLAIN = "looks like any other row"
    APART = "lacks the date, number or state that the other rows have"


def without_summaries(
    table: Table, values: list[int], stands: Callable[[int], Standing], remarks: Remarks, keep: str
) -> Table:
    """`keep` is the option that takes doubtful rows for data, or nothing if it was given."""
    last, labels = len(table.rows) - 1, dict[int, str]()
    for column in set(range(table.width)).difference(values):
        cells = enumerate(table.column(column))
        found = {at: cell.strip(" :*") for at, cell in cells if SUMMARY_WORD.search(cell)}
        labels |= found if len(found) <= last else {}
    suspects = [
        at
        for at, label in sorted(({last: ""} | labels).items())
        if stands(at) is not Standing.OWN
        and (at == last or stands(at) is Standing.APART or SUMMARY_WORD.fullmatch(label))
    ]
    others, skipped = sorted(set(range(last + 1)) - (labels.keys() & suspects)), []
    for previous, at in pairwise([-1, *suspects]):
        label, is_apart = labels.get(at, ""), stands(at) is Standing.APART
        is_total = re.fullmatch(_TOTALS, label, re.IGNORECASE) is not None
        whole = others if at in suspects[:1] + suspects[-_LONGEST_FOOT:] else []
        groups = (range(previous + 1, at), whole) if label else (others[:-1],)
        is_shown = any(_is_summary(table, at, label, rows, values) for rows in groups)
        if is_shown and label and (is_total or is_apart):
            skipped.append(at)
        elif keep and (is_apart or is_total or is_shown):
            row = quoted(" ".join(filter(None, table.rows[at])))
            leave = f"pass --skip-lines {table.lines[at]}" if table.lines[at] else "remove it"
            doubt = f"{row} may be a summary of the other rows"
            raise InputError(f"{table.place(at)}: {doubt}; if so, {leave}, and if not, pass {keep}")
    if not skipped:
        return table
    remarks.notes.append(f"Skipped as a summary: {listed(list(map(table.place, skipped)))}.")
    return table.with_rows(sorted(set(range(last + 1)).difference(skipped)))


def _is_summary(table: Table, row: int, label: str, rows: Sequence[int], values: list[int]) -> bool:
    """Whether each number of the row is a statistic of those rows, to the digits written."""
    written = {column: cell for column in values if (cell := table.rows[row][column])}
    is_parted = table.lines[row] > table.lines[row - 1] + 1
    if not (rows and written) or not (label or is_parted or len(rows) * len(values) > 3):
        return False  # Among a few unlabelled numbers, a sum may be chance.
    for column, cell in written.items():
        cells = [table.rows[at][column] for at in rows]
        total = table.sheet.total(cells)
        results = [total, total / len(rows)] if label or is_parted else [total] * (total > 0)
        if pick := _PICKS.get(label[:3].lower()):
            results = [pick([table.sheet.total([each]) for each in cells])]
        rounding = 0.5001 * 0.1 ** (len(re.sub(r"^[^.,]*|\D", "", cell)) + 2 * cell.endswith("%"))
        readings = [replace(table.sheet, decimal=mark).total([cell]) for mark in ".,"]
        gaps = ((abs(given - true), abs(true)) for given in readings for true in results)
        if not any(gap <= min(rounding + size * 1e-12, size / 20) for gap, size in gaps):
            return False
    return True
