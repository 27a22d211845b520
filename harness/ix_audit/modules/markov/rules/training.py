"""The rule for Baum–Welch: the model that exact re-estimation gives at the call's stop."""

from contextlib import suppress

from ix_audit.errors import LimitError
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    agrees,
    contrast,
    distance,
    diverges,
    kind_of,
    no_answer_exists,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules import sensitivity
from ix_audit.modules.markov.rules.double_range import explain_range
from ix_audit.modules.markov.rules.sequences import IMPOSSIBLE
from ix_audit.modules.markov.rules.slack import SLACK_COMPOUNDS, drift, subnormal_drift
from ix_audit.modules.markov.rules.trajectory import Trajectory
from ix_audit.modules.markov.rules.truths import hmm_of
from ix_audit.modules.markov.rules.validity import find_defects, named_rows
from ix_audit.modules.markov.shapes import HmmParameters, TrainingArguments
from ix_audit.reference import ModelError
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

BRIEF_SECONDS = 0.1
"""Exact work estimated to take longer is first tried in doubles."""
MAX_SECONDS = 15.0
SENSITIVITY_MARGIN = 100
_SYMBOLS_SEARCHED_FOR_CAUSE = 30_000


def rule_baum_welch(arguments: TrainingArguments, answer: HmmParameters | None) -> Judgement:
    if not arguments.observations:
        if answer is None:
            return agrees("No answer exists: there are no symbols to train on.")
        return undecided("what training on no symbols returns is a convention")
    try:
        return _rule_on_possible(arguments, answer)
    except ModelError:
        if answer is not None and not arguments.max_iter:
            return undecided("no re-estimation is asked for, and none exists for this sequence")
        return no_answer_exists(answer, *IMPOSSIBLE)


def _rule_on_possible(arguments: TrainingArguments, answer: HmmParameters | None) -> Judgement:
    with suppress(LimitError):
        return _rule_exactly(Trajectory.exact(arguments, BRIEF_SECONDS), answer)
    # An estimate may clear a subject, but only certified values may accuse it of a wrong number.
    with suppress(LimitError):
        estimated = Trajectory.estimated(arguments, MAX_SECONDS)
        if ruling := _rule_on_match(estimated, answer) if answer else _rule_on_refusal(arguments):
            return with_truth(ruling, estimated.truth())
    return _rule_exactly(Trajectory.exact(arguments, MAX_SECONDS), answer)


def _rule_exactly(exact: Trajectory, answer: HmmParameters | None) -> Judgement:
    if answer is None:
        return with_truth(_rule_on_refusal(exact.arguments), exact.truth())
    ruling = _rule_on_match(exact, answer) or _rule_on_mismatch(exact, answer)
    return with_truth(ruling, exact.truth())


def _rule_on_refusal(arguments: TrainingArguments) -> Judgement:
    if arguments.max_iter and arguments.tol >= 0:
        return refused()
    return undecided("refusing 0 iterations, or a tol that is not at least 0, is a convention")


def _rule_on_match(trajectory: Trajectory, answer: HmmParameters) -> Judgement | None:
    """The ruling on an answer that is no model at all or one of the right ones; else None."""
    arguments, final = trajectory.arguments, trajectory.final
    shapes = [[(name, len(row)) for name, row in named_rows(each)] for each in (answer, arguments)]
    if shapes[0] != shapes[1]:
        return diverges("the trained model does not have the shape of the first one")
    if defects := find_defects(answer):
        entries = [entry for _, row in named_rows(answer) for entry in row]
        difference = f"the trained model is invalid, since {defects[0].place}"
        return diverges(difference, *_explain_range(trajectory), kind_of(entries))
    if final.matches(answer):
        return agrees(*(f"The data leave {name} open, so any row will do." for name in final.free))
    for stop in trajectory.possible_stops():
        if trajectory.at(stop).matches(answer):
            return agrees("The gain is within rounding of tol, so either stop is right.")
    if stop < arguments.max_iter and trajectory.at(stop + 1).matches(answer):
        return undecided("re-estimating once more after the gain falls under tol is a convention")
    return None


def _rule_on_mismatch(exact: Trajectory, answer: HmmParameters) -> Judgement:
    arguments, error = exact.arguments, exact.final.error_of(answer)
    name, given, true = max(exact.final.rows_beside(answer), key=lambda row: distance(*row[1:]))
    difference = f"after {counted(exact.stop, 're-estimation')}, {contrast(name, given, true)}"
    cause, why = _explain_range(exact)
    if cause != UNEXPLAINED:
        return diverges(difference, cause, why)
    stops = list(exact.possible_stops())
    steps = min(stops[-1] + 1, arguments.max_iter)
    jitter = min(sensitivity.JITTER + subnormal_drift(arguments), 0.1)
    spread, vanishing_rows = sensitivity.measure(exact, steps, jitter)
    if vanishing_rows and any(exact.at(stop).matches(answer, vanishing_rows) for stop in stops):
        return undecided("a row whose expected count is too small for doubles is a convention")
    if error <= SENSITIVITY_MARGIN * spread:
        return undecided(
            f"{difference}, but rounding, or the treatment of rows with no expected count, "
            f"moves this training by {show(spread, 2)}"
        )
    cause, why = _explain_range(exact, counts=True)
    if cause != UNEXPLAINED:
        return diverges(difference, cause, why)
    if slack := min(drift(arguments), 0.1):
        spread, _ = sensitivity.measure(exact, steps, slack)
        if error <= max(2 * slack, 10 * spread):
            return diverges(difference, *SLACK_COMPOUNDS)
    return diverges(difference)


def _explain_range(trajectory: Trajectory, *, counts: bool = False) -> tuple[str, str]:
    observations = trajectory.arguments.observations
    for index in range(min(trajectory.stop, 1 + _SYMBOLS_SEARCHED_FOR_CAUSE // len(observations))):
        cause, why = explain_range(hmm_of(trajectory.at(index).model), observations, counts=counts)
        if cause != UNEXPLAINED:
            return cause, f"in re-estimation {index + 1}, {why}"
    return UNEXPLAINED, ""
