"""Persistent homology of the Vietoris–Rips complex, modulo 2, from distances in doubles."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Literal, NamedTuple, TypeAlias

import numpy as np
from flint import arb

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    in_one_unit,
    leave_open,
    limit_to,
    one_of,
    up_to,
    would_pass,
)
from ix_audit.kit.drawing import listed, to_places
from ix_audit.kit.kinds.tables import data
from ix_audit.kit.points import squared_distances

MOST_SIMPLICES = 50_000
LARGEST_DENSE_CLOUD = 12
TIE = 1e-9
"""Lengths that differ by less than this share may be equal in doubles."""
UNFILLED = " (where no hole is filled)"
Bar = tuple[float, float]


def _lengths(points: RealMatrix) -> list[list[float]]:
    limit_to(len(points), 2500, "points")
    return listed(np.sqrt(squared_distances(points, points))) if points else []


def bars_of(points: RealMatrix, max_dim: int, radius: float) -> list[list[Bar]]:
    """By dimension, the birth and death of each class. A death after `radius` is infinite."""
    limit_to(max_dim, 9, "dimensions")
    lengths = _lengths(points)
    near = [{j for j in range(i) if row[j] <= radius} for i, row in enumerate(lengths)]
    # Each simplex comes with the earlier points that are near all of its own.
    level: list[tuple[float, tuple[int, ...], set[int]]]
    level, entered = [(0.0, (i,), others) for i, others in enumerate(near)], []
    for size in range(1, max_dim + 3):
        entered += [(time, size, simplex) for time, simplex, _ in level]
        level = level if size < max_dim + 2 else []
        limit_to(len(entered) + sum(len(each[2]) for each in level), MOST_SIMPLICES, "simplices")
        level = [
            (max(time, *map(lengths[j].__getitem__, simplex)), (j, *simplex), others & near[j])
            for time, simplex, others in level
            for j in others
        ]
    entered.sort()
    places = {simplex: place for place, (*_, simplex) in enumerate(entered)}
    times = [time for time, *_ in entered]
    deaths: dict[int, float] = {}
    reduced: dict[int, int] = {}
    for place, (_, size, simplex) in enumerate(entered):
        boundary = sum(1 << places[face] for face in combinations(simplex, size - 1) if face)
        while (youngest := boundary.bit_length() - 1) in reduced:
            boundary ^= reduced[youngest]
        if boundary:
            reduced[youngest], deaths[youngest] = boundary, times[place]
        else:
            deaths[place] = math.inf
    return [
        [(times[place], death) for place, death in deaths.items() if entered[place][1] == dim + 1]
        for dim in range(max_dim + 1)
    ]


def _lasting(bars: Sequence[Sequence[Real]]) -> list[list[float]]:
    """In order, and without those that die as they are born. A tool writes infinity as null."""
    rounded = (
        [float(birth), math.inf if death != death else float(death)] for birth, death in bars
    )
    kept = (bar for bar in rounded if not bar[0] >= bar[1] * (1 - TIE))
    return sorted(kept, key=lambda bar: [float(f"{time:.8g}") for time in bar])


def _either_side(points: RealMatrix, radius: Real) -> tuple[float, float]:
    """Rounding decides on distances between these two. Among small whole numbers there is none."""
    numbers = (float(each) for row in ([radius], *points) for each in row)
    tie = 0 if all(each.is_integer() and abs(each) < 2**16 for each in numbers) else TIE
    return float(radius) * (1 - tie), float(radius) * (1 + tie)


def expect_diagrams(
    given: Sequence[tuple[int, Sequence[Sequence[Real]]]],
    points: RealMatrix,
    max_dim: int,
    radius: Real,
) -> None:
    """A dimension in which nothing is born may be left out."""
    dimensions = list(range(min(len(given), max_dim + 1)))
    demand([dim for dim, _ in given] == dimensions, "the dimensions are others")
    demand(all(len(bar) == 2 for _, bars in given for bar in bars), "a bar is no pair")
    early, late = _either_side(points, radius)
    for dim, found in enumerate(bars_of(points, max_dim, late)):
        bars, true = _lasting(dict(given).get(dim, [])), _lasting(found)
        sooner = [(b, d if d <= early else math.inf) for b, d in found if b <= early]
        leave_open(bars != true and _lasting(sooner) != true, "a distance equals the radius")
        endless = [[birth, math.inf] for birth, _ in found[: max(len(sooner), len(bars))]]
        is_unfilled = dim == max_dim and would_pass(expect, "", sorted(bars), endless)
        expect(f"the bars of dimension {dim}{UNFILLED * is_unfilled}", bars, true)


def expect_betti(given: list[int], bars: list[list[Bar]], early: float, late: float) -> None:
    """A class that is born or dies between the two radii may count or not."""
    demand(len(given) <= len(bars), "there are more Betti numbers than were asked for")
    for dim, count in enumerate([*given, *[0] * (len(bars) - len(given))]):
        least = sum(birth <= early and late < death for birth, death in bars[dim])
        most = sum(birth <= late and early < death for birth, death in bars[dim])
        born = [sum(birth <= radius for birth, _ in bars[dim]) for radius in (early, late)]
        is_unfilled = dim == len(bars) - 1 and born[0] <= count <= born[1]
        what = f"the Betti number of dimension {dim}{UNFILLED * is_unfilled}"
        expect(what, count, min(max(count, least), most))


def top_dimension(part: str) -> bool:
    """In the highest dimension asked for, IX builds no simplices that could fill a hole."""
    return part.endswith(UNFILLED)


def short_bars(points: RealMatrix, part: str) -> bool:
    """Two points lie within 1e-12, and IX drops every bar that is shorter than 1e-15."""
    lengths = (length for row in _lengths(points) for length in row)
    return part.startswith("the bars") and any(0 < length < 1e-12 for length in lengths)


def _cloud(draw: Draw) -> list[list[float]]:
    count, sampler = draw.size("n", Sizes(3, 8, 10, LARGEST_DENSE_CLOUD)), draw.sampler
    if count > LARGEST_DENSE_CLOUD:  # Each point has few neighbours, so the complex stays small.
        side, noise = math.isqrt(3 * count // 2), sampler.choice((0, 0.1))
        cells = sampler.sample(range(side**2), count)
        return [draw.noisy(divmod(cell, side), noise, 3) for cell in cells]
    match draw.structure({"circle": 3, "lattice": 2, "table": 4}):
        case "circle":
            turns = (arb(2 * place) / count for place in range(count))
            noise = sampler.choice((0, 0.1))
            return [
                [to_places(float(x) + noise * draw.noise(), 4) for x in t.sin_cos_pi()]
                for t in turns
            ]
        case "lattice":
            return [sampler.choices((0.0, 1.0, 2.0), k=3) for _ in range(count)]
    return data(draw, count, draw.size("d", up_to(4)))


def _radius(draw: Draw) -> float:
    """About the distance between two of the points, which in a large cloud are neighbours."""
    if len(draw.args["points"]) > LARGEST_DENSE_CLOUD:
        return draw.sampler.choice((1.0, 1.2, 1.5))
    distance = math.dist(*draw.sampler.choices(draw.args["points"], k=2)) or 1.5
    return float(f"{distance * draw.sampler.choice((0.9, 1, 1.1, 3)):.3g}")


def _dimension(draw: Draw) -> int:
    """IX tries every set of points that could be a simplex."""
    dim, count = one_of(1, 2, 2, unusual=(0, 3, 4)).draw(draw), len(draw.args["points"])
    return int(min(dim, 4 if count < 40 else 2 if count < 200 else 1))


Cloud: TypeAlias = Annotated[RealMatrix, Kind(_cloud, "n", "d")]
Dimension: TypeAlias = Annotated[Unsigned, Kind(_dimension)]
Radius: TypeAlias = Annotated[Real, Kind(_radius)]
ONE_UNIT = in_one_unit("points", "radius", "max_radius")
operations = Specifications(
    "ix_topo::pointcloud", causes=[top_dimension, short_bars], amend=ONE_UNIT, keeps_ties=True
)


class Diagrams(NamedTuple):
    dimension: list[int]
    pairs: list[RealMatrix]


@operations.of()
def persistence_from_points(
    points: Cloud, max_dim: Dimension, max_radius: Radius, answer: Answer[Diagrams]
) -> None:
    leave_open(max_radius < 0, "a negative radius is a convention")
    dimensions, pairs = answer.get(only_finite=False)
    demand(len(dimensions) == len(pairs), "a diagram has no dimension")
    expect_diagrams(list(zip(dimensions, pairs, strict=True)), points, max_dim, max_radius)


@operations.of()
def betti_at_radius(
    points: Cloud, max_dim: Dimension, radius: Radius, answer: Answer[list[int]]
) -> None:
    early, late = _either_side(points, radius)
    expect_betti(answer.get(), bars_of(points, max_dim, late), early, late)


class Pair(NamedTuple):
    birth: Real
    death: Real


class Diagram(NamedTuple):
    dimension: int
    pairs: list[Pair]


class PersistenceReply(NamedTuple):
    diagrams: list[Diagram]
    max_dim: int
    max_radius: Real


@operations.tool("ix_topo")
def persistence(
    operation: Literal["persistence"],
    points: Cloud,
    answer: Answer[PersistenceReply],
    max_dim: Dimension = 1,
    max_radius: Radius = 2.0,
) -> None:
    leave_open(max_radius < 0, "a negative radius is a convention")
    reply = answer.get(only_finite=False)
    expect("max_dim and max_radius", reply[1:], (max_dim, max_radius))
    expect_diagrams(reply.diagrams, points, max_dim, max_radius)


class BettiReply(NamedTuple):
    betti_numbers: list[int]
    radius: Real


@operations.tool("ix_topo")
def betti(
    operation: Literal["betti_at_radius"],
    points: Cloud,
    radius: Radius,
    answer: Answer[BettiReply],
    max_dim: Dimension = 1,
) -> None:
    expect("radius", answer.get().radius, radius)
    betti_at_radius(points, max_dim, radius, answer.seen_as(lambda reply: reply.betti_numbers))


class Step(NamedTuple):
    radius: Real
    betti: list[int]


class CurveReply(NamedTuple):
    curve: list[Step]
    n_steps: int


@operations.tool("ix_topo")
def betti_curve(
    operation: Literal["betti_curve"],
    points: Cloud,
    answer: Answer[CurveReply],
    max_dim: Dimension = 1,
    n_steps: Annotated[Unsigned, one_of(3, 5, 10, unusual=(0, 1), aimable=(1, 300))] = 50,
) -> None:
    leave_open(not points or n_steps > 10_000, "there are no points, or over 10,000 steps")
    bars, (curve, steps) = bars_of(points, max_dim, math.inf), answer.get()
    widest = max(map(max, _lengths(points)))
    expect("n_steps", steps, n_steps)
    radii = [widest * (step + 1) / n_steps for step in range(n_steps)]
    expect("the radii", [step.radius for step in curve], radii)
    for radius, numbers in curve:
        expect_betti(numbers, bars, *_either_side(points, radius))
