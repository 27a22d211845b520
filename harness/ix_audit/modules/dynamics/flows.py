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
    Sizes,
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
WIDTHS = Sizes(1, 4, 6, 6)
LINEAR = """let dot = |row: &Vec<f64>, x: &[f64]| row.iter().zip(x).map(|(a, b)| a * b).sum();
let flow = |x: &[f64]| $matrix.iter().map(|row| dot(row, x)).collect::<Vec<f64>>();
"""
LINEAR_SPECTRUM = """let (dynamics, x0) = (|x: &[f64], _: f64| flow(x), [0.0, 0.0]);
let jacobian = |_: &[f64], _: f64| $matrix.concat();
let answer = $lyapunov_spectrum(dynamics, jacobian, x0, $dt, $steps, 0);"""
DRIVEN_SPECTRUM = """let n = $rates.len();
let rate = |i: usize, x: &[f64], t: f64| $rates[i] + $sway * t.cos() + x[n];
let dynamics = |x: &[f64], t: f64| {
    (0..n).map(|i| rate(i, x, t) * x[i]).chain([$push * t.cos() - x[n]]).collect::<Vec<f64>>()
};
let jacobian = |x: &[f64], t: f64| {
    let mut rows = vec![vec![0.0; n + 1]; n + 1];
    (0..n).for_each(|i| (rows[i][i], rows[i][n]) = (rate(i, x, t), x[i]));
    rows[n][n] = -1.0;
    rows.concat()
};
let x0 = vec![$start; n + 1];
let answer = $lyapunov_spectrum(dynamics, jacobian, x0, $dt, $steps, $transient);"""
LORENZ_SPECTRUM = """let (beta, x0) = (8.0 / 3.0, [1.0, 1.0, 1.0]);
let dynamics = |x: &[f64], _: f64| {
    vec![10.0 * (x[1] - x[0]), x[0] * (28.0 - x[2]) - x[1], x[0] * x[1] - beta * x[2]]
};
let jacobian = |x: &[f64], _: f64| {
    vec![-10.0, 10.0, 0.0, 28.0 - x[2], -1.0, -x[0], x[1], x[0], -beta]
};
let answer = $lyapunov_spectrum(dynamics, jacobian, x0, $dt, $steps, 1000);"""
LORENZ = """let start = $State3D { x: $initial[0], y: $initial[1], z: $initial[2] };
let params = $LorenzParams { sigma: $sigma, rho: $rho, beta: $beta };
let answer = $lorenz(start, params);"""
SYNCHRONY = """let apart = |i: usize| $x0[i] + $offsets.get(i).unwrap_or(&0.0);
let other: Vec<f64> = (0..$x0.len()).map(apart).collect();
let coupled: Vec<usize> = if $couples_all { (0..$x0.len()).collect() } else { $indices.to_vec() };
let answer = $drive_response_sync(flow, $x0, other, $dt, $steps, $coupling_strength, coupled);"""


def _linear_flow(draw: Draw) -> list[list[float]]:
    """It turns evenly or is triangular, so that its exponents stand on its diagonal."""
    a, b, shear = draw.noisy([-0.5, -1.0, 0.0], 1, 1)
    turn = draw.sampler.choice((0.0, 0.0, 1.0, 6.3, 10.0))
    return [[a, -turn], [turn, a]] if turn else [[a, shear], [0.0, b]]


def _point(draw: Draw) -> list[float]:
    return draw.noisy([1.0] * draw.size("d", WIDTHS), 3, 1)


def _indices(draw: Draw) -> list[int]:
    """In any order, and with repeats."""
    return draw.sampler.choices(range(draw.size("d")), k=draw.sampler.randint(0, draw.size("d")))


