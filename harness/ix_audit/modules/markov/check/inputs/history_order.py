"""The order of a history's scores in time."""

import re
import warnings
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

from ix_audit.errors import InputError, LimitError
from ix_audit.modules.markov.check.inputs import limits, names
from ix_audit.modules.markov.check.inputs.entries import is_placeholder
from ix_audit.modules.markov.check.inputs.models import Remarks
from ix_audit.modules.markov.check.inputs.sheets import is_numeric
from ix_audit.modules.markov.check.inputs.tables import MONTHS, Table, is_commit, outline
from ix_audit.modules.markov.check.inputs.wording import quoted

ASK_FOR_ORDER = "pass --order oldest-first or --order newest-first, as the lines run"
_NO_YEAR = datetime(24, 1, 1)
"""Fills in what a date leaves out: a leap year that begins on a Monday."""
_DATE = re.compile(
    r"[0-9][-/][0-9]+[-/][0-9]|[0-9]{4}[-/][0-9]|[0-9]/[0-9]|[0-9]:[0-9]{2}"
    r"|[0-9]\.[0-9]{1,2}\.[0-9]{2}|[0-9]{4}\.[0-9]+\.[0-9]"
    rf"|(?<![a-z])({MONTHS})",
    re.IGNORECASE,
)
_MONTH_AND_NUMBER = re.compile(r"([A-Za-z]+)-([0-9]{2})")
_DAY_AND_MONTH = re.compile(r"([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])")


def oldest_first(
    table: Table, scores: int, order: str | None, remarks: Remarks
) -> tuple[Sequence[int], int | None]:
    """The rows in the order of time, and the column that tells it."""
    rows = range(len(table.rows))
    dates = None if order else date_column(table, scores)
    if dates is not None and (by_date := _by_date(table, dates, remarks)):
        return by_date, dates
    key, rises = (None, order != "newest-first") if order else _steady_column(table, scores)
    if key is None:
        remarks.notes.append(order_note(order))
    else:
        end, trend = ("top", "rises") if rises else ("bottom", "falls")
        remarks.notes.append(f"Read from the {end}, as column {quoted(table.title(key))} {trend}.")
    return (rows if rises else rows[::-1]), key


def order_note(order: str | None) -> str:
    if order:
        return f"The scores were read as {order.replace('-', ' ')}, as --order says."
    return "The first score was taken as the oldest; if it is not, pass --order newest-first."


def direction(values: Sequence[Any]) -> int:
    """1 if the values rise and never fall, -1 for the opposite, and otherwise 0."""
    steps = {1 if a < b else -1 for a, b in pairwise(values) if a != b}
    return steps.pop() if len(steps) == 1 else 0


def date_column(table: Table, scores: int | None = None) -> int | None:
    """The first column in which most cells are dates; best, dates with years that differ."""
    found: dict[int, tuple[bool, bool]] = {}
    for at in range(table.width):
        name, cells = table.name(at), list(filter(None, table.sample(at)[:20]))
        if at == scores or names.is_version(name):
            continue
        # 1/3 is a number, except under a name such as date.
        texts = (
            cells if names.is_position(name) else [each for each in cells if not is_numeric(each)]
        )
        moments = list(filter(None, map(_moment, filter(_DATE.search, texts))))
        if 2 * len(moments) > len(cells):
            found[at] = moments[0].year == _NO_YEAR.year, len(set(moments)) == 1
    return min(found, key=found.__getitem__, default=None)


def _moment(cell: str, first: str = "month") -> datetime | None:
    """`first` says what the first number is in a date such as 01/02/03 or Mar-24."""
    if first == "year" and (match := _MONTH_AND_NUMBER.fullmatch(cell)):
        cell = f"{match[1]} 20{match[2]}"
    try:
        moment = datetime.fromisoformat(cell)
    except ValueError:
        from dateutil import parser

        is_open = _DAY_AND_MONTH.match(cell) is not None
        try:
            with warnings.catch_warnings(action="ignore"):  # About the names of time zones.
                moment = parser.parse(
                    cell,
                    default=_NO_YEAR,
                    dayfirst=is_open and first == "day",
                    yearfirst=first == "year",
                )
                moment.utcoffset()
        except (ValueError, ArithmeticError):
            return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _readings(cells: list[str]) -> list[str]:
    """What may stand first in these dates, going by which numbers are too large for a month."""
    if all(map(_MONTH_AND_NUMBER.fullmatch, cells)):
        return ["month", "year"]
    numbers = [match for match in map(_DAY_AND_MONTH.match, cells) if match]
    possible = [
        first
        for first, month in (("month", 1), ("day", 2))
        if numbers and all(int(match[month]) <= 12 for match in numbers)
    ]
    if "day" in possible and all(re.match(r"\d\d-\d\d-\d\d(?!\d)", cell) for cell in cells):
        possible.append("year")
    return possible or ["month"]


