"""The rule for the chain fitted to a history of quality scores.

Every field is judged under each binning that could have given the answer's matrix.
"""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np
from msgspec.structs import replace

from ix_audit.calls import Json
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    combine,
    contrast,
    contrast_numbers,
    distance,
    diverges,
    kind_of,
    no_answer_exists,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules.binning import TINY_SPAN, Binning, binnings, stretched_bins
from ix_audit.modules.markov.rules.passage import PassageRule, quick_hitting_times
from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.modules.markov.rules.stationary import StationaryRule
from ix_audit.modules.markov.rules.truths import (
    chain_of,
    doubles,
    plain,
    plain_matrix,
    plain_vector,
    stationary_distributions,
)
from ix_audit.modules.markov.rules.validity import is_plainly_stochastic
from ix_audit.modules.markov.shapes import (
    Evolution,
    EvolutionArguments,
    PassageArguments,
    StationaryArguments,
)
from ix_audit.operations import Vector
from ix_audit.reference import Chain, QualityModel, quality_model
from ix_audit.reference.limits import FOR_DOUBLES, patience
from ix_audit.text import show
from ix_audit.verdicts import Judgement

# What IX documents or uses. The walks set the standard error; the rest only names causes.
FEWEST_BINS, MOST_BINS = 2, 512
WALKS, CUTOFF = 200, 1000
ITERATIONS, TOLERANCE = 1000, 1e-10
EDGE_TOLERANCE = 1e-9
MAX_CHAINS_SOLVED = 16


@patience(fractions=FOR_DOUBLES)
def rule_evolution(arguments: EvolutionArguments, answer: Evolution | None) -> Judgement:
    history, asked = arguments.quality_history, arguments.n_states
    if len(history) < 2:
        return no_answer_exists(answer, "short-history", "fewer than two scores show no transition")
    if min(history) == max(history):
        why = "all scores are equal, so there are no bins and none is the worst"
        return no_answer_exists(answer, "constant-history", why)
    size = min(max(asked, FEWEST_BINS), MOST_BINS)
    model = quality_model(history, size)
    if answer is None:
        is_usual = size == asked and max(history) - min(history) < math.inf
        ruling = refused() if is_usual else undecided("refusing input of this size is a convention")
    elif 0 < len(answer.transition_matrix) == asked != size:
        doubt = undecided(f"not clamping the number of bins to {size} is a convention")
        ruling = combine(doubt, _compare(history, quality_model(history, asked), answer))
    else:
        ruling = _compare(history, model, answer)
    return with_truth(ruling, _truth(model))


def _truth(model: QualityModel) -> Json:
    chain, current = model.chain, model.current_state
    return {
        "transition_matrix": plain_matrix(chain.transition),
        "states": plain_vector(model.edges),
        "steady_state": plain_vector(stationary_distributions(chain)[0]),
        "mean_time_to_critical": plain(quick_hitting_times(chain, 0)[current]) if current else "0",
        "current_state": current,
    }


def _compare(history: Vector, model: QualityModel, answer: Evolution) -> Judgement:
    size, matrix = model.chain.n_states, answer.transition_matrix
    if len(matrix) != size or set(map(len, matrix)) != {size}:
        return diverges(f"the transition matrix does not have {size} rows of {size} entries")
    edges = _compare_edges(history, answer.states, doubles(model.edges))
    candidates = binnings(history, model)
    if edges.cause in ("tiny-span", "huge-span"):  # Those edges account for their own bins only.
        candidates = iter([Binning(stretched_bins(np.array(history), size))])
    rulings = []
    for ruling in islice(_under_each(candidates, model, answer), MAX_CHAINS_SOLVED):
        if ruling.verdict != "diverges":
            return combine(edges, ruling)
        rulings.append(ruling)
    if not rulings:
        return combine(edges, diverges(_misbinned(model, answer), kind=kind_of(np.ravel(matrix))))
    return combine(edges, min(rulings, key=lambda each: each.cause == UNEXPLAINED))


