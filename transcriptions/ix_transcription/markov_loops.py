"""The loops of IX's markov.rs. Each can be resumed, so that long work runs in parts."""

from ix_transcription import costs
from ix_transcription.primitives import state_count, zeros
from ix_transcription.rust import array_sum, copy_row, vector_times_matrix
from ix_transcription.speed import loop
from ix_transcription.values import Floats, Indices

Walks = tuple[int, int, int, int, int]
"""The walk under way (state, steps taken), then walks left, walks arrived, and their steps."""


@loop(costs.of_products, fills=("distribution",))
def advance(transition: Floats, steps: int, distribution: Floats) -> None:
    """Move a distribution on by so many steps."""
    n = state_count(transition)
    current, following = zeros(n), zeros(n)
    copy_row(distribution, current, n)
    for _ in range(steps):
        vector_times_matrix(current, transition, following, n)
        copy_row(following, current, n)
    copy_row(current, distribution, n)


@loop(costs.of_products, fills=("distribution",))
def settle(transition: Floats, most: int, tol: float, distribution: Floats) -> tuple[int, bool]:
    """Power iteration: the passes made, and whether the last changed less than `tol` in L1."""
    n = state_count(transition)
    current, following, change = zeros(n), zeros(n), zeros(n)
    copy_row(distribution, current, n)
    passes, converged = 0, False
    while passes < most and not converged:
        vector_times_matrix(current, transition, following, n)
        for j in range(n):
            change[j] = abs(following[j] - current[j])
            current[j] = following[j]
        converged = array_sum(change, n) < tol
        passes += 1
    copy_row(current, distribution, n)
    return passes, converged


def next_state(thresholds: Floats, shortcuts: Indices, state: int, draw: float) -> int:
    """The first state whose running sum exceeds the draw. If none does, the walk stays put."""
    row = thresholds[state]
    chosen: int = shortcuts[int(draw * len(shortcuts))][state]
    while chosen < len(row):
        if draw < row[chosen]:
            return chosen
        chosen += 1
    return state


@loop(costs.of_walking, fills=("path",))
def walk(thresholds: Floats, shortcuts: Indices, draws: Floats, state: int, path: Indices) -> int:
    """Take one step for each draw, and return the last state."""
    for t in range(len(draws)):
        state = next_state(thresholds, shortcuts, state, draws[t])
        path[t] = state
    return state


@loop(costs.of_walking)
def walk_to_target(
    thresholds: Floats,
    shortcuts: Indices,
    draws: Floats,
    start: int,
    target: int,
    max_steps: int,
    walks: Walks,
) -> Walks:
    """Spend the draws on one walk after another. A walk that is cut off counts for nothing."""
    state, steps, left, arrived, total_steps = walks
    for t in range(len(draws)):
        state = next_state(thresholds, shortcuts, state, draws[t])
        steps += 1
        # No branch on arriving: it cannot be predicted, and would double the time of short walks.
        there = state == target
        arrived += there
        total_steps += steps * there
        over = there | (steps == max_steps)
        state = start if over else state
        steps *= not over
        left -= over
        if left == 0:
            break
    return state, steps, left, arrived, total_steps
