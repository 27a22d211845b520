"""One part of an answer beside its true value, and the tolerance that needs no conditioning."""

import math
import struct
from functools import cached_property
from itertools import chain
from typing import Any, cast

import msgspec
import numpy as np
from flint import acb, acb_mat, arb, arb_mat, fmpq, fmpq_mat, fmpz
from numpy.typing import NDArray

from ix_audit.calls import Json, to_digits, to_wire
from ix_audit.judge.rulings import contrast_numbers
from ix_audit.kit.enclosures import ROUNDING, Enclosure, as_array, enclosed, insist
from ix_audit.kit.shapes import wire_name
from ix_audit.lists import flat
from ix_audit.text import SHOWN_ENTRIES, digits_apart, show

SHARE_OF_THE_ENTRY = 1e-9
SHARE_OF_THE_LARGEST = 1e-13
"""Any answer may be off by these two shares together."""
ITERATIVE = 1e-6
"""The `accuracy` of an iterative method, unless IX's text promises another."""
_REALS = frozenset((float, fmpq, arb))
_NUMBERS = _REALS | {int, fmpz}
_MATRICES = (fmpq_mat, arb_mat, acb_mat)

Floats = NDArray[np.float64]


class Comparison(msgspec.Struct, dict=True):
    what: str
    mismatch: str = ""
    """A clause, if the two differ in anything but the size of numbers."""
    is_nan: bool = False
    given: Floats = np.zeros(0)
    true: Floats = np.zeros(0)
    balls: list[Any] = []
    """The numbers before they were rounded, for their radii."""
    scale: float = 0.0
    excess: float = 0.0
    """By how much the worst entry is further off than any answer may be."""
    worst: int = 0
    is_bound: bool = False
    doubt: float = 0.0
    """Of enclosures, a bound on what any numbers inside them could do to `excess`."""

    @property
    def holds(self) -> bool:
        return not self.mismatch and self.excess <= 0

    @cached_property
    def radius(self) -> float:
        return max((float(each.rad()) for each in self.balls if type(each) is arb), default=0.0)

    def clause(self) -> str:
        if self.mismatch:
            return self.mismatch
        if 1 < len(self.true) <= SHOWN_ENTRIES and not self.is_bound:
            return contrast_numbers(self.what, self.given.tolist(), self.true.tolist())
        what = f"entry {self.worst} of {self.what}" if len(self.true) > 1 else self.what
        given, true = float(self.given[self.worst]), float(self.true[self.worst])
        if self.is_bound:
            digits = digits_apart(given, true)
            return f"{what} is {show(given, digits)}, which is more than {show(true, digits)}"
        return contrast_numbers(what, given, true)


def compare(
    what: str,
    given: Any,
    true: Any,
    accuracy: float,
    scale: Any = None,
    is_bound: bool = False,
    null_is_infinite: bool = False,
) -> Comparison:
    givens: list[Any] = []
    trues: list[Any] = []
    if mismatch := _pair_up(what, given, true, givens, trues, is_bound):
        return Comparison(what, mismatch)
    if not trues:
        return Comparison(what)
    b = _rounded(trues)
    a = b if given is true else _rounded(givens)
    comparison = _measure(what, a, b, accuracy, scale, is_bound, null_is_infinite)
    comparison.balls = givens + trues
    return comparison


def compare_enclosed(
    what: str, given: Any, true: Any, accuracy: float, scale: Any, is_bound: bool
) -> Comparison:
    """It holds, or fails, for all numbers inside the enclosures alike."""
    a, b, size = enclosed(given), enclosed(true), enclosed(0 if scale is None else scale)
    insist(a.middle.shape == b.middle.shape)
    scale = None if scale is None else size.middle
    comparison = _measure(what, a.middle.ravel(), b.middle.ravel(), accuracy, scale, is_bound)
    # The exact comparison rounds both sides and their difference, as this one has rounded that.
    spread = (a.radius + b.radius + 2 * ROUNDING * (abs(a.middle) + abs(b.middle))).max()
    share = max(accuracy, SHARE_OF_THE_LARGEST)
    comparison.doubt = (1 + SHARE_OF_THE_ENTRY + share) * spread + 2 * share * size.radius
    insist(given is true or abs(comparison.excess) > comparison.doubt)
    return comparison


