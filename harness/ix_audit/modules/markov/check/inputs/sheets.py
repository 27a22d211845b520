"""Delimited text as lines of cells: which delimiter, and which decimal mark."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice, pairwise

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs.entries import Entry, is_number, read_entry
from ix_audit.modules.markov.check.inputs.labels import is_sequence_key
from ix_audit.modules.markov.check.inputs.models import ReadOptions
from ix_audit.modules.markov.check.inputs.wording import quoted

Line = tuple[int, list[str]]
"""A line's number in the file, and its cells."""

_DELIMITERS = "\t;,| "
_SAMPLE_LINES, _SAMPLE_CELLS, _SAMPLE_CHARACTERS = 60, 50, 200_000
_GROUPED = re.compile(
    r"[-+]?[1-9][0-9]{0,2}([.,' \xa0\u202f’])[0-9]{3}(\1[0-9]{3})*(?P<rest>(?!\1)[.,][0-9]+)?\s?%?"
)
_EITHER_WAY = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}\s?%?")
_ONE_WAY = re.compile(r"-?[0-9]{1,30}\.[0-9]{4,30}")


def is_numeric(cell: str) -> bool:
    """Whether the cell is a number under some decimal mark."""
    return is_number(cell.replace(",", ".")) or _GROUPED.fullmatch(cell) is not None


@dataclass
class Sheet:
    lines: list[Line]
    delimiter: str
    decimal: str | None

    def entry(self, cell: str) -> Entry:
        if not cell.startswith("0") and (grouped := _GROUPED.fullmatch(cell)):
            mark = grouped[1]
            if not _EITHER_WAY.fullmatch(cell) or mark != self._decimal_mark(cell, mark):
                cell = cell.replace(mark, "")
        return read_entry(cell.replace(",", ".") if "," in cell and is_numeric(cell) else cell)

    def scorer(self) -> Callable[[str], Entry]:
        """A quicker `entry` for scores, which IX takes as doubles."""
        entry = cache(self.entry)
        return lambda cell: float(cell) if _ONE_WAY.fullmatch(cell) else entry(cell)

    def _decimal_mark(self, cell: str, mark: str) -> str:
        """The decimal mark, for a cell such as 1,234 that could be read either way."""
        if self.decimal:
            return self.decimal
        if len(self._marks_in_use) == 1:
            return next(iter(self._marks_in_use))
        if mark == ("," if self.delimiter == ";" else "."):
            return mark
        raise InputError(
            f"in {quoted(cell)} the '{mark}' may mark decimals or thousands; "
            "pass --decimal . or --decimal ,"
        )

    @cached_property
    def _marks_in_use(self) -> set[str]:
        """The decimal marks of the cells that can be read in one way only."""
        marks: set[str] = set()
        for cell in {
            cell for _, cells in self.lines for cell in cells if "." in cell or "," in cell
        }:
            if grouped := _GROUPED.fullmatch(cell):
                marks.update((grouped["rest"] or "")[:1])
            elif is_numeric(cell):
                marks.update(mark for mark in ".," if mark in cell)
        return marks


def read_sheet(text: str, options: ReadOptions) -> Sheet:
    delimiter = options.delimiter
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', text):  # Excel's hint.
        delimiter, text = delimiter or declared[1], text[declared.end() - 1 :]
    delimiter = delimiter or _delimiter(text[:_SAMPLE_CHARACTERS], options.decimal)
    lines = list(_lines(text, delimiter))
    if '"' in text:
        _refuse_open_quotes(lines, delimiter)
    return Sheet(lines, delimiter, options.decimal)


def _refuse_open_quotes(lines: list[Line], delimiter: str) -> None:
    """A label may span lines, but a cell that holds lines ending in numbers has swallowed them."""
    swallowed = re.compile(
        rf"(^|[\n{re.escape(delimiter.strip())}])[-0-9.,%]+$|[0-9][.,][0-9]+$", re.M
    )
    for (previous, _), (number, cells) in pairwise([(0, []), *lines]):
        if number > previous + 1 and any("\n" in cell and swallowed.search(cell) for cell in cells):
            first = number - sum(cell.count("\n") for cell in cells)
            raise InputError(f"near line {first}: a quotation mark is not closed")


