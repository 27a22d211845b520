"""suite.txt: the marks that the real IX earned at the pinned commit, in each module's folder."""

from functools import cache
from pathlib import Path

from ix_audit import bundled
from ix_audit.errors import InputError
from ix_audit.files import read_text, write_atomically
from ix_audit.suite.marks import Marks, format_marks, parse_marks

FILE = "suite.txt"
HEADER = "# ix-audit suite, format 1. Written by `ix-audit record-suite` from IX at the pin."


@cache
def pinned_marks() -> dict[str, Marks]:
    marks: dict[str, Marks] = {}
    for path in sorted(bundled.PREDICTIONS.glob(f"*/{FILE}")):
        lines = read_text(path).splitlines()
        if lines[:1] != [HEADER]:
            raise InputError(f"{path}: unknown format; this release reads {HEADER!r}")
        marks |= parse_marks(lines)
    return marks


def save_marks(module: str, marks: dict[str, Marks]) -> Path:
    path = bundled.PREDICTIONS / module / FILE
    path.parent.mkdir(exist_ok=True)
    lines = [HEADER, *(line for op in marks for line in format_marks(op, marks[op])), ""]
    write_atomically(path, "\n".join(lines).encode())
    return path
