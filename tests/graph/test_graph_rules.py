"""The rules accept every right answer, refuse spoiled ones, and name only causes that explain."""

import itertools

import pytest

from ix_audit.calls import Call, Outcome, to_wire
from ix_audit.judge import judge
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.program import processor_seconds
from ix_audit.subjects.sameness import same_outcome

DEATH = Outcome("panic", "it was ended by signal 6", unanswered=True)
REFUSAL = Outcome("error", "no")


def graph(size, *edges, directed=True, **more):
    weighted = [[*edge, 1][:3] for edge in edges]
    return {"n_nodes": size, "edges": weighted, "directed": directed, **more}


def ruling(op, args, answer):
    """The verdict, or the cause of a divergence."""
    outcome = answer if isinstance(answer, Outcome) else Outcome("ok", to_wire(answer))
    judgement = judge(Call(op, args), outcome)
    return judgement.cause or judgement.verdict


def skills(*rows, wanted="x", budget=10):
    fields = ("id", "token_cost", "capabilities", "dependencies")
    listed = [dict(zip(fields, (n, c, [*o], [*d]), strict=True)) for n, c, o, d in rows]
    return {"skills": listed, "required_capabilities": [*wanted], "token_budget": budget}


def plan(order, cost, fits=True, uncovered=""):
    return {
        "execution_order": [*order],
        "total_token_cost": cost,
        "within_budget": fits,
        "uncovered_capabilities": [*uncovered],
    }


def spectrum(values, count, vector):
    return {
        "eigenvalues": values,
        "algebraic_connectivity": values[1],
        "spectral_gap": values[1],
        "n_connected_components": count,
        "fiedler_vector": vector,
    }


