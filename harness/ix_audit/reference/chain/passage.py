"""The walks that reach a target within a cutoff."""

from collections.abc import Sequence
from contextlib import suppress
from operator import mul
from typing import NamedTuple

from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference.chain.walk import Walk
from ix_audit.reference.exact.arithmetic import Arithmetic, Matrix, Scalar
from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.evaluation import evaluate
from ix_audit.reference.exact.linear import Solver
from ix_audit.reference.exact.rationals import ZERO
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import Progress, reported

Moments = list[Scalar]
"""Σ tᵏ · P(T = t) over the times 2 to the cutoff, for k = 0, 1, 2."""


class Passage(NamedTuple):
    """The walks that reach their target within a cutoff."""

    arrival_probability: Number
    mean: Number | None
    """E[T | T ≤ cutoff]; None if no walk can arrive in time."""
    variance: Number | None


def passage(
    rows: Sequence[Row],
    states: list[int],
    source: int,
    target: int,
    cutoff: int,
    progress: Progress,
) -> Passage:
    """`states` are those on some way from the source to the target, the target left out."""
    walk = Walk(rows, states, cutoff)
    exits = [rows[state].weights.get(target, 0) for state in states]

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        first = arithmetic.vector(rows[source], len(rows))
        vector = [first[state] for state in states]
        later = _later(walk, arithmetic, vector, exits, progress) if states else [0, 0, 0]
        arrival, times, squares = (first[target] + moment for moment in later)
        if arrival == 0:
            return [arrival]
        mean = times / arrival
        return [arrival, mean, squares / arrival - mean * mean]

    values = evaluate(compute, walk.is_short()) if cutoff else [ZERO]
    return Passage(*values) if len(values) > 1 else Passage(ZERO, None, None)


def _later(
    walk: Walk, arithmetic: Arithmetic, vector: list[Scalar], exits: list[int], progress: Progress
) -> Moments:
    """`vector` is the walk after its first step, and `exits` are the weights into the target."""
    if walk.is_costly(arithmetic):
        with suppress(LimitError):
            if moments := _uncut(walk, arithmetic, vector, exits):
                return moments
    totals = [walk.rows[state].total for state in walk.states]
    chances = [arithmetic.number(w) / total for w, total in zip(exits, totals, strict=True)]
    if walk.prefers_squaring(arithmetic):
        return _by_squaring(walk, arithmetic, vector, chances, progress)
    step, moments = walk.stepper(arithmetic), [arithmetic.number(0)] * 3
    near = [index for index, weight in enumerate(exits) if weight]
    for time in reported(range(2, walk.steps + 1), progress):
        arriving = sum(vector[index] * chances[index] for index in near)
        moments = [moment + arriving * time**k for k, moment in enumerate(moments)]
        vector = step(vector)
    return moments


def _by_squaring(
    walk: Walk,
    arithmetic: Arithmetic,
    vector: list[Scalar],
    chances: list[Scalar],
    progress: Progress,
) -> Moments:
    matrix, steps = arithmetic.matrix, walk.steps - 1

    def delayed(moments: Matrix, delay: int) -> Matrix:
        return moments * matrix(3, 3, [1, delay, delay**2, 0, 1, 2 * delay, 0, 0, 1])

    block = matrix([[chance] * 3 for chance in chances])  # From each state, within 2^bit steps.
    total, power, current, done = matrix(1, 3), walk.matrix(arithmetic), matrix([vector]), 1
    for bit in reported(range(steps.bit_length()), progress):
        if bit:
            block += power * delayed(block, 1 << (bit - 1))
            power *= power
        if steps >> bit & 1:
            total += delayed(current * block, done)
            current, done = current * power, done + (1 << bit)
    return list(total.entries())


def _uncut(
    walk: Walk, arithmetic: Arithmetic, vector: list[Scalar], exits: list[int]
) -> Moments | None:
    """The moments with no cutoff, if the walks that it stops are provably negligible.

    By Markov's inequality, at most half of the walks outlast twice the longest mean stay. With
    K such spans before the cutoff L, the walks cut off add under 64 · L² · 2^-K to any moment.
    """
    totals = [walk.rows[state].total for state in walk.states]

    def solve(*columns: list[Scalar]) -> list[list[Scalar]]:
        return Solver(arithmetic).solve(walk.rows, walk.states, list(columns))

    stays, arrivals = solve(totals, exits)
    spans = (walk.steps - 1) / (2 * max(stay.abs_upper() for stay in stays) + 1) - 1
    cut_off = arb(0, (arb(2) ** -spans * 64 * walk.steps**2).abs_upper())
    arrival: Scalar = sum(map(mul, vector, arrivals))
    if not abs(cut_off) < arrival * arb((1, -arithmetic.precision)):
        return None
    (times,) = solve(list(map(mul, totals, arrivals)))
    (squares,) = solve([n * (2 * t - a) for n, t, a in zip(totals, times, arrivals, strict=True)])
    time, square = sum(map(mul, vector, times)), sum(map(mul, vector, squares))
    return [moment + cut_off for moment in (arrival, time + arrival, square + 2 * time + arrival)]