def _by_date(table: Table, column: int, remarks: Remarks) -> Sequence[int] | None:
    """None if all dates are the same. Where day and month are open, the steady reading holds."""
    rows = range(len(table.rows))
    dated = {at: cell for at, cell in enumerate(table.column(column)) if not is_placeholder(cell)}
    if len(dated) > limits.MAX_DATES and not re.match(r"\d{4}-\d\d-\d\d", dated[min(dated)]):
        raise LimitError(
            f"dates not written like 2024-01-31 have a limit of {limits.MAX_DATES:,}; "
            + ASK_FOR_ORDER
        )
    if len(set(dated.values())) == 1:
        return None
    readings = [_moments(table, dated, first) for first in _readings(list(dated.values()))]
    directions = set(map(direction, readings)) - {0}
    dates = f"the dates of column {quoted(table.title(column))}"
    has_years = all(each.year != _NO_YEAR.year for each in readings[0])
    if not has_years and len(set(readings[0])) < 3:
        raise InputError(f"{dates} have no year, and may run either way; {ASK_FOR_ORDER}")
    if directions == {1}:
        remarks.notes.append(f"Read from the top, as {dates} run oldest first.")
        return rows
    if directions == {-1}:
        remarks.notes.append(f"Read from the bottom, as {dates} run newest first.")
        return rows[::-1]
    if directions:
        raise InputError(f"{dates} rise or fall as the day or the month is first; {ASK_FOR_ORDER}")
    is_one_format = len(set(map(outline, dated.values()))) == 1
    if has_years and is_one_format and len(set(readings[0])) == len(rows):
        orders = {tuple(sorted(rows, key=each.__getitem__)) for each in readings}
        if len(orders) == 1:
            remarks.notes.append(f"The scores were sorted by {dates}, which are out of order.")
            return orders.pop()
    raise InputError(
        f"{dates} are out of order, and too vague to sort by; put the lines in order if they are "
        f"not, then {ASK_FOR_ORDER}"
    )


def _moments(table: Table, dated: dict[int, str], first: str) -> list[datetime]:
    moments = []
    for at, cell in dated.items():
        if (moment := _moment(cell, first)) is None or cell.replace(".", "", 1).isdecimal():
            raise InputError(
                f"{table.place(at)}: {quoted(cell)} is no date in figures or English; correct it, "
                f"remove the line or, if it is one, {ASK_FOR_ORDER}"
            )
        moments.append(moment)
    return moments


def _steady_column(table: Table, scores: int) -> tuple[int | None, bool]:
    """A column of timestamps, build numbers or versions, and whether it rises.

    Only timestamps may fall: other falling numbers could be ranks or ages.
    """
    rising, unsteady = [], []
    for at in range(table.width):
        is_named = names.is_position(table.name(at))
        if at == scores or not (is_named or at == 0 or (table.width == 2 and not table.header)):
            continue
        if any(map(is_commit, table.sample(at))):
            continue
        cells = table.column(at)
        is_version = names.is_version(table.name(at))
        counts = [count for cell in cells if (count := _count_in(cell, is_version))]
        is_date = names.is_date(table.name(at))
        is_in_words = any(cell.endswith(" ago") for cell in table.sample(at)) or (
            is_date
            and len({outline(cell) for cell in table.sample(at) if not is_numeric(cell)}) > 1
        )
        if direction(counts) < 0 and is_date and not is_in_words:
            return at, False
        if direction(counts) < 0 or is_in_words:
            raise InputError(
                f"column {quoted(table.title(at))} runs from {quoted(cells[0])} to "
                f"{quoted(cells[-1])}, so the newest score may be first; {ASK_FOR_ORDER}"
            )
        if direction(counts):
            rising.append(at)
        elif is_named and len(set(counts)) > 1:
            unsteady.append(at)
    if unsteady and not any(table.name(at) for at in rising):
        raise InputError(
            f"column {quoted(table.title(unsteady[0]))} neither rises nor falls; put the lines in "
            f"order if they are not, then {ASK_FOR_ORDER}"
        )
    return (rising[-1] if rising else None), True


def _count_in(cell: str, is_version: bool) -> tuple[float, ...]:
    """The numbers in `104`, `v1.10` or `Q1 2024`, a year first."""
    if not is_version and cell.replace(".", "", 1).isdecimal():
        return (float(cell),)
    runs = re.findall("[0-9]+", cell)
    return tuple(map(float, sorted(runs, key=lambda run: len(run) != 4 or "." in cell)))
