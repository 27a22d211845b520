"""Means, variances and their like."""

from typing import NamedTuple

from ix_audit.kit import Real, Reals, Specifications, permuting, require, rescaling, shifting
from ix_audit.kit.exact import centred, dot, mean, sqrt

operations = Specifications()


@operations.of(
    "ix_math::stats::variance", relations=[rescaling("x", power=2), shifting("x"), permuting()]
)
def variance(x: Reals) -> Real:
    require(x, "no-values")
    deviations = centred(x)
    return dot(deviations, deviations) / len(x)


def median(values: Reals) -> Real:
    ordered = sorted(values)
    return mean([ordered[(len(values) - 1) // 2], ordered[len(values) // 2]])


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
