"""Values, expectations and calls in words and digits."""

import json
from fractions import Fraction
from itertools import groupby

import msgspec

from ix_audit.audit.matchers import matches
from ix_audit.audit.results import Observation
from ix_audit.calls import Json, rounded
from ix_audit.catalog.schema import Expectation
from ix_audit.catalog.values import expand_runs, to_number

DIGITS, ALL_DIGITS = 7, 17
LONGEST_LIST = 16
SHORT_FRACTION = 9
_OUTCOMES = {"ok": "an answer", "error": "an error", "panic": "a panic"}


def show_value(value: Json, digits: int = DIGITS) -> str:
    if isinstance(value, float):
        text = f"{value:.{digits}g}"
        return min(text, repr(value), key=len) if digits == ALL_DIGITS else text
    if isinstance(value, str):
        number = to_number(value)
        if isinstance(number, Fraction) and "/" in value and len(value) > SHORT_FRACTION:
            return show_value(float(number), digits)
        return value
    if isinstance(value, list | tuple):
        return f"[{_show_items(list(value), digits)}]"
    if isinstance(value, dict):
        if list(value) == ["runs"]:
            return show_value(expand_runs(value), digits)
        return ", ".join(f"{key}: {show_value(value[key], digits)}" for key in sorted(value))
    return json.dumps(value)


def _show_items(items: list[Json], digits: int) -> str:
    shown = [show_value(item, digits) for item in items]
    if len(shown) <= LONGEST_LIST:
        return ", ".join(shown)
    runs = [(text, len(list(run))) for text, run in groupby(shown)]
    if len(runs) <= LONGEST_LIST // 2:
        return ", ".join(text if count == 1 else f"{text} × {count}" for text, count in runs)
    if digits == ALL_DIGITS:
        return ", ".join(shown)
    return f"{', '.join(shown[:4])}, … {len(shown)} in all"


def show_outcome(outcome: Json, digits: int = DIGITS) -> str:
    """Messages are left out: they are the subject's own words, and no contract fixes them."""
    if "ok" in outcome:
        return show_value(outcome["ok"], digits)
    if "unsupported" in outcome:
        return f"no answer ({outcome['unsupported']})"
    return "a panic and no reply" if outcome.get("unanswered") else _OUTCOMES[next(iter(outcome))]


def show_observed(observation: Observation) -> str:
    """With every digit, if rounding would hide why it failed."""
    expect = msgspec.convert(observation.probe["expect"], Expectation)
    if "outcome" in observation.probe["expect"] and "ok" in observation.observed:
        return f"an answer ({show_outcome(observation.observed)})"
    hidden = observation.passed is False and matches(
        rounded(observation.observed.get("ok"), DIGITS), expect
    )
    return show_outcome(observation.observed, ALL_DIGITS if hidden else DIGITS)


def show_expected(observation: Observation) -> str:
    match observation.probe["expect"]:
        case {"close_to": value, "within": band}:
            return f"{show_value(value, 10)} ± {band:g}"
        case {"between": [None, high]}:
            return f"≤ {show_value(high, 10)}"
        case {"between": [low, None]}:
            return f"≥ {show_value(low, 10)}"
        case {"between": [low, high]}:
            return f"{show_value(low, 10)} … {show_value(high, 10)}"
        case {"outcome": kinds}:
            listed = kinds if isinstance(kinds, list) else [kinds]
            return " or ".join(_OUTCOMES.get(kind, str(kind)) for kind in listed)
        case {"judged": "agrees"}:
            return "the exact answer"
        case {"judged": _}:
            return "anything but the exact answer"
        case expect:
            return show_value(expect.get("rounds_to", expect.get("equals")), ALL_DIGITS)


def show_subject_of(observation: Observation) -> str:
    """What was looked at."""
    probe = observation.probe
    source = probe["call"]["op"] if "call" in probe else probe.get("measure") or probe["fact"]
    part = f" → `{probe['select']}`" if "select" in probe else ""
    label: str = probe.get("label") or f"`{source}`{part}"
    return label[0].upper() + label[1:] if label.split()[0].isalpha() else label


def show_call(call: Json) -> str:
    """One argument a line, each number in full."""
    arguments = call["args"] if isinstance(call["args"], dict) else {"args": call["args"]}
    lines = (f"  {name}: {_show_argument(value)}" for name, value in arguments.items())
    return "\n".join([call["op"], *(" ".join(line.splitlines()) for line in lines)])


def _show_argument(value: Json) -> str:
    # 5.0 keeps its point, since a handler tells it from 5.
    return repr(value) if isinstance(value, float) else show_value(value, ALL_DIGITS)
