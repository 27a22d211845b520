"""The rule for the backward table: β or its logarithm is right, and a usual scaling is allowed.

β shrinks with every symbol, so each entry is held to a tolerance relative to its own size.
"""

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
from ix_audit.modules.markov.rules.double_range import Logarithms, explain_range, explain_regrowth
from ix_audit.modules.markov.rules.posteriors import kind_of_table, misshapen, worst_row
from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.modules.markov.rules.readings import under_both_readings
from ix_audit.modules.markov.rules.scaled_recursions import ScaledRun, alike, reproduces
from ix_audit.modules.markov.rules.sequences import rule_on_refusal
from ix_audit.modules.markov.rules.slack import (
    SLACK_COMPOUNDS,
    drift_of_path,
    excused_by_slack,
    rounding_of_path,
)
from ix_audit.modules.markov.rules.truths import FEW_SYMBOLS, hmm_of, plain_matrix, plain_table
from ix_audit.modules.markov.shapes import ObservedArguments
from ix_audit.operations import Matrix
from ix_audit.text import counted
from ix_audit.verdicts import Judgement

SMALLEST_CHECKED = 1e-300
"""Under this, doubles lose digits, so an entry need only be about as small."""


class Misfit(NamedTuple):
    """How far the table is from one thing that it may be meant to hold."""

    wrong_share: float
    name: str
    time: int
    row: list[float]
    error: float
    """In the worst row, which is that of `time`."""


@under_both_readings
def rule_backward(arguments: ObservedArguments, answer: Matrix | None) -> Judgement:
    hmm, symbols = hmm_of(arguments), arguments.observations
    log_beta, _ = hmm.log_backward_array(symbols)
    if answer is None:
        ruling = rule_on_refusal(arguments, possible=bool(hmm.likelihood(symbols)))
    elif wrong := misshapen(arguments, answer):
        ruling = wrong
    else:
        ruling = (
            _compare(arguments, np.array(answer, dtype=float), log_beta) if answer else agrees()
        )
    if len(symbols) <= FEW_SYMBOLS:
        return with_truth(ruling, plain_matrix(hmm.backward(symbols)))
    return with_truth(ruling, plain_table(np.exp(log_beta)))


def _compare(arguments: ObservedArguments, given: Array, log_beta: Array) -> Judgement:
    misfits = [_misfit("β", given, log_beta)]
    if misfits[0].error <= PROBABILITY_TOLERANCE:
        is_lost = np.isfinite(log_beta) & (log_beta < np.log(SMALLEST_CHECKED))
        if lost := int(is_lost.any(axis=1).sum()):
            return undecided(
                f"the table holds β, which doubles cannot hold in {counted(lost, 'row')}"
            )
        return agrees()
    misfits.append(_misfit_as_logarithm(arguments, given, log_beta))
    if not misfits[-1].error:
        return agrees("The table holds the logarithm of β.")
    logs = Logarithms(hmm_of(arguments).log_forward_array(arguments.observations)[0], log_beta)
    for name, scaled in _scalings(given, logs):
        misfits.append(_misfit(name, given, scaled))
        if misfits[-1].error <= PROBABILITY_TOLERANCE:
            return undecided(f"the table holds {name}, not β or its logarithm: a convention")
    return _rule_on_misfit(arguments, given, logs, min(misfits))


def _misfit(name: str, given: Array, logarithms: Array) -> Misfit:
    table = np.exp(logarithms)
    sizes = np.maximum(table, SMALLEST_CHECKED / PROBABILITY_TOLERANCE)
    return _summary(name, table, np.abs(given - table) / sizes)


def _misfit_as_logarithm(arguments: ObservedArguments, given: Array, log_beta: Array) -> Misfit:
    allowed = LOG_TOLERANCE * np.abs(np.nan_to_num(log_beta, neginf=0)) + rounding_of_path(
        arguments
    )
    excess = np.where(given == log_beta, 0, np.maximum(np.abs(given - log_beta) - allowed, 0))
    return _summary("the logarithm of β", log_beta, excess)


def _summary(name: str, table: Array, errors: Array) -> Misfit:
    time, _, error = worst_row(errors)
    return Misfit(float(np.fmin(errors, 1).mean()), name, time, table[time].tolist(), error)


def _rule_on_misfit(
    arguments: ObservedArguments, given: Array, logs: Logarithms, closest: Misfit
) -> Judgement:
    """The reading that comes closest is the one that the subject meant."""
    row = contrast(f"row {closest.time}", given[closest.time].tolist(), closest.row)
    difference = (
        f"the table is not β, its logarithm or a usual scaling; read as {closest.name}, {row}"
    )
    drift, kind = 2 * drift_of_path(arguments), kind_of_table(given)
    if excused := excused_by_slack(difference, closest.error, drift):
        return excused

    def gives_answer(run: ScaledRun) -> bool:
        close = np.isclose(given, run.beta, PROBABILITY_TOLERANCE, SMALLEST_CHECKED, equal_nan=True)
        return bool(close.all()) or alike(given, run.log_beta)

    if not reproduces(arguments, gives_answer):
        return diverges(difference, kind=kind)
    if not np.isfinite(logs.so_far[-1]):
        return undecided("the sequence is impossible, so no scaling can keep β within range")
    scaled = np.exp(logs.scaled_beta)
    if (np.abs(given - scaled) <= PROBABILITY_TOLERANCE * scaled.max(axis=1)[:, None]).all():
        return undecided("the table holds β over the forward scales, but for negligible entries")
    if closest.error <= np.expm1(drift):
        return diverges(difference, *SLACK_COMPOUNDS)
    cause, why = explain_range(hmm_of(arguments), arguments.observations)
    if cause == UNEXPLAINED:
        cause, why = explain_regrowth(logs)
    return diverges(difference, cause, why, kind)


def _scalings(given: Array, logs: Logarithms) -> Iterator[tuple[str, Array]]:
    """The logarithms of β under each scaling in common use."""
    log_beta, so_far = logs.beta, logs.so_far
    if np.isfinite(so_far[-1]):
        yield "β over the forward scales", logs.scaled_beta
        yield "β over the later forward scales", log_beta + so_far[1:] - so_far[-1]
    for name, size in (("sum", np.logaddexp), ("largest entry", np.maximum)):
        scales = np.nan_to_num(size.reduce(log_beta, axis=1, keepdims=True), neginf=0)
        if given[-1, 0] == 1:  # The last row is often left as ones.
            scales[-1] = 0
        yield f"β over each row's {name}", log_beta - scales
    if not np.isfinite(so_far[-1]):
        # Some forward scales are 0, and there is no usual way round that: any factor will do.
        factors = np.log(given.max(axis=1, keepdims=True)) - log_beta.max(axis=1, keepdims=True)
        yield "β with a factor on each row", log_beta + np.where(np.isfinite(factors), factors, 0)
