"""Delimited text as lines of cells, and a cell as a number."""

import csv
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ix_audit.check.inputs.drafts import rough_sum
from ix_audit.check.inputs.entries import Entry, is_number, read_entry
from ix_audit.check.inputs.models import ReadOptions, Remarks
from ix_audit.check.inputs.names import is_counter
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError

Line = tuple[int, list[str]]
"""A line's number in the file, and its cells."""

_SAMPLE_LINES, _SAMPLE_CELLS, _SAMPLE_CHARACTERS = 60, 50, 200_000
_GROUPED = re.compile(
    r"[-+]?[1-9][0-9]{0,2}([.,' \xa0\u202f’])[0-9]{3}(\1[0-9]{3})*(?P<rest>(?!\1)[.,][0-9]+)?\s?%?"
)
EITHER_WAY = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}\s?%?")
_ONE_WAY = re.compile(r"-?(0\.[0-9]{3}|[0-9]{1,30}(\.[0-9]{1,2}|\.[0-9]{4,30})?)(e[-+][0-9]{2})?")
_ENDS_IN_VALUE = re.compile(r"(^|[,;|\t])[-0-9.,%]+$|[0-9][.,][0-9]+$", re.MULTILINE)
_DECORATION = re.compile(r"```.*|(?=[-=|:+ ]+$).*[-=]{3}.*|\"?sep=.\"?[,;\t]*")


def is_numeric(cell: str) -> bool:
    """Whether the cell is a number under some decimal mark."""
    return is_number(cell.replace(",", ".")) or _GROUPED.fullmatch(cell) is not None


@dataclass
class Sheet:
    lines: list[Line]
    """Those that hold anything."""
    delimiter: str = ","
    decimal: str | None = None
    header_line: int | None = None
    """As --header gives it."""

    def entry(self, cell: str) -> Entry:
        if not cell.startswith("0") and (grouped := _GROUPED.fullmatch(cell)):
            mark = grouped[1]
            if not EITHER_WAY.fullmatch(cell) or mark != self._decimal_mark(cell, mark):
                cell = cell.replace(mark, "")
        return read_entry(cell.replace(",", ".") if "," in cell and is_numeric(cell) else cell)

    def score(self, cell: str) -> float:
        """A quicker `entry` for what is wanted as a double."""
        return float(cell if _ONE_WAY.fullmatch(cell) else self.entry(cell))

    def total(self, cells: list[str]) -> float:
        """A rough sum, which is NaN if a cell holds words."""
        try:
            return rough_sum(self.score(cell) for cell in cells if cell)
        except InputError:
            return math.nan

    def _decimal_mark(self, cell: str, mark: str) -> str:
        """The decimal mark, for a cell such as 1,234 that could be read either way."""
        if self.decimal:
            return self.decimal
        if len(self._marks_in_use) == 1:
            return next(iter(self._marks_in_use))
        if mark == ("," if self.delimiter == ";" else ".") and not self._may_have_thousands:
            return mark
        raise InputError(
            f"in {quoted(cell)} the '{mark}' may mark decimals or thousands; "
            "pass --decimal . or --decimal , with the mark that stands before decimals"
        )

    @cached_property
    def _marks_in_use(self) -> set[str]:
        """The decimal marks of the cells that can be read in one way only."""
        marks: set[str] = set()
        for cell in {cell for _, row in self.lines for cell in row if "." in cell or "," in cell}:
            if grouped := _GROUPED.fullmatch(cell):
                marks.update((grouped["rest"] or "")[:1])
            elif is_numeric(cell):
                marks.update(mark for mark in ".," if mark in cell)
        return marks

    @cached_property
    def _may_have_thousands(self) -> bool:
        """Whether a column has 980 as well as 1.200."""
        whole, marked = (
            {at for _, cells in self.lines for at, cell in enumerate(cells) if form.fullmatch(cell)}
            for form in (re.compile("[0-9]{2,3}"), EITHER_WAY)
        )
        return not whole.isdisjoint(marked)


def read_sheet(text: str, options: ReadOptions, remarks: Remarks) -> Sheet:
    declared = re.match(r'"?sep=(.)', text)  # Excel's hint.
    delimiter = options.delimiter or (declared and declared[1]) or _delimiter(text, options.decimal)
    if delimiter in text:
        remarks.details.append(f"Each {delimiter!r} was taken to end a cell.")
    comments: list[int] = []
    lines = list(_lines(text, delimiter, comments))
    for number, cells in lines if '"' in text else ():
        if swallowed := [cell for cell in cells if "\n" in cell and _ENDS_IN_VALUE.search(cell)]:
            first = number - swallowed[0].count("\n")
            raise InputError(f"near line {first}: a quotation mark is not closed")
    note_skipped(comments, remarks)
    return Sheet(lines, delimiter, options.decimal, options.header)


