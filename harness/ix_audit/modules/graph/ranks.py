"""PageRank."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import numpy as np

from ix_audit.judge.causes import MALFORMED_PARAMETER
from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, distance
from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Specifications,
    Unsigned,
    between,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    must_refuse,
)
from ix_audit.modules.graph import drawing, examples
from ix_audit.modules.graph.arguments import FIELDS, GRAPH, GivenGraph, Passes, building, by_node
from ix_audit.modules.graph.passes import UNSETTLED, Doubles, is_redone, ranks_after, surfer
from ix_audit.modules.graph.tool import TOOL, ToolGraph, either, expect_echo, in_order, keyed
from ix_audit.operations import Arguments, Vector
from ix_audit.reference import Graph

operations = Specifications()
RANKS = "PageRank"
DEFAULT_PASSES = 100


def _damping(draw: Draw) -> Any:
    sampler = draw.sampler
    if drawing.is_invalid(draw, 0.03):
        return sampler.choice((1.5, -0.1))
    if draw.args["n_nodes"] <= drawing.NODES.large and draw.rarely(0.3):
        return sampler.choice((0.0, 0.99, 1.0)) if sampler.chance(0.3) else between(0, 1).draw(draw)
    return sampler.pick({0.85: 8, 0.5: 1, 0.9: 1})


Damping: TypeAlias = Annotated[float, Kind(_damping)]


class Ranks(NamedTuple):
    pagerank: dict[str, float | None]
    damping: float | None = None
    iterations: Unsigned | None = None
    converged: bool = True
    """IX does not tell this yet. A reply that says that it has not settled is honest."""


def _tolerance(graph: Graph) -> float:
    """Ranks shrink as graphs grow."""
    return min(PROBABILITY_TOLERANCE, 1e-3 / max(graph.n_nodes, 1))


def _passes_made(iterations: float | None, reply: Ranks | None) -> int:
    """The reply tells, since it is the tool's choice if the call names no number."""
    told = reply.iterations if reply else None
    return int(next(each for each in (told, iterations, DEFAULT_PASSES) if each is not None))


def _redone(
    graph: GivenGraph | ToolGraph, damping: float, iterations: int, answer: Vector | Ranks
) -> tuple[Vector, Vector, Vector, Vector]:
    """The ranks given, and those if a dead end's rank is lost, is passed on, or is made up for."""
    if isinstance(answer, Ranks):
        iterations, ranks = _passes_made(iterations, answer), answer.pagerank
        answer = [ranks[str(node)] or 0.0 for node in range(len(ranks))]
    exact = either(graph).exact()
    leaky = ranks_after(exact, damping, iterations, keeps_rank=False)
    rescaled = np.divide(leaky, sum(leaky)).tolist()
    return answer, leaky, ranks_after(exact, damping, iterations), rescaled


def dangling_node(
    graph: Any, damping: float, iterations: int, answer: Any, truth: Any, part: str
) -> bool:
    """A node has no outgoing edge, so its rank has nowhere to go."""
    given, leaky, kept, rescaled = _redone(graph, damping, iterations, answer)
    true = list(truth["pagerank"].values()) if isinstance(truth, dict) else truth
    tolerance = _tolerance(either(graph).exact())
    # Only if either way to keep the rank would make the answer right is its loss all to blame.
    mended = [kept, rescaled] if damping < 1 else [kept]
    is_all = all(distance(each, true) <= tolerance for each in mended)
    return part == RANKS and is_redone(given, leaky) and 1 - sum(leaky) > tolerance and is_all


def too_few_passes(graph: Any, damping: float, iterations: int, answer: Any, part: str) -> bool:
    """The iteration has not settled after the number of passes made."""
    given, *redone = _redone(graph, damping, iterations, answer)
    return part == RANKS and any(is_redone(given, each) for each in redone)


def default_passes(graph: Any, damping: float, iterations: Any, answer: Ranks, part: str) -> bool:
    """The number of passes that the tool chooses is too small for the damping."""
    is_chosen = iterations is None and damping < 1
    return is_chosen and too_few_passes(graph, damping, iterations, answer, part)


