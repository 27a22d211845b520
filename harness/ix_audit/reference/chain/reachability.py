"""The chance of reaching some states, one strongly connected component after another.

The equations are first cut down. States with one way on are skipped, as are those whose chance is
0 or 1. Protocols and programs repeat themselves, so cycles with the same weights, whose moves lead
to the same values, stand once.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from graphlib import TopologicalSorter
from itertools import islice, pairwise, repeat
from math import lcm
from operator import add, mul
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar
from ix_audit.reference.exact.bulk import Moves
from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.evaluation import evaluate
from ix_audit.reference.exact.linear import Solver
from ix_audit.reference.exact.rationals import ONE, ZERO, LazyFractions
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import SHORT_BITS, Budget, Progress, reported

Integers = NDArray[np.int64]
MISSED, ARRIVED = 0, 1
KNOWN_VALUES = 2
_PAY_EVERY = 128
_MANY_STATES = 10_000
_USUAL_TOTALS = 16


class System(NamedTuple):
    """Values are numbered: 0 and 1 are those chances, and each row gives the next value."""

    moves: Moves
    """Its columns are the numbers of values."""
    components: Integers
    """For each row, its strongly connected component, which comes after those that it leads to."""
    is_cyclic: NDArray[np.bool_]
    """For each row, whether a walk can return to it."""
    numbers: Integers
    """For each state of the chain, the number of its value."""

    def only(self, rows: Integers, renumbered: Integers) -> "System":
        """With just these rows, and a new number for each value."""
        moves = self.moves.take(rows)
        moves = moves._replace(columns=renumbered[moves.columns])
        return System(moves, self.components[rows], self.is_cyclic[rows], renumbered[self.numbers])


def probabilities(moves: Moves, targets: list[int], progress: Progress) -> Sequence[Number]:
    """From each state, the chance of a visit to the targets after at least one step."""
    system = _in_order(*_branches(moves, targets))
    if system.is_cyclic.any():
        system = _without_repeats(system)
    with suppress(LimitError):
        scale = _common_scale(system)
        chances = LazyFractions(_values(system, scale, progress, FRACTIONS), scale, system.numbers)
        return chances if len(chances) > _MANY_STATES else list(chances)
    values = evaluate(partial(_values, system, 1, progress), try_fractions=False)
    return list(map([ZERO, ONE, *values[KNOWN_VALUES:]].__getitem__, system.numbers.tolist()))


def _branches(moves: Moves, targets: list[int]) -> tuple[Moves, Integers]:
    """The rows with several ways on, and the number of each state's value."""
    size, lengths = len(moves.lengths), moves.lengths
    arrived, branching = size, np.flatnonzero(lengths > 1)
    # Entering a target is arriving, so its own row gives the chance of returning.
    entered = np.arange(size)
    entered[targets] = arrived
    same = np.append(entered[moves.columns[lengths.cumsum() - lengths]], arrived)
    same[branching] = branching
    for _ in range(size.bit_length()):
        if (same == (same := same[same])).all():
            break
    numbers = np.full(size + 1, MISSED)  # This stays for a cycle with no way out.
    numbers[arrived], numbers[branching] = ARRIVED, KNOWN_VALUES + np.arange(len(branching))
    numbers, moves = numbers[same], moves.take(branching)
    return moves._replace(columns=numbers[entered[moves.columns]]), numbers[:size]


def _in_order(moves: Moves, numbers: Integers) -> System:
    """Less the rows whose chance is 0 or 1."""
    size = KNOWN_VALUES + len(moves.lengths)
    sources = np.arange(KNOWN_VALUES, size).repeat(moves.lengths)
    starts = np.concatenate([[0] * (KNOWN_VALUES + 1), moves.lengths.cumsum()])

    def graph(ends: Integers) -> Any:
        return csr_array((np.ones(len(ends)), ends, starts), (size, size), copy=True)

    may_arrive = _leading_to(ARRIVED, graph(moves.columns))
    ends = np.where(may_arrive[moves.columns], moves.columns, MISSED)
    is_open = may_arrive & _leading_to(MISSED, graph(ends))
    ranks = _ranks(graph(ends), sources, ends)
    is_cyclic = np.zeros(size, bool)
    is_cyclic[sources[ranks[sources] == ranks[ends]]] = True
    order = np.flatnonzero(is_open)
    order = order[ranks[order].argsort(kind="stable")]
    renumbered = np.where(may_arrive, ARRIVED, MISSED)
    renumbered[order] = KNOWN_VALUES + np.arange(len(order))
    system = System(moves, ranks[KNOWN_VALUES:], is_cyclic[KNOWN_VALUES:], numbers)
    return system.only(order - KNOWN_VALUES, renumbered)


def _leading_to(end: int, graph: Any) -> NDArray[np.bool_]:
    found = np.zeros(graph.shape[0], bool)
    found[csgraph.breadth_first_order(graph.T, end, return_predecessors=False)] = True
    return found


def _ranks(graph: Any, sources: Integers, ends: Integers) -> Any:
    """A number for each strongly connected component, above those of the ones that it leads to."""
    graph.sum_duplicates()  # scipy's search expects each move once.
    count, labels = csgraph.connected_components(graph, connection="strong")
    if (labels[sources] >= labels[ends]).all():
        return labels  # As they usually come, though scipy does not promise it.
    sorter: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(range(count), ()))
    for source, end in zip(labels[sources].tolist(), labels[ends].tolist(), strict=True):
        if source != end:
            sorter.add(source, end)
    return np.argsort(list(sorter.static_order()))[labels]


def _without_repeats(system: System) -> System:
    """Up to the last cycle: past it, finding a repeat would cost more than solving it."""
    size = 1 + int(np.flatnonzero(system.is_cyclic)[-1])
    moves = system.moves.take(np.arange(size))
    firsts = np.flatnonzero(np.diff(system.components[:size], prepend=-1, append=-1))
    counts, lengths = np.diff(firsts), np.add.reduceat(moves.lengths, firsts[:-1])
    # A move within a component is told by its place there, as a number below 0.
    own = int(counts.max())
    numbers = [*range(-own, 0), MISSED, ARRIVED]
    within = moves.columns - KNOWN_VALUES - firsts[:-1].repeat(lengths)
    places = np.where(within >= 0, within, own + moves.columns)
    parts = zip(
        _cut(moves.totals.tolist(), counts),
        _cut(moves.weights.tolist(), lengths),
        _cut(map(numbers.__getitem__, places.tolist()), lengths),
        strict=True,
    )
    known: dict[object, range | list[int]] = {}
    kept: list[int] = []
    for first, component in zip(firsts[:-1].tolist(), parts, strict=True):
        if (found := known.get(component)) is None:
            totals, _, onward = component
            if len(outer := {end for end in onward if end >= 0}) == 1:
                found = [*outer] * len(totals)
            else:
                found = range(KNOWN_VALUES + len(kept), KNOWN_VALUES + len(kept) + len(totals))
                kept += range(first, first + len(totals))
            known[component] = found
        numbers += found
    later = np.arange(size, len(system.components))
    renumbered = np.append(numbers[own:], later - size + KNOWN_VALUES + len(kept))
    return system.only(np.append(np.array(kept, np.int64), later), renumbered)


def _cut(items: Any, lengths: Integers) -> Iterator[tuple[int, ...]]:
    """Lazily, since a component's values are numbered only once those before it are."""
    return map(tuple, map(islice, repeat(iter(items)), lengths.tolist()))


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
