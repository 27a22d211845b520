"""How Rust reaches each operation."""

from collections.abc import Mapping

from ix_audit.rust_calls import Function, Part, RustCall

_GRAPH, _ROUTER = "ix_graph::graph::Graph", "ix_graph::routing::SkillRouter"
_SOURCE = {"source": "usize"}
_WITH_NODES = Function(f"{_GRAPH}::with_nodes", {"n": "usize"}, "Self", values={"n": "$n_nodes"})
_ADD_EDGE = Function(
    f"{_GRAPH}::add_edge",
    {"from": "usize", "to": "usize", "weight": "f64"},
    on="graph",
    values={"from": "a", "to": "b", "weight": "weight"},
)
_BUILDING = {
    "with_nodes": _WITH_NODES,
    "add_edge": _ADD_EDGE,
    "add_both": Function(
        f"{_GRAPH}::add_undirected_edge",
        {"a": "usize", "b": "usize", "weight": "f64"},
        on="graph",
        values={"a": "a", "b": "b", "weight": "weight"},
    ),
}
_BUILD = """let (mut graph, directed) = ($with_nodes, $directed);
for (a, b, weight) in $edges {
    if directed {
        $add_edge;
    } else {
        $add_both;
    }
}
let answer = $method;"""


def _method(name: str, parameters: Mapping[str, str], returns: str, part: Part) -> RustCall:
    method = Function(f"{_GRAPH}::{name}", parameters, returns, on="graph")
    return RustCall("ix-graph", _BUILD, _BUILDING | {"method": method}, {"": part})


def _by_node(found: str) -> str:
    return f"(0usize..).map_while(|node| {found}).collect::<Vec<_>>()"


_NODES, _VECTOR = Part("answer", "usize", 1), Part("answer", "f64", 1)
_NODES_OR_NONE = _NODES._replace(optional=True)

BFS = _method(
    "bfs", _SOURCE, "HashMap<usize, i64>", Part(_by_node("answer.get(&node).copied()"), "i64", 1)
)
DFS = _method("dfs", _SOURCE, "Vec<usize>", _NODES)
DIJKSTRA = _method(
    "dijkstra",
    _SOURCE,
    "(HashMap<usize, f64>, HashMap<usize, Option<usize>>)",
    Part(_by_node("answer.0.get(&node).copied()"), "f64", 1),
)
SHORTEST_PATH = _method(
    "shortest_path", _SOURCE | {"target": "usize"}, "Option<Vec<usize>>", _NODES_OR_NONE
)
TOPOLOGICAL_SORT = _method("topological_sort", {}, "Option<Vec<usize>>", _NODES_OR_NONE)
PAGERANK = _method(
    "pagerank",
    {"damping": "f64", "iterations": "usize"},
    "HashMap<usize, f64>",
    Part(_by_node("answer.get(&node).copied()"), "f64", 1),
)
COMPONENTS = _method("connected_components", {}, "Vec<usize>", _NODES)
DEGREE = _method("degree_centrality", {}, "Vec<f64>", _VECTOR)
CLOSENESS = _method("closeness_centrality", {}, "Vec<f64>", _VECTOR)
BETWEENNESS = _method("betweenness_centrality", {}, "Vec<f64>", _VECTOR)
EIGENVECTOR = _method("eigenvector_centrality", {"iterations": "usize"}, "Vec<f64>", _VECTOR)
DFS_OF_A_PATH = RustCall(
    "ix-graph",
    """let mut graph = $with_nodes;
for b in 1..$n_nodes {
    let (a, weight) = (b - 1, 1.0);
    $add_edge;
}
let answer = $method;""",
    {
        "with_nodes": _WITH_NODES,
        "add_edge": _ADD_EDGE,
        "method": DFS.functions["method"]._replace(values={"source": "0"}),
    },
    {"": Part("answer.len()", "usize")},
)

LAPLACIAN = RustCall(
    "ix-code",
    "let answer = $spectrum;",
    {
        "spectrum": Function(
            "ix_code::physics::compute_laplacian_spectrum",
            {"n": "usize", "edges": "&[(usize, usize)]"},
            "LaplacianSpectrum",
            values={"n": "$n_nodes"},
        )
    },
    {
        "eigenvalues": Part("answer.eigenvalues", "f64", 1),
        "algebraic_connectivity": Part("answer.algebraic_connectivity", "f64"),
        "spectral_gap": Part("answer.spectral_gap", "f64"),
        "n_connected_components": Part("answer.n_connected_components", "usize"),
        "fiedler_vector": Part("answer.fiedler_vector", "f64", 1),
    },
    feature="physics",
)


