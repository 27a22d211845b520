"""A* and its relatives, and the searches that use no estimate."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated, NamedTuple

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Number,
    Real,
    Reals,
    RealVector,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    limit_to,
    one_of,
    require,
)
from ix_audit.modules.pathfinding.problems import (
    GRAPH,
    Edge,
    Edges,
    Goals,
    Problem,
    costs_to,
    estimates_for,
    fewest_steps,
    reversed_edges,
)

MOST_EDGES = 100_000
MOST_WAYS = 1_000_000
HEURISTIC = "let heuristic = |node: &Node| $estimates.get(node.0).copied().unwrap_or(0.0);\n"
BACKWARDS = """let goal = Node($goals[0], &graph, &$goals);
let back = |node: &Node| $estimates_back.get(node.0).copied().unwrap_or(0.0);
"""
Q_TABLE = """let mut table = $TabularQ::new(0.0);
for (node, &estimate) in $estimates.iter().enumerate() {
    $table.set(Node(node, &graph, &$goals), estimate);
}
"""
ROUTE = """
let path: Vec<usize> = found.iter().flat_map(|route| &route.path).map(|node| node.0).collect();
let actions: Vec<usize> = found.iter().flat_map(|route| route.actions.clone()).collect();
let cost: f64 = found.map_or(0.0, |route| route.cost);"""
COST, ACTIONS = "the route's cost", "whether the actions follow the path"
Weight = Annotated[Real, one_of(1.5, 1.0, 1.0, 1.125, 2.0, 5.0, aimable=(1, 1e6))]


def _depth(draw: Draw) -> int:
    """Mostly just enough. Where ways branch, a deep search would take exponential time."""
    edges = draw.args["edges"]
    steps = fewest_steps(edges, draw.args["goals"]) or 3
    is_two_way = sorted(reversed_edges(edges)) == sorted(map(tuple, edges))
    branches = max(Counter(edge[0] for edge in edges).values(), default=0) - is_two_way
    deepest = max(int(math.log(MOST_WAYS, max(branches, 1.01))), 2)
    return min(steps + draw.sampler.choice((0, 0, 0, -1, 1, 3)), deepest)


Depth = Annotated[Unsigned, Kind(_depth)]
States = Annotated[
    list[Unsigned], Kind(lambda draw: draw.sampler.choices(range(n := draw.sizes["n"]), k=n), "n")
]


class Route(NamedTuple):
    """The path is empty if none was found. An action is the place of an edge in the list."""

    path: list[Unsigned]
    actions: list[Unsigned]
    cost: Real


def _script(setup: str = "", passed: str = "start") -> Callable[[str], str]:
    return lambda function: f"{GRAPH}{setup}let found = ${function}({passed});{ROUTE}"


GUIDED, LEARNT = _script(HEURISTIC, "start, heuristic"), _script(Q_TABLE, "start, table")
operations = Specifications("ix_search", rust=_script(), keeps_ties=True)


def _require_graph(edges: list[Edge]) -> None:
    require(all(cost >= 0 for *_, cost in edges), "negative-cost")
    limit_to(len(edges), MOST_EDGES, "edges")


def _expect_route(edges: list[Edge], goals: list[int], route: Route, exists: bool) -> None:
    path, actions, cost = route
    expect("whether there is a route", bool(path), exists)
    if path:
        demand(path[0] == 0 and path[-1] in goals, "the path does not join the start to a goal")
        demand(max(actions, default=-1) < len(edges), "there is no such action")
        taken = [edges[action][:2] for action in actions]
        expect(ACTIONS, taken == list(pairwise(path)), True)
        expect("the stated cost", cost, sum(edges[action][2] for action in actions))


def _expect_cheap(problem: Problem, answer: Answer[Route], factor: Real | None) -> None:
    """The route costs at most `factor` times the least, if there is such a bound."""
    _require_graph(problem.edges)
    least = costs_to(problem.goals, problem.edges).get(0)
    _expect_route(problem.edges, problem.goals, answer.get(), least is not None)
    if factor is not None and least is not None:
        at_most(COST, answer.get().cost, max(factor, 1) * least)


@operations.of("astar::astar", rust=GUIDED)
def astar(problem: Problem, answer: Answer[Route]) -> None:
    """IX's comment asks for consistent estimates, although its contract asks for less."""
    _require_graph(problem.edges)
    _expect_cheap(problem, answer, 1 if problem.is_consistent() else None)


def inconsistent_estimates(problem: Problem, part: str) -> bool:
    """An estimate falls along an edge by more than its cost, and IX never reopens a node."""
    return part == COST and not problem.is_consistent()


DETOUR = {
    "edges": [[0, 1, 1.0], [0, 2, 3.0], [1, 2, 1.0], [2, 3, 3.0]],
    "goals": [3],
    "estimates": [0.0, 4.0],
    "weight": 1.125,
}


@operations.of(
    "astar::weighted_astar", rust=GUIDED, causes=[inconsistent_estimates], examples=[DETOUR]
)
def weighted_astar(problem: Problem, weight: Weight, answer: Answer[Route]) -> None:
    _require_graph(problem.edges)
    _expect_cheap(problem, answer, weight if problem.is_admissible() else None)


