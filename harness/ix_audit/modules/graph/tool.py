"""What the modes of the tool `ix_graph` share. Each stands beside the function that it calls."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from ix_audit.judge.causes import MALFORMED_PARAMETER
from ix_audit.kit import Draw, Kind, demand, must_refuse
from ix_audit.modules.graph import drawing
from ix_audit.modules.graph.arguments import Directed, GivenGraph, NodeCount, Nodes, require_ends
from ix_audit.operations import Matrix, Tool

TOOL = "ix_graph", "ix_agent::handlers::graph_ops"
TOOL_FIELDS: dict[str, Any] = {
    # Without `iterations`, since the tool reads 5.0 there otherwise than 5.
    "tool": Tool("ix_graph", integers=("n_nodes", "source", "target")),
    "simplifier": drawing.ways_to_simplify,
    "budgets": {"iterations": 100},
}


def _edges(draw: Draw) -> list[Any]:
    edges: list[Any] = (drawing.node_pairs if draw.sampler.chance(0.2) else drawing.weighted_edges)(
        draw
    )
    return edges


def add_a_stray_edge(draw: Draw) -> None:
    if drawing.is_invalid(draw, 0.04):
        strays = [[0, draw.args["n_nodes"]], [0.5, 0], [-1, 0], [0], [0, 0, "5"]]
        draw.args["edges"].append(draw.sampler.choice(strays))


class ToolGraph(NamedTuple):
    n_nodes: NodeCount
    edges: Annotated[Matrix, Kind(_edges)]
    directed: Directed = True

    def given(self) -> GivenGraph:
        edges = [(int(a), int(b), rest[0] if rest else 1.0) for a, b, *rest in self.edges]
        return GivenGraph(self.n_nodes, edges, self.directed)

    def checked(self) -> GivenGraph:
        lacks_an_end = any(len(edge) < 2 for edge in self.edges)
        must_refuse(lacks_an_end, MALFORMED_PARAMETER, "an edge lacks an end")
        require_ends(self.edges, self.n_nodes)
        return self.given()


def either(graph: GivenGraph | ToolGraph) -> GivenGraph:
    """For a cause that serves both a function and the tool."""
    return graph.given() if isinstance(graph, ToolGraph) else graph


def in_order(by_node: Mapping[str, Any], null: float) -> list[Any]:
    """A null stands for a number that is not finite."""
    keys = list(map(str, range(len(by_node))))
    demand(by_node.keys() == set(keys), "the reply skips a node")
    return [null if by_node[key] is None else by_node[key] for key in keys]


def keyed(values: Sequence[Any]) -> dict[str, Any]:
    return {str(node): value for node, value in enumerate(values)}


def expect_echo(name: str, told: object, asked: object) -> None:
    demand(told in (None, asked), f"the reply names the {name} {told} where the call has {asked}")


def unless_absent(nodes: Nodes, is_found: bool) -> Nodes | None:
    demand(is_found or not nodes, "the reply lists nodes and says that there are none")
    return nodes if is_found else None
