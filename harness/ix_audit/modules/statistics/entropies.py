"""Entropy and divergences, in nats, of weights that need not sum to 1."""

import math
from collections import Counter
from itertools import pairwise
from typing import Annotated

from flint import arb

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
    leave_open,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.drawing import times
from ix_audit.kit.kinds.columns import COLUMNS, aimed, positives, probabilities, reals

operations = Specifications()
CLAMP = 1e-9
"""A prediction may be kept this far from 0 and 1."""


def _weights(draw: Draw) -> list[float]:
    """Shares or counts. The second list of a call is often close to the first."""
    if "p" in draw.args and draw.sampler.chance(0.3):
        first: list[float] = draw.args["p"]
        return times(first[:1], draw.sampler.choice((1, 0.9, 0.999999))) + first[1:]
    kinds = {"shares": probabilities, "amounts": positives, "any sign": reals}
    name = draw.structure({"shares": 6, "amounts": 4}, {"any sign": 0.5, "huge": 0.3})
    weights: list[float] = kinds.get(name, probabilities)().draw(draw)
    return [1.7e308 * (each / max(weights)) for each in weights] if name == "huge" else weights


def total_overflows(p: RealVector) -> bool:
    """The weights add up to more than the largest double."""
    return sum(p) >= 2**1024


def either_total_overflows(p: RealVector, q: RealVector) -> bool:
    """One of the two lists of weights adds up to more than the largest double."""
    return total_overflows(p) or total_overflows(q)


def overflow_hides_infinity(p: RealVector, defect: str) -> bool:
    """The total of p overflows, so IX takes all its shares for 0 and misses that q has a 0."""
    return defect == "infinite-divergence" and total_overflows(p)


Weights = Annotated[RealVector, Kind(_weights, "n")]


def _shares(weights: RealVector) -> RealVector:
    require(any(weights) and min(weights) >= 0, "not-weights", "the weights are negative or all 0")
    total = sum(weights)
    return [weight / total for weight in weights]


@operations.of("ix_math::inference::shannon_entropy", scale=1, causes=[total_overflows])
def shannon_entropy(p: Weights) -> Real:
    return -sum(share * arb(share).log() for share in _shares(p) if share)


@operations.of(
    "ix_math::inference::kl_divergence",
    scale=1,
    causes=[either_total_overflows, overflow_hides_infinity],
)
def kl_divergence(p: Weights, q: Weights) -> Real:
    pairs = [(a, b) for a, b in zip(_shares(p), _shares(q), strict=True) if a]
    require(all(b for _, b in pairs), "infinite-divergence", "q is 0 where p is not")
    return sum(a * arb(a / b).log() for a, b in pairs)


@operations.of("ix_math::inference::js_divergence", scale=1, causes=[either_total_overflows])
def js_divergence(p: Weights, q: Weights) -> Real:
    mixture = [a + b for a, b in zip(_shares(p), _shares(q), strict=True)]
    return (kl_divergence(p, mixture) + kl_divergence(q, mixture)) / 2


def _chances(draw: Draw) -> list[float]:
    chances = [draw.sampler.randint(1, 999) / 1000 for _ in range(draw.size("n"))]
    if (small := draw.aimed_magnitude()) and small < 1:
        chances[0] = draw.sampler.choice((small, 1 - small))
    return chances


def _targets(draw: Draw) -> list[float]:
    """Classes or smoothed ones. Some of the first are predicted with certainty."""
    targets = COLUMNS["indicator"](draw, draw.size("n"))
    if draw.rarely(0.1):
        draw.args["predicted"][-1] = targets[-1]
        return targets
    return _chances(draw) if draw.sampler.chance(0.3) else targets


@operations.of(
    "ix_nn::loss::binary_cross_entropy",
    rust="""
        let width = (1..=$columns).rev().find(|w| $predicted.len() % w == 0).unwrap_or(1);
        let table = |values: &Vec<f64>| {
            Array2::from_shape_fn((values.len() / width, width), |(i, j)| values[i * width + j])
        };
        let (predicted, target) = (table(&$predicted), table(&$target));
        let answer = $binary_cross_entropy(predicted, target);
    """,
    keeps_ties=True,
    scale=1,
    accuracy=CLAMP,
)
def binary_cross_entropy(
    predicted: Annotated[RealVector, Kind(_chances, "n")],
    target: Annotated[RealVector, Kind(_targets, "n")],
    columns: Annotated[Unsigned, one_of(1, 3, 10, aimable=(1, 1100))] = 1,
) -> Real:
    """IX gets both lists as the widest tables that have at most so many columns."""
    require(predicted, "no-values")
    pairs = [(p, t) for p, t in zip(predicted, target, strict=True) if p != t or t not in (0, 1)]
    is_certain = any(not CLAMP < float(p) < 1 - CLAMP for p, _ in pairs)
    leave_open(is_certain, "IX may clamp a certain prediction")
    logs = (t * arb(p).log() + (1 - t) * arb(1 - p).log() for p, t in pairs)
    return -sum(logs, arb()) / len(predicted)


def _mutual_information(bins: list[int], lag: int) -> float:
    """In doubles, since it is only compared, and with a margin."""
    lists = (bins[:-lag], bins[lag:], zip(bins, bins[lag:], strict=False))
    first, second, joint = (
        math.fsum(n * math.log(n) for n in Counter(each).values()) for each in lists
    )
    return (joint - first - second) / (len(bins) - lag) + math.log(len(bins) - lag)


def _wave(draw: Draw) -> list[float]:
    """Its first minimum is at up to a quarter of its period."""
    count = draw.size("n", Sizes(30, 120, 400, smallest=4))
    period = draw.sampler.uniform(4, max(count / 2, 4))
    wave = [abs(time / period % 1 - 0.5) * 20 for time in range(count)]
    return aimed(draw, draw.noisy(wave, draw.sampler.choice((0.01, 0.3, 2)), 6))


@operations.of("ix_chaos::embedding::optimal_delay", keeps_ties=True)
def optimal_delay(
    data: Annotated[RealVector, Kind(_wave, "n")],
    max_delay: Annotated[Unsigned, one_of(15, 1, 5, 50, aimable=(1, 1100))],
    num_bins: Annotated[Unsigned, one_of(4, 2, 3, 8, 16, aimable=(2, 600))],
    answer: Answer[int],
) -> None:
    """The first minimum of the mutual information, in equal bins over the range of the data."""
    leave_open(len(set(data)) < 2 or not (max_delay and num_bins), "there is no first minimum")
    low, high = min(data), max(data)
    leave_open((high - low) * 10**14 < 1, "so small a range may count as none")
    places = [float((value - low) / (high - low)) * num_bins for value in data]
    is_on_an_edge = any(0 < round(x) < num_bins and abs(x - round(x)) < 1e-11 for x in places)
    leave_open(is_on_an_edge, "a value lies on the edge of two bins")
    bins, last = [min(int(x), num_bins - 1) for x in places], min(max_delay, len(data) // 2)
    delay = answer.get()
    demand(1 <= delay <= max_delay, "the delay is out of range")
    limit_to(delay * len(data), 3_000_000, "pairs of values")
    curve = [_mutual_information(bins, lag) for lag in range(1, min(delay + 1, last) + 1)]
    rises = [after - before for before, after in pairwise(curve)]
    demand(max(rises[: delay - 1], default=0) < 1e-9, "an earlier delay is a minimum")
    demand(delay >= last or rises[-1] > -1e-9, "the information still falls after the delay")
