"""Which input calls for a refusal, and which has no agreed meaning."""

import math

from ix_audit.errors import InputError, LimitError
from ix_audit.judge.validity import Defect, Validity
from ix_audit.modules.graph import shapes
from ix_audit.reference import Graph
from ix_audit.text import counted

_HEAVIEST = 1e300


def graph_of(arguments: shapes.GraphArguments) -> Graph:
    return Graph(arguments.size, arguments.edges, arguments.directed)


def weighted_graph_of(arguments: shapes.GraphArguments) -> Graph:
    """An infinite weight is a usual way to say that there is no edge."""
    edges = [edge for edge in arguments.edges if edge[2] != math.inf]
    if any(abs(weight) > _HEAVIEST for _, _, weight in edges):
        raise LimitError(f"a weight is past the limit of {_HEAVIEST:g}")
    return Graph(arguments.size, edges, arguments.directed)


def of_graph(arguments: shapes.GraphArguments) -> Validity:
    size = arguments.size
    added = {node for edge in arguments.edges for node in edge[:2] if node >= arguments.n_nodes}
    if arguments.n_nodes + len(added) < size:
        raise InputError("the edges skip a node's number, and IX leaves open whether it exists")
    defects = [
        Defect(
            "unknown-endpoint", f"the {end} {node} is outside a graph of {counted(size, 'node')}"
        )
        for end in ("source", "target")
        if (node := getattr(arguments, end, -1)) >= size
    ]
    if isinstance(arguments, shapes.RankArguments) and not 0 <= arguments.damping <= 1:
        place = f"a damping of {arguments.damping} is no probability"
        defects.append(Defect("damping-out-of-range", place))
    return Validity(defects)


def of_weighted_graph(arguments: shapes.SourceArguments) -> Validity:
    defects = list(of_graph(arguments).defects)
    weights = [weight for _, _, weight in arguments.edges]
    if not all(weight > -math.inf for weight in weights):
        defects.append(Defect("unusable-number", "a weight is NaN or minus infinity"))
    if defects or min(weights, default=0) >= 0:
        return Validity(defects)
    distances = weighted_graph_of(arguments).distances(arguments.source)
    if -math.inf not in distances:
        return Validity()
    is_aside = (
        isinstance(arguments, shapes.PathArguments) and distances[arguments.target] > -math.inf
    )
    cycle = Defect("negative-cycle", "the source leads to a cycle of negative weight", is_aside)
    return Validity([cycle], "a negative cycle lies off the way to the target" if is_aside else "")


def of_laplacian(arguments: shapes.LaplacianArguments) -> Validity:
    return of_ends([node for edge in arguments.edges for node in edge], arguments.n_nodes)


def of_ends(ends: list[float] | list[int], n_nodes: int) -> Validity:
    strays = [node for node in ends if node % 1 or not 0 <= node < n_nodes]
    places = [
        f"an edge ends at {node:g}, outside a graph of {counted(n_nodes, 'node')}"
        for node in strays
    ]
    return Validity([Defect("edge-off-the-graph", place) for place in places[:1]])
