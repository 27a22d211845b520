"""The rules for the posterior of each state at each time, and for the most probable states."""

import numpy as np

from ix_audit.calls import Json
from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    contrast,
    diverges,
    no_answer_exists,
    with_truth,
)
from ix_audit.modules.markov.rules.double_range import explain_range
from ix_audit.modules.markov.rules.iteration import Array
from ix_audit.modules.markov.rules.sequences import IMPOSSIBLE, misfit, rule_on_refusal
from ix_audit.modules.markov.rules.slack import rule_on_reading
from ix_audit.modules.markov.rules.truths import doubles, hmm_of, plain_matrix
from ix_audit.modules.markov.shapes import ObservedArguments, States
from ix_audit.operations import Matrix
from ix_audit.reference import ModelError
from ix_audit.text import show
from ix_audit.verdicts import DivergenceKind, Judgement

FEW_SYMBOLS = 4
"""Up to here the posteriors may be short fractions, which are worth showing."""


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
    return table, table.tolist()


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


def rule_on_error(
    arguments: ObservedArguments, difference: str, error: float, kind: DivergenceKind
) -> Judgement:
    """The ruling on an error, past the tolerance, in a ratio of sums over paths."""
    if ruling := rule_on_reading(arguments, difference, error, paths=2):
        return ruling
    return diverges(difference, *explain_range(hmm_of(arguments), arguments.observations), kind)


def kind_of_table(table: Array) -> DivergenceKind:
    return "nan" if np.isnan(table).any() else "wrong_value"


def _compare(arguments: ObservedArguments, answer: Matrix, table: Array) -> Judgement:
    if not answer:
        return agrees()
    given = np.array(answer)
    time, count, error = worst_row(np.abs(given - table))
    if not count:
        return agrees()
    row = contrast(f"the posterior at position {time}", answer[time], table[time].tolist())
    difference = f"{count} of {len(answer)} rows are wrong; {row}"
    return rule_on_error(arguments, difference, error, kind_of_table(given))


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
    time, count, error = worst_row(table - chosen[:, None])
    if not count:
        return agrees()
    best = int(table[time].argmax())
    difference = (
        f"{count} of {len(answer)} states are not the most probable; at position {time}, state "
        f"{answer[time]} is given, with the posterior {show(chosen[time])}, where state {best} "
        f"has {show(table[time, best])}"
    )
    return rule_on_error(arguments, difference, error, "wrong_value")
