"""Rolling statistics, differences and features of a time series."""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
from operator import sub
from typing import Annotated, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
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
    would_pass,
)
from ix_audit.kit.drawing import MOST_ENTRIES
from ix_audit.kit.exact import largest, sqrt
from ix_audit.kit.kinds.columns import reals
from ix_audit.modules.signals.limits import FEW_CALLS, limit_samples, outlasting
from ix_audit.modules.signals.transforms import Length

operations = Specifications("ix_signal::timeseries", fields=FEW_CALLS)
Series = Annotated[RealVector, outlasting(reals)]
Window = Annotated[Unsigned, within("n")]
EXTREMES = "let least = $rolling_min();\nlet greatest = $rolling_max();"
SHORT = {"n": Sizes(2, 16, 60, 1100)}


def _totals(data: RealVector, window: int) -> RealVector:
    """Of each full window."""
    require(window, "no-window")
    limit_samples(len(data))
    sums = list(accumulate(data, initial=fmpq()))
    return list(map(sub, sums[window:], sums))


def _extremes(pick: Callable[[Real, Real], Real], data: RealVector, window: int) -> RealVector:
    """Of each full window, which two shorter ones cover."""
    require(window, "no-window")
    if window == 1:
        return data
    shorter = _extremes(pick, data, (window + 1) // 2)
    return list(map(pick, shorter, shorter[window // 2 :]))


def _deviations(data: RealVector, window: int, short_by: int) -> RealVector:
    pairs = zip(_totals(data, window), _totals([x * x for x in data], window), strict=True)
    return [
        sqrt((squares - total**2 / window) / max(window - short_by, 1)) for total, squares in pairs
    ]


def _padded(values: RealVector, data: RealVector) -> RealVector:
    """With NaN until the first window is full."""
    return [math.nan] * (len(data) - len(values)) + values


def _expect_rolling(what: str, given: RealVector, data: RealVector, true: RealVector) -> None:
    expect_shape(what, given, len(data))
    expect(what, given, _padded(true, data), scale=largest(data))
    start = len(data) - len(true)
    sizes = _extremes(max, [abs(float(each)) for each in data], start + 1)
    shares = (
        [float(value) / size for value, size in zip(each, sizes, strict=True) if size]
        for each in (given[start:], true)
    )
    expect(f"{what}, relative to its window", *shares, accuracy=ITERATIVE, scale=1)


def earlier_spike(data: RealVector, window: int, part: str) -> bool:
    """A value that has left the window was 10⁸ times those in it, and its rounding stays behind."""
    sizes = _extremes(max, list(map(abs, data)), window)
    pairs = zip(accumulate(sizes, max), sizes, strict=True)
    return any(peak > 10**8 * size > 0 for peak, size in pairs) and "relative" in part


@operations.of(
    sizes=SHORT,
    causes=[earlier_spike],
    fields={"generated": 48},
    examples=[{"data": [1e17, 1, 1, 1], "window": 2}],
)
def rolling_mean(answer: Answer[RealVector], data: Series, window: Window) -> None:
    true = [total / window for total in _totals(data, window)]
    _expect_rolling("the rolling mean", answer.get(only_finite=False), data, true)


@operations.of(sizes=SHORT)
def rolling_std(answer: Answer[RealVector], data: Series, window: Window) -> None:
    """Of a population or of a sample: IX does not say."""
    true = _deviations(data, window, 0)
    check = partial(_expect_rolling, "the rolling deviation", answer.get(only_finite=False), data)
    is_of_sample = not would_pass(check, true) and would_pass(check, _deviations(data, window, 1))
    check(_deviations(data, window, 1) if is_of_sample else true)


class Extremes(NamedTuple):
    least: RealVector
    greatest: RealVector


@operations.of("rolling_min", rust=EXTREMES, sizes=SHORT)
def rolling_extremes(data: Series, window: Window) -> Extremes:
    return Extremes(*(_padded(_extremes(pick, data, window), data) for pick in (min, max)))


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


def _fewer_rows(draw: Draw) -> None:
    """Shortens the series of an aimed call until its table is small enough to judge."""
    length, lags = len(draw.args["data"]), draw.args["n_lags"]
    if draw.sampler.is_aimed_at_an_edit and lags * (length - lags) > MOST_ENTRIES:
        draw.args["data"] = draw.args["data"][: lags + 1 + MOST_ENTRIES // lags]


@operations.of(sizes=SHORT, amend=_fewer_rows)
def lag_features(data: Reals, n_lags: Lags) -> Lagged:
    require(len(data) > n_lags, "too-few-values")
    require(n_lags, "no-window")
    limit_samples(n_lags * (len(data) - n_lags))
    return Lagged([data[end - n_lags : end] for end in range(n_lags, len(data))], data[n_lags:])


@operations.of(sizes=SHORT, amend=_fewer_rows)
def lag_features_with_stats(answer: Answer[Lagged], data: Reals, n_lags: Lags) -> None:
    rows, targets = lag_features(data, n_lags)
    means = [total / n_lags for total in _totals(data[:-1], n_lags)]
    columns = (zip(rows, means, _deviations(data[:-1], n_lags, n), strict=True) for n in (0, 1))
    tables = ([[*row, mean, deviation] for row, mean, deviation in each] for each in columns)
    expect_any("the table of features", answer.get().features, tables)
    expect("the list of targets", answer.get().targets, targets)


class Split(NamedTuple):
    train: list[int]
    test: list[int]


@operations.of(keeps_ties=True)
def temporal_split(answer: Answer[Split], n: Length, train_ratio: Share) -> None:
    require(0 < train_ratio < 1, "share-out-of-range")
    limit_samples(n)
    train, test = answer.get()
    expect("the list of indices", train + test, list(range(n)))
    is_near = abs(len(train) - n * train_ratio) < 1
    demand(is_near, "the training part is not the share asked for")
