"""What all operations share: reading the call, invalid input, panics and limits."""

from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from ix_audit.calls import Call, Json, Outcome
from ix_audit.errors import InputError, LimitError
from ix_audit.judge.causes import INTEGRAL_FLOAT, MALFORMED_PARAMETER, UNEXPLAINED
from ix_audit.judge.hello import declaring
from ix_audit.judge.rulings import agrees, diverges, refused, undecided, with_truth
from ix_audit.judge.tools import fields_with_floats, read_parameters
from ix_audit.judge.validity import Defect, Validity
from ix_audit.operations import OPERATIONS, parse_answer, parse_arguments
from ix_audit.verdicts import Judgement

MAX_UNSIGNED = 2**64 - 1
QUOTED_CHARACTERS = 200
ITEMS_AT_ONCE = 50_000
_SCHEMA_INTEGERS = "in a tool's JSON Schema, a number like 5.0 is an integer"


def judge(
    call: Call, outcome: Outcome, conventions: Json = None, *, needs_truth: bool = True
) -> Judgement:
    """Rule on the outcome of a call. What cannot be judged is undecided, never an exception.

    `conventions` are those that the subject's hello declares; only the rules know their meaning.
    Without `needs_truth`, a ruling that charges nothing may lack the truth, and is quicker.
    """
    with declaring(conventions):
        return _judge(call, outcome, needs_truth)


def _judge(call: Call, outcome: Outcome, needs_truth: bool) -> Judgement:
    if call.op not in OPERATIONS or not OPERATIONS[call.op].rule:
        return undecided(f"there is no rule for the operation {_quote(call.op)}")
    if outcome.kind == "unsupported":
        return undecided(f"this call is not supported: {_quote(outcome.value)}")
    try:
        arguments, (defects, doubt, notes) = _read(call)
    except InputError as error:
        return undecided(f"the call cannot be judged: {error}")
    if defects and not (outcome.kind == "ok" and all(defect.on_the_edge for defect in defects)):
        return _rule_on_invalid(defects, outcome)
    if OPERATIONS[call.op].specification:
        judgement = _rule_by_specification(call, arguments, outcome, needs_truth)
    else:
        judgement = _rule_on_valid(call, arguments, outcome)
    # The doubt is about accepting or refusing, so it does not excuse a wrong value.
    if doubt and (judgement.kind == "valid_input_refused" or (defects and not judgement.kind)):
        judgement = with_truth(undecided(doubt), judgement.truth)
    return replace(judgement, notes=(*judgement.notes, *notes))


def _read(call: Call) -> tuple[Any, Validity]:
    operation = OPERATIONS[call.op]
    try:
        arguments = read_parameters(call) if operation.tool else parse_arguments(call)
    except msgspec.ValidationError as error:
        defect = Defect(MALFORMED_PARAMETER, f"the parameters are malformed ({error})")
        return None, Validity([defect])
    for field in getattr(arguments, "__struct_fields__", ()):
        value = getattr(arguments, field)
        if isinstance(value, int) and value > MAX_UNSIGNED:
            raise LimitError(f"{field} is past the limit of 2^64 - 1")
    if not operation.validity:
        return arguments, Validity()
    return arguments, operation.load(operation.validity)(arguments)


def _rule_on_invalid(defects: Sequence[Defect], outcome: Outcome) -> Judgement:
    if outcome.kind == "panic":
        cause, place, *_ = min(defects, key=lambda each: not each.breaks_indexing)
        return _panicked(outcome, cause, f"{place}, which calls for an error")
    cause, place, *_ = min(defects, key=lambda each: each.on_the_edge)
    if outcome.kind == "error":
        return agrees(f"The input is invalid: {place}.")
    return diverges("invalid input was accepted", cause, place, "invalid_input_accepted")


def _rule_by_specification(
    call: Call, arguments: Any, outcome: Outcome, needs_truth: bool
) -> Judgement:
    operation = OPERATIONS[call.op]
    try:
        judgement: Judgement = operation.load(operation.rule)(call, arguments, outcome, needs_truth)
    except LimitError as error:
        return undecided(f"the true answer is too costly to find: {error}")
    if judgement.kind == "valid_input_refused" and fields_with_floats(call):
        return with_truth(_refused(call), judgement.truth)
    return judgement


def _rule_on_valid(call: Call, arguments: Any, outcome: Outcome) -> Judgement:
    operation, answer, settled = OPERATIONS[call.op], None, None
    if outcome.kind == "panic":
        known = operation.panic_cause and operation.load(operation.panic_cause)(arguments, outcome)
        settled = _panicked(outcome, *(known or (UNEXPLAINED, "the input is valid")))
    elif outcome.kind == "ok":
        try:
            answer = _parse_sparingly(call.op, outcome.value)
            answer = msgspec.UNSET if answer is None else answer
        except InputError as error:
            settled = diverges(str(error))
    try:
        with np.errstate(all="ignore"):  # Answers may hold NaN and infinities.
            judgement = operation.load(operation.rule)(arguments, answer)
    except LimitError as error:
        if outcome.kind == "ok" and b'"NaN"' in msgspec.json.encode(outcome.value):
            settled = settled or diverges("the answer to valid input holds NaN", kind="nan")
        return settled or undecided(f"the true answer is too costly to find: {error}")
    if outcome.kind == "error" and judgement.kind == "valid_input_refused":
        settled = _refused(call)
    elif outcome.kind == "error" and fields_with_floats(call):
        note = f"If the refusal is of how an integer is written, it is wrong: {_SCHEMA_INTEGERS}."
        judgement = replace(judgement, notes=(*judgement.notes, note))
    return replace(settled, truth=judgement.truth) if settled else judgement


def _parse_sparingly(op: str, value: Json) -> Any:
    """A long list is checked in parts, and those that parsing leaves equal are not copied."""
    if not isinstance(value, list) or len(value) <= ITEMS_AT_ONCE:
        return parse_answer(op, value)
    answer: list[Any] = []
    for first in range(0, len(value), ITEMS_AT_ONCE):
        part = value[first : first + ITEMS_AT_ONCE]
        parsed = parse_answer(op, part)
        answer += part if parsed == part else parsed
    return answer


def _panicked(outcome: Outcome, cause: str, why: str) -> Judgement:
    """A panic's text may be a transcription's, so only that of a program gone silent is quoted."""
    if outcome.unanswered:
        return diverges(f"the call got no reply ({_quote(outcome.value)})", cause, why, "no_reply")
    return diverges("the call panicked", cause, why, "panic")


def _refused(call: Call) -> Judgement:
    if fields_with_floats(call):
        return refused(INTEGRAL_FLOAT, _SCHEMA_INTEGERS)
    return refused()


def _quote(text: object) -> str:
    return repr(str(text)[:QUOTED_CHARACTERS])