def _under_each(
    candidates: Iterator[Binning], model: QualityModel, answer: Evolution
) -> Iterator[Judgement]:
    """The ruling under each binning that gives the answer's matrix and current state."""
    given, current = np.array(answer.transition_matrix), answer.current_state
    for binning in candidates:
        if binning.bins[-1] != current:
            continue
        rows, parts = binning.rows(len(given)), []
        wrong = _wrong_rows(given, rows)
        is_open = current not in binning.bins[:-1] and is_plainly_stochastic(
            given[current].tolist()
        )
        if wrong == [current] and is_open:
            rows[current] = given[current]
            parts.append(
                undecided("the history never leaves its last bin, so that row is a convention")
            )
        elif wrong:
            continue
        is_true = not wrong and np.array_equal(binning.bins, model.bins)
        parts += _rule_on_chain(model.chain if is_true else chain_of(rows.tolist()), rows, answer)
        if binning.dropped is not None:
            why = (
                f"the score {binning.dropped} is exactly on a bin edge, and rounding puts it below"
            )
            parts.insert(0, diverges(_misbinned(model, answer), "score-on-bin-edge", why))
        ruling = combine(*parts)
        yield ruling if binning.doubtful is None else _with_doubt(ruling, binning.doubtful)


def _with_doubt(ruling: Judgement, score: float) -> Judgement:
    if ruling.verdict == "diverges":
        remark = (
            f"The score {score} is within rounding of a bin edge, and is binned as in the answer."
        )
        return replace(ruling, reason=f"{ruling.reason} {remark}")
    return undecided(
        f"the score {score} is on one side of a bin edge or the other, depending on whether it is "
        "read as decimals or as a double"
    )


def _wrong_rows(given: Array, rows: Array) -> list[int]:
    is_right = np.abs(given - rows).max(axis=1) <= PROBABILITY_TOLERANCE
    return list(np.flatnonzero(~is_right).tolist())


def _misbinned(model: QualityModel, answer: Evolution) -> str:
    if answer.current_state != model.current_state:
        return contrast_numbers("the current state", answer.current_state, model.current_state)
    matrix = answer.transition_matrix
    rows = Binning(np.array(model.bins)).rows(len(matrix))
    state = int(np.nan_to_num(np.abs(matrix - rows), nan=np.inf).max(axis=1).argmax())
    return contrast(f"row {state} of the matrix", matrix[state], rows[state].tolist())


def _rule_on_chain(chain: Chain, rows: Array, answer: Evolution) -> list[Judgement]:
    """The rulings on the steady state and on the time."""
    name, time = "the mean time to critical", answer.mean_time_to_critical
    budget = StationaryArguments(rows.tolist(), ITERATIONS, TOLERANCE)
    steady = StationaryRule(chain, budget, "the steady state").rule(answer.steady_state)
    if answer.current_state:
        walks = PassageArguments(budget.transition, answer.current_state, 0, WALKS, CUTOFF, seed=0)
        return [steady, PassageRule(chain, walks, name).rule(time)]
    difference = f"{name} is given as {show(time)} although the last score is in the lowest bin"
    return [steady, diverges(difference, kind=kind_of([time])) if time else agrees()]


def _compare_edges(history: Vector, answer: Vector, truth: Vector) -> Judgement:
    low, high = min(history), max(history)
    allowed = EDGE_TOLERANCE * high - EDGE_TOLERANCE * low + 8 * math.ulp(max(-low, high))
    if distance(answer, truth) <= allowed:
        return agrees()
    cause, why = UNEXPLAINED, ""
    stretched = low + max(high - low, TINY_SPAN) / (len(truth) - 1) * np.arange(len(truth))
    margin = allowed + EDGE_TOLERANCE * TINY_SPAN
    if len(answer) == len(truth) and np.allclose(answer, stretched, 0, margin, equal_nan=True):
        if high - low < TINY_SPAN:
            cause, why = "tiny-span", f"the scores span only {show(high - low, 3)}"
        elif high - low == math.inf:
            cause, why = "huge-span", "the span of the scores overflows"
    return diverges(contrast("the list of bin edges", answer, truth), cause, why, kind_of(answer))
