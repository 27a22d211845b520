"""Calls with a size beyond its generator's limit, where the edit names a larger number.

Nothing tells beforehand what such a call costs, and some costs grow exponentially. So the size
climbs in steps, and stops once a call and its answer are too long.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from ix_audit.calls import Call, Json, Outcome
from ix_audit.gate.aiming import (
    LARGEST_SIZE,
    LARGEST_TABLE,
    LARGEST_WIDTH,
    SMALL_SIZE,
    Aim,
    irregular,
)
from ix_audit.gate.probing import given_up_on_failure
from ix_audit.search.sampler import COUNT, Sampler, SuiteSampler
from ix_audit.suite.calls import draw

DRAWS_TO_FIND_DIMENSIONS = 12
MOST_DRAWS_AT_A_GOAL = 10
HIGHEST_FIRST_STEP = 64
LARGE_SIZE = 300
"""A size to pass even if the edit names none, since a product or a sum may overflow there."""
MANY_BLOCKS = 37
FARTHEST_GOAL = 2_000_000
"""A large number may be the length of a block, and only some borders between blocks may matter."""
BYTES_OF_A_STEP = 1_200_000
BYTES_OF_AN_ITEM = 20
"""What a unit of size is taken to cost, since a count of steps makes no call longer."""


class StretchingSampler(SuiteSampler):
    """Imposes one size, and notes the limit of each dimension that the generator asks about."""

    is_aimed_at_an_edit = True

    def __init__(self, seed: str, stretched: Collection[str] = (), size: int = 0) -> None:
        super().__init__(seed)
        self._stretched, self.aimed_sizes = stretched, [size] if size else []
        self.limits: dict[str, int] = {}

    def imposed_size(self, dimension: str, small: int, limit: int) -> int | None:
        self.limits[dimension] = limit
        if dimension in self._stretched:
            return self.aimed_sizes[0]
        return min(small + self.choice((0, 0, 1, 2)), max(small, limit))


@dataclass
class Ladder:
    """The sizes to try in one dimension, or in several together."""

    op: str
    aim: Aim
    dimensions: tuple[str, ...]
    reached: int
    """The largest size that ordinary aiming draws, or that has been tried."""

    @property
    def is_single(self) -> bool:
        return len(self.dimensions) == 1

    @property
    def goals(self) -> list[int]:
        """Those that ordinary aiming does not often pass."""
        named = sizes_named(self.aim) + ([LARGE_SIZE] if self.is_single else [])
        beyond = {size for n in named for size in (n + 3, n * 4 // 3, 2 * n + 3)}
        least = min(self.reached, LARGEST_WIDTH)
        goals = {size for size in beyond if least < size <= LARGEST_SIZE}
        if self.is_single:
            goals |= {min(MANY_BLOCKS * n, FARTHEST_GOAL) for n in named if n > LARGEST_TABLE}
        return sorted(goals)

    @property
    def steps(self) -> list[int]:
        goals = self.goals
        steps, size = [], min(self.reached, HIGHEST_FIRST_STEP)
        while size < max(goals, default=0):
            steps.append(size)
            size += 1 if size < 16 else size // 4 if size < HIGHEST_FIRST_STEP else size
        return sorted({*steps, *goals})

    def climb(self, put: Callable[[Call, int], Outcome | None], bytes_of_a_goal: float) -> None:
        """`put` takes a call and its goal, or 0 on the way there. None from it ends the climb."""
        goals = self.goals
        for size in self.steps:
            lengths: list[int] = []
            for index in range(MOST_DRAWS_AT_A_GOAL if size in goals else 1):
                spent = sum(lengths) + index * BYTES_OF_AN_ITEM * size ** len(self.dimensions)
                if spent <= bytes_of_a_goal and (call := self._call(size, index)):
                    if not (outcome := put(call, size if size in goals else 0)):
                        return
                    lengths.append(len(msgspec.json.encode([call.args, outcome.value])))
            self.reached = max(self.reached, size if lengths else 0)
            if not lengths or min(lengths) > BYTES_OF_A_STEP:
                return

    def _call(self, size: int, index: int) -> Call | None:
        seed = f"stretched {self.op} {self.aim.seed} {self.dimensions} {size} {index}"
        size = irregular(size, Sampler(seed)) if index % 2 else size
        with given_up_on_failure():
            return draw(self.op, StretchingSampler(seed, self.dimensions, size)).call
        return None


def extent(value: Json) -> int:
    """The largest length or count in it."""
    if isinstance(value, dict):
        return max(map(extent, value.values()), default=0)
    if isinstance(value, list):
        return max([len(value), *map(extent, value[:1])])
    return value if type(value) is int else 0


def sizes_named(aim: Aim) -> list[int]:
    return [int(n) for n in aim.numbers if n == int(n) and SMALL_SIZE <= n < LARGEST_SIZE]


def ladders(op: str, aim: Aim) -> list[Ladder]:
    """One for each dimension, then some for several together."""
    limits: dict[str, int] = {}
    for index in range(DRAWS_TO_FIND_DIMENSIONS):
        sampler = StretchingSampler(f"dimensions {op} {index}")
        with suppress(ArithmeticError, ValueError):
            draw(op, sampler)
        limits |= sampler.limits
    counts = [name for name in limits if name.startswith(COUNT)]
    sizes = [name for name in limits if name not in counts]
    starts: dict[tuple[str, ...], int] = {(name,): limit for name, limit in limits.items()}
    for names in [*((name, *counts) for name in sizes), tuple(sizes)]:
        if len(names) > 1:
            starts[names] = min(SMALL_SIZE, *(limits[name] for name in names))
    return [Ladder(op, aim, names, start) for names, start in starts.items()]
