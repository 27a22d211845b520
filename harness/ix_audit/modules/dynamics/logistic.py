"""The logistic map x → r·x·(1 - x): its orbits, cycles and Lyapunov exponent."""

import math
from itertools import accumulate, pairwise
from typing import Annotated, Literal, NamedTuple

from flint import arb, ctx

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
    between,
    demand,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import PRECISION, mean

operations = Specifications("ix_chaos")
MOST_STEPS = 2500
LONGEST_CYCLE = 16
SLOWEST_APPROACH = -0.02
"""Nearer to 0 than this exponent, 1,000 steps do not bring an orbit to its cycle."""
DOUBLINGS = (3, 1 + math.sqrt(6))
"""All those below 3.54."""
MAP = "let map = |x: f64, r: f64| r * x * (1.0 - x);\n"
EXPONENT = """let r = $r;
let (f, df) = (|x: f64| r * x * (1.0 - x), |x: f64| r * (1.0 - 2.0 * x));
let answer = $mle_1d(f, df);"""
CYCLES = """let map = |x: f64, r: f64| {
    if x + 1.0 < $periods[(r / $spacing).round() as usize] as f64 { x + 1.0 } else { 0.0 }
};
let (x0, last) = (-($approach as f64), ($periods.len() as f64 - 1.0) * $spacing);
let transient = $approach + $spare;
let doublings = $find_period_doublings(map, x0, 0.0, last, $periods.len(), transient);
let mut detected: Vec<usize> = vec![];
for place in 0..$periods.len() {
    let r = place as f64 * $spacing;
    let period = $detect_period(map, x0, r, transient, $max_period, 1e-3);
    detected.push(period.unwrap_or(0));
}"""
CONTROL = """let target = 1.0 - 1.0 / $r_nominal;
let map = |x: f64, r: f64| ($r_nominal + $leverage * (r - $r_nominal)) * x * (1.0 - x);
let (df_dx, df_dr) = ($r_nominal * (1.0 - 2.0 * target), $leverage * target * (1.0 - target));
let answer = $ogy_control(map, target, $r_nominal, df_dx, df_dr);"""
_RANGES = {
    "fixed point": (1.1, 2.95),
    "2-cycle": (3.05, 3.43),
    "4-cycle": (3.46, 3.535),
    "3-cycle": (3.83, 3.84),
    "dying out": (0.05, 0.95),
    "full chaos": (4, 4),
    "any chaos": (3.6, 4),
    "escaping": (4.1, 6),
    "superstable": (2, 2),
    "beside the first doubling": (2.98, 3.05),
    "beside the second doubling": (3.447, 3.453),
}


def _parameter(draw: Draw) -> float:
    ordinary = {"fixed point": 5, "2-cycle": 3, "4-cycle": 1, "3-cycle": 1, "dying out": 1}
    ordinary |= {"full chaos": 1, "any chaos": 1}
    if (aimed := draw.aimed_magnitude()) and aimed <= 4:
        return aimed if aimed > 0.01 else draw.sampler.choice((aimed, 2 + aimed))
    regime = draw.structure(ordinary, {name: 0.8 for name in _RANGES if name not in ordinary})
    return round(draw.sampler.uniform(*_RANGES[regime]), 3)


Parameter = Annotated[Real, Kind(_parameter)]
Start = Annotated[
    Real, one_of(0.1, 0.3, 0.62, 0.9, unusual=(0.0, 0.5, 1.0), aimable=(1e-12, 0.999))
]
Steps = Annotated[Unsigned, one_of(5, 1, 2, 12, 20, unusual=(0, 90), aimable=(1, 1200))]


@operations.of("attractors::logistic_map")
def logistic_map(x0: Start, r: Parameter, steps: Steps) -> RealVector:
    limit_to(steps, MOST_STEPS if float(r) < 3.56 else 100, "steps at this parameter")
    leave_open(not 0 <= r <= 4 and steps > 8, "the orbit can leave the range of doubles")
    with ctx.workprec(PRECISION + 2 * steps):  # Balls widen at each step.
        return list(accumulate(range(steps), lambda x, _: r * x * (1 - x), initial=arb(x0)))


def _stretches(orbit: RealVector, r: Real) -> RealVector:
    return [abs(r * (1 - 2 * x)) for x in orbit]


@operations.of("lyapunov::mle_1d", rust=EXPONENT, scale=1)
def mle_1d(r: Parameter, x0: Start, iterations: Steps, transient: Steps) -> Real:
    require(iterations, "no-steps")
    stretches = _stretches(logistic_map(x0, r, transient + iterations - 1)[transient:], r)
    leave_open(not all(each > 1e-12 for each in stretches), "the exponent is near minus infinity")
    return mean([each.log() for each in stretches])