def integral_float(graph: Any, damping: float, iterations: Any, answer: Ranks, part: str) -> bool:
    """A tool's integer parameter is written with a decimal point, as in 5.0."""
    is_ignored = isinstance(iterations, float) and _passes_made(iterations, answer) != iterations
    is_its_effect = part == "the number of passes"
    return is_ignored and (
        is_its_effect or too_few_passes(graph, damping, iterations, answer, part)
    )


def _examples() -> list[Arguments]:
    usual = {"damping": 0.85, "iterations": 100}
    slow = [examples.star(4) | {"damping": 0.99, "iterations": n} for n in (100, 257, 65_537)]
    invalid = [examples.path(3) | {"damping": damping} for damping in (1.5, "NaN")]
    return [usual | each for each in (*examples.large()[:-2], *slow, *invalid)]


@operations.of(
    f"{GRAPH}::pagerank",
    rust=building() + by_node("answer", "$graph.pagerank()"),
    causes=[dangling_node, too_few_passes],
    amend=drawing.grow_from_edges,
    varies_in="rounding",
    examples=_examples,
    fields=FIELDS | {"budgets": {"iterations": 100}, "costs": {"iterations": 500}},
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
    may_refuse(is_refused and not _settles(exact, damping, iterations), UNSETTLED, or_panic=False)
    ranks = answer.get()
    expect_shape(RANKS, ranks, len(truth))
    if distance(ranks, truth) > tolerance and min(ranks) >= 0 and math.isclose(sum(ranks), 1):
        if damping == 1 and _movement(exact, 1, np.ones(len(exact.arcs)), ranks) <= 1e-12:
            return  # Without jumps, there are several stationary distributions.
        for reading, weights in _other_readings(graph, exact):
            moved, truth_moved = (_movement(exact, damping, weights, v) for v in (ranks, truth))
            leave_open(
                moved <= min(tolerance, truth_moved / 10)  # Else it explains no difference.
                and not too_few_passes(graph, damping, iterations, ranks, RANKS),
                f"these are the ranks {reading}, which IX's text leaves open",
            )
    expect(RANKS, ranks, truth, accuracy=tolerance, scale=1)


def _settles(graph: Graph, damping: float, passes: int) -> bool:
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


@operations.tool(
    *TOOL,
    causes=[dangling_node, integral_float, default_passes, too_few_passes],
    varies_in="rounding",
    examples=[
        examples.star(4) | {"operation": "pagerank", "damping": 0.99} | more
        for more in (
            *({}, {"iterations": 2000}, {"iterations": 2000.0}, {"damping": 1.5}),
            *({"damping": "0.5"}, {"directed": "false"}, {"n_nodes": 4.0, "damping": 0.5}),
            examples.path(examples.PAST_A_BYTE) | {"damping": 0.85},
        )
    ],
)
def tool_pagerank(
    operation: Literal["pagerank"],
    graph: ToolGraph,
    damping: Damping = 0.85,
    iterations: Annotated[Unsigned | float | None, Kind(drawing.passes)] = None,
    *,
    answer: Answer[Ranks],
) -> None:
    is_no_count = iterations and (iterations % 1 or iterations < 0)
    must_refuse(is_no_count, MALFORMED_PARAMETER, f"{iterations} is no number of iterations")
    given, reply = graph.checked(), answer.get() if answer.is_given else None
    passes = _passes_made(iterations, reply)

    def read(reply: Ranks) -> Vector:
        expect_echo("damping", reply.damping, damping)
        expect("the number of passes", passes, passes if iterations is None else int(iterations))
        return in_order(reply.pagerank, math.nan)

    admits = reply and not reply.converged and 0 <= damping <= 1 and given.n_nodes
    if reply and admits and not _settles(given.exact(), damping, passes):
        return expect_shape(RANKS, read(reply), given.n_nodes)
    ranks = answer.seen_as(read, lambda truth: {"pagerank": keyed(truth)})
    return pagerank(given, damping, passes, ranks)
