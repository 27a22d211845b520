"""The two random searches, and the tool that offers them beside descent."""

from typing import Annotated, Literal, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Real,
    RealVector,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import dot
from ix_audit.kit.kinds.scalars import count
from ix_audit.modules.optimisation.descent import FALSE_CONVERGENCE, Budget, expect_a_run, is_level
from ix_audit.modules.optimisation.objective import WATCHED, NearPoint, Objective

operations = Specifications()
_LEAST = "let least: f64 = seen.borrow().0;"
STOPPED_SHORT = "the run is called converged, far from any minimum"


class Search(NamedTuple):
    best_params: RealVector
    best_value: Real
    iterations: int
    converged: bool
    least: Real
    """Of all the values that IX asked for."""


def _read_search(answer: Answer[Search], f: Objective, budget: int) -> Search:
    run = answer.get()
    expect_a_run(run.best_params, run.best_value, run.iterations, f, budget)
    demand(run.best_value == run.least, "the best value is not the least that was seen")
    demand(run.converged or run.iterations == budget, "the run stopped for no reason")
    return run


def value_below_zero(answer: Search, part: str) -> bool:
    """The objective takes a value below 1e-12, and IX takes any such value for the minimum."""
    return part == STOPPED_SHORT and float(answer.best_value) < 1e-12


@operations.of(
    "ix_optimize::pso::ParticleSwarm::minimize",
    rust=f"""{WATCHED}
        let made = $ParticleSwarm::new();
        let bounded = $made.with_bounds($lo, $hi);
        let limited = $bounded.with_max_iterations($max_iterations);
        let peopled = $limited.with_particles($particles);
        let swarm = $peopled.with_seed($seed);
        let answer = $swarm.minimize(objective);
        {_LEAST}
    """,
    causes=[value_below_zero],
)
def swarm(
    *,
    f: Objective,
    lo: Annotated[Real, one_of(-10.0, -5.0, 0.0)],
    hi: Annotated[Real, one_of(10.0, 5.0, 1.0, aimable=(1e-6, 1000))],
    max_iterations: Budget,
    seed: Seed,
    particles: Annotated[Unsigned, one_of(30, 30, 50, 3, aimable=(1, 130))] = 30,
    answer: Answer[Search],
) -> None:
    require(particles, "no-particles")
    require(lo < hi, "empty-range")
    f.require_bounded()
    run = _read_search(answer, f, max_iterations)
    point = run.best_params
    at_most("the bounds and the point", [lo, max(point)], [min(point), hi])
    # A swarm may come together short of a minimum, but only at a bound or after a long search.
    may_have_settled = run.iterations >= 50 or not lo < min(point) <= max(point) < hi
    is_done = may_have_settled or is_level(f.gradient(point), run.best_value)
    demand(is_done or not run.converged, STOPPED_SHORT)
    is_inside = lo + 1 < min(f.centres) and max(f.centres) < hi - 1 and hi - lo <= 20
    if not f.valley and len(point) <= 2 and run.iterations >= 200 and particles >= 30 and is_inside:
        at_most("the value reached in a bowl", run.best_value, f.offset, accuracy=1e-4, scale=1)


Cooling = Literal["exponential", "linear", "logarithmic"]


def _temperature(cooling: Cooling, alpha: Real, step: int) -> Real:
    """As a share of the first, by the formulas that IX states."""
    if cooling == "logarithmic":
        return 1 / arb(1 + step).log() if step else 1
    return arb(alpha) ** step if cooling == "exponential" else 1 / (1 + alpha * step)


@operations.of(
    "ix_optimize::annealing::SimulatedAnnealing::minimize",
    rust=f"""{WATCHED}
        let schedule = match $cooling.as_str() {{
            "exponential" => $CoolingSchedule::Exponential {{ alpha: $alpha }},
            "linear" => $CoolingSchedule::Linear {{ alpha: $alpha }},
            _ => $CoolingSchedule::Logarithmic,
        }};
        let made = $SimulatedAnnealing::new();
        let heated = $made.with_temp($initial_temp, $min_temp);
        let cooled = $heated.with_cooling(schedule);
        let limited = $cooled.with_max_iterations($max_iterations);
        let annealer = $limited.with_seed($seed);
        let answer = $annealer.minimize(objective, $start);
        {_LEAST}
    """,
)
def annealing(
    f: Objective,
    start: NearPoint,
    cooling: Cooling,
    alpha: Annotated[Real, one_of(0.995, 0.9, 0.5, aimable=(1e-3, 0.9999))],
    initial_temp: Annotated[Real, one_of(100.0, 1.0, 0.1, aimable=(1e-12, 1e12))],
    min_temp: Annotated[Real, one_of(1e-8, 1e-8, 0.03, aimable=(1e-30, 10))],
    max_iterations: Budget,
    seed: Seed,
    answer: Answer[Search],
) -> None:
    """Here `converged` says only that the temperature fell below `min_temp`."""
    f.require_bounded()
    run = _read_search(answer, f, max_iterations)
    at_most("the best value", run.best_value, f.at(start), scale=f.size_at(start))
    before, last = (
        initial_temp * _temperature(cooling, alpha, max(run.iterations - back, 0))
        for back in (1, 0)
    )
    if run.converged:
        at_most("the last temperature", last, min_temp)
    if run.iterations:
        at_most("the temperature at which to stop", min_temp, before)
    if not f.valley and len(start) <= 2 and run.iterations >= 1000 and last < 1:
        at_most("the value reached in a bowl", run.best_value, f.offset + sum(f.weights))


