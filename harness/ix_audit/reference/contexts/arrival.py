"""The chance of reaching a state within a horizon, on the chain of contexts."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ix_audit.reference.contexts.replay import Replay, Schedule

MOST_STEPS = 2000
SETTLED = 1e-12
_EXTREMES = (Schedule("never", False), Schedule("before", True), Schedule("after", True))
"""Between them they have each way of learning of each memory."""


def arrival_bounds(
    replay: Replay, n_states: int, target: int, horizons: Sequence[int]
) -> list[tuple[float, float]]:
    """The least and the greatest chance for each horizon, from a context of full length.

    The model learns no further, and may blend its memories in any way at each step.
    """
    memories = [memory for schedule in _EXTREMES for memory in replay.memories(schedule)]
    contexts = product(range(n_states), repeat=len(replay.context))
    places = {context: place for place, context in enumerate(contexts)}
    moves = np.zeros((len(memories), len(places), len(places) + 1))  # The last is the arrival.
    for context, place in places.items():
        base = replay.select(context)[1].items()
        for number, memory in enumerate(memories):
            for state, p in memory.modulate(context, base).items():
                moves[number, place, -1 if state == target else places[*context[1:], state]] = p
    return [_bounds(moves, places[replay.context], horizon) for horizon in horizons]


def _bounds(moves: NDArray[np.float64], start: int, horizon: int) -> tuple[float, float]:
    chances = np.zeros((moves.shape[-1], 2))
    chances[-1] = 1
    for _ in range(min(horizon, MOST_STEPS)):
        before, options = chances.copy(), moves @ chances
        chances[:-1, 0], chances[:-1, 1] = options[..., 0].min(0), options[..., 1].max(0)
        if (chances - before).max() < SETTLED:
            break
    else:
        if horizon > MOST_STEPS:
            chances[start, 1] = 1
    return float(chances[start, 0]), float(chances[start, 1])
