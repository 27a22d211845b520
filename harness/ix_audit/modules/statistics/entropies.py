"""Entropy and divergences, in nats, of weights that need not sum to 1."""

from typing import Annotated

from flint import arb

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    Reals,
    RealVector,
    Specifications,
    Unsigned,
    leave_open,
    one_of,
    require,
)
from ix_audit.kit.drawing import times
from ix_audit.kit.exact import mean
from ix_audit.kit.kinds.columns import COLUMNS, positives, probabilities, reals

operations = Specifications()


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


@operations.of(
    "ix_nn::loss::binary_cross_entropy",
    rust="""
        let predicted = Array2::from_shape_fn(($predicted.len(), 1), |(i, _)| $predicted[i]);
        let target = Array2::from_shape_fn(($target.len(), 1), |(i, _)| $target[i]);
        let answer = $binary_cross_entropy(predicted, target);
    """,
)
def binary_cross_entropy(
    predicted: Annotated[RealVector, Kind(_chances, "n")],
    target: Annotated[
        RealVector, Kind(lambda draw: COLUMNS["indicator"](draw, draw.size("n")), "n")
    ],
) -> Real:
    require(predicted, "no-values")
    leave_open(
        any(not 1e-9 < float(p) < 1 - 1e-9 for p in predicted), "IX may clamp a certain prediction"
    )
    pairs = zip(predicted, target, strict=True)
    return -mean([t * arb(p).log() + (1 - t) * arb(1 - p).log() for p, t in pairs])


@operations.of("ix_chaos::embedding::optimal_delay", has_rule=False)
def optimal_delay(
    data: Reals,
    max_delay: Annotated[Unsigned, one_of(5)],
    num_bins: Annotated[Unsigned, one_of(4)],
    answer: Answer[int],
) -> None:
    """The lesson on entropy calls it. Its answer turns on the choice of bins."""