DIAMOND = [(0, 1), (0, 2), (1, 3), (2, 3)]
ACROSS = graph(4, *DIAMOND, source=0, target=3)
CITED = graph(3, (0, 2), (1, 2), damping=0.85, iterations=100)
STAR = graph(4, (0, 1), (0, 2), (0, 3), directed=False, damping=0.99, iterations=100)
UNSETTLED = [397 / 796 - (397 / 796 - 1 / 4) * 0.99**100]
UNSETTLED += [(1 - UNSETTLED[0]) / 3] * 3
HALF = {"damping": 0.5, "iterations": 100}
UNEVEN_RING = graph(3, (0, 1, 2), (1, 2, 5), (2, 0), **HALF)
DOUBLED = {"n_nodes": 2, "edges": [[0, 1], [1, 0]]}
TWO_EDGES = graph(5, (0, 1), (2, 3), iterations=100)
TRIANGLE = {"n_nodes": 3, "edges": [[0, 1], [1, 2], [2, 0]]}
HIDDEN_COST = skills(("a", 1, "x", "b"), ("b", 8, "", ""), ("c", 2, "x", ""), ("d", 3, "x", ""))
CYCLE = graph(3, (0, 1, -1), (1, 0, 0), (0, 2), source=0)
WEIGHTED = graph(2, (0, 0, 3), (0, 1, 1), (1, 0, 1), damping=1, iterations=100)
TOOL = {"operation": "pagerank", "n_nodes": 4, "edges": STAR["edges"], "directed": False}
TOOL_RANKS = {"pagerank": dict(zip("0123", UNSETTLED, strict=True)), "iterations": 100}
LOOPED = graph(2, (0, 0), (0, 1))
GIVEN_UP = TOOL_RANKS | {"converged": False}
HOPS = {"operation": "bfs", "n_nodes": 2, "edges": [[0, 1]], "source": 1}
CASES = [
    ("graph.shortest_path", ACROSS, [0, 1, 3], "agrees"),
    ("graph.shortest_path", ACROSS, [0, 2, 3], "agrees"),
    *(("graph.shortest_path", ACROSS, path, "unexplained") for path in ([0, 3], [], [0, 9, 3])),
    ("graph.shortest_path", ACROSS, None, "unexplained"),
    ("graph.shortest_path", ACROSS | {"source": 1, "target": 2}, None, "agrees"),
    ("graph.shortest_path", ACROSS | {"target": 4}, None, "unknown-endpoint"),
    ("graph.shortest_path", graph(2, (0, 1, -1), source=0, target=1), None, "unexplained"),
    ("graph.shortest_path", graph(2, (0, 1, -1), source=0, target=1), REFUSAL, "agrees"),
    ("graph.dijkstra", CYCLE, DEATH, "negative-cycle"),
    ("graph.dijkstra", CYCLE, REFUSAL, "agrees"),
    ("graph.dijkstra", CYCLE | {"source": 2}, ["Infinity", "Infinity", 0], "agrees"),
    ("graph.dijkstra", ACROSS, DEATH, "unexplained"),
    ("graph.dijkstra", ACROSS, REFUSAL, "unexplained"),
    ("graph.dijkstra", graph(2, (0, 1, 1e-20), source=0), [0, 0], "unexplained"),
    ("graph.bfs", graph(0, (1, 0), source=1), [1, 0], "agrees"),
    ("graph.bfs", graph(0, (2, 0), source=2), [1], "undecided"),
    ("graph.dfs", ACROSS, DEATH, "unexplained"),
    ("path.dfs", {"n_nodes": 10**6}, DEATH, "deep-recursion"),
    ("path.dfs", {"n_nodes": 10**6}, Outcome("panic", "oops"), "unexplained"),
    ("graph.topological_sort", graph(1, (0, 0)), None, "agrees"),
    ("graph.topological_sort", graph(1, (0, 0)), [0], "unexplained"),
    ("graph.topological_sort", graph(1), None, "unexplained"),
    ("graph.connected_components", TWO_EDGES, [7, 7, 0, 0, 3], "agrees"),
    ("graph.connected_components", TWO_EDGES, [7, 7, 0, 0, 7], "unexplained"),
    ("graph.pagerank", CITED, [0.05, 0.05, 0.135], "dangling-node"),
    ("graph.pagerank", CITED, [0.05, 0.05, 0.136], "unexplained"),
    ("graph.pagerank", CITED, REFUSAL, "unexplained"),
    ("graph.pagerank", STAR, UNSETTLED, "too-few-passes"),
    ("graph.pagerank", STAR | {"iterations": 101}, UNSETTLED, "unexplained"),
    ("graph.pagerank", STAR, REFUSAL, "agrees"),
    ("graph.pagerank", WEIGHTED, [0.8, 0.2], "undecided"),
    ("graph.pagerank", graph(2, (0, 1), (1, 0, 0), **HALF), [0.4, 0.6], "undecided"),
    ("graph.pagerank", graph(2, (0, 0), (0, 1), directed=False, **HALF), [0.6, 0.4], "undecided"),
    ("graph.pagerank", graph(2, (0, 0), (0, 0), (0, 1), (1, 0), **HALF), [0.6, 0.4], "undecided"),
    ("graph.pagerank", graph(2, (0, 0), (0, 0), (0, 1), (1, 0), **HALF), [0.7, 0.3], "unexplained"),
    ("graph.pagerank", UNEVEN_RING, [1 / 3 + 2e-6, 1 / 3 - 2e-6, 1 / 3], "unexplained"),
    ("graph.degree_centrality", graph(1), [1], "undecided"),
    ("graph.degree_centrality", graph(1), [0.5], "unexplained"),
    ("graph.degree_centrality", LOOPED, [1, 1], "agrees"),
    *(("graph.degree_centrality", LOOPED, [degree, 1], "undecided") for degree in (2, 3)),
    ("graph.degree_centrality", LOOPED, [1, 2], "unexplained"),
    # With the loop as 1 on the diagonal, as 2, and on the wrong node.
    ("graph.eigenvector_centrality", LOOPED | HALF, [0.8506508, 0.5257311], "undecided"),
    ("graph.eigenvector_centrality", LOOPED | HALF, [0.9238795, 0.3826834], "undecided"),
    ("graph.eigenvector_centrality", LOOPED | HALF, [0.5257311, 0.8506508], "unexplained"),
    ("graph.degree_centrality", graph(0), REFUSAL, "agrees"),
    ("graph.degree_centrality", graph(0), Outcome("panic", "oops"), "unexplained"),
    ("graph.connected_components", graph(3, (0, 2)), [-1, 5, -1], "agrees"),
    ("code.compute_laplacian_spectrum", DOUBLED, spectrum([0, 4], 1, [1, -1]), "agrees"),
    ("code.compute_laplacian_spectrum", DOUBLED, spectrum([0, 2], 1, [1, -1]), "undecided"),
    ("code.compute_laplacian_spectrum", DOUBLED, spectrum([0, 3], 1, [1, -1]), "unexplained"),
    ("graph.pagerank", graph(2, (0, 0), (1, 1), damping=1, iterations=9), [0.3, 0.7], "agrees"),
    ("graph.eigenvector_centrality", TWO_EDGES, [0.1, 0.1, 0.7, 0.7, 0], "agrees"),
    ("graph.eigenvector_centrality", TWO_EDGES, [0.5, 0.5, -0.5, -0.5, 0], "unexplained"),
    ("graph.eigenvector_centrality", TWO_EDGES, [0, 0, 0, 0, 1], "unexplained"),
    (
        "graph.eigenvector_centrality",
        TWO_EDGES | {"iterations": 0},
        [5**-0.5] * 5,
        "too-few-passes",
    ),
    ("code.compute_laplacian_spectrum", TRIANGLE, spectrum([0, 3, 3], 1, [5, -2, -3]), "agrees"),
    *(
        ("code.compute_laplacian_spectrum", TRIANGLE, spectrum(*parts), "unexplained")
        for parts in [
            ([0, 3, 3], 1, [1, 1, 1]),
            ([0, 3, 3], 1, [0, 0, 0]),
            ([0, 3, 3], 2, [1, -1, 0]),
            ([0, 3, 3.001], 1, [1, -1, 0]),
        ]
    ),
    ("routing.route", HIDDEN_COST, plan("c", 2), "agrees"),
    ("routing.route", HIDDEN_COST, plan("ba", 9), "greedy-choice"),
    *(
        ("routing.route", HIDDEN_COST, spoiled, "unexplained")
        for spoiled in [
            *(plan("d", 3), plan("ab", 9), plan("a", 1), plan("", 0), plan("cc", 4)),
            *(plan("c", 1), plan("c", 2, False), plan("c", 2, True, "x")),
        ]
    ),
    *(
        ("routing.route", skills(("a", 1, "x", ""), ("b", 1, "x", "")), plan(name, 1), "agrees")
        for name in "ab"
    ),
    (
        "routing.route",
        skills(("a", 1, "x", "bb"), ("b", 1, "", "")),
        plan("b", 1),
        "repeated-dependency",
    ),
    ("routing.route", skills(("a", 1, "x", "a")), plan("", 0), "undecided"),
    ("handler.graph", TOOL | {"damping": 0.99}, TOOL_RANKS, "default-passes"),
    ("handler.graph", TOOL | {"damping": 0.99, "iterations": 100}, TOOL_RANKS, "too-few-passes"),
    ("handler.graph", TOOL | {"damping": 0.99, "iterations": 900}, TOOL_RANKS, "unexplained"),
    ("handler.graph", TOOL | {"damping": 0.99, "iterations": 900.0}, TOOL_RANKS, "integral-float"),
    ("handler.graph", HOPS, {"distances": {"1": 0, "0": -1}, "source": 1}, "agrees"),
    ("handler.graph", HOPS, {"distances": {"1": 0, "0": -1}, "source": 0}, "unexplained"),
    ("handler.graph", TOOL | {"damping": 0.99}, GIVEN_UP, "agrees"),
    ("handler.graph", TOOL | {"damping": 0.5}, GIVEN_UP, "unexplained"),
    ("handler.graph", HOPS, {"distances": {"1": 0}}, "unexplained"),
    ("handler.graph", HOPS, {}, "unexplained"),
    ("handler.graph", HOPS | {"edges": [[0, 2]]}, {"distances": {}}, "edge-off-the-graph"),
    ("handler.graph", HOPS | {"source": None}, REFUSAL, "agrees"),
]


