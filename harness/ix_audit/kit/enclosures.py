"""Whole lists and tables as NumPy arrays, with a proven bound on the error of each entry.

The judge first gives a specification its long arguments in this form, on which the helpers of
`kit.exact` work at NumPy's speed. An enclosure either acts as the exact value would, or raises,
and the specification is then run on exact numbers.
"""

import struct
from typing import Any, NoReturn

import numpy as np
from flint import fmpq

from ix_audit.lists import flat

ROUNDING = 2.0**-52
"""Twice the share by which one operation on doubles can be off."""
SLACK = 1 + 1e-6
"""Covers the rounding of the radii themselves, in sums of up to 10⁹ terms."""
UNDERFLOW = 1e-150
"""Far more than all that underflows can lose in one operation."""


class NeedsExactNumbers(BaseException):
    """An enclosure cannot do this, or is too wide to decide it. `except Exception` lets it pass."""


def insist(condition: object) -> None:
    if not condition:
        raise NeedsExactNumbers


class Enclosure:
    """A number, a list or a table. Each true entry is within `radius` of `middle`.

    After an overflow a radius is infinite or NaN, and so proves nothing.
    """

    def __init__(self, middle: Any, radius: Any) -> None:
        self.middle, self.radius = middle, radius

    @property
    def bound(self) -> Any:
        """No true entry is larger in size."""
        return abs(self.middle) + self.radius

    def __len__(self) -> int:
        return len(self.middle)

    def __bool__(self) -> bool:
        return bool(len(self)) if self.middle.ndim else self != 0

    def __getitem__(self, place: int) -> "Enclosure":
        """Only a table's first row, which tells its width. A walk is quicker on exact numbers."""
        insist(self.middle.ndim == 2 and place == 0)
        return Enclosure(self.middle[0], self.radius[0])

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise NeedsExactNumbers

    __iter__ = __array__ = __float__ = __str__ = _refuse

    def __sub__(self, other: Any) -> "Enclosure":
        other = enclosed(other)
        insist(other.middle.shape in ((), self.middle.shape))
        return _rounded(self.middle - other.middle, self.radius + other.radius)

    def __rsub__(self, other: Any) -> "Enclosure":
        return enclosed(other) - self

    def __add__(self, other: Any) -> "Enclosure":
        insist(not self.middle.ndim)  # Lists would be joined.
        return self - (0 - enclosed(other))

    def __mul__(self, other: Any) -> "Enclosure":
        """Of two numbers, or of two matrices as `arb_mat` has it. A list would be repeated."""
        other = enclosed(other)
        insist(self.middle.ndim == other.middle.ndim != 1)
        return self @ other if self.middle.ndim else self.times(other)

    def __rmul__(self, other: Any) -> "Enclosure":
        return enclosed(other) * self

    def __matmul__(self, other: "Enclosure") -> "Enclosure":
        """In whatever order n products are added, the sum is off by at most n roundings of each."""
        slips = other.radius + len(other) * ROUNDING * abs(other.middle)
        radius = abs(self.middle) @ slips + self.radius @ other.bound
        return _rounded(self.middle @ other.middle, radius)

    def __truediv__(self, other: Any) -> "Enclosure":
        other = enclosed(other)
        insist(not other.middle.ndim and 2 * other.radius < abs(other.middle))
        inverse = 1 / other.middle
        return self.times(_rounded(inverse, 2 * other.radius * abs(inverse) * abs(inverse)))

    def _gap_to(self, other: Any) -> float:
        """Of two numbers, with a proven sign. It is never 0."""
        gap = self - other
        insist(not gap.middle.ndim and abs(gap.middle) > gap.radius)
        return float(gap.middle)

    def __eq__(self, other: object) -> bool:
        return self._gap_to(other) == 0

    def __lt__(self, other: Any) -> bool:
        return self._gap_to(other) < 0

    def __gt__(self, other: Any) -> bool:
        return self._gap_to(other) > 0

    __le__, __ge__, __radd__ = __lt__, __gt__, __add__

    def times(self, other: "Enclosure") -> "Enclosure":
        """Entry by entry."""
        radius = abs(self.middle) * other.radius + self.radius * other.bound
        return _rounded(self.middle * other.middle, radius)

    def sqrt(self) -> "Enclosure":
        insist(self > 0)
        root = np.sqrt(self.middle)
        return _rounded(root, self.radius / root)

    def mean(self) -> "Enclosure":
        insist(self.middle.ndim == 1)
        return self @ around(np.ones(len(self))) / len(self)

    def centred(self) -> "Enclosure":
        """Measuring from the first entry keeps an offset from using up the digits."""
        shifted = self - around(self.middle[0])
        return shifted - shifted.mean()

    def ncols(self) -> int:
        return len(self.transpose())

    def transpose(self) -> "Enclosure":
        insist(self.middle.ndim == 2)
        return Enclosure(self.middle.T, self.radius.T)

    def tolist(self) -> "Enclosure":
        """It stands for a matrix and for its rows alike."""
        return self

    def inverse(self) -> "Enclosure":
        """NumPy only proposes it, as R. Its error e is (R + e) · residual.

        If no column of that residual, 1 - self · R, adds up to 1/2 in size, `self` is regular and
        the equation bounds e. The residual's terms cancel, so they are added in the longest floats.
        """
        proposal, long = np.linalg.inv(self.middle), np.longdouble
        gaps = np.eye(len(self)) - np.dot(self.middle.astype(long), proposal.astype(long))
        slips = self.radius + len(self) * float(np.finfo(long).eps) * abs(self.middle)
        residual = _rounded(gaps.astype(float), slips @ abs(proposal))
        leak = residual.bound.sum(axis=0)
        insist(leak.max() < 0.5)
        correction = around(proposal) @ residual
        rest = 2 * np.outer(correction.bound.max(axis=1), leak)
        return _rounded(proposal + correction.middle, correction.radius + rest)


def _rounded(middle: Any, radius: Any = 0.0) -> Enclosure:
    """Of a result that was rounded once, beside the error that `radius` allows for."""
    return Enclosure(middle, radius * SLACK + UNDERFLOW + ROUNDING * SLACK * abs(middle))


def around(doubles: Any, roundings: int = 0) -> Enclosure:
    """Of these doubles, and of all numbers within so many roundings of them."""
    middle = np.asarray(doubles, float)
    if roundings:
        return _rounded(middle, roundings * ROUNDING / 2 * abs(middle))
    return Enclosure(middle, 0 * middle)


def enclosed(value: Any) -> Enclosure:
    """Of a rational number, or of a list or a table of them."""
    if isinstance(value, Enclosure):
        return value
    entries, shape = entries_and_shape(value)
    insist({int, float, fmpq}.issuperset(map(type, entries)))
    return _rounded(as_array(entries).reshape(shape) if shape else np.float64(value))


def entries_and_shape(value: Any) -> tuple[list[Any], list[int]]:
    """Of a number, a list, or a table whose rows are equally long."""
    entries, shape = [value], []
    while entries and type(entries[0]) is list:
        shape.append(len(entries[0]))
        insist({list}.issuperset(map(type, entries)) and {shape[-1]}.issuperset(map(len, entries)))
        entries = flat(entries)
    return entries, shape


def as_array(numbers: list[Any]) -> Any:
    """Of doubles, in half the time that `np.array` takes. It cannot be written to."""
    return np.frombuffer(struct.pack(f"{len(numbers)}d", *numbers))


def has_enclosure(*values: Any) -> bool:
    return Enclosure in map(type, values)
