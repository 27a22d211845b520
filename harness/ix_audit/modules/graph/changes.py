"""A graph that is queried, changed and queried again must answer as a fresh one would."""

from operator import attrgetter
from textwrap import indent
from typing import Annotated, NamedTuple

from ix_audit.kit import Answer, Draw, Kind, Specifications, Unsigned, expect, one_of
from ix_audit.kit.kinds.graphs import NODES
from ix_audit.modules.graph import centrality, searches
from ix_audit.modules.graph.arguments import GRAPH, GivenGraph, Nodes, building
from ix_audit.operations import Vector

operations = Specifications()
AnyNode = Annotated[Unsigned, Kind(lambda draw: draw.sampler.randrange(draw.args["n_nodes"]))]

_QUERIES = f"""let hops = $graph.bfs();
let found = $graph.dijkstra();
let distances: {searches.DISTANCES} = found.0;
let ranks = $graph.pagerank(0.85, 30);
let visit_order = $graph.dfs();
let path = $graph.shortest_path();
let order = $graph.topological_sort();
let components = $graph.connected_components();
let degree = $graph.degree_centrality();
let closeness = $graph.closeness_centrality();
let betweenness = $graph.betweenness_centrality();
let eigenvector = $graph.eigenvector_centrality(30);
"""
_BEFORE_A_LATE_EDGE = f"""#[allow(unused_variables)]
if to_come <= $late_edges {{
{indent(_QUERIES, "    ")}}}
to_come -= 1;
"""


class Answers(NamedTuple):
    hops: list[int]
    distances: Vector
    visit_order: Nodes
    path: Nodes | None
    order: Nodes | None
    components: Nodes
    degree: Vector
    closeness: Vector
    betweenness: Vector
    ranks: Vector
    eigenvector: Vector
    fresh_ranks: Vector
    """These two come from a graph that was never queried, so that no known fault counts twice."""
    fresh_eigenvector: Vector


def _add_late_edges(draw: Draw) -> None:
    """Between two of the nodes, to a new node, or as a cheaper copy of an edge."""
    args, sampler = draw.args, draw.sampler
    size = args["n_nodes"]
    for _ in range(args["late_edges"]):
        start = sampler.choice((args["source"], sampler.randrange(size)))
        edges = [
            [start, args["target"], 0.5],
            [sampler.randrange(size), start, 2.0],
            [start, size, 1.0],
        ]
        if args["edges"]:
            a, b, weight = sampler.choice(args["edges"])
            edges.append([a, b, weight / 2])
        args["edges"].append(edge := sampler.choice(edges))
        size += edge[1] == size


@operations.of(
    f"{GRAPH}::add_edge",
    rust=f"""{building("fresh")}let mut to_come = $edges.len();
{building(before_an_edge=_BEFORE_A_LATE_EDGE)}{_QUERIES}let fresh_ranks = $fresh.pagerank(0.85, 30);
let fresh_eigenvector = $fresh.eigenvector_centrality(30);""",
    sizes={"nodes": NODES._replace(large=30, limit=130)},
    amend=_add_late_edges,
    varies_in="order",
)
def after_add_edge(
    graph: GivenGraph,
    source: AnyNode,
    target: AnyNode,
    late_edges: Annotated[Unsigned, one_of(1, 1, 2, 3)],
    answer: Answer[Answers],
) -> None:
    """Every query is made before each of the last `late_edges` edges is added, and at the end."""
    searches.dijkstra(graph, source, answer.seen_as(attrgetter("distances")))
    searches.shortest_path(graph, source, target, answer.seen_as(attrgetter("path")))
    searches.dfs(graph, source, answer.seen_as(attrgetter("visit_order")))
    searches.topological_sort(graph, answer.seen_as(attrgetter("order")))
    searches.connected_components(graph, answer.seen_as(attrgetter("components")))
    given = answer.get()
    expect("the list of hop counts", given.hops, searches.bfs(graph, source))
    expect("closeness", given.closeness, centrality.closeness_centrality(graph))
    expect("betweenness", given.betweenness, centrality.betweenness_centrality(graph))
    expect("PageRank, beside a fresh graph's,", given.ranks, given.fresh_ranks)
    expect("the eigenvector, beside a fresh graph's,", given.eigenvector, given.fresh_eigenvector)
    centrality.degree_centrality(graph, answer.seen_as(attrgetter("degree")))