STEPS_AT_ONE_TEMPERATURE = 20_000


@operations.of(
    "ix_optimize::annealing::SimulatedAnnealing::minimize",
    rust=f"""
        let total = std::cell::Cell::new(0.0);
        let f = |x: &Array1<f64>| {{
            let square = x[0] * x[0];
            total.set(total.get() + square);
            square
        }};
        let objective = $ix_optimize::traits::ClosureObjective {{ f, dimensions: 1 }};
        let made = $SimulatedAnnealing::new();
        let heated = $made.with_temp($temperature, 0.0);
        let steady = $heated.with_cooling($CoolingSchedule::Exponential {{ alpha: 1.0 }});
        let paced = $steady.with_step_size($temperature.sqrt() * $stride);
        let limited = $paced.with_max_iterations({STEPS_AT_ONE_TEMPERATURE});
        let annealer = $limited.with_seed($seed);
        $annealer.minimize(objective, Array1::zeros(1));
        let answer: f64 = total.get() / {STEPS_AT_ONE_TEMPERATURE}.0 / $temperature;
    """,
    fields={"generated": 6},
)
def equilibrium(
    temperature: Annotated[Real, one_of(1.0, 100.0, 1e-4, aimable=(1e-30, 1e30))],
    stride: Annotated[Real, one_of(0.75, 1.0)],
    seed: Seed,
    answer: Answer[Real],
) -> None:
    """The mean of x² over the points tried, in units of a temperature that never falls.

    IX's stated rule of acceptance makes it 1/2 over the points held, and a Gaussian step adds its
    variance. The error allowed is over seven deviations of that mean.
    """
    require(temperature > 0, "temperature-not-positive")
    leave_open(not 0.7 < float(stride) < 1.1, "the walk may mix slowly with such steps")
    expect("the mean value tried", answer.get(), fmpq(1, 2) + stride**2, accuracy=0.15, scale=1)


def _value_and_gradient(function: str, x: RealVector) -> tuple[Real, RealVector]:
    size = len(x)
    if function == "rastrigin":
        waves = [arb(2 * each).sin_cos_pi() for each in x]
        slopes = [2 * each + 20 * arb.pi() * sine for each, (sine, _) in zip(x, waves, strict=True)]
        return dot(x, x) + 10 * sum(1 - cosine for _, cosine in waves), slopes
    sphere = Objective([1] * size, [0] * size, 0, 0)
    f = sphere if function == "sphere" else Objective([1] * (size - 1) + [0], [1] * size, 100, 0)
    return f.at(x), f.gradient(x)


class Reply(NamedTuple):
    best_params: RealVector
    best_value: Real
    iterations: int
    converged: bool
    method: str
    function: str


def step_too_long(function: str, method: str, answer: Reply, part: str) -> bool:
    """The tool's fixed rate sends descent off to where the numerical gradient comes out 0."""
    is_at_the_start = all(each == 5 for each in answer.best_params)
    return (
        part == FALSE_CONVERGENCE
        and (function, method) == ("rosenbrock", "sgd")
        and is_at_the_start
    )


@operations.tool(
    "ix_optimize",
    causes=[step_too_long],
    examples=[
        {"function": function, "dimensions": 2, "method": method, "max_iter": 5000}
        for function in ("sphere", "rosenbrock", "rastrigin")
        for method in ("sgd", "adam", "pso", "annealing")
    ],
)
def benchmark(
    function: Literal["sphere", "rosenbrock", "rastrigin"],
    dimensions: Annotated[Unsigned, count("d", Sizes(1, 4, 20, 70, smallest=0))],
    method: Literal["sgd", "adam", "pso", "annealing"],
    max_iter: Annotated[Unsigned, one_of(100, 1, 10, 500, 2000, aimable=(1, 3000))],
    answer: Answer[Reply],
) -> None:
    require(dimensions, "no-dimensions")
    may_refuse(not max_iter, "the schema asks for at least one iteration")
    may_refuse((function, dimensions) == ("rosenbrock", 1), "that function needs two dimensions")
    reply = answer.get()
    expect("the method and the function", [reply.method, reply.function], [method, function])
    expect_shape("the best point", reply.best_params, dimensions)
    value, gradient = _value_and_gradient(function, reply.best_params)
    expect("the best value", reply.best_value, value, scale=10 * dimensions)
    demand(0 <= reply.iterations <= max_iter, "the number of iterations is beyond the budget")
    if reply.converged and method != "annealing":  # For annealing it means cooled.
        demand(is_level(gradient, value), FALSE_CONVERGENCE)
    if function == "sphere" and dimensions <= 2 and max_iter >= 2000:
        at_most("the value reached on the sphere", reply.best_value, fmpq(1))
