"""A finite graph with rational weights."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import Any

import numpy as np
import rustworkx as rx
from numpy.typing import NDArray

from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.entries import Entry, as_list, exact, whole_number
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.graph import centrality, ranks, spectra
from ix_audit.reference.graph.distances import Distance, Lengths, from_source, read_lengths
from ix_audit.reference.graph.spectra import Eigenvalue, Enclosure
from ix_audit.reference.limits import require_room


class Graph:
    """A graph on the nodes 0 to n − 1.

    An edge is `(from, to)`, of weight 1, or `(from, to, weight)`. A weight is an int, a Fraction,
    a string such as "1/3", or a float, which means its shortest decimal. Unless the graph is
    `directed`, each edge stands for one in each direction. Anything else raises ModelError.

    Only distances read the weights. PageRank and the Laplacian count a repeated edge each time.
    The four centralities ignore directions, loops and repeats.
    """

    def __init__(self, n_nodes: int, edges: Iterable[Sequence[Any]], directed: bool = True) -> None:
        self.n_nodes = whole_number(n_nodes, "n_nodes")
        require_room(self.n_nodes, "the graph")
        self.directed = directed
        self._edges = as_list(edges, "edges")
        self._ends = _read_ends(self._edges, self.n_nodes)

    # Structure

    @cached_property
    def arcs(self) -> NDArray[np.int64]:
        """A row `(from, to)` for each edge, followed by its reverse in an undirected graph."""
        if self.directed:
            return self._ends
        return np.hstack([self._ends, self._ends[:, ::-1]]).reshape(-1, 2)

    @cached_property
    def successors(self) -> list[list[int]]:
        """For each node, where its edges lead, in the order given."""
        successors: list[list[int]] = [[] for _ in range(self.n_nodes)]
        for source, target in self.arcs.tolist():
            successors[source].append(target)
        return successors

    @cached_property
    def components(self) -> list[list[int]]:
        """The connected components, directions ignored: each in order, and by their first node."""
        return sorted(map(sorted, rx.weakly_connected_components(self._directed_view)))

    @property
    def is_acyclic(self) -> bool:
        """Whether a topological order exists."""
        return rx.is_directed_acyclic_graph(self._directed_view)

    # Distances

    def hops(self, source: int) -> list[int | None]:
        """The fewest edges from `source` to each node; None where no path leads."""
        hops: list[int | None] = [None] * self.n_nodes
        layers = rx.bfs_layers(self._directed_view, [self._node(source, "source")])
        for count, layer in enumerate(layers):
            for node in layer:
                hops[node] = count
        return hops

    def distances(self, source: int) -> list[Distance]:
        """The least weights: `math.inf` without a path, and `-math.inf` past a negative cycle."""
        return from_source(self._lengths, self.n_nodes, self._node(source, "source"))

    def path_length(self, path: Iterable[int]) -> Distance:
        """The least weight of a walk through just these nodes; `math.inf` if an edge is missing."""
        lengths, unit = self._lengths
        steps = list(pairwise(self._node(node, "path") for node in path))
        if any(target not in lengths.get(source, ()) for source, target in steps):
            return math.inf
        return Fraction(sum(lengths[source][target] for source, target in steps), unit)

    # Centralities

    def pagerank(self, damping: Entry = 0.85) -> list[Number]:
        """Where a walk settles that jumps anywhere with chance 1 − `damping`, or at a dead end."""
        chance = exact(damping)
        if not 0 <= chance <= 1:
            raise ModelError(f"{damping} is outside 0..1", "out_of_range", "damping", value=damping)
        return ranks.pagerank(self.n_nodes, self.arcs, chance) if self.n_nodes else []

    def degree_centrality(self) -> list[Fraction]:
        """The share of the other nodes that are each node's neighbours."""
        return centrality.degree(self._simple_view)

    def closeness_centrality(self) -> list[Fraction]:
        """r² / ((n − 1)·d) for a node that reaches r others in d hops in all."""
        return centrality.closeness(self._simple_view)

    def betweenness_centrality(self) -> list[Fraction]:
        """The share of shortest paths through each node, summed over unordered pairs of others."""
        return centrality.betweenness(self._simple_view)

    def perron_vectors(self) -> list[Enclosure]:
        """Eigenvector centrality: a unit vector for each component with the largest eigenvalue."""
        return spectra.perron_vectors(self.adjacency(), self.components)

    # Matrices

    def adjacency(self) -> NDArray[np.int64]:
        """The matrix with a 1 where two nodes are neighbours."""
        return (self.laplacian() < 0).astype(np.int64)

    def laplacian(self) -> NDArray[np.int64]:
        """The degrees on the diagonal, less the number of edges between each two nodes."""
        require_room(self.n_nodes**2, "the matrix", spectra.MAX_NODES**2)
        counts = np.zeros((self.n_nodes, self.n_nodes), np.int64)
        np.add.at(counts, tuple(self._ends.T), 1)
        counts = counts + counts.T
        return np.asarray(np.diag(counts.sum(axis=1)) - counts)

    def laplacian_eigenvalues(self) -> Enclosure:
        """All of them in ascending order, as doubles with a proved error."""
        return spectra.eigenvalues(self.laplacian())

    def laplacian_spectrum(self) -> list[Eigenvalue]:
        """The distinct eigenvalues in ascending order, with their exact multiplicities."""
        return spectra.exact_spectrum(self.laplacian())

    @cached_property
    def _directed_view(self) -> "rx.PyDiGraph[Any, None]":
        view: rx.PyDiGraph[Any, None] = rx.PyDiGraph()
        view.add_nodes_from(range(self.n_nodes))
        view.add_edges_from_no_data(list(map(tuple, self.arcs.tolist())))
        return view

    @cached_property
    def _simple_view(self) -> "rx.PyGraph[Any, None]":
        view: rx.PyGraph[Any, None] = rx.PyGraph(multigraph=False)
        view.add_nodes_from(range(self.n_nodes))
        view.add_edges_from_no_data([(a, b) for a, b in self._ends.tolist() if a != b])
        return view

    @cached_property
    def _lengths(self) -> Lengths:
        weights = [edge[2] if len(edge) == 3 else 1 for edge in self._edges]
        return read_lengths(self._ends.tolist(), weights, self.directed)

    def _node(self, node: object, part: str) -> int:
        return whole_number(node, part, self.n_nodes)


def _read_ends(edges: Sequence[Any], n_nodes: int) -> NDArray[np.int64]:
    try:
        is_shaped = set(map(len, edges)) <= {2, 3}
        columns = [list(map(itemgetter(side), edges)) for side in (0, 1)]
    except (TypeError, LookupError):
        is_shaped = False
    if not is_shaped:
        raise ModelError("an edge is (from, to) or (from, to, weight)", "shape", "edges")
    for nodes in columns:
        if set(map(type, nodes)) != {int} or not 0 <= min(nodes) <= max(nodes) < n_nodes:
            nodes[:] = [whole_number(node, "edges", n_nodes) for node in nodes]
    return np.array(columns, np.int64).T
