"""The four centralities. They ignore directions, weights and repeated edges."""

from functools import partial
from typing import Annotated, NamedTuple

import numpy as np

from ix_audit.judge.rulings import distance
from ix_audit.kit import ITERATIVE, Answer, Unsigned
from ix_audit.kit.kinds.scalars import one_of
from ix_audit.kit.statements import expect, expect_shape, leave_open, may_refuse
from ix_audit.modules.graph import drawing, examples
from ix_audit.modules.graph.arguments import (
    ITERATED,
    GivenGraph,
    GraphSpecifications,
    Nodes,
    Passes,
)
from ix_audit.modules.graph.passes import UNSETTLED, Doubles, is_redone, scores_after
from ix_audit.operations import Matrix, Vector

operations = GraphSpecifications()
_LOOP_COUNTS = "a loop is counted, which IX's text leaves open"
_SIZES = {"nodes": drawing.NODES._replace(limit=2100)}
_costly = partial(operations.method, sizes=_SIZES, amend=drawing.thin_out)


def _loops(graph: GivenGraph) -> list[Doubles]:
    """What loops would add to each node. Libraries count a loop once, twice or not at all."""
    counts = np.bincount([a for a, b, _ in graph.edges if a == b], minlength=graph.size)
    once = [counts * 1.0, np.sign(counts) * 1.0] if counts.any() else []
    return [*once, *(2 * each for each in once)]


@operations.method(amend=drawing.grow_from_edges)
def degree_centrality(graph: GivenGraph, answer: Answer[Vector]) -> None:
    truth = list(map(float, graph.checked().degree_centrality()))
    answer.could_be(truth)
    scores = answer.get()
    leave_open(scores == [1] * graph.size == [1], "a single node has 0 of 0 possible neighbours")
    for loops in _loops(graph):
        with_loops = truth + loops / max(graph.size - 1, 1)
        leave_open(is_redone(scores, with_loops.tolist()), _LOOP_COUNTS)
    expect("the degree centrality", scores, truth)


@_costly(examples=examples.crowded)
def closeness_centrality(graph: GivenGraph) -> Vector:
    return list(map(float, graph.checked().closeness_centrality()))


@_costly(examples=examples.crowded, varies_in="rounding")
def betweenness_centrality(graph: GivenGraph) -> Vector:
    return list(map(float, graph.checked().betweenness_centrality()))


def too_few_passes(graph: GivenGraph, iterations: int, answer: Vector) -> bool:
    """The iteration has not settled after the number of passes made."""
    return is_redone(answer, scores_after(graph.exact(), iterations))


@_costly(
    causes=[too_few_passes],
    varies_in="rounding",
    examples=lambda: (
        examples.small() + [examples.path(60) | {"iterations": n} for n in (257, 5000)]
    ),
    fields=ITERATED,
)
def eigenvector_centrality(graph: GivenGraph, iterations: Passes, answer: Answer[Vector]) -> None:
    exact = graph.checked()
    if not exact.n_nodes:
        return expect_shape("the list of scores", answer.get(), 0)
    basis = np.array([vector.values for vector in exact.perron_vectors()])
    truth = _nearest(basis, [1.0] * exact.n_nodes)
    answer.could_be(truth)
    if not answer.is_given:
        is_settled = iterations and distance(scores_after(exact, iterations), truth) <= 1e-9
        may_refuse(not is_settled, UNSETTLED, or_panic=False)
    scores = answer.get()
    expect_shape("the list of scores", scores, exact.n_nodes)
    if distance(scores, nearest := _nearest(basis, scores)) <= ITERATIVE:
        answer.could_be(truth := nearest)
    elif not too_few_passes(graph, iterations, scores):
        for loops in _loops(graph):
            is_iterate = is_redone(scores, scores_after(exact, iterations, loops))
            leave_open(
                is_iterate or _is_top(np.diag(loops) + exact.adjacency().astype(float), scores),
                _LOOP_COUNTS,
            )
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
