"""What repeated multiplication in doubles gives. It names causes and never decides a verdict."""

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
    expected = iterate(start, rows, steps)
    if not np.isfinite(expected).all():
        return not np.isfinite(answer).all()
    rounding = 1e-9 + min(1e-15 * steps, 3e-7)
    return bool(np.abs(expected - np.asarray(answer)).max() <= rounding * max(1, expected.max()))
