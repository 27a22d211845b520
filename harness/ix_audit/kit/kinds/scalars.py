"""Single numbers and choices."""

import math
from typing import Annotated, Any, TypeAlias

from ix_audit.kit.drawing import Draw, Kind, Sizes, to_places
from ix_audit.kit.exact import Real
from ix_audit.kit.kinds.columns import column
from ix_audit.operations import Unsigned


def one_of(
    *ordinary: Any, unusual: tuple[Any, ...] = (), aimable: tuple[float, float] | None = None
) -> Kind:
    """The gate may put any number within `aimable` in their place: a size, if they are whole."""

    def drawn(draw: Draw) -> Any:
        if aimable:
            low, high = aimable
            is_whole = type(ordinary[0]) is int
            aimed = draw.sampler.aimed_size(high) if is_whole else draw.aimed_magnitude()
            if aimed and draw.unusual_if(low <= aimed <= high):
                return aimed
        options = unusual if unusual and draw.rarely(0.1) else ordinary
        return options[0] if draw.is_plain else draw.sampler.choice(options)

    return Kind(drawn)


def between(low: float, high: float) -> Kind:
    """A decimal of few digits. The two ends are drawn too, as unusual."""

    def drawn(draw: Draw) -> float:
        if (magnitude := draw.aimed_magnitude()) and low <= magnitude <= high:
            return magnitude
        if draw.rarely(0.04):
            return float(draw.sampler.choice((low, high)))
        places = draw.sampler.randint(1, 2) - math.floor(math.log10(high - low))
        value = to_places(draw.sampler.uniform(low, high), places)
        return value if low < value < high else (low + high) / 2

    return Kind(drawn)


def when_aimed(kind: Kind, chance: float = 0.5) -> Kind:
    """For a parameter with a default, which only some of the calls aimed at an edit are given."""

    def drawn(draw: Draw) -> Any:
        is_given = draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(chance)
        return kind.draw(draw) if is_given else None

    return Kind(drawn, *kind.dimensions, decides_omission=True)


def count(dimension: str, sizes: Sizes) -> Kind:
    """A size that is passed as a number, such as that of a window."""
    return Kind(lambda draw: draw.size(dimension, sizes))


def within(dimension: str, least: int = 1, short_by: int = 0) -> Kind:
    """From `least` up to the size of an earlier argument's dimension; seldom one more."""

    def drawn(draw: Draw) -> int:
        most = max(draw.sizes[dimension] - short_by, least)
        aimed = [size for size in draw.sampler.aimed_sizes if least <= size <= most]
        if aimed and draw.sampler.chance(0.5):
            return draw.sampler.choice(aimed)
        if draw.rarely(0.03):
            return draw.sampler.choice((0, most + 1))
        return draw.sampler.randint(least, min(most, draw.sampler.choice((least + 3, most))))

    return Kind(drawn)


def _unsigned(draw: Draw) -> int:
    sampler = draw.sampler
    if sampler.aimed_sizes and sampler.chance(0.3):
        return sampler.choice(sampler.aimed_sizes)
    if magnitude := draw.aimed_magnitude():
        return min(max(int(magnitude) + sampler.randint(-1, 1), 0), 2**64 - 1)
    match draw.structure({"small": 5, "middling": 4}, {"large": 3, "at a power of two": 1}):
        case "small":
            return sampler.randint(2, 100)
        case "middling":
            return sampler.getrandbits(sampler.randint(8, 40))
        case "large":
            return sampler.getrandbits(sampler.choice((53, 62, 63, 64)))
    edge = 2 ** sampler.choice((0, 31, 32, 53, 63, 64)) + sampler.randint(-2, 1)
    return min(max(edge, 0), 2**64 - 1)


def angle(draw: Draw) -> float:
    sampler = draw.sampler
    ordinary = {"any": 5, "right angles": 3, "whole degrees": 2}
    match draw.structure(ordinary, {"tiny": 0.5, "nearly right": 0.5, "many turns": 0.5}):
        case "right angles":
            return sampler.randint(-2, 2) * math.pi / 2
        case "whole degrees":
            return math.radians(sampler.randrange(-180, 181, 15))
        case "tiny":
            return draw.aimed_magnitude() or sampler.small()
        case "nearly right":
            return sampler.choice((-1, 1)) * math.pi / 2 - sampler.small()
        case "many turns":
            return to_places(sampler.uniform(-50, 50), 2)
    return draw.aimed_magnitude() or to_places(sampler.uniform(-3.1, 3.1), 2)


Number: TypeAlias = Annotated[Real, Kind(lambda draw: column(draw, 3)[0])]
Share: TypeAlias = Annotated[Real, between(0, 1)]
Angle: TypeAlias = Annotated[Real, Kind(angle)]
"""In radians."""
U64: TypeAlias = Annotated[Unsigned, Kind(_unsigned)]
Seed: TypeAlias = Annotated[Unsigned, Kind(lambda draw: draw.sampler.randrange(10_000))]
