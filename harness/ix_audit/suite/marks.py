"""What is remembered of a call, and the lines that store it."""

import math
import re
import string
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import msgspec
import numpy as np

from ix_audit.calls import Call, Json, Outcome
from ix_audit.catalog.values import leaves, to_number
from ix_audit.errors import InputError
from ix_audit.search.witnesses import symptom_of
from ix_audit.verdicts import Judgement

ROUNDING = 1e-9
"""Answers that differ by less than this share of their size are the same answer."""
SMALL = 1e-3
"""A smaller number counts as having this size."""
ERROR_DUE = "error-due"
"""The symptom of a panic on input that should have been refused."""
LINE_KINDS = ("suite", "wrong", "calls")

_DIGITS = string.digits + string.ascii_letters + "+="
_SKETCHES = len(_DIGITS) ** 3
_SIGNS = {"agrees": ".", "undecided": "?", "unsupported": "-", "unsteady": "~"}
_MARK = re.compile(r"[-~]|[.?][0-9a-zA-Z+=]{3}|[a-zA-Z][0-9a-zA-Z+=]{4}")


class Mark(NamedTuple):
    way: str
    """One of _SIGNS, or for a wrong answer `kind/cause/symptom`."""
    sketch: int = 0
    error: int = 0
    """How far a wrong answer is from the truth, in doublings; 0 if that cannot be measured."""

    @property
    def is_wrong(self) -> bool:
        return self.way not in _SIGNS

    @property
    def kind(self) -> str:
        return self.way.partition("/")[0]

    @property
    def cause(self) -> str:
        return self.way.split("/")[1] if self.is_wrong else ""

    @property
    def is_of_invalid_input(self) -> bool:
        return self.kind == "invalid_input_accepted" or self.way.endswith(f"/{ERROR_DUE}")

    def is_of(self, sketch: int) -> bool:
        """Whether this is the mark of that answer, give or take rounding."""
        return self not in (UNSUPPORTED, UNSTEADY) and (self.sketch - sketch + 1) % _SKETCHES <= 2


UNSUPPORTED = Mark("unsupported")
UNSTEADY = Mark("unsteady")
"""Of a call that the same program gets right in one run and wrong in another."""


@dataclass
class Marks:
    """Those of one operation, by block."""

    evidence: str = "recorded"
    varies: bool = False
    """Whether the same program gives different answers from run to run."""
    blocks: dict[str, list[Mark]] = field(default_factory=dict)

    def at(self, block: str, place: int) -> Mark | None:
        marks = self.blocks.get(block, [])
        return marks[place] if place < len(marks) else None

    def all(self) -> list[Mark]:
        return [mark for marks in self.blocks.values() for mark in marks]


def mark_of(call: Call, outcome: Outcome, judgement: Judgement, sketch: int) -> Mark:
    if judgement.verdict != "diverges":
        return Mark(judgement.verdict, sketch)
    parts = judgement.kind, judgement.cause, "-".join(symptom_of(call, outcome, judgement).split())
    return Mark("/".join(map(str, parts)).rstrip("/"), sketch, _error(outcome, judgement))


def sketch_of(outcome: Outcome) -> int:
    """Like a hash, but a change within ROUNDING moves it by at most 1. Messages are left out."""
    numbers: list[float] = []
    shape: list[Json] = [outcome.kind, outcome.unanswered]
    if outcome.kind == "ok":
        _take_apart(outcome.value, numbers, shape)
    total = 0.0
    if numbers:
        sizes = np.arcsinh(np.clip(np.array(numbers, float), -1e300, 1e300) / SMALL)
        total = float((sizes * _weights(len(numbers))).sum())
    return (round(total / ROUNDING) + zlib.crc32(msgspec.json.encode(shape))) % _SKETCHES


def _take_apart(value: Json, numbers: list[float], shape: list[Json]) -> None:
    if isinstance(value, dict):
        shape.append(sorted(value))
        value = [value[key] for key in sorted(value)]
    if isinstance(value, list):
        shape.append(len(value))
        if {int, float}.issuperset(map(type, value)):
            numbers += value
        else:
            for item in value:
                _take_apart(item, numbers, shape)
    elif type(value) in (int, float):
        numbers.append(value)
    else:
        shape.append([len(numbers), value])


