"""What the calls share. The bounds leave out input to which the crate gives no meaning."""

import math
from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from ix_audit.kit import Draw, Kind, Sizes
from ix_audit.kit.specification import Options
from ix_audit.reference.memristive.counts import Fallback

PAST_A_BYTE = (255, 256, 257)
STEPS = Sizes(least=4, usual=70, large=300, smallest=0)
ENTRIES = Sizes(least=2, usual=6, large=40, limit=2000)
FALLBACK = """let fallback = match $fallback.as_str() {
    "uniform" => $FallbackStrategy::Uniform,
    _ => $FallbackStrategy::MarginalDistribution,
};"""
SEEDED = "let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64($seed as u64);"
CALLS: Options = {"family": "memristive", "varies_in": "rounding", "fields": {"generated": 100}}


def draw_states(draw: Draw) -> list[int]:
    """A few, so that contexts recur; sometimes far apart, as a narrow integer would not hold."""
    sampler = draw.sampler
    count = draw.size("states", Sizes(least=2, usual=4, large=12, limit=300))
    if not draw.rarely(0.3):
        return list(range(count))
    stride, first = sampler.choice((7, 7, 128, 256, 2**16, 2**32)), sampler.randint(0, 3)
    return [first + stride * place for place in range(count)]


def draw_walk(draw: Draw, states: list[int]) -> list[int]:
    """On a chain of its own, which may be as sparse as a cycle."""
    sampler = draw.sampler
    density = sampler.choice((0, 0.3, 0.6, 1))
    rows = {state: sampler.weights(len(states), density) for state in states}
    history, state = [], sampler.choice(states)
    for _ in range(draw.size("steps", STEPS)):
        history.append(state)
        (state,) = sampler.choices(states, None if sampler.chance(0.05) else rows[state])
    return history


def draw_context(draw: Draw, states: list[int], longest: int) -> list[int]:
    return draw.sampler.choices(states, k=draw.sampler.randint(0, longest))


def draw_transition(draw: Draw, states: list[int], longest: int) -> list[Any]:
    return [draw_context(draw, states, longest), draw.sampler.choice(states)]


def draw_law(draw: Draw, states: list[int]) -> list[list[float]]:
    sampler = draw.sampler
    weights = sampler.weights(len(states), sampler.choice((0.7, 1, 1)))
    if sampler.chance(0.3):
        weights = [math.ceil(weight * 4) for weight in weights]  # Ties, and round totals.
    if weights[1:] and (magnitude := draw.aimed_magnitude()) and magnitude < 1:
        weights[weights.index(min(weights))] = magnitude * math.fsum(weights)
    total = math.fsum(weights)  # The last bit of sum() depends on the version of Python.
    return [[state, weight / total] for state, weight in zip(states, weights, strict=True)]


def draw_rate(draw: Draw) -> float:
    sampler = draw.sampler
    if (magnitude := draw.aimed_magnitude()) and magnitude <= 1:
        return magnitude
    if draw.rarely(0.05):
        return sampler.choice((0.0, 1.0, 0.001, 0.99))
    return round(sampler.uniform(0.01, sampler.choice((0.1, 0.5, 0.9))), 2)


def _fallback(draw: Draw) -> Fallback:
    """A uniform law lists every state below the largest."""
    is_short = max(draw.args["history"], default=0) < 1000
    return "uniform" if is_short and draw.sampler.chance(0.4) else "marginal"


State: TypeAlias = Annotated[int, Meta(ge=0, le=2**62)]
Positive: TypeAlias = Annotated[int, Meta(ge=1)]
Order: TypeAlias = Annotated[int, Meta(ge=0, le=1000)]
Rate: TypeAlias = Annotated[float, Meta(ge=0, le=1), Kind(draw_rate)]
Distribution: TypeAlias = list[tuple[State, Rate]]
History: TypeAlias = Annotated[list[State], Kind(lambda draw: draw_walk(draw, draw_states(draw)))]
FallbackChoice: TypeAlias = Annotated[Fallback, Kind(_fallback)]
