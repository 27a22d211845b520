"""A graph to search from node 0, and estimates of the cost that is left from each node."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from operator import add
from typing import Annotated, Any, NamedTuple, TypeAlias

from ix_audit.kit import Draw, Kind, Real, RealVector, Sizes, Unsigned
from ix_audit.kit.kinds.graphs import pairs_among

Edge: TypeAlias = tuple[Unsigned, Unsigned, Real]
"""From, to and cost."""
NODES = Sizes(3, 10, 30, 1100)
GRAPH = """#[derive(Clone)]
struct Node<'a>(usize, &'a std::collections::HashMap<usize, Vec<(usize, usize, f64)>>, &'a [usize]);
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool { self.0 == other.0 }
}
impl Eq for Node<'_> {}
impl std::hash::Hash for Node<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) { state.write_usize(self.0) }
}
impl $ix_search::astar::SearchState for Node<'_> {
    type Action = usize;
    fn successors(&self) -> Vec<(usize, Self, f64)> {
        let leaving = self.1.get(&self.0).into_iter().flatten();
        leaving.map(|&(place, to, cost)| (place, Node(to, self.1, self.2), cost)).collect()
    }
    fn is_goal(&self) -> bool { self.2.contains(&self.0) }
}
let mut graph = std::collections::HashMap::new();
for (place, &(from, to, cost)) in $edges.iter().enumerate() {
    graph.entry(from).or_insert_with(Vec::new).push((place, to, cost));
}
let start = Node(0, &graph, &$goals);
"""


def costs_to(
    goals: Iterable[int], edges: Iterable[Any], join: Callable[[Real, Real], Real] = add
) -> dict[int, Real]:
    """The least cost from each node that can reach a goal, by Dijkstra's method."""
    entering, costs = defaultdict(list), dict[int, Real]()
    for source, target, cost in edges:
        entering[target].append((source, cost))
    queue = [(0, goal) for goal in sorted(goals)]
    while queue:
        left, node = heappop(queue)
        if node not in costs:
            costs[node] = left
            for source, cost in entering[node]:
                heappush(queue, (join(left, cost), source))
    return costs


def fewest_steps(edges: Iterable[Any], goals: Iterable[int]) -> int | None:
    return costs_to(goals, ((source, target, 1) for source, target, _ in edges)).get(0)


def reversed_edges(edges: Iterable[Any]) -> list[Edge]:
    return [(target, source, cost) for source, target, cost in edges]


_COSTS = (
    (1.0,),
    (1.0, 2.0, 3.0, 5.0, 9.0),
    (0.0, 0.25, 1.0, 1.5, 4.0, 10.0),
    tuple(whole + fine / 2**18 for whole in (1, 2) for fine in range(8)),
    tuple(2.0**power for power in range(-8, 9)),
)


def _pairs(draw: Draw, size: int) -> list[tuple[int, int]]:
    """In a band, each node is near the next few, so that there are many ways to the last."""
    match draw.structure({"band": 6, "any shape": 3, "hub": 1}):
        case "any shape":
            return pairs_among(draw, size)
        case "hub":
            return [pair for node in range(1, size - 1) for pair in ((0, node), (node, size - 1))]
    steps = draw.sampler.choice(((1, 2, 3, -2), (1, 2, 3, -2), (1, 3), (1, 1, 2)))
    pairs = [(a, a + step) for a in range(size) for step in steps if 0 <= a + step < size]
    # A long band with many gaps would seldom have a route.
    return [(a, b) for a, b in pairs if draw.sampler.chance(0.65) or (b == a + 1 and size > 10)]


def _edges(draw: Draw) -> list[list[Any]]:
    """Costs are short binary numbers, so that no sum is rounded."""
    size, sampler = draw.size("nodes", NODES), draw.sampler
    costs, unit = (
        sampler.choice(_COSTS),
        math.ldexp(1, math.frexp(draw.aimed_magnitude() or 0.5)[1]),
    )
    edges = [(a, b, unit * sampler.choice(costs)) for a, b in _pairs(draw, size)]
    edges += reversed_edges(edges) * sampler.chance(0.55)
    return list(map(list, sampler.sample(edges, len(edges))))


def _goals(draw: Draw) -> list[int]:
    size = draw.sizes["nodes"]
    return sorted({size - 1, *draw.sampler.choices(range(size), k=draw.sampler.chance(0.2))})


def estimates_for(draw: Draw, goals: list[int], edges: Iterable[Any]) -> list[float]:
    costs, sampler = costs_to(goals, edges), draw.sampler
    ordinary = {"exact": (1,), "half": (0.5,), "capped": (1,), "none": (0,)}
    unusual = {"inconsistent": (0, 0.75, 1, 1), "too high": (0, 1, 3)}
    name = draw.structure(dict.fromkeys(ordinary, 2), dict.fromkeys(unusual, 2))
    most = max(costs.values()) / (2 if name == "capped" else 1)
    bounded = [min(costs.get(node, most), most) for node in range(draw.sizes["nodes"])]
    return [float(sampler.choice((ordinary | unusual)[name]) * cost) for cost in bounded]


Edges: TypeAlias = Annotated[list[Edge], Kind(_edges, "edges")]
Goals: TypeAlias = Annotated[list[Unsigned], Kind(_goals)]
Estimates: TypeAlias = Annotated[
    RealVector, Kind(lambda draw: estimates_for(draw, draw.args["goals"], draw.args["edges"]))
]
"""One for each node. Those that are left out are 0."""


class Problem(NamedTuple):
    edges: Edges
    goals: Goals
    estimates: Estimates

    def estimate(self, node: int) -> Real:
        return self.estimates[node] if node < len(self.estimates) else 0

    def is_admissible(self) -> bool:
        """Whether no estimate is above the true cost, or below 0."""
        costs = costs_to(self.goals, self.edges)
        return all(0 <= self.estimate(node) <= cost for node, cost in costs.items())

    def is_consistent(self) -> bool:
        """Whether, besides, no edge lowers the estimate by more than its cost."""
        is_gradual = all(self.estimate(a) <= cost + self.estimate(b) for a, b, cost in self.edges)
        return is_gradual and self.is_admissible()
