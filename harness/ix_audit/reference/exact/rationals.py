"""FLINT's rationals as Python's."""

import math
import numbers
import operator
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from flint import fmpq
from numpy.typing import NDArray

ZERO = Fraction(0)
ONE = Fraction(1)
_DOUBLE_RANGE_BITS = 1000
_QUICK_GCD_BITS = 100


class LongFraction(Fraction):
    """A fraction that may be past the range of doubles or Python's limit on printed digits."""

    __slots__ = ()

    def __str__(self) -> str:
        return str(to_flint(self))

    def __repr__(self) -> str:
        return f"Fraction('{self}')"

    def __float__(self) -> float:
        try:
            return self.numerator / self.denominator
        except OverflowError:
            return math.inf if self > 0 else -math.inf


@numbers.Rational.register
class _LowestTerms(NamedTuple):
    numerator: int
    denominator: int


def from_lowest_terms(numerator: int, denominator: int) -> Fraction:
    """Given two whole numbers, `Fraction` takes their gcd, in time quadratic in the digits."""
    bits = max(numerator.bit_length(), denominator.bit_length())
    if bits <= _QUICK_GCD_BITS:
        return Fraction(numerator, denominator)
    terms: Any = _LowestTerms(numerator, denominator)
    return LongFraction(terms) if bits > _DOUBLE_RANGE_BITS else Fraction(terms)


def to_fraction(value: fmpq) -> Fraction:
    return from_lowest_terms(int(value.p), int(value.q))


def reciprocal(positive: Fraction) -> Fraction:
    return from_lowest_terms(positive.denominator, positive.numerator)


def to_flint(value: Fraction | int) -> fmpq:
    return fmpq(int(value.numerator), int(value.denominator))


def fraction(numerator: int, denominator: int) -> Fraction:
    if max(numerator.bit_length(), denominator.bit_length()) <= _QUICK_GCD_BITS:
        return Fraction(numerator, denominator)
    return to_fraction(fmpq(numerator, denominator))


class LazyFractions(Sequence[Fraction]):
    """Reads like a list, but builds each fraction when it is first read. Most never are."""

    def __init__(self, values: list[fmpq], scale: int, places: NDArray[np.int64]) -> None:
        """Item i is `values[places[i]] / scale`."""
        self._values, self._scale, self._places = values, fmpq(scale), places
        self._built: dict[int, Fraction] = {}

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return list(map(self._build, self._places[index].tolist()))
        return self._build(int(self._places[operator.index(index)]))

    def __iter__(self) -> Iterator[Fraction]:
        every = list(map(self._build, range(len(self._values))))
        return map(every.__getitem__, self._places.tolist())

    def __eq__(self, other: object) -> bool:
        return list(self) == other

    def __repr__(self) -> str:
        return repr(list(self))

    def _build(self, place: int) -> Fraction:
        if place not in self._built:
            value = self._values[place]
            self._built[place] = to_fraction(value if self._scale == 1 else value / self._scale)
        return self._built[place]
