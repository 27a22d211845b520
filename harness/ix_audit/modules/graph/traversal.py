"""Searches, orders and components. Any valid order and any labelling is right."""

from typing import Any

from ix_audit.kit import Answer, Draw, Unsigned
from ix_audit.kit.statements import demand, expect, leave_open, may_refuse
from ix_audit.modules.graph import drawing
from ix_audit.modules.graph.arguments import (
    GRAPH,
    GivenGraph,
    GraphSpecifications,
    NodeCount,
    Nodes,
    Source,
    asking,
    in_200_copies,
)
from ix_audit.reference import Graph
from ix_audit.text import counted, show

operations = GraphSpecifications()
DEEP = 10_000


@operations.method()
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


@operations.method(causes=[deep_recursion])
def dfs(graph: GivenGraph, source: Source, answer: Answer[Nodes]) -> None:
    exact = graph.checked(source=source)
    answer.could_be(_search(exact, source, [])[0])
    order = answer.get()
    nearest, _ = _search(exact, source, order)
    for place, (given, due) in enumerate(zip(order, nearest, strict=False)):
        if given != due:
            searching = f"a depth-first search that agrees so far visits node {due}"
            demand(False, f"entry {place} of the order is node {given}, where {searching}")
    listed = counted(len(order), "node")
    demand(order == nearest, f"the order lists {listed} where a search visits {len(nearest)}")


@operations.of(
    f"{GRAPH}::dfs",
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
    fields={"generated": 4},
)
def dfs_of_a_path(n_nodes: NodeCount) -> Unsigned:
    """How many nodes are visited along 0 → 1 → …, which would take a megabyte to write as edges."""
    leave_open(not n_nodes, "a path without nodes has no start")
    return n_nodes


def mostly_directed(draw: Draw) -> None:
    draw.args["directed"] = not draw.rarely(0.05)


@operations.method(amend=mostly_directed, varies_in="order")
def topological_sort(graph: GivenGraph, answer: Answer[Nodes | None]) -> None:
    exact = graph.checked()
    may_refuse(not exact.is_acyclic, "the graph has a cycle", or_panic=False)
    order = answer.get()
    if order is None:
        return demand(not exact.is_acyclic, "no order is given, but the graph has no cycle")
    demand(
        exact.is_acyclic, "an order is given, but the graph has a cycle", "answer_where_none_exists"
    )
    is_whole = sorted(order) == list(range(exact.n_nodes))
    demand(is_whole, f"the order {show(order)} does not hold each node once")
    place = {node: index for index, node in enumerate(order)}
    for source, target in exact.arcs.tolist():
        if place[source] > place[target]:
            demand(False, f"the order puts {target} before {source}, against their edge")
    return answer.could_be(order)


@operations.of(
    f"{GRAPH}::topological_sort",
    name="stable.topological_sort",
    rust=in_200_copies(asking("topological_sort"), "answer"),
    has_rule=False,
)
def sort_is_stable(graph: GivenGraph, answer: Answer[bool]) -> None:
    """Whether 200 fresh copies give one order."""


@operations.method(amend=drawing.grow_from_edges)
def connected_components(graph: GivenGraph, answer: Answer[list[int]]) -> None:
    labels = {node: n for n, nodes in enumerate(graph.checked().components) for node in nodes}
    truth = [labels[node] for node in range(len(labels))]
    answer.could_be(truth)
    renamed: dict[int, int] = {}
    given = [renamed.setdefault(label, len(renamed)) for label in answer.get()]
    expect("the renumbered list of labels", given, truth)
