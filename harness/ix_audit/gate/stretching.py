"""Calls with one size beyond its generator's limit, where the edit names a larger number.

Nothing tells beforehand what such a call costs, and some costs grow exponentially. So the size
climbs in steps, and stops before the step that would take too long.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from ix_audit.calls import Call, Json
from ix_audit.gate.aiming import LARGEST_SIZE, LARGEST_WIDTH, SMALL_SIZE, Aim
from ix_audit.search.sampler import COUNT, SuiteSampler
from ix_audit.suite.calls import draw

DRAWS_TO_FIND_DIMENSIONS = 12
DRAWS_AT_A_GOAL = 2
FURTHER_DRAWS_AT_A_GOAL = 10
"""Made once the largest size has been reached, if time is left."""
HIGHEST_FIRST_STEP = 64
MOST_UNDECIDED_IN_A_ROW = 4
"""After so many, the size is taken to be past the judge's limit."""
STEEPEST_GROWTH = 10


class StretchingSampler(SuiteSampler):
    """Imposes one size, and notes the limit of each dimension that the generator asks about."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.stretched: Collection[str] = ()
        self.limits: dict[str, int] = {}

    def imposed_size(self, dimension: str, small: int, limit: int) -> int | None:
        self.limits[dimension] = limit
        return self.aimed_sizes[0] if dimension in self.stretched else small


@dataclass
class Ladder:
    """The sizes that are still to be tried in one dimension, or in several together."""

    op: str
    seed: str
    dimensions: tuple[str, ...]
    sizes: list[int]
    reached: int
    """The largest size that ordinary aiming draws, or whose answer the judge has decided."""
    next_seconds: float = 0.0
    _seconds: float = 0.0
    _largest: int = 0
    _undecided: int = 0

    def call(self) -> Call:
        sampler = StretchingSampler(f"{self.seed} {self.dimensions} {len(self.sizes)}")
        sampler.stretched, sampler.aimed_sizes = self.dimensions, self.sizes[:1]
        return draw(self.op, sampler).call

    def shows_in(self, call: Call) -> bool:
        """Whether the call is that large. Eight rows cannot hold a hundred classes."""
        return max(map(_extent, call.args.values()), default=0) >= self.sizes[0] >= SMALL_SIZE

    def climb(self, seconds: float, is_decided: bool) -> None:
        """Note how the call of the present size went."""
        size = self.sizes.pop(0)
        growth = min(max(seconds / (self._seconds or seconds or 1), 2), STEEPEST_GROWTH)
        self._largest = max(self._largest, size)
        is_repeated = bool(self.sizes) and self.sizes[0] <= self._largest
        self.next_seconds, self._seconds = seconds * (1 if is_repeated else growth), seconds
        self.reached = max(self.reached, size * is_decided)
        self._undecided = 0 if is_decided else self._undecided + 1
        if self._undecided == MOST_UNDECIDED_IN_A_ROW:
            self.sizes.clear()


def _extent(value: Json) -> int:
    if isinstance(value, list):
        return max([len(value), *map(_extent, value[:1])])
    return value if type(value) is int else 0


def sizes_named(aim: Aim) -> list[int]:
    return [int(n) for n in aim.numbers if n == int(n) and SMALL_SIZE <= n < LARGEST_SIZE]


def ladders(op: str, aim: Aim) -> list[Ladder]:
    """A ladder has no sizes if ordinary aiming often passes the edit's numbers."""
    limits: dict[str, int] = {}
    for index in range(DRAWS_TO_FIND_DIMENSIONS if sizes_named(aim) else 0):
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
    return [
        Ladder(op, f"stretched {op} {aim.seed}", names, _steps(start, sizes_named(aim)), start)
        for names, start in starts.items()
    ]


def _steps(limit: int, named: list[int]) -> list[int]:
    beyond = (size for n in named for size in (n + 3, n * 4 // 3, 2 * n + 3))
    goals = {size for size in beyond if min(limit, LARGEST_WIDTH) < size <= LARGEST_SIZE}
    steps, size = [], min(limit, HIGHEST_FIRST_STEP)
    while size < max(goals, default=0):
        steps.append(size)
        size = size + 1 if size < 16 else size * 5 // 4 if size < HIGHEST_FIRST_STEP else size * 2
    climb = sorted([*steps, *list(goals) * DRAWS_AT_A_GOAL])
    return climb + sorted(goals) * FURTHER_DRAWS_AT_A_GOAL
