"""The tool `ix_graph`. Each of its operations is judged as the method that it calls."""

import math
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from ix_audit.judge.causes import MALFORMED_PARAMETER
from ix_audit.kit import Answer, Draw, Kind, Specifications, Unsigned
from ix_audit.kit.kinds.graphs import NodeCount, node_pairs, weighted_edges
from ix_audit.kit.statements import demand, expect, expect_one_of, expect_shape, must_refuse
from ix_audit.modules.graph import arguments, centrality, searches
from ix_audit.modules.graph.arguments import Directed, GivenGraph, Nodes, Source, Target
from ix_audit.modules.graph.examples import PAST_A_BYTE, graph, path, star
from ix_audit.modules.graph.simplifying import SHRINKING
from ix_audit.operations import Arguments, Matrix, Tool, Vector
from ix_audit.reference import Graph

# Without `iterations` among the integers, since the tool reads 5.0 there otherwise than 5.
_TOOL = Tool("ix_graph", ("n_nodes", "source", "target"))
operations = Specifications(fields={"tool": _TOOL, **SHRINKING})
_mode = partial(operations.tool, "ix_graph", "ix_agent::handlers::graph_ops")
DEFAULT_PASSES = 100
_MALFORMED_EDGES = ([0.5, 0], [-1, 0], [0], [0, 0, "5"])


def _edges(draw: Draw) -> object:
    return (node_pairs if draw.sampler.chance(0.2) else weighted_edges)(draw)


class ToolGraph(NamedTuple):
    n_nodes: NodeCount
    edges: Annotated[Matrix, Kind(_edges)]
    directed: Directed = True

    def exact(self) -> Graph:
        return Graph(self.n_nodes, arguments.as_triples(self.edges), self.directed)

    def checked(self) -> GivenGraph:
        lacks_an_end = any(len(edge) < 2 for edge in self.edges)
        must_refuse(lacks_an_end, MALFORMED_PARAMETER, "an edge lacks an end")
        arguments.require_ends(self.edges, self.n_nodes)
        return GivenGraph(self.n_nodes, arguments.as_triples(self.edges), self.directed)


class Reply(NamedTuple):
    """Each operation gives two or three of these. A null stands for a number that is not finite."""

    distances: dict[str, float | None] | None = None
    source: int | None = None
    path: Nodes | None = None
    found: bool | None = None
    pagerank: dict[str, float | None] | None = None
    damping: float | None = None
    iterations: Unsigned | None = None
    converged: bool = True
    """IX does not tell this yet. A reply that says that it has not settled is honest."""
    visit_order: Nodes | None = None
    order: Nodes | None = None
    is_dag: bool | None = None


Told: TypeAlias = Answer[Reply]


def _field(
    answer: Told, key: str, flag: str = "", null: float = math.inf, **echoes: Any
) -> Answer[Any]:
    """As the method answers. `flag` tells whether there is one, and `echoes` repeat the call."""

    def read(reply: Reply) -> Any:
        for name, asked in echoes.items():
            expect_one_of(f"the reply's {name}", getattr(reply, name), asked, None)
        value, exists = getattr(reply, key), getattr(reply, flag, True)
        is_complete = None not in (value, exists)
        demand(is_complete, f"the reply lacks its {key}, or does not say whether there is one")
        demand(exists or not value, f"the reply gives a {key} and says that there is none")
        if not isinstance(value, dict):
            return value if exists else None
        demand(value.keys() == set(map(str, range(len(value)))), f"the reply's {key} skips a node")
        return [
            null if (entry := value[str(node)]) is None else entry for node in range(len(value))
        ]

    def write(truth: list[Any]) -> Any:
        by_node = {str(node): None if entry == null else entry for node, entry in enumerate(truth)}
        return {key: by_node if key in ("distances", "pagerank") else truth}

    return answer.seen_as(read, write)


def _passes_made(iterations: float | None, reply: Reply) -> int:
    """The reply tells, since it is the tool's choice if the call names no number."""
    return int(next(n for n in (reply.iterations, iterations, DEFAULT_PASSES) if n is not None))


def _told(iterations: float | None, reply: Any) -> tuple[int, Vector]:
    """The passes and the ranks, as the method's causes take them."""
    ranks = [reply.pagerank[str(node)] or 0.0 for node in range(len(reply.pagerank))]
    return _passes_made(iterations, reply), ranks


def dangling_node(
    graph: Any, damping: float, iterations: Any, answer: Reply, truth: Any, part: str
) -> bool:
    """A node has no outgoing edge, so its rank has nowhere to go."""
    told, true = _told(iterations, answer), list(truth["pagerank"].values())
    return part == "PageRank" and centrality.dangling_node(graph, damping, *told, true)


