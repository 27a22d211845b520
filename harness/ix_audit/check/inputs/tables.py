"""The table within a sheet: its header and rows, without titles, notes and empty columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import mode

from ix_audit.check.inputs import names
from ix_audit.check.inputs.entries import is_placeholder, whole_number
from ix_audit.check.inputs.labels import is_commit, outline
from ix_audit.check.inputs.models import Remarks
from ix_audit.check.inputs.sheets import Line, Sheet, is_numeric
from ix_audit.check.inputs.wording import listed
from ix_audit.errors import InputError
from ix_audit.text import counted

SAMPLE = 200
"""The lines from which the layout is told. Every line is then held to it."""
_LONGEST_TITLE = 20
_MISTYPED = re.compile(r"\W?\w?[0-9]*[.,]+[0-9]+ ?\S{0,3}|[0-9]+[.,]\w{1,3}")
_MISTYPED_ALONE = re.compile(r"[0-9][.,][0-9]|^\W*[OoIl]?[0-9]|\s[0-9]{1,3}%?$")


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

    def place(self, row: int) -> str:
        return f"line {self.lines[row]}" if self.lines[row] else f"record {row + 1}"

    def name(self, column: int) -> str:
        return self.header[column] if self.header else ""

    def title(self, column: int) -> str:
        """What --column calls it."""
        return self.name(column) or str(column + 1)

    def column(self, index: int) -> list[str]:
        return [row[index] for row in self.rows]

    def sample(self, index: int) -> list[str]:
        return [row[index] for row in self.rows[:SAMPLE]]

    def holds_numbers(self, index: int) -> bool:
        """Whether a column has a number, other than a commit's hash that is all digits."""
        cells = self.sample(index)
        return any(map(is_numeric, cells)) and not any(map(is_commit, cells))

    def with_columns(self, kept: list[int]) -> "Table":
        header = self.header and [self.header[at] for at in kept]
        return replace(self, header=header, rows=[[row[at] for at in kept] for row in self.rows])

    def with_first_row_as_header(self) -> "Table":
        return Table(self.rows[0], self.rows[1:], self.lines[1:], self.sheet)

    def without_summaries(self, remarks: Remarks) -> "Table":
        """Without the rows that are labelled with a word such as Total."""
        beside = 1 if self.width > 1 and not any(self.sample(1)[:2]) else 0  # As in `3.57,Total`.
        labels = [row[beside] or first_filled(row) for row in self.rows]
        summaries = {label for label in set(labels) if names.is_summary(label)}
        end = len(labels)
        while end and names.is_last_summary(labels[end - 1]):
            end -= 1
        kept = [at for at in range(end) if labels[at] not in summaries]
        if self.width == 1 or len(kept) in (0, len(labels)):
            return self
        skipped = sorted(set(range(len(labels))).difference(kept))
        remarks.notes.append(f"Skipped as a summary: {listed(list(map(self.place, skipped)))}.")
        rows, lines = [self.rows[at] for at in kept], [self.lines[at] for at in kept]
        return replace(self, rows=rows, lines=lines)

    def note_unused(self, used: Sequence[int | None], remarks: Remarks) -> None:
        if unused := [self.title(at) for at in range(self.width) if at not in used]:
            remarks.notes.append(f"Columns skipped: {listed(unused)}.")

    def chosen_column(self, name: str | None, likely: list[int], what: str) -> int:
        """The one that --column gives by its name or counted from 1, or else the one likely."""
        if name is None and len(likely) == 1:
            return likely[0]
        if name is None:
            numeric = likely or [at for at in range(self.width) if self.holds_numbers(at)]
            titles = listed(list(map(self.title, numeric)))
            raise InputError(f"no single column holds {what}; pass --column with one of {titles}")
        header = self.header or []
        for spellings in (header, [each.casefold() for each in header]):
            if spellings.count(name) == 1:
                return spellings.index(name)
        if 0 < (number := whole_number(name) or 0) <= self.width:
            return number - 1
        titles = listed([self.title(at) for at in range(self.width)])
        raise InputError(f"--column: no single column is called {name!r}; give one of {titles}")


def is_fractional(cell: str) -> bool:
    """Whether the cell is a number that cannot be the name of a state."""
    return is_numeric(cell) and whole_number(cell) is None


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def first_filled(cells: list[str]) -> str:
    return next(filter(None, cells), "")


def note_skipped(numbers: list[int], remarks: Remarks) -> None:
    if numbers:
        noun = "Line" if len(numbers) == 1 else "Lines"
        remarks.notes.append(f"{noun} {listed(sorted(numbers))}: skipped as a title or a note.")