@operations.of("astar::greedy_best_first", rust=GUIDED)
def greedy_best_first(problem: Problem, answer: Answer[Route]) -> None:
    """It takes the lowest estimate first, so it never climbs higher than some route must."""
    _expect_cheap(problem, answer, None)
    climbs = [(a, b, problem.estimate(b)) for a, b, _ in problem.edges]
    highest = max(map(problem.estimate, answer.get().path[1:-1]), default=0)
    at_most("the route's highest estimate", highest, costs_to(problem.goals, climbs, max).get(0, 0))


@operations.of("astar::uniform_cost_search")
def uniform_cost_search(edges: Edges, goals: Goals, answer: Answer[Route]) -> None:
    _expect_cheap(Problem(edges, goals, []), answer, 1)


def estimate_from_parent(problem: Problem, part: str) -> bool:
    """IX ranks a node by the estimate of its parent, and so can close it too early."""
    return part in (COST, "the stated cost") and any(problem.estimates)


@operations.of("qstar::qstar_search", rust=LEARNT, causes=[estimate_from_parent])
def qstar_search(problem: Problem, answer: Answer[Route]) -> None:
    weighted_astar(problem, 1, answer)


@operations.of("qstar::qstar_weighted", rust=LEARNT, causes=[estimate_from_parent])
def qstar_weighted(problem: Problem, weight: Weight, answer: Answer[Route]) -> None:
    weighted_astar(problem, weight, answer)


@operations.of("qstar::qstar_bounded", rust=LEARNT, causes=[estimate_from_parent])
def qstar_bounded(
    problem: Problem,
    epsilon: Annotated[Real, one_of(0.25, 0.0, 0.5, aimable=(0, 1e6))],
    answer: Answer[Route],
) -> None:
    weighted_astar(problem, 1 + epsilon, answer)


@operations.of("qstar::qstar_two_head", rust=LEARNT)
def qstar_two_head(problem: Problem, answer: Answer[Route]) -> None:
    astar(problem, answer)


@operations.of(
    "qstar::TabularQ::set",
    fields={"generated": 16},
    rust="""
    use ix_search::qstar::QFunction;
    let mut table = $TabularQ::new();
    for (&state, &value) in $states.iter().zip(&$values) {
        $table.set(state, value);
    }
    let answer: Vec<f64> = (0..$states.len()).map(|s| table.estimate_cost_to_go(&s)).collect();
    """,
)
def table(values: Reals, states: States, default: Number) -> RealVector:
    """A state that is set twice keeps its later value."""
    stored = dict(zip(states, values, strict=True))
    return [stored.get(state, default) for state in range(len(states))]


def one_way_edge(problem: Problem) -> bool:
    """An edge has no twin of the same cost, and IX searches from the goal along forward edges."""
    return set(problem.edges) != set(reversed_edges(problem.edges))


def backward_actions(problem: Problem, answer: Route, part: str) -> bool:
    """The actions after the meeting point are those of the backward search."""
    ends = [{*problem.edges[action][:2]} for action in answer.actions]
    is_possible = {*pairwise(answer.path)} <= {edge[:2] for edge in problem.edges}
    return part == ACTIONS and is_possible and ends == list(map(set, pairwise(answer.path)))


def _estimates_back(draw: Draw) -> list[float]:
    draw.args["goals"] = draw.args["goals"][-1:]
    return estimates_for(draw, [0], reversed_edges(draw.args["edges"]))


def estimates_from_parents(problem: Problem, estimates_back: RealVector, part: str) -> bool:
    """In both directions, IX ranks a node by the estimate of its parent."""
    return part in (COST, "the stated cost") and any(problem.estimates + estimates_back)


@operations.of(
    "astar::bidirectional_astar",
    rust=_script(HEURISTIC + BACKWARDS, "start, goal, heuristic, back"),
    causes=[backward_actions, one_way_edge, estimates_from_parents],
)
def bidirectional_astar(
    problem: Problem,
    estimates_back: Annotated[RealVector, Kind(_estimates_back)],
    answer: Answer[Route],
) -> None:
    require(len(problem.goals) == 1, "not-one-goal")
    _require_graph(problem.edges)
    is_guided = Problem(reversed_edges(problem.edges), [0], estimates_back).is_consistent()
    _expect_cheap(problem, answer, 1 if is_guided and problem.is_consistent() else None)


@operations.of("uninformed::dfs")
def dfs(edges: Edges, goals: Goals, answer: Answer[Route]) -> None:
    _expect_cheap(Problem(edges, goals, []), answer, None)


@operations.of("uninformed::depth_limited_search")
def depth_limited_search(edges: Edges, goals: Goals, limit: Depth, answer: Answer[Route]) -> None:
    _require_graph(edges)
    fewest = fewest_steps(edges, goals)
    _expect_route(edges, goals, answer.get(), fewest is not None and fewest <= limit)
    at_most("the number of steps", len(answer.get().actions), limit)


@operations.of("uninformed::iddfs")
def iddfs(edges: Edges, goals: Goals, max_depth: Depth, answer: Answer[Route]) -> None:
    depth_limited_search(edges, goals, min(max_depth, fewest_steps(edges, goals) or 0), answer)


@operations.of("uninformed::bfs")
def bfs(edges: Edges, goals: Goals, answer: Answer[Route]) -> None:
    iddfs(edges, goals, len(edges), answer)
