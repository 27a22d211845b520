"""Sections of a path, and fractals."""

from itertools import pairwise
from typing import Annotated, Literal

from flint import fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    Reals,
    RealVector,
    Specifications,
    Unsigned,
    between,
    demand,
    expect,
    expect_any,
    leave_open,
    one_of,
    require,
)

operations = Specifications()
SECTION = """let path: Vec<$State3D> = $xs.iter().map(|&x| State3D { x, y: 0.0, z: 0.0 }).collect();
let crossings = $poincare_section(path, 1.0, 0);
let answer: Vec<f64> = crossings.iter().map(|crossing| crossing.time).collect();"""
GRID = """let side = 1usize << $halvings;
let place = |i: usize| if $shape == "square" { (i % side, i / side) } else { (i, i) };
let points: Vec<_> = (0..side * side).map(place).map(|(x, y)| (x as f64, y as f64)).collect();
let answer = $box_counting_dimension_2d(points);"""
FEW_CALLS = {"generated": 16}


def _level(draw: Draw) -> float:
    """Half way between two of the samples, or that of one of them."""
    a, b = draw.sampler.choices(draw.args["xs"] or [0.0], k=2)
    return float(a if draw.rarely(0.15) else (a + b) / 2)


def sample_on_the_plane(xs: RealVector, axis_value: Real, part: str) -> bool:
    """A sample lies exactly on the plane, and IX looks only for a change of sign in one step."""
    return axis_value in xs and part == "a crossing is missed"


@operations.of(
    "ix_chaos::poincare_map::poincare_section",
    rust=SECTION,
    keeps_ties=True,
    causes=[sample_on_the_plane],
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


def far_edge(shape: str, answer: Real) -> bool:
    """The points on the far edge of the set open one more row of boxes at every scale."""
    return bool(fmpq(7, 10) < answer / (2 if shape == "square" else 1) < 1)


@operations.of(
    "ix_chaos::fractal::box_counting_dimension_2d", rust=GRID, causes=[far_edge], fields=FEW_CALLS
)
def box_dimension(
    answer: Answer[Real],
    shape: Literal["square", "diagonal"],
    halvings: Annotated[Unsigned, one_of(6, 5)],
    num_scales: Annotated[Unsigned, one_of(5, 3, 4)],
) -> None:
    """Of 4^halvings evenly spaced points, which fill every box that the shape meets."""
    leave_open(halvings < 5, "IX's guide asks for 1,000 points")
    leave_open(not 3 <= num_scales <= halvings, "the points do not fill boxes of these sizes")
    true = fmpq(2 if shape == "square" else 1)
    expect("the dimension", answer.get(), true, accuracy=0.05)


@operations.of("ix_chaos::takagi::takagi", fields=FEW_CALLS)
def takagi(
    answer: Answer[Real],
    t: Annotated[Real, between(-1, 2)],
    terms: Annotated[Unsigned, one_of(20, 1, 5, 53, 100)],
) -> None:
    """IX's comments leave open whether the last term is numbered `terms` or one less."""
    scaled = [(t * 2**k, 2**k) for k in range(min(terms, 60) + 1)]
    teeth = [min(x - x.floor(), x.ceil() - x) / scale for x, scale in scaled]
    expect_any("the value", answer.get(), [sum(teeth[:-1], fmpq()), sum(teeth)], scale=1)


@operations.of("ix_chaos::fractal::hurst_exponent", has_rule=False)
def hurst_exponent(answer: Answer[Real], data: Reals) -> None:
    """An estimate with no closed form."""
