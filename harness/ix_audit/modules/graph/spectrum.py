"""The low end of the Laplacian spectrum. Any vector of the eigenspace is a Fiedler vector."""

from typing import Any, NamedTuple

import numpy as np

from ix_audit.kit import ITERATIVE, Answer, Specifications, Unsigned
from ix_audit.kit.kinds.graphs import NODES, Edges, NodeCount
from ix_audit.kit.statements import demand, expect, leave_open, may_refuse, would_pass
from ix_audit.modules.graph.arguments import add_a_stray_edge, require_ends
from ix_audit.modules.graph.examples import PAST_A_BYTE, graph, path, star
from ix_audit.modules.graph.simplifying import SHRINKING
from ix_audit.operations import Arguments, Vector
from ix_audit.reference import Graph
from ix_audit.text import show

operations = Specifications()
TOLERANCE = 1e-8
IXS_ZERO = 1e-6


class Spectrum(NamedTuple):
    eigenvalues: Vector
    algebraic_connectivity: float
    spectral_gap: float
    n_connected_components: Unsigned
    fiedler_vector: Vector


def tiny_eigenvalue(n_nodes: int, edges: list[Any], answer: Spectrum, part: str) -> bool:
    """An eigenvalue of the Laplacian is positive, but below 1e-6."""
    values, _ = Graph(n_nodes, edges, directed=False).laplacian_eigenvalues()
    below = sum(value < IXS_ZERO for value in values)
    return part == "n_connected_components" and answer.n_connected_components == below


def _examples() -> list[Arguments]:
    graphs = [graph(0, []), graph(1, []), graph(PAST_A_BYTE, []), path(65), star(129)]
    graphs += [graph(2, [(0, 1)] * PAST_A_BYTE), graph(2, [(0, 2)])]
    return [{"n_nodes": g["n_nodes"], "edges": [edge[:2] for edge in g["edges"]]} for g in graphs]


@operations.of(
    "ix_code::physics::compute_laplacian_spectrum",
    name="code.compute_laplacian_spectrum",
    feature="physics",
    causes=[tiny_eigenvalue],
    sizes={"nodes": NODES._replace(limit=200)},
    amend=add_a_stray_edge,
    examples=_examples,
    fields=SHRINKING,
)
def laplacian_spectrum(n_nodes: NodeCount, edges: Edges, answer: Answer[Spectrum]) -> None:
    require_ends(edges, n_nodes)
    may_refuse(not n_nodes, "the graph has no nodes", or_panic=False)
    exact = Graph(n_nodes, edges, directed=False)
    distinct = sorted({(min(edge), max(edge)) for edge in edges})
    if len(distinct) < len(edges) and not would_pass(_is_its_spectrum, exact, answer):
        counts_once = would_pass(_is_its_spectrum, Graph(n_nodes, distinct, directed=False), answer)
        leave_open(counts_once, "a repeated edge is counted once, which IX's text leaves open")
    _is_its_spectrum(exact, answer)


def _is_its_spectrum(exact: Graph, answer: Answer[Spectrum]) -> None:
    (values, error), count = exact.laplacian_eigenvalues(), len(exact.components)
    lowest = ([0.0] * count + values[count:])[:3]
    second = [*lowest, 0.0, 0.0][1]
    truth = dict(zip(Spectrum._fields, (lowest, second, second, count), strict=False))
    spectrum = answer.get(could_be=truth)
    for field, true in truth.items():
        expect(field, getattr(spectrum, field), true, accuracy=TOLERANCE + error, scale=1)
    vector = spectrum.fiedler_vector
    is_fiedler = _is_eigenvector(exact, vector, second)
    demand(is_fiedler, f"{show(vector)} is no eigenvector for {show(second)}")
    answer.could_be(truth | {"fiedler_vector": vector})


def _is_eigenvector(exact: Graph, entries: Vector, value: float) -> bool:
    if len(entries) != exact.n_nodes or exact.n_nodes < 2:  # A single node has no second vector.
        return len(entries) == exact.n_nodes
    vector = np.array(entries) / np.abs(entries).max()
    return bool(np.abs(exact.laplacian() @ vector - value * vector).max() <= ITERATIVE)
