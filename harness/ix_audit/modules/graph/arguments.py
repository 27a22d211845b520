"""What calls about a graph share: its arguments, their validity, and the Rust that builds it."""

from functools import partial
from textwrap import indent
from typing import Annotated, Any, NamedTuple, TypeAlias

from ix_audit.kit import Draw, Kind, Unsigned, leave_open, may_refuse, must_refuse, one_of
from ix_audit.kit.kinds.graphs import NodeCount, WeightedEdges
from ix_audit.kit.specification import Options
from ix_audit.modules.graph.simplifying import SHRINKING
from ix_audit.operations import Matrix
from ix_audit.reference import Graph
from ix_audit.text import counted


def _endpoint(draw: Draw, side: int) -> int:
    sampler, size = draw.sampler, draw.args["n_nodes"]
    if draw.invalidly(0.02):
        return int(size + sampler.randint(0, 5))
    if draw.args["edges"] and sampler.chance(0.8):
        return int(sampler.choice(draw.args["edges"])[side])
    return sampler.randrange(size)


Nodes: TypeAlias = list[Unsigned]
Directed: TypeAlias = Annotated[bool, one_of(True, True, False)]
Source: TypeAlias = Annotated[Unsigned, Kind(partial(_endpoint, side=0))]
Target: TypeAlias = Annotated[Unsigned, Kind(partial(_endpoint, side=1))]
GRAPH = "ix_graph::graph::Graph"


class GivenGraph(NamedTuple):
    n_nodes: NodeCount
    edges: WeightedEdges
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
        return self.exact()


def as_triples(edges: Matrix) -> list[tuple[int, int, float]]:
    """As the tool reads them: an edge without a weight has that of 1."""
    return [(int(a), int(b), rest[0] if rest else 1.0) for a, b, *rest in edges]


def require_ends(edges: list[Any], n_nodes: int) -> None:
    """For a call in which no edge adds a node."""
    for node in (node for edge in edges for node in edge[:2]):
        if node % 1 or not 0 <= node < n_nodes:
            why = f"an edge ends at {node:g}, outside a graph of {counted(n_nodes, 'node')}"
            must_refuse(True, "edge-off-the-graph", why)


def grow_from_edges(draw: Draw) -> None:
    """Now and then the edges alone make the nodes, as in IX's own tests."""
    used = {node for edge in draw.args["edges"] for node in edge[:2]}
    if len(used) == draw.args["n_nodes"] and draw.sampler.chance(0.2):
        draw.args["n_nodes"] = 0


def add_a_stray_edge(draw: Draw, chance: float = 0.02, malformed: tuple[Any, ...] = ()) -> None:
    if draw.invalidly(chance):
        draw.args["edges"].append(draw.sampler.choice([[0, draw.args["n_nodes"]], *malformed]))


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


METHODS: Options = {"rust": asking, "fields": {"generated": 100, **SHRINKING}}