Point = Annotated[RealVector, Kind(_point)]
Flow = Annotated[RealMatrix, Kind(lambda draw: [_point(draw) for _ in _point(draw)])]
Offsets = Annotated[RealVector, Kind(lambda draw: _point(draw) * draw.sampler.randrange(2))]
Force = Annotated[Real, one_of(0.0, 0.0, 1.0, -0.5)]
Step = Annotated[Real, one_of(0.01, 0.001, 0.005, aimable=(1e-6, 0.01))]
Steps = Annotated[Unsigned, one_of(6, 1, 12, 30, aimable=(1, MOST_STEPS))]
Gain = Annotated[Real, one_of(0.5, 5.0, 0.0, -1.0, aimable=(0, 50))]


def _require_a_run(dt: Real, steps: int, state: RealVector, size: int) -> None:
    require(dt > 0 and steps, "no-steps")
    require(len(state) == size, "sizes-differ")
    limit_to(steps, MOST_STEPS, "steps")
    limit_to(steps * size**2, 40_000, "products")


def _moved(state: RealVector, time: Real, velocity: RealVector) -> RealVector:
    return [x + time * v for x, v in zip(state, velocity, strict=True)]


@operations.of("attractors::lorenz", rust=LORENZ, fields={"generated": 16})
def lorenz(
    initial: Annotated[RealVector, Kind(lambda draw: draw.noisy([1.0] * 3, 3, 1))],
    rho: Annotated[Real, one_of(28.0, 14.0, 0.5, aimable=(0, 100))],
    dt: Step,
    steps: Steps,
    sigma: Annotated[Real, one_of(10.0, 16.0, 0.5, aimable=(0, 30))] = 10.0,
    beta: Annotated[Real, one_of(8 / 3, 4.0, 0.5, aimable=(0, 30))] = 8 / 3,
) -> RealMatrix:
    """By the classical Runge-Kutta method, as IX states."""
    _require_a_run(dt, steps, initial, 3)
    path = [list(map(arb, initial))]
    for _ in range(steps):
        slope, end = [0, 0, 0], path[-1]
        for ahead, weight in ((0, 1), (dt / 2, 2), (dt / 2, 2), (dt, 1)):
            x, y, z = _moved(path[-1], ahead, slope)
            slope = [sigma * (y - x), x * (rho - z) - y, x * y - beta * z]
            end = _moved(end, weight * dt / 6, slope)
        path.append(end)
    return path


def euler_tangents(dt: Real, answer: RealVector, matrix: RealMatrix | None = None) -> bool:
    """The error is in proportion to the step, since IX moves the tangents by Euler's method."""
    if not matrix:
        return bool(abs(sum(answer) - LORENZ_TRACE) < min(600 * dt, 150 * dt + fmpq(3, 20)))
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
    matrix: Annotated[RealMatrix, Kind(_linear_flow)],
    dt: Step,
    steps: Annotated[Unsigned, one_of(500, aimable=(1, 100_000))],
) -> None:
    require(dt > 0 and steps and list(map(len, matrix)) == [2, 2], "no-steps")
    (a, b), (c, d) = matrix
    turns_evenly = abs(a - d) + abs(b + c) < fmpq(1, 10**9)
    leave_open(c and not turns_evenly, "a short run need not reach the exponents of this flow")
    leave_open(dt * largest((a, c, d)) > fmpq(1, 5), "the step is too long for this flow")
    true = sorted([a, d])
    expect("the spectrum", sorted(answer.get(could_be=true)), true, accuracy=ESTIMATE, scale=1)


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


