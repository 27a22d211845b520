"""Means, variances, quantiles and their like."""

from typing import Annotated, NamedTuple

from flint import fmpq

from ix_audit.kit import (
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Specifications,
    one_of,
    permuting,
    require,
    rescaling,
    shifting,
)
from ix_audit.kit.exact import centred, dot, sqrt
from ix_audit.kit.exact import mean as exact_mean
from ix_audit.kit.specification import Options

operations = Specifications()
Level = Annotated[
    Real, one_of(0.5, 0.25, 0.9, 0.05, 0.99, 0.37, 0.0, 1.0, unusual=(-0.1, 95.0), aimable=(0, 1))
]
CONSTANT = [0.1, 0.1, 0.1]
"""Their sum rounds, so that their mean in doubles is not 0.1."""
ROUNDED_MEAN = 1e-6
"""What rounding the mean may do to standard scores.

Moving the input does not show it, since any three values have the same kurtosis.
"""


def is_constant(values: RealVector) -> bool:
    return all(value == values[0] for value in values)


def has_inexact_constant(lists: RealMatrix) -> bool:
    """Whether one of these repeats a number whose sums can round."""
    return any(is_constant(each) and each[0].p.bit_length() > 40 for each in lists)


@operations.of("ix_math::stats::mean")
def mean(x: Reals) -> Real:
    require(x, "no-values")
    return exact_mean(x)


@operations.of(
    "ix_math::stats::variance", relations=[rescaling("x", power=2), shifting("x"), permuting()]
)
def variance(x: Reals) -> Real:
    require(x, "no-values")
    deviations = centred(x)
    return dot(deviations, deviations) / len(x)


@operations.of("ix_math::stats::sample_variance")
def sample_variance(x: Reals) -> Real:
    require(len(x) > 1, "too-few-values")
    return variance(x) * len(x) / (len(x) - 1)


@operations.of("ix_math::stats::std_dev")
def std_dev(x: Reals) -> Real:
    return sqrt(variance(x))


@operations.of("ix_math::stats::min_max")
def min_max(x: Reals) -> RealVector:
    require(x, "no-values")
    return [min(x), max(x)]


@operations.of("ix_math::stats::median", examples=[{"x": [1, "NaN", 2]}])
def median(x: Reals) -> Real:
    require(x, "no-values")
    ordered = sorted(x, key=float)  # Several times quicker than comparing rationals.
    return (ordered[(len(x) - 1) // 2] + ordered[len(x) // 2]) / 2


@operations.of("ix_math::inference::quantile", keeps_ties=True, relations=[permuting()])
def quantile(x: Reals, q: Level) -> Real:
    """By linear interpolation between the sorted values, as IX states."""
    require(x, "no-values")
    require(0 <= q <= 1, "level-out-of-range")
    ordered, place = sorted(x, key=float), q * (len(x) - 1)
    below, above = int(place.floor()), int(place.ceil())
    return ordered[below] + (place - below) * (ordered[above] - ordered[below])


@operations.of("ix_math::inference::iqr")
def iqr(x: Reals) -> Real:
    return quantile(x, fmpq(3, 4)) - quantile(x, fmpq(1, 4))


@operations.of("ix_math::inference::mad")
def mad(x: Reals) -> Real:
    centre = median(x)
    return median([abs(value - centre) for value in x])


_STANDARDISED: Options = {
    "scale": 1,
    "accuracy": ROUNDED_MEAN,
    "keeps_constants": ["n"],
    "examples": [{"x": CONSTANT}],
}


@operations.of("ix_math::inference::zscore", **_STANDARDISED)
def zscore(x: Reals) -> RealVector:
    spread = std_dev(x)
    require(not is_constant(x), "constant-sample")
    return [deviation / spread for deviation in centred(x)]


@operations.of("ix_math::inference::skewness", **_STANDARDISED)
def skewness(x: Reals) -> Real:
    return mean([z * z * z for z in zscore(x)])


@operations.of("ix_math::inference::kurtosis", **_STANDARDISED)
def kurtosis(x: Reals) -> Real:
    return mean([z * z * z * z for z in zscore(x)]) - 3


class Summary(NamedTuple):
    mean: Real
    std_dev: Real
    variance: Real
    median: Real
    min: Real
    max: Real
    count_: int


@operations.tool("ix_stats")
def summary(data: Reals) -> Summary:
    spread = variance(data)
    return Summary(mean(data), sqrt(spread), spread, median(data), min(data), max(data), len(data))
