"""Fresh calls for an operation whose code was edited, on both sides of the numbers in that code."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, count, product
from random import Random
from typing import NamedTuple

import msgspec

from ix_audit.calls import Call
from ix_audit.operations import OPERATIONS
from ix_audit.pin.edits import Edits
from ix_audit.pin.items import Item
from ix_audit.pin.numbers import numbers_in
from ix_audit.pin.words import digest
from ix_audit.search.sampler import Sampler
from ix_audit.search.shrinking import cost_of_counts
from ix_audit.suite.calls import digest_of_call, draw

EFFORT = 400
"""For one operation, in small calls. It is counted and not timed, so a rerun agrees."""
EFFORT_IN_ALL = 1200
LEAST_EFFORT = 30
BYTES_OF_A_CALL = 30_000
ITEMS_OF_A_CALL = 1000
MOST_COMBINATIONS = 6
LARGEST_SIZE = 300_000
LARGEST_WIDTH = 300
"""Of a dimension in which a generator may build a square table."""
LARGEST_TABLE = 2000
"""Up to here, a size may be that of a table so costly that every draw has to count."""
SHARE_OF_AIMED_CHOICES = 0.6
SMALL_SIZE = 8
"""Ordinary calls already lie on both sides of a smaller one."""


class Aim(NamedTuple):
    seed: str
    numbers: list[float]
    effort: float


class _Target(NamedTuple):
    """A call takes one number from each list."""

    sizes: list[list[int]]
    magnitudes: list[list[float]]


class AimedSampler(Sampler):
    """Gives aimed numbers to the generators that do not look for them."""

    is_aimed_at_an_edit = True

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


def aims(edits: Edits, operations: Sequence[str], in_the_base: Collection[str]) -> dict[str, Aim]:
    """The edits in files that the base build has too are not this change's."""

    def new_in(op: str) -> list[Item]:
        return [item for item in edits.of(op) if item.path not in in_the_base]

    edited = {op: items for op in operations if OPERATIONS[op].generator and (items := new_in(op))}
    effort = min(max(EFFORT_IN_ALL / max(len(edited), 1), LEAST_EFFORT), EFFORT)
    return {
        op: Aim(
            digest(" ".join(item.code for item in items)),
            numbers_in(items, edits.reached_by(op)),
            effort / 3 if OPERATIONS[op].tool else effort,
        )
        for op, items in edited.items()
    }


def aimed_calls(op: str, aim: Aim, weight_of_size: float = 1) -> Iterator[Call]:
    """Each target gets the same effort, so that a costly size does not starve the others."""
    targets = _targets(aim)
    spent, seen = [0.0] * len(targets), set()
    for index in count():
        if min(spent) >= aim.effort / len(targets) or sum(spent) >= 3 * aim.effort:
            return
        turn = spent.index(min(spent))
        sampler = AimedSampler(f"aimed {op} {aim.seed} {index}")
        sampler.aimed_sizes = [_one_of(sizes, sampler) for sizes in targets[turn].sizes]
        sampler.aimed_magnitudes = [sampler.choice(each) for each in targets[turn].magnitudes]
        spent[turn] += 1
        with suppress(ArithmeticError, ValueError):  # No call can be built of such numbers.
            call = draw(op, sampler).call
            spent[turn] += weight_of_size * effort_of(call)
            if (key := digest_of_call(call)) not in seen:
                seen.add(key)
                yield call


def _one_of(sizes: list[int], sampler: Sampler) -> int:
    size = sampler.choice(sizes)
    return irregular(size, sampler) if sampler.chance(0.4) else size


def irregular(size: int, sampler: Sampler) -> int:
    """A little larger. Sizes next to a round number all leave much the same remainders."""
    return size + sampler.randint(0, size // 4)


def effort_of(call: Call) -> float:
    """A long list counts for more than its bytes, since a judge works on each of its items."""
    items = sum(len(value) for value in call.args.values() if isinstance(value, list))
    size = len(msgspec.json.encode(call.args))
    return size / BYTES_OF_A_CALL + items / ITEMS_OF_A_CALL + cost_of_counts(call)


def _targets(aim: Aim) -> list[_Target]:
    """Each number as a size and as a magnitude, alone and with each other one; and none at all."""
    sizes = [found for number in aim.numbers if (found := _sizes_around(number))]
    # Beside a fraction, a whole number is far more likely to be a size.
    fractions = [magnitudes_around(number) for number in aim.numbers if number != int(number)]
    wholes = [each for n in aim.numbers if n == int(n) for each in magnitudes_around(n)]
    magnitudes = fractions + ([wholes] if wholes else [])
    alone = [*(_Target([each], []) for each in sizes), *(_Target([], [m]) for m in magnitudes)]
    together = [_Target([size], [each]) for size, each in product(sizes, fractions)]
    together += [_Target(list(pair), fractions) for pair in combinations(sizes, 2)]
    together += [_Target(sizes, magnitudes)]
    Random(aim.seed).shuffle(together)
    plain = [_Target([], [])] if alone else []
    return alone + together[: max(len(alone), MOST_COMBINATIONS)] + plain


def _sizes_around(number: float) -> list[int]:
    """Mostly beyond it, where new code begins. Its root stands for a limit on a product."""
    if number != int(number) or number < SMALL_SIZE:
        return []
    size, root = int(number), math.isqrt(int(number))
    around = [size, size + 1, size + 1, size + 2, size + 7, size * 9 // 8, size * 5 // 4]
    around += [size - 1, 2 * size + 3] if not LARGEST_WIDTH < size <= LARGEST_TABLE else []
    around += [root + 1] if root >= SMALL_SIZE else []
    return [each for each in around if each <= LARGEST_SIZE]


def magnitudes_around(number: float) -> list[float]:
    """A number may also be compared with a square, or with a logarithm."""
    around = [number * factor for factor in (0.03, 0.5, 0.9, 0.9, 1, 1.1, 2, 30)]
    around += [math.sqrt(number) / 2] if number < 1e-3 else []
    around += [math.exp(-number) / 2] if 10 <= number <= 700 else []
    return [float(f"{each:.12g}") for each in around if 0 < each < math.inf]