@pytest.mark.parametrize(("op", "args", "answer", "expected"), CASES)
def test_a_ruling(op, args, answer, expected):
    assert ruling(op, args, answer) == expected


@pytest.mark.parametrize(
    ("asked", "echoed", "expected"),
    [
        ({"iterations": 50}, {"iterations": 50, "damping": 0.85}, "agrees"),
        ({"iterations": 50}, {"iterations": 51}, "unexplained"),
        ({"iterations": 50}, {"iterations": 49}, "unexplained"),
        ({"iterations": 50.0}, {"iterations": 50}, "agrees"),
        ({"iterations": 50.0}, {"iterations": 100}, "integral-float"),
        ({}, {"iterations": 1000}, "agrees"),
        ({}, {"iterations": -1}, "unexplained"),
        ({"damping": 0.5}, {"damping": 0.85}, "unexplained"),
    ],
)
def test_right_ranks_do_not_excuse_a_wrong_echo(asked, echoed, expected):
    call = graph(2, (0, 1), (1, 0), operation="pagerank", **asked)
    assert ruling("handler.graph", call, {"pagerank": {"0": 0.5, "1": 0.5}} | echoed) == expected


def test_exactly_the_valid_orders_are_right():
    def accepted(op):
        orders = itertools.permutations(range(4))
        return [order for order in orders if ruling(op, ACROSS, order) == "agrees"]

    assert accepted("graph.dfs") == [(0, 1, 3, 2), (0, 2, 3, 1)]
    assert accepted("graph.topological_sort") == [(0, 1, 2, 3), (0, 2, 1, 3)]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ([*range(40), 41, 40, *range(42, 50)], "came out as 41 where the truth is 40"),
        ([*range(49)], "is 49 where it should be 50"),
    ],
)
def test_a_long_wrong_search_is_told_by_where_it_departs(order, words):
    call = Call("graph.dfs", graph(50, *itertools.pairwise(range(50)), source=0))
    assert words in judge(call, Outcome("ok", order)).reason


