"""The table within a sheet: its header and rows, without titles, notes and empty columns."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mode

from ix_audit.check.inputs import names
from ix_audit.check.inputs.entries import is_placeholder, whole_number
from ix_audit.check.inputs.models import ReadOptions, Remarks, UnknownLayoutError
from ix_audit.check.inputs.sheets import Line, Sheet, is_numeric, note_skipped
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError
from ix_audit.text import counted

SAMPLE = 200
"""The lines from which the layout is told. Every line is then held to it."""
_MISTYPED = re.compile(r"(?!\[,)\W?\w?[0-9]*[.,]+[0-9]+ ?\S{0,3}|[0-9]+[.,]\w{1,3}")
MISTYPED_NUMBER = re.compile(r"[0-9][.,][0-9]|^\W*[OoIl]?[0-9]|\s(?!(19|20)..$)[0-9]+%?$")
_DATE_OR_TIME = re.compile(r"(?<=\s)(\d+([-/.])\d+\2\d+|\d+(:\d\d)+)")
_VALUES = (r"\d", r"\b\d{1,3}\b|\d{5}", r"\d[.,]\d|\d\s?%")
"""What in a sentence could be a value of a table of one, two or more columns."""


@dataclass(frozen=True)
class Table:
    header: list[str] | None
    rows: list[list[str]]
    """All as wide as the header."""
    lines: list[int]
    """Where each row stands in the file; 0 for a record of JSON or YAML."""
    sheet: Sheet

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def is_settled(self) -> bool:
        """Whether the first row cannot be a header of numbers."""
        return bool(self.header) or self.sheet.header_line is not None or len(self.rows) == 1

    def place(self, row: int) -> str:
        return f"line {self.lines[row]}" if self.lines[row] else f"record {row + 1}"

    def name(self, column: int) -> str:
        return self.header[column] if self.header else ""

    def title(self, column: int) -> str:
        """What --column calls it."""
        return self.name(column) or str(column + 1)

    @property
    def titles(self) -> str:
        return listed(list(map(self.title, range(self.width))))

    def column(self, index: int) -> list[str]:
        return [row[index] for row in self.rows]

    def sample(self, index: int) -> list[str]:
        return [row[index] for row in self.rows[:SAMPLE]]

    def holds_numbers(self, index: int) -> bool:
        """Whether a column has a number, other than a commit's hash that is all digits."""
        cells = self.sample(index)
        return any(map(is_numeric, cells)) and not any(map(names.is_commit, cells))

    def with_columns(self, kept: list[int]) -> "Table":
        header = self.header and [self.header[at] for at in kept]
        return replace(self, header=header, rows=[[row[at] for at in kept] for row in self.rows])

    def with_first_row_as_header(self) -> "Table":
        return Table(self.rows[0], self.rows[1:], self.lines[1:], self.sheet)

    def with_rows(self, kept: list[int]) -> "Table":
        rows, lines = [self.rows[at] for at in kept], [self.lines[at] for at in kept]
        return replace(self, rows=rows, lines=lines)

    def where(self, options: ReadOptions, remarks: Remarks) -> "Table":
        """The rows that --where keeps, without its columns unless others are given by number."""
        table, used = self, [self.find(name, "--where") for name, _ in options.where]
        for column, (name, value) in zip(used, options.where, strict=True):
            if value not in (cells := table.column(column)):
                held = listed(list(dict.fromkeys(cells)))
                raise InputError(f"--where: {quoted(name)} is never {quoted(value)}, but {held}")
            table = table.with_rows([at for at, cell in enumerate(cells) if cell == value])
            remarks.notes.append(f"Only rows in which {quoted(name)} is {quoted(value)} were kept.")
        rest = [at for at in range(self.width) if at not in used]
        is_kept_whole = options.column or options.kind == "edges" or not (used and rest)
        return table if is_kept_whole else table.with_columns(rest)

    def note_unused(self, used: Sequence[int | None], remarks: Remarks) -> None:
        if unused := [self.title(at) for at in range(self.width) if at not in used]:
            remarks.notes.append(f"Columns skipped: {listed(unused)}.")

    def find(self, name: str, option: str) -> int:
        """The column that an option gives by its name, or counted from 1."""
        header = self.header or []
        for spellings in (header, [each.casefold() for each in header]):
            if spellings.count(name) == 1:
                return spellings.index(name)
        if 0 < (number := whole_number(name) or 0) <= self.width:
            return number - 1
        raise InputError(f"{option}: {quoted(name)} is not one of the columns {self.titles}")

    def chosen_column(self, name: str | None, likely: list[int], what: str) -> int:
        if name is not None:
            return self.find(name, "--column")
        if len(likely) == 1:
            return likely[0]
        titles = listed(list(map(self.title, likely))) or self.titles
        refusal = InputError if self.header else UnknownLayoutError
        raise refusal(f"no single column holds {what}; pass --column with one of {titles}")


