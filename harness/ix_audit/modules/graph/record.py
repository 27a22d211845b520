"""The module as the engine sees it."""

from functools import partial

from ix_audit.modules.graph import rust, shapes
from ix_audit.modules.graph.shapes import Nodes
from ix_audit.operations import Module, Operation, Page, Tool, Unsigned, Vector

_EDGES = [[0, 1, 4], [0, 2, 1], [2, 1, 2], [1, 3, 1], [3, 0, 7], [4, 2, 3]]
_GRAPH = {"n_nodes": 5, "edges": _EDGES, "directed": True}
_SEARCH = _GRAPH | {"source": 2}
_ACYCLIC = _GRAPH | {"edges": _EDGES[:4]}
_ROUTE = {
    "skills": [
        {"id": "load", "token_cost": 1, "capabilities": ["read"], "dependencies": []},
        {"id": "fit", "token_cost": 5, "capabilities": ["train"], "dependencies": ["load"]},
    ],
    "required_capabilities": ["train", "plot"],
    "token_budget": 4,
}
_ROUNDING, _ORDER = "agreement:same_but_for_rounding", "agreement:same_but_for_order"

_method = partial(
    Operation,
    arguments=shapes.GraphArguments,
    answer=Vector,
    sample=_GRAPH,
    validity="rules.validity:of_graph",
    generator="generators:any_graph",
    suite="suite:centralities",
    simplifier="generators:ways_to_simplify",
)
_search = partial(
    _method,
    arguments=shapes.SourceArguments,
    sample=_SEARCH,
    generator="generators:search",
    suite="suite:searches",
)
_weighted = partial(
    _search,
    validity="rules.validity:of_weighted_graph",
    processor_seconds="allowances:for_distances",
)
_iterated = partial(_method, same=_ROUNDING, budgets={"iterations": 100}, costs={"iterations": 500})

