"""How unlikely a sample mean of passage times is. Few or skewed walks are far from normal."""

import math

import numpy as np

from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.operations import Matrix

_SEARCH_STEPS = 24
_GOLDEN = (math.sqrt(5) - 1) / 2


def log_chance_of_mean(
    rows: Matrix, source: int, target: int, walks: int, mean: float, *, above: bool
) -> float:
    """Chernoff's bound on the log of the chance that the walks average `mean` or further out."""
    moves = _moves_before_arrival(np.array(rows), source, target)
    sign = 1 if above else -1

    def exponent(log_rate: float) -> float:
        rate = sign * math.exp(log_rate)
        return _log_generating_function(moves, rate) - rate * mean

    # The exponent is convex in the rate, so a golden-section search finds its least value.
    low, high = -math.log(mean) - 20, 3.0
    left, right = high - _GOLDEN * (high - low), low + _GOLDEN * (high - low)
    at_left, at_right = exponent(left), exponent(right)
    for _ in range(_SEARCH_STEPS):
        if at_left <= at_right:
            high, right, at_right = right, left, at_left
            left = high - _GOLDEN * (high - low)
            at_left = exponent(left)
        else:
            low, left, at_left = left, right, at_right
            right = low + _GOLDEN * (high - low)
            at_right = exponent(right)
    return walks * min(at_left, at_right, 0.0)


def fewest_steps(rows: Matrix, source: int, target: int) -> int:
    """The length of the shortest walk to a target that can be reached."""
    moves = np.array(rows) > 0
    reached, steps = moves[source], 1
    while not reached[target]:
        reached, steps = reached | moves[reached].any(axis=0), steps + 1
    return steps


def _moves_before_arrival(rows: Array, source: int, target: int) -> Array:
    """The rows of the states on the way, the source first; the last column is arrival."""
    states = [source]
    unseen = np.ones(len(rows), dtype=bool)
    unseen[[source, target]] = False
    for state in states:
        found = np.flatnonzero(unseen & (rows[state] > 0))
        unseen[found] = False
        states.extend(found.tolist())
    moves: Array = rows[np.ix_(states, [*states, target])] / rows[states].sum(axis=1, keepdims=True)
    if source == target:
        moves[:, 0] = 0
    return moves


def _log_generating_function(moves: Array, rate: float) -> float:
    """ln E[exp(rate · T)] from the first state, or infinity where it does not exist."""
    inner, growth = moves[:, :-1], math.expm1(rate)
    # Adding up the exits keeps the digits that 1 − (a diagonal entry near 1) would lose.
    exits = moves * (1 - np.eye(*moves.shape))
    system = np.diag(exits.sum(axis=1)) - exits[:, :-1] - growth * inner
    try:
        excess = np.linalg.solve(system, np.full(len(inner), growth))
    except np.linalg.LinAlgError:
        return math.inf
    if not (excess / growth > 0).all():
        return math.inf
    return math.log1p(max(excess[0], 1e-9 - 1))
