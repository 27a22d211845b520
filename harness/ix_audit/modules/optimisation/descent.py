"""Gradient descent: the three rules for a step, and the loop around them."""

import math
from typing import Annotated, Literal, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.exact import difference, sqrt, transposed
from ix_audit.kit.kinds.tables import table
from ix_audit.modules.optimisation.objective import WATCHED, Objective, Point
from ix_audit.operations import Matrix

operations = Specifications()
Method = Literal["sgd", "momentum", "adam"]
Rate = Annotated[Real, one_of(0.01, 0.001, 0.04, 0.1, 0.3, aimable=(1e-12, 10))]
Decay = Annotated[Real, one_of(0.9, 0.5, 0.0, aimable=(1e-3, 0.9999))]
Budget = Annotated[Unsigned, one_of(200, 1, 5, 30, 1000, unusual=(0,), aimable=(1, 3000))]
LOST_STEP = 2**30
"""Beyond it, adding IX's step of 1e-7 to a double changes nothing."""


def _with_each_optimizer(statement: str, adam: str = "$Adam::new($rate)") -> str:
    """`minimize` takes no boxed optimizer, so each has its own arm."""
    makers = {
        '"sgd"': "$SGD::new($rate)",
        '"momentum"': "$Momentum::new($rate, $momentum)",
        "_": adam,
    }
    arms = (
        f"{name} => {{ let mut optimizer = {new}; {statement} }}" for name, new in makers.items()
    )
    return "match $method.as_str() {\n            " + "\n            ".join(arms) + "\n        }"


def _gradients(draw: Draw) -> Matrix:
    """Now and then, whole gradients or single slopes are 0, as where a unit is switched off."""
    rows, chance = table().draw(draw), draw.sampler.chance
    match draw.structure({"dense": 6, "with pauses": 1, "sparse": 1}):
        case "with pauses":
            return [[0.0] * len(row) if chance(0.3) else row for row in rows]
        case "sparse":
            return [[0.0 if chance(0.5) else slope for slope in row] for row in rows]
    return list(rows)


_BETAS = one_of([], [], [0.5, 0.9], [0.0, 0.99], [0.95, 0.9999])
_ADAM = """$Adam::new($rate);
            if let [a, b] = $betas[..] { optimizer = $optimizer.with_betas(a, b) }"""
_WALK = """for row in $gradients.iter() {
                let slope = Array1::from(row.clone());
                point = $optimizer.step(point, slope);
                answer.push(point.to_vec());
            }"""


@operations.of(
    "ix_optimize::gradient::Adam::step",
    rust=f"""
        let mut point = Array1::zeros($gradients.first().map_or(0, |row| row.len()));
        let mut answer: Vec<Vec<f64>> = Vec::new();
        {_with_each_optimizer(_WALK, _ADAM)}
    """,
    sizes={"n": Sizes(1, 8, 30, 5000)},
)
def steps(
    method: Method,
    rate: Rate,
    momentum: Decay,
    gradients: Annotated[RealMatrix, Kind(_gradients, "n", "d")],
    betas: Annotated[RealVector, _BETAS] = [],  # noqa: B006
) -> RealMatrix:
    """The points that these gradients lead to from the origin. Without betas, Adam has its own."""
    limit_to(sum(map(len, gradients)), 100_000, "numbers")
    require(len(betas) in (0, 2) and all(0 <= beta < 1 for beta in betas), "betas-out-of-range")
    (first, second), paths = betas or (fmpq(9, 10), fmpq(999, 1000)), []
    for slopes in transposed(gradients):
        path, velocity, square = [arb()], arb(), arb()
        for count, slope in enumerate(slopes, 1):
            if method == "adam":
                velocity = first * velocity + (1 - first) * slope
                square = second * square + (1 - second) * slope**2
                unit = sqrt(square / (1 - arb(second) ** count)) + fmpq(1, 10**8)
                move = velocity / (1 - arb(first) ** count) / unit
            else:
                move = velocity = slope + (momentum * arb(velocity) if method == "momentum" else 0)
            path.append(path[-1] - rate * move)
        paths.append(path[1:])
    return transposed(paths)


