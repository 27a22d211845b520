"""The rule for the backward table: β or its logarithm is right, and a usual scaling is allowed."""

from collections.abc import Iterator

import numpy as np

from ix_audit.judge.double_range import LOG_HUGE, Logarithms, log_table
from ix_audit.judge.iteration import Array
from ix_audit.judge.posteriors import explain, kind_of_table, misshapen, worst_row
from ix_audit.judge.rulings import (
    LOG_TOLERANCE,
    PROBABILITY_TOLERANCE,
    agrees,
    contrast,
    diverges,
    undecided,
    with_truth,
)
from ix_audit.judge.sequences import rounding, rule_on_refusal
from ix_audit.judge.truths import hmm_of, plain_matrix
from ix_audit.operations import Matrix, ObservedArguments
from ix_audit.verdicts import Judgement

_SCALED = "β over the forward scales"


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
    allowed = LOG_TOLERANCE * np.abs(log_beta) + rounding(arguments) + 1e-12
    log_errors = np.where(given == log_beta, 0, np.abs(given - log_beta))
    if ((log_errors <= allowed) & np.isfinite(log_errors)).all():
        return agrees("The table holds the logarithm of β.")
    beta = np.exp(log_beta)
    readings = [("β", beta, np.abs(given - beta))]
    if readings[0][2].max() <= PROBABILITY_TOLERANCE:
        return agrees()
    for name, logs in _scalings(arguments, given, log_beta):
        table = np.exp(logs)
        errors = np.abs(given - table) / np.maximum(table.max(axis=1, keepdims=True), 1)
        if errors.max() <= PROBABILITY_TOLERANCE:
            return undecided(f"The table holds {name}, not β or its logarithm: a convention.")
        readings.append((name, table, errors))
    readings.append(("the logarithm of β", log_beta, log_errors * (log_errors > allowed)))

    # The reading that fits most entries is the one that the subject meant.
    name, table, errors = max(readings, key=lambda each: (each[2] <= PROBABILITY_TOLERANCE).sum())
    time, _, error = worst_row(errors)
    if table is log_beta and error <= PROBABILITY_TOLERANCE and explain(arguments, error)[1]:
        return undecided("The rows as written and as rescaled disagree, by less than 1e-6.")
    row = contrast(f"row {time}", given[time].tolist(), table[time].tolist())
    difference = f"the table is not β, its logarithm or a usual scaling; read as {name}, {row}"
    if _is_possible(arguments):
        return diverges(difference, *explain(arguments, error), kind_of_table(given))
    if (log_beta < -LOG_HUGE)[np.isfinite(log_beta)].any() or np.isnan(given).any():
        return undecided("The sequence is impossible, so no scaling of β is defined.")
    return diverges(difference)


def _scalings(
    arguments: ObservedArguments, given: Array, log_beta: Array
) -> Iterator[tuple[str, Array]]:
    """The logarithms of β under each scaling in common use."""
    alpha = log_table(hmm_of(arguments).forward(arguments.observations))
    logs = Logarithms(alpha, log_beta)
    so_far = logs.so_far
    if np.isfinite(so_far[-1]):
        yield _SCALED, logs.scaled_beta
        yield "β over the later forward scales", log_beta + so_far[1:] - so_far[-1]
    for name, size in (("sum", np.logaddexp), ("largest entry", np.maximum)):
        scales = np.nan_to_num(size.reduce(log_beta, axis=1, keepdims=True), neginf=0)
        scales[-1] *= given[-1, 0] != 1  # The last row is often left as ones.
        yield f"β over each row's {name}", log_beta - scales
    if not np.isfinite(so_far[-1]):
        # Some forward scales are 0, and there is no usual way round that: any factor will do.
        factors = np.log(given.max(axis=1, keepdims=True)) - log_beta.max(axis=1, keepdims=True)
        yield "β with a factor on each row", log_beta + np.where(np.isfinite(factors), factors, 0)
