"""The governance model: its states, its next cycle, and the chance of a freeze."""

import math
from itertools import takewhile
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from msgspec import Meta

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE
from ix_audit.kit import Answer, Draw, Kind, Sizes, Specifications, Unsigned
from ix_audit.kit.kinds.scalars import count
from ix_audit.kit.statements import demand, expect, expect_one_of, expect_shape, may_refuse
from ix_audit.modules.memristive.arguments import CALLS, PAST_A_BYTE, draw_walk
from ix_audit.modules.memristive.engine import NO_DECAY, Engine, expect_blend, session_never_decays
from ix_audit.modules.memristive.laws import expect_near, in_words, is_mixture
from ix_audit.operations import Vector
from ix_audit.reference.memristive.arrival import Arrival
from ix_audit.reference.memristive.replay import SCHEDULES, Replay
from ix_audit.text import counted, show

operations = Specifications("memristive_markov::governance", **CALLS)
LABELS = ("healthy", "watch", "warning", "freeze")
HEALTHY, WATCH, WARNING, FREEZE = STATES = range(4)
SESSION_WEIGHT = 0.7
"""IX's. It only serves to tell a known fault's answer, which another blend could give by luck."""
_NEXT_CYCLE = "the chance of a Freeze in the next cycle"


def _near(*bounds: float) -> Kind:
    def drawn(draw: Draw) -> float:
        if draw.invalidly(0.03):
            return math.nan
        gap = draw.aimed_magnitude() or draw.sampler.choice((0, 0.001, 0.1, 0.1))
        return round(draw.sampler.choice(bounds) + draw.sampler.choice((-gap, gap)), 15)

    return Kind(drawn)


def healthy_by_default(resilience_score: float, lolli_ratio: float, answer: str) -> bool:
    """A governance metric is NaN, or the ratio is exactly 1.5."""
    return answer == LABELS[HEALTHY] and not resilience_score < 0.9 and not lolli_ratio > 1.5


@operations.of(
    "GovernanceState::classify",
    rust="let state = $GovernanceState::classify();\nlet answer = $state.label();",
    causes=[healthy_by_default],
    examples=[{"resilience_score": 0.95, "lolli_ratio": ratio} for ratio in (1.5, "NaN")],
    fields={"generated": 300},
)
def classify(
    resilience_score: Annotated[float, _near(0.9, 0.5, 0.7, 0.9)],
    lolli_ratio: Annotated[float, _near(0.1, 1.5, 2.5, 3)],
    answer: Answer[str],
) -> None:
    """The worse of the two metrics decides, by the ranges in the states' comments."""
    is_unknown = math.isnan(resilience_score) or math.isnan(lolli_ratio)
    may_refuse(is_unknown, "a metric is NaN", or_panic=False)
    by_score = sum(resilience_score < bound for bound in (0.9, 0.7, 0.5))
    # Two ranges share 2.5, and a ratio above 3 is to freeze only in its third cycle.
    mildest = max(by_score, sum((lolli_ratio >= 1.5, lolli_ratio > 2.5)))
    worst = max(by_score, sum((lolli_ratio >= 1.5, lolli_ratio >= 2.5, lolli_ratio > 3)))
    right = LABELS[max(mildest, WATCH) :] if is_unknown else LABELS[mildest : worst + 1]
    label = answer.get(could_be=right[0])
    demand(label in right, f"the state came out as {label!r} where it is {' or '.join(right)}")


def _cycles(draw: Draw) -> list[int]:
    states = draw.sampler.sample(STATES, draw.sampler.pick({1: 1, 2: 3, 3: 5, 4: 11}))
    return draw_walk(draw, states)


Cycles: TypeAlias = Annotated[list[Annotated[int, Meta(ge=0, le=3)]], Kind(_cycles)]
"""Healthy is 0, Watch 1, Warning 2 and Freeze 3."""


def _governing(variable: str, query: str) -> str:
    """The query is also made before each cycle, so that a stale cache would show."""
    return f"""let mut model = $GovernanceMarkov::new();
for index in $history {{
    {query};
    let state = $GovernanceState::from_index(index).expect("a state");
    $model.observe(state);
}}
let {variable} = {query};"""


def _replay(history: list[int]) -> Replay:
    """With the settings of `GovernanceMarkov::new`; it never consolidates."""
    rates: dict[str, Any] = {"session_alpha": 0.15, "session_beta": 0.05, "long_term_alpha": 0.02}
    return Engine(history, max_order=2, min_observations=2, **rates).replay()


class Outlook(NamedTuple):
    probabilities: Vector
    likeliest: int
    consecutive_freezes: int


