"""Lists of numbers: measurements, signals, shares and labels."""

import math
from collections.abc import Callable
from typing import Annotated, TypeAlias

import numpy as np

from ix_audit.kit.drawing import Draw, Kind, Sizes, listed, times, to_places
from ix_audit.kit.exact import RealVector
from ix_audit.operations import Unsigned

Column = Callable[[Draw, int], list[float]]
LENGTHS = Sizes(2, 16, 300)
EPOCH = 1_700_000_000
_WIDE = [[float(f"{digit}e{power}") for power in range(-8, 9)] for digit in range(-9, 10)]


def quantity(draw: Draw) -> tuple[int, int, int]:
    """The centre, the spread and the decimal places of something that is measured."""
    centre, spread = draw.sampler.choice(((0, 1), (0, 3), (5, 2), (20, 5), (-3, 1), (170, 10)))
    return centre, spread, draw.sampler.randint(1, 3)


def measurements(draw: Draw, count: int) -> list[float]:
    centre, spread, places = quantity(draw)
    return draw.noisy(np.full(count, centre), spread, places)


def whole_numbers(draw: Draw, count: int) -> list[float]:
    low, high = draw.sampler.choice(((-5, 9), (0, 20), (0, 1000)))
    return draw.whole(low, high, count)


def ratings(draw: Draw, count: int) -> list[float]:
    return draw.whole(1, 5, count)


def standardise(values: list[float]) -> list[float]:
    count = max(len(values), 1)
    deviations = np.subtract(values, math.fsum(values) / count)
    spread = math.sqrt(math.fsum(np.square(deviations).tolist()) / count)
    return listed(deviations / (spread or 1))


def as_shares(values: list[float]) -> list[float]:
    total = math.fsum(values)
    return [value / total for value in values] if total else values


def skewed(draw: Draw, count: int) -> list[float]:
    return listed((1 / (1.01 - draw.uniforms(count))).round(2))


def timestamps(draw: Draw, count: int) -> list[float]:
    step, start = draw.sampler.choice((1, 60, 86_400)), EPOCH + draw.sampler.randrange(10**7)
    return draw.noisy(start + step * np.arange(count), step / 6, 0)


def trend(draw: Draw, count: int) -> list[float]:
    slope = draw.sampler.choice((-2, -0.5, 0.25, 1, 3))
    return draw.noisy(10 + slope * np.arange(count), 1, 2)


def wide(draw: Draw, count: int) -> list[float]:
    return [draw.sampler.choice(draw.sampler.choice(_WIDE)) for _ in range(count)]


def _in_units(*factors: float) -> Column:
    return lambda draw, count: times(measurements(draw, count), draw.sampler.choice(factors))


COLUMNS: dict[str, Column] = {
    "measurements": measurements,
    "whole numbers": whole_numbers,
    "ratings": ratings,
    "standardised": lambda draw, count: standardise(measurements(draw, count)),
    "shares": lambda draw, count: as_shares(skewed(draw, count)),
    "indicator": lambda draw, count: draw.whole(0, 1, count),
    "skewed": skewed,
    "trend": trend,
    "timestamps": timestamps,
    "small units": _in_units(1e-3, 1e-6, 1e-7, 1e-9),
    "large units": _in_units(1e3, 1e6, 1e9),
    "constant": lambda draw, count: [draw.sampler.choice((0.0, 0.1, 1.0, -7.3, 1e6))] * count,
    "wide": wide,
    "extreme units": _in_units(1e-13, 1e-16, 1e-30, 1e13, 1e30),
}
_ORDINARY = dict.fromkeys(list(COLUMNS)[:11], 2) | {"measurements": 10, "whole numbers": 6}
_UNUSUAL = {"constant": 1.5, "wide": 1.5, "extreme units": 2}


def column(draw: Draw, count: int) -> list[float]:
    return aimed(draw, COLUMNS[draw.structure(_ORDINARY, _UNUSUAL)](draw, count))


def aimed(draw: Draw, values: list[float]) -> list[float]:
    """Now and then, with all or some of the values at a magnitude that the gate wants tried."""
    magnitude = draw.aimed_magnitude()
    if not (magnitude and (largest := max(map(abs, values), default=0))):
        return values
    if draw.sampler.chance(0.5):
        return times(values, magnitude / largest)
    return [math.copysign(magnitude, v) if draw.sampler.chance(0.3) else v for v in values]


