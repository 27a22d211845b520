"""The chance of reaching some states, one strongly connected component after another.

Protocols and programs repeat themselves, so components with the same weights, whose moves lead to
the same values, are solved once. States with one way on, or none to the targets, are not solved.
"""

from collections.abc import Iterator
from functools import reduce
from graphlib import TopologicalSorter
from itertools import islice, repeat
from operator import add, mul
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar
from ix_audit.reference.exact.bulk import Moves
from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.evaluation import evaluate
from ix_audit.reference.exact.linear import Solver
from ix_audit.reference.exact.rationals import ONE, ZERO
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import Budget, Progress, reported

Integers = NDArray[np.int64]
Component = tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]
"""The totals of its rows, their weights end to end, and the value that each move leads to.

Values are numbered: 0 and 1 are those chances, and ~k is that of the component's own state k.
"""
_PAY_EVERY = 64


def probabilities(moves: Moves, targets: list[int], progress: Progress) -> list[Number]:
    """From each state, the chance of a visit to the targets after at least one step."""
    components, numbers = _distinct_components(moves, targets)

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        budget = Budget(Solver(arithmetic).seconds, f"solving for {len(numbers):,} states")
        solver = Solver(arithmetic, None, budget)
        values = [arithmetic.number(0), arithmetic.number(1)]
        at = values.__getitem__
        for done, (totals, weights, ends) in enumerate(reported(components, progress)):
            if min(ends) >= 0:
                values.append(reduce(add, map(mul, map(at, ends), weights)) / totals[0])
            else:
                values += _solve((totals, weights, ends), values, solver)
            if done % _PAY_EVERY == 0:
                bits = 0 if arithmetic.precision else 2 * values[-1].height_bits()
                seconds = 2 * min(len(ends), 8) * arithmetic.product_seconds(bits)
                budget.spend(_PAY_EVERY * seconds, (len(components) - done) / _PAY_EVERY)
        return values[2:]

    return list(map([ZERO, ONE, *evaluate(compute)].__getitem__, numbers))


def _solve(component: Component, values: list[Scalar], solver: Solver) -> list[Scalar]:
    totals, weights, ends = component
    rows, constants, pending = [], [], zip(weights, ends, strict=True)
    for total in totals:
        row, constant, left = Row({}, total), 0, total
        while left:
            weight, end = next(pending)
            left -= weight
            if end < 0:
                row.weights[~end] = row.weights.get(~end, 0) + weight
            elif end:
                constant += weight if end == 1 else weight * values[end]
        rows.append(row)
        constants.append(constant)
    return solver.solve(rows, range(len(rows)), [constants])[0]


def _distinct_components(moves: Moves, targets: list[int]) -> tuple[list[Component], list[int]]:
    """Each after those that it leads to; and the number of each state's value."""
    size, lengths = len(moves.lengths), moves.lengths
    arrived = size
    starts = lengths.cumsum() - lengths
    # Entering a target is arriving, so its own row gives the chance of returning.
    entered = np.arange(size)
    entered[targets] = arrived
    ends = entered[moves.columns]
    same = np.concatenate([np.where(lengths == 1, ends[starts], np.arange(size)), [arrived]])
    for _ in range(size.bit_length()):
        if (same == (same := same[same])).all():
            break
    states, ends = np.flatnonzero(lengths > 1), same[ends]
    sources = np.arange(size).repeat(lengths)
    is_kept = lengths[sources] > 1
    graph = csr_array((is_kept[is_kept], (ends[is_kept], sources[is_kept])), (size + 1, size + 1))
    is_possible = np.zeros(size + 1, bool)
    is_possible[csgraph.breadth_first_order(graph, arrived, return_predecessors=False)] = True
    is_kept &= is_possible[sources]
    ranks = _ranks(graph.T, sources[is_kept], ends[is_kept])
    states = states[is_possible[states]]
    states = states[ranks[states].argsort(kind="stable")]
    firsts = np.flatnonzero(np.diff(ranks[states], prepend=-1, append=-1))
    counts, offsets = np.diff(firsts), np.concatenate([[0], lengths[states].cumsum()])
    edges = (starts[states] - offsets[:-1]).repeat(lengths[states]) + np.arange(offsets[-1])

    # `numbers` holds the values of 0, of 1, of a component's own states, and then of `states`.
    own = int(counts.max(initial=0))
    numbers = [0, 1, *range(-1, ~own, -1)]
    place, inner = np.zeros(size + 1, np.int64), np.zeros(size + 1, np.int64)
    place[arrived], place[states] = 1, len(numbers) + np.arange(len(states))
    inner[states] = 2 + np.arange(len(states)) - firsts[:-1].repeat(counts)
    sources, ends = sources[edges], ends[edges]
    places = np.where(ranks[sources] == ranks[ends], inner[ends], place[ends])
    parts = zip(
        _cut(moves.totals[states].tolist(), counts),
        _cut(moves.weights[edges].tolist(), np.diff(offsets[firsts])),
        _cut(map(numbers.__getitem__, places.tolist()), np.diff(offsets[firsts])),
        strict=True,
    )
    known: dict[Component, range | list[int]] = {}
    distinct, count = [], 2
    for component in parts:
        if (found := known.get(component)) is None:
            totals, _, onward = component
            if len(outer := {end for end in onward if end >= 0}) == 1:
                found = [*outer] * len(totals)
            else:
                found = range(count, count := count + len(totals))
                distinct.append(component)
            known[component] = found
        numbers += found
    return distinct, np.array(numbers)[place[same[:size]]].tolist()


def _ranks(graph: Any, sources: Integers, ends: Integers) -> Any:
    """A number for each strongly connected component, above those of the ones that it leads to."""
    count, labels = csgraph.connected_components(graph, connection="strong")
    if (labels[sources] >= labels[ends]).all():
        return labels  # As they usually come, though scipy does not promise it.
    sorter: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(range(count), ()))
    for source, end in zip(labels[sources].tolist(), labels[ends].tolist(), strict=True):
        if source != end:
            sorter.add(source, end)
    return np.argsort(list(sorter.static_order()))[labels]


def _cut(items: Any, lengths: Integers) -> Iterator[tuple[int, ...]]:
    """Lazily, since a component's values are numbered only once those before it are."""
    return map(tuple, map(islice, repeat(iter(items)), lengths.tolist()))
