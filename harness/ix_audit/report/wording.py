"""Values, expectations and calls in words and digits."""

import json
from decimal import Decimal
from fractions import Fraction

from ix_audit.audit.results import PredictionResult
from ix_audit.calls import NON_FINITE, Json
from ix_audit.catalog.values import expand_runs, leaves, runs_of, to_number
from ix_audit.operations import OPERATIONS, Session
from ix_audit.text import DIGITS, is_short_fraction, show

ALL_DIGITS = 17
LONGEST_LIST = 16
_OUTCOMES = {"ok": "an answer", "error": "an error", "panic": "a panic"}


def show_value(value: Json, digits: int = DIGITS) -> str:
    if isinstance(value, float):
        text = show(value, digits)
        return min(text, repr(value), key=len) if digits == ALL_DIGITS else text
    if isinstance(value, str):
        number = to_number(value)
        if isinstance(number, Fraction) and "/" in value and not is_short_fraction(number):
            return show(float(number), min(digits, DIGITS + 3))
        return show(NON_FINITE[value]) if value in NON_FINITE else value
    if isinstance(value, list | tuple):
        return f"[{_show_items(list(value), digits)}]"
    if isinstance(value, dict):
        if list(value) == ["runs"]:
            return show_value(expand_runs(value), digits)
        return ", ".join(f"{key}: {_show_item(value[key], digits)}" for key in sorted(value))
    return json.dumps(value)


def _show_item(value: Json, digits: int) -> str:
    is_record = isinstance(value, dict) and list(value) != ["runs"]
    return f"{{{show_value(value, digits)}}}" if is_record else show_value(value, digits)


def _show_items(items: list[Json], digits: int) -> str:
    if len(items) <= LONGEST_LIST:
        return ", ".join(_show_item(item, digits) for item in items)
    if len(runs := runs_of(items)) <= LONGEST_LIST // 2:
        shown = ((_show_item(item, digits), count) for item, count in runs)
        return ", ".join(text if n == 1 else f"{text} ({n:,} times)" for text, n in shown)
    return f"{_show_items(items[:6], digits)}, … {len(items):,} in all"


def show_outcome(outcome: Json, digits: int = DIGITS) -> str:
    """Messages are left out: they are the subject's own words, and no contract fixes them."""
    if "ok" in outcome:
        return show_value(outcome["ok"], digits)
    if "unsupported" in outcome:
        return f"not answered ({outcome['unsupported']})"
    return "no reply" if outcome.get("unanswered") else _OUTCOMES[next(iter(outcome))]


def show_expected(expect: Json, *, with_band: bool = False) -> str:
    match expect:
        case {"close_to": value, "within": band}:
            if with_band:
                return f"{show_value(value, 10)} ± {band:g}"
            if isinstance(value, str) and "/" in show_value(value):
                return f"{value} ({show(float(Fraction(value)))})"
            return show_value(value, 10)
        case {"between": [low, high]}:
            return _show_range(low, high)
        case {"outcome": kinds}:
            listed = kinds if isinstance(kinds, list) else [kinds]
            return " or ".join(_OUTCOMES.get(kind, str(kind)) for kind in listed)
        case {"judged": "agrees"}:
            return "the exact answer"
        case {"judged": _}:
            return "anything but the exact answer"
    return show_value(expect.get("rounds_to", expect.get("equals")), ALL_DIGITS)


def _show_range(low: Json, high: Json) -> str:
    """A bound at the end of the doubles says only that the value is finite."""
    bounds = [
        None if x is None or abs(float(x)) >= 1e300 else show_value(x, 10) for x in (low, high)
    ]
    match bounds:
        case [None, None]:
            return "a finite number"
        case [None, most]:
            return f"at most {most}"
        case [least, None]:
            return f"at least {least}"
    return f"between {bounds[0]} and {bounds[1]}"


def name_in_ix(op: str, args: Json = None) -> str:
    """IX's own name for the tool or the function behind an operation.

    Among several functions, an argument may choose one, as `"method": "momentum"` does.
    """
    operation = OPERATIONS.get(op)
    if operation and operation.tool:
        return operation.tool.name
    if operation and operation.is_session:
        return "ix-mcp"
    if not (operation and operation.rust and operation.rust.functions):
        return op
    names = [function.item for function in operation.rust.functions.values()]
    values = args.values() if isinstance(args, dict) else ()
    words = {_plain(value) for value in values if isinstance(value, str)}
    chosen = [name for name in names if words.intersection(_plain(name).split("::"))] or names
    return next((name for name in names if name.endswith(op.rpartition(".")[2])), chosen[-1])


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def show_input(call: Json) -> str:
    """The function and its arguments, each number in full."""
    operation = OPERATIONS.get(call["op"])
    if operation and operation.arguments is Session:
        steps = (_show_call(each["tool"], each["arguments"]) for each in call["args"]["calls"])
        return "To one server: " + ". Then ".join(steps)
    return _show_call(name_in_ix(call["op"], call["args"]), call["args"])


def _show_call(function: str, args: Json) -> str:
    arguments = args if isinstance(args, dict) else {"arguments": args}
    given = "; ".join(f"{name} = {_show_argument(value)}" for name, value in arguments.items())
    return f"`{function}` with {given or 'no arguments'}"


def _show_argument(value: Json) -> str:
    # 5.0 keeps its point, since a tool tells it from 5; so a text keeps its quotes.
    return json.dumps(value) if isinstance(value, float) else _show_item(_quoted(value), ALL_DIGITS)


def _quoted(value: Json) -> Json:
    if isinstance(value, list):
        return list(map(_quoted, value))
    if isinstance(value, dict):
        return {key: _quoted(item) for key, item in value.items()}
    is_text = isinstance(value, str) and value not in NON_FINITE
    return json.dumps(value, ensure_ascii=False) if is_text else value


def show_predicted(prediction: PredictionResult) -> str:
    seen = prediction.observation
    if seen.passed and seen.observed.get("unanswered"):
        return show_outcome(seen.observed)  # To the protocol, a hang is a kind of panic.
    return show_expected(seen.probe["expect"], with_band=True)


def digits_predicted(prediction: PredictionResult) -> int:
    """Enough to set a value beside one that was printed with many."""
    printed = leaves(prediction.observation.probe["expect"].get("rounds_to", []))
    return max([DIGITS, *(len(Decimal(text).as_tuple().digits) for text in printed)])
