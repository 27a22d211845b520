"""A chain after a given number of steps: stepped through when few, by squaring when many."""

from collections.abc import Callable, Sequence
from operator import mul
from typing import NamedTuple

from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference.arithmetic import Arithmetic, Matrix, Scalar
from ix_audit.reference.certified import Number
from ix_audit.reference.evaluation import evaluate
from ix_audit.reference.limits import MAX_SECONDS, SHORT_BITS, Progress, reported, require_time
from ix_audit.reference.linear import common_floor
from ix_audit.reference.rationals import ZERO
from ix_audit.reference.rows import Row, height

MAX_STEPS = 1 << 128
_CHECK_EVERY = 16
_MANY_STEPS = 500
_SETTLING_SECONDS = MAX_SECONDS / 20


class Passage(NamedTuple):
    """The walks that reach their target within a cutoff."""

    arrival_probability: Number
    mean: Number | None
    """E[T | T ≤ cutoff]; None if no walk can arrive in time."""
    variance: Number | None


class _Walk:
    """The moves among some states; what leaves them is lost."""

    def __init__(self, rows: Sequence[Row], states: Sequence[int], steps: int) -> None:
        if steps > MAX_STEPS:
            raise LimitError("the number of steps is past the limit of 2^128")
        self.rows, self.states, self.steps = rows, states, steps
        bits = height([rows[state] for state in states])
        self.exact_bits = 1 if bits <= 1 else (steps + 1) * bits  # Certain moves add no digits.
        self.floors = [common_floor(rows[state].weights, len(rows)) for state in states]
        position = {state: index for index, state in enumerate(states)}
        self.entering: list[dict[int, int]] = [{} for _ in states]
        for index, (state, floor) in enumerate(zip(states, self.floors, strict=True)):
            for column, weight in rows[state].weights.items():
                if weight != floor and column in position:
                    self.entering[position[column]][index] = weight - floor

    def is_short(self) -> bool:
        return self.exact_bits <= SHORT_BITS and self.exact_bits * len(self.states) ** 2 < 1e7

    def matrix(self, arithmetic: Arithmetic) -> Matrix:
        vectors = (arithmetic.vector(self.rows[state], len(self.rows)) for state in self.states)
        return arithmetic.matrix([[vector[state] for state in self.states] for vector in vectors])

    def plan(self, arithmetic: Arithmetic) -> tuple[bool, int]:
        """Whether to square, and if not, how many steps can be afforded."""
        size, product = len(self.states), arithmetic.product_seconds(self.exact_bits)
        step = min(self._step_seconds(product))
        squaring = self.steps.bit_length() * (size**3 * product + 3e-6)
        seconds = min(squaring, self.steps * step)
        if not arithmetic.precision:
            require_time(seconds * 20, "taking the steps in fractions")
        if seconds > MAX_SECONDS:
            return False, int(_SETTLING_SECONDS / step)
        return squaring <= seconds, self.steps

    def stepper(self, arithmetic: Arithmetic) -> Callable[[list[Scalar]], list[Scalar]]:
        dense, sparse = self._step_seconds(arithmetic.product_seconds(self.exact_bits))
        if dense < sparse:
            matrix = self.matrix(arithmetic)
            return lambda vector: (arithmetic.matrix([vector]) * matrix).entries()
        number = arithmetic.number
        shares = [1 / number(self.rows[state].total) for state in self.states]
        columns = [(list(column), list(map(number, column.values()))) for column in self.entering]
        floors = list(map(number, self.floors)) if any(self.floors) else []

        def step(vector: list[Scalar]) -> list[Scalar]:
            scaled = list(map(mul, vector, shares))
            spread, at = sum(map(mul, scaled, floors), number(0)), scaled.__getitem__
            return [
                sum(map(mul, map(at, sources), weights), spread) for sources, weights in columns
            ]

        return step

    def too_long(self, affordable: int) -> LimitError:
        return LimitError(
            f"{self.steps:,} steps on {len(self.states):,} states would take more than the limit "
            f"of {MAX_SECONDS:.0f} s, and the chain has not settled after {affordable:,}"
        )

    def _step_seconds(self, product: float) -> tuple[float, float]:
        size = len(self.states)
        terms = sum(map(len, self.entering)) + 3 * size
        return size * (size * product + 4e-7) + 1e-6, terms * (product + 3e-7)


