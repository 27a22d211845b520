"""Fresh calls for an operation whose code was edited, on both sides of the numbers in that code."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import NamedTuple, TypeVar

import msgspec

from ix_audit.calls import Call
from ix_audit.operations import OPERATIONS
from ix_audit.pin.edits import Edits
from ix_audit.pin.numbers import numbers_in
from ix_audit.pin.words import digest
from ix_audit.search.sampler import Sampler
from ix_audit.suite.calls import digest_of_call, draw

EFFORT = 400
"""For one operation, in small calls. It is counted and not timed, so a rerun agrees."""
EFFORT_IN_ALL = 3200
LEAST_EFFORT = 40
BYTES_OF_A_SMALL_CALL = 20_000
LARGEST_SIZE = 300_000
LARGEST_WIDTH = 300
"""Of a dimension in which a generator may build a square table."""
SHARE_OF_AIMED_CHOICES = 0.6
SMALL_SIZE = 8
"""Ordinary calls already lie on both sides of a smaller one."""

Number = TypeVar("Number", int, float)


class Aim(NamedTuple):
    seed: str
    numbers: list[float]
    effort: float


class AimedSampler(Sampler):
    """Gives aimed numbers to the generators that do not look for them."""

    def size(self) -> int:
        return self.aimed_size(LARGEST_WIDTH) or super().size()

    def length(self) -> int:
        return self.aimed_size(LARGEST_SIZE) or super().length()

    def small(self) -> float:
        small = [each for each in self.aimed_magnitudes if each < 0.5]
        is_aimed = small and self.chance(SHARE_OF_AIMED_CHOICES)
        return self.choice(small) if is_aimed else super().small()

    def work(self) -> int:
        return 30_000


def aims(edits: Edits, operations: Sequence[str]) -> dict[str, Aim]:
    edited = {
        op: items for op in operations if OPERATIONS[op].generator and (items := edits.of(op))
    }
    effort = min(max(EFFORT_IN_ALL / max(len(edited), 1), LEAST_EFFORT), EFFORT)
    return {
        op: Aim(
            digest(" ".join(item.code for item in items)),
            numbers_in(items, edits.reached_by(op)),
            effort / 3 if OPERATIONS[op].tool else effort,
        )
        for op, items in edited.items()
    }


def aimed_calls(op: str, aim: Aim) -> Iterator[Call]:
    spent, seen = 0.0, set()
    for index, (sizes, magnitudes) in enumerate(_targets(aim)):
        sampler = AimedSampler(f"aimed {op} {aim.seed} {index}")
        sampler.aimed_sizes, sampler.aimed_magnitudes = sizes, magnitudes
        spent += 1
        with suppress(ArithmeticError, ValueError):  # No call can be built of such numbers.
            call = draw(op, sampler).call
            spent += len(msgspec.json.encode(call.args)) / BYTES_OF_A_SMALL_CALL
            if (key := digest_of_call(call)) not in seen:
                seen.add(key)
                yield call
        if spent >= aim.effort:
            return


def _targets(aim: Aim) -> Iterator[tuple[list[int], list[float]]]:
    """Without end, and by turns: the numbers together, then one size, then one magnitude."""
    random = Random(aim.seed)
    sizes = [found for number in aim.numbers if (found := _sizes_around(number))]
    magnitudes = [_magnitudes_around(number) for number in aim.numbers]
    # A fraction can only be a magnitude, whereas a whole number is more likely a size.
    magnitudes += [_magnitudes_around(number) for number in aim.numbers if number < 1] * 3
    random.shuffle(sizes)
    random.shuffle(magnitudes)
    next_sizes, next_magnitudes = cycle(sizes or [[]]), cycle(magnitudes or [[]])

    def one_of_each(groups: Iterator[list[Number]], count: int) -> list[Number]:
        return [random.choice(group) for group in islice(groups, count) if group]

    while True:
        yield one_of_each(next_sizes, 1), one_of_each(next_magnitudes, 1)
        yield one_of_each(next_sizes, 3), one_of_each(next_magnitudes, 2)
        yield one_of_each(next_sizes, 1), []
        yield [], one_of_each(next_magnitudes, 1)


def _sizes_around(number: float) -> list[int]:
    """Mostly beyond it, where new code begins. Its root stands for a limit on a product."""
    if number != int(number) or number < SMALL_SIZE:
        return []
    size, root = int(number), math.isqrt(int(number))
    around = [size - 1, size, size + 1, size + 1, size + 2, size + 7, size * 5 // 4, 2 * size + 3]
    around += [root + 1] if root >= SMALL_SIZE else []
    return [each for each in around if each <= LARGEST_SIZE]


def _magnitudes_around(number: float) -> list[float]:
    """A number may also be compared with a square, or with a logarithm."""
    around = [number * factor for factor in (0.03, 0.5, 0.9, 0.9, 1, 1.1, 2, 30)]
    around += [math.sqrt(number) / 2] if number < 1e-3 else []
    around += [math.exp(-number) / 2] if 10 <= number <= 700 else []
    return [float(f"{each:.12g}") for each in around if 0 < each < math.inf]