def _routing(pattern: str, fields: str, method: Function, parts: Mapping[str, Part]) -> RustCall:
    code = f"""let mut router = $new;
for {pattern} in $skills {{
    let skill = SkillNode {{
        name: id.clone(),
        id,
        {fields}
    }};
    $add_skill;
}}
$build_graph;
let answer = $method;"""
    functions = {
        "new": Function(f"{_ROUTER}::new", {}, "Self"),
        "add_skill": Function(
            f"{_ROUTER}::add_skill", {"skill": "SkillNode"}, on="router", values={"skill": "skill"}
        ),
        "build_graph": Function(f"{_ROUTER}::build_graph", on="router"),
        "method": method,
    }
    return RustCall("ix-graph", code, functions, parts, uses=("ix_graph::routing::SkillNode",))


ROUTE = _routing(
    "(id, token_cost, capabilities, dependencies)",
    "token_cost, capabilities, dependencies,\n        relevance_scores: Default::default(),",
    Function(
        f"{_ROUTER}::route",
        {"required_capabilities": "&[String]", "token_budget": "f64"},
        "RoutePlan",
        on="router",
    ),
    {
        "execution_order": Part("answer.execution_order", "String", 1),
        "total_token_cost": Part("answer.total_token_cost", "f64"),
        "within_budget": Part("answer.within_budget", "bool"),
        "uncovered_capabilities": Part("answer.uncovered_capabilities", "String", 1),
    },
)
RANK_SKILLS = _routing(
    "(id, scores)",
    "token_cost: 1.0, capabilities: vec![], dependencies: vec![],\n"
    "        relevance_scores: scores.into_iter().collect(),",
    Function(
        f"{_ROUTER}::rank_skills",
        {"query_type": "&str", "top_k": "usize"},
        "Vec<(String, f64)>",
        on="router",
    ),
    {
        "ids": Part("answer.iter().map(|pair| pair.0.clone()).collect::<Vec<_>>()", "String", 1),
        "scores": Part("answer.iter().map(|pair| pair.1).collect::<Vec<_>>()", "f64", 1),
    },
)


def _is_stable(rust: RustCall, looped_over: str, order: str) -> RustCall:
    """Each new hash map has an order of its own, so one process shows what several would."""
    once = rust.code.replace(f"in {looped_over} ", f"in {looped_over}.iter().cloned() ")
    body = f"{once}\norders.insert({order});".replace("\n", "\n    ")
    code = f"let mut orders = std::collections::HashSet::new();\nfor _ in 0..200 {{\n    {body}\n}}"
    return rust._replace(code=code, parts={"": Part("orders.len() == 1", "bool")})


ROUTE_IS_STABLE = _is_stable(ROUTE, "$skills", "answer.execution_order")
SORT_IS_STABLE = _is_stable(TOPOLOGICAL_SORT, "$edges", "answer")


def _handler(name: str, parts: Mapping[str, Part], params: str = "$params") -> RustCall:
    path, values = f"ix_agent::handlers::{name}", {"params": params}
    handler = Function(path, {"params": "Value"}, "Value", "Result", values=values)
    return RustCall("ix-agent", "let answer = $handler;", {"handler": handler}, parts)


def _listed(key: str, scalar: str) -> str:
    return f'from_value::<Vec<{scalar}>>(answer["{key}"].clone()).unwrap()'


def _mapped(key: str) -> Part:
    found = f'answer["{key}"].get(node.to_string())'
    return Part(_by_node(f"{found}.map(|value| value.as_f64().unwrap_or(f64::INFINITY))"), "f64", 1)


GRAPH_TOOL = _handler(
    "graph_ops",
    {
        "found": Part('answer["found"] == true', "bool"),
        "distances": _mapped("distances"),
        "pagerank": _mapped("pagerank"),
        **{
            key: Part(_listed(key, "usize"), "usize", 1) for key in ("path", "visit_order", "order")
        },
    },
)
MESH = _handler(
    "mesh_correlate",
    {
        "centrality": Part(_listed("centrality", "f64"), "f64", 1),
        "components": Part(_listed("components", "usize"), "usize", 1),
        "hub": Part('answer["hub"].as_u64().unwrap() as usize', "usize"),
    },
    'json!({"series": $series})',
)
