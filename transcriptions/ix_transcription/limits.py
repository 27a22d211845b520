"""How much work and memory one call may take. Work is counted, never timed.

An operation is about one multiplication and addition; compiled loops do some 3e9 a second.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ix_transcription.errors import TooLarge

MAX_OPERATIONS = 3 * 10**11
"""For work whose cost is known beforehand."""
MAX_OPEN_ENDED_OPERATIONS = 15 * 10**9
"""For a loop that may stop early, and so has to be tried."""
ORDINARY_MAX_ITER = 1000
"""Up to this, Baum–Welch is expected to use all its rounds and counts as work of known cost."""
MAX_NUMBERS = 2**27
"""The most in one table or path: 1 GiB of doubles."""

STEP_OPERATIONS = 32
"""What any step costs besides its arithmetic."""
_PYTHON_OPERATIONS = 300_000
"""The calls and allocations of one round of Baum–Welch."""
_FIRST_PART, _LARGEST_PART = 10**4, 10**9
"""Compiled code cannot be interrupted, so it comes back several times a second."""


def product_operations(n_states: int) -> int:
    """Of one vector times one matrix."""
    return n_states * n_states + STEP_OPERATIONS


def require_work(operations: int) -> None:
    if operations > MAX_OPERATIONS:
        raise TooLarge(f"more work than the limit of {MAX_OPERATIONS:.0e} operations")


def require_room(numbers: int) -> None:
    if numbers > MAX_NUMBERS:
        raise TooLarge(f"more memory than the limit of {MAX_NUMBERS:,} numbers in one table")


def table(rows: int, columns: int, dtype: DTypeLike = np.float64) -> NDArray[Any]:
    """A matrix of zeros, if there is room for it."""
    require_room(rows * columns)
    return np.zeros((rows, columns), dtype)


def parts(steps: int, operations_each: int, first: int = 0, largest: int = 0) -> Iterator[int]:
    """Split a known number of steps into parts that double in size."""
    require_work(steps * operations_each)
    first = first or _FIRST_PART // operations_each + 1
    largest = largest or _LARGEST_PART // operations_each + 1
    done = 0
    while done < steps:
        part = min(max(first, done), largest, steps - done)
        yield part
        done += part


def open_ended_parts(
    most: int, operations_each: int, first: int = 0, largest: int = 0
) -> Iterator[int]:
    """The same for a loop that may stop early. Raises TooLarge once it asks for too much."""
    allowed = min(most, MAX_OPEN_ENDED_OPERATIONS // operations_each)
    yield from parts(allowed, operations_each, first, largest)
    if allowed < most:
        raise TooLarge(
            f"not finished within the limit of {MAX_OPEN_ENDED_OPERATIONS:.1e} operations "
            "for a loop that may stop early"
        )


def training_rounds(max_iter: int, n_states: int, n_symbols: int, length: int) -> Iterator[int]:
    each = 5 * length * product_operations(n_states) + 32 * n_states * n_symbols
    each += _PYTHON_OPERATIONS
    if max_iter <= ORDINARY_MAX_ITER and max_iter * each <= MAX_OPERATIONS:
        return parts(max_iter, each, first=1, largest=1)
    return open_ended_parts(max_iter, each, first=1, largest=1)


def countable(number: int) -> int:
    """Cut a u64 down to what a compiled loop holds. No loop within the limits counts that far."""
    return min(number, 2**63 - 1)
