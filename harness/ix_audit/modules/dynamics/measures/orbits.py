"""What IX makes of orbits."""

from itertools import accumulate

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.operations import Vector
from ix_audit.search.sampler import SuiteSampler


@measure()
def exponents(ask: Ask, parameters: Vector) -> Vector:
    run = {"x0": 0.1, "iterations": 10_000, "transient": 1000}
    return [ask("lyapunov.mle_1d", r=r, **run) for r in parameters]


@measure()
def kinds(ask: Ask, parameters: Vector) -> list[str]:
    run = {"map": "logistic", "iterations": 10_000}
    return [ask("handler.chaos_lyapunov", parameter=r, **run)["dynamics"] for r in parameters]


@measure()
def last_distance(ask: Ask, control_start: int) -> float:
    """From the fixed point, in the run of IX's own test of control."""
    run = {"r_nominal": 3.8, "max_perturbation": 0.1, "x0": 0.5, "steps": 200}
    last: float = ask("control.ogy_control", control_start=control_start, **run)[-1][0]
    return abs(last - (1 - 1 / 3.8))


@measure()
def gain_matters(ask: Ask, run: dict[str, Json]) -> bool:
    without, with_gain = (ask("control.pyragas_control", gain=gain, **run) for gain in (0, 5))
    return bool(without != with_gain)


@measure()
def hurst_of_a_walk(ask: Ask, steps: int, is_summed: bool) -> float:
    """Of a walk by steps of -1 and 1, or of those steps."""
    moves = SuiteSampler("random walk").choices((-1, 1), k=steps)
    data = list(accumulate(moves)) if is_summed else moves
    return float(ask("fractal.hurst_exponent", data=data))
