"""Searches along a list: for a high place among heights, or for a value in sorted data."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from heapq import nlargest
from typing import Annotated, NamedTuple

import numpy as np

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Seed,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.kinds.columns import LENGTHS, aimed, column, reals

LINE = """#[derive(Clone, PartialEq, Eq, Hash)]
struct Place<'a>(usize, &'a [u64]);
impl $LocalSearchState for Place<'_> {
    fn neighbors(&self) -> Vec<Self> {
        let near = self.0.saturating_sub(2)..self.1.len().min(self.0 + 3);
        near.filter(|&place| place != self.0).map(|place| Place(place, self.1)).collect()
    }
    fn evaluate(&self) -> f64 { f64::from_bits(self.1[self.0]) }
}
let bits: Vec<u64> = $heights.iter().map(|height| height.to_bits()).collect();
let initial = Place($start, &bits);
"""
MOST_STEPS = 2500
MOST_PLACES = 100_000
Width = Annotated[Unsigned, one_of(3, 1, 2, 5, 10, 20, aimable=(1, 300))]


def _heights(draw: Draw) -> list[float]:
    """Any data, or a bumpy slope without level places, which takes more steps than its size.

    For an edit, also level ground with a few peaks.
    """
    count = draw.size("n", LENGTHS)
    if draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(0.3):
        return [float(draw.sampler.choice((0, 0, 0, 0, 1, place))) for place in range(count)]
    if draw.structure({"data": 1, "slope": 1}) == "data":
        return column(draw, count)
    return aimed(draw, draw.noisy(np.arange(3 * count), draw.sampler.choice((0.1, 3, 10)), 6))


def _start(draw: Draw) -> int:
    return draw.sampler.or_zero(draw.sampler.randrange(len(draw.args["heights"])), 0.6)


class Climb(NamedTuple):
    """Each step moves one or two places along the heights."""

    heights: Annotated[RealVector, Kind(_heights, "n")]
    start: Annotated[Unsigned, Kind(_start)]
    max_steps: Annotated[Unsigned, one_of(50, 300, 1, 2, 5, unusual=(0,), aimable=(1, MOST_STEPS))]

    def neighbours(self, place: int) -> set[int]:
        return {*range(max(place - 2, 0), min(place + 3, len(self.heights)))} - {place}

    def higher(self, place: int) -> set[int]:
        return {each for each in self.neighbours(place) if self.heights[each] > self.heights[place]}

    def highest(self, place: int) -> set[int]:
        top = max(self.heights[each] for each in self.neighbours(place) | {place})
        return {each for each in self.higher(place) if self.heights[each] == top}

    def has_no_ties(self) -> bool:
        """A tie leaves open where a search goes on."""
        return len(set(self.heights)) == len(self.heights)

    def ends(self, moves: Callable[[int], set[int]]) -> set[int]:
        """Where a climber can be after all the steps, who stays put if there is no such move."""
        places, summits, moves = {self.start}, set[int](), cache(moves)
        for _ in range(self.max_steps):
            summits |= {place for place in places if not moves(place)}
            places = {each for place in places for each in moves(place)}
        return places | summits


class Summit(NamedTuple):
    place: Unsigned
    height: Real


def _script(function: str) -> str:
    passed = "vec![initial]" if function == "beam_search" else "initial"
    return f"""{LINE}let found = ${function}({passed});
let place: usize = found.0.0;
let height: f64 = found.1;"""


operations = Specifications("ix_search::local", rust=_script, keeps_ties=True)


def _summit(climb: Climb, answer: Answer[Summit]) -> Summit:
    require(climb.start < len(climb.heights), "no-such-place")
    limit_to(climb.max_steps, MOST_STEPS, "steps")
    place, height = answer.get()
    demand(abs(place - climb.start) <= 2 * climb.max_steps, "the place is out of reach")
    expect("the height", [height], climb.heights[place : place + 1])
    return answer.get()


@operations.of()
def hill_climbing(climb: Climb, answer: Answer[Summit]) -> None:
    place = _summit(climb, answer).place
    demand(place in climb.ends(climb.highest), "no steepest climb ends there")


@operations.of()
def stochastic_hill_climbing(climb: Climb, seed: Seed, answer: Answer[Summit]) -> None:
    demand(_summit(climb, answer).place in climb.ends(climb.higher), "no climb ends there")


@operations.of()
def tabu_search(climb: Climb, tabu_size: Width, answer: Answer[Summit]) -> None:
    """It moves to the highest neighbour that it has not just left, even if that is lower."""

    def best_height(memory: int) -> Real:
        path = [climb.start]
        for _ in range(climb.max_steps):
            allowed = climb.neighbours(path[-1]) - {*path[-1 - memory :]}
            path += nlargest(1, allowed, key=climb.heights.__getitem__)
        return max(climb.heights[place] for place in path)

    height = _summit(climb, answer).height
    lowest = min(climb.heights[place] for place in climb.ends(climb.highest))
    at_most("the height that a plain climb reaches", lowest, height)
    if climb.has_no_ties():  # The list may count the present place or not.
        lowest = min(map(best_height, (tabu_size, max(tabu_size - 1, 0))))
        at_most("the height that such a search reaches", lowest, height)


@operations.of()
def beam_search(climb: Climb, beam_width: Width, answer: Answer[Summit]) -> None:
    """The best of the last beam will do, and a beam may hold a place twice."""

    def last_height(gather: Callable[[Iterable[int]], Collection[int]]) -> Real:
        """The lowest of all, if a tie leaves open which places stay in the beam."""
        beam, heights = [climb.start], climb.heights
        for _ in range(climb.max_steps):
            near = gather(each for place in beam for each in climb.neighbours(place))
            beam = nlargest(beam_width, near, key=heights.__getitem__) or beam
            tied = [each for each in near if heights[each] == heights[beam[-1]]]
            if len(set(tied)) > 1 and len(tied) > sum(each in tied for each in beam):
                return min(heights)
        return heights[beam[0]]

    require(beam_width, "empty-beam")
    height = _summit(climb, answer).height
    limit_to(climb.max_steps * beam_width, MOST_PLACES, "places")
    at_most("the best height in the last beam", min(map(last_height, (list, set))), height)


def _target(draw: Draw) -> float:
    data: list[float] = draw.args["data"]
    near = draw.sampler.choice(data)
    return draw.sampler.choice((near, near, near, (near + data[0]) / 2, near + 1, data[0] - 1))


def find(
    data: Annotated[RealVector, Kind(lambda draw: sorted(reals().draw(draw)), "n")],
    target: Annotated[Real, Kind(_target)],
    answer: Answer[Unsigned | None],
) -> None:
    """IX says that it takes numbers within 1e-10 for equal."""
    require(data == sorted(data), "not-sorted")
    if (place := answer.get()) is None:
        demand(target not in data, "the target is there, but was not found")
    else:
        is_there = place < len(data) and abs(data[place] - target) * 10**10 <= 1
        demand(is_there, "the target is not at that place")


for _kind in ("binary", "interpolation", "jump", "exponential"):
    _name = f"data_search::{_kind}_search"
    operations.of(f"ix_search::{_name}", name=_name.replace("::", "."), rust="")(find)