_OPERATIONS = {
    "graph.bfs": _search(answer=list[int], rule="rules.traversal:rule_bfs", rust=rust.BFS),
    "graph.dfs": _search(
        answer=Nodes,
        rule="rules.traversal:rule_dfs",
        panic_cause="rules.traversal:overflow",
        rust=rust.DFS,
    ),
    "graph.dijkstra": _weighted(
        rule="rules.paths:rule_dijkstra",
        rust=rust.DIJKSTRA,
        generator="generators:distances",
        suite="suite:distances",
    ),
    "graph.shortest_path": _weighted(
        arguments=shapes.PathArguments,
        answer=Nodes | None,
        sample=_SEARCH | {"target": 0},
        awkward={"no path": _SEARCH | {"target": 4}},
        rule="rules.paths:rule_shortest_path",
        rust=rust.SHORTEST_PATH,
        generator="generators:path",
        suite="suite:paths",
    ),
    "graph.topological_sort": _method(
        answer=Nodes | None,
        sample=_ACYCLIC,
        awkward={"a cycle": _GRAPH},
        rule="rules.traversal:rule_topological_sort",
        same=_ORDER,
        rust=rust.TOPOLOGICAL_SORT,
        generator="generators:order",
        suite="suite:structures",
    ),
    "graph.pagerank": _iterated(
        arguments=shapes.RankArguments,
        sample=_GRAPH | {"damping": 0.85, "iterations": 100},
        rule="rules.centrality:rule_pagerank",
        rust=rust.PAGERANK,
        generator="generators:ranks",
        suite="suite:ranks",
    ),
    "graph.connected_components": _method(
        answer=list[int],
        sample=_ACYCLIC,
        rule="rules.traversal:rule_components",
        rust=rust.COMPONENTS,
        suite="suite:structures",
    ),
    "graph.degree_centrality": _method(
        rule="rules.centrality:rule_degree", rust=rust.DEGREE, suite="suite:structures"
    ),
    "graph.closeness_centrality": _method(
        rule="rules.centrality:rule_closeness", rust=rust.CLOSENESS
    ),
    "graph.betweenness_centrality": _method(
        rule="rules.centrality:rule_betweenness", same=_ROUNDING, rust=rust.BETWEENNESS
    ),
    "graph.eigenvector_centrality": _iterated(
        arguments=shapes.IterationArguments,
        sample=_GRAPH | {"iterations": 100},
        rule="rules.centrality:rule_eigenvector",
        rust=rust.EIGENVECTOR,
        generator="generators:eigenvector",
        suite="suite:eigenvectors",
    ),
    # How many nodes `dfs` visits along 0 → 1 → …, which would take a megabyte to write as edges.
    "path.dfs": Operation(
        arguments=shapes.Size,
        answer=Unsigned,
        sample={"n_nodes": 3},
        rule="rules.traversal:rule_dfs_of_a_path",
        panic_cause="rules.traversal:overflow",
        rust=rust.DFS_OF_A_PATH,
        suite="suite:long_paths",
    ),
    "code.compute_laplacian_spectrum": Operation(
        arguments=shapes.LaplacianArguments,
        answer=shapes.Spectrum,
        sample={"n_nodes": 5, "edges": [edge[:2] for edge in _EDGES]},
        rule="rules.spectrum:rule_laplacian",
        validity="rules.validity:of_laplacian",
        rust=rust.LAPLACIAN,
        generator="generators:laplacian",
        suite="suite:laplacians",
        simplifier="generators:ways_to_simplify",
    ),
    "routing.route": Operation(
        arguments=shapes.RouteArguments,
        answer=shapes.Route,
        sample=_ROUTE,
        rule="rules.routing:rule_route",
        validity="rules.routing:of_route",
        same=_ORDER,
        rust=rust.ROUTE,
        generator="generators:route",
        suite="suite:routes",
    ),
    "routing.rank_skills": Operation(
        arguments=shapes.RankingArguments,
        answer=shapes.Ranking,
        sample={
            "skills": [
                {"id": "load", "relevance_scores": [["data", 0.9], ["ml", 0.3]]},
                {"id": "fit", "relevance_scores": [["ml", 0.8]]},
            ],
            "query_type": "ml",
            "top_k": 1,
        },
        rule="rules.routing:rule_ranking",
        validity="rules.routing:of_ranking",
        same=_ORDER,
        rust=rust.RANK_SKILLS,
        generator="generators:ranking",
        suite="suite:rankings",
    ),
    "handler.graph": Operation(
        arguments=shapes.ToolParameters,
        answer=shapes.ToolReply,
        sample=_SEARCH | {"operation": "dijkstra"},
        awkward={"a missing parameter": {}},
        rule="rules.tool:rule_tool",
        validity="rules.tool:of_parameters",
        panic_cause="rules.tool:overflow",
        same="agreement:same_reply",
        rust=rust.GRAPH_TOOL,
        tool=Tool("ix_graph", integers=("n_nodes", "source", "target")),
        processor_seconds="allowances:for_tool",
        generator="generators:tool",
        suite="suite:tool_calls",
        simplifier="generators:ways_to_simplify",
        budgets={"iterations": 100},
    ),
    # Whether 200 fresh copies give one order. Claims ask these; no rule does.
    "stable.route": Operation(
        arguments=shapes.RouteArguments, answer=bool, rust=rust.ROUTE_IS_STABLE
    ),
    "stable.topological_sort": Operation(
        arguments=shapes.GraphArguments, answer=bool, rust=rust.SORT_IS_STABLE
    ),
    # The lesson calls this handler as a function. The server holds its tool for approval.
    "agent.mesh_correlate": Operation(
        arguments=shapes.MeshArguments, answer=shapes.Mesh, rust=rust.MESH
    ),
}

MODULE = Module(
    name="graph",
    title="Graph algorithms and skill routing",
    operations=_OPERATIONS,
    sources=("crates/ix-graph/src/graph.rs", "crates/ix-graph/src/routing.rs"),
    audited=("Graph::new", "Graph::neighbors"),
    not_audited=dict.fromkeys(
        ("astar", "beam_search"), "in `state_space.rs`, which no other crate of IX calls"
    ),
    lesson="The lesson is MAT-019, on graphs, centrality and spectra, in GuitarAlchemist/Demerzel.",
    pages={
        "graph-experiments": Page(
            "The graph lesson's experiments",
            "Section 7 of the lesson MAT-019 proposes seven experiments, which its authors have "
            "not run. They are numbered 21 to 27 here. The predictions are the lesson's, and were "
            "locked before this run; each experiment says which values had been seen before that.",
        )
    },
    causes="rules.causes:CAUSES",
)
