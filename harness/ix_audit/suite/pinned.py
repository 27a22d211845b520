"""suite.txt: the marks that the real IX earned at the pinned commit, in each module's folder."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from ix_audit import bundled
from ix_audit.errors import InputError
from ix_audit.files import read_text, write_atomically
from ix_audit.operations import OPERATIONS
from ix_audit.suite.lines import format_marks, parse_marks
from ix_audit.suite.marks import Mark, Marks

FILE = "suite.txt"
_HEADER = "# ix-audit suite, format {}. Written by `ix-audit record-suite` from IX at the pin."
HEADER = _HEADER.format(2)


class _PinnedMarks(Mapping[str, Marks]):
    """By operation. A module's file is read when one of its operations is first asked for."""

    def __getitem__(self, op: str) -> Marks:
        return read_marks(bundled.PREDICTIONS / OPERATIONS[op].module / FILE)[op]

    def __iter__(self) -> Iterator[str]:
        return (op for op in OPERATIONS if op in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def pinned_marks() -> Mapping[str, Marks]:
    return _PinnedMarks()


def apart_from_the_pin(op: str, marks: Marks) -> Marks:
    """Only the blocks in which some answer is not like IX's at the pin."""
    pinned = pinned_marks().get(op, Marks())

    def is_alike(name: str, place: int, mark: Mark) -> bool:
        other = pinned.at(name, place)
        if other is None or other.ruling != mark.ruling:
            return False
        return marks.varies or mark.resembles(other)

    blocks = {
        name: block
        for name, block in marks.blocks.items()
        if not all(is_alike(name, place, mark) for place, mark in enumerate(block))
    }
    return Marks(marks.evidence, marks.varies, blocks)


@cache
def read_marks(path: Path) -> dict[str, Marks]:
    """Format 1 has no digests, so every answer that is held against it is judged again."""
    if not path.is_file():
        return {}
    lines = read_text(path).splitlines()
    if lines[:1] not in ([HEADER], [_HEADER.format(1)]):
        raise InputError(f"{path}: unknown format; this release reads {HEADER!r}")
    return parse_marks(lines)


def save_marks(module: str, marks: Mapping[str, Marks]) -> Path:
    path = bundled.PREDICTIONS / module / FILE
    path.parent.mkdir(exist_ok=True)
    lines = [line for op in marks for line in format_marks(op, marks[op], with_answers=True)]
    write_atomically(path, "\n".join([HEADER, *lines, ""]).encode())
    read_marks.cache_clear()
    return path
