"""What each loop costs, in the operations of `limits`, read from its leading arguments."""

from collections.abc import Iterator, Sized
from itertools import repeat

from ix_transcription.limits import (
    MAX_OPERATIONS,
    ORDINARY_MAX_ITER,
    STEP_OPERATIONS,
    instalments,
    require_work,
)
from ix_transcription.values import Floats

Cost = tuple[int, bool]
"""Operations, and whether the call is long enough to count as large work however cheap a step."""

LONG_STEPS = 2**13
LONG_DRAWS = 2**15
"""A call's walks ask for this many at once only after eight times as many."""

_INTERPRETED_WALK_STEP = 6
"""The interpreter does better here than STEP_OPERATIONS would say."""
_PYTHON_ROUND = 300_000
"""The calls and allocations of one round of a loop that is never compiled."""


def _product(n_states: int) -> int:
    """One vector times one matrix."""
    return n_states * n_states + STEP_OPERATIONS


def of_table(rows: Floats, *_: object) -> Cost:
    return rows.size, False


def of_rows(_: Floats, rows: Floats, *__: object) -> Cost:
    return rows.size + len(rows) * STEP_OPERATIONS, len(rows) >= LONG_STEPS


def of_steps(transition: Sized, count: int) -> int:
    return count * _product(len(transition))


def of_products(transition: Sized, count: int, *_: object) -> Cost:
    return of_steps(transition, count), count >= LONG_STEPS


def of_sequence(transition: Sized, observations: Sized, *_: object) -> Cost:
    return of_products(transition, len(observations))


def of_walking(thresholds: Floats, _: object, draws: Sized, *__: object) -> Cost:
    return thresholds.size + len(draws) * _INTERPRETED_WALK_STEP, len(draws) >= LONG_DRAWS


def of_drawing(words: Sized, *_: object) -> Cost:
    return len(words), len(words) >= 2 * LONG_DRAWS


def of_powers(n_states: int, exponent: int) -> int:
    return exponent * (n_states**3 // 8 + 4000)


def steps(count: int, transition: Sized) -> Iterator[int]:
    """A fixed number of products, in parts."""
    require_work(of_steps(transition, count))
    largest = _products_at_once(len(transition))
    return (min(largest, count - done) for done in range(0, count, largest))


def passes(max_iter: int, n_states: int) -> Iterator[int]:
    """The passes of power iteration, in parts."""
    each = _product(n_states)
    return instalments(max_iter, each, 20_000 // each + 1, _products_at_once(n_states))


def _products_at_once(n_states: int) -> int:
    """Compiled code cannot be interrupted, so it comes back several times a second."""
    return 10**9 // _product(n_states) + 1


def draws(most: int, operations_each: int = STEP_OPERATIONS) -> Iterator[int]:
    """The draws of a call's walks, in parts that stay in the processor's cache."""
    return instalments(most, operations_each, first=8192, largest=LONG_DRAWS)


def draws_of_walks(walks: int, max_steps: int, n_states: int) -> Iterator[int]:
    """The same for walks that may end early, though not before their first step."""
    each = STEP_OPERATIONS + n_states // 4  # The tables of a large chain outgrow the cache.
    require_work(walks * each)
    return draws(walks * max_steps, each)


def re_estimations(max_iter: int, emission: Floats, observations: Sized) -> Iterator[int]:
    """The rounds of Baum–Welch, one by one."""
    each = 5 * of_steps(emission, len(observations)) + 32 * emission.size + _PYTHON_ROUND
    if max_iter <= ORDINARY_MAX_ITER and max_iter * each <= MAX_OPERATIONS:
        return repeat(1, max_iter)
    return instalments(max_iter, each, first=1, largest=1)
