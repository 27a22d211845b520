"""Rolling statistics, differences and features of a time series."""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
from typing import Annotated, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Share,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_any,
    expect_shape,
    one_of,
    require,
    within,
)
from ix_audit.kit.exact import centred, dot, largest, mean, sqrt
from ix_audit.modules.signals.limits import FEW_CALLS, limit_samples
from ix_audit.modules.signals.transforms import Length

operations = Specifications("ix_signal::timeseries", fields=FEW_CALLS)
Window = Annotated[Unsigned, within("n")]
EXTREMES = "let least = $rolling_min();\nlet greatest = $rolling_max();"
SHORT = {"n": Sizes(2, 16, 60, 1100)}


def _rolling(statistic: Callable[[RealVector], Real], data: RealVector, window: int) -> RealVector:
    """It is NaN until the first window is full."""
    require(window, "no-window")
    limit_samples(window * (len(data) - window + 1))
    ends = range(1, len(data) + 1)
    return [statistic(data[end - window : end]) if end >= window else math.nan for end in ends]


def _deviation(values: RealVector, short_by: int = 0) -> Real:
    return sqrt(dot(gaps := centred(values), gaps) / max(len(values) - short_by, 1))


def earlier_spike(data: RealVector, window: int, part: str) -> bool:
    """A value that has left the window was 10⁸ times those in it, and its rounding stays behind."""
    sizes = _rolling(largest, data, window)[window - 1 :]
    pairs = zip(accumulate(sizes, max), sizes, strict=True)
    return any(peak > 10**8 * size > 0 for peak, size in pairs) and "relative" in part


@operations.of(
    sizes=SHORT,
    causes=[earlier_spike],
    fields={"generated": 48},
    examples=[{"data": [1e17, 1, 1, 1], "window": 2}],
)
def rolling_mean(answer: Answer[RealVector], data: Reals, window: Window) -> None:
    true, given = _rolling(mean, data, window), answer.get(only_finite=False)
    expect("the rolling mean", given, true, scale=largest(data))
    sizes = _rolling(largest, data, window)
    full = [i for i in range(window - 1, len(data)) if sizes[i]]
    shares = [[float(each[i]) / float(sizes[i]) for i in full] for each in (given, true)]
    expect("the rolling mean, relative to its window", *shares, accuracy=ITERATIVE, scale=1)


@operations.of(sizes=SHORT)
def rolling_std(answer: Answer[RealVector], data: Reals, window: Window) -> None:
    """Of a population or of a sample: IX does not say."""
    require(window, "no-window")
    truths = (_rolling(partial(_deviation, short_by=each), data, window) for each in (0, 1))
    expect_any("the rolling deviation", answer.get(only_finite=False), truths, scale=largest(data))


class Extremes(NamedTuple):
    least: RealVector
    greatest: RealVector


@operations.of("rolling_min", rust=EXTREMES, sizes=SHORT)
def rolling_extremes(data: Reals, window: Window) -> Extremes:
    return Extremes(_rolling(min, data, window), _rolling(max, data, window))


@operations.of()
def expanding_mean(data: Reals) -> RealVector:
    return [total / count for count, total in enumerate(accumulate(data), 1)]


@operations.of()
def ewma(data: Reals, alpha: Share) -> RealVector:
    require(0 < alpha <= 1, "factor-out-of-range")
    return list(accumulate(map(arb, data), lambda old, new: alpha * new + (1 - alpha) * old))


@operations.of()
def difference(
    data: Reals, order: Annotated[Unsigned, one_of(1, 2, 3, 0, 5, aimable=(1, 40))]
) -> RealVector:
    limit_samples(len(data) * order)
    for _ in range(min(order, len(data))):
        data = [after - before for before, after in pairwise(data)]
    return data


def tiny_base(data: RealVector, answer: RealVector, part: str) -> bool:
    """A value is 0 or below 1e-15, and IX gives 0 for any change from it."""
    steps = zip(pairwise(data), answer, strict=True)
    hidden = [base for (base, after), change in steps if after != base and not change]
    return any(abs(float(base)) < 1.000001e-15 for base in hidden if base or "from 0" in part)


@operations.of(causes=[tiny_base], examples=[{"data": [1e-16, 2e-16]}])
def pct_change(answer: Answer[RealVector], data: Reals) -> None:
    """A change from 0 has no size, so anything but "no change" is right there."""
    given = answer.get(only_finite=False)
    expect_shape("the list of changes", given, max(len(data) - 1, 0))
    steps = list(zip(pairwise(data), given, strict=True))
    true = [(after - before) / before if before else each for (before, after), each in steps]
    expect("the list of changes", given, true, scale=1)
    is_hidden = any(after and not (before or each) for (before, after), each in steps)
    demand(not is_hidden, "a change from 0 is given as none")


class Lagged(NamedTuple):
    features: RealMatrix
    targets: RealVector


Lags = Annotated[Unsigned, within("n", short_by=1)]


@operations.of(sizes=SHORT)
def lag_features(data: Reals, n_lags: Lags) -> Lagged:
    require(len(data) > n_lags, "too-few-values")
    return Lagged(_rolling(list, data[:-1], n_lags)[n_lags - 1 :], data[n_lags:])


@operations.of(sizes=SHORT)
def lag_features_with_stats(answer: Answer[Lagged], data: Reals, n_lags: Lags) -> None:
    rows, targets = lag_features(data, n_lags)
    tables = ([[*row, mean(row), _deviation(row, short_by)] for row in rows] for short_by in (0, 1))
    expect_any("the table of features", answer.get().features, tables)
    expect("the list of targets", answer.get().targets, targets)


class Split(NamedTuple):
    train: list[int]
    test: list[int]


@operations.of()
def temporal_split(answer: Answer[Split], n: Length, train_ratio: Share) -> None:
    require(0 < train_ratio < 1, "share-out-of-range")
    limit_samples(n)
    train, test = answer.get()
    expect("the list of indices", train + test, list(range(n)))
    is_near = abs(len(train) - n * train_ratio) < 1 + fmpq(1, 10**9)
    demand(is_near, "the training part is not the share asked for")
