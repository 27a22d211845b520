"""What is remembered of a call: how its answer was judged, and what tells that answer again."""

import base64
import math
import zlib
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b
from typing import Literal, NamedTuple

import msgspec
import numpy as np

from ix_audit.calls import Call, Json, Outcome
from ix_audit.catalog.values import leaves, to_number
from ix_audit.search.witnesses import symptom_of
from ix_audit.verdicts import DivergenceKind, Evidence, InputClass, Judgement

ROUNDING = 1e-9
"""Answers that differ by less than this share of their size have the same sketch."""
SMALL = 1e-3
"""In a sketch, a smaller number counts as having this size."""
NOISE_AROUND_ZERO = 1e-4
"""In a gap, a number counts as having at least this share of the largest one's size."""
SKETCHES = 2**18
LARGEST_ERROR = 63
ERROR_DUE = "error-due"
"""The symptom of a panic on input that should have been refused."""

Verdict = Literal["agrees", "diverges", "undecided", "unsupported"]


class Ruling(NamedTuple):
    """Two wrong answers with the same ruling are wrong in the same way."""

    verdict: Verdict
    kind: DivergenceKind | None = None
    cause: str = ""
    symptom: str = ""


class Mark(NamedTuple):
    verdict: Verdict
    kind: DivergenceKind | None = None
    cause: str = ""
    symptom: str = ""
    error: int = 0
    """How far a wrong answer is from the truth, in doublings; 0 if that cannot be measured."""
    digest: str = ""
    """Of the answer's exact bits. Only an answer with the same digest may keep this mark."""
    sketch: int = 0
    """Tells a change of method from one of rounding. It never decides a verdict."""
    input_class: InputClass | None = None
    """How the call was drawn. None for a fixed call, and where the generator does not say."""

    @property
    def ruling(self) -> Ruling:
        return Ruling(self.verdict, self.kind, self.cause, self.symptom)

    @property
    def is_wrong(self) -> bool:
        return self.verdict == "diverges"

    @property
    def is_of_invalid_input(self) -> bool:
        return self.kind == "invalid_input_accepted" or self.symptom == ERROR_DUE

    def resembles(self, other: "Mark") -> bool:
        """Whether the two answers seem to differ by rounding at most."""
        return self.ruling == other.ruling and (self.sketch - other.sketch + 1) % SKETCHES <= 2


@dataclass
class Marks:
    """Those of one operation, by block."""

    evidence: Evidence = "recorded"
    varies: bool = False
    """Whether the same program gives different answers from run to run."""
    blocks: dict[str, list[Mark]] = field(default_factory=dict)

    def at(self, block: str, place: int) -> Mark | None:
        marks = self.blocks.get(block, [])
        return marks[place] if place < len(marks) else None

    def all(self) -> list[Mark]:
        return [mark for marks in self.blocks.values() for mark in marks]

    def ordinary(self) -> Counter[Verdict]:
        """How the calls that were drawn as ordinary were judged."""
        return Counter(mark.verdict for mark in self.all() if mark.input_class == "ordinary")


def mark_of(call: Call, outcome: Outcome, judgement: Judgement) -> Mark:
    mark = Mark(judgement.verdict, digest=digest_of(outcome), sketch=sketch_of(outcome))
    if not mark.is_wrong:
        return mark
    return mark._replace(
        kind=judgement.kind,
        cause=judgement.cause,
        symptom="-".join(symptom_of(call, outcome, judgement).split()),
        error=_error(outcome, judgement),
    )


def digest_of(outcome: Outcome) -> str:
    """48 bits. The words of a refusal or a panic are left out, since they may be changed freely."""
    value = outcome.value if outcome.kind == "ok" else None
    exact = msgspec.json.encode([outcome.kind, outcome.unanswered, value], order="sorted")
    return base64.urlsafe_b64encode(blake2b(exact, digest_size=6).digest()).decode()


def sketch_of(outcome: Outcome) -> int:
    """Like a hash, but a change within ROUNDING moves it by at most 1."""
    numbers, shape = _numbers_and_shape(outcome)
    total = 0.0
    if numbers:
        sizes = np.arcsinh(np.clip(np.array(numbers, float), -1e300, 1e300) / SMALL)
        total = float((sizes * _weights(len(numbers))).sum())
    return (round(total / ROUNDING) + zlib.crc32(msgspec.json.encode(shape))) % SKETCHES


def gap_between(a: Outcome, b: Outcome) -> float:
    """The largest share by which their numbers differ. Any other difference is infinite."""
    (first, shape), (second, other_shape) = map(_numbers_and_shape, (a, b))
    if shape != other_shape or len(first) != len(second) or float not in map(type, first):
        return 0 if (first, shape) == (second, other_shape) else math.inf
    halves = np.array([first, second], float) / 2
    sizes = np.abs(halves).max(axis=0)
    floor = max(sizes.max() * NOISE_AROUND_ZERO, math.ulp(0))
    return float((np.abs(halves[0] - halves[1]) / np.maximum(sizes, floor)).max())


def _numbers_and_shape(outcome: Outcome) -> tuple[list[float], list[Json]]:
    numbers: list[float] = []
    shape: list[Json] = [outcome.kind, outcome.unanswered]
    if outcome.kind == "ok":
        _take_apart(outcome.value, numbers, shape)
    return numbers, shape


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
    return min(max(math.frexp(distance)[1] + 48, 1), LARGEST_ERROR) if distance else 0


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
