"""Sections of a path, and fractals."""

import math
from itertools import pairwise
from statistics import linear_regression
from typing import Annotated, Literal, NamedTuple

from flint import fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Sizes,
    Specifications,
    Table,
    Unsigned,
    between,
    demand,
    expect,
    expect_any,
    leave_open,
    one_of,
    require,
)

operations = Specifications("ix_chaos")
SECTION = """let path: Vec<$State3D> = $xs.iter().map(|&x| State3D { x, y: 0.0, z: 0.0 }).collect();
let crossings = $poincare_section(path, 1.0, 0);
let answer: Vec<f64> = crossings.iter().map(|crossing| crossing.time).collect();"""
GRID = """let side = 1usize << $halvings;
let place = |i: usize| match $shape.as_str() {
    "square" => (i % side, i / side),
    line => (if line == "column" { 0 } else { i }, if line == "row" { 0 } else { i }),
};
let scaled = |i: usize, start: f64| (i as f64 + start) * $spacing;
let off_centre = |(x, y): (usize, usize)| (scaled(x, $left), scaled(y, -7.25));
let points: Vec<_> = (0..side * side).map(place).map(off_centre).collect();
let answer = $box_counting_dimension_2d(points);"""


def _level(draw: Draw) -> float:
    """Half way between two of the samples, or that of one of them."""
    a, b = draw.sampler.choices(draw.args["xs"] or [0.0], k=2)
    return float(a if draw.rarely(0.15) else (a + b) / 2)


def sample_on_the_plane(xs: RealVector, axis_value: Real, part: str) -> bool:
    """A sample lies exactly on the plane, and IX looks only for a change of sign in one step."""
    return axis_value in xs and part == "a crossing is missed"


@operations.of(
    "poincare_map::poincare_section", rust=SECTION, keeps_ties=True, causes=[sample_on_the_plane]
)
def crossing_times(
    answer: Answer[RealVector],
    xs: Reals,
    axis_value: Annotated[Real, Kind(_level)],
    positive_only: bool,
) -> None:
    """A path that only touches the plane may count as crossing it or not."""
    require(xs, "no-values")
    given, off = answer.get(), [(i, x - axis_value) for i, x in enumerate(xs) if x != axis_value]
    crossings = [(i, j, a, b) for (i, a), (j, b) in pairwise(off) if a * b < 0]
    wanted = [(i, j, a, b) for i, j, a, b in crossings if b > 0 or not positive_only]
    on_the_plane = set(range(len(xs))) - {i for i, _ in off}
    between_samples = [time for time in given if not (time.q == 1 and int(time.p) in on_the_plane)]
    true = [i + a / (a - b) for i, j, a, b in wanted if j == i + 1]
    expect("the list of times", between_samples, true)
    is_found = (any(i <= time <= j for time in given) for i, j, *_ in wanted)
    demand(all(is_found), "a crossing is missed")


class Section(NamedTuple):
    time: RealVector
    state: RealMatrix
    direction: list[int]


def _plane(draw: Draw) -> float:
    values = [point[draw.args["axis"]] for point in draw.args["path"]]
    return float(0.618 * min(values) + 0.382 * max(values))


@operations.of(
    "poincare_map::poincare_section",
    sizes={"d": Sizes(3, 3, 3, 3, 3)},
    keeps_ties=True,
    rust="""
    let points: Vec<$State3D> = $path.iter().map(|p| State3D::new(p[0], p[1], p[2])).collect();
    let answer = $poincare_section(points);
    """,
)
def crossings(
    path: Table,
    dt: Annotated[Real, between(0, 2)],
    axis: Annotated[Unsigned, one_of(0, 1, 2)],
    axis_value: Annotated[Real, Kind(_plane)],
    positive_only: bool,
) -> Section:
    """Of a path that is straight between its samples."""
    require(path and len(path[0]) == 3 > axis, "no-path-in-space")
    heights, found = [point[axis] - axis_value for point in path], Section([], [], [])
    leave_open(not all(heights), "a sample lies on the plane")
    for step, (a, b) in enumerate(pairwise(heights)):
        if a * b < 0 and (b > 0 or not positive_only):
            share, ends = a / (a - b), zip(path[step], path[step + 1], strict=True)
            found.time.append((step + share) * dt)
            found.state.append([start + share * (end - start) for start, end in ends])
            found.direction.append(1 if b > 0 else -1)
    return found


def _most_scales(shape: str, halvings: int) -> int:
    """At which the points still fill every box that the shape meets."""
    return halvings if shape == "square" else 2 * halvings


def _scales(draw: Draw) -> int:
    most = _most_scales(draw.args["shape"], draw.args["halvings"])
    return draw.sampler.choice((most, draw.sampler.randint(3, max(most, 3))))


def far_edge(shape: str, halvings: int, num_scales: int, answer: Real) -> bool:
    """The points on the far edge of the set open one more row of boxes at every scale."""
    scales, points = range(1, num_scales + 1), 2 ** _most_scales(shape, halvings)
    slope, _ = linear_regression(scales, [math.log2(min(2**i + 1, points)) for i in scales])
    # Rounding may leave one side of a square a little shorter than the other.
    options = (2 * slope, 1 + slope) if shape == "square" else (slope,)
    return any(abs(float(answer) - each) < 0.005 for each in options)


@operations.of(
    "fractal::box_counting_dimension_2d", rust=GRID, causes=[far_edge], fields={"generated": 32}
)
def box_dimension(
    answer: Answer[Real],
    shape: Literal["square", "diagonal", "row", "column"],
    halvings: Annotated[Unsigned, one_of(6, 5, 7, unusual=(9,))],
    num_scales: Annotated[Unsigned, Kind(_scales)],
    spacing: Annotated[float, one_of(1.0, -1.0, 1e-3, 1e-8, 1e6, aimable=(1e-11, 1e30))] = 1.0,
    left: Annotated[float, one_of(100.5, 0.0, -20.0, 1e9)] = 100.5,
) -> None:
    """Of 4^halvings evenly spaced points, which fill every box that the shape meets."""
    leave_open(halvings < 5, "IX's guide asks for 1,000 points")
    leave_open(abs(spacing) < 1e-11 or abs(left) > 1e9, "the points can hardly be told apart")
    is_filled = 3 <= num_scales <= _most_scales(shape, halvings)
    leave_open(not is_filled, "the points do not fill boxes of these sizes")
    true = fmpq(2 if shape == "square" else 1)
    expect("the dimension", answer.get(), true, accuracy=0.05)


@operations.of("takagi::takagi", fields={"generated": 16})
def takagi(
    answer: Answer[Real],
    t: Annotated[Real, between(-1, 2)],
    terms: Annotated[Unsigned, one_of(20, 0, 1, 5, 53, 100, aimable=(1, 1000))],
) -> None:
    """IX's comments leave open whether the last term is numbered `terms` or one less."""
    scaled = [(t * 2**k, 2**k) for k in range(min(terms, 60) + 1)]
    teeth = [min(x - x.floor(), x.ceil() - x) / scale for x, scale in scaled]
    expect_any("the value", answer.get(), [sum(teeth[:-1], fmpq()), sum(teeth)], scale=1)


@operations.of("fractal::hurst_exponent", has_rule=False)
def hurst_exponent(answer: Answer[Real], data: Reals) -> None:
    """An estimate with no closed form."""
