"""Kinds of argument, and the drawing of one call's arguments."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ix_audit.calls import to_digits, with_floats_changed
from ix_audit.catalog.values import leaves
from ix_audit.search.sampler import Sampler

SHARE_OF_LARGE_SIZES = 0.08
SHARE_OF_EDGE_SIZES = 0.03
SHARE_OF_AIMED_CHOICES = 0.6
MOST_ENTRIES = 20_000
"""Of one argument, while the gate aims at sizes within their limits."""
_EXACT_POWERS_OF_TEN = np.array([float(10**power) for power in range(23)])


class Sizes(NamedTuple):
    """Of one dimension. Ordinary sizes run from `least` to `usual`, and some on to `large`."""

    least: int = 2
    usual: int = 12
    large: int = 300
    limit: int = 10_000
    """The largest that the gate aims at freely. Beyond it, the size grows in steps."""
    smallest: int = 1
    """The smallest that is ever drawn. Sizes below `least` are unusual."""


def up_to(largest: int, least: int = 1) -> Sizes:
    """Sizes that leave this range only where an edit names a larger number."""
    return Sizes(least, largest, largest, largest, least)


@dataclass
class Draw:
    """What a kind draws with."""

    sampler: Sampler
    bounds: Mapping[str, Sizes] = field(default_factory=dict)
    """The specification's own sizes for some dimensions, which override those of the kinds."""
    sizes: dict[str, int] = field(default_factory=dict)
    args: dict[str, Any] = field(default_factory=dict)
    """Those drawn so far, in the order of the parameters, as plain floats and lists."""
    is_plain: bool = False
    """Whether only small, ordinary values are wanted."""

    def size(self, dimension: str, sizes: Sizes = Sizes(), beside: int = 1) -> int:  # noqa: B008
        """The same for all arguments of a call. `beside` is the product of their other sizes."""
        if dimension not in self.sizes:
            sizes = self.bounds.get(dimension, sizes)
            small = min(max(sizes.least, 2 + len(self.sizes) % 2), sizes.usual)
            imposed = self.sampler.imposed_size(dimension, small, sizes.limit)
            self.sizes[dimension] = self._new_size(sizes, beside) if imposed is None else imposed
        return self.sizes[dimension]

    def _new_size(self, sizes: Sizes, beside: int) -> int:
        sampler = self.sampler
        if self.is_plain:
            return min(max(sizes.least, 3 + len(self.sizes) % 2), sizes.usual)
        limit = min(sizes.limit, max(MOST_ENTRIES // beside, sizes.usual))
        aimed = [size for size in sampler.aimed_sizes if sizes.smallest <= size <= limit]
        if aimed and sampler.chance(SHARE_OF_AIMED_CHOICES):
            size = sampler.choice(aimed)
        elif sampler.chance(SHARE_OF_LARGE_SIZES):
            size = min(sampler.spread(max(sizes.usual, 1), sizes.large), sizes.large, limit)
        elif sampler.chance(SHARE_OF_EDGE_SIZES):
            size = sampler.randint(sizes.smallest, sizes.least)
        else:
            size = sampler.randint(sizes.least, sizes.usual)
        self.unusual_if(size < sizes.least)
        return size

    def aimed_magnitude(self) -> float | None:
        """One that the gate wants tried, now and then."""
        sampler = self.sampler
        if sampler.aimed_magnitudes and sampler.chance(SHARE_OF_AIMED_CHOICES):
            sampler.mark("unusual")
            return sampler.choice(sampler.aimed_magnitudes)
        return None

    def has_a_rare_row(self, dimension: str, sizes: Sizes) -> bool:
        """Whether one row is to differ from all others, in a call that is aimed at an edit.

        If the size is still free, it makes that row's share smaller than an aimed magnitude.
        """
        if not (self.sampler.is_aimed_at_an_edit and self.sampler.chance(0.15)):
            return False
        sizes, rows = self.bounds.get(dimension, sizes), 2 / (self.aimed_magnitude() or 0.01)
        if sizes.least <= rows <= sizes.limit:
            self.sizes.setdefault(dimension, int(rows))
        return True

    def leave_room(self, dimension: str) -> None:
        """Now and then puts this size well above an aimed one, for a count that must fit in it."""
        sampler = self.sampler
        if (
            sampler.is_aimed_at_an_edit
            and (size := sampler.aimed_size(140))
            and sampler.chance(0.5)
        ):
            self.sizes.setdefault(dimension, sampler.randint(2 * size, 3 * size))

    def structure(self, ordinary: Mapping[str, float], unusual: Mapping[str, float] = {}) -> str:
        """The name of one of these, by their weights."""
        if self.is_plain:
            return next(iter(ordinary))
        name = self.sampler.pick({**ordinary, **unusual})
        self.unusual_if(name in unusual)
        return name

    def rarely(self, probability: float) -> bool:
        """Whether to make an unusual choice. If so, the call is marked unusual."""
        return self.unusual_if(not self.is_plain and self.sampler.chance(probability))

    def invalidly(self, probability: float) -> bool:
        """Whether to make an invalid choice. If so, the call is marked invalid."""
        if is_chosen := self.rarely(probability):
            self.sampler.mark("invalid")
        return is_chosen

    def unusual_if(self, condition: bool) -> bool:
        if condition:
            self.sampler.mark("unusual")
        return condition

    def noisy(self, centres: Any, spread: float, places: int) -> list[float]:
        """Each of these numbers with `noise` of this deviation, as a decimal of so many places."""
        bits = self.sampler.randbytes(6 * len(centres))
        return _noisy(centres, spread, places, np.frombuffer(bits, "<u2").reshape(3, -1))

    def noisy_lists(self, count: int, recipes: Iterable[tuple[Any, float, int]]) -> list[Any]:
        """What `noisy` gives for each recipe in turn, in one go. A centre may be one number."""
        drawn = [(*recipe, self.sampler.randbytes(6 * count)) for recipe in recipes]
        if not drawn:
            return []
        *parts, bits = zip(*drawn, strict=True)
        centres, spreads, places = (np.array(each).reshape(len(drawn), -1) for each in parts)
        words = np.frombuffer(b"".join(bits), "<u2").reshape(len(drawn), 3, count)
        return _noisy(centres, spreads, places, words)

    def uniforms(self, count: int) -> Any:
        """An array of what so many calls of `sampler.random` would give, from the same bits."""
        words = np.frombuffer(self.sampler.randbytes(8 * count), "<u4")
        return ((words[::2] >> 5) * 2.0**26 + (words[1::2] >> 6)) / 2**53

    def whole(self, low: int, high: int, count: int) -> list[float]:
        """So many whole numbers from `low` to `high`."""
        return listed(low + np.floor(self.uniforms(count) * (high - low + 1)))

    def noise(self) -> float:
        """Nearly normal, with a deviation of 1, and the same on every platform."""
        uniform = self.sampler.random
        return 2 * (uniform() + uniform() + uniform()) - 3


class Kind:
    """Added to a type with `Annotated`, it says how an argument is drawn. The last one counts.

    `dimensions` name the lengths of its nested lists. Lists of one dimension must be equally long
    in a valid call, and are shortened together.
    """

    def __init__(
        self,
        draw: Callable[[Draw], Any],
        *dimensions: str,
        is_symmetric: bool = False,
        decides_omission: bool = False,
    ) -> None:
        self.draw, self.dimensions = draw, dimensions
        self.is_symmetric = is_symmetric
        """Whether entries that mirror each other stay equal when the input is nudged."""
        self.decides_omission = decides_omission
        """Whether a tool's parameter with a default is left out only when this draws None."""


def _noisy(centres: Any, spread: Any, places: Any, words: Any) -> list[Any]:
    """The sum of three uniform words of 16 bits is nearly normal."""
    noise, unit = words.sum(axis=-2) / 2**15 - 3, _EXACT_POWERS_OF_TEN[places]
    return listed(np.rint((centres + spread * noise) * unit) / unit + 0.0)


def listed(array: Any) -> list[Any]:
    values: list[Any] = array.tolist()
    return values


def to_places(value: float, places: int) -> float:
    if places < 0:
        return round(value, places) + 0.0
    unit: int = 10**places
    return round(value * unit) / unit


def times(values: list[Any], factor: float) -> list[Any]:
    """A list or a table, scaled, and still written with at most 12 digits."""
    if factor == 1:
        return values
    with np.errstate(all="ignore"):
        products = np.multiply(values, factor)
        places = 11 - np.floor(np.log10(np.where(products == 0, 1, abs(products))))
        unit = _EXACT_POWERS_OF_TEN.take(abs(places).astype(int), mode="clip")
        digits = np.where(places > 0, products * unit, products / unit)
        whole = digits.round()
        cut = np.where(places > 0, whole / unit, whole * unit)
        # Printing is slow, so it is left for those on which this arithmetic could round otherwise.
        is_sure = (abs(places) < len(_EXACT_POWERS_OF_TEN)) & (abs(digits - whole) < 0.49)
    if not is_sure.all():
        distinct, which = np.unique(products[~is_sure], return_inverse=True)
        cut[~is_sure] = np.take([to_digits(each, 12) for each in distinct.tolist()], which)
    return listed(np.where(np.isfinite(products), cut, values))


def in_one_unit(*names: str) -> Callable[[Draw], None]:
    """For `amend`: scales these arguments alike, so that one number has an aimed magnitude.

    The factor is a power of two, which keeps every tie and every exact sum.
    """

    def amend(draw: Draw) -> None:
        given = {name: draw.args[name] for name in names if name in draw.args}
        sizes = (abs(each) for each in leaves(given) if isinstance(each, float) and each)
        if (magnitude := draw.aimed_magnitude()) and (options := list(sizes)):
            power = math.frexp(magnitude)[1] - math.frexp(draw.sampler.choice(options))[1]
            draw.args |= with_floats_changed(given, lambda value: math.ldexp(value, power))

    return amend
