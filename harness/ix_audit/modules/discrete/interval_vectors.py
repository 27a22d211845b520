"""The three tools that compare sets of notes by how often each of the six intervals occurs."""

from functools import cache
from itertools import combinations, pairwise
from typing import Annotated, NamedTuple

from flint import arb

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_one_of,
    may_refuse,
    one_of,
)
from ix_audit.modules.discrete.symmetries import drawn_mask, mask_of, notes_of

operations = Specifications()
Vector = tuple[int, ...]
LONGEST_STEP = 2


def _notes(draw: Draw) -> list[int]:
    """As pitch classes, or as a voicing: shuffled, in several octaves, with a note doubled."""
    notes, sampler = notes_of(drawn_mask(draw)), draw.sampler
    if sampler.chance(0.3):
        notes = sampler.sample(notes, len(notes))
        octaves = (-30, 30) if draw.rarely(0.3) else (-1, 10)
        return [note + 12 * sampler.randint(*octaves) for note in notes + notes[:1]]
    return notes


Notes = Annotated[list[int], Kind(_notes)]


def _tidy(notes: list[int]) -> list[int]:
    return notes_of(mask_of(notes))


@cache
def _vector(mask: int) -> Vector:
    intervals = [min(b - a, 12 - b + a) for a, b in combinations(notes_of(mask), 2)]
    return tuple(map(intervals.count, range(1, 7)))


@cache
def _masks_by_vector() -> dict[Vector, list[int]]:
    masks: dict[Vector, list[int]] = {}
    for mask in range(4096):
        masks.setdefault(_vector(mask), []).append(mask)
    return masks


def _change(source: Vector, target: Vector) -> list[int]:
    return [after - before for before, after in zip(source, target, strict=True)]


def _distance(source: Vector, target: Vector) -> int:
    return sum(map(abs, _change(source, target)))


class Delta(NamedTuple):
    source: list[int]
    target: list[int]
    source_icv: list[int]
    target_icv: list[int]
    delta: list[int]
    l1_norm: int
    l2_norm: Real
    is_zero: bool


@operations.tool("ix_grothendieck_delta")
def delta(source: Notes, target: Notes) -> Delta:
    before, after = _vector(mask_of(source)), _vector(mask_of(target))
    change = _change(before, after)
    norms = _distance(before, after), arb(sum(each**2 for each in change)).sqrt()
    sets = _tidy(source), _tidy(target)
    return Delta(*sets, list(before), list(after), change, *norms, before == after)


class Neighbour(NamedTuple):
    set: list[int]
    delta: list[int]
    cost: int


class Nearby(NamedTuple):
    source: list[int]
    max_l1: int
    count_: int
    results: list[Neighbour]


def budget_wraps(max_l1: int) -> bool:
    """The budget is 2³² or more, and only its last 32 bits are read."""
    return max_l1 >= 2**32


@operations.tool("ix_grothendieck_nearby", causes=[budget_wraps])
def nearby(
    source: Notes,
    max_l1: Annotated[Unsigned, one_of(0, 0, 1, 2, 2, 3, unusual=(4, 2**32), aimable=(1, 300))],
    answer: Answer[Nearby],
    limit: Annotated[Unsigned, one_of(10, 1, 30, 100, aimable=(1, 5000))] | None = None,
) -> None:
    may_refuse(budget_wraps(max_l1) or limit == 0, "the budget is huge, or the limit is 0")
    reply, start = answer.get(), _vector(mask_of(source))
    costs = [
        cost
        for vector, masks in _masks_by_vector().items()
        if (cost := _distance(start, vector)) <= max_l1
        for _ in masks
    ]
    nearest = sorted(costs)[:limit]
    expect("the source and the count", [reply.source, reply.count_], [_tidy(source), len(nearest)])
    expect_one_of("the budget", reply.max_l1, max_l1, min(max_l1, 2**32 - 1))
    expect("the costs", [each.cost for each in reply.results], nearest)
    masks = [mask_of(each.set) for each in reply.results]
    demand(len(set(masks)) == len(masks), "a set is listed twice")
    true = [(notes_of(m), _change(start, _vector(m)), _distance(start, _vector(m))) for m in masks]
    demand(reply.results == true, "a set has the wrong change or cost")


def _target(draw: Draw) -> list[int]:
    """Mostly the source with a note or two moved."""
    notes, sampler = _tidy(draw.args["source"]), draw.sampler
    if draw.rarely(0.05):
        return _notes(draw)
    others = sorted(set(range(12)) - set(notes))
    moved = min(sampler.choice((0, 1, 1, 1, 2)), len(notes), len(others))
    return sorted(sampler.sample(notes, len(notes) - moved) + sampler.sample(others, moved))


def _fewest_steps(source: int, target: int) -> int | None:
    """Sets of one vector are a step apart, so it is enough to search among the vectors."""
    if source.bit_count() != target.bit_count():
        return None
    reached, steps = {_vector(source)}, 0
    unseen = {each for each in _masks_by_vector() if sum(each) == sum(_vector(source))}
    while reached and _vector(target) not in reached:
        unseen -= reached
        reached = {v for v in unseen if any(_distance(u, v) <= LONGEST_STEP for u in reached)}
        steps += 1
    return max(steps, int(source != target)) if reached else None


class Route(NamedTuple):
    source: list[int]
    target: list[int]
    max_steps: int
    found: bool
    steps: int
    path: list[list[int]]


def step_limit_wraps(max_steps: int, answer: Route) -> bool:
    """The limit on steps is 2⁶⁴ - 1, so adding 1 to it gives 0."""
    return max_steps == 2**64 - 1 and not answer.found


@operations.tool("ix_grothendieck_path", causes=[step_limit_wraps])
def path(
    source: Notes,
    target: Annotated[list[int], Kind(_target)],
    answer: Answer[Route],
    max_steps: Annotated[
        Unsigned, one_of(3, 1, 2, 10, unusual=(0, 2**64 - 1), aimable=(1, 300_000))
    ] = 5,
) -> None:
    first, last = mask_of(source), mask_of(target)
    may_refuse(first.bit_count() != last.bit_count(), "the sets differ in size")
    reply, fewest = answer.get(), _fewest_steps(first, last)
    expect("the settings", reply[:3], (_tidy(source), _tidy(target), max_steps))
    if fewest is None or fewest > max_steps:
        expect("the result", reply[3:], (False, 0, []))
        return
    demand(reply.found, f"no path is found, although one has {fewest} steps")
    expect("the steps and sets", [reply.steps, len(reply.path)], [fewest, fewest + 1])
    expect("the ends", [reply.path[0], reply.path[-1]], [_tidy(source), _tidy(target)])
    for a, b in pairwise(map(mask_of, reply.path)):
        is_step = _distance(_vector(a), _vector(b)) <= LONGEST_STEP
        demand(is_step and a.bit_count() == b.bit_count(), "a step is too long")
