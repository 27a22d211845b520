"""One number as people write it: 0.25, .25, 1/4, 25% or 2.5e-1."""

import re
import sys
from decimal import Decimal
from fractions import Fraction

from ix_audit.check.inputs.limits import MAX_DIGITS
from ix_audit.check.inputs.wording import quoted
from ix_audit.errors import InputError, LimitError
from ix_audit.reference.exact.rationals import from_lowest_terms

Entry = float | Fraction
"""A float stands for its shortest decimal; a Fraction holds what no float would spell."""

_DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+|[dD][-+][0-9]+)?"
"""With an exponent as C or Fortran writes it."""
_NUMBER = re.compile(rf"([-+−]?)({_DECIMAL})(?:\s*/\s*({_DECIMAL}))?(\s*%)?")
_PLAIN = re.compile(r"-?(?:[0-9]*\.)?[0-9]+(?:[eE][-+][0-9]{1,2})?")
_PLAIN_LENGTH = 100
"""A plain number this short is within the range of doubles."""
_SAFE_DIGITS = 15
"""No two decimals this short share a double."""
_NOT_FINITE = re.compile(r"([-+]?)\.?(nan|inf|infinity)", re.IGNORECASE)
_MISSING = re.compile(r"|[-–—?]|<?n/?a>?|null|none|#n/a|#[a-z/0]+[!?]", re.IGNORECASE)
_WHOLE = re.compile(r"([-+]?[0-9]{1,30})(\.0*(e\+00)?)?")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def is_placeholder(text: str) -> bool:
    """Whether the text stands in for a number: nothing, NA, NaN or a spreadsheet's #DIV/0!."""
    return bool(_MISSING.fullmatch(text) or _NOT_FINITE.fullmatch(text))


def whole_number(value: object) -> int | None:
    """The integer that 3, "3" or "3.0" stands for."""
    match = _WHOLE.fullmatch(str(value).strip())
    return int(match[1]) if match else None


def read_entry(value: object) -> Entry:
    """The number exactly as written. NaN and infinities pass, for the diagnosis to name."""
    if value is None:
        raise InputError("the value is missing")
    if isinstance(value, list | dict):
        raise InputError("a list or mapping stands where a number belongs")
    text = str(value).strip()
    try:
        if repr(double := float(text)) == text:
            return double
    except ValueError:
        pass
    if len(text) <= _PLAIN_LENGTH and _PLAIN.fullmatch(text):
        is_double = len(text) <= _SAFE_DIGITS
        return float(text) if is_double else from_lowest_terms(*Decimal(text).as_integer_ratio())
    if match := _NUMBER.fullmatch(text):
        sign, numerator, denominator, percent = match.groups()
        if not (divisor := _decimal(denominator or "1")):
            raise InputError(f"{quoted(text)} divides by zero")
        size = _decimal(numerator) / divisor / (100 if percent else 1)
        if size > sys.float_info.max or (size and not float(size)):
            raise _out_of_range(text)
        return -size if sign in ("-", "−") else size
    if match := _NOT_FINITE.fullmatch(text):
        return float(match[1] + match[2])
    raise InputError(_why_not_a_number(text))


def _decimal(text: str) -> Fraction:
    if len(text) > MAX_DIGITS:
        raise LimitError(f"{quoted(text)} is longer than the limit of {MAX_DIGITS} digits")
    text = text.lower().replace("d", "e")
    if abs(int(text.partition("e")[2] or 0)) > 2 * MAX_DIGITS:
        raise _out_of_range(text)
    return Fraction(Decimal(text))


def _out_of_range(text: str) -> LimitError:
    return LimitError(f"{quoted(text)} is past the limit of IX's doubles (5e-324 to 1.8e308)")


def _why_not_a_number(text: str) -> str:
    if _MISSING.fullmatch(text):
        return f"the value is missing{f' ({quoted(text)})' if text else ''}; fill it in"
    if text.startswith("="):
        return f"{quoted(text)} is a formula; save the sheet's values instead"
    if is_number(text.replace(",", ".")):
        return f"{quoted(text)} is not a number here; write 0.5 or 1200, without a comma"
    if re.fullmatch(r"\d{1,2}[-. ]+[^\W\d]{3}|[^\W\d]{3}-\d\d|\d+[-/.]\d+[-/.]\d+", text):
        return f"{quoted(text)} is a date; a spreadsheet may have made it of a fraction such as 1/3"
    return f"{quoted(text)} is not a number; write the number alone, like 0.25, 1/4 or 25%"
