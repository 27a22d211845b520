"""The loops of IX's markov.rs. Each can be resumed, so that long work runs in parts."""

from ix_transcription import costs
from ix_transcription.primitives import first_above
from ix_transcription.rust import array_sum, vector_times_matrix
from ix_transcription.speed import loop
from ix_transcription.values import Floats, Indices

Walks = tuple[int, int, int, int, int]
"""The walk under way (state, steps taken), then walks left, walks arrived, and their steps."""


@loop(costs.of_steps, fills=("distribution",))
def advance(transition: Floats, steps: int, distribution: Floats, following: Floats) -> None:
    """Move a distribution on by so many steps."""
    n = len(transition)
    for _ in range(steps):
        vector_times_matrix(distribution, transition, following, n)
        for j in range(n):
            distribution[j] = following[j]


@loop(costs.of_steps, fills=("distribution",))
def settle(
    transition: Floats,
    passes: int,
    tol: float,
    distribution: Floats,
    following: Floats,
    change: Floats,
) -> tuple[int, bool]:
    """Power iteration: the passes made, and whether the last changed less than `tol` in L1."""
    n = len(transition)
    for done in range(passes):
        vector_times_matrix(distribution, transition, following, n)
        for j in range(n):
            change[j] = abs(following[j] - distribution[j])
            distribution[j] = following[j]
        if array_sum(change, n) < tol:
            return done + 1, True
    return passes, False


def next_state(thresholds: Floats, state: int, draw: float) -> int:
    """The first state whose threshold exceeds the draw. If none does, the walk stays put."""
    chosen = first_above(thresholds[state], draw)
    return chosen if chosen < len(thresholds) else state


@loop(costs.of_walking, fills=("path",))
def walk(thresholds: Floats, draws: Floats, state: int, path: Indices) -> int:
    """Take one step for each draw, and return the last state."""
    for t in range(len(draws)):
        state = next_state(thresholds, state, draws[t])
        path[t] = state
    return state


@loop(costs.of_walking)
def walk_to_target(
    thresholds: Floats, draws: Floats, start: int, target: int, max_steps: int, walks: Walks
) -> Walks:
    """Spend the draws on one walk after another. A walk that is cut off counts for nothing."""
    state, steps, left, arrived, total_steps = walks
    for t in range(len(draws)):
        state = next_state(thresholds, state, draws[t])
        steps += 1
        if state == target:
            arrived += 1
            total_steps += steps
        if state == target or steps == max_steps:
            state, steps = start, 0
            left -= 1
            if left == 0:
                break
    return state, steps, left, arrived, total_steps