def _measure(
    what: str,
    a: Floats,
    b: Floats,
    accuracy: float,
    scale: Any,
    is_bound: bool,
    null_is_infinite: bool = False,
) -> Comparison:
    errors = a - b if is_bound else np.abs(a - b)
    sizes = np.abs(b)
    is_nan = False
    if not np.isfinite(errors).all():
        is_same = (a == b) | np.isnan(a) & (~np.isfinite(b) if null_is_infinite else np.isnan(b))
        errors = np.where(is_same, 0, np.where(np.isnan(errors), np.inf, errors))
        sizes, is_nan = np.where(np.isfinite(b), sizes, 0), bool((np.isnan(a) & ~is_same).any())
    largest = float(sizes.max() if scale is None else abs(scale))
    excesses = errors - SHARE_OF_THE_ENTRY * sizes
    worst = int(excesses.argmax())
    excess = float(excesses[worst]) - max(accuracy, SHARE_OF_THE_LARGEST) * largest
    return Comparison(what, "", is_nan, a, b, [], largest, excess, worst, is_bound)


def _rounded(numbers: list[Any]) -> Floats:
    try:
        return cast(Floats, as_array(numbers))
    except struct.error:  # A rational is beyond the range of doubles.
        return np.array([float(arb(each)) for each in numbers])


def _pair_up(
    what: str, given: Any, true: Any, givens: list[Any], trues: list[Any], is_bound: bool
) -> str:
    """Gather the real numbers of both. Returns a clause on the first other difference."""
    given, true = _opened(given), _opened(true)
    if isinstance(given, dict) and isinstance(true, dict) and given.keys() == true.keys():
        given, true = [given[key] for key in true], list(true.values())
    if isinstance(given, list | tuple) and isinstance(true, list | tuple):
        if len(given) != len(true):
            return f"the length of {what} is {len(given)} where it should be {len(true)}"
        entries = _entries(given, true)
        sides = [set(map(type, each)) for each in entries]
        kinds = set.union(*sides)
        if kinds <= _NUMBERS and any(map(_REALS.issuperset, sides)):
            givens += entries[0]
            trues += entries[1]
        elif not (kinds <= {int, bool, str} and given == true):
            for place, pair in enumerate(zip(given, true, strict=True)):
                if clause := _pair_up(f"entry {place} of {what}", *pair, givens, trues, is_bound):
                    return clause
        return ""
    kinds = {type(given), type(true)}
    if kinds <= _NUMBERS and kinds & _REALS:
        givens.append(given)
        trues.append(true)
    elif is_bound and kinds <= _NUMBERS:
        return "" if given <= true else f"{what} is {given}, which is more than {true}"
    elif given != true:
        return f"{what} came out as {_shown(given)} where the truth is {_shown(true)}"
    return ""


def _entries(given: Any, true: Any) -> tuple[Any, Any]:
    """Tables of one shape are paired in one go, and anything else item by item."""
    are_tables = {list}.issuperset(map(type, chain(given, true)))
    if are_tables and list(map(len, given)) == list(map(len, true)):
        return flat(given), flat(true)
    return given, true


def _opened(value: Any) -> Any:
    """A matrix as its rows, and a complex number as its two parts."""
    insist(not isinstance(value, Enclosure))
    if isinstance(value, _MATRICES):
        return value.tolist()
    return [value.real, value.imag] if isinstance(value, acb) else value


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "nothing" if value is None else str(plain(value))[:200]


def plain(value: Any) -> Json:
    """An exact value as JSON, with its real numbers rounded."""
    value = _opened(value)
    if hasattr(value, "_asdict"):
        value = {wire_name(name): item for name, item in value._asdict().items()}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        if len(value) > SHOWN_ENTRIES and _REALS.issuperset(map(type, value)):
            numbers = _rounded(list(value))
            return numbers.tolist() if np.isfinite(numbers).all() else to_wire(numbers.tolist())
        return [plain(item) for item in value]
    if type(value) in _REALS:
        number = float(arb(value))
        return to_digits(number) if math.isfinite(number) else to_wire(number)
    return int(value) if isinstance(value, fmpz) else value
