"""The loops of IX's hmm.rs, reordered for speed only where every rounding stays the same.

`emitting[symbol][state]` is the emission matrix transposed, and `arriving[j][i]` the transition
matrix transposed, so that inner loops run along rows.
"""

import math

from ix_transcription import costs
from ix_transcription.primitives import larger, ln, state_count, zeros
from ix_transcription.rust import array_sum, copy_row, vector_times_matrix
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
    log_scales: Floats,
) -> float:
    """Fill each step's scale and, unless `alpha` is empty, its filtered distribution.

    Returns the log-likelihood.
    """
    n = state_count(transition)
    predicted, filtered = zeros(n), zeros(n)
    copy_row(initial, predicted, n)
    for t in range(len(observations)):
        emitted = emitting[observations[t]]
        for j in range(n):
            filtered[j] = predicted[j] * emitted[j]
        scale = array_sum(filtered, n)
        scales[t], log_scales[t] = scale, ln(scale)
        divide_if_positive(filtered, scale, n)
        if len(alpha):
            copy_row(filtered, alpha[t], n)
        vector_times_matrix(filtered, transition, predicted, n)
    return array_sum(log_scales, len(log_scales))


@loop(costs.of_sequence, fills=("beta",))
def backward(
    arriving: Floats, observations: Indices, emitting: Floats, scales: Floats, beta: Floats
) -> None:
    """Fill the backward variables, each step divided by its forward scale, the last included."""
    n = state_count(arriving)
    row, later = zeros(n), zeros(n)
    for i in range(n):
        row[i] = 1.0
    for t in range(len(observations) - 1, -1, -1):
        divide_if_positive(row, scales[t], n)
        copy_row(row, beta[t], n)
        for i in range(n):
            later[i], row[i] = row[i], 0.0
        emitted = emitting[observations[t]]
        for j in range(n):
            into, emission, onward = arriving[j], emitted[j], later[j]
            for i in range(n):
                row[i] += into[i] * emission * onward


@loop(costs.of_rows, fills=("alpha",))
def smooth(transition: Floats, alpha: Floats, beta: Floats) -> None:
    """Write each step's posterior (gamma) over its row of `alpha`."""
    n = state_count(transition)
    gamma = zeros(n)
    for t in range(len(alpha)):
        filtered, later = alpha[t], beta[t]
        for i in range(n):
            gamma[i] = filtered[i] * later[i]
        divide_if_positive(gamma, array_sum(gamma, n), n)
        copy_row(gamma, filtered, n)


def first_best(scores: Floats, n: int) -> tuple[int, float]:
    """The first state with the highest score, or state 0 if none beats minus infinity."""
    best_state, best = 0, -math.inf
    for i in range(n):
        if scores[i] > best:
            best_state, best = i, scores[i]
    return best_state, best


@loop(costs.of_rows, fills=("states",))
def best_of_each_row(transition: Floats, rows: Floats, states: Indices) -> None:
    for t in range(len(rows)):
        states[t] = first_best(rows[t], len(transition))[0]


@loop(costs.of_sequence, fills=("path",))
def viterbi(
    log_transition: Floats,
    observations: Indices,
    log_emitting: Floats,
    delta: Floats,
    path: Indices,
    candidates: Floats,
) -> float:
    """Fill the best path and return its score, given the first row of `delta`.

    Only the states on the path need a predecessor, so it is found on the way back.
    """
    n, last = state_count(log_transition), len(observations) - 1
    scores, best = zeros(n), zeros(n)
    copy_row(delta[0], scores, n)
    for t in range(1, last + 1):
        for j in range(n):
            best[j] = -math.inf
        for i in range(n):
            so_far, leaving = scores[i], log_transition[i]
            for j in range(n):
                best[j] = larger(best[j], so_far + leaving[j])
        emitted = log_emitting[observations[t]]
        for j in range(n):
            scores[j] = best[j] + emitted[j]
        copy_row(scores, delta[t], n)

    state, log_probability = first_best(scores, n)
    path[last] = state
    for t in range(last - 1, -1, -1):
        for i in range(n):
            candidates[i] = delta[t][i] + log_transition[i][state]
        state = first_best(candidates, n)[0]
        path[t] = state
    return log_probability


@loop(costs.of_sequence, fills=("totals",))
def add_up_moves(
    transition: Floats,
    observations: Indices,
    emitting: Floats,
    alpha: Floats,
    beta: Floats,
    totals: Floats,
    panel: Floats,
) -> None:
    """Fill, for each step but the last, the sum over all moves that its xi is divided by.

    A sum must be added in order, so speed comes from working on several steps side by side.
    `panel` has three rows for each state, and a column for each of those steps.
    """
    n, last, width = state_count(transition), len(observations) - 1, len(panel[0])
    sums = zeros(width)
    for first in range(0, last, width):
        count = min(width, last - first)
        for k in range(count):
            t = first + k
            filtered, emitted, later = alpha[t], emitting[observations[t + 1]], beta[t + 1]
            for i in range(n):
                panel[i][k], panel[n + i][k], panel[2 * n + i][k] = (
                    filtered[i],
                    emitted[i],
                    later[i],
                )
            sums[k] = 0.0
        for i in range(n):
            for j in range(n):
                weights, emissions, onwards = panel[i], panel[n + j], panel[2 * n + j]
                move = transition[i][j]
                for k in range(count):
                    sums[k] += weights[k] * move * emissions[k] * onwards[k]
        for k in range(count):
            totals[first + k] = sums[k]


@loop(costs.of_sequence, fills=("moves",))
def count_moves(
    transition: Floats,
    observations: Indices,
    emitting: Floats,
    alpha: Floats,
    beta: Floats,
    totals: Floats,
    moves: Floats,
) -> None:
    """Add up the posterior of each move (xi) over time, without storing it."""
    n = state_count(transition)
    emitted, later, xi = zeros(n), zeros(n), zeros(n)
    for t in range(len(observations) - 1):
        copy_row(emitting[observations[t + 1]], emitted, n)
        copy_row(beta[t + 1], later, n)
        divisor = totals[t] if totals[t] > 0.0 else 1.0
        for i in range(n):
            weight, leaving, counts = alpha[t][i], transition[i], moves[i]
            for j in range(n):
                xi[j] = weight * leaving[j] * emitted[j] * later[j]
            for j in range(n):
                counts[j] += xi[j] / divisor


@loop(costs.of_rows, fills=("emissions", "departures", "visits"))
def count_visits(
    transition: Floats,
    gamma: Floats,
    observations: Indices,
    emissions: Floats,
    departures: Floats,
    visits: Floats,
) -> None:
    """Add up each state's posterior: by symbol, before the last step, and over all steps."""
    n, last = state_count(transition), len(observations) - 1
    so_far = zeros(n)
    for t in range(last + 1):
        if t == last:
            copy_row(so_far, departures, n)
        row, counts = gamma[t], emissions[observations[t]]
        for i in range(n):
            so_far[i] += row[i]
            counts[i] += row[i]
    copy_row(so_far, visits, n)
