"""Fixed calls for the gate: each known cause, and sizes around what small integers hold."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from ix_audit.operations import Arguments

_BYTE = (33, 65, 127, 129, 255, 258)
_WORD = 65_540
_ALIKE = (("x", "X"), ("x", "x "), ("x", "xy"), ("xy", "yx"), ("x" * 70 + "a", "x" * 70 + "b"))
"""Names that a loose comparison or a short key takes for one."""


def _graph(
    size: int, pairs: Iterable[tuple[int, int]], directed: bool = True, weight: object = 1.0
) -> Arguments:
    edges = [[a, b, weight] for a, b in pairs]
    return {"n_nodes": size, "edges": edges, "directed": directed}


def _path(size: int) -> Arguments:
    return _graph(size, pairwise(range(size)))


def _star(size: int) -> Arguments:
    return _graph(size, [(size - 1, node) for node in range(size - 1)], directed=False)


def _diamonds(count: int) -> Arguments:
    """2 to the power of `count` shortest paths join its ends."""
    corners = ((0, 1), (0, 2), (1, 3), (2, 3))
    return _graph(3 * count + 1, [(3 * i + a, 3 * i + b) for i in range(count) for a, b in corners])


def _tangle(size: int, step: int, unit: float = 1.0) -> Arguments:
    """Acyclic, with one in `step` of all the edges that it could have, and uneven weights."""
    pairs = [(a, b) for a, b in combinations(range(size), 2) if (a * a + 3 * b) % step == 0]
    edges = [[a, b, unit * (1 + (b - a) ** 2 + a * b % 7)] for a, b in pairs]
    return {"n_nodes": size, "edges": edges, "directed": True}


def _mostly_idle(size: int) -> Arguments:
    """Large enough for sampling to tempt, and still quick to judge."""
    return _graph(size, pairwise([0, 1, 2, size // 2, *range(size - 7, size)]))


def _near_twins() -> Iterator[Arguments]:
    """Each differs from the last in one edge, which a cache with a weak key overlooks."""
    graph = _path(70)
    yield graph
    for place, change in ((68, [66, 69, 1.0]), (68, [66, 69, 2.0]), (40, [3, 41, 1.0])):
        graph = graph | {"edges": [*graph["edges"][:place], change, *graph["edges"][place + 1 :]]}
        yield graph


def _small() -> list[Arguments]:
    lone = [_graph(1, []), _graph(1, [(0, 0)]), _graph(3, [])]
    tangles = [_tangle(36, 1), _tangle(36, 2, 1e-13), _tangle(67, 5), _tangle(132, 23)]
    sized = [make(size) for size in _BYTE for make in (_path, _star)]
    return [*lone, *sized, *tangles, *_near_twins()]


def _crowds() -> list[Arguments]:
    """Hundreds of components, of edges into or out of a node, and of copies of one edge."""
    return [
        _graph(600, [(node, node + 1) for node in range(0, 600, 2)]),
        _graph(302, [*((node, 300) for node in range(300)), (300, 301)]),
        _graph(2201, [edge for n in range(1, 1101) for edge in ((0, n), (n, n + 1100))]),
        _graph(4, [*[(0, 3)] * 300, (0, 1), (1, 2), (2, 3)]),
    ]


def _large() -> list[Arguments]:
    far_apart = _graph(_WORD, pairwise([0, _WORD - 1, 32_768, 65_536, 3]))
    return [*_small(), *_crowds(), _path(1026), _star(1026), _path(4098), far_apart]


def centralities() -> list[Arguments]:
    diamonds = map(_diamonds, (9, 33, 66))
    return [_graph(0, []), *_small(), *_crowds()[::3], _mostly_idle(1030), *diamonds]


def structures() -> list[Arguments]:
    grown = [_graph(0, [(1, 0)]), _graph(0, [(0, 1)])]
    return [_graph(0, []), *grown, *_large(), _graph(300, pairwise([*range(300), 0]))]


def searches() -> list[Arguments]:
    return [*(graph | {"source": 0} for graph in _large()), _path(3) | {"source": 7}]


def distances() -> list[Arguments]:
    odd = [_graph(2, [(0, 1)], False, weight) for weight in (-1.0, "NaN", "Infinity", 0.0, 1e299)]
    return searches() + [graph | {"source": 0} for graph in odd]


def paths() -> list[Arguments]:
    return [args | {"target": args["n_nodes"] - 1} for args in distances()]


def ranks() -> list[Arguments]:
    usual = {"damping": 0.85, "iterations": 100}
    calls = [graph | usual for graph in (_graph(0, []), *_small(), *_crowds(), _star(1026))]
    calls += [_star(4) | {"damping": 0.99, "iterations": n} for n in (100, 255, 257, 2000, 65_537)]
    return [*calls, *(_path(3) | usual | {"damping": damping} for damping in (1.5, "NaN"))]


def eigenvectors() -> list[Arguments]:
    calls = [graph | {"iterations": 300} for graph in (_graph(0, []), *_small())]
    return calls + [_path(60) | {"iterations": n} for n in (100, 257, 5000)]


def laplacians() -> list[Arguments]:
    graphs = [_graph(0, []), _graph(1, []), _graph(258, []), _path(33), _path(65), _star(129)]
    graphs += [_graph(2, [(0, 1)] * 257), _graph(2, [(0, 2)])]
    return [{"n_nodes": g["n_nodes"], "edges": [edge[:2] for edge in g["edges"]]} for g in graphs]


def long_paths() -> list[Arguments]:
    """Every build has the stack for the first, and none for the second."""
    return [{"n_nodes": 5000}, {"n_nodes": 300_000}]


def tool_calls() -> list[Arguments]:
    ends = {"source": 0, "target": 257}
    operations = ("bfs", "dfs", "dijkstra", "shortest_path", "topological_sort", "pagerank")
    star = _star(4) | {"operation": "pagerank", "damping": 0.99}
    return [
        *(_path(258) | ends | {"operation": operation} for operation in operations),
        *(_path(3) | ends | {"operation": name, "source": 7} for name in operations[:4]),
        _path(3) | ends | {"operation": "shortest_path"},
        _graph(2, [(0, 1)], False, -1.0) | {"operation": "dijkstra", "source": 0},
        _graph(2, [(0, 1)], True, "5") | {"operation": "dijkstra", "source": 0},
        *(star | more for more in ({}, {"iterations": 2000}, {"iterations": 2000.0})),
        *(star | more for more in ({"damping": 1.5}, {"damping": "0.5"}, {"directed": "false"})),
        star | {"n_nodes": 4.0, "damping": 0.5},
        _path(50_000) | {"operation": "dfs", "source": 0},
    ]


def _skill(name: str, cost: object, offers: str, *needs: str) -> Arguments:
    return {"id": name, "token_cost": cost, "capabilities": [*offers], "dependencies": [*needs]}


def routes() -> list[Arguments]:
    queue = [_skill(f"s{n}", 1.0, "", f"s{n - 1}") for n in range(1, 258)]
    choices = [
        [],
        [_skill("a", 1.0, "x", "b"), _skill("b", 1000.0, ""), _skill("c", 2.0, "x")],
        [_skill("a", 1.0, "x", "b", "b"), _skill("b", 1.0, "")],
        [_skill("a", 1.0, "x"), _skill("b", 1.0, "x")],
        [_skill("a", "NaN", "x"), _skill("b", 1.0, "x")],
        [_skill("s0", 1.0, ""), *queue, _skill("a", 1.0, "x", "s257")],
    ]
    # A hair decides which skill is cheaper, and whether it is within the budget.
    for hair in (0.25, 1e-4, 1e-8, 1e-11):
        choices += [[_skill("a", 2 + gap, "x")] for gap in (hair, -hair)]
        for best in range(4):
            gaps = [(n - best) % 40 for n in range(40)]
            choices.append([_skill(f"s{n}", 1 + hair * gap / 4, "x") for n, gap in enumerate(gaps)])
    leaves = [_skill(f"s{n}", 2.0**24 + n, "") for n in range(300)]
    choices.append([*leaves, _skill("a", 1.0, "x", *(leaf["id"] for leaf in leaves))])
    calls = [{"skills": s, "required_capabilities": ["x"], "token_budget": 2.0} for s in choices]
    for count in (33, 65, 130):
        names = [f"c{n}" for n in range(count)]
        skills = [_skill(name, 1.0, "") | {"capabilities": [name]} for name in names[:-1]]
        generalist = [_skill("a", 1.0, "") | {"capabilities": names}]
        calls += [
            {"skills": each, "required_capabilities": names, "token_budget": 64.0}
            for each in (skills, generalist)
        ]
    for one, other in _ALIKE:
        skills = [
            _skill(one, 5.0, "", other) | {"capabilities": [one]},
            _skill(other, 2.0, ""),
            _skill("c", 1.0, "") | {"capabilities": [other]},
        ]
        calls.append({"skills": skills, "required_capabilities": [one], "token_budget": 7.0})
    return calls


def rankings() -> Iterator[Arguments]:
    for size, unit in ((33, 1e-3), (33, 1e-12), (258, 1e-3), (1026, 1e-4)):
        skills = [
            {"id": f"s{n}", "relevance_scores": [["x", 0.5 + unit * (n * 101 % size)]]}
            for n in range(size)
        ]
        for top_k in (1, 10, size - 1, size):
            yield {"skills": skills, "query_type": "x", "top_k": top_k}
    for one, other in _ALIKE:
        skills = [
            {"id": one, "relevance_scores": [[one, 0.25]]},
            {"id": other, "relevance_scores": [[other, 0.75]]},
        ]
        yield {"skills": skills, "query_type": one, "top_k": 2}
