"""Tests of whether two samples come from one distribution. Every p-value is two-sided."""

import math
import warnings
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Real,
    Reals,
    RealVector,
    Specifications,
    demand,
    expect,
    limit_to,
    may_refuse,
    require,
)
from ix_audit.kit.exact import mean, sqrt
from ix_audit.modules.statistics.distances import counterpart
from ix_audit.modules.statistics.moments import (
    CONSTANT,
    has_inexact_constant,
    is_constant,
    sample_variance,
)

operations = Specifications()
Sample = Annotated[RealVector, counterpart("a", "m")]
ERROR_OF_ERF = 1.5e-7
"""What IX states for its error function."""


class Test(NamedTuple):
    statistic: Real
    p_value: Real


def one_sample_constant(a: RealVector, b: RealVector) -> bool:
    """One sample is constant, and the rounding of its mean outweighs the other's spread."""
    largest = max(abs(a[0]), abs(b[0]))
    spread = max(max(each) - min(each) for each in (a, b))
    return has_inexact_constant([a, b]) and spread * 10**9 < largest


@operations.of(
    "ix_math::inference::welch_t_test",
    causes=[one_sample_constant],
    accuracy={"p_value": ITERATIVE},
    keeps_constants=["n", "m"],
    examples=[{"a": CONSTANT, "b": CONSTANT[:2]}],
)
def welch_t_test(a: Reals, b: Sample) -> Test:
    first, second = sample_variance(a) / len(a), sample_variance(b) / len(b)
    require(not (is_constant(a) and is_constant(b)), "constant-sample")
    gap, spread = mean(a) - mean(b), first + second
    freedom = spread**2 / (first**2 / (len(a) - 1) + second**2 / (len(b) - 1))
    share = arb(freedom / (freedom + gap**2 / spread))
    return Test(gap / sqrt(spread), share.beta_lower(freedom / 2, fmpq(1, 2), regularized=True))


def tail_rounds_to_zero(part: str, answer: Test) -> bool:
    """The p-value is below 1e-16, and IX computes it as 1 minus a number that rounds to 1."""
    return part == "the p-value is not positive" and answer.p_value == 0


@operations.of(
    "ix_math::inference::mann_whitney_u",
    keeps_ties=True,
    causes=[tail_rounds_to_zero],
    examples=[{"a": list(range(50)), "b": list(range(100, 150))}],
)
def mann_whitney_u(a: Reals, b: Sample, answer: Answer[Test]) -> None:
    """By the normal approximation with corrections for ties and continuity, as IX states."""
    require(a and b, "no-values")
    may_refuse(is_constant(a + b), "all values are equal")
    ordered, pairs, count = sorted(b), len(a) * len(b), len(a + b)
    u = fmpq(sum(bisect_left(ordered, each) + bisect_right(ordered, each) for each in a), 2)
    ties = sum(size**3 - size for size in Counter(map(float, a + b)).values())
    variance = fmpq(pairs, 12) * (count + 1 - fmpq(ties, count * (count - 1)))
    p_value = (max(abs(2 * u - pairs) - 1, 0) / sqrt(8 * variance)).erfc() if variance else 1
    given = answer.get()
    expect("the statistic", given.statistic, u)
    expect("the p-value", given.p_value, p_value, accuracy=ERROR_OF_ERF, scale=1)
    demand(given.p_value > 0 or float(p_value) < 1e-300, "the p-value is not positive")


def stephens_p_value(gap: Real, n: int, m: int) -> Real:
    """Kolmogorov's limit with Stephens' correction, which is the formula that IX names."""
    root = sqrt(fmpq(n * m, n + m))
    t = (root + fmpq(12, 100) + fmpq(11, 100) / root) * gap
    if t < 0.1:  # The chance of less is below 1e-50.
        return fmpq(1)
    return 2 * sum(
        (-1) ** (k - 1) * (-2 * (k * t) ** 2).exp() for k in range(1, 3 + int(6 / float(t)))
    )


def _right_p_values(a: RealVector, b: RealVector, gap: Real) -> Iterator[Real]:
    """SciPy's are only ever an excuse, and are seldom needed."""
    yield stephens_p_value(gap, len(a), len(b))
    from scipy.stats import ks_2samp

    limit_to(max(len(a), len(b)), 10_000, "values for an exact p-value")
    for method in ("asymp", "exact"):
        with warnings.catch_warnings(action="ignore"):
            test = ks_2samp(list(map(float, a)), list(map(float, b)), method=method)
        yield test.pvalue


@operations.of("ix_math::inference::ks_two_sample", keeps_ties=True)
def ks_two_sample(a: Reals, b: Sample, answer: Answer[Test]) -> None:
    """IX's comment names two approximations. Either passes, and so does the exact p-value."""
    require(a and b, "no-values")
    a, b, n, m = sorted(a), sorted(b), len(a), len(b)
    gap = fmpq(max(abs(bisect_right(a, x) * m - bisect_right(b, x) * n) for x in a + b), n * m)
    given = answer.get()
    expect("the statistic", given.statistic, gap)
    choices = _right_p_values(a, b, gap)
    close = (
        p for p in choices if math.isclose(p, given.p_value, rel_tol=ITERATIVE, abs_tol=1e-300)
    )
    demand(
        next(close, None) is not None,
        "the p-value is neither exact nor an approximation that IX names",
    )
