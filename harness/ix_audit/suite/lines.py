"""The lines in which suite.txt and verdicts.txt store marks. Each has a kind, a name and a value.

`suite` gives an operation's evidence, and `wrong` a letter for each way in which it is wrong.
`calls` gives each call of a block its sign or letter, its sketch and, if it is wrong, its error.
`answers`, in suite.txt alone, adds the class of each call's input and the digest of its answer.
"""

import re
import string
from collections import Counter
from collections.abc import Iterable
from typing import cast, get_args

from ix_audit.errors import InputError
from ix_audit.suite.marks import Mark, Marks, Ruling
from ix_audit.verdicts import DivergenceKind, Evidence, InputClass

LINE_KINDS = ("suite", "wrong", "calls", "answers")

_DIGITS = string.digits + string.ascii_letters + "+="
_SIGNS = {Ruling("agrees"): ".", Ruling("undecided"): "?", Ruling("unsupported"): "-"}
_UNSTEADY = {"~": Ruling("undecided")}
"""Release 0.2 gave this sign to a call that was right in one run and wrong in another."""
_CLASSES: dict[InputClass | None, str] = {
    "ordinary": ".",
    "unusual": "!",
    "invalid": "*",
    None: ":",
}
_MARK = re.compile(r"[-~]|[.?][0-9a-zA-Z+=]{3}|[a-zA-Z][0-9a-zA-Z+=]{4}")
_ANSWER = re.compile(r"([.!*:])([\w-]{8}|)")


def format_marks(op: str, marks: Marks, *, with_answers: bool = False) -> list[str]:
    counts = Counter(mark.ruling for mark in marks.all() if mark.is_wrong)
    letters = dict(zip(sorted(counts), string.ascii_letters, strict=False))
    lines = [f"suite {op} {marks.evidence}{'/varies' if marks.varies else ''}"]
    for ruling, letter in letters.items():
        fields = f"{ruling.kind}/{ruling.cause}/{ruling.symptom}".rstrip("/")
        lines.append(f"wrong {op}/{letter} {fields}:{counts[ruling]}")
    signs = _SIGNS | letters
    for name, block in marks.blocks.items():
        lines.append(f"calls {op}/{name} {''.join(_spell(m, signs[m.ruling]) for m in block)}")
        if with_answers:
            answers = (_CLASSES[mark.input_class] + mark.digest for mark in block)
            lines.append(f"answers {op}/{name} {''.join(answers)}")
    return lines


def _spell(mark: Mark, sign: str) -> str:
    if mark.verdict == "unsupported":
        return sign
    sketch = _DIGITS[mark.sketch >> 12] + _DIGITS[mark.sketch >> 6 & 63] + _DIGITS[mark.sketch & 63]
    return sign + sketch + (_DIGITS[mark.error] if mark.is_wrong else "")


class MarksReader:
    """Reads the lines of `format_marks`, one at a time."""

    def __init__(self) -> None:
        self.marks: dict[str, Marks] = {}
        self._rulings: dict[str, dict[str, Ruling]] = {}

    def read(self, kind: str, name: str, value: str) -> None:
        op, _, part = name.partition("/")
        marks = self.marks.setdefault(op, Marks())
        rulings = self._rulings.setdefault(op, {s: r for r, s in _SIGNS.items()} | _UNSTEADY)
        try:
            if kind == "suite":
                evidence, _, varies = value.partition("/")
                marks.evidence, marks.varies = cast(Evidence, evidence), bool(varies)
            elif kind == "wrong":
                rulings[part] = _parse_ruling(value)
            elif kind == "calls":
                marks.blocks[part] = _parse_calls(value, rulings)
            else:
                marks.blocks[part] = _with_answers(marks.blocks[part], value)
        except (KeyError, ValueError):
            raise InputError(f"the marks of {name} are damaged") from None


def _parse_ruling(value: str) -> Ruling:
    kind, cause, symptom = f"{value.partition(':')[0]}//".split("/")[:3]
    if kind not in get_args(DivergenceKind):
        raise ValueError
    return Ruling("diverges", cast(DivergenceKind, kind), cause, symptom)


def _parse_calls(value: str, rulings: dict[str, Ruling]) -> list[Mark]:
    spelled, marks = _MARK.findall(value), []
    if "".join(spelled) != value:
        raise ValueError
    for each in spelled:
        high, middle, low, error = map(_DIGITS.index, each[1:].ljust(4, "0"))
        marks.append(Mark(*rulings[each[0]], error, sketch=high << 12 | middle << 6 | low))
    return marks


def _with_answers(marks: list[Mark], value: str) -> list[Mark]:
    classes = {sign: input_class for input_class, sign in _CLASSES.items()}
    return [
        Mark(*mark.ruling, mark.error, digest, mark.sketch, classes[sign])
        for mark, (sign, digest) in zip(marks, _ANSWER.findall(value), strict=True)
    ]


def parse_marks(lines: Iterable[str]) -> dict[str, Marks]:
    reader = MarksReader()
    for line in lines:
        if line and not line.startswith("#"):
            reader.read(*line.split())
    return reader.marks
