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
from ix_audit.modules.memristive.rules.laws import compare, in_words
from ix_audit.modules.memristive.shapes import Cycles, Engine, FreezeRisk, Horizon, Metrics, Outlook
from ix_audit.reference.contexts.arrival import arrival_bounds
from ix_audit.reference.contexts.replay import SCHEDULES, Replay
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

LABELS = ("healthy", "watch", "warning", "freeze")
HEALTHY, WATCH, WARNING, FREEZE = STATES = range(4)
_DECAYING = [each for each in SCHEDULES if each.decay != "never"]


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
    law, replay = dict(enumerate(probabilities)), _replay(cycles)
    if not cycles.history[1:]:
        predicted = compare("the prediction", probabilities, [0.25] * 4)
    elif rule_on_blend(law, replay, _DECAYING).verdict == "agrees":
        predicted = agrees()
    elif (predicted := rule_on_blend(law, replay)).verdict == "agrees":
        difference = f"the prediction {in_words(law)} weighs old cycles like recent ones"
        predicted = diverges(difference, NO_DECAY, "the session is to decay by 5% a cycle")
    best = max(probabilities, default=0) - PROBABILITY_TOLERANCE
    likeliest = [state for state, p in law.items() if not p < best]
    freezes = len(list(takewhile(FREEZE.__eq__, reversed(cycles.history))))
    return combine(
        predicted,
        compare("the likeliest state", answer.likeliest, *likeliest or STATES),
        compare("the run of freezes", answer.consecutive_freezes, freezes),
    )


def freeze_bounds(cycles: Cycles, *horizons: int) -> list[tuple[float, float]]:
    if not cycles.history[1:]:
        return [(1 - 0.75**horizon,) * 2 for horizon in horizons]
    return arrival_bounds(_replay(cycles), len(STATES), FREEZE, horizons)


def freeze_probability(arguments: Horizon, answer: FreezeRisk | None) -> Judgement:
    horizon = arguments.horizon
    next_cycle, bounds = freeze_bounds(arguments, 1, horizon)
    is_sure = bounds[1] - bounds[0] <= PROBABILITY_TOLERANCE
    truth = {"within_horizon": bounds[1]} if is_sure else None
    if answer is None:
        return with_truth(refused(), truth)
    judgement = _rule_on_chance("in the next cycle", answer.next_cycle, next_cycle)
    # One that is frozen now may count as having reached the state.
    is_reached = answer.within_horizon == 1 and arguments.history[-1:] == [FREEZE]
    if judgement.verdict == "agrees" and not is_reached:
        when = f"within {counted(horizon, 'cycle')}"
        if horizon == 1:
            bounds = answer.next_cycle, answer.next_cycle
        known = _is_constant_risk(answer, horizon)
        judgement = _rule_on_chance(when, answer.within_horizon, bounds, is_known=known)
    return with_truth(judgement, truth)


def _is_constant_risk(answer: FreezeRisk, horizon: int) -> bool:
    """IX's formula, which takes the horizon as a signed integer of 32 bits."""
    cycles = (max(horizon, 1) + 2**31) % 2**32 - 2**31
    expected = 1 - np.float64(1 - answer.next_cycle) ** float(cycles)
    return math.isclose(answer.within_horizon, expected, rel_tol=1e-6, abs_tol=1e-9)


def _rule_on_chance(
    when: str, given: float, bounds: tuple[float, float], *, is_known: bool = False
) -> Judgement:
    low, high = bounds
    if low - PROBABILITY_TOLERANCE <= given <= high + PROBABILITY_TOLERANCE:
        return agrees()
    right = show(low) if show(low) == show(high) else f"between {show(low)} and {show(high)}"
    difference = f"the chance of a Freeze {when} is given as {show(given)} where it is {right}"
    if is_known:
        return diverges(difference, CONSTANT_RISK, "the next cycle's risk is taken for every cycle")
    return diverges(difference, kind=kind_of([given]))
