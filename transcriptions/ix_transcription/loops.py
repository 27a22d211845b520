"""The loops of IX's markov.rs and hmm.rs, which `speed` runs interpreted or compiled.

A loop fills the tables that it is given and returns numbers. Most take `states`, of which only the
length counts. `emitting[symbol, state]` is the emission matrix transposed.

All are in one file because numba's cache would miss a change to a helper elsewhere.
"""

import math
from collections.abc import Sized

from ix_transcription.values import Floats, Indices

FEW_STATES = 8
"""Up to this many, IX's own order of loops is the quickest."""
MAX_FIXED_STATES = 11
"""Up to this many, long input gets code for that very number of states."""
ONLY = 0
"""The row of a table that holds one vector."""

Walks = tuple[int, int, int, int, int]
"""The walk under way (state, steps taken), then walks left, walks arrived, and their steps."""


# Rust's and ndarray's arithmetic


def ln(value: float) -> float:
    """The C library's logarithm, which never raises."""
    if value > 0.0:
        return math.log(value)
    return -math.inf if value == 0.0 else math.nan


def row_sum(table: Floats, row: int, length: int) -> float:
    """ndarray's sum: eight running totals over whole groups of eight, then the rest in turn."""
    grouped = length - length % 8
    total = 0.0
    if grouped > 0:
        for lane in range(4):
            low = high = 0.0
            for group in range(length // 8):
                low += table[row, 8 * group + lane]
                high += table[row, 8 * group + lane + 4]
            total += low + high
    for k in range(grouped, length):
        total += table[row, k]
    return total


def sum_rows(table: Floats, columns: int, sums: Floats) -> None:
    for row in range(len(table)):
        sums[row] = row_sum(table, row, columns)


def take_logarithms(values: Floats) -> None:
    for k in range(len(values)):
        values[k] = ln(values[k])


def row_times_matrix(table: Floats, row: int, matrix: Floats, product: Floats, n: int) -> None:
    if n > FEW_STATES:
        row_times_matrix_of_many_states(table, row, matrix, product, n)
    else:
        for j in range(n):
            total = 0.0
            for i in range(n):
                total += table[row, i] * matrix[i, j]
            product[ONLY, j] = total


def larger(best: float, other: float) -> float:
    return other if other > best else best


# markov.rs


def iterate(
    states: Sized, transition: Floats, most: int, tol: float, distribution: Floats, spare: Floats
) -> tuple[int, bool]:
    """Move a distribution, a table of one row, on until it changes by less than `tol` in L1.

    Returns the passes made, and whether it did.
    """
    n = len(states)
    for done in range(most):
        row_times_matrix(distribution, ONLY, transition, spare, n)
        for j in range(n):
            following = spare[ONLY, j]
            spare[ONLY, j] = abs(following - distribution[ONLY, j])
            distribution[ONLY, j] = following
        if row_sum(spare, ONLY, n) < tol:
            return done + 1, True
    return most, False


def next_state(transition: Floats, state: int, draw: float) -> int:
    """The first state whose running sum exceeds the draw. If none does, the walk stays put."""
    running_sum = 0.0
    for j in range(len(transition)):
        running_sum += transition[state, j]
        if draw < running_sum:
            return j
    return state


def walk(transition: Floats, draws: Floats, state: int, path: Indices) -> None:
    for t in range(len(draws)):
        state = next_state(transition, state, draws[t])
        path[t] = state


def walk_to_target(
    transition: Floats, draws: Floats, start: int, target: int, max_steps: int, walks: Walks
) -> Walks:
    """Spend the draws on one walk after another. A walk that is cut off counts for nothing."""
    state, steps, left, arrived, total_steps = walks
    for draw in draws:
        state = next_state(transition, state, draw)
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


# hmm.rs


def divide_row(table: Floats, row: int, divisor: float, n: int) -> None:
    """A divisor of zero or NaN leaves the row as it is."""
    if divisor > 0.0:
        for i in range(n):
            table[row, i] /= divisor


def first_best(table: Floats, row: int, n: int) -> int:
    """The first state with the highest entry, or state 0 if none beats minus infinity."""
    best_state, best = 0, -math.inf
    for i in range(n):
        if table[row, i] > best:
            best_state, best = i, table[row, i]
    return best_state


def forward(
    states: Sized,
    symbols: Indices,
    weights: Floats,
    transition: Floats,
    emitting: Floats,
    alpha: Floats,
    scales: Floats,
    logs: Floats,
) -> float:
    """Fill each step's filtered distribution and scale, and return the log-likelihood.

    `weights` is one row: the distribution before each symbol, at first the initial one.
    Tables of one row keep the last step.
    `logs` has room for the eight running totals of `row_sum` and the up to seven terms after them.
    """
    n, length = len(states), len(symbols)
    last_row, grouped = len(alpha) - 1, length - length % 8
    for t in range(length):
        row = min(t, last_row)
        symbol = symbols[t]
        for j in range(n):
            weights[ONLY, j] *= emitting[symbol, j]
        scale = row_sum(weights, ONLY, n)
        if scale > 0.0:
            for j in range(n):
                alpha[row, j] = weights[ONLY, j] / scale
        else:
            for j in range(n):
                alpha[row, j] = weights[ONLY, j]
        scales[row] = scale
        logs[ONLY, t % 8 if t < grouped else 8 + t % 8] += ln(scale)
        row_times_matrix(alpha, row, transition, weights, n)
    return row_sum(logs, ONLY, 8 + length % 8)


def backward(
    states: Sized,
    symbols: Indices,
    transition: Floats,
    emitting: Floats,
    scales: Floats,
    beta: Floats,
) -> None:
    """Fill the backward variables, each step divided by its forward scale, the last included."""
    n, last = len(states), len(symbols) - 1
    for i in range(n):
        beta[last, i] = 1.0
    divide_row(beta, last, scales[last], n)
    for t in range(last - 1, -1, -1):
        symbol = symbols[t + 1]
        for i in range(n):
            total = 0.0
            for j in range(n):
                total += transition[i, j] * emitting[symbol, j] * beta[t + 1, j]
            beta[t, i] = total
        divide_row(beta, t, scales[t], n)


def smooth(states: Sized, alpha: Floats, beta: Floats) -> None:
    """Write each step's posterior (gamma) over its row of `alpha`."""
    n = len(states)
    for t in range(len(alpha)):
        for i in range(n):
            alpha[t, i] *= beta[t, i]
        divide_row(alpha, t, row_sum(alpha, t, n), n)


def best_of_each_row(states: Sized, gamma: Floats, path: Indices) -> None:
    for t in range(len(gamma)):
        path[t] = first_best(gamma, t, len(states))


def viterbi(
    states: Sized,
    symbols: Indices,
    log_transition: Floats,
    log_emitting: Floats,
    delta: Floats,
    came_from: Indices,
    path: Indices,
) -> float:
    """Fill the best path and return its score. The steps use the two rows of `delta` in turn."""
    n, last = len(states), len(symbols) - 1
    before, now = 0, 1
    for t in range(1, last + 1):
        symbol = symbols[t]
        for j in range(n):
            best_state, best = 0, -math.inf
            for i in range(n):
                score = delta[before, i] + log_transition[i, j]
                if score > best:
                    best_state, best = i, score
            delta[now, j] = best + log_emitting[symbol, j]
            came_from[t, j] = best_state
        before, now = now, before
    state = path[last] = first_best(delta, before, n)
    log_probability = larger(-math.inf, delta[before, state])
    for t in range(last, 0, -1):
        state = path[t - 1] = came_from[t, state]
    return log_probability


def count_moves(
    states: Sized,
    symbols: Indices,
    transition: Floats,
    emitting: Floats,
    alpha: Floats,
    beta: Floats,
    xi: Floats,
    moves: Floats,
) -> None:
    """Add up the posterior of each move over time. `xi` holds one step's; both are flat."""
    n = len(states)
    for t in range(len(symbols) - 1):
        symbol = symbols[t + 1]
        total = 0.0
        for i in range(n):
            weight = alpha[t, i]
            for j in range(n):
                move = weight * transition[i, j] * emitting[symbol, j] * beta[t + 1, j]
                xi[i * n + j] = move
                total += move
        divisor = total if total > 0.0 else 1.0
        for k in range(len(xi)):
            moves[k] += xi[k] / divisor


def count_visits(
    states: Sized,
    symbols: Indices,
    gamma: Floats,
    emissions: Floats,
    departures: Floats,
    visits: Floats,
) -> None:
    """Add up each state's posterior: by symbol, before the last step, and over all steps."""
    n = len(states)
    for t in range(len(symbols)):
        symbol = symbols[t]
        for i in range(n):
            emissions[symbol, i] += gamma[t, i]
            departures[i] = visits[i]
            visits[i] += gamma[t, i]


# For many states: the same roundings, in an order that vectorises, four source states at a time


def row_times_matrix_of_many_states(
    table: Floats, row: int, matrix: Floats, product: Floats, n: int
) -> None:
    for j in range(n):
        product[ONLY, j] = 0.0
    for group in range(n // 4):
        i = 4 * group
        a, b, c, d = table[row, i], table[row, i + 1], table[row, i + 2], table[row, i + 3]
        for j in range(n):
            half = product[ONLY, j] + a * matrix[i, j] + b * matrix[i + 1, j]
            product[ONLY, j] = half + c * matrix[i + 2, j] + d * matrix[i + 3, j]
    for i in range(n - n % 4, n):
        a = table[row, i]
        for j in range(n):
            product[ONLY, j] += a * matrix[i, j]


def best_arrivals_of_many_states(delta: Floats, t: int, logs: Floats, best: Floats, n: int) -> None:
    for j in range(n):
        best[j] = -math.inf
    for group in range(n // 4):
        i = 4 * group
        a, b, c, d = delta[t, i], delta[t, i + 1], delta[t, i + 2], delta[t, i + 3]
        for j in range(n):
            half = larger(larger(best[j], a + logs[i, j]), b + logs[i + 1, j])
            best[j] = larger(larger(half, c + logs[i + 2, j]), d + logs[i + 3, j])
    for i in range(n - n % 4, n):
        a = delta[t, i]
        for j in range(n):
            best[j] = larger(best[j], a + logs[i, j])


def viterbi_of_many_states(
    states: Sized,
    symbols: Indices,
    logs: Floats,
    log_emitting: Floats,
    delta: Floats,
    best: Floats,
    path: Indices,
) -> float:
    """`logs` is the transition matrix's logarithms, and `delta` has a row for each step.

    The best predecessors are found on the way back, and only for the states on the path.
    """
    n, last = len(states), len(symbols) - 1
    for t in range(last):
        if n > MAX_FIXED_STATES:
            best_arrivals_of_many_states(delta, t, logs, best, n)
        else:
            for j in range(len(best)):  # With `n` here it would be unrolled, and not vectorised.
                best_score = -math.inf
                for i in range(n):
                    best_score = larger(best_score, delta[t, i] + logs[i, j])
                best[j] = best_score
        symbol = symbols[t + 1]
        for j in range(n):
            delta[t + 1, j] = best[j] + log_emitting[symbol, j]
    state = path[last] = first_best(delta, last, n)
    for t in range(last - 1, -1, -1):
        best_state, best_score = 0, -math.inf
        for i in range(n):
            score = delta[t, i] + logs[i, state]
            if score > best_score:
                best_state, best_score = i, score
        state = path[t] = best_state
    return larger(-math.inf, delta[last, path[last]])
