"""How much work and memory one call may take. Work is counted, never timed.

An operation is about one multiplication and addition; compiled loops do some 4e9 a second.
"""

from collections.abc import Iterator

import numpy as np

from ix_transcription.errors import TooLarge
from ix_transcription.values import Floats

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


def require_work(operations: int) -> None:
    if operations > MAX_OPERATIONS:
        raise TooLarge(f"more work than the limit of {MAX_OPERATIONS:.0e} operations")


def require_room(numbers: int) -> None:
    if numbers > MAX_NUMBERS:
        raise TooLarge(f"more memory than the limit of {MAX_NUMBERS:,} numbers in one table")


def table(rows: int, columns: int) -> Floats:
    """A matrix of zeros, if there is room for it."""
    require_room(rows * columns)
    return np.zeros((rows, columns))


def instalments(rounds: int, operations_each: int, first: int, largest: int) -> Iterator[int]:
    """Split the rounds of a loop that may stop early into growing parts.

    Raises TooLarge if the loop is still asking for more when its allowance is spent.
    """
    allowed, done = min(rounds, MAX_OPEN_ENDED_OPERATIONS // operations_each), 0
    while done < allowed:
        part = min(max(first, done // 8), largest, allowed - done)
        yield part
        done += part
    if allowed < rounds:
        raise TooLarge(
            f"not finished within the limit of {MAX_OPEN_ENDED_OPERATIONS:.1e} operations "
            "for a loop that may stop early"
        )


def countable(number: int) -> int:
    """Cut a u64 down to what a compiled loop holds. No loop within the limits counts that far."""
    return min(number, 2**63 - 1)
