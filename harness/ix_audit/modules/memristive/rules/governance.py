"""The governance model: its states, its next cycle, and the chance of a freeze."""

import math
from itertools import takewhile

import numpy as np
from msgspec.structs import replace

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    combine,
    diverges,
    kind_of,
    refused,
    with_truth,
)
from ix_audit.modules.memristive.rules.causes import CONSTANT_RISK, HEALTHY_BY_DEFAULT, NO_DECAY
from ix_audit.modules.memristive.rules.engine import rule_on_blend
from ix_audit.modules.memristive.rules.laws import compare, in_words, is_mixture, is_near
from ix_audit.modules.memristive.shapes import Cycles, Engine, FreezeRisk, Horizon, Metrics, Outlook
from ix_audit.reference.contexts.arrival import Arrival
from ix_audit.reference.contexts.counts import Law
from ix_audit.reference.contexts.replay import SCHEDULES, Replay
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

LABELS = ("healthy", "watch", "warning", "freeze")
HEALTHY, WATCH, WARNING, FREEZE = STATES = range(4)
SESSION_WEIGHT = 0.7
"""IX's. It only serves to tell a known fault's answer, which another blend could give by luck."""


def classify(metrics: Metrics, label: str | None) -> Judgement:
    """The worse of the two metrics decides, by the ranges in the states' comments."""
    score, ratio = metrics.resilience_score, metrics.lolli_ratio
    is_unknown = math.isnan(score) or math.isnan(ratio)
    if label is None:
        return agrees() if is_unknown else refused()
    by_score = sum(score < bound for bound in (0.9, 0.7, 0.5))
    # Two ranges share 2.5, and a ratio above 3 is to freeze only in its third cycle.
    mildest = max(by_score, sum((ratio >= 1.5, ratio > 2.5)))
    worst = max(by_score, sum((ratio >= 1.5, ratio >= 2.5, ratio > 3)))
    right = LABELS[max(mildest, WATCH) :] if is_unknown else LABELS[mildest : worst + 1]
    if label in right:
        return agrees()
    is_default = label == LABELS[HEALTHY] and by_score == HEALTHY and not ratio > 1.5
    cause = HEALTHY_BY_DEFAULT if is_default else UNEXPLAINED
    difference = f"the state is given as {label!r} where it is {' or '.join(right)}"
    return with_truth(diverges(difference, cause), right[0])


def _replay(cycles: Cycles) -> Replay:
    """With the settings of `GovernanceMarkov::new`; it never consolidates."""
    rates = {"session_alpha": 0.15, "session_beta": 0.05, "long_term_alpha": 0.02}
    return Replay(replace(Engine(history=cycles.history, max_order=2, min_observations=2), **rates))


def governance(cycles: Cycles, answer: Outlook | None) -> Judgement:
    if answer is None:
        return refused()
    probabilities = answer.probabilities
    if len(probabilities) != len(STATES):
        return diverges("the prediction does not list one probability for each state")
    law, replay = dict(enumerate(probabilities)), _replay(cycles)
    if not cycles.history[1:]:
        predicted = compare("the prediction", probabilities, [0.25] * 4)
    elif _decays_that_give(law, replay) == {"never"}:
        difference = f"the prediction {in_words(law)} weighs old cycles like recent ones"
        predicted = diverges(difference, NO_DECAY, "the session is to decay by 5% a cycle")
    else:
        predicted = rule_on_blend(law, replay)
    best = max(probabilities, default=0) - PROBABILITY_TOLERANCE
    likeliest = [state for state, p in law.items() if not p < best]
    freezes = len(list(takewhile(FREEZE.__eq__, reversed(cycles.history))))
    return combine(
        predicted,
        compare("the likeliest state", answer.likeliest, *likeliest or STATES),
        compare("the run of freezes", answer.consecutive_freezes, freezes),
    )


def _decays_that_give(law: Law, replay: Replay) -> set[str]:
    return {
        schedule.decay
        for schedule, (session, lasting) in zip(SCHEDULES, replay.laws(SCHEDULES), strict=True)
        if is_mixture(law, session, lasting, SESSION_WEIGHT, SESSION_WEIGHT)
    }


def freeze_probability(arguments: Horizon, answer: FreezeRisk | None) -> Judgement:
    horizon, arrival = arguments.horizon, None
    next_cycle, bounds = (0.25, 0.25), (1 - 0.75**horizon, 1 - 0.75**horizon)
    if arguments.history[1:]:
        arrival = Arrival(_replay(arguments), len(STATES), FREEZE)
        next_cycle, bounds = arrival.bounds(1), arrival.bounds(horizon)
    is_sure = bounds[1] - bounds[0] <= PROBABILITY_TOLERANCE
    truth = {"within_horizon": bounds[1]} if is_sure else None
    if answer is None:
        return with_truth(refused(), truth)
    judgement = _rule_on_chance("in the next cycle", answer.next_cycle, [next_cycle])
    given = answer.within_horizon
    # One that is frozen now may count as having reached the state.
    if judgement.verdict == "agrees" and not (given == 1 and arguments.history[-1:] == [FREEZE]):
        right, is_known = [bounds], _is_constant_risk(answer, horizon)
        if horizon == 1:
            right = [(answer.next_cycle, answer.next_cycle)]
        elif arrival and is_known and not is_sure and 0 < given < 1 - PROBABILITY_TOLERANCE:
            is_as_ix = _is_within(answer.next_cycle, arrival.blended(1, SESSION_WEIGHT))
            right = arrival.blended(horizon, SESSION_WEIGHT) if is_as_ix else right
        judgement = _rule_on_chance(f"within {counted(horizon, 'cycle')}", given, right, is_known)
    return with_truth(judgement, truth)


def _is_constant_risk(answer: FreezeRisk, horizon: int) -> bool:
    """IX's formula, which takes the horizon as a signed integer of 32 bits."""
    cycles = (max(horizon, 1) + 2**31) % 2**32 - 2**31
    expected = 1 - np.float64(1 - answer.next_cycle) ** float(cycles)
    return math.isclose(answer.within_horizon, expected, rel_tol=1e-11, abs_tol=1e-12)


def _is_within(given: float, ranges: list[tuple[float, float]]) -> bool:
    return any(is_near([given], [min(max(given, low), high)]) for low, high in ranges)


def _rule_on_chance(
    when: str, given: float, ranges: list[tuple[float, float]], is_known: bool = False
) -> Judgement:
    if _is_within(given, ranges):
        return agrees()
    low, high = show(min(map(min, ranges))), show(max(map(max, ranges)))
    right = low if low == high else f"between {low} and {high}"
    difference = f"the chance of a Freeze {when} is given as {show(given)} where it is {right}"
    if is_known:
        return diverges(difference, CONSTANT_RISK, "the next cycle's risk is taken for every cycle")
    return diverges(difference, kind=kind_of([given]))
