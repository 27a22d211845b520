"""What each loop costs, in the operations of `limits`, read from its leading arguments."""

from collections.abc import Iterator, Sized

from ix_transcription.limits import STEP_OPERATIONS, instalments, require_work
from ix_transcription.values import Floats

# The interpreter spends less on these than compiled code does, relative to a multiplication.
_INTERPRETED_WALK_STEP = 4
_INTERPRETED_BLOCK = 12
_INTERPRETED_BATCH = 20_000
_PYTHON_ROUND = 200_000
"""The calls and allocations of one round of a loop that is never compiled."""


def product(n_states: int) -> int:
    """One vector times one matrix."""
    return n_states * n_states + STEP_OPERATIONS


def of_table(rows: Floats, *_: object) -> int:
    return rows.size * 2


def of_steps(transition: Sized, steps: int, *_: object) -> int:
    return steps * product(len(transition))


def of_sequence(transition: Sized, observations: Sized, *_: object) -> int:
    return of_steps(transition, len(observations))


def of_walking(_: object, draws: Sized, *__: object) -> int:
    return len(draws) * _INTERPRETED_WALK_STEP


def of_blocks(blocks: int, *_: object) -> int:
    return blocks * _INTERPRETED_BLOCK + _INTERPRETED_BATCH


def of_powers(n_states: int, steps: int) -> int:
    return steps * (n_states**3 // 8 + 4000)


def passes(max_iter: int, n_states: int) -> Iterator[int]:
    """The passes of power iteration, in parts."""
    each = product(n_states)
    return instalments(max_iter, each, first=20_000 // each + 1, largest=10**9 // each + 1)


def draws(most: int) -> Iterator[int]:
    """The draws of a call's walks, in parts that stay in the processor's cache."""
    return instalments(most, STEP_OPERATIONS, first=4096, largest=32768)


def re_estimations(max_iter: int, emission: Floats, observations: Sized) -> Iterator[int]:
    """The rounds of Baum–Welch, one by one."""
    each = 8 * of_sequence(emission, observations) + 16 * of_table(emission) + _PYTHON_ROUND
    return instalments(max_iter, each, first=1, largest=1)


def draws_of_walks(walks: int, max_steps: int) -> Iterator[int]:
    """The same for walks that may end early, though not before their first step."""
    require_work(walks * STEP_OPERATIONS)
    return draws(walks * max_steps)