@operations.of("lyapunov::lyapunov_spectrum", rust=DRIVEN_SPECTRUM, fields={"generated": 24})
def driven_spectrum(
    answer: Answer[RealVector],
    rates: Point,
    sway: Force,
    push: Force,
    start: Force,
    dt: Annotated[Real, one_of(0.001, 1e-4, 0.005, aimable=(1e-6, 0.01))],
    steps: Annotated[Unsigned, one_of(500, 1, 7, 2000, aimable=(1, 20_000))],
    transient: Annotated[Unsigned, one_of(0, 3, 1000, aimable=(1, 20_000))],
) -> None:
    """Of x′ = (rate + sway·cos t + y)·x for each rate, and y′ = push·cos t - y.

    The Jacobian is triangular, so the exponents are the means of its diagonal over the run. A
    method of first order may be off in proportion to the step.
    """
    require(dt > 0 and steps, "no-steps")
    fastest = 1 + largest(rates) + abs(sway) + abs(push) + abs(start)
    leave_open(dt * fastest > fmpq(1, 5), "the step is too long for this flow")
    leave_open(start and dt * (transient + steps) * fastest > 300, "the state could overflow")

    def growth(t: Real) -> Real:
        """An integral of sway·cos t + y."""
        y = (start - push / 2) * (-t).exp() + push * (t.cos() + t.sin()) / 2
        return (sway + push) * t.sin() - y

    shift = (growth(arb(dt * (transient + steps))) - growth(arb(dt * transient))) / (dt * steps)
    true = sorted([-1, *(rate + shift for rate in rates)], key=float)
    expect("the spectrum", sorted(answer.get()), true, accuracy=float(dt * fastest**2), scale=1)


class Feedback(NamedTuple):
    matrix: Flow
    x0: Point
    dt: Step
    steps: Steps
    delay_steps: Annotated[Unsigned, one_of(2, 1, 4, aimable=(1, 300))]
    gain: Gain
    control_start: Annotated[Unsigned, one_of(0, 3, 20, aimable=(1, 300))]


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


class Coupling(NamedTuple):
    matrix: Flow
    x0: Point
    dt: Step
    steps: Steps
    coupling_strength: Gain
    offsets: Offsets = []  # noqa: RUF012
    couples_all: bool = True
    indices: Annotated[list[Unsigned], Kind(_indices)] = []  # noqa: RUF012


def _first_order_steps(run: Coupling, path: RealMatrix, targets: RealMatrix) -> RealMatrix:
    """From each state but the last, which is pulled towards its target."""
    places = range(len(run.x0))
    coupled = places if run.couples_all else run.indices
    gains = [run.coupling_strength if i in coupled else 0 for i in places]
    return [
        [x[i] + run.dt * (dot(run.matrix[i], x) + gains[i] * (target[i] - x[i])) for i in places]
        for x, target in zip(path[:-1], targets, strict=False)
    ]


def pulled_ahead(run: Coupling, answer: Synchrony, part: str) -> bool:
    """The response is pulled towards the driver's next state, and not its present one."""
    pulled = _first_order_steps(run, answer.response, answer.driver[1:])
    return part == "the response" and would_pass(expect, "", answer.response[1:], pulled)


@operations.of(
    "control::drive_response_sync",
    rust=LINEAR + SYNCHRONY,
    causes=[pulled_ahead],
    amend=in_one_unit("x0", "offsets"),
    fields={"generated": 32},
)
def equal_starts(answer: Answer[Synchrony], run: Coupling) -> None:
    """By any method of integration, two copies of a system that start together stay together.

    If `offsets` part them, each step is right to first order.
    """
    size, offsets = len(run.x0), run.offsets or [0] * len(run.x0)
    _require_a_run(run.dt, run.steps, offsets, len(run.matrix))
    require({size} == {len(offsets), *map(len, run.matrix)}, "sizes-differ")
    require(max(run.indices or [0]) < size, "unknown-coordinate")
    driver, response, errors = answer.get()
    expect_shape("both paths", [driver, response], 2, run.steps, size)
    expect("the starts", [driver[0], response[0]], [run.x0, _moved(run.x0, 1, offsets)])
    speed, scale = max(sum(map(abs, row)) for row in run.matrix), largest(*driver, *response)
    for what, path, pull in (("driver", driver, 0), ("response", response, run.coupling_strength)):
        second_order = float(run.dt * (speed + 2 * abs(pull))) ** 2
        true = _first_order_steps(run, path, driver)
        expect(f"the {what}", path[1:], true, accuracy=second_order, scale=scale)
    if not any(offsets):
        expect("the response", response, driver)
    true = [sqrt(dot(gap, gap)) for gap in map(difference, driver, response)]
    expect("the list of errors", errors, true, scale=largest(run.x0))
