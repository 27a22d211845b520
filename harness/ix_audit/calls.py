"""Calls and outcomes, and their form as JSON Lines.

Arguments and values are held as they travel: plain JSON, non-finite floats spelled as strings.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Literal, get_args

import msgspec

from ix_audit.errors import InputError, LimitError
from ix_audit.lists import flat

Json = Any
OutcomeKind = Literal["ok", "error", "panic", "unsupported"]
OUTCOME_KINDS: tuple[OutcomeKind, ...] = get_args(OutcomeKind)
NON_FINITE = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
MAX_DEPTH = 32
_ALL_BUT_BRACKETS_AND_QUOTES = bytes(set(range(256)) - set(b'[]{}"'))


class Call(msgspec.Struct, frozen=True):
    op: str
    args: Json = {}
    id: Json = None

    @classmethod
    def from_json(cls, line: Json) -> "Call":
        try:
            return msgspec.convert(line, cls)
        except msgspec.ValidationError as error:
            raise InputError(f"not a call: {error}") from None

    def to_json(self) -> dict[str, Json]:
        return {"id": self.id, "op": self.op, "args": self.args}


class Outcome(msgspec.Struct, frozen=True):
    kind: OutcomeKind
    value: Json
    """The answer when the kind is ok, and a text otherwise."""
    unanswered: bool = False
    """A panic after which the caller got no reply at all."""

    @classmethod
    def from_json(cls, line: Json) -> "Outcome":
        kinds = [kind for kind in OUTCOME_KINDS if isinstance(line, dict) and kind in line]
        if len(kinds) != 1:
            raise InputError(f"an outcome has exactly one of {', '.join(OUTCOME_KINDS)}")
        (kind,) = kinds
        if kind != "ok" and not isinstance(line[kind], str):
            raise InputError(f"the {kind} of an outcome must be a text")
        return cls(kind, line[kind], kind == "panic" and line.get("unanswered") is True)

    def to_json(self) -> dict[str, Json]:
        return {self.kind: self.value} | ({"unanswered": True} if self.unanswered else {})


def decode_json(text: bytes | str, decode: Callable[[Any], Json] = msgspec.json.decode) -> Json:
    """Parse strict JSON, nested no deeper than MAX_DEPTH."""
    try:
        value = decode(text)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}") from None
    if _depth_bound(text) <= MAX_DEPTH:
        return value  # Far quicker than looking at each of a million numbers.
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        # These two steps run at C speed, which matters for a million symbols.
        if {list, dict}.isdisjoint(map(type, level)):
            return value
        inside = (v.values() if type(v) is dict else v for v in level if type(v) in (list, dict))
        level = flat(inside)
    raise too_deep()


def _depth_bound(text: bytes | str) -> int:
    """Each opening bracket may add a level, unless it starts the next row of a table."""
    encoded = text.encode(errors="replace") if isinstance(text, str) else text
    # The quotes stay, so that a bracket in a string cannot pass for the end of a row.
    outline = encoded.translate(None, _ALL_BUT_BRACKETS_AND_QUOTES)
    return outline.count(b"{") + outline.count(b"[") - outline.count(b"][")


def too_deep() -> LimitError:
    return LimitError(f"nested deeper than the limit of {MAX_DEPTH} levels")


def encode_line(value: Json) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def to_wire(value: Any) -> Json:
    """Make plain JSON of a Python value: non-finite floats and fractions become strings."""
    if isinstance(value, float):
        if math.isfinite(value):
            return float(value)
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    if isinstance(value, list | tuple):
        is_table = {list}.issuperset(map(type, value))
        entries = flat(value) if is_table else value
        if {float}.issuperset(map(type, entries)) and math.isfinite(sum(entries)):
            return list(map(list, value) if is_table else value)
        return [to_wire(item) for item in value]
    if isinstance(value, dict):
        return {key: to_wire(item) for key, item in value.items()}
    return str(value) if isinstance(value, Fraction) else value


def from_wire(value: Json) -> Any:
    """Turn the strings that stand for non-finite floats into floats."""
    if isinstance(value, list):
        return [item if type(item) is float else from_wire(item) for item in value]
    if isinstance(value, dict):
        return {key: from_wire(item) for key, item in value.items()}
    return NON_FINITE.get(value, value) if isinstance(value, str) else value


def to_digits(value: float, digits: int = 15) -> float:
    """To so many significant digits; by default, just enough to drop the noise of a sum."""
    cut = float(f"{value:.{digits}g}")
    return cut if math.isfinite(cut) else value


def with_floats_changed(value: Json, change: Callable[[float], Any]) -> Any:
    if isinstance(value, list):
        if {float}.issuperset(map(type, value)):
            return list(map(change, value))
        return [with_floats_changed(item, change) for item in value]
    if isinstance(value, dict):
        return {key: with_floats_changed(item, change) for key, item in value.items()}
    return change(value) if isinstance(value, float) else value


def rounded(value: Json, digits: int) -> Json:
    """The value with each of its floats cut to so many significant digits."""
    return with_floats_changed(value, lambda number: to_digits(number, digits))
