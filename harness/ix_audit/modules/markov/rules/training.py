"""The rule for Baum–Welch: the model that exact re-estimation gives at the call's stop."""

import math
from contextlib import suppress
from itertools import islice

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
from ix_audit.modules.markov.rules.double_range import VANISHING_COUNT, explain_range
from ix_audit.modules.markov.rules.readings import under_both_readings
from ix_audit.modules.markov.rules.scaled_recursions import alike
from ix_audit.modules.markov.rules.sequences import IMPOSSIBLE
from ix_audit.modules.markov.rules.slack import SLACK_COMPOUNDS, drift_of_path, excused_by_slack
from ix_audit.modules.markov.rules.trajectory import Snapshot, Trajectory
from ix_audit.modules.markov.rules.truths import hmm_of
from ix_audit.modules.markov.rules.validity import (
    allowed_slack,
    conventions,
    find_defects,
    named_rows,
    row_name,
)
from ix_audit.modules.markov.shapes import HmmParameters, TrainingArguments
from ix_audit.operations import Matrix, Vector
from ix_audit.reference import ModelError
from ix_audit.text import counted
from ix_audit.verdicts import Judgement

BRIEF_SECONDS = 0.1
"""Exact work estimated to take longer is first tried in doubles."""
MAX_SECONDS = 15.0
SENSITIVITY_MARGIN = 100
MOST_DISTURBANCE = 1e-12
"""Ten times the share by which the reference's estimate disturbs an entry."""
NEGLIGIBLE_COUNT = 1e-9
_SYMBOLS_SEARCHED_FOR_CAUSE = 30_000


@under_both_readings
def rule_baum_welch(arguments: TrainingArguments, answer: HmmParameters | None) -> Judgement:
    if answer is not None and _shape(answer) != _shape(arguments):
        return diverges("the trained model does not have the shape of the first one")
    if not arguments.observations:
        if answer is None:
            return agrees("No answer exists: there are no symbols to train on.")
        return _invalid(answer) or undecided("what training on no symbols returns is a convention")
    try:
        return _rule_on_possible(arguments, answer)
    except ModelError:
        if answer is None or arguments.max_iter:
            return no_answer_exists(answer, *IMPOSSIBLE)
        if Snapshot(arguments, []).error_of(answer) > allowed_slack():
            return diverges("the model was changed although no re-estimation is asked for")
        return undecided("no re-estimation is asked for, and none exists for this sequence")
    except LimitError:
        if invalid := answer and _invalid(answer):
            return invalid
        raise


def _shape(model: HmmParameters) -> list[tuple[str, int]]:
    return [(name, len(row)) for name, row in named_rows(model)]


def _invalid(answer: HmmParameters, cause: str = UNEXPLAINED, why: str = "") -> Judgement | None:
    if conventions().zeroes_uncounted_rows:  # Whether such a row had a count is compared later.
        parts = answer.transition, answer.emission
        filled = ([row if any(row) else [1.0, *row[1:]] for row in rows] for rows in parts)
        answer = HmmParameters(answer.initial, *filled)
    if not (defects := [defect for defect in find_defects(answer) if not defect.on_the_edge]):
        return None
    kind = kind_of(_entries(answer))
    return diverges(f"the trained model is invalid, since {defects[0].place}", cause, why, kind)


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
    if invalid := _invalid(answer):
        cause, why = _explain_range(trajectory)
        is_explained = cause != UNEXPLAINED and _scaled_run_gives(arguments, answer)
        return (is_explained and _invalid(answer, cause, why)) or invalid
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
    if excused := excused_by_slack(difference, error, 2 * drift_of_path(arguments)):
        return excused
    gives_answer = _scaled_run_gives(arguments, answer)
    cause, why = _explain_range(exact) if gives_answer else (UNEXPLAINED, "")
    if cause != UNEXPLAINED:
        return diverges(difference, cause, why)
    stops = list(exact.possible_stops())
    steps = min(stops[-1] + 1, arguments.max_iter)
    vanishing_rows = _vanishing_rows(exact, steps)
    if vanishing_rows and any(exact.at(stop).matches(answer, vanishing_rows) for stop in stops):
        return undecided("a row whose expected count is too small for doubles is a convention")
    if vanishing_rows and gives_answer:
        return undecided(f"{difference}, which follows from making rows with no count uniform")
    if _is_unstable(arguments, steps, error):
        return undecided(f"{difference}, but rounding alone can move this training about as far")
    if not gives_answer:
        return diverges(difference)
    cause, why = _explain_range(exact, counts=True)
    if cause == UNEXPLAINED and drift_of_path(arguments):
        cause, why = SLACK_COMPOUNDS
    return diverges(difference, cause, why)


def _scaled_run_gives(arguments: TrainingArguments, answer: HmmParameters) -> bool:
    try:
        run = Trajectory.scaled(arguments)
        ends = (run.at(stop).model for stop in run.possible_stops())
        return any(alike(_entries(answer), _entries(end)) for end in ends)
    except LimitError:  # Too long to run again, so the condition of the input has to do.
        return True


def _vanishing_rows(exact: Trajectory, steps: int) -> set[str]:
    """The rows whose expected count is, at some step, 0 or too small for doubles."""
    names = set()
    with suppress(ModelError):  # Rounded to doubles, a model can rule the sequence out.
        for model in (exact.at(index).model for index in range(steps)):
            visits, _ = hmm_of(model).posterior_array(exact.arguments.observations)
            # A count is built from products with one more move and symbol, which underflow first.
            least = VANISHING_COUNT / _smallest(model.transition) / _smallest(model.emission)
            for field, counts in (("transition", visits[:-1]), ("emission", visits)):
                (states,) = (counts.sum(axis=0) < min(least, NEGLIGIBLE_COUNT)).nonzero()
                names |= {row_name(field, state) for state in states.tolist()}
    return names


def _smallest(rows: Matrix) -> float:
    return min(entry for row in rows for entry in row if entry)


def _entries(model: HmmParameters) -> Vector:
    return [entry for _, row in named_rows(model) for entry in row]


def _is_unstable(arguments: TrainingArguments, steps: int, error: float) -> bool:
    """Whether a run that is disturbed at the level of rounding strays by a share of the error."""
    # A new entry is a ratio of sums of products of two entries for each symbol, which bounds
    # what one step can do to a disturbance. So a short training need not be run to tell.
    growth, share = 4 * len(arguments.observations) + 1, error / SENSITIVITY_MARGIN
    if steps * math.log(growth) < math.log(share / MOST_DISTURBANCE):
        return False
    from ix_audit.reference.hmm.estimated_training import estimated_iterates  # Imports numba.

    run = estimated_iterates(hmm_of(arguments), arguments.observations, share)
    try:
        next(islice(run, steps, None))
    except LimitError:
        return True
    return False


def _explain_range(trajectory: Trajectory, *, counts: bool = False) -> tuple[str, str]:
    observations = trajectory.arguments.observations
    for index in range(min(trajectory.stop, 1 + _SYMBOLS_SEARCHED_FOR_CAUSE // len(observations))):
        cause, why = explain_range(hmm_of(trajectory.at(index).model), observations, counts=counts)
        if cause != UNEXPLAINED:
            return cause, f"in re-estimation {index + 1}, {why}"
    return UNEXPLAINED, ""
