"""The rules for the two MCP tools."""

import math

from msgspec.structs import replace

from ix_audit.judge.rulings import combine, with_truth
from ix_audit.modules.markov.rules import chain_structure, sequences, stationary
from ix_audit.modules.markov.shapes import (
    ChainSize,
    DecodedPath,
    ErgodicArguments,
    MarkovParameters,
    MarkovReply,
    ObservedArguments,
    StationaryArguments,
    ViterbiReply,
)
from ix_audit.verdicts import Judgement

# What the markov tool passes on. They name the cause of an error and never excuse one.
TOOL_TOLERANCE = 1e-10
TOOL_POWER = 100


def rule_markov(arguments: MarkovParameters, reply: MarkovReply | None) -> Judgement:
    rows = arguments.transition
    vector, is_ergodic, count = None, None, None
    if reply is not None:
        vector = [math.nan if entry is None else entry for entry in reply.stationary_distribution]
        is_ergodic, count = reply.is_ergodic, ChainSize(reply.n_states)
    gave_up = reply is not None and reply.converged is False
    rule_vector = stationary.rule_unsettled if gave_up else stationary.rule_stationary
    parts = {
        "stationary_distribution": rule_vector(
            StationaryArguments(rows, arguments.steps, TOOL_TOLERANCE), vector
        ),
        "is_ergodic": chain_structure.rule_is_ergodic(
            ErgodicArguments(rows, TOOL_POWER), is_ergodic
        ),
    }
    if parts["is_ergodic"].cause == "slow-mixing":  # Here that name belongs to the vector.
        parts["is_ergodic"] = replace(parts["is_ergodic"], cause="faint-power")
    size = chain_structure.rule_new(arguments, count)
    truth = {field: part.truth for field, part in parts.items()} | size.truth
    ruling = combine(*parts.values(), size) if reply else parts["stationary_distribution"]
    return with_truth(ruling, truth)


def rule_viterbi(arguments: ObservedArguments, reply: ViterbiReply | None) -> Judgement:
    if reply is None:
        return sequences.rule_viterbi(arguments, None)
    score = -math.inf if reply.log_probability is None else reply.log_probability
    ruling = sequences.rule_viterbi(arguments, DecodedPath(reply.path, score))
    if reply.log_probability is None:
        return replace(ruling, notes=(*ruling.notes, "The reply's null is read as minus infinity."))
    return ruling
