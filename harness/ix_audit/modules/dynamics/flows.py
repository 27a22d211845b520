"""Continuous systems: their integration, their Lyapunov exponents and their control."""

from typing import Annotated, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Specifications,
    Unsigned,
    expect,
    expect_shape,
    in_one_unit,
    leave_open,
    limit_to,
    one_of,
    require,
    would_pass,
)
from ix_audit.kit.exact import difference, dot, largest, sqrt

operations = Specifications("ix_chaos")
ESTIMATE = 0.05
"""How far an exponent may be off. IX's guide gives those of the Lorenz system more closely."""
MOST_STEPS = 1_000
LORENZ_TRACE = fmpq(-41, 3)
LINEAR = """let (a, b) = (&$matrix[0], &$matrix[1]);
let flow = |x: &[f64]| vec![a[0] * x[0] + a[1] * x[1], b[0] * x[0] + b[1] * x[1]];
"""
LINEAR_SPECTRUM = """let (dynamics, x0) = (|x: &[f64], _: f64| flow(x), [0.0, 0.0]);
let jacobian = |_: &[f64], _: f64| vec![a[0], a[1], b[0], b[1]];
let answer = $lyapunov_spectrum(dynamics, jacobian, x0, $dt, $steps, 0);"""
LORENZ_SPECTRUM = """let (beta, x0) = (8.0 / 3.0, [1.0, 1.0, 1.0]);
let dynamics = |x: &[f64], _: f64| {
    vec![10.0 * (x[1] - x[0]), x[0] * (28.0 - x[2]) - x[1], x[0] * x[1] - beta * x[2]]
};
let jacobian = |x: &[f64], _: f64| {
    vec![-10.0, 10.0, 0.0, 28.0 - x[2], -1.0, -x[0], x[1], x[0], -beta]
};
let answer = $lyapunov_spectrum(dynamics, jacobian, x0, $dt, $steps, 1000);"""
LORENZ = """let start = $State3D { x: $initial[0], y: $initial[1], z: $initial[2] };
let params = $LorenzParams { sigma: 10.0, rho: $rho, beta: 8.0 / 3.0 };
let answer = $lorenz(start, params);"""
SYNCHRONY = """let coupled: [usize; 2] = [0, 1];
let answer = $drive_response_sync(flow, $x0, $x0, $dt, $steps, $coupling_strength, coupled);"""


def _linear_flow(draw: Draw) -> list[list[float]]:
    """It turns evenly or is triangular, so that its exponents stand on its diagonal."""
    a, b, shear = draw.noisy([-0.5, -1.0, 0.0], 1, 1)
    turn = draw.sampler.choice((0.0, 0.0, 1.0, 6.3, 10.0))
    return [[a, -turn], [turn, a]] if turn else [[a, shear], [0.0, b]]


def _point(size: int) -> Kind:
    return Kind(lambda draw: draw.noisy([1.0] * size, 3, 1))


Flow = Annotated[RealMatrix, Kind(_linear_flow)]
Step = Annotated[Real, one_of(0.01, 0.001, 0.005, aimable=(1e-6, 0.01))]
Steps = Annotated[Unsigned, one_of(6, 1, 12, aimable=(1, MOST_STEPS))]
Gain = Annotated[Real, one_of(0.5, 5.0, 0.0, aimable=(0, 50))]


def _require_a_run(dt: Real, steps: int, state: RealVector, size: int) -> None:
    require(dt > 0 and steps, "no-steps")
    require(len(state) == size, "sizes-differ")
    limit_to(steps, MOST_STEPS, "steps")


def _moved(state: RealVector, time: Real, velocity: RealVector) -> RealVector:
    return [x + time * v for x, v in zip(state, velocity, strict=True)]


@operations.of("attractors::lorenz", rust=LORENZ, fields={"generated": 16})
def lorenz(
    initial: Annotated[RealVector, _point(3)],
    rho: Annotated[Real, one_of(28.0, 14.0, 0.5, aimable=(0, 100))],
    dt: Step,
    steps: Steps,
) -> RealMatrix:
    """By the classical Runge-Kutta method, as IX states."""
    _require_a_run(dt, steps, initial, 3)
    path = [list(map(arb, initial))]
    for _ in range(steps):
        slope, end = [0, 0, 0], path[-1]
        for ahead, weight in ((0, 1), (dt / 2, 2), (dt / 2, 2), (dt, 1)):
            x, y, z = _moved(path[-1], ahead, slope)
            slope = [10 * (y - x), x * (rho - z) - y, x * y - 8 * z / 3]
            end = _moved(end, weight * dt / 6, slope)
        path.append(end)
    return path


def euler_tangents(dt: Real, answer: RealVector, matrix: RealMatrix | None = None) -> bool:
    """The error is in proportion to the step, since IX moves the tangents by Euler's method."""
    if not matrix:
        return bool(abs(sum(answer) - LORENZ_TRACE) < 150 * dt)
    growths = [(1 + dt * matrix[i][i]) ** 2 + (dt * matrix[1][0]) ** 2 for i in (0, 1)]
    rates = [arb(growth).log() / (2 * dt) for growth in sorted(growths)]
    return bool(largest(difference(sorted(answer), rates)) < ESTIMATE)


