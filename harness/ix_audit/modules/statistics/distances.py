"""Distances between two vectors."""

import math
from typing import Annotated, Literal, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Draw,
    Kind,
    Real,
    Reals,
    RealVector,
    Specifications,
    may_refuse,
    one_of,
    require,
    rescaling,
)
from ix_audit.kit.drawing import times
from ix_audit.kit.exact import difference, dot, sqrt
from ix_audit.kit.kinds.columns import LENGTHS, column
from ix_audit.kit.specification import Options

operations = Specifications()


def counterpart(argument: str, dimension: str = "n") -> Kind:
    """A list to compare with an earlier one: often of the same values, as such lists are."""

    def drawn(draw: Draw) -> list[float]:
        first: list[float] = draw.args[argument]
        count, sampler = draw.size(dimension, LENGTHS), draw.sampler
        repeated = (first * count)[:count]
        match draw.structure({"resampled": 3, "unrelated": 3, "rescaled": 2, "one changed": 1}):
            case "resampled":
                return sampler.choices(first, k=count)
            case "rescaled":
                return times(repeated, sampler.choice((1, 1.1, 3, -1)))
            case "one changed":
                return times(repeated[:1], sampler.choice((2, 1.000001))) + repeated[1:]
        return column(draw, count)

    return Kind(drawn, dimension)


Counterpart = Annotated[RealVector, counterpart("a")]
_ORDERS = (3.0, 1.0, 2.0, 1.5, 2.5, 4.0, 7.0, 10.0)
Order = Annotated[Real, one_of(*_ORDERS, unusual=(0.5, 100.0, 1000.0, math.inf), aimable=(1, 1000))]


def gaps(a: RealVector, b: RealVector) -> RealVector:
    may_refuse(not a, "the vectors are empty")
    return list(map(abs, difference(a, b)))


@operations.of("ix_math::distance::euclidean_squared")
def euclidean_squared(a: Reals, b: Counterpart) -> Real:
    sizes = gaps(a, b)
    return dot(sizes, sizes)


@operations.of("ix_math::distance::euclidean", relations=[rescaling("a", "b")])
def euclidean(a: Reals, b: Counterpart) -> Real:
    return sqrt(euclidean_squared(a, b))


@operations.of("ix_math::distance::manhattan")
def manhattan(a: Reals, b: Counterpart) -> Real:
    return sum(gaps(a, b), fmpq())


def nan_ignored(defect: str, answer: Real) -> bool:
    """A vector holds NaN, which IX's running maximum passes over."""
    return defect == "not-finite" and math.isfinite(answer)


@operations.of(
    "ix_math::distance::chebyshev", causes=[nan_ignored], examples=[{"a": ["NaN"], "b": [0]}]
)
def chebyshev(a: Reals, b: Counterpart) -> Real:
    return max(gaps(a, b), default=fmpq())


def infinite_order(p: Real, answer: Real) -> bool:
    """The order is infinite, so IX raises its sum to the power 0."""
    return math.isinf(p) and answer == 1


def power_out_of_range(a: RealVector, b: RealVector, p: Real) -> bool:
    """The largest gap, raised to the order, is beyond the range of doubles."""
    return math.isfinite(p) and abs(float(p) * math.log10(max(map(abs, difference(a, b))))) > 305


@operations.of(
    "ix_math::distance::minkowski",
    keeps_ties=True,
    causes=[infinite_order, power_out_of_range],
    examples=[{"a": [0, 0], "b": [3000, 4000], "p": p} for p in (100, "Infinity")],
)
def minkowski(a: Reals, b: Counterpart, p: Order) -> Real:
    require(float(p) >= 1, "order-below-one")
    largest = chebyshev(a, b)
    may_refuse(math.isinf(p), "the order is infinite")
    if math.isinf(p) or not largest:
        return largest
    return largest * sum(arb(gap / largest) ** p for gap in gaps(a, b) if gap) ** (1 / p)


def tiny_norm(a: RealVector, b: RealVector) -> bool:
    """A vector is shorter than 1e-12, so IX takes it for 0."""
    return 0 < float(min(dot(a, a), dot(b, b))) < 1.000001e-24


_COSINE: Options = {"scale": 1, "causes": [tiny_norm]}


@operations.of("ix_math::distance::cosine_similarity", **_COSINE)
def cosine_similarity(a: Reals, b: Counterpart) -> Real:
    """IX's contract makes it 0 where a vector is 0."""
    squares = dot(a, a) * dot(b, b)
    may_refuse(not a, "the vectors are empty")
    return dot(a, b) / sqrt(squares) if squares else fmpq()


@operations.of("ix_math::distance::cosine_distance", **_COSINE)
def cosine_distance(a: Reals, b: Counterpart) -> Real:
    return 1 - cosine_similarity(a, b)


class Distance(NamedTuple):
    distance: Real
    metric: str


@operations.tool("ix_distance")
def by_length(a: Reals, b: Counterpart, metric: Literal["euclidean", "manhattan"]) -> Distance:
    return Distance(euclidean(a, b) if metric == "euclidean" else manhattan(a, b), metric)


@operations.tool("ix_distance", **_COSINE)
def by_angle(a: Reals, b: Counterpart, metric: Literal["cosine"]) -> Distance:
    may_refuse(not (any(a) and any(b)), "a vector of zeros has no direction")
    return Distance(cosine_distance(a, b), metric)