def is_fractional(cell: str) -> bool:
    """Whether the cell is a number that cannot be the name of a state."""
    return is_numeric(cell) and whole_number(cell) is None


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def first_filled(cells: list[str]) -> str:
    return next(filter(None, cells), "")


def find_table(lines: list[Line], sheet: Sheet, remarks: Remarks) -> Table:
    """The lines from the header, or else the first row, to the last that is no note."""
    numbers, given = [number for number, _ in lines], sheet.header_line
    sample = [cells for number, cells in lines[:SAMPLE] if any(cells) and number > (given or 0)]
    if not sample or (given and given not in numbers):
        raise InputError("holds no rows, or no header on the line that --header gives")
    sample = [cells for cells in sample if any(map(is_numeric, cells))] or sample
    length = mode(map(len, reversed(sample)))
    alike = sorted((cells for cells in sample if len(cells) == length), key=filled)
    typical = alike[len(alike) // 2]
    header_line = _header_line(lines[:SAMPLE], typical) if given is None else given
    start, end = bisect(numbers, header_line), len(lines)
    header = lines[start - 1][1] if header_line else None
    while not header and length > 1 and start < end - 1 and _is_remark(lines[start][1], typical):
        start += 1
    while end > start + 1 and _is_remark(cells := lines[end - 1][1], typical):
        is_sentence = re.search("[ :#]", first := first_filled(cells)) and filled(cells) == 1
        if not (is_sentence or numbers[end - 1] > numbers[end - 2] + 1) or first in (header or ()):
            break
        end -= 1
    note_skipped([each for each in numbers[:start] + numbers[end:] if each != header_line], remarks)
    found = f"Line {header_line} ({listed(header)})" if header else "No line"
    remarks.details.append(f"{found} was taken for a header of names.")
    for number, cells in lines[start : start + 20] if any(map(is_numeric, typical)) else ():
        is_words = cells != header and not re.search(r"\d", "".join(cells))
        if is_words and any(map(names.is_known, cells)):
            remarks.details.append(f"If line {number} is the header, pass --header {number}.")
    return _rectangle(header, lines[start:end], typical, sheet)


def _is_row(cells: list[str], typical: list[str]) -> bool:
    """Whether a line holds a number, or stands for one that is missing or mistyped."""
    words = list(filter(None, cells))
    if any(map(is_numeric, words)) or all(map(is_placeholder, words[1:] or words)):
        return True
    is_as_long = len(cells) >= len(typical)  # A shorter line may be R's header.
    is_labelled_alike = is_as_long and names.outline(cells[0]) == names.outline(typical[0]) != ""
    return is_labelled_alike or bool(cells[0] and _MISTYPED.fullmatch(words[-1]))


def _header_line(lines: list[Line], typical: list[str]) -> int:
    """The first line of names, unless the one above the first row shows it to be a title."""
    found, was_known = 0, False
    widest = 0  # Of the lines with numbers so far, such as `Year,2024` in a title.
    for at, ((number, cells), (_, below)) in enumerate(pairwise(lines)):
        if _is_row(cells, typical):
            if any(cells) and (found or names.outline(first_filled(cells))):
                break
            widest = max(widest, filled(cells))
        elif widest < filled(cells) and _names_columns(cells, typical):
            is_known = any(map(names.is_known, cells[:SAMPLE]))
            is_apart = number > lines[at - 1][0] + 1 and (not was_known or len(typical) == 1)
            is_last = _is_row(below, typical) and not re.search(r"\b\d", " ".join(cells))
            if not found or (is_last and (is_known or is_apart)):
                found, was_known = number, is_known
            if was_known and any(map(names.end_named, cells)):
                break
    return found


def _names_columns(cells: list[str], typical: list[str]) -> bool:
    if cells[-1] == "=" or (len(typical) == 1 and MISTYPED_NUMBER.search(cells[0])):
        return False
    numeric = [at for at, cell in enumerate(typical) if is_numeric(cell)]
    if len(cells) == len(typical) - 1:  # R's write.table leaves out the corner.
        is_labelled = bool(numeric) and not is_fractional(typical[0])
        return is_labelled and all(cells) and (len(cells) > 1 or " " not in cells[0])
    if len(cells) < len(typical) or (filled(cells) > len(typical) and all(cells)):
        return False
    named = [cells[at] for at in numeric[1:] or numeric or range(len(typical))]
    is_likely = 2 * filled(named) >= len(named) or any(map(names.is_known, cells[:SAMPLE]))
    return all(named) or (filled(cells) > 1 and is_likely)


def _is_remark(cells: list[str], typical: list[str]) -> bool:
    """Whether a line has not the shape of a row, and nothing in it could be a value."""
    text = _DATE_OR_TIME.sub("", " ".join(cells))
    has_value = re.search(_VALUES[min(len(typical), len(_VALUES)) - 1], text) is not None
    is_as_full = len(cells) == len(typical) and filled(cells) >= max(filled(typical), 2)
    is_list_of_words = len(typical) == 1 and not is_numeric(typical[0])
    return not (has_value or is_as_full or is_list_of_words or _is_row(cells, typical))


def _rectangle(header: list[str] | None, body: list[Line], usual: list[str], sheet: Sheet) -> Table:
    first, length = body[0][1], len(usual)
    if header is None and len(first) == length - 1 and first == [row[0] for _, row in body[1:]]:
        header, body = first, body[1:]
    if header is not None and len(header) == length - 1 and any(cells[-1] for _, cells in body):
        header = ["", *header]
    rows = [cells for _, cells in body]
    everything, longest = [header or [], *rows], max(length, len(header or ()))
    used = [at for at in range(longest) if any(any(cells[at : at + 1]) for cells in everything)]
    width = used[-1] + 1
    headings = [row for row in rows[:SAMPLE] if filled(row) == 1 < width and row[0].endswith(":")]
    headed = [(sheet.header_line or body[0][0] - 1, header), *body] if header else body
    misfits = [(number, row) for number, row in headed if len(row) < width or any(row[width:])]
    if len(misfits) > max(1, len(body) // 5) or len(headings) > 1:
        lines = listed([number for number, _ in misfits]) or "that end in a colon"
        raise UnknownLayoutError(f"lines {lines} do not fit into one table with the others")
    for number, cells in misfits:
        remedy = "quote any decimal comma" if len(cells) > width else "correct it"
        raise InputError(
            f"line {number}: {counted(len(cells), 'cell')} where other lines have {width}; "
            f"{remedy} or, if the line is no part of the table, pass --skip-lines {number}"
        )
    table = Table(header, rows, [number for number, _ in body], sheet)
    is_tight = set(map(len, [*rows, header or used])) == {len(used)}
    return table if is_tight else table.with_columns(used)