@operations.of(
    "lyapunov::lyapunov_spectrum",
    rust=LINEAR + LINEAR_SPECTRUM,
    causes=[euler_tangents],
    fields={"generated": 24},
)
def linear_spectrum(
    answer: Answer[RealVector],
    matrix: Flow,
    dt: Step,
    steps: Annotated[Unsigned, one_of(500, aimable=(1, 100_000))],
) -> None:
    require(dt > 0 and steps and list(map(len, matrix)) == [2, 2], "no-steps")
    (a, b), (c, d) = matrix
    turns_evenly = abs(a - d) + abs(b + c) < fmpq(1, 10**9)
    leave_open(c and not turns_evenly, "a short run need not reach the exponents of this flow")
    leave_open(dt * largest((a, c, d)) > fmpq(1, 5), "the step is too long for this flow")
    answer.could_be(true := sorted([a, d]))
    expect("the spectrum", sorted(answer.get()), true, accuracy=ESTIMATE, scale=1)


@operations.of(
    "lyapunov::lyapunov_spectrum",
    rust=LORENZ_SPECTRUM,
    causes=[euler_tangents],
    fields={"generated": 4},
)
def lorenz_spectrum(
    answer: Answer[RealVector], dt: Step, steps: Annotated[Unsigned, one_of(1000, 2000)]
) -> None:
    """However long the run, the exponents add up to the rate at which volumes shrink."""
    leave_open(not (0 < dt < fmpq(1, 50) and steps), "the step does not suit this flow")
    expect_shape("the spectrum", answer.get(), 3)
    expect("the sum of the exponents", sum(answer.get()), LORENZ_TRACE, accuracy=ESTIMATE, scale=1)


class Feedback(NamedTuple):
    matrix: Flow
    x0: Annotated[RealVector, _point(2)]
    dt: Step
    steps: Steps
    delay_steps: Annotated[Unsigned, one_of(2, 1, 4, aimable=(1, 300))]
    gain: Gain
    control_start: Annotated[Unsigned, one_of(0, 3, 20)]


def _controlled(run: Feedback, delay: int) -> RealMatrix:
    path = [list(map(arb, run.x0))]
    for step in range(run.steps - 1):
        velocity = [dot(row, path[-1]) for row in run.matrix]
        if step >= max(run.control_start, run.delay_steps):
            velocity = _moved(velocity, run.gain, difference(path[step - delay], path[-1]))
        path.append(_moved(path[-1], run.dt, velocity))
    return path


def delay_one_short(run: Feedback, answer: RealMatrix) -> bool:
    """The feedback uses a state that is one step more recent than the delay asks."""
    return would_pass(expect, "", answer, _controlled(run, run.delay_steps - 1))


@operations.of(
    "control::pyragas_control",
    rust=LINEAR + "let answer = $pyragas_control(flow);",
    causes=[delay_one_short],
    amend=in_one_unit("x0"),
    fields={"generated": 24},
)
def pyragas_control(run: Feedback) -> RealMatrix:
    """By Euler's method, as a comment in IX states."""
    _require_a_run(run.dt, run.steps, run.x0, len(run.matrix))
    require(run.delay_steps, "no-delay")
    return _controlled(run, run.delay_steps)


class Synchrony(NamedTuple):
    driver: RealMatrix
    response: RealMatrix
    errors: RealVector


def _first_order_steps(path: RealMatrix, matrix: RealMatrix, dt: Real) -> RealMatrix:
    return [_moved(state, dt, [dot(row, state) for row in matrix]) for state in path[:-1]]


def pulled_ahead(
    matrix: RealMatrix, dt: Real, coupling_strength: Real, answer: Synchrony, part: str
) -> bool:
    """The response is pulled towards the driver's next state, and not its present one."""
    free = _first_order_steps(answer.response, matrix, dt)
    pulls = map(difference, answer.driver[1:], answer.response)
    pulled = [_moved(x, dt * coupling_strength, pull) for x, pull in zip(free, pulls, strict=True)]
    return part == "the response" and would_pass(expect, "", answer.response[1:], pulled)


@operations.of(
    "control::drive_response_sync",
    rust=LINEAR + SYNCHRONY,
    causes=[pulled_ahead],
    amend=in_one_unit("x0"),
    fields={"generated": 16},
)
def equal_starts(
    answer: Answer[Synchrony],
    matrix: Flow,
    x0: Annotated[RealVector, _point(2)],
    dt: Step,
    steps: Steps,
    coupling_strength: Gain,
) -> None:
    """Two copies of a system that start together stay together, by any method of integration."""
    _require_a_run(dt, steps, x0, len(matrix))
    driver, response, errors = answer.get()
    expect_shape("the driver", driver, steps, 2)
    expect("the start", driver[0], x0)
    second_order = float(2 * dt * largest(*matrix)) ** 2
    expect("the driver", driver[1:], _first_order_steps(driver, matrix, dt), accuracy=second_order)
    expect("the response", response, driver)
    gaps = list(map(difference, driver, response))
    true = [sqrt(dot(gap, gap)) for gap in gaps]
    expect("the list of errors", errors, true, scale=largest(x0))
