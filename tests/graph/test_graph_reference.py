"""`Graph` against networkx, closed forms and published values."""

import itertools
import math
import random
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

from ix_audit.reference import Certified, Graph, ModelError, Skill, cheapest_plan
from ix_audit.reference.graph import ranks


def of(peer):
    return Graph(len(peer), list(peer.edges()), peer.is_directed())


def floats(values):
    return [float(value) for value in values]


def in_order(by_node):
    return [by_node[node] for node in sorted(by_node)]


def test_krackhardts_kite():
    kite = of(nx.krackhardt_kite_graph())
    assert kite.degree_centrality()[3] == Fraction(2, 3)
    assert kite.closeness_centrality()[3:7:2] == [Fraction(3, 5), Fraction(9, 14)]
    assert kite.betweenness_centrality()[3::2] == [Fraction(11, 3), Fraction(25, 3), 14, 0]
    (perron,) = kite.perron_vectors()
    assert round(perron.values[3], 4) == 0.4810


@pytest.mark.parametrize("seed", range(25))
def test_unweighted_measures_agree_with_networkx(seed):
    peer = nx.gnm_random_graph(3 + seed, 2 + seed * (1 + seed % 3), seed, directed=seed % 2)
    graph, simple = of(peer), nx.Graph(peer)
    for ours, theirs in [
        (graph.pagerank(0.85), nx.pagerank(peer, tol=1e-14, max_iter=1000)),
        (graph.degree_centrality(), nx.degree_centrality(simple)),
        (graph.closeness_centrality(), nx.closeness_centrality(simple)),
        (graph.betweenness_centrality(), nx.betweenness_centrality(simple, normalized=False)),
    ]:
        assert floats(ours) == pytest.approx(in_order(theirs), abs=1e-10)
    assert graph.components == sorted(map(sorted, nx.connected_components(simple)))
    assert graph.is_acyclic == nx.is_directed_acyclic_graph(peer.to_directed())
    hops = nx.single_source_shortest_path_length(peer, 0)
    assert graph.hops(0) == [hops.get(node) for node in peer]
    undirected = of(simple)
    exact = [float(value) for value, count in undirected.laplacian_spectrum() for _ in range(count)]
    values, error = undirected.laplacian_eigenvalues()
    assert exact == pytest.approx(nx.laplacian_spectrum(simple), abs=1e-10)
    assert np.abs(np.subtract(values, exact)).max() <= error < 1e-10


@pytest.mark.parametrize("seed", range(40))
def test_distances_with_negative_edges_and_cycles(seed):
    rng = random.Random(seed)
    edges = [(*rng.choices(range(7), k=2), rng.randint(-2 * (seed % 2), 9)) for _ in range(12)]
    peer = nx.MultiDiGraph()
    peer.add_nodes_from(range(7))
    peer.add_weighted_edges_from(edges)
    distances = Graph(7, edges).distances(0)
    for target in range(7):
        between = ({0} | nx.descendants(peer, 0)) & ({target} | nx.ancestors(peer, target))
        if not between:
            assert distances[target] == math.inf
        elif nx.negative_edge_cycle(part := peer.subgraph(between).copy()):
            assert distances[target] == -math.inf
        else:
            assert distances[target] == nx.bellman_ford_path_length(part, 0, target)


def test_weights_mean_their_decimals():
    graph = Graph(3, [(0, 1, 0.1), (1, 2, 0.2), (1, 2, "1/3"), (2, 0, -0.3)])
    assert graph.distances(0) == [0, Fraction(1, 10), Fraction(3, 10)]
    assert graph.path_length([0, 1, 2, 0]) == 0
    assert graph.path_length([0, 2]) == math.inf


def test_small_ranks_are_fractions():
    assert Graph(3, [(0, 2), (1, 2)]).pagerank() == [Fraction(n, 47) for n in (10, 10, 27)]
    assert Graph(3, [(0, 0), (1, 1), (2, 1)]).pagerank(1) == [Fraction(1, 3), Fraction(2, 3), 0]


@pytest.mark.parametrize("damping", [0, 0.5, 0.85, 0.99, 0.999999])
@pytest.mark.parametrize(
    "peer",
    [
        nx.path_graph(120, nx.DiGraph),
        nx.star_graph(150),
        nx.empty_graph(110),
        nx.scale_free_graph(130, seed=1),
    ],
)
def test_certified_ranks_hold_the_exact_ones(peer, damping, monkeypatch):
    graph = of(peer)
    with monkeypatch.context() as patched:
        patched.setattr(ranks, "EXACT_NODES", graph.n_nodes)
        exact = graph.pagerank(damping)
    for rank, true in zip(graph.pagerank(damping), exact, strict=True):
        if isinstance(rank, Certified):
            assert rank.lower <= true <= rank.upper < rank.lower * (1 + 1e-13)
            assert abs(rank - true) < Fraction(1, 10**60)
        else:
            assert rank == true


def test_the_barbells_spectrum_with_multiplicities():
    spectrum = of(nx.barbell_graph(5, 0)).laplacian_spectrum()
    assert [count for _, count in spectrum] == [1, 1, 7, 1]
    expected = [0, (7 - 41**0.5) / 2, 5, (7 + 41**0.5) / 2]
    assert [float(value) for value, _ in spectrum] == pytest.approx(expected)


def test_components_that_tie_each_have_a_perron_vector():
    # A triangle and a star of four leaves both have the eigenvalue 2; an edge has 1.
    peer = nx.disjoint_union_all([nx.cycle_graph(3), nx.star_graph(4), nx.path_graph(2)])
    triangle, star = of(peer).perron_vectors()
    assert triangle.values == pytest.approx([3**-0.5] * 3 + [0] * 7)
    assert star.values == pytest.approx([0] * 3 + [2**-0.5] + [8**-0.5] * 4 + [0] * 2)


def test_a_perron_vector_that_doubles_cannot_separate():
    ((values, error),) = of(nx.barbell_graph(8, 30)).perron_vectors()
    assert error < 1e-15
    assert values == pytest.approx(values[::-1], abs=1e-15)
    assert values[0] == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize("edges", [[(0, 2)], [(0, -1)], [(0, 0.5)], [(0,)], [3], [(0, True)], "01"])
def test_malformed_edges_are_refused(edges):
    with pytest.raises(ModelError):
        Graph(2, edges)


@pytest.mark.parametrize("seed", range(20))
def test_the_cheapest_plan_is_the_cheapest_of_all_subsets(seed):
    rng, names = random.Random(seed), "abcdefg"
    skills = {
        name: Skill(
            rng.randint(0, 20), rng.sample("vwxyz", 2), rng.sample(names[:i], min(i, i % 3))
        )
        for i, name in enumerate(names)
    }
    plan = cheapest_plan(skills, "wxy!")
    subsets = (set(s) for size in range(8) for s in itertools.combinations(names, size))
    assert plan.cost == min(
        sum(skills[name].cost for name in subset)
        for subset in subsets
        if all(subset.issuperset(skills[name].dependencies) for name in subset)
        and set("wxy!") - {c for name in subset for c in skills[name].capabilities}
        == set(plan.uncovered)
    )
    for place, name in enumerate(plan.skills):
        assert set(skills[name].dependencies) <= set(plan.skills[:place])
