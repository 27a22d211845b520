"""The governance model: its states, its next cycle, and the chance of a freeze."""

import math
from itertools import product, takewhile

import numpy as np
from numpy.typing import NDArray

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
from ix_audit.modules.memristive.rules.engine import SCHEDULES, Replay, Schedule
from ix_audit.modules.memristive.rules.laws import compare, in_words
from ix_audit.modules.memristive.shapes import Cycles, Engine, FreezeRisk, Horizon, Metrics, Outlook
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

LABELS = ("healthy", "watch", "warning", "freeze")
HEALTHY, WATCH, WARNING, FREEZE = STATES = range(4)
UNINFORMED = dict.fromkeys(STATES, 0.25)
MOST_CYCLES = 2000
SETTLED = 1e-12
_DECAYING = [each for each in SCHEDULES if each.decay != "never"]
_EXTREMES = (Schedule("never", False), Schedule("before", True), Schedule("after", True))
"""Between them they have each way of learning of each memory."""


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
    return Replay(
        Engine(
            history=cycles.history,
            max_order=2,
            min_observations=2,
            session_alpha=0.15,
            session_beta=0.05,
            long_term_alpha=0.02,
        )
    )


def outlook(cycles: Cycles, answer: Outlook | None) -> Judgement:
    if answer is None:
        return refused()
    probabilities = answer.probabilities
    law, replay = dict(enumerate(probabilities)), _replay(cycles)
    if not cycles.history[1:]:
        predicted = compare("the prediction", probabilities, list(UNINFORMED.values()))
    elif replay.explains(law, _DECAYING):
        predicted = agrees()
    elif (predicted := replay.rule_on(law)).verdict == "agrees":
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
    """The least and the greatest chance of a Freeze within each horizon, on the chain of contexts.

    The model stays as it is, and may blend its memories in any way at each step.
    """
    if not cycles.history[1:]:
        return [(1 - 0.75**horizon,) * 2 for horizon in horizons]
    replay = _replay(cycles)
    memories = [memory for schedule in _EXTREMES for memory in replay.memories(schedule)]
    places = {context: place for place, context in enumerate(product(STATES, repeat=2))}
    moves = np.zeros((len(memories), len(places), len(places) + 1))  # The last is the Freeze.
    for context, place in places.items():
        base = replay.select(context)[1].items()
        for number, memory in enumerate(memories):
            for state, p in memory.modulate(context, base).items():
                moves[number, place, -1 if state == FREEZE else places[context[1], state]] = p
    start = places[replay.context]
    return [_bounds(moves, start, horizon) for horizon in horizons]


def _bounds(moves: NDArray[np.float64], start: int, horizon: int) -> tuple[float, float]:
    chances = np.zeros((moves.shape[-1], 2))
    chances[-1] = 1
    for _ in range(min(horizon, MOST_CYCLES)):
        before, options = chances.copy(), moves @ chances
        chances[:-1, 0], chances[:-1, 1] = options[..., 0].min(0), options[..., 1].max(0)
        if (chances - before).max() < SETTLED:
            break
    else:
        if horizon > MOST_CYCLES:
            chances[start, 1] = 1
    return float(chances[start, 0]), float(chances[start, 1])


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
