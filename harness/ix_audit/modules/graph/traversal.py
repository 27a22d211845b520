"""Searches, orders and components. Any valid order and any labelling is right."""

from typing import Literal, NamedTuple

from ix_audit.kit import (
    Answer,
    Draw,
    Specifications,
    Unsigned,
    demand,
    expect,
    leave_open,
    may_refuse,
)
from ix_audit.modules.graph import examples
from ix_audit.modules.graph.arguments import (
    FIELDS,
    GRAPH,
    GivenGraph,
    NodeCount,
    Nodes,
    Source,
    asking,
    building,
    by_node,
    in_200_copies,
)
from ix_audit.modules.graph.drawing import grow_from_edges
from ix_audit.modules.graph.tool import (
    TOOL,
    TOOL_FIELDS,
    ToolGraph,
    add_a_stray_edge,
    either,
    expect_echo,
    in_order,
    keyed,
    unless_absent,
)
from ix_audit.reference import Graph
from ix_audit.text import counted, show

operations = Specifications()
DEEP = 10_000
_SEARCHES = examples.each_with(examples.large, source=0)
_TOOL_SEARCHES = [examples.path(examples.PAST_A_BYTE) | {"source": node} for node in (0, 300)]


@operations.of(
    f"{GRAPH}::bfs",
    rust=building() + by_node("answer", "$graph.bfs()"),
    examples=_SEARCHES,
    fields=FIELDS,
)
def bfs(graph: GivenGraph, source: Source) -> list[int]:
    return [-1 if hops is None else hops for hops in graph.checked(source=source).hops(source)]


class Hops(NamedTuple):
    distances: dict[str, int]
    source: int | None = None


@operations.tool(
    *TOOL,
    amend=add_a_stray_edge,
    examples=[each | {"operation": "bfs"} for each in _TOOL_SEARCHES],
    fields=TOOL_FIELDS,
)
def tool_bfs(
    operation: Literal["bfs"], graph: ToolGraph, source: Source, answer: Answer[Hops]
) -> None:
    hops = bfs(graph.checked(), source)
    answer.could_be({"distances": keyed(hops)})
    reply = answer.get()
    expect("the list of hop counts", in_order(reply.distances, -1), hops)
    expect_echo("source", reply.source, source)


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


def deep_recursion(
    silence: str, graph: GivenGraph | ToolGraph | None = None, source: int = 0, n_nodes: int = 0
) -> bool:
    """A depth-first search goes at least 10,000 nodes deep."""
    return (_search(either(graph).exact(), source, [])[1] if graph else n_nodes) >= DEEP


@operations.of(
    f"{GRAPH}::dfs", rust=asking("dfs"), causes=[deep_recursion], examples=_SEARCHES, fields=FIELDS
)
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


class Visits(NamedTuple):
    visit_order: Nodes
    source: int | None = None


@operations.tool(
    *TOOL,
    causes=[deep_recursion],
    examples=lambda: [
        each | {"operation": "dfs"}
        for each in (*_TOOL_SEARCHES, examples.path(50_000) | {"source": 0})
    ],
)
def tool_dfs(
    operation: Literal["dfs"], graph: ToolGraph, source: Source, answer: Answer[Visits]
) -> None:
    order = answer.seen_as(lambda reply: reply.visit_order, lambda nodes: {"visit_order": nodes})
    dfs(graph.checked(), source, order)
    expect_echo("source", answer.get().source, source)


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


def _mostly_directed(draw: Draw) -> None:
    draw.args["directed"] = not draw.rarely(0.05)


@operations.of(
    f"{GRAPH}::topological_sort",
    rust=asking("topological_sort"),
    amend=_mostly_directed,
    varies_in="order",
    examples=examples.large,
    fields=FIELDS,
)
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


class Order(NamedTuple):
    order: Nodes
    is_dag: bool


@operations.tool(
    *TOOL,
    amend=_mostly_directed,
    varies_in="order",
    examples=[examples.path(examples.PAST_A_BYTE) | {"operation": "topological_sort"}],
)
def tool_topological_sort(
    operation: Literal["topological_sort"], graph: ToolGraph, answer: Answer[Order]
) -> None:
    order = answer.seen_as(lambda reply: unless_absent(*reply), lambda nodes: {"order": nodes})
    topological_sort(graph.checked(), order)


@operations.of(
    f"{GRAPH}::topological_sort",
    name="stable.topological_sort",
    rust=in_200_copies(asking("topological_sort"), "answer"),
    has_rule=False,
)
def sort_is_stable(graph: GivenGraph, answer: Answer[bool]) -> None:
    """Whether 200 fresh copies give one order."""


@operations.of(
    f"{GRAPH}::connected_components",
    rust=asking("connected_components"),
    amend=grow_from_edges,
    examples=examples.large,
    fields=FIELDS,
)
def connected_components(graph: GivenGraph, answer: Answer[list[int]]) -> None:
    labels = {node: n for n, nodes in enumerate(graph.checked().components) for node in nodes}
    truth = [labels[node] for node in range(len(labels))]
    answer.could_be(truth)
    renamed: dict[int, int] = {}
    given = [renamed.setdefault(label, len(renamed)) for label in answer.get()]
    expect("the renumbered list of labels", given, truth)