def reals(dimension: str = "n", sizes: Sizes = LENGTHS) -> Kind:
    return Kind(lambda draw: column(draw, draw.size(dimension, sizes)), dimension)


def positives(dimension: str = "n", sizes: Sizes = LENGTHS) -> Kind:
    """Amounts, which are never negative and may be 0."""
    return Kind(lambda draw: list(map(abs, reals(dimension, sizes).draw(draw))), dimension)


def probabilities(dimension: str = "n", sizes: Sizes = LENGTHS) -> Kind:
    """Shares that sum to 1. Some are 0, equal or tiny."""

    def shares(draw: Draw) -> list[float]:
        count, sampler = draw.size(dimension, sizes), draw.sampler
        ordinary = {"uneven": 6, "with zeros": 3, "even": 1}
        match draw.structure(ordinary, {"certain": 0.5, "tiny": 1}):
            case "with zeros":
                weights = sampler.weights(count, 0.6)
            case "even":
                weights = [1.0] * count
            case "certain":
                weights = sampler.weights(count, 0)
            case "tiny":
                weights = [weight or sampler.small() for weight in sampler.weights(count, 0.5)]
            case _:
                weights = skewed(draw, count)
        return as_shares(aimed(draw, weights))

    return Kind(shares, dimension)


def signal(dimension: str = "n", sizes: Sizes = LENGTHS) -> Kind:
    """Samples in time. Their number is a power of two in about half the draws."""

    def samples(draw: Draw) -> list[float]:
        sampler, is_new = draw.sampler, dimension not in draw.sizes
        count = draw.size(dimension, sizes)
        power = 1 << count.bit_length() >> 1
        if is_new and power >= draw.bounds.get(dimension, sizes).least and sampler.chance(0.35):
            count = draw.sizes[dimension] = power
        place, pace = sampler.randrange(count or 1), sampler.uniform(0.1, 3)
        match draw.structure({"data": 5, "tone": 2, "noisy tone": 2, "impulse": 1, "step": 1}):
            case "data":
                return column(draw, count)
            case "tone":
                values = [math.cos(math.tau * (place // 2) * t / count) for t in range(count)]
            case "noisy tone":
                values = [2 * math.sin(pace * t) + 1 + draw.noise() / 4 for t in range(count)]
            case "impulse":
                values = [4.0 * (t == place) for t in range(count)]
            case _:
                values = [float(t >= place) for t in range(count)]
        return aimed(draw, [to_places(value, 6) for value in values])

    return Kind(samples, dimension)


def labels(dimension: str = "n", sizes: Sizes = LENGTHS, classes: Sizes | None = None) -> Kind:
    """Class labels. Those of one call share their names, which may start at 1 or have gaps.

    Their number is the size of the dimension `classes`.
    """

    def drawn(draw: Draw) -> list[int]:
        has_a_rare_class = draw.has_a_rare_row(dimension, sizes)
        count, sampler = draw.size(dimension, sizes), draw.sampler
        names = class_names(draw, draw.size("classes", classes or Sizes(2, 4, 12, 300)))
        layout = draw.structure({"mixed": 5, "sorted": 2, "imbalanced": 2})
        weights = [8.0 if layout == "imbalanced" else 1.0] + [1.0] * (len(names) - 1)
        if has_a_rare_class and len(names) > 1:
            weights[-1] = 0.0
        chosen = (names + sampler.choices(names, weights, k=count))[:count]
        return sorted(chosen) if layout == "sorted" else sampler.sample(chosen, count)

    return Kind(drawn, dimension)


def class_names(draw: Draw, count: int) -> list[int]:
    if "first label" not in draw.sizes:
        naming = draw.structure({"from 0": 6, "from 1": 2, "with gaps": 1})
        draw.sizes["first label"] = int(naming == "from 1")
        draw.sizes["label step"] = 3 if naming == "with gaps" else 1
    return [draw.sizes["first label"] + draw.sizes["label step"] * n for n in range(count)]


Reals: TypeAlias = Annotated[RealVector, reals()]
"""Two of these in one call are equally long."""
OtherReals: TypeAlias = Annotated[RealVector, reals("m")]
Positives: TypeAlias = Annotated[RealVector, positives()]
Probabilities: TypeAlias = Annotated[RealVector, probabilities()]
Signal: TypeAlias = Annotated[RealVector, signal()]
OtherSignal: TypeAlias = Annotated[RealVector, signal("m")]
Labels: TypeAlias = Annotated[list[Unsigned], labels()]
