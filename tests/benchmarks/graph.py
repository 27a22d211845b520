"""Certified PageRank against networkx, which does not certify."""

import gc
from collections.abc import Iterator

import networkx as nx
import numpy as np

from ix_audit.reference import Graph
from tests.benchmarks.timing import Comparison

NODES, EDGES = 10**5, 10**6


def distinct_edges(sources, targets):
    return list(dict.fromkeys(zip(sources.tolist(), targets.tolist(), strict=True)))[:EDGES]


def built(edges):
    graph = nx.DiGraph()
    graph.add_nodes_from(range(NODES))
    graph.add_edges_from(edges)
    return graph


def rows(shape, edges):
    def ours():
        return [float(rank) for rank in Graph(NODES, edges).pagerank(0.85)]

    def agree(certified, _):
        # The timed peer has its default tolerance, which here allows a total error of 0.1.
        settled = nx.pagerank(graph, tol=1e-15, max_iter=1000)
        return sum(abs(certified[node] - rank) for node, rank in settled.items()) < 1e-8

    graph = built(edges)
    gc.freeze()  # Or each collection on either side would walk that graph.
    work = f"PageRank as doubles, {NODES:,} nodes and {len(edges):,} {shape} edges"
    yield Comparison(work, "networkx", ours, lambda: nx.pagerank(built(edges)), agree)
    yield Comparison(work, "networkx, graph built", ours, lambda: nx.pagerank(graph), agree)
    gc.unfreeze()


def comparisons() -> Iterator[Comparison]:
    random = np.random.default_rng(1)
    sources = random.integers(NODES, size=2 * EDGES)
    yield from rows("uniform", distinct_edges(sources, random.integers(NODES, size=2 * EDGES)))
    popular = (NODES * random.random(2 * EDGES) ** 4).astype(int)
    yield from rows("heavy-tailed", distinct_edges(sources, popular))
    nearby = (sources + random.integers(-20, 21, size=2 * EDGES)) % NODES
    yield from rows("local", distinct_edges(sources, nearby))