def too_few_passes(graph: Any, damping: float, iterations: Any, answer: Reply, part: str) -> bool:
    """The iteration has not settled after the number of passes made."""
    told = _told(iterations, answer)
    return part == "PageRank" and centrality.too_few_passes(graph, *told, damping)


def default_passes(graph: Any, damping: float, iterations: Any, answer: Reply, part: str) -> bool:
    """The number of passes that the tool chooses is too small for the damping."""
    is_chosen = iterations is None and damping < 1
    return is_chosen and too_few_passes(graph, damping, iterations, answer, part)


def integral_float(graph: Any, damping: float, iterations: Any, answer: Reply, part: str) -> bool:
    """A tool's integer parameter is written with a decimal point, as in 5.0."""
    is_ignored = isinstance(iterations, float) and _passes_made(iterations, answer) != iterations
    is_echo = part == "the reply's iterations"
    return is_ignored and (is_echo or too_few_passes(graph, damping, iterations, answer, part))


def _examples() -> list[Arguments]:
    ends = {"source": 0, "target": PAST_A_BYTE - 1}
    names = ("bfs", "dfs", "dijkstra", "shortest_path", "topological_sort", "pagerank")
    slow = star(4) | {"operation": "pagerank", "damping": 0.99}
    oddly_weighted = [graph(2, [(0, 1, w)], False) for w in (-1.0, "5")]
    return [
        *(path(PAST_A_BYTE) | ends | {"operation": name} for name in names),
        *(path(3) | ends | {"operation": name, "source": 7} for name in names[:4]),
        path(3) | ends | {"operation": "shortest_path"},
        *(each | {"operation": "dijkstra", "source": 0} for each in oddly_weighted),
        *(slow | more for more in ({}, {"iterations": 2000}, {"iterations": 2000.0})),
        *(slow | more for more in ({"damping": 1.5}, {"damping": "0.5"}, {"directed": "false"})),
        slow | {"n_nodes": 4.0, "damping": 0.5},
        path(50_000) | {"operation": "dfs", "source": 0},
    ]


_CAUSES = (dangling_node, integral_float, default_passes, too_few_passes)


@_mode(causes=_CAUSES, examples=_examples, **centrality.ITERATED)
def tool_pagerank(
    operation: Literal["pagerank"],
    graph: ToolGraph,
    answer: Told,
    damping: centrality.Damping = 0.85,
    iterations: Annotated[Unsigned | float | None, Kind(centrality.draw_passes)] = None,
) -> None:
    is_no_count = iterations and (iterations % 1 or iterations < 0)
    must_refuse(is_no_count, MALFORMED_PARAMETER, f"{iterations} is no number of iterations")
    given, reply = graph.checked(), answer.get() if answer.is_given else Reply()
    passes = _passes_made(iterations, reply)
    asked = passes if iterations is None else int(iterations)
    told = _field(answer, "pagerank", null=math.nan, damping=damping, iterations=asked)
    may_give_up = not reply.converged and 0 <= damping <= 1 and given.n_nodes
    if may_give_up and not centrality.settles(given.exact(), damping, passes):
        return expect_shape("PageRank", told.get(), given.n_nodes)
    return centrality.pagerank(given, damping, passes, told)


@_mode(amend=partial(arguments.add_a_stray_edge, chance=0.15, malformed=_MALFORMED_EDGES))
def tool_bfs(operation: Literal["bfs"], graph: ToolGraph, source: Source, answer: Told) -> None:
    told = _field(answer, "distances", source=source)
    hops = searches.bfs(graph.checked(), source)
    expect("the list of hop counts", told.get(could_be=hops), hops)


@_mode(causes=[searches.deep_recursion])
def tool_dfs(operation: Literal["dfs"], graph: ToolGraph, source: Source, answer: Told) -> None:
    searches.dfs(graph.checked(), source, _field(answer, "visit_order", source=source))


@_mode(amend=searches.mostly_directed, varies_in="order")
def tool_order(operation: Literal["topological_sort"], graph: ToolGraph, answer: Told) -> None:
    searches.topological_sort(graph.checked(), _field(answer, "order", flag="is_dag"))


@_mode(amend=searches.make_weights_negative, fields=searches.HANG)
def tool_dijkstra(
    operation: Literal["dijkstra"], graph: ToolGraph, source: Source, answer: Told
) -> None:
    searches.dijkstra(graph.checked(), source, _field(answer, "distances", source=source))


@_mode(amend=searches.make_weights_negative)
def tool_path(
    operation: Literal["shortest_path"],
    graph: ToolGraph,
    source: Source,
    target: Target,
    answer: Told,
) -> None:
    searches.shortest_path(graph.checked(), source, target, _field(answer, "path", flag="found"))
