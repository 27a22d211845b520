"""The rules for a hidden Markov model's likelihood and its most probable path."""

import math
import sys

from msgspec.structs import replace

from ix_audit.calls import to_wire
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    LOG_TOLERANCE,
    agrees,
    combine,
    contrast_numbers,
    diverges,
    kind_of,
    no_answer_exists,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules.double_range import explain_range
from ix_audit.modules.markov.rules.readings import under_both_readings
from ix_audit.modules.markov.rules.scaled_recursions import (
    MAX_SYMBOLS,
    alike,
    best_score,
    path_score,
    reproduces,
)
from ix_audit.modules.markov.rules.slack import (
    SLACK_COMPOUNDS,
    drift_of_path,
    excused_by_slack,
    rounding_of_path,
)
from ix_audit.modules.markov.rules.truths import best_decoding, hmm_of
from ix_audit.modules.markov.shapes import (
    DecodedPath,
    ObservedArguments,
    States,
)
from ix_audit.reference import log
from ix_audit.text import digits_apart, show
from ix_audit.verdicts import Judgement

LOG_DIGITS = 11
IMPOSSIBLE = "impossible-sequence", "the observations have probability 0"


def rule_on_refusal(arguments: ObservedArguments, *, possible: bool = True) -> Judgement:
    if not arguments.observations:
        return undecided("refusing an empty sequence is a convention")
    return refused() if possible else undecided("refusing an impossible sequence is a convention")


def _compare_logarithms(
    arguments: ObservedArguments, difference: str, given: float, true: float, paths: int = 1
) -> Judgement:
    excess = abs(given - true) - LOG_TOLERANCE * abs(true) - rounding_of_path(arguments)
    if excess <= 0:
        return agrees()
    excused = excused_by_slack(difference, excess, paths * drift_of_path(arguments))
    return excused or diverges(difference, kind=kind_of([given]))


def _is_within_drift(arguments: ObservedArguments, given: float, true: float) -> bool:
    drift = drift_of_path(arguments)
    return bool(drift) and abs(given - true) <= drift + LOG_TOLERANCE * abs(true)


def _contrast(what: str, given: float, true: float) -> str:
    return contrast_numbers(what, given, true, LOG_DIGITS)


@under_both_readings
def rule_forward(arguments: ObservedArguments, answer: float | None) -> Judgement:
    truth = float(hmm_of(arguments).log_likelihood(arguments.observations))
    if answer is None:
        ruling = rule_on_refusal(arguments, possible=truth > -math.inf)
    else:
        ruling = agrees() if answer == truth else _compare_likelihood(arguments, answer, truth)
    return with_truth(ruling, to_wire(truth))


def _compare_likelihood(arguments: ObservedArguments, answer: float, truth: float) -> Judgement:
    difference = _contrast("the log-likelihood", answer, truth)
    if truth == -math.inf:
        return diverges(difference, why=IMPOSSIBLE[1], kind=kind_of([answer]))
    ruling = _compare_logarithms(arguments, difference, answer, truth)
    if ruling.kind != "wrong_value":
        return ruling
    cause, why = SLACK_COMPOUNDS
    if not _is_within_drift(arguments, answer, truth):
        cause, why = explain_range(hmm_of(arguments), arguments.observations, likelihood=True)
    is_explained = cause != UNEXPLAINED and reproduces(
        arguments, lambda run: alike(answer, run.log_likelihood, LOG_TOLERANCE)
    )
    return diverges(difference, cause, why) if is_explained else ruling


@under_both_readings
def rule_viterbi(arguments: ObservedArguments, answer: DecodedPath | None) -> Judgement:
    best = best_decoding(hmm_of(arguments), tuple(arguments.observations))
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
    given, own = answer.log_probability, score
    difference = _contrast("the best path's log-probability", given, score)
    parts = {difference: _compare_logarithms(arguments, difference, given, score)}
    if answer.path != best:
        own = float(log(hmm_of(arguments).path_probability(answer.path, arguments.observations)))
        time = next(time for time, state in enumerate(best) if answer.path[time] != state)
        digits = max(digits_apart(own, score), LOG_DIGITS)
        worse = (
            f"the path has the log-probability {show(own, digits)}, but one that parts from it at "
            f"position {time} has {show(score, digits)}"
        )
        parts[worse] = _compare_logarithms(arguments, worse, own, score, paths=2)
    ruling = combine(*parts.values())
    is_wrong = ruling.kind == "wrong_value" and best
    if is_wrong and (known := _explain_decoding(arguments, answer, best, score, own)):
        *earlier, last = (clause for clause, part in parts.items() if part.verdict == "diverges")
        explained = diverges(last, *known)
        return replace(explained, reason=combine(*map(diverges, earlier), explained).reason)
    return ruling


def _explain_decoding(
    arguments: ObservedArguments, answer: DecodedPath, best: States, score: float, own: float
) -> tuple[str, str] | None:
    """`score` is that of the best path, and `own` the true one of the answer's."""
    given, known = answer.log_probability, None
    if _is_within_drift(arguments, given, score):
        known = SLACK_COMPOUNDS
    else:
        for state in (best[0], answer.path[0]):
            start = arguments.initial[state]
            emits = arguments.emission[state][arguments.observations[0]]
            if start and emits and start * emits < sys.float_info.min:
                why = f"the chance of starting in state {state} with the first symbol underflows"
                known = "beyond-double-range", why
    if known is None or len(best) > MAX_SYMBOLS:
        return known if own >= score - 2 * drift_of_path(arguments) else None
    scores = best_score(arguments), path_score(arguments, answer.path)
    return known if alike([given, given], scores, LOG_TOLERANCE) else None
