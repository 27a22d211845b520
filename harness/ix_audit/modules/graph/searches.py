"""Searches, orders, components and paths. Any valid order, labelling or shortest path is right."""

import math
from contextlib import suppress
from typing import Any, Literal

import msgspec

from ix_audit.calls import Json, from_wire
from ix_audit.errors import InputError
from ix_audit.kit import Answer, Draw, Specifications, Unsigned
from ix_audit.kit.kinds.graphs import NODES, NodeCount
from ix_audit.kit.statements import demand, expect, leave_open, may_refuse, must_refuse
from ix_audit.modules.graph import arguments, examples
from ix_audit.modules.graph.arguments import GRAPH, METHODS, GivenGraph, Nodes, Source, Target
from ix_audit.operations import Arguments, Matrix, Vector
from ix_audit.reference import Graph
from ix_audit.text import digits_apart, show

operations = Specifications(GRAPH, **METHODS)
DEEP = 10_000
HEAVIEST = 1e300
TIE_TOLERANCE = 1e-12
_CYCLE = "negative-cycle", "the source leads to a cycle of negative weight"
DISTANCES = "std::collections::HashMap<usize, f64>"
_DIJKSTRA = f"""{arguments.building()}let found = $graph.dijkstra();
let answer: {DISTANCES} = found.0;"""
_SORTING = arguments.in_200_copies(arguments.asking("topological_sort"), "answer")


def _from_node_0() -> list[Arguments]:
    return examples.each_with(examples.large(), source=0)


@operations.of(examples=_from_node_0)
def bfs(graph: GivenGraph, source: Source) -> list[int]:
    return [-1 if hops is None else hops for hops in graph.checked(source=source).hops(source)]


def _search(graph: Graph, source: int, preferred: Nodes) -> tuple[Nodes, int]:
    """The order and the depth of the search that always goes to the earliest of `preferred`."""
    place = {node: index for index, node in enumerate(preferred)}
    visited: dict[int, None] = {}
    stack, depth = [iter([source])], 0
    while stack:
        node = next((node for node in stack[-1] if node not in visited), None)
        if node is None:
            stack.pop()
        else:
            visited[node] = None
            depth = max(depth, len(stack))
            onward = sorted(graph.successors[node], key=lambda each: place.get(each, len(place)))
            stack.append(iter(onward))
    return list(visited), depth


def deep_recursion(silence: str, graph: Any = None, source: int = 0, n_nodes: int = 0) -> bool:
    """A depth-first search goes at least 10,000 nodes deep."""
    return (_search(graph.exact(), source, [])[1] if graph else n_nodes) >= DEEP


@operations.of(causes=[deep_recursion], examples=_from_node_0)
def dfs(graph: GivenGraph, source: Source, answer: Answer[Nodes]) -> None:
    exact = graph.checked(source=source)
    order = answer.get(could_be=_search(exact, source, [])[0])
    nearest, _ = _search(exact, source, order)
    expect("the order, beside the nearest depth-first one,", order, nearest)


@operations.of(
    "dfs",
    name="path.dfs",
    rust="""
        let mut graph = $Graph::with_nodes($n_nodes);
        for node in 1..$n_nodes {
            $graph.add_edge(node - 1, node, 1.0);
        }
        let order = $graph.dfs(0);
        let answer = order.len();
    """,
    causes=[deep_recursion],
    # Every build has the stack for the first, and none for the second.
    examples=[{"n_nodes": 5000}, {"n_nodes": 300_000}],
    fields={"generated": 4, "simplifier": ""},
)
def dfs_of_a_path(n_nodes: NodeCount) -> Unsigned:
    """How many nodes are visited along 0 → 1 → …, which would take a megabyte to write as edges."""
    leave_open(not n_nodes, "a path without nodes has no start")
    return n_nodes


def mostly_directed(draw: Draw) -> None:
    draw.args["directed"] = not draw.rarely(0.05)


@operations.of(amend=mostly_directed, examples=examples.large, varies_in="order")
def topological_sort(graph: GivenGraph, answer: Answer[Nodes | None]) -> None:
    exact = graph.checked()
    is_acyclic = exact.is_acyclic
    may_refuse(not is_acyclic, "the graph has a cycle", or_panic=False)
    order = answer.get()
    if order is None:
        return demand(not is_acyclic, "no order is given, but the graph has no cycle")
    demand(is_acyclic, "an order is given, but the graph has a cycle", "answer_where_none_exists")
    is_whole = sorted(order) == list(range(exact.n_nodes))
    demand(is_whole, f"the order {show(order)} does not hold each node once")
    place = {node: index for index, node in enumerate(order)}
    for source, target in exact.arcs.tolist():
        if place[source] > place[target]:
            demand(False, f"the order puts {target} before {source}, against their edge")
    return answer.could_be(order)


