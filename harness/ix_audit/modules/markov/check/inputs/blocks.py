"""The table within a sheet: without titles, notes and empty columns, and with its header."""

import re
from dataclasses import dataclass

from ix_audit.errors import InputError
from ix_audit.modules.markov.check.inputs.entries import is_placeholder
from ix_audit.modules.markov.check.inputs.models import Remarks
from ix_audit.modules.markov.check.inputs.sheets import Line, is_numeric
from ix_audit.modules.markov.check.inputs.wording import listed
from ix_audit.text import counted

_SAMPLE = 200
_LONGEST_TITLE = 8
_MISTYPED = r"\W*\d+[^\w\s]\d+ ?\S{0,4}"


@dataclass(frozen=True)
class Block:
    header: list[str] | None
    rows: list[list[str]]
    """All as wide as the header."""
    lines: list[int]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def column(self, index: int) -> list[str]:
        return [row[index] for row in self.rows]

    def is_numeric(self, index: int) -> bool:
        """Whether a column holds more numbers than words, as one of commit hashes does not."""
        cells = [row[index] for row in self.rows[:_SAMPLE] if not is_placeholder(row[index])]
        if any(re.fullmatch("(?=.*[a-df])[0-9a-f]{7,64}", cell) for cell in cells):
            return False
        return 2 * sum(map(is_numeric, cells)) > len(cells) or not cells

    def with_columns(self, kept: list[int]) -> "Block":
        header = self.header and [self.header[at] for at in kept]
        return Block(header, [[row[at] for at in kept] for row in self.rows], self.lines)

    def with_first_row_as_header(self) -> "Block":
        return Block(self.rows[0], self.rows[1:], self.lines[1:])


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def find_block(lines: list[Line], remarks: Remarks) -> Block:
    """The run of lines that hold numbers, and the line of names above it."""
    sample = [cells for _, cells in lines[:_SAMPLE] if any(map(is_numeric, cells))]
    if not sample:
        raise InputError("holds no numbers: expected a matrix, an HMM or a column of scores")
    typical = sorted(sample, key=filled)[len(sample) // 2]
    length = sorted(map(len, sample))[len(sample) // 2]
    start, end = _first_row(lines, typical), len(lines)
    while end > start + 1 and _is_note(lines[end - 1], lines[end - 2], typical):
        end -= 1
    headers = [at for at in range(start) if _is_header(lines[at][1], typical)]
    above = max(headers, key=lambda at: (len(lines[at][1]) >= len(typical), at), default=None)
    header = None if above is None else lines[above][1]
    skipped = [number for number, _ in lines[: start if above is None else above] + lines[end:]]
    if skipped:
        noun = "Line" if len(skipped) == 1 else "Lines"
        remarks.notes.append(f"{noun} {listed(skipped)}: skipped as a title or a note.")
    return _rectangle(header, lines[start if above is None else above + 1 : end], length)


def _is_data(cells: list[str], typical: list[str]) -> bool:
    return any(map(is_numeric, cells)) or _lacks_its_number(cells, typical)


def _lacks_its_number(cells: list[str], typical: list[str]) -> bool:
    """Whether a line is no title or note, but a row whose numbers are missing or mistyped."""
    if any(map(is_numeric, cells)):
        return False
    words = list(filter(None, cells))
    if all(map(is_placeholder, words[1:] or words)):
        return True
    if sum(map(is_numeric, typical)) == 1 and re.fullmatch(_MISTYPED, words[-1]):
        return True
    return len(cells) == len(typical) > 1 and _pattern(cells[0]) == _pattern(typical[0]) != ""


def _pattern(label: str) -> str:
    """What the dates or commits of one column have in common, and nothing for other labels."""
    if re.fullmatch("[0-9a-f]{7,64}", label):
        return "commit"
    return re.sub("[0-9]+", "0", label) if re.search("[0-9][-/.:][0-9]", label) else ""


def _first_row(lines: list[Line], typical: list[str]) -> int:
    start = next(at for at, (_, cells) in enumerate(lines) if any(map(is_numeric, cells)))
    # A title may hold a number, such as a year. Then a line of names still follows it.
    for at in range(start + 1, min(start + _LONGEST_TITLE, len(lines) - 1)):
        if not _is_mostly_words(lines[at - 1][1]):
            break
        cells = lines[at][1]
        is_names = _is_header(cells, typical) and not _is_data(cells, typical)
        if is_names and filled(cells) > (filled(lines[start - 1][1]) if start else 1):
            return at + 1
    while len(lines[start][1]) < len(typical) - 1 and _is_mostly_words(lines[start][1]):
        start += 1
    while start and _lacks_its_number(lines[start - 1][1], typical):
        start -= 1
    return start


def _is_mostly_words(cells: list[str]) -> bool:
    return 0 < filled(cells) >= 2 * sum(map(is_numeric, cells))


def _is_header(cells: list[str], typical: list[str]) -> bool:
    """Whether a line of words has a name for each column of numbers."""
    if len(cells) == len(typical) - 1:
        return all(cells) and (len(cells) > 1 or " " not in cells[0])
    numeric = [at for at, cell in enumerate(typical) if is_numeric(cell)]
    return len(cells) >= len(typical) and any(cells[at] for at in numeric[1:] or numeric)


def _is_note(line: Line, previous: Line, typical: list[str]) -> bool:
    """Whether a line at the foot is a sentence, or a word that stands apart."""
    number, cells = line
    if filled(cells) > 1 or _is_data(cells, typical):
        return False
    return number > previous[0] + 1 or re.search("[ :#]", "".join(cells)) is not None


def _extent(cells: list[str]) -> int:
    """How many cells there are up to the last that holds anything."""
    extent = len(cells)
    while extent and not cells[extent - 1]:
        extent -= 1
    return extent


def _rectangle(header: list[str] | None, body: list[Line], length: int) -> Block:
    first = body[0][1]
    if header is None and len(set(first)) == len(first) == length - 1 == len(body) - 1:
        header, body = first, body[1:]
    if header is not None and len(header) == length - 1 and any(cells[-1] for _, cells in body):
        header = ["", *header]  # R's write.table leaves out the corner.
    rows = [cells for _, cells in body]
    width = _extent(header or [])
    if width < length:
        width = max(width, min(length, max(map(_extent, rows))))
    for number, cells in [(body[0][0] - 1, header or [""] * width), *body]:
        if len(cells) < width or any(cells[width:]):
            cause = "one is missing" if len(cells) < width else "a decimal comma may need quotes"
            raise InputError(
                f"line {number}: {counted(len(cells), 'cell')} where other lines have {width}; "
                + cause
            )
    used = [at for at in range(width) if (header and header[at]) or any(row[at] for row in rows)]
    block = Block(header, rows, [number for number, _ in body])
    is_tight = set(map(len, [*rows, header or used])) == {len(used)}
    return block if is_tight else block.with_columns(used)
