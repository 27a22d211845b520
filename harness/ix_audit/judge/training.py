"""The rule for Baum–Welch: the model that exact re-estimation gives at the call's stop."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ix_audit.errors import LimitError
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.double_range import explain_range
from ix_audit.judge.rulings import (
    agrees,
    contrast,
    distance,
    diverges,
    kind_of,
    no_answer_exists,
    refused,
    show,
    undecided,
    with_truth,
)
from ix_audit.judge.sensitivity import Snapshot, rounded_run
from ix_audit.judge.sequences import IMPOSSIBLE, SLACK_COMPOUNDS, drift, rounding
from ix_audit.judge.truths import hmm_of, plain_matrix, plain_vector
from ix_audit.judge.validity import EPSILON, find_defects, named_rows
from ix_audit.operations import HmmParameters, TrainingArguments
from ix_audit.reference import Hmm, Iterate, ModelError
from ix_audit.verdicts import Judgement

MAX_WORK = 3_000_000
"""Re-estimations times symbols times states, which is about ten seconds of exact work."""
MAX_RE_ESTIMATIONS = 2000
JITTER = 1e-13
SENSITIVITY_MARGIN = 100
_ITERATES_SEARCHED_FOR_CAUSE = 30


class Run(NamedTuple):
    """The exact iterates, and those at which a subject working in doubles may stop."""

    iterates: list[Iterate]
    stop: int
    stops: list[int]
    rest: Iterator[Iterate]


def rule_baum_welch(arguments: TrainingArguments, answer: HmmParameters | None) -> Judgement:
    if not arguments.observations:
        if answer is None:
            return agrees("No answer exists: there are no symbols to train on.")
        return undecided("What training on no symbols returns is a convention.")
    try:
        run = _exact_run(arguments)
    except ModelError:
        if answer is not None and not arguments.max_iter:
            return undecided("No re-estimation is asked for, and none exists for this sequence.")
        return no_answer_exists(answer, *IMPOSSIBLE)
    if answer is not None:
        ruling = _compare(arguments, answer, run)
    elif arguments.max_iter and arguments.tol >= 0:
        ruling = refused()
    else:
        ruling = undecided("Refusing 0 iterations or a tol that is not at least 0 is a convention.")
    final = run.iterates[run.stop]
    truth = {
        "initial": plain_vector(final.initial),
        "transition": plain_matrix(final.transition),
        "emission": plain_matrix(final.emission),
    }
    return with_truth(ruling, truth)


def _exact_run(arguments: TrainingArguments) -> Run:
    budget, tol = arguments.max_iter, arguments.tol
    work = len(arguments.observations) * len(arguments.initial)
    limit = min(MAX_RE_ESTIMATIONS, max(MAX_WORK // work, 1))
    too_many = LimitError(f"more re-estimations than the limit of {limit:,} at this size")
    if budget > limit and not tol > 0:
        raise too_many
    expected = min(budget, 50) if tol > 0 else budget
    rest = hmm_of(arguments).baum_welch_iterates(arguments.observations, expected)
    iterates, stops, stop = [next(rest)], [], None
    before = float(iterates[0].log_likelihood)
    for index in range(1, budget + 1):
        if index > limit:
            if stop is None:
                raise too_many
            return Run(iterates, stop, stops, rest)
        iterates.append(next(rest))
        now = float(iterates[-1].log_likelihood)
        gain, before = now - before, now
        noise = rounding(arguments) + 32 * EPSILON * abs(now) + (index == 1) * drift(arguments)
        if gain < tol + noise:
            stops.append(index)
        if stop is None and max(gain, 0) < tol:
            stop = index
        if gain < tol - noise and tol > 0:
            return Run(iterates, stop or index, stops, rest)
    return Run(iterates, budget if stop is None else stop, [*stops, budget], rest)


def _compare(arguments: TrainingArguments, answer: HmmParameters, run: Run) -> Judgement:
    final = Snapshot.of(run.iterates[run.stop])
    shapes = [[len(row) for _, row in named_rows(model)] for model in (answer, arguments)]
    if shapes[0] != shapes[1] or len(answer.transition) != len(arguments.transition):
        return diverges("the trained model does not have the shape of the first one")
    if defects := find_defects(answer):
        entries = [entry for _, row in named_rows(answer) for entry in row]
        difference = f"the trained model is invalid, since {defects[0].place}"
        return diverges(difference, *_explain_range(arguments, run), kind_of(entries))
    if final.matches(answer):
        return agrees(*_free_rows(final))
    if any(Snapshot.of(run.iterates[index]).matches(answer) for index in run.stops):
        return agrees("The gain is within rounding of tol, so this stop is as right as the next.")
    last = run.stops[-1]
    if last < arguments.max_iter and Snapshot.of(next(run.rest)).matches(answer):
        return undecided("Re-estimating once more after the gain falls under tol is a convention.")
    return _rule_on_mismatch(arguments, answer, run, final)


def _free_rows(snapshot: Snapshot) -> list[str]:
    return [
        f"{name.capitalize()} has no expected count, so any row will do." for name in snapshot.free
    ]


def _rule_on_mismatch(
    arguments: TrainingArguments, answer: HmmParameters, run: Run, final: Snapshot
) -> Judgement:
    name, given, true = max(final.rows_beside(answer), key=lambda row: distance(row[1], row[2]))
    difference = f"after {run.stop:,} re-estimations, {contrast(name, given, true)}"
    cause, why = _explain_range(arguments, run)
    if cause != UNEXPLAINED:
        return diverges(difference, cause, why)
    error, steps = final.error_of(answer), min(arguments.max_iter, run.stops[-1] + 2)
    rounded = rounded_run(arguments, steps, JITTER, JITTER)
    if rounded is None:
        return undecided("Rounding the parameters to doubles makes the sequence impossible.")
    if final.matches(answer, rounded.free):
        return undecided(
            "A row's expected count is too small for doubles; its value is a convention."
        )
    if error <= SENSITIVITY_MARGIN * (moved := final.error_of(rounded.model, rounded.free)):
        return undecided(
            f"{difference.capitalize()}, but rounding, or the treatment of rows with no expected "
            f"count, moves this result by {show(moved, 2)}."
        )
    if (moved_by_slack := drift(arguments)) and error < math.inf:
        shaken = rounded_run(arguments, steps, min(moved_by_slack, 0.1), JITTER)
        spread = final.error_of(shaken.model, shaken.free) if shaken else 0
        if error <= max(2 * moved_by_slack, 10 * spread):
            return diverges(difference, *SLACK_COMPOUNDS)
    return diverges(difference)


def _explain_range(arguments: TrainingArguments, run: Run) -> tuple[str, str]:
    for iterate in run.iterates[: min(run.stop, _ITERATES_SEARCHED_FOR_CAUSE)]:
        cause, why = explain_range(Hmm(*iterate.floats()), arguments.observations)
        if cause != UNEXPLAINED:
            return cause, f"in re-estimation {iterate.iterations + 1}, {why}"
    return UNEXPLAINED, ""