def distribution(
    rows: Sequence[Row],
    start: Row,
    steps: int,
    average: bool,
    limit: Callable[[Arithmetic], list[Scalar]],
    progress: Progress,
) -> list[Number]:
    """The distribution after `steps` steps, or the average of the `steps` before it."""
    walk = _Walk(rows, range(len(rows)), steps)

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        vector = arithmetic.vector(start, len(rows))
        square, affordable = walk.plan(arithmetic)
        if square:
            return _by_squaring(walk, arithmetic, vector, average, progress)
        step = walk.stepper(arithmetic)
        if average:
            if affordable < steps:
                raise LimitError(f"the limit for averaging on this chain is {affordable:,} steps")
            total = vector
            for _ in reported(range(steps - 1), progress):
                vector = step(vector)
                total = [old + new for old, new in zip(total, vector, strict=True)]
            return [value / steps for value in total]
        # The distance to a stationary distribution never grows, so once negligible it stays so.
        settled = limit(arithmetic) if arithmetic.precision and steps > _MANY_STEPS else None
        for done in reported(range(affordable), progress):
            if settled and done % _CHECK_EVERY == 0:
                distance: Scalar = sum(abs(a - b) for a, b in zip(vector, settled, strict=True))
                if _is_negligible(distance, arithmetic):
                    return [value + arb(0, distance.abs_upper()) for value in settled]
            vector = step(vector)
        if affordable < steps:
            raise walk.too_long(affordable)
        return vector

    return evaluate(compute, walk.is_short())


def _by_squaring(
    walk: _Walk, arithmetic: Arithmetic, vector: list[Scalar], average: bool, progress: Progress
) -> list[Scalar]:
    power, current = walk.matrix(arithmetic), arithmetic.matrix([vector])
    block, total = current, current * 0  # The sums over 2^bit steps, and over the bits so far.
    for bit in reported(range(walk.steps.bit_length()), progress):
        if bit:
            block += block * power
            power *= power
        if walk.steps >> bit & 1:
            current, total = current * power, block + total * power
    values: list[Scalar] = (total / walk.steps if average else current).entries()
    return values


def passage(
    rows: Sequence[Row],
    states: list[int],
    source: int,
    target: int,
    cutoff: int,
    progress: Progress,
) -> Passage:
    """`states` are those on some way from the source to the target, the target left out."""
    walk = _Walk(rows, states, cutoff)

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        first = arithmetic.vector(rows[source], len(rows))
        moments = [first[target]] * 3
        if states:
            vector = [first[state] for state in states]
            exits = [
                arithmetic.number(rows[state].weights.get(target, 0)) / rows[state].total
                for state in states
            ]
            later = _later_moments(walk, arithmetic, vector, exits, progress)
            moments = [first[target] + moment for moment in later]
        arrival, times, squares = moments
        if arrival == 0:
            return [arrival]
        mean = times / arrival
        return [arrival, mean, squares / arrival - mean * mean]

    values = evaluate(compute, walk.is_short()) if cutoff else [ZERO]
    return Passage(*values) if len(values) > 1 else Passage(ZERO, None, None)


def _later_moments(
    walk: _Walk,
    arithmetic: Arithmetic,
    vector: list[Scalar],
    exits: list[Scalar],
    progress: Progress,
) -> list[Scalar]:
    """Σ tᵏ · P(T = t) over 2 ≤ t ≤ cutoff, for k = 0, 1, 2; `vector` is the walk at t = 1."""
    cutoff, matrix = walk.steps, arithmetic.matrix
    square, affordable = walk.plan(arithmetic)
    total = matrix(1, 3)

    def delayed(moments: Matrix, delay: int) -> Matrix:
        return moments * matrix([[1, delay, delay**2], [0, 1, 2 * delay], [0, 0, 1]])

    block = matrix([[chance] * 3 for chance in exits])  # From each state, within 2^bit steps.
    if square:
        power, current, done = walk.matrix(arithmetic), matrix([vector]), 1
        for bit in reported(range((cutoff - 1).bit_length()), progress):
            if bit:
                block += power * delayed(block, 1 << (bit - 1))
                power *= power
            if (cutoff - 1) >> bit & 1:
                total += delayed(current * block, done)
                current, done = current * power, done + (1 << bit)
        return list(total.entries())
    step = walk.stepper(arithmetic)
    for done in reported(range(1, affordable), progress):
        if arithmetic.precision and done % _CHECK_EVERY == 0:
            most: Scalar = sum(vector) * cutoff**2
            if _is_negligible(most / total[0, 0], arithmetic):
                return [moment + arb(0, most.abs_upper()) for moment in total.entries()]
        total += delayed(matrix([vector]) * block, done)
        vector = step(vector)
    if affordable < cutoff:
        raise walk.too_long(affordable)
    return list(total.entries())


def _is_negligible(value: arb, arithmetic: Arithmetic) -> bool:
    return bool(value < arb((1, -arithmetic.precision * 5 // 8)))
