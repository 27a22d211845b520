"""A checkup for a program."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import msgspec

from ix_audit.calls import Json, Outcome, encode_line, to_wire
from ix_audit.check.checkup import Answer, Checkup
from ix_audit.check.inputs.models import ChainModel, History, Model
from ix_audit.check.numbers import decimal_text
from ix_audit.reference import Certified

FORMAT = 1
USUAL_BITS = 50_000_000
"""The fractions under one key may run to about 15 MB before they wait for --full."""


def as_json(checkup: Checkup) -> bytes:
    exact, rounded = {}, []
    for key, value in checkup.exact.items():
        numbers = list(_numbers_in(value))
        fractions = [each.as_integer_ratio() for each in numbers if isinstance(each, Fraction)]
        bits = sum(above.bit_length() + below.bit_length() for above, below in fractions)
        is_long = bits > USUAL_BITS and not checkup.options.full
        if is_long or len(fractions) < len(numbers):
            rounded.append(key)
        exact[key] = _plain(value, is_long)
    report = {
        "format": FORMAT,
        "model": _description(checkup.model),
        "subject": checkup.subject.name,
        "evidence": checkup.subject.evidence,
        "repairs": checkup.remarks.repairs,
        "notes": checkup.remarks.notes + checkup.notes,
        "exact": exact,
        "rounded": rounded,
        "left_out": checkup.left_out,
        "calls": [_call(answer, answer.outcome) for answer in checkup.answers if answer.outcome],
        "not_made": [
            {"op": answer.op, "settings": answer.settings, "reason": answer.judgement.reason}
            for answer in checkup.answers
            if answer.outcome is None
        ],
    }
    # GitHub obeys `##[name]` anywhere in a line, so a label's bracket is written as an escape.
    return encode_line(report).replace(b"##[", rb"##\u005b")


def _description(model: Model) -> dict[str, Json]:
    if isinstance(model, History):
        return {"kind": "history", "length": len(model.scores), "n_states": model.n_states}
    if isinstance(model, ChainModel):
        return {"kind": "chain", "states": model.states}
    names = {"kind": "hmm", "states": model.states, "symbols": model.symbols}
    return names | {"length": len(model.observations), "lengths": model.lengths}


def _call(answer: Answer, outcome: Outcome) -> dict[str, Json]:
    call: Json = {"op": answer.op, "settings": answer.settings, "outcome": outcome.to_json()}
    if answer.sequence is not None:
        call["sequence"] = answer.sequence
    return {**call, **msgspec.structs.asdict(answer.judgement)}


def _is_plain(value: Any) -> bool:
    """Whether this is a list that JSON takes as it is, such as a path of a million states."""
    is_numbers = isinstance(value, list) and {int, float}.issuperset(map(type, value))
    return is_numbers and math.inf not in value and -math.inf not in value


def _numbers_in(value: Any) -> Iterator[Fraction | Certified]:
    if isinstance(value, list | dict):
        if not _is_plain(value):
            for item in value.values() if isinstance(value, dict) else value:
                yield from _numbers_in(item)
    elif isinstance(value, Fraction | Certified):
        yield value


def _plain(value: Any, is_long: bool) -> Json:
    if isinstance(value, list):
        return value if _is_plain(value) else [_plain(item, is_long) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item, is_long) for key, item in value.items()}
    if isinstance(value, Certified) or (is_long and isinstance(value, Fraction)):
        return decimal_text(value, 17)
    return to_wire(value)
