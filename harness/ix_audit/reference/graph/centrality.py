"""Degree, closeness and betweenness of a simple undirected graph."""

import math
from fractions import Fraction
from typing import Any, TypeAlias

import rustworkx as rx
from flint import fmpq

from ix_audit.reference.exact.rationals import ZERO, to_fraction
from ix_audit.reference.limits import require_time

Simple: TypeAlias = "rx.PyGraph[Any, None]"


def degree(graph: Simple) -> list[Fraction]:
    others = max(len(graph) - 1, 1)
    return [Fraction(graph.degree(node), others) for node in range(len(graph))]


def closeness(graph: Simple) -> list[Fraction]:
    require_time(1e-7 * _steps_of_all_searches(graph), "closeness")
    scores = []
    for node in range(len(graph)):
        sizes = list(map(len, rx.bfs_layers(graph, [node])))
        reached, hops = sum(sizes) - 1, sum(count * size for count, size in enumerate(sizes))
        scores.append(Fraction(reached**2, (len(graph) - 1) * hops) if hops else ZERO)
    return scores


def betweenness(graph: Simple) -> list[Fraction]:
    """Brandes' algorithm, in whole numbers over the least common multiple of the path counts."""
    require_time(1e-6 * _steps_of_all_searches(graph), "betweenness")
    neighbours = [list(graph.neighbors(node)) for node in range(len(graph))]
    scores = [fmpq()] * len(graph)
    for source in range(len(graph)):
        order, hops, paths = [source], {source: 0}, {source: 1}
        for node in order:
            for other in neighbours[node]:
                if other not in hops:
                    hops[other], paths[other] = hops[node] + 1, 0
                    order.append(other)
                if hops[other] > hops[node]:
                    paths[other] += paths[node]
        unit = math.lcm(*paths.values())
        onward: dict[int, int] = {}
        for node in reversed(order[1:]):
            beyond = sum(onward[other] for other in neighbours[node] if hops[other] > hops[node])
            onward[node] = beyond + unit // paths[node]
            if beyond:
                scores[node] += fmpq(paths[node] * beyond, 2 * unit)
    return list(map(to_fraction, scores))


def _steps_of_all_searches(graph: Simple) -> int:
    return len(graph) * (1 + 3 * graph.num_edges())
