"""Persistent homology of the Vietoris–Rips complex, modulo 2. Each distance is rounded once."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Literal, NamedTuple, TypeAlias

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
    one_of,
    up_to,
)
from ix_audit.kit.drawing import to_places
from ix_audit.kit.exact import sqrt, squared_distance
from ix_audit.kit.kinds.tables import data

MOST_SIMPLICES = 50_000
TIE = 1e-9
"""Lengths that differ by less than this share may be equal in doubles."""
Bar = tuple[float, float]


def bars_of(points: RealMatrix, max_dim: int, radius: float) -> list[list[Bar]]:
    """By dimension, the birth and death of each class. A death after `radius` is infinite."""
    sizes = range(1, min(max_dim + 2, len(points)) + 1)
    work = sum(math.comb(len(points), size) for size in sizes)
    leave_open(work > MOST_SIMPLICES or max_dim > 9, f"it is past {MOST_SIMPLICES:,} simplices")
    lengths = {
        (i, j): float(sqrt(squared_distance(points[i], points[j])))
        for i, j in combinations(range(len(points)), 2)
    }
    entered = sorted(
        (max(map(lengths.__getitem__, combinations(simplex, 2)), default=0.0), size, simplex)
        for size in sizes
        for simplex in combinations(range(len(points)), size)
    )
    places = {simplex: place for place, (*_, simplex) in enumerate(entered)}
    times = [time for time, *_ in entered]
    deaths: dict[int, float] = {}
    reduced: dict[int, int] = {}
    for place, (_, size, simplex) in enumerate(entered):
        if times[place] <= radius:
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
    early, late = (bars_of(points, max_dim, float(radius) * (1 + side * TIE)) for side in (-1, 1))
    for dim in range(max_dim + 1):
        bars, true = _lasting(dict(given).get(dim, [])), _lasting(late[dim])
        leave_open(bars != true and _lasting(early[dim]) != true, "a distance equals the radius")
        expect(f"the bars of dimension {dim}", bars, true)


def expect_betti(given: list[int], bars: list[list[Bar]], radius: Real) -> None:
    """A class that is born or dies at this very radius may count or not."""
    demand(len(given) <= len(bars), "there are more Betti numbers than were asked for")
    early, late = float(radius) * (1 - TIE), float(radius) * (1 + TIE)
    for dim, count in enumerate([*given, *[0] * (len(bars) - len(given))]):
        least = sum(birth <= early and late < death for birth, death in bars[dim])
        most = sum(birth <= late and early < death for birth, death in bars[dim])
        expect(f"the Betti number of dimension {dim}", count, min(max(count, least), most))


def top_dimension(part: str, max_dim: int) -> bool:
    """In the highest dimension asked for, IX builds no simplices that could fill a hole."""
    return part.endswith(f"of dimension {max_dim}")


def short_bars(points: RealMatrix, part: str) -> bool:
    """Two points lie within 1e-12, and IX drops every bar that is shorter than 1e-15."""
    gaps = (squared_distance(a, b) for a, b in combinations(points, 2))
    return part.startswith("the bars") and any(0 < float(gap) < 1e-24 for gap in gaps)


def _cloud(draw: Draw) -> list[list[float]]:
    count, sampler = draw.size("n", Sizes(3, 8, 10, 20)), draw.sampler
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
    """A little more or less than the distance between two of the points."""
    distance = math.dist(*draw.sampler.choices(draw.args["points"], k=2)) or 1.5
    return float(f"{distance * draw.sampler.choice((0.9, 1.1, 3)):.3g}")


Cloud: TypeAlias = Annotated[RealMatrix, Kind(_cloud, "n", "d")]
Dimension: TypeAlias = Annotated[Unsigned, one_of(1, 2, 2, unusual=(0, 3))]
Radius: TypeAlias = Annotated[Real, Kind(_radius)]
ONE_UNIT = in_one_unit("points", "radius", "max_radius")
operations = Specifications(
    "ix_topo::pointcloud", causes=[top_dimension, short_bars], amend=ONE_UNIT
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
    expect_betti(answer.get(), bars_of(points, max_dim, math.inf), radius)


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
    widest = sqrt(max(squared_distance(a, b) for a in points for b in points))
    expect("n_steps", steps, n_steps)
    radii = [widest * (step + 1) / n_steps for step in range(n_steps)]
    expect("the radii", [step.radius for step in curve], radii)
    for radius, numbers in curve:
        expect_betti(numbers, bars, radius)
