from itertools import combinations

import networkx as nx
import numpy as np


def multigraph(n_nodes, edges, directed=True):
    graph = nx.MultiDiGraph()
    graph.add_nodes_from(range(n_nodes))
    for a, b, weight in ([*edge, 1][:3] for edge in edges):
        graph.add_weighted_edges_from([(a, b, weight)] + [(b, a, weight)] * (not directed))
    return graph


def by_node(graph, scores, absent=None):
    return [scores.get(node, absent) for node in range(len(graph))]


def centrality(function, **options):
    """Loops stay in, and networkx counts them."""
    return lambda graph, **_: by_node(graph, function(nx.Graph(graph), **options))


def shortest_path(graph, source, target):
    is_joined = nx.has_path(graph, source, target)
    return nx.bellman_ford_path(graph, source, target) if is_joined else None


def pagerank(graph, damping=0.85, iterations=None):
    return by_node(graph, nx.pagerank(graph, damping, None, 5000, 1e-13, weight=None))


def components(graph):
    parts = enumerate(nx.weakly_connected_components(graph))
    return by_node(graph, {node: 9 * label for label, nodes in parts for node in nodes})


QUERIES = {
    "bfs": lambda g, source: by_node(g, nx.single_source_shortest_path_length(g, source), -1),
    "dfs": lambda g, source: list(
        nx.dfs_preorder_nodes(g, source, sort_neighbors=lambda nodes: sorted(nodes, reverse=True))
    ),
    "dijkstra": lambda g, source: by_node(g, nx.single_source_bellman_ford(g, source)[0], np.inf),
    "shortest_path": shortest_path,
    "topological_sort": lambda g: (
        list(nx.topological_sort(g)) if nx.is_directed_acyclic_graph(g) else None
    ),
    "pagerank": pagerank,
    "connected_components": components,
    "degree_centrality": centrality(nx.degree_centrality),
    "closeness_centrality": centrality(nx.closeness_centrality),
    "betweenness_centrality": centrality(nx.betweenness_centrality, normalized=False),
    "eigenvector_centrality": centrality(nx.eigenvector_centrality, max_iter=3000, tol=1e-12),
}


def on_a_graph(query):
    return lambda n_nodes, edges, directed=True, **more: query(
        multigraph(n_nodes, edges, directed), **more
    )


def tool(graph, operation, **more):
    answer = QUERIES[operation](graph, **more)
    keyed = {str(node): value for node, value in enumerate(answer or [])}
    match operation:
        case "pagerank":
            return {"pagerank": keyed, **more}
        case "shortest_path":
            return {"path": answer or [], "found": answer is not None}
        case "topological_sort":
            return {"order": answer or [], "is_dag": answer is not None}
    return {"visit_order": answer, **more} if operation == "dfs" else {"distances": keyed, **more}


def after_add_edge(graph, source, target, late_edges):
    answers = {
        "hops": QUERIES["bfs"](graph, source),
        "distances": QUERIES["dijkstra"](graph, source),
        "visit_order": QUERIES["dfs"](graph, source),
        "path": shortest_path(graph, source, target),
        "order": QUERIES["topological_sort"](graph),
        "components": components(graph),
        "ranks": pagerank(graph),
        "fresh_ranks": pagerank(graph.copy()),
        "fresh_eigenvector": QUERIES["eigenvector_centrality"](graph.copy()),
    }
    names = ("degree", "closeness", "betweenness", "eigenvector")
    return answers | {name: QUERIES[f"{name}_centrality"](graph) for name in names}


def spectrum(n_nodes, edges):
    graph = nx.empty_graph(n_nodes, nx.MultiGraph)
    graph.add_edges_from(map(tuple, edges))
    values, vectors = np.linalg.eigh(nx.laplacian_matrix(graph).toarray())
    return {
        "eigenvalues": values[:3],
        "algebraic_connectivity": values[1],
        "spectral_gap": values[1],
        "n_connected_components": nx.number_connected_components(graph),
        "fiedler_vector": vectors[:, 1],
    }


def route(skills, required_capabilities, token_budget):
    """By trying every set of providers."""
    needs = nx.DiGraph({skill["id"]: skill["dependencies"] for skill in skills})
    costs = {skill["id"]: skill["token_cost"] for skill in skills}
    offers = {s["id"]: set(s["capabilities"]) for s in skills if s["capabilities"]}
    wanted = set(required_capabilities) & set().union(*offers.values())
    plans = (
        set(chosen).union(*(nx.descendants(needs, name) for name in chosen))
        for count in range(len(wanted) + 1)
        for chosen in combinations(offers, count)
        if wanted <= set().union(*map(offers.get, chosen))
    )
    best = min(plans, key=lambda plan: sum(map(costs.get, plan)))
    total = sum(map(costs.get, best))
    return {
        "execution_order": list(nx.topological_sort(needs.subgraph(best)))[::-1],
        "total_token_cost": total,
        "within_budget": total <= token_budget,
        "uncovered_capabilities": sorted(set(required_capabilities) - wanted),
    }


def rank_skills(skills, query_type, top_k):
    scores = np.array([dict(skill["relevance_scores"]).get(query_type, 0.0) for skill in skills])
    best = np.argsort(scores)[::-1][:top_k]
    return {"ids": [skills[place]["id"] for place in best], "scores": scores[best]}


PEERS = {f"graph.{name}": on_a_graph(query) for name, query in QUERIES.items()} | {
    "graph.after_add_edge": on_a_graph(after_add_edge),
    "handler.graph": on_a_graph(tool),
    "path.dfs": lambda n_nodes: len(nx.dfs_tree(nx.path_graph(n_nodes), 0)),
    "code.compute_laplacian_spectrum": spectrum,
    "routing.route": route,
    "routing.rank_skills": rank_skills,
}