def test_two_valid_orders_are_the_same_outcome_and_an_invalid_one_is_not():
    call, orders = (
        Call("graph.topological_sort", ACROSS),
        ([0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 2, 3]),
    )
    first, second, third = (Outcome("ok", order) for order in orders)
    assert same_outcome(call, first, second)
    assert not same_outcome(call, first, third)


def test_only_a_negative_cycle_is_cut_short_and_a_call_can_ask_for_longer():
    tool = {"operation": "dijkstra", **CYCLE}
    assert processor_seconds(Call("graph.dijkstra", CYCLE)) < 1
    assert processor_seconds(Call("graph.dijkstra", CYCLE | {"source": 2})) is None
    assert processor_seconds(Call("handler.graph", tool)) < 1
    assert processor_seconds(Call("handler.graph", tool | {"processor_seconds": 10})) == 10
    for op in (op for op in OPERATIONS if OPERATIONS[op].module == "graph"):
        assert processor_seconds(Call(op, ["malformed"])) is None


def test_a_count_of_components_is_blamed_on_the_threshold_only_if_that_explains_it(monkeypatch):
    monkeypatch.setattr("ix_audit.modules.graph.spectrum.IXS_ZERO", 1.5)
    path, op = {"n_nodes": 3, "edges": [[0, 1], [1, 2]]}, "code.compute_laplacian_spectrum"
    assert ruling(op, path, spectrum([0, 1, 3], 2, [1, 0, -1])) == "tiny-eigenvalue"
    assert ruling(op, path, spectrum([0, 1, 3], 3, [1, 0, -1])) == "unexplained"