def _cycle(r: Real) -> RealVector:
    """The stable cycle, which attracts almost every orbit; or nothing, if none is proved.

    Doubles suggest it, Newton's method refines it, and balls show that it attracts.
    """
    rate, guess = float(r), 0.5
    if not (abs(rate) < 1 or 1 < rate < 3.57 or 3.829 < rate < 3.849):
        return []  # In narrower windows, an orbit can wander for thousands of steps first.
    for steps in (2000, 30_000):
        tail = [guess := rate * guess * (1 - guess) for _ in range(steps)][-LONGEST_CYCLE - 1 :]
        if period := next((p for p in range(1, len(tail)) if abs(tail[p] - tail[0]) < 1e-12), 0):
            break
    point, radius = arb(guess), arb(10) ** -20
    for _ in range(2 * bool(period)):
        *orbit, end = logistic_map(point, r, period)
        point = (point - (end - point) / (math.prod(r * (1 - 2 * x) for x in orbit) - 1)).mid()
    around = logistic_map(arb(point, radius), r, period)[:-1]
    slack = (1 - math.prod(_stretches(around, r))) * radius
    return around if abs(logistic_map(point, r, period)[-1] - point) < slack else []


def _logs_of_the_cycle(r: Real) -> list[float]:
    logs = [math.log(max(float(each), 1e-300)) for each in _stretches(_cycle(r), r)]
    leave_open(not logs, "no closed form or stable cycle is known for this parameter")
    return logs


def _quick_period(logs: list[float]) -> int:
    leave_open(sum(logs) > SLOWEST_APPROACH * len(logs), "the parameter is near a bifurcation")
    return len(logs)


class Exponent(NamedTuple):
    lyapunov_exponent: Real
    dynamics: str
    map: str
    parameter: Real
    iterations: int


def cycle_called_fixed(answer: Exponent, part: str) -> bool:
    """The orbit is a stable cycle, and IX calls every negative exponent a fixed point."""
    return part == "the kind of dynamics" and answer.dynamics == "FixedPoint"


@operations.tool("ix_chaos_lyapunov", causes=[cycle_called_fixed])
def exponent_tool(
    answer: Answer[Exponent],
    map: Literal["logistic"],
    parameter: Annotated[float, Kind(_parameter)],
    iterations: Annotated[
        Unsigned, one_of(1000, 5000, 100_000, 2001, unusual=(1, 10), aimable=(1, 300_000))
    ],
) -> None:
    require(iterations, "no-steps")
    may_refuse(not 0 < parameter <= 4, "the map leaves the interval from 0 to 1", or_panic=False)
    given, r = answer.get(only_finite=False), arb(parameter)
    expect("the list of settings", given[2:], [map, r, iterations])
    if parameter > 4.05:
        demand(given.dynamics == "Divergent", "an orbit that escapes is not called divergent")
    elif parameter == 4:
        leave_open(iterations < 1000, "the run is too short for an average")
        # The logarithms telescope, so the error falls as 1/n.
        error = 30 / iterations
        expect("the exponent", given.lyapunov_exponent, arb(2).log(), accuracy=error, scale=1)
        demand(given.dynamics == "Chaotic", "a chaotic orbit is not called so")
    else:
        logs = _logs_of_the_cycle(r)
        if min(logs) > -15:  # Or the exponent is near minus infinity, which JSON cannot hold.
            error = ITERATIVE + (max(logs) - min(logs)) * len(logs) / iterations
            true = sum(logs) / len(logs)
            # The steps of a slow approach telescope too.
            error += 30 / iterations if true > SLOWEST_APPROACH else 0
            expect("the exponent", given.lyapunov_exponent, true, accuracy=error, scale=1)
        kind = "FixedPoint" if _quick_period(logs) == 1 else "Periodic"
        leave_open(len(logs) > 1 and iterations < 1000, "the run is too short for an average")
        expect("the kind of dynamics", given.dynamics, kind)


@operations.of("bifurcation::detect_period", rust=MAP + "let answer = $detect_period(map);")
def detect_period(
    x0: Start,
    param: Annotated[float, Kind(_parameter)],
    transient: Annotated[Unsigned, one_of(2000, 10_000, aimable=(1000, 300_000))],
    max_period: Annotated[Unsigned, one_of(64, 3, 8, 1, 2, 4)],
    tolerance: Annotated[float, one_of(1e-6, 1e-8)],
) -> Unsigned | None:
    is_usual = 0 < x0 < 1 and transient >= 1000 and 1e-8 <= tolerance <= 1e-5
    leave_open(not is_usual, "with these settings the orbit need not be near its cycle")
    period = _quick_period(_logs_of_the_cycle(arb(param)))
    return period if period <= max_period else None


