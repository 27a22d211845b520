"""Values and texts as Rust source."""

import math
import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

from ix_audit.calls import Json

WIDTH = 100
INDENT = "    "
LONG = 25
"""A sequence of more items than this is written as runs."""
_LONGEST_CYCLE = 16
_SHORTEST_RUN = 8


class Inexpressible(Exception):
    """Rust's types cannot say this, as with a ragged matrix."""


def real(value: float) -> str:
    if math.isnan(value):
        return "f64::NAN"
    if math.isinf(value):
        return "f64::INFINITY" if value > 0 else "f64::NEG_INFINITY"
    return repr(float(value))


def unsigned(value: int) -> str:
    if not 0 <= value < 2**64:
        raise Inexpressible
    return f"{value:_}" if value >= 10_000 else str(value)


def integer(value: int) -> str:
    return f"-{unsigned(-value)}" if value < 0 else unsigned(value)


def snake_case(name: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", name.lower()))


def string(text: str) -> str:
    """A literal in plain ASCII, so that no character of `text` can act as code or hide any."""
    return '"' + "".join(map(_escape, text)) + '"'


def _escape(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    if " " <= character <= "~":
        return character
    is_surrogate = "\ud800" <= character <= "\udfff"
    return f"\\u{{{0xFFFD if is_surrogate else ord(character):x}}}"


def sentence(text: str) -> str:
    """A string literal, continued over as many lines as it needs."""
    literal = string(" ".join(text.split()))
    lines = textwrap.wrap(literal, WIDTH - 20, break_long_words=False, break_on_hyphens=False)
    return f" \\\n{INDENT}".join(lines)


def indent(source: str) -> str:
    return textwrap.indent(source, INDENT)


def enclose(opening: str, items: Sequence[str], closing: str, room: int = 70) -> str:
    """Comma-separated items on one line if they fit in `room`, and on indented lines if not."""
    line = opening + ", ".join(items) + closing
    if len(line) <= room and "\n" not in line:
        return line
    if opening.endswith("[") and not any("[" in item or " " in item for item in items):
        lines = textwrap.wrap(", ".join(items) + ",", WIDTH - 16, break_on_hyphens=False)
    else:
        lines = [f"{item}," for item in items]
    return "\n".join([opening, *map(indent, lines), closing])


def sequence(items: Sequence[Any], spell: Callable[[Any], str]) -> str:
    """An array, or for a long sequence a Vec made of runs."""
    words = [spell(item) for item in items]
    if len(words) <= LONG:
        return enclose("[", words, "]")
    if not all(isinstance(item, int | float) for item in items):
        return enclose("vec![", words, "]")  # Only numbers are sure to be Copy, as runs need.
    parts = [_run(cycle, times) for cycle, times in _runs(words)]
    return parts[0] if len(parts) == 1 else enclose("[", parts, "].concat()")


def _run(cycle: list[str], times: int) -> str:
    if times == 1:
        return enclose("vec![", cycle, "]")
    if len(cycle) == 1:
        return f"vec![{cycle[0]}; {unsigned(times)}]"
    return enclose("[", cycle, f"].repeat({unsigned(times)})")


def _runs(words: list[str]) -> list[tuple[list[str], int]]:
    """Cycles with their counts. What does not repeat is gathered in cycles that occur once."""
    runs: list[tuple[list[str], int]] = []
    start = 0
    while start < len(words):
        periods = range(1, _LONGEST_CYCLE + 1)
        repeats = ((period, _repeats(words, start, period)) for period in periods)
        period, times = next(
            ((p, times) for p, times in repeats if times > 2 and p * times >= _SHORTEST_RUN), (1, 1)
        )
        if times == 1 and runs and runs[-1][1] == 1:
            runs[-1][0].append(words[start])
        else:
            runs.append((words[start : start + period], times))
        start += period * times
    return runs


def _repeats(words: list[str], start: int, period: int) -> int:
    end = start + period
    while end < len(words) and words[end] == words[end - period]:
        end += 1
    return (end - start) // period


def array1(vector: Sequence[float]) -> str:
    entries = sequence(vector, real)
    return f"array!{entries}" if len(vector) <= LONG else f"Array1::from({entries})"


def array2(rows: Sequence[Sequence[float]]) -> str:
    if len({len(row) for row in rows}) > 1:
        raise Inexpressible
    if not rows or not rows[0]:
        return f"Array2::zeros(({len(rows)}, 0))"
    if len(rows[0]) > LONG:
        entries = sequence([entry for row in rows for entry in row], real)
        shape = f"({len(rows)}, {len(rows[0])})"
        return enclose("Array2::from_shape_vec(", [shape, entries], ").unwrap()")
    return enclose("array![", [sequence(row, real) for row in rows], "]")


def json_value(value: Json) -> str:
    """The inside of serde_json's `json!`, where 5 and 5.0 are different values."""
    if isinstance(value, dict):
        pairs = [f"{string(key)}: {json_value(item)}" for key, item in value.items()]
        return enclose("{", pairs, "}")
    if isinstance(value, list):
        return _json_array(value)
    if isinstance(value, str):
        return string(value)
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float) or not -(2**63) <= value < 2**64:
        return real(value)
    return str(value) if abs(value) < 2**31 else f"{value}_{'u64' if value > 0 else 'i64'}"


def _json_array(items: list[Json]) -> str:
    if len(items) <= LONG:
        return enclose("[", [json_value(item) for item in items], "]")
    # The macro recurses once for each item, so a long array has to be an ordinary expression.
    if all(type(item) is float for item in items) or all(
        type(item) is int and abs(item) < 2**31 for item in items
    ):
        return f"Value::from({sequence(items, json_value)})"
    return enclose("vec![", [f"json!({json_value(item)})" for item in items], "]")