def note_skipped(numbers: list[int], remarks: Remarks) -> None:
    if numbers:
        noun = "Line" if len(numbers) == 1 else "Lines"
        remarks.notes.append(f"{noun} {listed(sorted(numbers))}: skipped as a title or a note.")


def _lines(text: str, delimiter: str, comments: list[int]) -> Iterator[Line]:
    raw = text.split("\n")
    if delimiter == " ":
        raw = [line.replace("\t", " ").strip() for line in raw]
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    reader = csv.reader((line + "\n" for line in raw), delimiter=delimiter, skipinitialspace=True)
    try:
        for written in reader:
            cells, line = list(map(str.strip, written)), raw[reader.line_num - 1]
            if _DECORATION.fullmatch(line) or (line[:1] == "#" and _is_comment(cells, delimiter)):
                comments.append(reader.line_num)
            elif any(cells) or line == '""':  # So pandas writes a missing value in a single column.
                yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: not valid CSV: {error}") from None


def _is_comment(cells: list[str], delimiter: str) -> bool:
    """Tell a comment from a label such as #1 and from a spreadsheet's #N/A or #DIV/0!."""
    if cells[0] == "#":
        return delimiter == " " or not any(cells[1:])
    return re.match(r"#+\s", cells[0]) is not None and not any(map(is_numeric, cells[1:]))


def _delimiter(text: str, decimal: str | None) -> str:
    """The first of tab, semicolon, bar, comma and space that sets numbers apart."""
    start = text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_LINES]
    sample = [line.strip(" ") for line in start if re.search("[0-9]", line) and line[:2] != "# "]
    if _are_single_numbers(sample, start, decimal):
        decimal = ","
    parted = {
        delimiter: sum(_parts_numbers(line, delimiter) for line in sample)
        for delimiter in "\t;|, "
        if delimiter != decimal
    }
    spaced = parted.pop(" ")
    for delimiter, count in parted.items():
        if count and 2 * count >= max(parted.values()) and 3 * count >= spaced:
            return delimiter
    is_spaced = 2 * spaced > len(sample) or (spaced > 2 and "emission" in text.lower())
    if is_spaced and all(map(is_numeric, sample)):
        raise InputError("if spaces part cells, pass --delimiter space; if digits, --delimiter tab")
    written = [line for line in start if line.strip()]  # A table may hold only words.
    others = [*parted] if sample else [*parted, " "]
    in_most = (each for each in others if 2 * sum(each in line for line in written) > len(written))
    return " " if is_spaced else next(in_most, "\t")


def _parts_numbers(line: str, delimiter: str) -> bool:
    ((_, cells),) = list(_lines(line, delimiter, [])) or [(0, [])]
    return len(cells) > 1 and not is_number(line) and any(map(is_numeric, cells[:_SAMPLE_CELLS]))


def _are_single_numbers(sample: list[str], start: list[str], decimal: str | None) -> bool:
    """Whether the commas of lines such as 0,75 or 1,200 stand within numbers."""
    above = start[: start.index(sample[0])] if sample and sample[0] in start else []
    heading = next(filter(str.strip, reversed(above)), "")
    commas, marked = "\n".join(sample), [line for line in sample if "," in line]
    is_two_states = len(sample) < 3 or (len(sample) == 3 and sample[0] == "0,1")
    if "," in heading or (is_two_states and not heading and " 0," not in commas):
        return False
    if commas.count(",") == len(re.findall(r"(?<!\S)0,[0-9]", commas)) > 0:
        return decimal != "."
    is_open = not decimal and "." not in commas and all(line.count(",") == 1 for line in marked)
    are_numbers = 2 * sum(map(is_numeric, sample)) > len(sample)
    if not (marked and are_numbers and (is_open or all(map(_GROUPED.fullmatch, marked)))):
        return False
    is_indexed = is_counter([line.partition(",")[0] for line in marked])
    is_single = any(map(is_number, sample)) or (not is_indexed and bool(heading or decimal))
    if not is_single and not decimal:
        raise InputError(
            f"{quoted(marked[0])} may have a decimal comma, or hold thousands or two numbers; "
            "pass --decimal , for the first, and --decimal . for the others"
        )
    return is_single
