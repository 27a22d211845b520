"""What the pattern of positive entries decides, with no arithmetic on probabilities."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from itertools import repeat
from math import gcd
from operator import or_

import numpy as np
import rustworkx

from ix_audit.errors import LimitError
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import EXACT_SOLVE_SECONDS

Neighbours = Sequence[Collection[int]]

_DENSE_STATES = 2048


def predecessors(rows: Sequence[Row]) -> list[list[int]]:
    sources: list[list[int]] = [[] for _ in rows]
    for state, row in enumerate(rows):
        for successor in row.weights:
            sources[successor].append(state)
    return sources


def reachable(
    neighbours: Neighbours, starts: Iterable[int], avoiding: Iterable[int] = ()
) -> set[int]:
    """The starts and all that can be reached from them without entering `avoiding`."""
    found = list(set(starts))
    seen = {*found, *avoiding}
    for state in found:
        if len(seen) == len(neighbours):
            break
        for neighbour in neighbours[state]:
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return set(found)


def communicating_classes(rows: Sequence[Row]) -> list[list[int]]:
    if all(len(row.weights) == len(rows) for row in rows):
        return [list(range(len(rows)))]
    graph: rustworkx.PyDiGraph[None, None] = rustworkx.PyDiGraph()
    graph.add_nodes_from([None] * len(rows))
    for state, row in enumerate(rows):
        graph.add_edges_from_no_data(list(zip(repeat(state), row.weights)))
    return sorted(map(sorted, rustworkx.strongly_connected_components(graph)))


def period(rows: Sequence[Row], members: Sequence[int]) -> int | None:
    """The period of a communicating class; None if it has no cycle."""
    inside = set(members)
    depth = {members[0]: 0}
    queue = [members[0]]
    divisor = 0
    for state in queue:
        for successor in rows[state].weights.keys() & inside:
            if successor in depth:
                divisor = gcd(divisor, depth[state] + 1 - depth[successor])
            else:
                depth[successor] = depth[state] + 1
                queue.append(successor)
        if divisor == 1:
            break
    return divisor or None


def primitivity_exponent(rows: Sequence[Row]) -> int:
    """The first power that is positive throughout, of a matrix known to have one."""
    return _by_squaring(rows) if len(rows) <= _DENSE_STATES else _by_stepping(rows)


def _by_squaring(rows: Sequence[Row]) -> int:
    pattern = np.zeros((len(rows), len(rows)), np.float32)
    for state, row in enumerate(rows):
        pattern[state, list(row.weights)] = 1
    squares = [pattern]
    while not squares[-1].all():
        squares.append(np.sign(squares[-1] @ squares[-1]))
    # A power after a positive one is positive, so the last that is not is found bit by bit.
    last, power = 0, np.eye(len(rows), dtype=np.float32)
    for bit in reversed(range(len(squares) - 1)):
        candidate = np.sign(power @ squares[bit])
        if not candidate.all():
            last, power = last + (1 << bit), candidate
    return last + 1


def _by_stepping(rows: Sequence[Row]) -> int:
    step_seconds = sum(len(row.weights) + 4 for row in rows) * (5e-8 + len(rows) * 2e-11)
    most_steps = int(EXACT_SOLVE_SECONDS / 2 / step_seconds)
    everything = (1 << len(rows)) - 1
    reached = [1 << state for state in range(len(rows))]
    for steps in range(1, most_steps + 1):
        reached = [reduce(or_, map(reached.__getitem__, row.weights)) for row in rows]
        if all(states == everything for states in reached):
            return steps
    raise LimitError(
        f"the exponent of primitivity is above {most_steps}, the limit for a chain of this size"
    )
