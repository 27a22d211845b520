"""Fixed graphs for the suite, with what random ones seldom have."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from ix_audit.operations import Arguments

PAST_A_BYTE, PAST_TWO_BYTES = 258, 65_540


def graph(size: int, edges: Iterable[Sequence[object]], directed: bool = True) -> Arguments:
    """An edge without a weight has that of 1."""
    return {"n_nodes": size, "edges": [[*edge, 1.0][:3] for edge in edges], "directed": directed}


def path(size: int) -> Arguments:
    return graph(size, pairwise(range(size)))


def star(size: int) -> Arguments:
    return graph(size, [(size - 1, node) for node in range(size - 1)], directed=False)


def _diamonds(count: int) -> Arguments:
    """2 to the power of `count` shortest paths join its ends."""
    corners = ((0, 1), (0, 2), (1, 3), (2, 3))
    return graph(3 * count + 1, [(3 * i + a, 3 * i + b) for i in range(count) for a, b in corners])


def _tangle(size: int, step: int, unit: float = 1.0) -> Arguments:
    """Acyclic, with one in `step` of all the edges that it could have, and uneven weights."""
    pairs = [(a, b) for a, b in combinations(range(size), 2) if (a * a + 3 * b) % step == 0]
    return graph(size, [(a, b, unit * (1 + (b - a) ** 2 + a * b % 7)) for a, b in pairs])


def detours(count: int = 60) -> Arguments:
    """Each edge has a free way round it. A queue that is out of order tries ever more of them."""
    sides = ((0, 1, 0), (1, 2, 0), (0, 2, 1))
    edges = [[2 * i + a, 2 * i + b, w / 2**i] for i in range(count) for a, b, w in sides]
    return graph(2 * count + 1, edges)


def _near_twins() -> Iterator[Arguments]:
    """Each differs from the last in one edge, which a cache with a weak key overlooks."""
    twin = path(70)
    yield twin
    for place, change in ((68, [66, 69, 1.0]), (68, [66, 69, 2.0]), (40, [3, 41, 1.0])):
        twin = twin | {"edges": [*twin["edges"][:place], change, *twin["edges"][place + 1 :]]}
        yield twin


def each_with(graphs: list[Arguments], **usual: object) -> list[Arguments]:
    return [usual | each for each in graphs]


def small() -> list[Arguments]:
    lone = [graph(0, []), graph(1, []), graph(1, [(0, 0)]), graph(3, []), graph(0, [(1, 0)])]
    tangles = [_tangle(36, 1), _tangle(36, 2, 1e-13), _tangle(67, 5), _tangle(132, 23)]
    return [*lone, path(PAST_A_BYTE), star(PAST_A_BYTE), *tangles, *_near_twins()]


def crowded() -> list[Arguments]:
    """Also hundreds of components, of copies of one edge, and of shortest paths."""
    pairs = graph(600, [(node, node + 1) for node in range(0, 600, 2)])
    copies = graph(4, [*[(0, 3)] * 300, (0, 1), (1, 2), (2, 3)])
    mostly_idle = graph(1030, pairwise([0, 1, 2, 515, *range(1023, 1030)]))
    return [*small(), pairs, copies, mostly_idle, _diamonds(66)]


def large() -> list[Arguments]:
    """Also hundreds of edges into or out of a node, a long cycle, and nodes far apart."""
    funnel = graph(302, [*((node, 300) for node in range(300)), (300, 301)])
    broom = graph(2201, [edge for n in range(1, 1101) for edge in ((0, n), (n, n + 1100))])
    cycle = graph(300, pairwise([*range(300), 0]))
    far_apart = graph(PAST_TWO_BYTES, pairwise([0, PAST_TWO_BYTES - 1, 32_768, 65_536, 3]))
    return [*crowded(), funnel, broom, cycle, path(4098), far_apart]
