"""Whether a history's lines run oldest first or newest first."""

import re
import warnings
from datetime import UTC, datetime

from ix_audit.check.inputs import limits, names
from ix_audit.check.inputs.entries import is_placeholder
from ix_audit.check.inputs.labels import MONTHS, direction, is_commit
from ix_audit.check.inputs.models import Remarks
from ix_audit.check.inputs.sheets import is_numeric
from ix_audit.check.inputs.tables import Table, is_fractional
from ix_audit.check.inputs.wording import quoted
from ix_audit.errors import InputError, LimitError

_ASK = "pass --order oldest-first or --order newest-first, as the lines run"
_NO_YEAR = datetime(24, 1, 1)
"""Fills in what a date leaves out: a leap year that begins on a Monday."""
_DATE = re.compile(
    r"[0-9][-/][0-9]+[-/][0-9]|[0-9]{4}[-/]W?[0-9]|[0-9]/[0-9]|[0-9]:[0-9]{2}"
    r"|[0-9]\.[0-9]{1,2}\.[0-9]{2}|[0-9]{4}\.[0-9]+\.[0-9]"
    rf"|(?<![a-z])({MONTHS})",
    re.IGNORECASE,
)


def order_note(order: str | None) -> str:
    if order:
        return f"The scores were read as {order.replace('-', ' ')}, as --order says."
    return "The first score was taken as the oldest; if it is not, pass --order newest-first."


def time_column(table: Table, scores: int, remarks: Remarks) -> tuple[int | None, bool]:
    """The column that tells the order, if one does, and whether the newest score is first."""
    column = date_column(table, scores)
    if column is not None and len(set(table.column(column))) > 1:
        falls = _dates_fall(table, column)
    else:
        column, falls = _counter(table, scores)
    if column is None:
        remarks.notes.append(order_note(None))
    else:
        end, first = ("bottom", "newest") if falls else ("top", "oldest")
        title = quoted(table.title(column))
        remarks.notes.append(f"Read from the {end}, as column {title} runs {first} first.")
    return column, falls


def date_column(table: Table, scores: int | None = None) -> int | None:
    """The first column in which most cells are dates; best, dates with years that differ."""
    found: dict[int, tuple[bool, bool]] = {}
    for at in range(table.width):
        name, cells = table.name(at), list(filter(None, table.sample(at)[:20]))
        if at == scores or names.is_version(name):
            continue
        # 1/3 is a number, except under a name such as date.
        texts = [cell for cell in cells if names.is_position(name) or not is_numeric(cell)]
        moments = list(filter(None, map(_moment, filter(_DATE.search, texts))))
        if 2 * len(moments) > len(cells):
            found[at] = len(set(moments)) == 1, moments[0].year == _NO_YEAR.year
    return min(found, key=found.__getitem__, default=None)


def _moment(cell: str, first: str = "month") -> datetime | None:
    """`first` is what the first number means in a date such as 01-02-03."""
    try:
        moment = datetime.fromisoformat(cell)  # Only this is quick enough for a long history.
    except ValueError:
        from dateutil import parser

        try:
            with warnings.catch_warnings(action="ignore"):  # About the names of time zones.
                day, year = first == "day", first == "year"
                moment = parser.parse(cell, default=_NO_YEAR, dayfirst=day, yearfirst=year)
                moment.utcoffset()
        except (ValueError, ArithmeticError):
            return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _readings(cells: list[str]) -> list[list[datetime | None]]:
    """The dates under each order of day, month and year that all of them allow."""
    starts = [re.match(r"(\d\d?)[-/.](\d\d?)(?!\d)", cell) for cell in cells]
    readings = [
        [
            _moment(cell, first if start else "month")
            for cell, start in zip(cells, starts, strict=True)
        ]
        for first, month in (("month", 1), ("day", 2))
        if any(starts) and all(int(start[month]) <= 12 for start in starts if start)
    ] or [list(map(_moment, cells))]
    if all(re.match(r"\d\d-(0\d|1[012])-\d\d(?!\d)", cell) for cell in cells):
        readings.append([_moment(cell, "year") for cell in cells])
    if all(re.fullmatch(r"([A-Za-z]+|\d\d?)[-/ ]\d\d", cell) for cell in cells):  # Mar-24
        readings.append([_moment(f"{cell[:-3]}/20{cell[-2:]}") for cell in cells])
    return readings


