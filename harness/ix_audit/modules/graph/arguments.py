"""What calls about a graph share: its arguments, their validity, and the Rust that builds it."""

import inspect
from collections.abc import Callable
from functools import partial
from textwrap import indent
from typing import Annotated, Any, NamedTuple, TypeAlias, Unpack

from ix_audit.kit import Kind, Specifications, Unsigned
from ix_audit.kit.kinds.scalars import count, one_of
from ix_audit.kit.registry import Body
from ix_audit.kit.specification import Options
from ix_audit.kit.statements import leave_open, may_refuse, must_refuse
from ix_audit.modules.graph import drawing, examples
from ix_audit.operations import Arguments
from ix_audit.reference import Graph
from ix_audit.text import counted

Nodes: TypeAlias = list[Unsigned]
NodeCount: TypeAlias = Annotated[Unsigned, count("nodes", drawing.NODES)]
Directed: TypeAlias = Annotated[bool, one_of(True, True, False)]
Source: TypeAlias = Annotated[Unsigned, Kind(partial(drawing.endpoint, side=0))]
Target: TypeAlias = Annotated[Unsigned, Kind(partial(drawing.endpoint, side=1))]
Passes: TypeAlias = Annotated[Unsigned, Kind(drawing.passes)]
GRAPH = "ix_graph::graph::Graph"
SHRINKING: dict[str, Any] = {"simplifier": drawing.ways_to_simplify}
ITERATED: dict[str, Any] = {"budgets": {"iterations": 100}, "costs": {"iterations": 500}}


class GivenGraph(NamedTuple):
    n_nodes: NodeCount
    edges: Annotated[list[tuple[Unsigned, Unsigned, float]], Kind(drawing.weighted_edges)]
    directed: Directed

    @property
    def size(self) -> int:
        """An edge to a further node adds that node, as IX's own tests rely on."""
        return max(self.n_nodes, 1 + max((max(a, b) for a, b, _ in self.edges), default=-1))

    def exact(self) -> Graph:
        return Graph(self.size, self.edges, self.directed)

    def checked(self, **ends: int) -> Graph:
        """The exact graph, after all that makes the call invalid or open."""
        size = self.size
        added = {node for edge in self.edges for node in edge[:2] if node >= self.n_nodes}
        leave_open(
            self.n_nodes + len(added) < size,
            "the edges skip a node's number, and IX leaves open whether it exists",
        )
        for end, node in ends.items():
            why = f"the {end} {node} is outside a graph of {counted(size, 'node')}"
            must_refuse(node >= size, "unknown-endpoint", why)
        may_refuse(not size, "the graph has no nodes", or_panic=False)
        return Graph(size, self.edges, self.directed)


def require_ends(edges: list[Any], n_nodes: int) -> None:
    """For a call in which no edge adds a node."""
    for node in (node for edge in edges for node in edge[:2]):
        if node % 1 or not 0 <= node < n_nodes:
            why = f"an edge ends at {node:g}, outside a graph of {counted(n_nodes, 'node')}"
            must_refuse(True, "edge-off-the-graph", why)


def building(graph: str = "graph", before_an_edge: str = "") -> str:
    """Rust that makes the variable `graph`."""
    return f"""let mut {graph} = $Graph::with_nodes($n_nodes);
for &(a, b, weight) in &$edges {{
{indent(before_an_edge, "    ")}    if $directed {{
        ${graph}.add_edge(a, b, weight);
    }} else {{
        ${graph}.add_undirected_edge(a, b, weight);
    }}
}}
"""


def asking(method: str) -> str:
    return f"{building()}let answer = $graph.{method}();"


def in_200_copies(script: str, order: str) -> str:
    """Each new hash map has an order of its own, so one process shows what several would."""
    return f"""let mut orders = std::collections::HashSet::new();
for _ in 0..200 {{
{indent(script, "    ")}
    orders.insert({order});
}}
let answer = orders.len() == 1;"""


class GraphSpecifications(Specifications):
    def method(self, **options: Unpack[Options]) -> Callable[[Body], Body]:
        """Specifies the method of `Graph` that has the body's name.

        An example gets a usual value for each argument that it leaves out.
        """

        def specify(body: Body) -> Body:
            def completed(graph: Arguments) -> Arguments:
                last = max(graph["n_nodes"] - 1, 0)
                usual = {"source": 0, "target": last, "damping": 0.85, "iterations": 100}
                return {
                    k: v for k, v in usual.items() if k in inspect.signature(body).parameters
                } | graph

            graphs, name = options.get("examples", examples.large), body.__name__
            options["examples"] = lambda: [
                *map(completed, graphs() if callable(graphs) else graphs)
            ]
            options["fields"] = {"generated": 100, **SHRINKING, **options.get("fields", {})}
            shared: Options = {"rust": asking(name)}
            return self.of(f"{GRAPH}::{name}", **shared | options)(body)

        return specify
