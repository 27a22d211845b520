"""The rule for the backward table: β or its logarithm is right, and a usual scaling is allowed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    LOG_TOLERANCE,
    PROBABILITY_TOLERANCE,
    agrees,
    contrast,
    diverges,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules.double_range import (
    LOG_HUGE,
    Logarithms,
    explain_regrowth,
    log_table,
)
from ix_audit.modules.markov.rules.iteration import Array
from ix_audit.modules.markov.rules.posteriors import (
    kind_of_table,
    misshapen,
    rule_on_error,
    worst_row,
)
from ix_audit.modules.markov.rules.sequences import rule_on_refusal
from ix_audit.modules.markov.rules.slack import rounding, rule_on_reading
from ix_audit.modules.markov.rules.truths import hmm_of, plain_matrix
from ix_audit.modules.markov.shapes import ObservedArguments
from ix_audit.operations import Matrix
from ix_audit.verdicts import Judgement


class TableReading(NamedTuple):
    """What a table may be meant to hold, and how far each entry is from that."""

    name: str
    table: Array
    errors: Array

    @property
    def fits(self) -> bool:
        return bool(self.errors.max() <= PROBABILITY_TOLERANCE)


def rule_backward(arguments: ObservedArguments, answer: Matrix | None) -> Judgement:
    beta = hmm_of(arguments).backward(arguments.observations)
    if answer is None:
        ruling = rule_on_refusal(arguments, possible=_is_possible(arguments))
    elif wrong := misshapen(arguments, answer):
        ruling = wrong
    else:
        ruling = _compare(arguments, np.array(answer), log_table(beta)) if answer else agrees()
    return with_truth(ruling, plain_matrix(beta))


def _is_possible(arguments: ObservedArguments) -> bool:
    return bool(hmm_of(arguments).likelihood(arguments.observations))


def _compare(arguments: ObservedArguments, given: Array, log_beta: Array) -> Judgement:
    beta = np.exp(log_beta)
    readings = [TableReading("β", beta, np.abs(given - beta))]
    if readings[0].fits:
        return agrees()
    allowed = LOG_TOLERANCE * np.abs(np.nan_to_num(log_beta, neginf=0)) + rounding(arguments)
    excess = np.where(given == log_beta, 0, np.abs(given - log_beta) - allowed)
    if excess.max() <= 0:
        return agrees("The table holds the logarithm of β.")
    for name, logs in _scalings(arguments, given, log_beta):
        table = np.exp(logs)
        sizes = np.maximum(table.max(axis=1, keepdims=True), 1)
        readings.append(TableReading(name, table, np.abs(given - table) / sizes))
        if readings[-1].fits:
            return undecided(f"the table holds {name}, not β or its logarithm: a convention")

    # The reading that comes closest is the one that the subject meant.
    readings.append(TableReading("the logarithm of β", log_beta, np.maximum(excess, 0)))
    name, table, errors = min(readings, key=lambda each: np.fmin(each.errors, 1).sum())
    time, _, error = worst_row(errors)
    row = contrast(f"row {time}", given[time].tolist(), table[time].tolist())
    difference = f"the table is not β, its logarithm or a usual scaling; read as {name}, {row}"
    if _is_possible(arguments):
        ruling = rule_on_error(arguments, difference, error, kind_of_table(given))
        if ruling.cause == UNEXPLAINED and ruling.kind == "wrong_value":
            alpha = log_table(hmm_of(arguments).forward(arguments.observations))
            return diverges(difference, *explain_regrowth(Logarithms(alpha, log_beta), time))
        return ruling
    if not np.isfinite(given).all() or (log_beta < -LOG_HUGE)[np.isfinite(log_beta)].any():
        return undecided("the sequence is impossible, so no scaling can keep β within range")
    return rule_on_reading(arguments, difference, error, paths=2) or diverges(difference)


def _scalings(
    arguments: ObservedArguments, given: Array, log_beta: Array
) -> Iterator[tuple[str, Array]]:
    """The logarithms of β under each scaling in common use."""
    alpha = log_table(hmm_of(arguments).forward(arguments.observations))
    logs = Logarithms(alpha, log_beta)
    so_far = logs.so_far
    if np.isfinite(so_far[-1]):
        yield "β over the forward scales", logs.scaled_beta
        yield "β over the later forward scales", log_beta + so_far[1:] - so_far[-1]
    for name, size in (("sum", np.logaddexp), ("largest entry", np.maximum)):
        scales = np.nan_to_num(size.reduce(log_beta, axis=1, keepdims=True), neginf=0)
        scales[-1] *= given[-1, 0] != 1  # The last row is often left as ones.
        yield f"β over each row's {name}", log_beta - scales
    if not np.isfinite(so_far[-1]):
        # Some forward scales are 0, and there is no usual way round that: any factor will do.
        factors = np.log(given.max(axis=1, keepdims=True)) - log_beta.max(axis=1, keepdims=True)
        yield "β with a factor on each row", log_beta + np.where(np.isfinite(factors), factors, 0)
