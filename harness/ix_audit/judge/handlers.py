"""The rules for the two MCP tools, whose own reading of their parameters is judged too."""

import math
from typing import Any

import msgspec
from msgspec.structs import replace

from ix_audit.calls import Call, Json
from ix_audit.judge import chains, sequences, stationary
from ix_audit.judge.rulings import combine, with_truth
from ix_audit.judge.validity import Defect
from ix_audit.operations import (
    ChainSize,
    Decoding,
    ErgodicArguments,
    MarkovReply,
    ObservedArguments,
    StationaryArguments,
    ViterbiReply,
)
from ix_audit.verdicts import Judgement

# What the markov tool passes on. They name the cause of an error and never excuse one.
TOOL_TOLERANCE = 1e-10
TOOL_POWER = 100


class MarkovParameters(ErgodicArguments, rename={"transition": "transition_matrix"}):
    transition: list[list[float]]


def read_parameters(call: Call) -> tuple[Any, list[Defect]]:
    """The parameters as the tool's JSON Schema reads them, or why the schema rejects them."""
    shape, field = _SCHEMAS[call.op]
    parameters = call.args
    if has_integral_float(call):
        parameters = parameters | {field: _as_integers(parameters[field])}
    try:
        arguments: Any = msgspec.convert(parameters, shape)
    except msgspec.ValidationError as error:
        return None, [Defect("malformed-parameter", f"the parameters are malformed ({error})")]
    if isinstance(arguments, MarkovParameters) and arguments.steps == 0:
        return arguments, [Defect("zero-budget", "steps is 0, below the tool's minimum of 1")]
    return arguments, []


def has_integral_float(call: Call) -> bool:
    if call.op not in _SCHEMAS or not isinstance(call.args, dict):
        return False
    value = call.args.get(_SCHEMAS[call.op][1])
    return float in map(type, value if isinstance(value, list) else [value])


def _as_integers(value: Json) -> Json:
    if isinstance(value, list):
        return [item if isinstance(item, list) else _as_integers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


_SCHEMAS: dict[str, tuple[type, str]] = {
    "handler.markov": (MarkovParameters, "steps"),
    "handler.viterbi": (ObservedArguments, "observations"),
}


def rule_markov(arguments: MarkovParameters, reply: MarkovReply | None) -> Judgement:
    rows = arguments.transition
    vector, is_ergodic, count = None, None, None
    if reply is not None:
        vector = [math.nan if entry is None else entry for entry in reply.stationary_distribution]
        is_ergodic, count = reply.is_ergodic, ChainSize(reply.n_states)
    parts = {
        "stationary_distribution": stationary.rule_stationary(
            StationaryArguments(rows, arguments.steps, TOOL_TOLERANCE), vector
        ),
        "is_ergodic": chains.rule_is_ergodic(ErgodicArguments(rows, TOOL_POWER), is_ergodic),
    }
    size = chains.rule_new(arguments, count)
    truth = {field: part.truth for field, part in parts.items()} | size.truth
    ruling = combine(*parts.values(), size) if reply else parts["stationary_distribution"]
    return with_truth(ruling, truth)


def rule_viterbi(arguments: ObservedArguments, reply: ViterbiReply | None) -> Judgement:
    if reply is None:
        return sequences.rule_viterbi(arguments, None)
    score = -math.inf if reply.log_probability is None else reply.log_probability
    ruling = sequences.rule_viterbi(arguments, Decoding(reply.path, score))
    if reply.log_probability is None:
        return replace(ruling, notes=(*ruling.notes, "The reply's null is read as minus infinity."))
    return ruling
