"""Detectors of a change in a stream."""

import math
from collections.abc import Iterator
from itertools import accumulate
from operator import truediv
from typing import Annotated, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_any,
    expect_shape,
    leave_open,
    one_of,
)
from ix_audit.kit.exact import difference, largest, sqrt
from ix_audit.modules.signals.limits import FEW_CALLS, limit_samples, outlasting
from ix_audit.modules.signals.series import expanding_mean

operations = Specifications("ix_signal::timeseries", fields=FEW_CALLS)
DDM = """let (warning_level, drift_level) = ($warning_level, $drift_level);
let config = $DdmConfig { min_samples: $min_samples, warning_level, drift_level };
let answer = $ddm_detect($errors, config);"""
PAGE_HINKLEY = """let (delta, lambda) = ($delta, $threshold);
let config = $PageHinkleyConfig { min_samples: $min_samples, delta, lambda, alpha: $alpha };
let answer = $page_hinkley_detect($data, config);"""
SLACK = 1e-9
"""A rate this near to a threshold is on either side of it."""


def _errors(draw: Draw) -> list[bool]:
    """Errors have another chance in each third of the stream."""
    count, sampler = draw.size("n", Sizes(20, 70, 150, 5000)), draw.sampler
    chances = sampler.choices((0, 0.02, 0.2, 0.2, 0.6, 0.9, 1), k=3)
    return [sampler.chance(chances[3 * place // count]) for place in range(count)]


class Levels(NamedTuple):
    min_samples: Annotated[Unsigned, one_of(10, 1, 30, unusual=(0,), aimable=(1, 1000))]
    warning_level: Annotated[float, one_of(2.0, 1.5, unusual=(0.0, 4.0), aimable=(0, 100))]
    drift_level: Annotated[float, one_of(3.0, 2.5, unusual=(1.0, 9.0), aimable=(0, 100))]


class Rates(NamedTuple):
    samples: list[int]
    error_rate: RealVector
    std_dev: RealVector
    min_error_rate: RealVector
    min_std_dev: RealVector
    state: list[str]


def _lower(so_far: tuple[Real, Real], new: tuple[Real, Real]) -> tuple[Real, Real]:
    return new if sum(new) < sum(so_far) else so_far


def _are_states_at(given: Rates, levels: Levels, more: int = 0) -> bool:
    """Whether each state follows from the rates beside it, at levels that are higher by `more`."""
    for count, *numbers, state in zip(*given, strict=True):
        rate, deviation, least_rate, least_deviation = map(float, numbers)
        rise = rate + deviation - least_rate if count >= levels.min_samples else -math.inf
        warns, drifts = (rise - (level + more) * least_deviation for level in levels[1:])
        margins = {"Stable": (-warns, -drifts), "Warning": (warns, -drifts), "Drift": (drifts,)}
        if min(margins.get(state, (-1,))) < -SLACK:
            return False
    return True


def one_deviation_more(levels: Levels, answer: Rates, part: str) -> bool:
    """IX raises each alarm one standard deviation later than the method does."""
    return "state" in part and _are_states_at(answer, levels, more=1)


@operations.of(rust=DDM, causes=[one_deviation_more])
def ddm_detect(
    answer: Answer[Rates], errors: Annotated[list[bool], Kind(_errors, "n")], levels: Levels
) -> None:
    """Gama's method: an alarm when rate + deviation passes the least rate by so many deviations."""
    limit_samples(len(errors))
    given, rates = answer.get(only_finite=False), expanding_mean([fmpq(int(e)) for e in errors])
    pairs = [(rate, sqrt(rate * (1 - rate) / count)) for count, rate in enumerate(rates, 1)]
    expect("the list of counts", given.samples, list(range(1, len(errors) + 1)))
    expect("the list of rates", list(zip(given.error_rate, given.std_dev, strict=False)), pairs)
    first = max(levels.min_samples - 1, 0)
    lowest = list(accumulate(pairs[first:], _lower))
    given_lowest = list(zip(given.min_error_rate, given.min_std_dev, strict=False))
    expect("the list of least rates", given_lowest[first:], lowest)
    expect_shape("the list of states", given.state, len(errors))
    demand(_are_states_at(given, levels), "a state does not follow from the rates")


class Sums(NamedTuple):
    samples: list[int]
    mean: RealVector
    cumulative_sum: RealVector
    min_cumulative_sum: RealVector
    state: list[str]


def _running_means(data: RealVector, alpha: Real) -> Iterator[RealVector]:
    """A new value weighs `alpha` times its share, from either start; or the older ones fade."""
    values = list(map(arb, data))
    for start in (0, *values[:1]):
        means: RealVector = [start]
        for count, value in enumerate(values, 1):
            weight = min(alpha / count, 1)
            means.append(weight * value + (1 - weight) * means[-1])
        yield means[1:]
    faded = (
        accumulate(each, lambda old, new: alpha * old + new)
        for each in (values, [arb(1)] * len(values))
    )
    yield list(map(truediv, *faded))


@operations.of(rust=PAGE_HINKLEY, fields={"generated": 32})
def page_hinkley_detect(
    answer: Answer[Sums],
    data: Annotated[RealVector, outlasting()],
    min_samples: Annotated[Unsigned, one_of(3, 1, 8, unusual=(0,), aimable=(1, 1000))],
    delta: Annotated[Real, one_of(0.005, 0.0, 0.1, aimable=(0, 1e9))],
    threshold: Annotated[Real, one_of(1.37, 0.21, 50.3, aimable=(0, 1e9))],
    alpha: Annotated[Real, one_of(1.0, 1.0, 0.5, 0.99, 3.0, aimable=(0, 1000))] = 1.0,
) -> None:
    """The test may look for rises alone, or for falls too."""
    limit_samples(len(data))
    leave_open(alpha <= 0, "what a weight that is not positive means is a convention")
    given, scale = answer.get(), (largest(data) + abs(delta)) * len(data)
    expect("the list of counts", given.samples, list(range(1, len(data) + 1)))
    expect_shape("the list of means", given.mean, len(data))
    expect_any("the list of means", given.mean, _running_means(data, alpha), scale=scale)
    gaps = difference(data, given.mean)
    sums = [list(accumulate(sign * gap - delta for gap in gaps)) for sign in (1, -1)]
    lowest = [list(accumulate(each, min, initial=fmpq()))[1:] for each in sums]
    expect("the list of sums", given[2:4], [sums[0], lowest[0]], scale=scale)
    rises, falls = map(difference, sums, lowest)
    states = (
        ["Drift" if n >= min_samples and x > threshold else "Stable" for n, x in enumerate(each, 1)]
        for each in (rises, map(max, rises, falls))
    )
    expect_any("the list of states", given.state, states)
