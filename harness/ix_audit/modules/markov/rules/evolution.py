"""The rule for the chain fitted to a history of quality scores."""

import math

import numpy as np

from ix_audit.calls import Json
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    agrees,
    combine,
    contrast,
    distance,
    diverges,
    kind_of,
    no_answer_exists,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules.binning import compare_binning
from ix_audit.modules.markov.rules.passage import PassageRule
from ix_audit.modules.markov.rules.stationary import Stationary
from ix_audit.modules.markov.rules.truths import doubles, plain_matrix, plain_vector
from ix_audit.modules.markov.shapes import (
    Evolution,
    EvolutionArguments,
    PassageArguments,
    StationaryArguments,
)
from ix_audit.operations import Matrix, Vector
from ix_audit.reference import QualityModel, quality_model
from ix_audit.reference.limits import FOR_DOUBLES, patience
from ix_audit.text import show
from ix_audit.verdicts import Judgement

# What IX documents or uses. The walks set the standard error; the rest only names causes.
FEWEST_BINS, MOST_BINS = 2, 512
WALKS, CUTOFF = 200, 1000
ITERATIONS, TOLERANCE = 1000, 1e-10
TINY_SPAN = 1e-12
EDGE_TOLERANCE = 1e-9


@patience(fractions=FOR_DOUBLES)
def rule_evolution(arguments: EvolutionArguments, answer: Evolution | None) -> Judgement:
    history = arguments.quality_history
    if len(history) < 2:
        return no_answer_exists(answer, "short-history", "fewer than two scores show no transition")
    if min(history) == max(history):
        why = "all scores are equal, so there are no bins and none is the worst"
        return no_answer_exists(answer, "constant-history", why)
    size = min(max(arguments.n_states, FEWEST_BINS), MOST_BINS)
    model = quality_model(history, size)
    rows = list(map(doubles, model.chain.transition))
    steady = Stationary(
        model.chain, StationaryArguments(rows, ITERATIONS, TOLERANCE), "the steady state"
    ).rule(answer.steady_state if answer else [])
    time = _rule_on_time(model, rows, answer.mean_time_to_critical if answer else math.nan)
    truth: Json = {
        "transition_matrix": plain_matrix(model.chain.transition),
        "states": plain_vector(model.edges),
        "steady_state": steady.truth,
        "mean_time_to_critical": time.truth,
        "current_state": model.current_state,
    }
    span = max(history) - min(history)
    if answer is None:
        is_usual = size == arguments.n_states and span < math.inf
        ruling = refused() if is_usual else undecided("refusing input of this size is a convention")
    elif size != arguments.n_states == len(answer.transition_matrix):
        ruling = undecided(f"not clamping the number of bins to {size} is a convention")
    else:
        # A steady state and a time mean nothing beside the truth unless the chain is the true one.
        ruling = _compare_edges(history, answer.states, doubles(model.edges))
        if ruling.verdict == "agrees":
            ruling = compare_binning(history, model, np.array(rows), answer)
        if ruling.verdict == "agrees":
            ruling = combine(steady, time)
    return with_truth(ruling, truth)


def _rule_on_time(model: QualityModel, rows: Matrix, answer: float) -> Judgement:
    name = "the mean time to critical"
    if model.current_state:
        walks = PassageArguments(rows, model.current_state, 0, WALKS, CUTOFF, seed=0)
        return PassageRule(model.chain, walks, name).rule(answer)
    difference = f"{name} is given as {show(answer)} although the last score is in the lowest bin"
    return with_truth(diverges(difference, kind=kind_of([answer])) if answer else agrees(), "0")


def _compare_edges(history: Vector, answer: Vector, truth: Vector) -> Judgement:
    low, high = min(history), max(history)
    allowed = EDGE_TOLERANCE * high - EDGE_TOLERANCE * low + 8 * math.ulp(max(-low, high))
    if distance(answer, truth) <= allowed:
        return agrees()
    cause, why = UNEXPLAINED, ""
    if high - low < TINY_SPAN:
        cause, why = "tiny-span", f"the scores span only {show(high - low, 3)}"
    elif high - low == math.inf:
        cause, why = "huge-span", "the span of the scores overflows"
    return diverges(contrast("the list of bin edges", answer, truth), cause, why, kind_of(answer))