def _lines(text: str, delimiter: str) -> Iterator[Line]:
    """The lines that hold anything, without comments."""
    raw = text.split("\n")
    source: Iterable[str] = map(str.strip, raw) if delimiter == " " else raw
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    reader = csv.reader(
        (line + "\n" for line in source), delimiter=delimiter, skipinitialspace=True
    )
    try:
        for written in reader:
            cells = list(map(str.strip, written))
            if not any(cells):
                # A lone "" is how pandas writes a missing value in a single column.
                if raw[reader.line_num - 1] == '""':
                    yield reader.line_num, cells
            elif not (cells[0].startswith("#") and _is_comment(cells, delimiter)):
                yield reader.line_num, cells
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: not valid CSV: {error}") from None


def _is_comment(cells: list[str], delimiter: str) -> bool:
    """Tell a comment from a label such as #1 and from a spreadsheet's #N/A or #DIV/0!."""
    if cells[0] == "#":
        return delimiter == " " or not any(cells[1:])
    return re.match(r"#+\s", cells[0]) is not None and not any(map(is_numeric, cells[1:]))


def _delimiter(sample: str, decimal: str | None) -> str:
    candidates = [delimiter for delimiter in _DELIMITERS if delimiter != decimal]
    tables = {
        delimiter: [cells for _, cells in islice(_lines(sample, delimiter), _SAMPLE_LINES)]
        for delimiter in candidates
    }
    best = max(candidates, key=lambda delimiter: _fit(tables[delimiter], delimiter))
    if best == "," and not decimal and _is_one_column_with_decimal_commas(tables[best]):
        return ";"
    return best


def _fit(table: list[list[str]], delimiter: str) -> tuple[int, int]:
    """How many numbers the delimiter sets free: on lines that it splits cleanly, and on all."""
    others = re.escape("\t;,|".replace(delimiter, ""))
    debris = re.compile(rf"[{others}]\s*[-.0-9]*[0-9]%?$|[0-9][{others}]+$|^[0-9]+ +[0-9]+$")
    clean = total = 0
    for cells in table:
        words = [cell[-50:] for cell in cells[:_SAMPLE_CELLS] if not is_numeric(cell)]
        numbers = len(cells[:_SAMPLE_CELLS]) - len(words)
        total += numbers
        # Spaces also part the words of a title, so there a line must be numbers after its label.
        if not any(map(debris.search, words)) and (delimiter != " " or len(words) <= 1):
            clean += numbers
    return clean, total if delimiter != " " else 0


def _is_one_column_with_decimal_commas(table: list[list[str]]) -> bool:
    """Whether lines such as 0,75 are single numbers, as no delimiter is there to show."""
    start = next((at for at, cells in enumerate(table) if any(map(is_numeric, cells))), len(table))
    body = table[start:]
    if (start and len(table[start - 1]) == 2) or any(len(cells) > 2 for cells in body):
        return False
    digits = sum(bool(re.fullmatch("-?[0-9]+(,[0-9]+)?%?", ",".join(cells))) for cells in body)
    if 2 * digits <= len(body) or len(table) < 3:
        return False
    if body[0] == ["0", "1"] and len(body) == 3 and {"0", "1"}.issuperset(body[1] + body[2]):
        return False  # A two-state matrix of zeros and ones, under the labels that pandas gives.
    if all(len(cells) == 2 for cells in body) and is_sequence_key([cells[0] for cells in body]):
        raise InputError(
            f"{quoted(','.join(body[0]))} may be one number with a decimal comma, or an index and "
            "a score; pass --decimal , or --decimal ."
        )
    return True
