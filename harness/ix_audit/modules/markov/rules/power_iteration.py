"""What repeated multiplication in doubles gives.

It is never the truth. It names causes, and tells whether a call's own budget excuses a refusal or
its own tolerance an error, which turns a divergence into undecided.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
MAX_STEPS = 2**50
"""Beyond this, rounding alone can drain or inflate a power."""


def power(rows: ArrayLike, steps: int) -> Array:
    """A power of the matrix as it was written, rows not rescaled."""
    return np.linalg.matrix_power(np.asarray(rows, dtype=float), steps)


def iterate(start: ArrayLike, rows: ArrayLike, steps: int) -> Array:
    return np.asarray(np.asarray(start) @ power(rows, steps))


def step_size(vector: ArrayLike, rows: ArrayLike) -> float:
    """How much one more step changes the vector, summed over its entries."""
    return float(np.abs(iterate(vector, rows, 1) - np.asarray(vector)).sum())


def is_iterate(answer: ArrayLike, start: ArrayLike, rows: ArrayLike, steps: int) -> bool:
    """Whether the answer is what so many steps give, up to the rounding that they gather."""
    return _is_near(answer, iterate(start, rows, steps), steps)


def is_where_it_stops(
    answer: ArrayLike, start: ArrayLike, rows: ArrayLike, budget: int, tol: float
) -> bool:
    """Whether the answer is the first iterate that moved less than `tol`, or else the last."""
    if not tol > 0:
        return is_iterate(answer, start, rows, budget)
    budget = min(budget, MAX_STEPS)
    noise = 1e-5 * min(tol, 1) + 4 * np.finfo(float).eps
    (early, _), (late, steps) = _stops(start, rows, budget, (tol + noise, tol - noise))
    return _is_near(answer, late, steps, float(np.abs(early - late).sum()))


def _stops(
    start: ArrayLike, rows: ArrayLike, budget: int, tolerances: tuple[float, ...]
) -> list[tuple[Array, int]]:
    """Steps only shrink, so each stop is found by bisection over squared powers."""
    powers, vector = [np.asarray(rows, dtype=float)], np.asarray(start)
    while 2 ** len(powers) <= budget and step_size(vector @ powers[-1], powers[0]) >= min(
        tolerances
    ):
        powers.append(powers[-1] @ powers[-1])
    stops = []
    for tol in tolerances:
        current, steps = vector, 0  # The last from which a step is still as large as tol.
        for bit in reversed(range(len(powers))):
            ahead = current @ powers[bit]
            if steps + 2**bit <= budget and step_size(ahead, powers[0]) >= tol:
                current, steps = ahead, steps + 2**bit
        more = min(2 if step_size(current, powers[0]) >= tol else 1, budget - steps)
        for _ in range(more):
            current = current @ powers[0]
        stops.append((current, steps + more))
    return stops


def _is_near(answer: ArrayLike, expected: Array, steps: int, leeway: float = 0) -> bool:
    if not np.isfinite(expected).all():
        return not np.isfinite(answer).all()
    allowed = (1e-9 + min(1e-15 * steps, 3e-7)) * max(1, expected.max()) + leeway
    return bool(np.abs(expected - np.asarray(answer)).max() <= allowed)
