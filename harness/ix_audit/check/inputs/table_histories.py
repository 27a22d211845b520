"""A quality history in a table: one column of scores, and the dates that give their order."""

import re
import warnings
from dataclasses import replace
from datetime import UTC, datetime
from statistics import mode

from ix_audit.check.inputs import limits, names
from ix_audit.check.inputs.drafts import HistoryDraft, read_scores
from ix_audit.check.inputs.entries import is_placeholder
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.sheets import is_numeric
from ix_audit.check.inputs.summaries import SUMMARY_WORD, Standing, without_summaries
from ix_audit.check.inputs.tables import MISTYPED_NUMBER, Table, is_fractional
from ix_audit.check.inputs.wording import quoted
from ix_audit.errors import InputError, LimitError

ROWS_ADVICE = (
    "a history has one score a line, so if each row is one, pass --transpose and --column with "
    "the row's name or number"
)
_ASK = "pass --order oldest-first or --order newest-first, as the lines run"
_NO_YEAR = datetime(24, 1, 1)
"""Fills in what a date leaves out: a leap year that begins on a Monday."""
_DATE = re.compile(
    r"[0-9][-/][0-9]+[-/][0-9]|[0-9]{4}[-/]W?[0-9]|[0-9]/[0-9]|[0-9]:[0-9]{2}"
    r"|[0-9]\.[0-9]{1,2}\.[0-9]{2}|[0-9]{4}\.[0-9]+\.[0-9]"
    rf"|(?<![a-z])({names.MONTHS})",
    re.IGNORECASE,
)


def history_of_table(table: Table, options: ReadOptions, remarks: Remarks) -> HistoryDraft:
    is_one_row = len(table.rows) == 1 and table.width > 2 and not (table.header or options.column)
    is_undated = options.transpose and not table.header  # Its other rows are histories too.
    if options.transpose or is_one_row:
        remarks.notes.append("Each row was turned into a column.")
        table = _upright(table, options.transpose)
    limits.require_within(len(table.rows), limits.MAX_SEQUENCE, "scores")
    table = with_numeric_header(table)
    likely, what = score_columns(table), "the scores"
    if len(likely) > len(table.rows):
        what += f" ({ROWS_ADVICE})"
    column = table.chosen_column(options.column, likely, what)
    remarks.details.append("It was read as a quality history.")
    if table.header or table.width > 1:
        remarks.notes.append(f"The scores are those of column {quoted(table.title(column))}.")
    table = _without_summaries(table, column, options, remarks)
    scores = read_scores(table.column(column), table.lines, table.sheet.score)
    if options.column is None and options.header is None:
        _refuse_doubtful_first_line(table, column)
    if options.order or is_undated:
        remarks.notes.append(order_note(options.order))
        key, falls = None, options.order == "newest-first"
    else:
        key, falls = time_column(table, column, remarks)
    table.note_unused((column, key), remarks)
    step = -1 if falls else 1
    return HistoryDraft(scores[::step], lines=table.lines[::step])


def _upright(table: Table, is_asked: bool) -> Table:
    """The rows as columns, under their labels if they have any."""
    rows = list(map(list, zip(*filter(None, [table.header, *table.rows]), strict=True)))
    upright = replace(table, header=None, rows=rows, lines=[0] * len(rows))
    is_labelled = not is_numeric(rows[0][-1]) if is_asked else names.is_score(rows[0][-1])
    return upright.with_first_row_as_header() if is_labelled and rows[1:] else upright


def with_numeric_header(table: Table) -> Table:
    """A header such as `date,0`, in which pandas has numbered a column that had no name."""
    corner, *numbers = table.rows[0]
    if table.is_settled or names.outline(corner) or corner == table.rows[1][0]:
        return table
    is_header = (not corner or names.is_position(corner)) and names.is_counter(numbers)
    return table.with_first_row_as_header() if is_header else table


def score_columns(table: Table) -> list[int]:
    """The columns of numbers; if some are named for a score those, and never an index."""
    if named := [at for at in range(table.width) if names.is_score(table.name(at))]:
        return [at for at in named if table.holds_numbers(at)] or named
    dates = date_column(table)
    numeric = [at for at in range(table.width) if table.holds_numbers(at) and at != dates]
    is_index = (table.header and not table.header[0]) or names.is_counter(table.sample(0))
    if len(numeric) > 1 and numeric[0] == 0 and is_index:
        numeric = numeric[1:]
    return [at for at in numeric if table.width == 1 or not names.is_position(table.name(at))]


