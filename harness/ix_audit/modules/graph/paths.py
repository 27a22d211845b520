"""Distances and shortest paths. Any shortest path is right."""

import math
from contextlib import suppress
from typing import Literal

import msgspec

from ix_audit.calls import Json, from_wire
from ix_audit.errors import InputError
from ix_audit.kit import Answer
from ix_audit.kit.statements import demand, expect, leave_open, may_refuse, must_refuse
from ix_audit.modules.graph import drawing, examples
from ix_audit.modules.graph.arguments import (
    GivenGraph,
    GraphSpecifications,
    Nodes,
    Source,
    Target,
    building,
)
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.reference import Graph
from ix_audit.text import digits_apart, show

operations = GraphSpecifications()
DISTANCES = "std::collections::HashMap<usize, f64>"
HEAVIEST = 1e300
TIE_TOLERANCE = 1e-12
_CYCLE = "negative-cycle", "the source leads to a cycle of negative weight"


def _weighted(graph: GivenGraph, **ends: int) -> Graph:
    graph.checked(**ends)
    weights = [weight for *_, weight in graph.edges]
    is_usable = all(weight > -math.inf for weight in weights)
    must_refuse(not is_usable, "unusable-number", "a weight is NaN or minus infinity")
    is_too_heavy = any(HEAVIEST < abs(weight) < math.inf for weight in weights)
    leave_open(is_too_heavy, f"a weight is past the limit of {HEAVIEST:g}")
    may_refuse(
        not all(0 <= weight < math.inf for weight in weights),
        "Dijkstra's algorithm is meant for finite weights that are not negative",
        or_panic=False,
    )
    # An infinite weight is a usual way to say that there is no edge.
    return Graph(graph.size, [edge for edge in graph.edges if edge[2] != math.inf], graph.directed)


def _cancellation(graph: GivenGraph) -> float:
    """Where negative weights cancel others, rounding goes with the terms and not with their sum."""
    return -sum(min(weight, 0) for *_, weight in graph.edges)


class _Search(msgspec.Struct):
    n_nodes: int
    edges: Matrix
    source: int
    directed: bool = True
    operation: Literal["dijkstra", "shortest_path"] = "dijkstra"
    processor_seconds: float = 0.1
    """A tool call may name its own, which the tool ignores."""


def _seconds_of_a_known_hang(args: Json) -> float | None:
    """In a small graph, code that looks for negative cycles finds one at once."""
    with suppress(msgspec.ValidationError, InputError):
        search = msgspec.convert(from_wire(args), _Search)
        if len(search.edges) <= 200 and any(min(edge, default=0) < 0 for edge in search.edges):
            edges = [
                [*map(int, edge[:2]), *edge[2:3]]
                for edge in search.edges
                if math.isfinite(sum(edge))
            ]
            size = max([search.n_nodes, *(max(edge[:2], default=0) + 1 for edge in edges)])
            distances = Graph(int(size), edges, search.directed).distances(search.source)
            return search.processor_seconds if -math.inf in distances else None
    return None


HANG = {"processor_seconds": _seconds_of_a_known_hang}


def _examples() -> list[Arguments]:
    odd = [examples.graph(2, [(0, 1)], False, w) for w in (-1.0, "NaN", "Infinity", 0.0, 1e299)]
    return examples.large() + odd


@operations.method(
    rust=f"{building()}let found = $graph.dijkstra();\nlet answer: {DISTANCES} = found.0;",
    amend=drawing.make_weights_negative,
    examples=_examples,
    fields=HANG,
)
def dijkstra(graph: GivenGraph, source: Source, answer: Answer[Vector]) -> None:
    truth = list(map(float, _weighted(graph, source=source).distances(source)))
    must_refuse(-math.inf in truth, *_CYCLE)
    answer.could_be(truth)
    scale = _cancellation(graph)
    expect("the list of distances", answer.get(), truth, accuracy=TIE_TOLERANCE, scale=scale)


@operations.method(amend=drawing.make_weights_negative, examples=_examples, fields=HANG)
def shortest_path(
    graph: GivenGraph, source: Source, target: Target, answer: Answer[Nodes | None]
) -> None:
    exact = _weighted(graph, source=source, target=target)
    distances = exact.distances(source)
    least = float(distances[target])
    # A negative cycle off the way to the target need not be noticed, but must not cause a hang.
    must_refuse(least == -math.inf or (-math.inf in distances and not answer.is_given), *_CYCLE)
    may_refuse(least == math.inf, "no path leads to the target", or_panic=False)
    path = answer.get()
    if path is None:
        return demand(
            least == math.inf, f"no path is given, but one of length {show(least)} exists"
        )
    demand(least < math.inf, "a path is given, but none exists", "answer_where_none_exists")
    joins_the_ends = path[:1] + path[-1:] == [source, target] and max(path) < exact.n_nodes
    demand(joins_the_ends, f"{show(path)} is no path from {source} to {target}")
    length = float(exact.path_length(path))
    demand(length < math.inf, f"the path {show(path)} takes an edge that does not exist")
    given, true = (show(each, digits_apart(length, least)) for each in (length, least))
    demand(
        length - least <= TIE_TOLERANCE * max(abs(least), _cancellation(graph)),
        f"the path {show(path)} has the length {given}, and the least is {true}",
    )
    return answer.could_be(path)
