"""PageRank."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, TypeAlias

import numpy as np

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, distance
from ix_audit.kit import Answer, Draw, Kind
from ix_audit.kit.kinds.scalars import between
from ix_audit.kit.statements import expect, expect_shape, leave_open, may_refuse, must_refuse
from ix_audit.modules.graph import drawing, examples
from ix_audit.modules.graph.arguments import ITERATED, GivenGraph, GraphSpecifications, Passes
from ix_audit.modules.graph.passes import UNSETTLED, Doubles, is_redone, ranks_after, surfer
from ix_audit.operations import Arguments, Vector
from ix_audit.reference import Graph

operations = GraphSpecifications()


def _damping(draw: Draw) -> Any:
    sampler = draw.sampler
    if draw.invalidly(0.03):
        return sampler.choice((1.5, -0.1))
    if draw.args["n_nodes"] <= drawing.NODES.large and draw.rarely(0.3):
        return sampler.choice((0.0, 0.99, 1.0)) if sampler.chance(0.3) else between(0, 1).draw(draw)
    return sampler.pick({0.85: 8, 0.5: 1, 0.9: 1})


Damping: TypeAlias = Annotated[float, Kind(_damping)]


def _tolerance(graph: Graph) -> float:
    """Ranks shrink as graphs grow."""
    return min(PROBABILITY_TOLERANCE, 1e-3 / max(graph.n_nodes, 1))


def dangling_node(
    graph: Any, damping: float, iterations: int, answer: Vector, truth: Vector
) -> bool:
    """A node has no outgoing edge, so its rank has nowhere to go."""
    leaky, kept, rescaled = _redone(exact := graph.exact(), damping, iterations)
    # Only if either way to keep the rank would make the answer right is its loss all to blame.
    mended = [kept, rescaled] if damping < 1 else [kept]
    is_all = all(distance(each, truth) <= _tolerance(exact) for each in mended)
    return is_redone(answer, leaky) and 1 - sum(leaky) > _tolerance(exact) and is_all


def too_few_passes(graph: Any, damping: float, iterations: int, answer: Vector) -> bool:
    """The iteration has not settled after the number of passes made."""
    return any(is_redone(answer, each) for each in _redone(graph.exact(), damping, iterations))


def _redone(graph: Graph, damping: float, passes: int) -> list[Vector]:
    """The ranks if that of a dead end is lost, is passed on, or is made up for at the end."""
    leaky = ranks_after(graph, damping, passes, keeps_rank=False)
    return [leaky, ranks_after(graph, damping, passes), np.divide(leaky, sum(leaky)).tolist()]


def _examples() -> list[Arguments]:
    slow = [examples.star(4) | {"damping": 0.99, "iterations": n} for n in (100, 257, 65_537)]
    invalid = [examples.path(3) | {"damping": damping} for damping in (1.5, "NaN")]
    return [*examples.large()[:-2], *slow, *invalid]


@operations.method(
    causes=[dangling_node, too_few_passes],
    amend=drawing.grow_from_edges,
    varies_in="rounding",
    examples=_examples,
    fields=ITERATED,
)
def pagerank(
    graph: GivenGraph, damping: Damping, iterations: Passes, answer: Answer[Vector]
) -> None:
    exact = graph.checked()
    why = f"a damping of {damping} is no probability"
    must_refuse(not 0 <= damping <= 1, "damping-out-of-range", why)
    truth, tolerance = list(map(float, exact.pagerank(damping))), _tolerance(exact)
    answer.could_be(truth)
    is_refused = truth and not answer.is_given
    may_refuse(is_refused and not settles(exact, damping, iterations), UNSETTLED, or_panic=False)
    ranks = answer.get()
    expect_shape("PageRank", ranks, len(truth))
    if distance(ranks, truth) > tolerance and min(ranks) >= 0 and math.isclose(sum(ranks), 1):
        if damping == 1 and _movement(exact, 1, np.ones(len(exact.arcs)), ranks) <= 1e-12:
            return  # Without jumps, there are several stationary distributions.
        for reading, weights in _other_readings(graph, exact):
            moved, truth_moved = (_movement(exact, damping, weights, v) for v in (ranks, truth))
            leave_open(
                moved <= min(tolerance, truth_moved / 10)  # Else it explains no difference.
                and not too_few_passes(graph, damping, iterations, ranks),
                f"these are the ranks {reading}, which IX's text leaves open",
            )
    expect("PageRank", ranks, truth, accuracy=tolerance, scale=1)


def settles(graph: Graph, damping: float, passes: int) -> bool:
    truth = list(map(float, graph.pagerank(damping)))
    return passes > 0 and distance(ranks_after(graph, damping, passes), truth) <= _tolerance(graph)


def _movement(graph: Graph, damping: float, weights: Doubles, ranks: Vector) -> float:
    return float(np.abs(surfer(graph, damping, weights)(np.array(ranks)) - ranks).sum())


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
