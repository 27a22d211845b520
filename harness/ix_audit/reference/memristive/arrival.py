"""The chance of reaching a state within a horizon, on the chain of contexts."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from ix_audit.reference.memristive.replay import SCHEDULES, Replay

MOST_STEPS = 2000
SETTLED = 1e-12


class Arrival:
    """From the model's context, which has its full length. The model learns no further."""

    def __init__(self, replay: Replay, n_states: int, target: int) -> None:
        contexts = product(range(n_states), repeat=len(replay.context))
        places = {context: place for place, context in enumerate(contexts)}
        memories = [memory for schedule in SCHEDULES for memory in replay.memories(schedule)]
        self._start = places[replay.context]
        self._moves = np.zeros((len(memories), len(places), len(places) + 1))  # Last, the arrival.
        for context, place in places.items():
            base = replay.select(context)[1].items()
            for number, memory in enumerate(memories):
                for state, p in memory.modulate(context, base).items():
                    after = -1 if state == target else places[*context[1:], state]
                    self._moves[number, place, after] = p

    def bounds(self, horizon: int) -> tuple[float, float]:
        """The least and the greatest chance, if each step may blend the memories in any way."""
        return _bounds(self._moves, self._start, horizon)

    def blended(self, horizon: int, weight: float) -> list[tuple[float, float]]:
        """For each schedule, bounds that meet, where the session has this weight throughout."""
        blends = weight * self._moves[::2] + (1 - weight) * self._moves[1::2]
        return [_bounds(moves[np.newaxis], self._start, horizon) for moves in blends]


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