def expect_a_run(
    point: RealVector, value: Real, iterations: int, f: Objective, budget: int
) -> None:
    expect_shape("the best point", point, len(f.weights))
    expect("the best value", value, f.at(point), scale=f.size_at(point))
    demand(0 <= iterations <= budget, "the number of iterations is beyond the budget")


def is_level(gradient: RealVector, value: Real, tolerance: Real = 0) -> bool:
    """Values in doubles show a minimum only to about the root of their rounding."""
    allowed = 100 * float(tolerance) + 1e-3 + 1e-5 * math.sqrt(abs(float(value)))
    return all(abs(arb(slope)) <= allowed for slope in gradient)


class Descent(NamedTuple):
    best_params: RealVector
    best_value: Real
    iterations: int
    converged: bool
    last: RealVector
    """The last point whose value IX asked for."""


_RUN = "$minimize(objective, optimizer, $start, criteria)"
FALSE_CONVERGENCE = "the run is called converged at a point where the slope is steep"


def step_is_lost(f: Objective, start: RealVector, part: str) -> bool:
    """The start or every value is so large that IX's step of 1e-7 is lost in rounding."""
    is_large = max(map(abs, start)) > LOST_STEP or abs(f.offset) > 10**6
    return part == FALSE_CONVERGENCE and is_large


def run_diverged(answer: Descent, part: str) -> bool:
    """The run flew off to where IX's step of 1e-7 is lost and the gradient comes out 0."""
    return part == FALSE_CONVERGENCE and max(map(abs, answer.last)) > LOST_STEP // 2


@operations.of(
    "ix_optimize::gradient::minimize",
    rust=f"""{WATCHED}
        let criteria = $ix_math::convergence::Convergence::new($max_iterations, $tolerance);
        let answer: $OptimizeResult = {_with_each_optimizer(_RUN)};
        let last: Vec<f64> = seen.take().1;
    """,
    causes=[step_is_lost, run_diverged],
)
def minimize(
    f: Objective,
    start: Point,
    method: Method,
    rate: Rate,
    momentum: Decay,
    max_iterations: Budget,
    tolerance: Annotated[Real, one_of(1e-8, 1e-6, 1e-3, aimable=(1e-12, 1))],
    answer: Answer[Descent],
) -> None:
    f.require_bounded()
    point, value, iterations, converged, last = answer.get(only_finite=False)
    demand(all(map(math.isfinite, [*point, value])), "the best point or value is not finite")
    expect_a_run(point, value, iterations, f, max_iterations)
    at_most("the best value", value, f.at(start), scale=f.size_at(start))
    expect_shape("the last point", last, len(start))
    ends = [point, last] if all(map(math.isfinite, last)) else [point]
    is_done = any(is_level(f.gradient(end), value, tolerance) for end in ends)
    demand(is_done or not converged, FALSE_CONVERGENCE)
    is_tame = all(abs(float(each)) < 1000 for each in last) and max(map(abs, start)) < 100
    if is_tame:
        demand(converged or iterations == max_iterations, "the run stopped for no reason")
        at_most("the best value", value, f.at(last), accuracy=1e-5, scale=f.size_at(last))
    factors = [1 - 2 * rate * weight for weight in f.weights]
    if method == "sgd" and not f.valley and min(factors) > -1 and is_tame:
        # In a bowl, each step multiplies the gap in each coordinate by its factor.
        gaps = list(zip(difference(start, f.centres), factors, strict=True))
        before, end = (
            [
                centre + gap * arb(factor) ** count
                for centre, (gap, factor) in zip(f.centres, gaps, strict=True)
            ]
            for count in (max(iterations - 2, 0), iterations)
        )
        at_most("the value reached", value, f.at(end), accuracy=ITERATIVE, scale=f.size_at(start))
        # Any usual norm of the gradient may be meant, and IX's differences blur it.
        blur = len(start) * f.size_at(start) / 10**7
        if converged:
            steepest = max(abs(float(slope)) for slope in f.gradient(end))
            at_most("the last slope", steepest, tolerance + blur)
        elif iterations > 1:
            length = sum(map(abs, f.gradient(before)))
            at_most("the tolerance of a run that went on", tolerance, length + blur)