def _refuse_doubtful_first_line(table: Table, column: int) -> None:
    name = table.name(column)
    is_doubtful = names.is_failure(name) or MISTYPED_NUMBER.search(name)
    if is_doubtful and not name.isdecimal() and not any(map(names.is_position, table.header or ())):
        raise InputError(
            f"the line above {table.place(0)} may be a header, or {quoted(name)} may stand for a "
            "score; write the score alone or, if it is a header, pass --column with that name"
        )
    if table.header or table.width > 1 or table.rows[0] != ["0"]:
        return
    # pandas writes a column either with or without decimals, and never both ways.
    if len({"." in cell or "," in cell for cell in table.column(0)[1:]}) == 1:
        raise InputError(
            f"{table.place(0)}: this 0 may be the first score, or the name that pandas gives a "
            "column without one; write 0.0 for a score, or put a word such as quality on line 1"
        )


def _without_summaries(table: Table, scores: int, options: ReadOptions, remarks: Remarks) -> Table:
    dates = date_column(table, scores)
    placed = [at for at in range(table.width) if at == 0 or names.is_position(table.name(at))]
    keys = {at for at in placed if mode(map(names.outline, table.sample(at)))}
    keys = (keys if dates is None else keys | {dates}) - {scores}
    indices = {at for at in keys if names.is_counter(table.sample(at))}  # These number a total too.

    def standing(row: int) -> Standing:
        cells = [cell if not SUMMARY_WORD.search(cell) else "" for cell in table.rows[row]]
        held = {at for at in keys if names.outline(cells[at]) or _DATE.search(cells[at])}
        if held - indices:
            return Standing.OWN
        return Standing.APART if len(held) < len(keys) else Standing.PLAIN

    keep = "" if options.kind else "--as history"
    return without_summaries(table, [scores], standing, remarks, keep)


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
        column, falls = _timestamps(table, scores)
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
    starts = {cell: re.match(r"(\d\d?)[-/.](\d\d?)(?!\d)", cell) for cell in cells}
    readings = [
        [_moment(cell, first if starts[cell] else "month") for cell in cells]
        for first, month in (("month", 1), ("day", 2))
        if any(starts.values()) and all(int(each[month]) <= 12 for each in starts.values() if each)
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
    directions = {names.direction(each) for each in readings if all(each)} - {0}
    if not directions:
        raise InputError(f"{dates} are out of order; correct them, sort the lines, or {_ASK}")
    has_years = all(each and each.year != _NO_YEAR.year for each in readings[0])
    if len(directions) > 1 or (not has_years and len(set(readings[0])) < 3):
        raise InputError(f"{dates} can be read as rising or as falling; {_ASK}")
    return directions == {-1}


def _timestamps(table: Table, scores: int) -> tuple[int | None, bool]:
    """Other numbers that fall could be builds, ranks or ages, so the user must say."""
    doubtful = []
    for at in range(table.width):
        name, sample = table.name(at), table.sample(at)
        is_key = at == 0 or names.is_position(name)
        is_measure = not is_key and any(map(is_fractional, sample))
        if at == scores or is_measure or len(set(sample)) == 1 or any(map(names.is_commit, sample)):
            continue
        if (trend := _trend(table.column(at), names.is_version(name))) and names.is_date(name):
            return at, trend < 0
        has_digits = 2 * sum(any(map(str.isdigit, cell)) for cell in sample) > len(sample)
        if trend < 0 or (trend == 0 and (names.is_date(name) or (is_key and has_digits))):
            doubtful.append(quoted(table.title(at)))
    if doubtful:
        raise InputError(f"column {doubtful[0]} does not rise, so the newest may be first; {_ASK}")
    return None, False


def _trend(cells: list[str], is_version: bool) -> int:
    """The direction of cells that differ only in numbers, as 104, v1.10 or Q1 2024 do."""
    cells = list(filter(None, cells))
    if not is_version and all(cell.replace(".", "", 1).isdecimal() for cell in cells):
        return names.direction(list(map(float, cells)))
    words = {re.sub("[0-9.]", "", cell) for cell in cells}
    if len(words) > 1 or "ago" in words.pop():
        return 0
    runs = (re.findall("[0-9]+", cell) for cell in cells)
    years_first = (sorted(each, key=lambda run: is_version or len(run) != 4) for each in runs)
    return names.direction([list(map(float, each)) for each in years_first])