@cache
def _weights(count: int) -> Json:
    """Unequal, so that moving a value shows; small for many, so that rounding does not add up."""
    places = np.arange(1, count + 1)
    return (0.5 + (places * places % 10007 * 6184 % 10007) / 10007) / math.sqrt(1 + count / 64)


def _error(outcome: Outcome, judgement: Judgement) -> int:
    if judgement.kind != "wrong_value" or judgement.truth is None:
        return 0
    distance = _distance(outcome.value, judgement.truth)
    return min(max(math.frexp(distance)[1] + 48, 1), len(_DIGITS) - 1) if distance else 0


def _distance(answer: Json, truth: Json) -> float:
    """The largest difference between finite entries; relative where they are large."""
    if isinstance(answer, dict) and isinstance(truth, dict):
        return max((_distance(answer[key], truth[key]) for key in answer.keys() & truth), default=0)
    given, true = ([_as_float(leaf) for leaf in leaves(whole)] for whole in (answer, truth))
    gaps = (abs(math.asinh(a) - math.asinh(b)) for a, b in zip(given, true, strict=False))
    return max(filter(math.isfinite, gaps), default=0)


def _as_float(leaf: Json) -> float:
    number = leaf if isinstance(leaf, float) else to_number(leaf)
    return float(number) if number is not None and -1e300 < number < 1e300 else math.nan


def format_marks(op: str, marks: Marks) -> list[str]:
    """A line for each way of being wrong, with its letter and count, and one for each block."""
    counts = Counter(mark.way for mark in marks.all() if mark.is_wrong)
    letters = dict(zip(sorted(counts), string.ascii_letters, strict=False))
    lines = [f"suite {op} {marks.evidence}{'/varies' if marks.varies else ''}"]
    lines += [f"wrong {op}/{letter} {way}:{counts[way]}" for way, letter in letters.items()]
    for name, block in marks.blocks.items():
        lines.append(f"calls {op}/{name} {''.join(_spell(mark, letters) for mark in block)}")
    return lines


def _spell(mark: Mark, letters: dict[str, str]) -> str:
    if mark in (UNSUPPORTED, UNSTEADY):
        return _SIGNS[mark.way]
    sketch = _DIGITS[mark.sketch >> 12] + _DIGITS[mark.sketch >> 6 & 63] + _DIGITS[mark.sketch & 63]
    if mark.is_wrong:
        return letters[mark.way] + sketch + _DIGITS[mark.error]
    return _SIGNS[mark.way] + sketch


class MarksReader:
    """Reads the lines of `format_marks`, one at a time."""

    def __init__(self) -> None:
        self.marks: dict[str, Marks] = {}
        self._ways: dict[str, dict[str, str]] = {}

    def read(self, kind: str, name: str, value: str) -> None:
        op, _, part = name.partition("/")
        marks = self.marks.setdefault(op, Marks())
        ways = self._ways.setdefault(op, {sign: way for way, sign in _SIGNS.items()})
        if kind == "suite":
            marks.evidence, _, varies = value.partition("/")
            marks.varies = bool(varies)
        elif kind == "wrong" and "/" in value:
            ways[part] = value.partition(":")[0]
        else:
            spelled = _MARK.findall(value)
            if "".join(spelled) != value or not {each[0] for each in spelled} <= ways.keys():
                raise InputError(f"the marks of {name} are damaged")
            marks.blocks[part] = [_parse(ways[each[0]], each[1:]) for each in spelled]


def _parse(way: str, digits: str) -> Mark:
    high, middle, low, error = map(_DIGITS.index, digits.ljust(4, "0"))
    return Mark(way, high << 12 | middle << 6 | low, error)


def parse_marks(lines: Iterable[str]) -> dict[str, Marks]:
    reader = MarksReader()
    for line in lines:
        if line and not line.startswith("#"):
            reader.read(*line.split())
    return reader.marks