@operations.of("topological_sort", name="stable.topological_sort", rust=_SORTING, has_rule=False)
def sort_is_stable(graph: GivenGraph, answer: Answer[bool]) -> None:
    """Whether 200 fresh copies give one order."""


@operations.of(amend=arguments.grow_from_edges, examples=examples.large)
def connected_components(graph: GivenGraph, answer: Answer[list[int]]) -> None:
    labels = {node: n for n, nodes in enumerate(graph.checked().components) for node in nodes}
    truth = [labels[node] for node in range(len(labels))]
    renamed: dict[int, int] = {}
    given = [renamed.setdefault(label, len(renamed)) for label in answer.get(could_be=truth)]
    expect("the renumbered list of labels", given, truth)


def _weighted(graph: GivenGraph, **ends: int) -> Graph:
    graph.checked(**ends)
    weights = [weight for *_, weight in graph.edges]
    is_usable = all(weight > -math.inf for weight in weights)
    must_refuse(not is_usable, "unusable-number", "a weight is NaN or minus infinity")
    is_too_heavy = any(HEAVIEST < abs(weight) < math.inf for weight in weights)
    leave_open(is_too_heavy, f"a weight is past the limit of {HEAVIEST:g}")
    why = "Dijkstra's algorithm is meant for finite weights that are not negative"
    may_refuse(not all(0 <= weight < math.inf for weight in weights), why, or_panic=False)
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
    with suppress(ValueError, InputError):
        search = msgspec.convert(from_wire(args), _Search)
        if len(search.edges) <= 200 and any(min(edge, default=0) < 0 for edge in search.edges):
            edges = arguments.as_triples([e for e in search.edges if math.isfinite(sum(e))])
            exact = GivenGraph(search.n_nodes, edges, search.directed).exact()
            distances = exact.distances(search.source)
            return search.processor_seconds if -math.inf in distances else None
    return None


HANG = {"processor_seconds": _seconds_of_a_known_hang}


def make_weights_negative(draw: Draw) -> None:
    """Differences of heights add nothing to a cycle, so edges turn negative and no cycle does."""
    args, sampler = draw.args, draw.sampler
    if args["n_nodes"] <= NODES.large and draw.rarely(0.08):
        heights = [sampler.randint(0, 9) for _ in range(args["n_nodes"])]
        args["directed"] = True
        args["edges"] = [
            [a, b, float(sampler.randint(0, 9) + heights[a] - heights[b])]
            for a, b, *_ in args["edges"]
        ]


def _with_odd_weights() -> list[Arguments]:
    odd = [examples.graph(2, [(0, 1, w)], False) for w in (-1.0, "NaN", "Infinity", 0.0, 1e299)]
    return examples.each_with([*examples.large(), *odd, examples.detours()], source=0)


def _end_to_end() -> list[Arguments]:
    return [each | {"target": max(each["n_nodes"] - 1, 0)} for each in _with_odd_weights()]


@operations.of(rust=_DIJKSTRA, amend=make_weights_negative, examples=_with_odd_weights, fields=HANG)
def dijkstra(graph: GivenGraph, source: Source, answer: Answer[Vector]) -> None:
    truth = list(map(float, _weighted(graph, source=source).distances(source)))
    must_refuse(-math.inf in truth, *_CYCLE)
    given = answer.get(could_be=truth)
    scale = _cancellation(graph)
    expect("the list of distances", given, truth, accuracy=TIE_TOLERANCE, scale=scale)


@operations.of(amend=make_weights_negative, examples=_end_to_end, fields=HANG)
def shortest_path(
    graph: GivenGraph, source: Source, target: Target, answer: Answer[Nodes | None]
) -> None:
    exact = _weighted(graph, source=source, target=target)
    distances = exact.distances(source)
    least = float(distances[target])
    # A negative cycle off the way to the target need not be noticed, but must not cause a hang.
    must_refuse(least == -math.inf or (-math.inf in distances and not answer.is_given), *_CYCLE)
    is_reached = least < math.inf
    may_refuse(not is_reached, "no path leads to the target", or_panic=False)
    path = answer.get()
    if path is None:
        return demand(not is_reached, f"no path is given, but one of length {show(least)} exists")
    demand(is_reached, "a path is given, but none exists", "answer_where_none_exists")
    joins_the_ends = path[:1] + path[-1:] == [source, target] and max(path) < exact.n_nodes
    demand(joins_the_ends, f"{show(path)} is no path from {source} to {target}")
    length = float(exact.path_length(path))
    demand(length < math.inf, f"the path {show(path)} takes an edge that does not exist")
    given, true = (show(each, digits_apart(length, least)) for each in (length, least))
    is_shortest = length - least <= TIE_TOLERANCE * max(abs(least), _cancellation(graph))
    demand(is_shortest, f"the path {show(path)} has the length {given}, and the least is {true}")
    return answer.could_be(path)
