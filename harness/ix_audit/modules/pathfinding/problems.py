"""A graph to search from node 0, and estimates of the cost that is left from each node."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple, TypeAlias

from ix_audit.kit import Draw, Kind, Real, RealVector, Sizes, Unsigned

Edge: TypeAlias = tuple[Unsigned, Unsigned, Real]
"""From, to and cost."""
NODES = Sizes(3, 8, 24, 70)
GRAPH = """#[derive(Clone)]
struct Node<'a>(usize, &'a [(usize, usize, f64)], &'a [usize]);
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
        let leaving = self.1.iter().enumerate().filter(|(_, edge)| edge.0 == self.0);
        leaving.map(|(place, edge)| (place, Node(edge.1, self.1, self.2), edge.2)).collect()
    }
    fn is_goal(&self) -> bool { self.2.contains(&self.0) }
}
let start = Node(0, &$edges, &$goals);
"""


def costs_to(goals: Iterable[int], edges: Iterable[Any]) -> dict[int, Real]:
    """The least cost from each node that can reach a goal, by Bellman and Ford's method."""
    costs, edges, is_settled = dict.fromkeys(goals, 0), list(edges), False
    while not is_settled:
        is_settled = True
        for source, target, cost in edges:
            if target in costs and (source not in costs or cost + costs[target] < costs[source]):
                costs[source], is_settled = cost + costs[target], False
    return costs


def reversed_edges(edges: Iterable[Any]) -> list[Edge]:
    return [(target, source, cost) for source, target, cost in edges]


def _edges(draw: Draw) -> list[list[Any]]:
    """Costs are short binary numbers, so that no sum is rounded."""
    size, sampler = draw.size("nodes", NODES), draw.sampler
    costs = sampler.choice(((1.0,), (1.0, 2.0, 3.0, 5.0, 9.0), (0.0, 0.25, 1.0, 1.5, 4.0, 10.0)))
    layout = draw.structure({"two-way": 3, "one-way": 3, "grid": 1})
    steps = (1, 3) if layout == "grid" else (1, 2, 3, -2)
    pairs = [(node, node + step) for node in range(size) for step in steps if sampler.chance(0.65)]
    edges = [(a, b, sampler.choice(costs)) for a, b in pairs if 0 <= b < size]
    edges += [(a, b, cost + 1) for a, b, cost in edges if draw.rarely(0.005)]
    edges += reversed_edges(edges) * (layout != "one-way")
    return list(map(list, sampler.sample(edges, len(edges))))


def _goals(draw: Draw) -> list[int]:
    size = draw.sizes["nodes"]
    return sorted(
        {size - 1, draw.sampler.randrange(size) if draw.sampler.chance(0.2) else size - 1}
    )


def estimates_for(draw: Draw, goals: list[int], edges: Iterable[Any]) -> list[float]:
    costs, sampler = costs_to(goals, edges), draw.sampler
    ordinary = {"exact": 3, "half": 2, "capped": 2, "none": 1}
    shares, most = {
        "exact": ((1,), 1024),
        "half": ((0.5,), 1024),
        "capped": ((1,), 4),
        "none": ((0,), 0),
        "inconsistent": ((0, 0.75, 1, 1), 1024),
        "too high": ((0, 1, 3), 1024),
    }[draw.structure(ordinary, {"inconsistent": 3, "too high": 1})]
    bounded = [min(costs.get(node, most), most) for node in range(draw.sizes["nodes"])]
    return [float(sampler.choice(shares) * cost) for cost in bounded]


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
