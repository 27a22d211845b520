"""The chance of reaching some states, one strongly connected component after another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import islice, pairwise
from math import lcm
from operator import add, mul

import numpy as np

from ix_audit.errors import LimitError
from ix_audit.reference.chain.components import ARRIVED, KNOWN_VALUES, MISSED, System, system_for
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar
from ix_audit.reference.exact.bulk import Moves
from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.evaluation import evaluate
from ix_audit.reference.exact.linear import Solver
from ix_audit.reference.exact.rationals import ONE, ZERO, LazyFractions
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import SHORT_BITS, Budget, Progress, reported

_PAY_EVERY = 128
_MANY_STATES = 10_000
_USUAL_TOTALS = 16


def probabilities(moves: Moves, targets: list[int], progress: Progress) -> Sequence[Number]:
    """From each state, the chance of a visit to the targets after at least one step."""
    system = system_for(moves, targets)
    with suppress(LimitError):
        scale = _common_scale(system)
        chances = LazyFractions(_values(system, scale, progress, FRACTIONS), scale, system.numbers)
        return chances if len(chances) > _MANY_STATES else list(chances)
    values = evaluate(partial(_values, system, 1, progress), try_fractions=False)
    return list(map([ZERO, ONE, *values[KNOWN_VALUES:]].__getitem__, system.numbers.tolist()))


def _common_scale(system: System) -> int:
    """A multiple of many denominators. Any scale is right, but whole numbers need no gcd."""
    if len(system.components) <= _MANY_STATES or system.is_cyclic.any():
        return 1
    usual = Counter(system.moves.totals[:: _PAY_EVERY + 1].tolist()).most_common(_USUAL_TOTALS)
    base = lcm(*(total for total, _ in usual))
    return int(base ** (SHORT_BITS // base.bit_length()))


def _values(system: System, scale: int, progress: Progress, arithmetic: Arithmetic) -> list[Scalar]:
    """Each chance times `scale`, in the order of their numbers."""
    budget = Budget(Solver(arithmetic).seconds, f"solving for {len(system.numbers):,} states")
    solver = Solver(arithmetic, None, budget)
    values = [arithmetic.number(0), arithmetic.number(scale)]
    lengths, columns, weights, totals = (part.tolist() for part in system.moves)
    ends, pending = iter(columns), iter(weights)
    terms = map(mul, map(values.__getitem__, ends), pending)
    for first, stop in reported(_batches(system), progress):
        rows = zip(lengths[first:stop], totals[first:stop], strict=True)
        if system.is_cyclic[first]:
            values += _solve(rows, zip(ends, pending, strict=True), values, solver)
        else:
            for length, total in rows:
                values.append(reduce(add, islice(terms, length)) / total)
        bits = 0 if arithmetic.precision else 2 * (values[-1] / scale).height_bits()
        seconds = 2 * min(lengths[first], 8) * arithmetic.product_seconds(bits)
        budget.spend((stop - first) * seconds, (len(totals) - first) / (stop - first))
    return values


def _batches(system: System) -> list[tuple[int, int]]:
    """Spans of rows: each component with a cycle alone, and the other rows in runs."""
    runs = -2 - np.arange(len(system.components)) // _PAY_EVERY
    labels = np.where(system.is_cyclic, system.components, runs)
    return list(pairwise(np.flatnonzero(np.diff(labels, prepend=-1, append=-1)).tolist()))


def _solve(
    shapes: Iterator[tuple[int, int]],
    moves: Iterator[tuple[int, int]],
    values: list[Scalar],
    solver: Solver,
) -> list[Scalar]:
    """The values of one component. A shape is a row's length and total; a move, end and weight."""
    rows, constants = [], []
    for length, total in shapes:
        row, constant = Row({}, total), 0
        for end, weight in islice(moves, length):
            if (own := end - len(values)) >= 0:
                row.weights[own] = row.weights.get(own, 0) + weight
            elif end != MISSED:
                constant += weight if end == ARRIVED else weight * values[end]
        rows.append(row)
        constants.append(constant)
    return solver.solve(rows, range(len(rows)), [constants])[0]
