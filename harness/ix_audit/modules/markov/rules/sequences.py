"""The rules for a hidden Markov model's size, its likelihood and its most probable path."""

import math
import sys

from ix_audit.calls import to_wire
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    LOG_TOLERANCE,
    agrees,
    combine,
    diverges,
    kind_of,
    no_answer_exists,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules.chain_structure import compare_count
from ix_audit.modules.markov.rules.double_range import explain_range
from ix_audit.modules.markov.rules.slack import rounding, rule_on_reading
from ix_audit.modules.markov.rules.truths import hmm_of
from ix_audit.modules.markov.shapes import (
    DecodedPath,
    HmmParameters,
    HmmSize,
    ObservedArguments,
    States,
)
from ix_audit.reference import log
from ix_audit.text import show
from ix_audit.verdicts import Judgement

IMPOSSIBLE = "impossible-sequence", "the observations have probability 0"


def rule_new(arguments: HmmParameters, answer: HmmSize | None) -> Judgement:
    truth = {"n_states": len(arguments.initial), "n_observations": len(arguments.emission[0])}
    if answer is None:
        return with_truth(refused(), truth)
    parts = (compare_count(name, getattr(answer, name), true) for name, true in truth.items())
    return with_truth(combine(*parts), truth)


def rule_on_refusal(arguments: ObservedArguments, *, possible: bool = True) -> Judgement:
    if not arguments.observations:
        return undecided("refusing an empty sequence is a convention")
    return refused() if possible else undecided("refusing an impossible sequence is a convention")


def _compare_logarithms(
    arguments: ObservedArguments, difference: str, given: float, true: float, paths: int = 1
) -> Judgement:
    excess = abs(given - true) - LOG_TOLERANCE * abs(true) - rounding(arguments)
    if excess <= 0:
        return agrees()
    ruling = rule_on_reading(arguments, difference, excess, paths)
    return ruling or diverges(difference, kind=kind_of([given]))


def _contrast(what: str, given: float, true: float) -> str:
    return f"{what} is given as {show(given, 11)} where the truth is {show(true, 11)}"


def rule_forward(arguments: ObservedArguments, answer: float | None) -> Judgement:
    hmm = hmm_of(arguments)
    truth = float(hmm.log_likelihood(arguments.observations))
    if answer is None:
        ruling = rule_on_refusal(arguments, possible=truth > -math.inf)
    elif answer == truth:
        ruling = agrees()
    else:
        difference = _contrast("the log-likelihood", answer, truth)
        if truth == -math.inf:
            ruling = diverges(difference, why=IMPOSSIBLE[1], kind=kind_of([answer]))
        else:
            ruling = _compare_logarithms(arguments, difference, answer, truth)
            if ruling.cause == UNEXPLAINED and answer < math.inf:
                explanation = explain_range(hmm, arguments.observations, likelihood=True)
                ruling = diverges(difference, *explanation)
    return with_truth(ruling, to_wire(truth))


def rule_viterbi(arguments: ObservedArguments, answer: DecodedPath | None) -> Judgement:
    best = hmm_of(arguments).viterbi(arguments.observations)
    score = float(best.log_probability)
    if best.path is None:
        ruling = _rule_on_impossible(arguments, answer)
    elif answer is None:
        ruling = rule_on_refusal(arguments)
    else:
        ruling = _compare_decoding(arguments, answer, best.path, score)
    return with_truth(ruling, {"path": best.path, "log_probability": to_wire(score)})


def _rule_on_impossible(arguments: ObservedArguments, answer: DecodedPath | None) -> Judgement:
    if answer is None:
        return no_answer_exists(None, *IMPOSSIBLE)
    if answer.path and (malformed := misfit(arguments, answer.path)):
        return malformed
    if answer.log_probability == -math.inf:
        return agrees("The observations have probability 0, so the path means nothing.")
    difference = _contrast("the path's log-probability", answer.log_probability, -math.inf)
    return diverges(difference, why=IMPOSSIBLE[1], kind=kind_of([answer.log_probability]))


def misfit(arguments: ObservedArguments, path: States) -> Judgement | None:
    """A divergence unless the path names one existing state for each symbol."""
    length, size = len(arguments.observations), len(arguments.initial)
    if len(path) != length:
        return diverges(f"{len(path)} states are given for {length} symbols")
    if max(path, default=0) >= size:
        return diverges(f"state {max(path)} is given for a model of {size} states")
    return None


def _compare_decoding(
    arguments: ObservedArguments, answer: DecodedPath, best: States, score: float
) -> Judgement:
    if wrong := misfit(arguments, answer.path):
        return wrong
    given = answer.log_probability
    difference = _contrast("the best path's log-probability", given, score)
    ruling = _compare_logarithms(arguments, difference, given, score)
    if answer.path != best:
        own = float(log(hmm_of(arguments).path_probability(answer.path, arguments.observations)))
        worse = (
            f"the path {show(answer.path)} has the log-probability {show(own, 11)}, "
            f"but {show(best)} has {show(score, 11)}"
        )
        on_path = _compare_logarithms(arguments, worse, own, score, paths=2)
        ruling = combine(ruling, on_path)
    if ruling.cause == UNEXPLAINED and ruling.kind != "nan" and best:
        symbol = arguments.observations[0]
        for state in (best[0], answer.path[0]):
            start, emits = arguments.initial[state], arguments.emission[state][symbol]
            if start and emits and start * emits < sys.float_info.min:
                why = f"the chance of starting in state {state} with the first symbol underflows"
                return diverges(ruling.reason.removesuffix("."), "beyond-double-range", why)
    return ruling
