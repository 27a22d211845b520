"""Shortest distances, in whole multiples of one unit."""

import heapq
import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ix_audit.reference.exact.entries import Entry, over_common_denominator
from ix_audit.reference.limits import require_time

Distance = Fraction | float
"""A float is one of the infinities."""
_SECONDS_PER_STEP = 1e-7


class Lengths(NamedTuple):
    lightest: dict[int, dict[int, int]]
    """By its two ends, the weight of the lightest edge."""
    unit: int
    """What each weight is to be divided by."""


def read_lengths(ends: Sequence[list[int]], weights: Sequence[Entry], directed: bool) -> Lengths:
    numerators, unit = over_common_denominator(weights, "weights") if weights else ([], 1)
    lightest: dict[int, dict[int, int]] = {}
    for (a, b), weight in zip(ends, numerators, strict=True):
        for source, target in [(a, b)] if directed else [(a, b), (b, a)]:
            leaving = lightest.setdefault(source, {})
            leaving[target] = min(weight, leaving.get(target, weight))
    return Lengths(lightest, unit)


def from_source(lengths: Lengths, n_nodes: int, source: int) -> list[Distance]:
    lightest, unit = lengths
    has_negative = any(min(leaving.values()) < 0 for leaving in lightest.values())
    found, unbounded = (_bellman_ford if has_negative else _dijkstra)(lightest, source)
    distances: list[Distance] = [math.inf] * n_nodes
    for node, length in found.items():
        distances[node] = -math.inf if node in unbounded else Fraction(length, unit)
    return distances


def _dijkstra(lightest: dict[int, dict[int, int]], source: int) -> tuple[dict[int, int], set[int]]:
    found: dict[int, int] = {}
    heap = [(0, source)]
    while heap:
        length, node = heapq.heappop(heap)
        if node not in found:
            found[node] = length
            for target, weight in lightest.get(node, {}).items():
                if target not in found:
                    heapq.heappush(heap, (length + weight, target))
    return found, set()


def _bellman_ford(
    lightest: dict[int, dict[int, int]], source: int
) -> tuple[dict[int, int], set[int]]:
    """Whatever still falls after a round for each node lies past a negative cycle."""
    found, fallen, steps = {source: 0}, {source}, 0
    for _ in range(len(lightest) + 1):
        nodes, fallen = fallen, set()
        for node in nodes:
            for target, weight in lightest.get(node, {}).items():
                steps += 1
                if found[node] + weight < found.get(target, math.inf):
                    found[target] = found[node] + weight
                    fallen.add(target)
        require_time(steps * _SECONDS_PER_STEP, "distances with negative weights")
    queue = list(fallen)
    for node in queue:
        beyond = lightest.get(node, {}).keys() - fallen
        fallen |= beyond
        queue += beyond
    return found, fallen
