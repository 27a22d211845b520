"""Numbers as they were written: 0.1 is 1/10."""

import numbers
import operator
import reprlib
from collections.abc import Sequence
from decimal import Context, Decimal, InvalidOperation
from fractions import Fraction
from functools import lru_cache
from itertools import repeat
from math import gcd, lcm
from typing import Any

import msgspec
import numpy as np

from ix_audit.errors import LimitError
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rationals import fraction

Entry = int | float | Fraction | Decimal | str

MAX_DIGITS = 100_000
PLAIN_TYPES = {int, float}
_RATIONAL_TYPES = {int, Fraction}
_SHORT_SCALE = 10**15
_DOUBLE_DIGITS = Context(prec=17)
_DECIMALS = msgspec.json.Decoder(list[Decimal])


def exact(entry: Entry) -> Fraction:
    """The number an entry stands for. A float stands for its shortest decimal."""
    return fraction(*_ratio(entry))


def over_common_denominator(
    entries: Sequence[Any], part: str, row: int | None = None, columns: Sequence[int] = ()
) -> tuple[list[int], int]:
    """Numerators over one denominator. The other arguments give the place for an error."""
    types = set(map(type, entries))
    if types <= PLAIN_TYPES and (found := _short_decimals(entries) or _long_decimals(entries)):
        return found
    ratios: list[tuple[int, int]] = []
    try:
        if types <= _RATIONAL_TYPES:
            ratios = [entry.as_integer_ratio() for entry in entries]
        else:
            ratios.extend(map(_ratio, entries))
    except ModelError as error:
        column = columns[len(ratios)] if columns else len(ratios)
        message = f"{error} {place(row, column)}"
        raise ModelError(message, error.problem, part, row, column, error.value) from None
    common = lcm(*{denominator for _, denominator in ratios})
    return [numerator * (common // denominator) for numerator, denominator in ratios], common


def place(row: int | None, column: int) -> str:
    where = f"at position {column}" if row is None else f"in row {row}, column {column}"
    return f"{where} (0-based)"


def as_list(values: Any, part: str, row: int | None = None) -> Sequence[Any]:
    """The items of a list, an array or any other ordered collection."""
    if isinstance(values, list | tuple):
        return values
    if hasattr(values, "to_numpy"):
        values = values.to_numpy()
    elif hasattr(values, "toarray"):  # One row of a sparse matrix.
        values = values.toarray()[0] if values.shape[:-1] == (1,) else values.toarray()
    if isinstance(values, np.ndarray) and values.ndim > 1:
        return list(np.asarray(values))  # Row by row, a large matrix is never all Python objects.
    if isinstance(values, np.ndarray) and values.ndim:
        # Widening a float32 to a double would change its shortest decimal.
        narrow = values.dtype in (np.float16, np.float32)
        items: list[Any] = (values.astype(str) if narrow else values).tolist()
        return items
    if isinstance(values, str | dict | set | np.ndarray) or not hasattr(values, "__iter__"):
        what = "" if row is None else f" for row {row} (0-based)"
        raise ModelError(f"expected a list{what}, not {reprlib.repr(values)}", "shape", part, row)
    return list(values)


def whole_number(value: Any, part: str, stop: int | None = None, where: str = "") -> int:
    """A count, or an index below `stop`. `where` follows the value in an error."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        message = f"{reprlib.repr(value)}{where} is not a whole number"
        raise ModelError(message, "not_a_number", part, value=value)
    number = operator.index(value)
    if number < 0 or (stop is not None and number >= stop):
        allowed = "negative" if stop is None else f"outside 0..{stop - 1}"
        message = f"{Decimal(number):.20g}{where} is {allowed}"
        raise ModelError(message, "out_of_range", part, value=number)
    return number


def _short_decimals(entries: Sequence[float]) -> tuple[list[int], int] | None:
    """The usual case, without printing: no two decimals of 15 digits share a double."""
    numerators = []
    for entry in entries:
        if not 0 <= entry <= 1:
            return None
        numerator = round(entry * 1e15)
        if numerator / 1e15 != entry:
            return None
        numerators.append(numerator)
    return _reduced(numerators, _SHORT_SCALE)


def _long_decimals(entries: Sequence[float]) -> tuple[list[int], int] | None:
    """Full doubles, which msgspec prints as their shortest decimals much faster than `repr`."""
    if not all(-1e16 < entry < 1e16 for entry in entries):
        return None
    decimals = _DECIMALS.decode(msgspec.json.encode(entries))
    places = _DOUBLE_DIGITS.prec - 1 - min(map(Decimal.adjusted, decimals))
    shifted = map(_DOUBLE_DIGITS.scaleb, decimals, repeat(Decimal(places)))
    return _reduced(list(map(int, shifted)), 10**places)


def _reduced(numerators: list[int], denominator: int) -> tuple[list[int], int]:
    divisor = gcd(denominator, *numerators)
    return [numerator // divisor for numerator in numerators], denominator // divisor


def _ratio(entry: Any) -> tuple[int, int]:
    if isinstance(entry, float):
        return _decimal_ratio(Decimal(float.__repr__(entry)))
    if isinstance(entry, str | Decimal | np.floating):
        return _text_ratio(str(entry))
    if isinstance(entry, int | numbers.Rational) and not isinstance(entry, bool):
        return int(entry.numerator), int(entry.denominator)
    raise _not_a_number(entry)


@lru_cache(maxsize=1024)
def _text_ratio(text: str) -> tuple[int, int]:
    above, slash, below = text.partition("/")
    try:
        numerator, scale = _decimal_ratio(_bounded_decimal(above))
        denominator, other_scale = _decimal_ratio(_bounded_decimal(below)) if slash else (1, 1)
    except InvalidOperation:
        raise _not_a_number(text) from None
    if denominator <= 0:
        raise _not_a_number(text)
    return numerator * other_scale, denominator * scale


def _bounded_decimal(text: str) -> Decimal:
    number = Decimal(text)
    if len(text) + abs(number.adjusted()) > MAX_DIGITS:
        raise LimitError(f"{reprlib.repr(text)} is past the limit of {MAX_DIGITS:,} digits")
    return number


def _decimal_ratio(number: Decimal) -> tuple[int, int]:
    if not number.is_finite():
        raise ModelError(f"non-finite entry {number}", "not_finite", value=str(number))
    return number.as_integer_ratio()


def _not_a_number(entry: object) -> ModelError:
    return ModelError(f"unreadable entry {reprlib.repr(entry)}", "not_a_number", value=entry)
