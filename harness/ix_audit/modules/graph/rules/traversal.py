"""Searches, orders and components. Any valid order and any labelling is right."""

from msgspec import UNSET, UnsetType

from ix_audit.calls import Outcome
from ix_audit.judge.rulings import agrees, contrast, diverges, refused, with_truth
from ix_audit.modules.graph.rules.validity import graph_of
from ix_audit.modules.graph.shapes import GraphArguments, Nodes, Size, SourceArguments
from ix_audit.reference import Graph
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

DEEP = 10_000
_RECURSES = "deep-recursion", f"the search goes at least {DEEP:,} nodes deep"


def refusal(arguments: Size) -> Judgement:
    return (
        refused() if getattr(arguments, "size", arguments.n_nodes) else agrees("It has no nodes.")
    )


def rule_bfs(arguments: SourceArguments, answer: list[int] | None) -> Judgement:
    truth = [-1 if hops is None else hops for hops in graph_of(arguments).hops(arguments.source)]
    if answer is None:
        return with_truth(refused(), truth)
    if answer == truth:
        return with_truth(agrees(), truth)
    return with_truth(diverges(contrast("the list of hop counts", answer, truth)), truth)


def rule_dfs(arguments: SourceArguments, answer: Nodes | None) -> Judgement:
    graph = graph_of(arguments)
    truth, _ = _search(graph, arguments.source, [])
    if answer is None:
        return with_truth(refused(), truth)
    nearest = truth if answer == truth else _search(graph, arguments.source, answer)[0]
    if answer == nearest:
        return with_truth(agrees(), answer)
    return with_truth(diverges(_departure(answer, nearest)), truth)


def _departure(answer: Nodes, nearest: Nodes) -> str:
    """Where the answer parts from the search that follows it longest."""
    for place, (given, due) in enumerate(zip(answer, nearest, strict=False)):
        if given != due:
            return (
                f"entry {place} of the order is node {given}, where a depth-first search that "
                f"agrees so far visits node {due}"
            )
    return f"the order lists {counted(len(answer), 'node')} where a search visits {len(nearest)}"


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


def overflow(arguments: SourceArguments | Size, outcome: Outcome) -> tuple[str, str] | None:
    """A stack that overflows ends the process, so no panic is ever reported."""
    depth = arguments.n_nodes
    if isinstance(arguments, SourceArguments):
        _, depth = _search(graph_of(arguments), arguments.source, [])
    return _RECURSES if outcome.unanswered and depth >= DEEP else None


def rule_dfs_of_a_path(arguments: Size, answer: int | None) -> Judgement:
    truth = arguments.n_nodes
    if not truth:
        return Judgement("undecided", reason="A path without nodes has no start.")
    if answer is None:
        return with_truth(refused(), truth)
    ruling = agrees() if answer == truth else diverges(f"{answer} of {truth} nodes are visited")
    return with_truth(ruling, truth)


def rule_topological_sort(arguments: GraphArguments, answer: Nodes | UnsetType | None) -> Judgement:
    graph = graph_of(arguments)
    if not graph.is_acyclic:
        if answer is None or answer is UNSET:
            return agrees("The graph has a cycle.")
        return diverges(
            "an order is given, but the graph has a cycle", kind="answer_where_none_exists"
        )
    if answer is None:
        return refusal(arguments)
    if answer is UNSET:
        return diverges("no order is given, but the graph has no cycle")
    if sorted(answer) != list(range(graph.n_nodes)):
        return diverges(f"the order {show(answer)} does not hold each node once")
    place = {node: index for index, node in enumerate(answer)}
    for source, target in graph.arcs.tolist():
        if place[source] > place[target]:
            return diverges(f"the order puts {target} before {source}, against their edge")
    return with_truth(agrees(), answer)


def rule_components(arguments: GraphArguments, answer: list[int] | None) -> Judgement:
    graph = graph_of(arguments)
    truth = [0] * graph.n_nodes
    for label, nodes in enumerate(graph.components):
        for node in nodes:
            truth[node] = label
    if answer is None:
        return with_truth(refusal(arguments), truth)
    renamed: dict[int, int] = {}
    labels = [renamed.setdefault(label, len(renamed)) for label in answer]
    if labels == truth:
        return with_truth(agrees(), answer)
    return with_truth(diverges(contrast("the renumbered list of labels", labels, truth)), truth)
