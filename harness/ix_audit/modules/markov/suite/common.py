"""The sizes and the models that the calls of several operations share."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, pairwise

from ix_audit.modules.markov.suite.crosses import Calls
from ix_audit.modules.markov.suite.layouts import only, special_shapes
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.search.sampler import SuiteSampler

ORDINARY = 330
SIZES = (7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129)
PAST_A_BYTE = (255, 256, 257)
LENGTHS = (*SIZES, 128, *PAST_A_BYTE, 511, 513, 999, 1001, 1023, 1025, 4095, 4097)
PAST_TWO_BYTES = 65_537
LARGE = (20, 67)
"""Sizes at which the hard cases are put again, since a large model may take another path."""
WEATHER = [[0.7, 0.3], [0.4, 0.6]]


def random_row(sampler: SuiteSampler, size: int) -> Vector:
    """Thousandths, none of them 0."""
    cuts = [0, *sorted(sampler.sample(range(1, 1000), size - 1)), 1000]
    return [(high - low) / 1000 for low, high in pairwise(cuts)]


def random_rows(sampler: SuiteSampler, count: int, size: int) -> Matrix:
    return [random_row(sampler, size) for _ in range(count)]


@cache
def ring(size: int, stay: float = 0.25) -> Matrix:
    return [only(size, {state: stay, state + 1: 1 - stay}) for state in range(size)]


def ordinary(name: str, make: Callable[[SuiteSampler], Arguments]) -> Calls:
    sampler = SuiteSampler(f"ordinary {name}")
    return (make(sampler) for _ in range(ORDINARY))


def dense(size: int) -> Matrix:
    return random_rows(SuiteSampler(f"dense {size}"), size, size)


def shaped_and_dense() -> Iterator[Matrix]:
    return chain(special_shapes(), map(dense, LARGE))


def _flawed(row: Vector) -> Iterator[Vector]:
    """Each way to spoil the first or the last entry, and sums on both sides of the tolerance."""
    for step in (1, -1):
        first, second, *rest = row[::step]
        yield [-0.25, first + second + 0.25, *rest][::step]
        yield [-1e-9, first + second + 1e-9, *rest][::step]
        for entry in (math.nan, math.inf, *(first + gap for gap in (8e-7, -8e-7, 2e-6, -2e-6))):
            yield [entry, second, *rest][::step]


def with_flaws(args: Arguments, *fields: str) -> Calls:
    for field in fields:
        if field == "initial":
            yield from (args | {field: row} for row in _flawed(args[field]))
        else:
            first, *middle, last = args[field]
            yield from (args | {field: [row, *middle, last]} for row in _flawed(first))
            yield from (args | {field: [first, *middle, row]} for row in _flawed(last))