def _dates_fall(table: Table, column: int) -> bool:
    """Of the readings that keep the dates in order, all must run the same way."""
    dated = {at: cell for at, cell in enumerate(table.column(column)) if not is_placeholder(cell)}
    if len(dated) > limits.MAX_DATES and not re.match(r"\d{4}-\d\d-\d\d", dated[min(dated)]):
        raise LimitError(f"dates not like 2024-01-31 have a limit of {limits.MAX_DATES:,}; {_ASK}")
    readings = _readings(list(dated.values()))
    for (at, cell), moment in zip(dated.items(), readings[0], strict=True):
        if moment is None or cell.replace(".", "", 1).isdecimal():
            raise InputError(
                f"{table.place(at)}: {quoted(cell)} is no date in figures or English; correct it, "
                f"remove the line or, if it is one, {_ASK}"
            )
    dates = f"the dates of column {quoted(table.title(column))}"
    directions = {direction(each) for each in readings if all(each)} - {0}
    if not directions:
        raise InputError(f"{dates} are out of order; correct them, sort the lines, or {_ASK}")
    has_years = all(each and each.year != _NO_YEAR.year for each in readings[0])
    if len(directions) > 1 or (not has_years and len(set(readings[0])) < 3):
        raise InputError(f"{dates} can be read as rising or as falling; {_ASK}")
    return directions == {-1}


def _counter(table: Table, scores: int) -> tuple[int | None, bool]:
    """A column of timestamps, build numbers or versions, and whether it falls.

    Only timestamps may fall: other falling numbers could be ranks or ages.
    """
    rising, doubtful = None, []
    for at in range(table.width):
        name, sample = table.name(at), table.sample(at)
        is_named = names.is_position(name)
        if at == scores or len(set(sample)) == 1 or any(map(is_commit, sample)):
            continue
        if not is_named and at > 0 and any(map(is_fractional, sample)):
            continue
        trend = _trend(table.column(at), names.is_version(name))
        if trend and names.is_date(name):
            return at, trend < 0
        if trend < 0 and is_named:
            raise _doubt(table, at)
        if trend > 0 and is_named and not names.is_index(name):
            rising = at
        has_digits = 2 * sum(any(map(str.isdigit, cell)) for cell in sample) > len(sample)
        is_key = names.is_date(name) or (has_digits and (is_named or at == 0))
        if trend < 0 or (trend == 0 and is_key):
            doubtful.append(at)
    if doubtful and rising is None:
        raise _doubt(table, doubtful[0])
    return rising, False


def _doubt(table: Table, column: int) -> InputError:
    title, *cells = map(
        quoted, (table.title(column), table.rows[0][column], table.rows[-1][column])
    )
    return InputError(
        f"column {title} runs from {' to '.join(cells)}, so the newest may be first; {_ASK}"
    )


def _trend(cells: list[str], is_version: bool) -> int:
    """The direction of cells that differ only in numbers, as 104, v1.10 or Q1 2024 do."""
    cells = list(filter(None, cells))
    if not is_version and all(cell.replace(".", "", 1).isdecimal() for cell in cells):
        return direction(list(map(float, cells)))
    words = {re.sub("[0-9.]", "", cell) for cell in cells}
    if len(words) > 1 or "ago" in words.pop():
        return 0
    runs = (re.findall("[0-9]+", cell) for cell in cells)
    years_first = (sorted(each, key=lambda run: is_version or len(run) != 4) for each in runs)
    return direction([list(map(float, each)) for each in years_first])
