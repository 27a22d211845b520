"""The rules for the posterior of each state at each time, and for the most probable states."""

from collections.abc import Callable

import numpy as np

from ix_audit.calls import Json
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    contrast,
    diverges,
    no_answer_exists,
    with_truth,
)
from ix_audit.modules.markov.rules.double_range import explain_range
from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.modules.markov.rules.readings import under_both_readings
from ix_audit.modules.markov.rules.scaled_recursions import ScaledRun, alike, reproduces
from ix_audit.modules.markov.rules.sequences import IMPOSSIBLE, misfit, rule_on_refusal
from ix_audit.modules.markov.rules.slack import SLACK_COMPOUNDS, drift_of_path, excused_by_slack
from ix_audit.modules.markov.rules.truths import (
    FEW_SYMBOLS,
    doubles,
    hmm_of,
    plain_matrix,
    plain_table,
)
from ix_audit.modules.markov.shapes import ObservedArguments, States
from ix_audit.operations import Matrix
from ix_audit.reference import ModelError
from ix_audit.text import digits_apart, show
from ix_audit.verdicts import DivergenceKind, Judgement

ROWS_AT_ONCE = 50_000


@under_both_readings
def rule_forward_backward(arguments: ObservedArguments, answer: Matrix | None) -> Judgement:
    try:
        table, truth = _posteriors(arguments)
    except ModelError:
        return no_answer_exists(answer, *IMPOSSIBLE)
    if answer is None:
        return with_truth(rule_on_refusal(arguments), truth)
    return with_truth(misshapen(arguments, answer) or _compare(arguments, answer, table), truth)


def _posteriors(arguments: ObservedArguments) -> tuple[Array, Json]:
    hmm = hmm_of(arguments)
    if len(arguments.observations) <= FEW_SYMBOLS:
        exact = hmm.posteriors(arguments.observations)
        return np.array(list(map(doubles, exact))), plain_matrix(exact)
    table, _ = hmm.posterior_array(arguments.observations)
    return table, plain_table(table)


def misshapen(arguments: ObservedArguments, table: Matrix) -> Judgement | None:
    """A divergence unless the table has a row for each symbol and a column for each state."""
    length, size = len(arguments.observations), len(arguments.initial)
    if len(table) == length and set(map(len, table)) <= {size}:
        return None
    return diverges(f"the table does not have {length} rows of {size} entries")


def worst_row(errors: Array) -> tuple[int, int, float]:
    """The worst row, how many rows are wrong, and the largest error; NaN counts as infinite."""
    by_row = np.where(np.isnan(errors), np.inf, errors).max(axis=1)
    return int(by_row.argmax()), int((by_row > PROBABILITY_TOLERANCE).sum()), float(by_row.max())


def _rule_on_error(
    arguments: ObservedArguments,
    difference: str,
    error: float,
    kind: DivergenceKind,
    gives_answer: Callable[[ScaledRun], bool],
) -> Judgement:
    drift = 2 * drift_of_path(arguments)  # A posterior is a ratio of two sums over paths.
    if excused := excused_by_slack(difference, error, drift):
        return excused
    cause, why = SLACK_COMPOUNDS
    if not error <= drift:
        cause, why = explain_range(hmm_of(arguments), arguments.observations)
    if cause != UNEXPLAINED and reproduces(arguments, gives_answer):
        return diverges(difference, cause, why, kind)
    return diverges(difference, kind=kind)


def kind_of_table(table: Array) -> DivergenceKind:
    return "nan" if np.isnan(table).any() else "wrong_value"


def _compare(arguments: ObservedArguments, answer: Matrix, table: Array) -> Judgement:
    if not answer:
        return agrees()
    errors = np.empty((len(table), 1))
    for first in range(0, len(table), ROWS_AT_ONCE):  # So that the answer is never copied whole.
        rows = slice(first, first + ROWS_AT_ONCE)
        errors[rows, 0] = np.abs(table[rows] - answer[rows]).max(axis=1)
    time, count, error = worst_row(errors)
    if not count:
        return agrees()
    row = contrast(f"the posterior at position {time}", answer[time], table[time].tolist())
    difference = f"{count} of {len(answer)} rows are wrong; {row}"
    return _rule_on_error(
        arguments,
        difference,
        error,
        kind_of_table(errors),
        lambda run: alike(answer, run.posteriors),
    )


@under_both_readings
def rule_map_estimate(arguments: ObservedArguments, answer: States | None) -> Judgement:
    try:
        table, _ = hmm_of(arguments).posterior_array(arguments.observations)
    except ModelError:
        return no_answer_exists(answer, *IMPOSSIBLE)
    truth = table.argmax(axis=1).tolist()
    if answer is None:
        return with_truth(rule_on_refusal(arguments), truth)
    return with_truth(misfit(arguments, answer) or _compare_states(arguments, answer, table), truth)


def _compare_states(arguments: ObservedArguments, answer: States, table: Array) -> Judgement:
    if not answer:
        return agrees()
    chosen = table[np.arange(len(answer)), answer]
    time, count, error = worst_row((table.max(axis=1) - chosen)[:, None])
    if not count:
        return agrees()
    best = int(table[time].argmax())
    digits = digits_apart(chosen[time], table[time, best])
    difference = (
        f"{count} of {len(answer)} states are not the most probable; at position {time}, state "
        f"{answer[time]} is given, with the posterior {show(chosen[time], digits)}, where state "
        f"{best} has {show(table[time, best], digits)}"
    )

    def gives_answer(run: ScaledRun) -> bool:
        """NaN never leads, and where nothing does, state 0 is given."""
        ranks = np.nan_to_num(run.posteriors, nan=-1)
        tops = ranks.max(axis=1)
        leads = ranks[np.arange(len(answer)), answer] >= tops - PROBABILITY_TOLERANCE
        return bool(np.where(tops > 0, leads, ranks.argmax(axis=1) == answer).all())

    return _rule_on_error(arguments, difference, error, "wrong_value", gives_answer)
