"""The loops of IX's hmm.rs, reordered for speed only where every rounding stays the same.

`emitting[symbol][state]` is the emission matrix transposed, and `arriving[j][i]` the transition
matrix transposed, so that inner loops run along rows.
"""

import math

from ix_transcription import costs
from ix_transcription.rust import array_sum, vector_times_matrix
from ix_transcription.speed import loop
from ix_transcription.values import Floats, Indices


def divide_if_positive(row: Floats, divisor: float, n: int) -> None:
    """A divisor of zero or NaN leaves the row as it is."""
    if divisor > 0.0:
        for i in range(n):
            row[i] /= divisor


@loop(costs.of_table, fills=("rows",))
def normalize_rows(rows: Floats) -> None:
    for i in range(len(rows)):
        row = rows[i]
        divide_if_positive(row, array_sum(row, len(row)), len(row))


@loop(costs.of_sequence, fills=("alpha", "scales"))
def forward(
    transition: Floats,
    observations: Indices,
    emitting: Floats,
    initial: Floats,
    alpha: Floats,
    scales: Floats,
    predicted: Floats,
) -> None:
    """Fill each step's filtered distribution, and the sum it was scaled by.

    An `alpha` of one row keeps the last step only.
    """
    n = len(transition)
    for j in range(n):
        predicted[j] = initial[j]
    for t in range(len(observations)):
        filtered, emitted = alpha[min(t, len(alpha) - 1)], emitting[observations[t]]
        for j in range(n):
            filtered[j] = predicted[j] * emitted[j]
        scale = array_sum(filtered, n)
        scales[t] = scale
        divide_if_positive(filtered, scale, n)
        vector_times_matrix(filtered, transition, predicted, n)


@loop(costs.of_sequence, fills=("beta",))
def backward(
    arriving: Floats, observations: Indices, emitting: Floats, scales: Floats, beta: Floats
) -> None:
    """Fill the backward variables, each step divided by its forward scale, the last included."""
    n, last = len(arriving), len(observations) - 1
    for i in range(n):
        beta[last][i] = 1.0
    divide_if_positive(beta[last], scales[last], n)
    for t in range(last - 1, -1, -1):
        row, later, emitted = beta[t], beta[t + 1], emitting[observations[t + 1]]
        for j in range(n):
            into, emission, onward = arriving[j], emitted[j], later[j]
            for i in range(n):
                row[i] += into[i] * emission * onward
        divide_if_positive(row, scales[t], n)


def first_best(scores: Floats, n: int) -> tuple[int, float]:
    """The first state with the highest score, or state 0 if none beats minus infinity."""
    best_state, best = 0, -math.inf
    for i in range(n):
        if scores[i] > best:
            best_state, best = i, scores[i]
    return best_state, best


@loop(costs.of_table, fills=("states",))
def best_of_each_row(rows: Floats, states: Indices) -> None:
    for t in range(len(rows)):
        states[t] = first_best(rows[t], len(rows[t]))[0]


@loop(costs.of_sequence, fills=("path",))
def viterbi(
    log_transition: Floats,
    observations: Indices,
    log_emitting: Floats,
    delta: Floats,
    path: Indices,
    scores: Floats,
) -> float:
    """Fill the best path and return its score, given the first row of `delta`.

    Only the states on the path need a predecessor, so it is found on the way back.
    """
    n, last = len(log_transition), len(observations) - 1
    for t in range(1, last + 1):
        row, earlier, emitted = delta[t], delta[t - 1], log_emitting[observations[t]]
        for j in range(n):
            scores[j] = -math.inf
        for i in range(n):
            so_far, leaving = earlier[i], log_transition[i]
            for j in range(n):
                score = so_far + leaving[j]
                scores[j] = score if score > scores[j] else scores[j]
        for j in range(n):
            row[j] = scores[j] + emitted[j]

    state, log_probability = first_best(delta[last], n)
    path[last] = state
    for t in range(last - 1, -1, -1):
        for i in range(n):
            scores[i] = delta[t][i] + log_transition[i][state]
        state = first_best(scores, n)[0]
        path[t] = state
    return log_probability


@loop(costs.of_sequence, fills=("moves",))
def count_moves(
    transition: Floats,
    observations: Indices,
    emitting: Floats,
    alpha: Floats,
    beta: Floats,
    moves: Floats,
    xi: Floats,
) -> None:
    """Add up, over time, the posterior probability of each move."""
    n = len(transition)
    for t in range(len(observations) - 1):
        emitted, later = emitting[observations[t + 1]], beta[t + 1]
        total = 0.0
        for i in range(n):
            weight, leaving, joint = alpha[t][i], transition[i], xi[i]
            for j in range(n):
                joint[j] = weight * leaving[j] * emitted[j] * later[j]
                total += joint[j]
        divisor = total if total > 0.0 else 1.0
        for i in range(n):
            counts, joint = moves[i], xi[i]
            for j in range(n):
                counts[j] += joint[j] / divisor


@loop(costs.of_table, fills=("departures", "visits", "emissions"))
def count_visits(
    gamma: Floats, observations: Indices, departures: Floats, visits: Floats, emissions: Floats
) -> None:
    """Add up each state's posterior: before the last step, over all steps, and by symbol."""
    n, last = len(visits), len(observations) - 1
    for t in range(last + 1):
        posterior, counts = gamma[t], emissions[observations[t]]
        for i in range(n):
            counts[i] += posterior[i]
        if t < last:
            for i in range(n):
                departures[i] += posterior[i]
    for i in range(n):
        visits[i] = departures[i] + gamma[last][i]