@operations.of(
    "GovernanceMarkov::predict",
    rust=f"""{_governing("next", "$model.predict_next()")}
let likeliest = $next.as_index();
let probabilities = $model.predict();
let consecutive_freezes = $model.consecutive_freeze_count();""",
    causes=[session_never_decays],
    examples=[
        {"history": each}
        for each in ([], [0, 1, 2, 0, 1, 3, 0, 1], *([FREEZE] * n for n in PAST_A_BYTE))
    ],
)
def governance(history: Cycles, answer: Answer[Outlook]) -> None:
    probabilities, likeliest, freezes = answer.get()
    expect_shape("the prediction", probabilities, len(STATES))
    law, best = dict(enumerate(probabilities)), max(probabilities) - PROBABILITY_TOLERANCE
    leaders = [state for state in STATES if not law[state] < best]
    expect_one_of("the likeliest state", likeliest, *leaders)
    expect("the run of freezes", freezes, len(list(takewhile(FREEZE.__eq__, reversed(history)))))
    if not history[1:]:
        return expect_near("the prediction", probabilities, [0.25] * len(STATES))
    replay = _replay(history)
    decays = {
        schedule.decay
        for schedule, (session, lasting) in zip(SCHEDULES, replay.laws(SCHEDULES), strict=True)
        if is_mixture(law, session, lasting, SESSION_WEIGHT, SESSION_WEIGHT)
    }
    demand(decays != {"never"}, f"{NO_DECAY} in {in_words(law)}, not decayed by 5% a cycle")
    return expect_blend(law, replay)


class FreezeRisk(NamedTuple):
    within_horizon: float
    next_cycle: float
    """The probability of Freeze in `predict`."""


def _is_constant_risk(answer: FreezeRisk, horizon: int) -> bool:
    """IX's formula, which takes the horizon as a signed integer of 32 bits."""
    cycles = (max(horizon, 1) + 2**31) % 2**32 - 2**31
    expected = 1 - np.float64(1 - answer.next_cycle) ** float(cycles)
    return math.isclose(answer.within_horizon, expected, rel_tol=1e-11, abs_tol=1e-12)


def risk_taken_as_constant(horizon: int, answer: FreezeRisk, part: str) -> bool:
    """The next cycle's risk is taken for that of every cycle."""
    return not part.startswith(_NEXT_CYCLE) and _is_constant_risk(answer, horizon)


@operations.of(
    "GovernanceMarkov::freeze_probability",
    rust=f"""{_governing("within_horizon", "$model.freeze_probability()")}
let prediction = $model.predict();
let next_cycle = prediction[3];""",
    causes=[risk_taken_as_constant],
    examples=[
        {"history": history, "horizon": horizon}
        for history in ([], [0, 1, 2, 3] * 3 + [0])
        for horizon in (0, 1, 2, 3, *PAST_A_BYTE, 2**16, 2**31 - 1, 2**31, 2**32, 2**64 - 1)
    ]
    # The risk is tiny now and then near 1, so no blend excuses a shortcut for small risks.
    + [{"history": [0, 1, 3, *[0, 1, 2, 3] * 1000, 0, 1], "horizon": 2}],
)
def freeze_probability(
    history: Cycles,
    horizon: Annotated[Unsigned, count("horizon", Sizes(1, 4, 100, smallest=0))],
    answer: Answer[FreezeRisk],
) -> None:
    arrival = Arrival(_replay(history), len(STATES), FREEZE) if history[1:] else None
    next_cycle, bounds = (
        arrival.bounds(n) if arrival else (1 - 0.75**n,) * 2 for n in (1, horizon)
    )
    if is_sure := bounds[1] - bounds[0] <= PROBABILITY_TOLERANCE:
        answer.could_be({"within_horizon": bounds[1]})
    given = answer.get()
    _expect_within(_NEXT_CYCLE, given.next_cycle, [next_cycle])
    if given.within_horizon == 1 and history[-1:] == [FREEZE]:
        return  # One that is frozen now may count as having reached the state.
    right = [(given.next_cycle, given.next_cycle) if horizon == 1 else bounds]
    is_inside = 0 < given.within_horizon < 1 - PROBABILITY_TOLERANCE
    # Wide bounds would hide the known fault, so under IX's own blend only that blend is right.
    may_be_hidden = horizon != 1 and is_inside and not is_sure and _is_constant_risk(given, horizon)
    if (
        arrival
        and may_be_hidden
        and _is_within(given.next_cycle, arrival.blended(1, SESSION_WEIGHT))
    ):
        right = arrival.blended(horizon, SESSION_WEIGHT)
    what = f"the chance of a Freeze within {counted(horizon, 'cycle')}"
    _expect_within(what, given.within_horizon, right)


def _is_within(given: float, ranges: list[tuple[float, float]]) -> bool:
    slack = PROBABILITY_TOLERANCE
    return any(low - slack <= given <= high + slack for low, high in ranges)


def _expect_within(what: str, given: float, ranges: list[tuple[float, float]]) -> None:
    low, high = show(min(map(min, ranges))), show(max(map(max, ranges)))
    right = low if low == high else f"between {low} and {high}"
    demand(_is_within(given, ranges), f"{what} came out as {show(given)} where it is {right}")
