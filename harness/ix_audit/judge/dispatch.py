"""What all operations share: reading the call, invalid input, panics and limits."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec.structs import replace

from ix_audit.calls import Call, Outcome
from ix_audit.errors import InputError, LimitError
from ix_audit.judge import (
    backward,
    chains,
    draws,
    evolution,
    handlers,
    passage,
    posteriors,
    sequences,
    stationary,
    training,
    validity,
    walks,
)
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import agrees, diverges, refused, undecided
from ix_audit.judge.validity import Defect
from ix_audit.operations import parse_answer, parse_arguments
from ix_audit.verdicts import Judgement

Rule = Callable[[Any, Any], Judgement]
"""Takes valid, typed arguments and the typed answer, which is None for a refusal."""

RULES: dict[str, Rule] = {
    "chain.new": chains.rule_new,
    "chain.state_distribution": chains.rule_state_distribution,
    "chain.stationary_distribution": stationary.rule_stationary,
    "chain.simulate": walks.rule_simulate,
    "chain.mean_first_passage": passage.rule_mean_first_passage,
    "chain.is_ergodic": chains.rule_is_ergodic,
    "chain.absorbing_states": chains.rule_absorbing_states,
    "hmm.new": sequences.rule_new,
    "hmm.forward": sequences.rule_forward,
    "hmm.backward": backward.rule_backward,
    "hmm.forward_backward": posteriors.rule_forward_backward,
    "hmm.viterbi": sequences.rule_viterbi,
    "hmm.map_estimate": posteriors.rule_map_estimate,
    "hmm.baum_welch": training.rule_baum_welch,
    "handler.markov": handlers.rule_markov,
    "handler.viterbi": handlers.rule_viterbi,
    "code.model_code_evolution": evolution.rule_evolution,
    "rng.u64": draws.rule_u64,
    "rng.f64": draws.rule_f64,
}
MAX_UNSIGNED = 2**64 - 1
QUOTED_CHARACTERS = 200
_SCHEMA_INTEGERS = "in a tool's JSON Schema, a number like 5.0 is an integer"


def judge(call: Call, outcome: Outcome) -> Judgement:
    """Rule on the outcome of a call. What cannot be judged is undecided, never an exception."""
    if call.op not in RULES:
        return undecided(f"there is no rule for the operation {_quote(call.op)}")
    if outcome.kind == "unsupported":
        return undecided(f"the subject does not support this call: {_quote(outcome.value)}")
    try:
        arguments, defects = _read(call)
    except InputError as error:
        return undecided(f"the call cannot be judged: {error}")
    if _may_turn_on_rounding(defects, outcome) and (edge := validity.row_on_the_edge(arguments)):
        return undecided(f"the sum of {edge} is within rounding of the limit of 1e-6 from 1")
    if defects:
        return _rule_on_invalid(defects, outcome)
    judgement = _rule_on_valid(call, arguments, outcome)
    if rescaled := validity.rescaled_row(arguments):
        return replace(judgement, notes=(*judgement.notes, rescaled))
    return judgement


def _read(call: Call) -> tuple[Any, list[Defect]]:
    if call.op.startswith("handler."):
        arguments, defects = handlers.read_parameters(call)
    else:
        arguments, defects = parse_arguments(call), []
    for field in getattr(arguments, "__struct_fields__", ()):
        value = getattr(arguments, field)
        if isinstance(value, int) and value > MAX_UNSIGNED:
            raise LimitError(f"{field} is past the limit of 2^64 - 1")
    return arguments, validity.find_defects(arguments) + defects


def _may_turn_on_rounding(defects: list[Defect], outcome: Outcome) -> bool:
    """Whether reading a row's sum the other way could clear the subject."""
    if outcome.kind == "error":
        return not defects
    return outcome.kind == "ok" and bool(defects) and all(defect.on_the_edge for defect in defects)


def _rule_on_invalid(defects: list[Defect], outcome: Outcome) -> Judgement:
    if outcome.kind == "panic":
        cause, place, _ = min(defects, key=lambda each: each.cause not in validity.INDEXING_CAUSES)
        return _panicked(outcome, cause, f"{place}, which calls for an error")
    cause, place, _ = min(defects, key=lambda each: each.on_the_edge)
    if outcome.kind == "error":
        return agrees(f"The input is invalid: {place}.")
    return diverges("invalid input was accepted", cause, place, "invalid_input_accepted")


def _rule_on_valid(call: Call, arguments: Any, outcome: Outcome) -> Judgement:
    answer, settled = None, None
    if outcome.kind == "panic":
        settled = _panicked(outcome, UNEXPLAINED, "the input is valid")
    elif outcome.kind == "ok":
        try:
            answer = parse_answer(call.op, outcome.value)
        except InputError as error:
            settled = diverges(str(error))
    try:
        with np.errstate(all="ignore"):  # Answers may hold NaN and infinities.
            judgement = RULES[call.op](arguments, answer)
    except LimitError as error:
        return settled or undecided(f"the true answer is too costly to find: {error}")
    if outcome.kind == "error" and judgement.kind == "valid_input_refused":
        settled = _refused(call, outcome)
    elif outcome.kind == "error" and handlers.has_integral_float(call):
        note = f"If the refusal is of how an integer is written, it is wrong: {_SCHEMA_INTEGERS}."
        judgement = replace(judgement, notes=(*judgement.notes, note))
    return replace(settled, truth=judgement.truth) if settled else judgement


def _panicked(outcome: Outcome, cause: str, why: str) -> Judgement:
    message = _quote(outcome.value)
    if outcome.unanswered:
        return diverges(f"the subject gave no reply ({message})", cause, why, "no_reply")
    return diverges(f"the subject panicked ({message})", cause, why, "panic")


def _refused(call: Call, outcome: Outcome) -> Judgement:
    if handlers.has_integral_float(call):
        return refused("integral-float", _SCHEMA_INTEGERS)
    return refused(why=f"the subject said {_quote(outcome.value)}")


def _quote(text: object) -> str:
    return repr(str(text)[:QUOTED_CHARACTERS])
