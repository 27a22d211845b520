"""PageRank and the four centralities.

The passes that are redone here in doubles name causes and conventions. They never make a wrong
answer right.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    contrast,
    distance,
    diverges,
    kind_of,
    undecided,
    with_truth,
)
from ix_audit.modules.graph.rules.traversal import refusal
from ix_audit.modules.graph.rules.validity import graph_of
from ix_audit.modules.graph.shapes import GraphArguments, IterationArguments, RankArguments
from ix_audit.operations import Vector
from ix_audit.reference import Graph
from ix_audit.reference.limits import require_time
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

Doubles = NDArray[np.float64]
ROUNDING = 1e-9
_UNSETTLED = "The passes allowed are too few to settle."


def rule_degree(arguments: GraphArguments, answer: Vector | None) -> Judgement:
    if arguments.size == 1 and answer == [1]:
        return undecided("a single node has 0 of 0 possible neighbours, which some count as 1")
    return _on_scores("degree", arguments, answer, graph_of(arguments).degree_centrality())


def rule_closeness(arguments: GraphArguments, answer: Vector | None) -> Judgement:
    return _on_scores("closeness", arguments, answer, graph_of(arguments).closeness_centrality())


def rule_betweenness(arguments: GraphArguments, answer: Vector | None) -> Judgement:
    exact = graph_of(arguments).betweenness_centrality()
    return _on_scores("betweenness", arguments, answer, exact)


def _on_scores(
    name: str, arguments: GraphArguments, answer: Vector | None, exact: Sequence[Fraction]
) -> Judgement:
    truth = list(map(float, exact))
    if answer is None:
        return with_truth(refusal(arguments), truth)
    if len(answer) == len(truth) and np.allclose(answer, truth, rtol=ROUNDING, atol=ROUNDING):
        return with_truth(agrees(), truth)
    difference = contrast(f"the {name} centrality", answer, truth)
    return with_truth(diverges(difference, kind=kind_of(answer)), truth)


def rule_pagerank(arguments: RankArguments, answer: Vector | None) -> Judgement:
    graph = graph_of(arguments)
    truth = list(map(float, graph.pagerank(arguments.damping)))
    return with_truth(_on_ranks(arguments, graph, answer, truth), truth)


def _on_ranks(
    arguments: RankArguments, graph: Graph, answer: Vector | None, truth: Vector
) -> Judgement:
    size, passes = graph.n_nodes, arguments.iterations
    tolerance = min(PROBABILITY_TOLERANCE, 1e-3 / max(size, 1))  # Ranks shrink as graphs grow.
    if answer is not None and distance(answer, truth) <= tolerance:
        return agrees()
    difference = contrast("PageRank", answer or [], truth)
    if not size or (answer is not None and len(answer) != size):
        return refusal(arguments) if answer is None else diverges(difference)
    start, ones = np.full(size, 1 / size), np.ones(len(graph.arcs))
    step = _surfer(graph, arguments.damping, ones, keeps_rank=True)
    kept = _repeat(step, start, passes, len(ones))
    if answer is None:
        is_settled = passes > 0 and distance(kept.tolist(), truth) <= tolerance
        return refusal(arguments) if is_settled else agrees(_UNSETTLED)
    given = np.array(answer)
    is_distribution = given.min() >= 0 and abs(given.sum() - 1) <= ROUNDING
    if arguments.damping == 1 and is_distribution and np.abs(step(given) - given).sum() <= 1e-12:
        return agrees("Without jumps, there are several stationary distributions.")
    step = _surfer(graph, arguments.damping, ones, keeps_rank=False)
    leaky = _repeat(step, start, passes, len(ones))
    rescaled = leaky / leaky.sum()
    if _is_near(given, leaky) and 1 - leaky.sum() > tolerance:
        why = f"the ranks total {show(float(given.sum()))}, as nodes with no way out lose theirs"
        # Only if either way to keep the rank would make the answer right is its loss all to blame.
        mended = [kept, rescaled] if arguments.damping < 1 else [kept]
        if all(distance(each.tolist(), truth) <= tolerance for each in mended):
            return diverges(difference, "dangling-node", why)
        return _unsettled(f"{difference}; {why}", passes)
    if any(_is_near(given, each) for each in (kept, leaky, rescaled)):
        return _unsettled(difference, passes)
    for reading, weights in _other_readings(arguments, graph) if is_distribution else ():
        step = _surfer(graph, arguments.damping, weights, keeps_rank=True)
        moved, truth_moved = (np.abs(step(each) - each).sum() for each in (given, np.array(truth)))
        if moved <= min(tolerance, truth_moved / 10):  # Else the reading explains no difference.
            return undecided(f"these are the ranks {reading}, which IX's text leaves open")
    return diverges(difference, kind=kind_of(answer))


def _other_readings(arguments: RankArguments, graph: Graph) -> Iterator[tuple[str, Doubles]]:
    """How else the arcs may count, each way with its weights."""
    copies = 1 if graph.directed else 2
    weights = np.repeat([edge[2] for edge in arguments.edges], copies)
    loops = np.where(graph.arcs[:, 0] == graph.arcs[:, 1], 1 / copies, 1)
    _, which, repeats = np.unique(graph.arcs, axis=0, return_inverse=True, return_counts=True)
    yield "by weight", weights
    yield "by weight", weights * loops
    yield "with an undirected loop counted once", loops
    yield "with a repeated edge counted once", 1 / repeats[which]


def _surfer(
    graph: Graph, damping: float, weights: Doubles, *, keeps_rank: bool
) -> Callable[[Doubles], Doubles]:
    (sources, targets), size = graph.arcs.T, graph.n_nodes
    totals = np.bincount(sources, weights, size)
    dead_ends = np.flatnonzero(totals == 0)
    shares = damping * weights / np.where(totals == 0, 1, totals)[sources]

    def step(ranks: Doubles) -> Doubles:
        jumping = 1 - damping + (damping * ranks[dead_ends].sum() if keeps_rank else 0)
        return np.asarray(np.bincount(targets, shares * ranks[sources], size) + jumping / size)

    return step


def rule_eigenvector(arguments: IterationArguments, answer: Vector | None) -> Judgement:
    graph = graph_of(arguments)
    if not graph.n_nodes:
        return _on_scores("eigenvector", arguments, answer, [])
    basis = np.array([vector.values for vector in graph.perron_vectors()])

    def nearest(vector: Doubles) -> Vector:
        """The unit vector without a negative entry that is nearest in the eigenspace."""
        shares = np.maximum(basis @ vector, 0)
        if not 0 < shares.sum() < np.inf:
            shares = basis.sum(axis=1)
        return list((shares @ basis / np.linalg.norm(shares)).tolist())

    start = np.full(graph.n_nodes, graph.n_nodes**-0.5)
    is_shaped = answer is not None and len(answer) == len(start)
    truth = nearest(np.array(answer) if is_shaped else start)
    if answer is not None and distance(answer, truth) <= PROBABILITY_TOLERANCE:
        return with_truth(agrees(), truth)
    sources, targets = np.nonzero(graph.adjacency())

    def step(vector: Doubles) -> Doubles:
        following = vector + np.bincount(targets, vector[sources], len(vector))
        return np.asarray(following / (following @ following) ** 0.5)

    reached, truth = _repeat(step, start, arguments.iterations, len(sources)), nearest(start)
    if answer is None:
        is_settled = arguments.iterations and distance(reached.tolist(), truth) <= ROUNDING
        return with_truth(refusal(arguments) if is_settled else agrees(_UNSETTLED), truth)
    difference = contrast("the eigenvector centrality", answer, truth)
    if is_shaped and _is_near(np.array(answer), reached):
        return with_truth(_unsettled(difference, arguments.iterations), truth)
    return with_truth(diverges(difference, kind=kind_of(answer)), truth)


def _repeat(step: Callable[[Doubles], Doubles], vector: Doubles, times: int, edges: int) -> Doubles:
    for done in range(times):
        vector, before = step(vector), vector
        if done % 8 == 0:
            if np.abs(vector - before).max() < 1e-16:
                break
            require_time(done * (1e-5 + 1e-8 * (edges + len(vector))), "redoing the passes", 10)
    return vector


def _is_near(given: Doubles, expected: Doubles) -> bool:
    return bool(np.abs(given - expected).max() <= 1e-11)


def _unsettled(difference: str, passes: int) -> Judgement:
    why = f"it has not settled after {counted(passes, 'pass', 'passes')}"
    return diverges(difference, "too-few-passes", why)
