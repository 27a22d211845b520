"""The passes of the two iterative methods, redone in doubles.

They name causes and conventions, and never make a wrong answer right.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ix_audit.judge.rulings import distance
from ix_audit.operations import Vector
from ix_audit.reference import Graph
from ix_audit.reference.limits import require_time

Doubles = NDArray[np.float64]
Step = Callable[[Doubles], Doubles]
UNSETTLED = "the passes allowed are too few to settle"


def surfer(graph: Graph, damping: float, weights: Doubles, *, keeps_rank: bool = True) -> Step:
    """One pass of PageRank, with a weight for each arc."""
    (sources, targets), size = graph.arcs.T, graph.n_nodes
    totals = np.bincount(sources, weights, size)
    dead_ends = np.flatnonzero(totals == 0)
    shares = damping * weights / np.where(totals == 0, 1, totals)[sources]

    def step(ranks: Doubles) -> Doubles:
        jumping = 1 - damping + (damping * ranks[dead_ends].sum() if keeps_rank else 0)
        return np.asarray(np.bincount(targets, shares * ranks[sources], size) + jumping / size)

    return step


def ranks_after(graph: Graph, damping: float, passes: int, *, keeps_rank: bool = True) -> Vector:
    step = surfer(graph, damping, np.ones(len(graph.arcs)), keeps_rank=keeps_rank)
    return _repeat(step, np.full(graph.n_nodes, 1 / graph.n_nodes), passes, len(graph.arcs))


def scores_after(graph: Graph, passes: int, loops: Doubles | float = 0.0) -> Vector:
    """Of the power iteration for eigenvector centrality, with `loops` on the diagonal."""
    sources, targets = np.nonzero(graph.adjacency())

    def step(vector: Doubles) -> Doubles:
        following = (1 + loops) * vector + np.bincount(targets, vector[sources], len(vector))
        return np.asarray(following / (following @ following) ** 0.5)

    return _repeat(step, np.full(graph.n_nodes, graph.n_nodes**-0.5), passes, len(sources))


def _repeat(step: Step, vector: Doubles, times: int, edges: int) -> Vector:
    for done in range(times):
        vector, before = step(vector), vector
        if done % 8 == 0:
            if np.abs(vector - before).max() < 1e-16:
                break
            require_time(done * (1e-5 + 1e-8 * (edges + len(vector))), "redoing the passes", 10)
    return list(vector.tolist())


def is_redone(given: Vector, redone: Vector) -> bool:
    return distance(given, redone) <= 1e-11
