"""PageRank, and the four centralities that ignore directions, weights and repeated edges.

The passes of the two iterative methods are redone in doubles. That names causes and conventions,
and never makes a wrong answer right.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, distance
from ix_audit.kit import ITERATIVE, Answer, Draw, Kind, Specifications, Unsigned, between, one_of
from ix_audit.kit.kinds.graphs import NODES
from ix_audit.kit.statements import expect, expect_shape, leave_open, may_refuse, must_refuse
from ix_audit.modules.graph import examples
from ix_audit.modules.graph.arguments import GRAPH, METHODS, GivenGraph, Nodes, grow_from_edges
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.reference import Graph
from ix_audit.reference.graph.spectra import Doubles
from ix_audit.reference.limits import require_time

operations = Specifications(GRAPH, **(METHODS | {"amend": grow_from_edges}))
_PRICE_OF_PASSES = {"budgets": {"iterations": 100}, "costs": {"iterations": 500}}
ITERATED: dict[str, Any] = {"varies_in": "rounding", "fields": _PRICE_OF_PASSES}
MOST_EDGES_OF_A_COSTLY_CALL = 200
_UNSETTLED = "the passes allowed are too few to settle"
_LOOP_COUNTS = "a loop is counted, which IX's text leaves open"
Step = Callable[[Doubles], Doubles]


def draw_passes(draw: Draw) -> int:
    sampler = draw.sampler
    aimed = [size for size in sampler.aimed_sizes if size * draw.args["n_nodes"] < 10**6]
    if aimed and draw.rarely(0.4):
        return sampler.choice(aimed)
    return sampler.randint(0, 30) if draw.rarely(0.18) else sampler.pick({100: 10, 300: 3, 1000: 1})


def _damping(draw: Draw) -> Any:
    sampler = draw.sampler
    if draw.invalidly(0.03):
        return sampler.choice((1.5, -0.1))
    if draw.args["n_nodes"] <= NODES.large and draw.rarely(0.3):
        return sampler.choice((0.0, 0.99, 1.0)) if sampler.chance(0.3) else between(0, 1).draw(draw)
    return sampler.pick({0.85: 8, 0.5: 1, 0.9: 1})


Passes: TypeAlias = Annotated[Unsigned, Kind(draw_passes)]
Damping: TypeAlias = Annotated[float, Kind(_damping)]


def _repeat(step: Step, start: float, graph: Graph, passes: int) -> Vector:
    vector, seconds = np.full(graph.n_nodes, start), 1e-5 + 1e-8 * (len(graph.arcs) + graph.n_nodes)
    for done in range(passes):
        vector, before = step(vector), vector
        if done % 8 == 0:
            if np.abs(vector - before).max() < 1e-16:
                break
            require_time(done * seconds, "redoing the passes", 10)
    return list(vector.tolist())


def _surfer(graph: Graph, damping: float, weights: Doubles, *, keeps_rank: bool = True) -> Step:
    """One pass of PageRank, with a weight for each arc."""
    (sources, targets), size = graph.arcs.T, graph.n_nodes
    totals = np.bincount(sources, weights, size)
    dead_ends = np.flatnonzero(totals == 0)
    shares = damping * weights / np.where(totals == 0, 1, totals)[sources]

    def step(ranks: Doubles) -> Doubles:
        jumping = 1 - damping + (damping * ranks[dead_ends].sum() if keeps_rank else 0)
        return np.asarray(np.bincount(targets, shares * ranks[sources], size) + jumping / size)

    return step


def _ranks_after(graph: Graph, damping: float, passes: int) -> tuple[Vector, Vector, Vector]:
    """If the rank of a dead end is lost, is passed on, or is made up for at the end."""
    weights, start = np.ones(len(graph.arcs)), 1 / graph.n_nodes
    leaky = _repeat(_surfer(graph, damping, weights, keeps_rank=False), start, graph, passes)
    kept = _repeat(_surfer(graph, damping, weights), start, graph, passes)
    return leaky, kept, np.divide(leaky, sum(leaky)).tolist()


def _scores_after(graph: Graph, passes: int, loops: Doubles | float = 0.0) -> Vector:
    """Of the power iteration for eigenvector centrality, with `loops` on the diagonal."""
    sources, targets = np.nonzero(graph.adjacency())

    def step(vector: Doubles) -> Doubles:
        following = (1 + loops) * vector + np.bincount(targets, vector[sources], len(vector))
        return np.asarray(following / (following @ following) ** 0.5)

    return _repeat(step, graph.n_nodes**-0.5, graph, passes)


def _is_redone(given: Vector, redone: Vector) -> bool:
    return distance(given, redone) <= 1e-11


def too_few_passes(graph: Any, iterations: int, answer: Vector, damping: Any = None) -> bool:
    """The iteration has not settled after the number of passes made."""
    exact = graph.exact()
    if damping is None:
        return _is_redone(answer, _scores_after(exact, iterations))
    return any(_is_redone(answer, each) for each in _ranks_after(exact, damping, iterations))


def _tolerance(graph: Graph) -> float:
    """Ranks shrink as graphs grow."""
    return min(PROBABILITY_TOLERANCE, 1e-3 / max(graph.n_nodes, 1))


def dangling_node(
    graph: Any, damping: float, iterations: int, answer: Vector, truth: Vector
) -> bool:
    """A node has no outgoing edge, so its rank has nowhere to go."""
    leaky, kept, rescaled = _ranks_after(exact := graph.exact(), damping, iterations)
    # Only if either way to keep the rank would make the answer right is its loss all to blame.
    mended = [kept, rescaled] if damping < 1 else [kept]
    is_all = all(distance(each, truth) <= _tolerance(exact) for each in mended)
    return _is_redone(answer, leaky) and 1 - sum(leaky) > _tolerance(exact) and is_all


def _examples() -> list[Arguments]:
    slow = [examples.star(4) | {"damping": 0.99, "iterations": n} for n in (100, 257, 65_537)]
    invalid = [examples.path(3) | {"damping": damping} for damping in (1.5, "NaN")]
    return examples.each_with(examples.large()[:-2] + slow + invalid, damping=0.85, iterations=100)


@operations.of(causes=[dangling_node, too_few_passes], examples=_examples, **ITERATED)
def pagerank(
    graph: GivenGraph, damping: Damping, iterations: Passes, answer: Answer[Vector]
) -> None:
    exact = graph.checked()
    why = f"a damping of {damping} is no probability"
    must_refuse(not 0 <= damping <= 1, "damping-out-of-range", why)
    truth, tolerance = list(map(float, exact.pagerank(damping))), _tolerance(exact)
    is_refused = truth and not answer.is_given
    may_refuse(is_refused and not settles(exact, damping, iterations), _UNSETTLED, or_panic=False)
    ranks = answer.get(could_be=truth)
    expect_shape("PageRank", ranks, len(truth))
    if distance(ranks, truth) > tolerance and min(ranks) >= 0 and math.isclose(sum(ranks), 1):
        if damping == 1 and _movement(exact, 1, np.ones(len(exact.arcs)), ranks) <= 1e-12:
            return  # Without jumps, there are several stationary distributions.
        for reading, weights in _other_readings(graph, exact):
            moved, truth_moved = (_movement(exact, damping, weights, v) for v in (ranks, truth))
            leave_open(
                moved <= min(tolerance, truth_moved / 10)  # Else it explains no difference.
                and not too_few_passes(graph, iterations, ranks, damping),
                f"these are the ranks {reading}, which IX's text leaves open",
            )
    expect("PageRank", ranks, truth, accuracy=tolerance, scale=1)


def settles(graph: Graph, damping: float, passes: int) -> bool:
    truth = list(map(float, graph.pagerank(damping)))
    _, kept, _ = _ranks_after(graph, damping, passes)
    return passes > 0 and distance(kept, truth) <= _tolerance(graph)


def _movement(graph: Graph, damping: float, weights: Doubles, ranks: Vector) -> float:
    return float(np.abs(_surfer(graph, damping, weights)(np.array(ranks)) - ranks).sum())


def _other_readings(graph: GivenGraph, exact: Graph) -> Iterator[tuple[str, Doubles]]:
    """How else the arcs may count, each way with its weights."""
    copies = 1 if graph.directed else 2
    weights = np.repeat([edge[2] for edge in graph.edges], copies)
    loops = np.where(exact.arcs[:, 0] == exact.arcs[:, 1], 1 / copies, 1)
    _, which, repeats = np.unique(exact.arcs, axis=0, return_inverse=True, return_counts=True)
    yield "by weight", weights
    yield "by weight", weights * loops
    yield "with an undirected loop counted once", loops
    yield "with a repeated edge counted once", 1 / repeats[which]


def _thin_out(draw: Draw) -> None:
    """A large graph keeps few of its edges, so that it is still quick to judge."""
    del draw.args["edges"][MOST_EDGES_OF_A_COSTLY_CALL:]
    grow_from_edges(draw)


_SIZES = {"nodes": NODES._replace(limit=2100)}
_costly = partial(operations.of, sizes=_SIZES, amend=_thin_out, examples=examples.crowded)


def _loops(graph: GivenGraph) -> list[Doubles]:
    """What loops would add to each node. Libraries count a loop once, twice or not at all."""
    counts = np.bincount([a for a, b, _ in graph.edges if a == b], minlength=graph.size)
    once = [counts * 1.0, np.sign(counts) * 1.0] if counts.any() else []
    return [*once, *(2 * each for each in once)]


@operations.of(examples=examples.large)
def degree_centrality(graph: GivenGraph, answer: Answer[Vector]) -> None:
    truth = list(map(float, graph.checked().degree_centrality()))
    scores = answer.get(could_be=truth)
    leave_open(scores == [1] * graph.size == [1], "a single node has 0 of 0 possible neighbours")
    for loops in _loops(graph):
        with_loops = truth + loops / max(graph.size - 1, 1)
        leave_open(_is_redone(scores, with_loops.tolist()), _LOOP_COUNTS)
    expect("the degree centrality", scores, truth)


@_costly()
def closeness_centrality(graph: GivenGraph) -> Vector:
    return list(map(float, graph.checked().closeness_centrality()))


@_costly(varies_in="rounding")
def betweenness_centrality(graph: GivenGraph) -> Vector:
    return list(map(float, graph.checked().betweenness_centrality()))


def _small_and_slow() -> list[Arguments]:
    slow = [examples.path(60) | {"iterations": n} for n in (257, 5000)]
    return examples.each_with(examples.small() + slow, iterations=100)


@_costly(causes=[too_few_passes], examples=_small_and_slow, **ITERATED)
def eigenvector_centrality(graph: GivenGraph, iterations: Passes, answer: Answer[Vector]) -> None:
    exact = graph.checked()
    if not exact.n_nodes:
        return expect_shape("the list of scores", answer.get(), 0)
    basis = np.array([vector.values for vector in exact.perron_vectors()])
    truth = _nearest(basis, [1.0] * exact.n_nodes)
    if not answer.is_given:
        is_settled = iterations and distance(_scores_after(exact, iterations), truth) <= 1e-9
        may_refuse(not is_settled, _UNSETTLED, or_panic=False)
    scores = answer.get(could_be=truth)
    expect_shape("the list of scores", scores, exact.n_nodes)
    if distance(scores, nearest := _nearest(basis, scores)) <= ITERATIVE:
        answer.could_be(truth := nearest)
    elif not too_few_passes(graph, iterations, scores):
        for loops in _loops(graph):
            is_iterate = _is_redone(scores, _scores_after(exact, iterations, loops))
            matrix = np.diag(loops) + exact.adjacency().astype(float)
            leave_open(is_iterate or _is_top(matrix, scores), _LOOP_COUNTS)
    return expect("the eigenvector centrality", scores, truth, accuracy=ITERATIVE, scale=1)


def _nearest(basis: Doubles, vector: Vector) -> Vector:
    """The unit vector without a negative entry that is nearest in the eigenspace."""
    shares = np.maximum(basis @ vector, 0)
    if not 0 < shares.sum() < np.inf:
        shares = basis.sum(axis=1)
    return list((shares @ basis / np.linalg.norm(shares)).tolist())


def _is_top(matrix: Doubles, scores: Vector) -> bool:
    """Whether they are a unit eigenvector for the largest eigenvalue."""
    residual = matrix @ scores - np.linalg.eigvalsh(matrix)[-1] * np.array(scores)
    return bool(max(np.abs(residual).max(), abs(np.linalg.norm(scores) - 1)) <= ITERATIVE)


class Mesh(NamedTuple):
    centrality: Vector
    components: Nodes
    hub: Unsigned


@operations.of(
    "ix_agent::handlers::mesh_correlate",
    name="agent.mesh_correlate",
    rust="""
        let reply = $mesh_correlate(serde_json::json!({"series": $series}));
        let centrality: Vec<f64> = from_value(reply["centrality"].clone()).unwrap();
        let components: Vec<usize> = from_value(reply["components"].clone()).unwrap();
        let hub: usize = from_value(reply["hub"].clone()).unwrap();
    """,
    has_rule=False,
)
def mesh_correlate(series: Annotated[Matrix, one_of([])], answer: Answer[Mesh]) -> None:
    """The lesson calls this handler as a function, since the server holds its tool for approval."""