def find_table(lines: list[Line], sheet: Sheet, remarks: Remarks) -> Table:
    """The lines from the header, or else the first row, to the last that is no note."""
    numeric = [at for at, (_, cells) in enumerate(lines[:SAMPLE]) if any(map(is_numeric, cells))]
    if not numeric:
        raise InputError(
            "holds no numbers: expected a matrix, edges with weights, an HMM or scores"
        )
    length = mode(len(lines[at][1]) for at in reversed(numeric))
    alike = sorted((lines[at][1] for at in numeric if len(lines[at][1]) == length), key=filled)
    typical = alike[len(alike) // 2]
    above = _header_position(lines[: min(numeric[-1], numeric[0] + _LONGEST_TITLE) + 1], typical)
    header = None if above is None else lines[above][1]
    start, end = 0 if above is None else above + 1, len(lines)
    while header is None and start < numeric[-1] and _is_title(lines[start][1], typical):
        start += 1
    while end > start + 1 and _is_note(lines[end - 1], lines[end - 2], header or []):
        end -= 1
    skipped = lines[: start if above is None else above] + lines[end:]
    note_skipped([number for number, _ in skipped], remarks)
    return _rectangle(header, lines[start:end], length, sheet)


def _is_row(cells: list[str], typical: list[str]) -> bool:
    """Whether a line holds a number, or stands for one that is missing or mistyped."""
    words = list(filter(None, cells))
    if any(map(is_numeric, words)) or all(map(is_placeholder, words[1:] or words)):
        return True
    is_as_long = len(cells) >= len(typical)  # A shorter line may be R's header.
    return (is_as_long and _is_labelled_alike(cells, typical)) or bool(
        cells[0] and _MISTYPED.fullmatch(words[-1])
    )


def _is_labelled_alike(cells: list[str], typical: list[str]) -> bool:
    return outline(cells[0]) == outline(typical[0]) != ""


def _header_position(lines: list[Line], typical: list[str]) -> int | None:
    """The first line of names, unless a later one has a known name or shows it to be a title."""
    found, was_known = None, False
    widest = 0  # Of the lines with numbers so far, such as `Year,2024` in a title.
    for at, (number, cells) in enumerate(lines[:-1]):
        if _is_row(cells, typical):
            if outline(first_filled(cells)):
                break
            widest = max(widest, filled(cells))
            continue
        is_known = _has_known_name(cells, lines[at + 1 :])
        if not _names_columns(cells, typical, is_known):
            continue
        above, title = lines[at - 1]
        is_apart, is_single = at > 0 and number > above + 1, len(typical) == 1
        if was_known:
            is_below_title = is_apart and is_single
        else:
            is_below_title = found is None or is_apart or (is_single and " " in title[0])
        if (is_known and widest <= 2) or (is_below_title and widest < filled(cells)):
            found, was_known = at, is_known
    return found


def _names_columns(cells: list[str], typical: list[str], is_known: bool) -> bool:
    if cells[-1] == "=" or (len(typical) == 1 and _MISTYPED_ALONE.search(cells[0])):
        return False
    if len(cells) == len(typical) - 1:  # R's write.table leaves out the corner.
        is_labelled = not is_fractional(typical[0])
        return is_labelled and all(cells) and (len(cells) > 1 or " " not in cells[0])
    if len(cells) < len(typical) or (filled(cells) > len(typical) and all(cells)):
        return False
    numeric = [at for at, cell in enumerate(typical) if is_numeric(cell)]
    is_whole = all(cells[at] for at in numeric[1:] or numeric)
    return is_whole or (filled(cells) > 1 and is_known)


def _has_known_name(cells: list[str], below: list[Line]) -> bool:
    tests = names.is_score, names.is_position, names.is_source, names.is_probability
    labels = {first_filled(others) for _, others in below}
    is_known = any(test(cell) for cell in cells[:SAMPLE] for test in tests) or "value" in cells
    return is_known or len(labels.intersection(cells) - {""}) > 1


def _is_title(cells: list[str], typical: list[str]) -> bool:
    if len(typical) == 1 or is_numeric(first_filled(cells)) or any(map(is_fractional, cells)):
        return False
    if len(cells) != len(typical) and not _is_labelled_alike(cells, typical):
        return 2 * sum(map(is_numeric, cells)) < filled(cells)
    return not _is_row(cells, typical) and filled(cells) < max(2, filled(typical))


def _is_note(line: Line, previous: Line, header: list[str]) -> bool:
    """Whether a line at the foot is a sentence, or words that stand apart."""
    (number, cells), (above, row) = line, previous
    if first_filled(cells) in header or _is_row(cells, row) or _is_labelled_alike(cells, row):
        return False
    is_sentence = filled(cells) == 1 and re.search("[ :#]", first_filled(cells)) is not None
    return is_sentence or number > above + 1


def _rectangle(header: list[str] | None, body: list[Line], length: int, sheet: Sheet) -> Table:
    first = body[0][1]
    if header is None and len(first) == length - 1 and first == [row[0] for _, row in body[1:]]:
        header, body = first, body[1:]
    if header is not None and len(header) == length - 1 and any(cells[-1] for _, cells in body):
        header = ["", *header]
    rows = [cells for _, cells in body]
    everything, longest = [header or [], *rows], max(length, len(header or ()))
    used = [at for at in range(longest) if any(any(cells[at : at + 1]) for cells in everything)]
    width = used[-1] + 1
    for number, cells in [(body[0][0] - 1, header or [""] * width), *body]:
        if len(cells) < width or any(cells[width:]):
            cause = "one is missing" if len(cells) < width else "a decimal comma may need quotes"
            raise InputError(
                f"line {number}: {counted(len(cells), 'cell')} where other lines have {width}; "
                f"{cause}, or the line is no part of the table"
            )
    table = Table(header, rows, [number for number, _ in body], sheet)
    is_tight = set(map(len, [*rows, header or used])) == {len(used)}
    return table if is_tight else table.with_columns(used)