def slow_approach(answer: RealVector, part: str) -> bool:
    """Just beside a doubling the orbit has not settled, and IX forgets the period before it."""
    return part == "a doubling is missed"


@operations.of(
    "bifurcation::find_period_doublings",
    rust=MAP + "let answer = $find_period_doublings(map);",
    causes=[slow_approach],
    fields={"generated": 16},
)
def find_period_doublings(
    answer: Answer[RealVector],
    x0: Start,
    param_min: Annotated[float, one_of(2.5, 2.9, 2.83, 3.1, 0.0, 1.2)],
    param_max: Annotated[float, one_of(3.5, 3.3, 3.53)],
    scan_steps: Annotated[Unsigned, one_of(20, 41, 61, 200, aimable=(20, 600))],
    transient: Annotated[Unsigned, one_of(1000, 5000)],
) -> None:
    """IX calls them approximate, so each may be off by a step of the scan and 0.02 more."""
    is_known = 0 < x0 < 1 and 0 <= param_min < param_max and scan_steps >= 20 and transient >= 1000
    leave_open(not is_known, "the scan is too coarse or too short to be judged")
    reach = (param_max - param_min) / (scan_steps - 1) + 0.02
    found = [float(each) for each in answer.get()]
    is_true = all(min(abs(r - each) for each in DOUBLINGS) < reach for r in found if r < 3.52)
    demand(is_true, "a doubling is given where there is none")
    inside = [each for each in DOUBLINGS if param_min + reach < each < param_max - reach]
    is_found = (any(abs(r - each) < reach for r in found) for each in inside)
    demand(all(is_found), "a doubling is missed")


class Cycles(NamedTuple):
    detected: list[Unsigned]
    doublings: RealVector


def _periods(draw: Draw) -> list[int]:
    base = draw.sampler.choice((1, 1, 3, 5, draw.size("period", Sizes(1, 20, 70, 300))))
    return [base << draw.sampler.randrange(7) // base.bit_length() for _ in range(draw.size("n"))]


@operations.of("bifurcation::find_period_doublings", rust=CYCLES)
def cycles(
    answer: Answer[Cycles],
    periods: Annotated[list[Unsigned], Kind(_periods)],
    approach: Steps,
    spare: Annotated[Unsigned, one_of(0, 1, 100)],
    max_period: Annotated[Unsigned, one_of(64, 1, 4, 12, 1000, aimable=(1, 5000))],
    spacing: Annotated[float, one_of(1.0, 0.1, 1e-4, 50.0, aimable=(1e-12, 1e6))] = 1.0,
) -> None:
    """At the i-th parameter, a map counts up from `-approach`, and then modulo `periods[i]`."""
    require(len(periods) > 1 and all(periods) and spacing > 0, "no-scan")
    detected, doublings = answer.get()
    expect("the periods", detected, [each if each <= max_period else 0 for each in periods])
    leave_open(max(periods) > 64, "IX does not say how long a period its scan can find")
    true = [i + 0.5 for i, (old, new) in enumerate(pairwise(periods)) if new == 2 * old]
    places = [float(each) / spacing for each in doublings]
    expect("the places of the doublings", places, true, accuracy=0.501, scale=1)


@operations.of("control::ogy_control", rust=CONTROL, scale=1)
def ogy_control(
    answer: Answer[RealMatrix],
    r_nominal: Annotated[Real, between(3.05, 3.89)],
    max_perturbation: Annotated[Real, one_of(0.1, 0.02, aimable=(0, 0.1))],
    x0: Start,
    steps: Steps,
    control_start: Steps,
    leverage: Annotated[Real, one_of(1.0, -1.0, 0.3, -1e-3, aimable=(1e-12, 1))] = 1.0,
) -> None:
    """Each change of the parameter cancels the linear error, as far as it may, as IX states.

    The map's own parameter changes by `leverage` times as much.
    """
    require(r_nominal > 1 and leverage and max_perturbation >= 0, "no-target")
    given, target = answer.get(), 1 - 1 / r_nominal
    expect_shape("the orbit", given, steps, 2)
    orbit = [x0, *((r_nominal + leverage * (r - r_nominal)) * x * (1 - x) for x, r in given)]
    expect("the orbit", [x for x, _ in given], orbit[:steps])
    wanted = [(r_nominal - 2) / (leverage * target * (1 - target)) * (x - target) for x, _ in given]
    allowed = [max(-max_perturbation, min(max_perturbation, each)) for each in wanted]
    true = [r_nominal + int(step >= control_start) * each for step, each in enumerate(allowed)]
    expect("the list of parameters", [r for _, r in given], true)
