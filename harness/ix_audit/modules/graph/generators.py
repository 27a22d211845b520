"""Random calls. None has a verdict that the order of a hash map could change."""

from itertools import combinations, pairwise

from ix_audit.operations import Arguments
from ix_audit.search.sampler import Sampler
from ix_audit.search.simplifying import Proposals, Way, plainer_numbers, shorter_lists

Pairs = list[tuple[int, int]]


def _pairs(sampler: Sampler, size: int) -> Pairs:
    nodes, half = range(size), size // 2
    shapes = {"random": 40, "acyclic": 15, "tree": 10, "path": 6, "cycle": 8, "star": 4, "grid": 6}
    match sampler.pick(shapes | {"cliques": 6, "two parts": 8} if size > 1 else {"random": 1}):
        case "acyclic":
            return [(sampler.randrange(b), b) for b in sampler.choices(nodes[1:], k=2 * size)]
        case "tree":
            return [(sampler.randrange(node), node) for node in nodes[1:]]
        case "path":
            return list(pairwise(nodes))
        case "cycle":
            return list(pairwise([*nodes, 0]))
        case "star":
            return [(0, node) for node in nodes[1:]]
        case "grid":
            width = max(2, round(size**0.5))
            across = [(a, b) for a, b in pairwise(nodes) if b % width]
            return across + [(node - width, node) for node in nodes[width:]]
        case "cliques":
            ends = nodes[: min(half, 6)], nodes[-min(half, 6) :]
            return [*pairwise(nodes), *(pair for end in ends for pair in combinations(end, 2))]
        case "two parts":
            second = _pairs(sampler, size - half)
            return _pairs(sampler, half) + [(half + a, half + b) for a, b in second]
    count = sampler.randint(0, size * sampler.choice((1, 2, 4)))
    return [(sampler.randrange(size), sampler.randrange(size)) for _ in range(count)]


def _weight(sampler: Sampler, kind: str) -> float:
    match kind:
        case "whole":
            return float(sampler.randint(0, 9))
        case "decimal":
            return round(sampler.uniform(0, 10), sampler.choice((1, 3, 12)))
        case "wide":
            return float(f"{sampler.randint(1, 9)}e{sampler.randint(-15, 15)}")
        case "close":
            return 1 + sampler.randint(0, 9) * 1e-8
    return 1.0


def graph(sampler: Sampler) -> Arguments:
    size = sampler.size() + sampler.choice((0, 0, 2, 4))
    pairs, names = _pairs(sampler, size), list(range(size))
    if sampler.chance(0.7):
        sampler.shuffle(names)
        sampler.shuffle(pairs)
    kind = sampler.pick({"one": 3, "whole": 4, "decimal": 3, "wide": 1, "close": 1})
    edges = [[names[a], names[b], _weight(sampler, kind)] for a, b in pairs]
    return {"n_nodes": size, "edges": edges, "directed": sampler.chance(0.6)}


def _grown(sampler: Sampler, args: Arguments) -> Arguments:
    """Now and then the edges alone make the nodes, as in IX's own tests."""
    used = {node for edge in args["edges"] for node in edge[:2]}
    return args | {"n_nodes": 0} if len(used) == args["n_nodes"] and sampler.chance(0.2) else args


def any_graph(sampler: Sampler) -> Arguments:
    return _grown(sampler, graph(sampler))


def order(sampler: Sampler) -> Arguments:
    return any_graph(sampler) | {"directed": sampler.chance(0.95)}


def _node(sampler: Sampler, args: Arguments, side: int) -> int:
    if sampler.chance(0.01):
        return int(args["n_nodes"] + sampler.randint(0, 5))
    if args["edges"] and sampler.chance(0.8):
        return int(sampler.choice(args["edges"])[side])
    return sampler.randrange(args["n_nodes"])


def search(sampler: Sampler) -> Arguments:
    args = graph(sampler)
    return args | {"source": _node(sampler, args, 0)}


def distances(sampler: Sampler) -> Arguments:
    args = search(sampler)
    if sampler.chance(0.06):
        # Differences of heights add nothing to a cycle, so edges turn negative and no cycle does.
        heights = [sampler.randint(0, 9) for _ in range(args["n_nodes"])]
        edges = [
            [a, b, _weight(sampler, "whole") + heights[a] - heights[b]] for a, b, _ in args["edges"]
        ]
        return args | {"edges": edges, "directed": True}
    if args["edges"] and sampler.chance(0.0005):
        args["edges"][0][2] = -1.0
    return args


def path(sampler: Sampler) -> Arguments:
    args = distances(sampler)
    return args | {"target": _node(sampler, args, 1)}


def _iterations(sampler: Sampler) -> int:
    return sampler.pick({100: 10, 300: 3, 1000: 1, sampler.randint(0, 30): 3})


def _ranking(sampler: Sampler) -> Arguments:
    other = round(sampler.random(), 2)
    damping = sampler.pick(
        {0.85: 40, 0.5: 10, 0.99: 4, 0.0: 2, 1.0: 2, 1.5: 1, -0.1: 1} | {other: 20}
    )
    return graph(sampler) | {"damping": damping, "iterations": _iterations(sampler)}


def ranks(sampler: Sampler) -> Arguments:
    return _grown(sampler, _ranking(sampler))


def eigenvector(sampler: Sampler) -> Arguments:
    return any_graph(sampler) | {"iterations": _iterations(sampler)}


def laplacian(sampler: Sampler) -> Arguments:
    args = graph(sampler)
    stray = [[0, args["n_nodes"]]] if sampler.chance(0.01) else []
    return {"n_nodes": args["n_nodes"], "edges": [edge[:2] for edge in args["edges"]] + stray}


def tool(sampler: Sampler) -> Arguments:
    makers = {"bfs": search, "dfs": search, "dijkstra": distances, "shortest_path": path}
    makers |= {"pagerank": _ranking, "topological_sort": graph}
    operation = sampler.choice(list(makers))
    args: Arguments = {"operation": operation} | makers[operation](sampler)
    if sampler.chance(0.2):
        args["edges"] = [edge[:2] for edge in args["edges"]]
    for default in ("damping", "iterations", "directed"):
        if sampler.chance(0.2) and (default != "directed" or args["directed"]):
            args.pop(default, None)
    if sampler.chance(0.04):
        stray = [[0, args["n_nodes"]], [0.5, 0], [-1, 0], [0], [0, 0, "5"]]
        args["edges"].append(sampler.choice(stray))
    return args


def route(sampler: Sampler) -> Arguments:
    """The costs differ: among equals, IX's choice and so the price of its plan go by chance."""
    size, abilities = min(sampler.size() + 1, 14), list("uvwxyz"[: sampler.randint(1, 6)])
    names, scale = [f"s{number}" for number in range(size)], sampler.choice((1, 1, 10))
    skills = []
    for place, cost in enumerate(sampler.sample(range(1000), size)):
        needs = sampler.sample(names[:place], min(place, sampler.pick({0: 5, 1: 3, 2: 2})))
        offers = sampler.sample(abilities, min(len(abilities), sampler.pick({0: 1, 1: 6, 2: 3})))
        skill = {"token_cost": cost / scale, "capabilities": offers, "dependencies": needs}
        skills.append({"id": names[place]} | skill)
    if sampler.chance(0.01):  # A repeated dependency, in a call that leaves nothing to choose.
        last = skills.pop() | {"capabilities": abilities, "dependencies": [names[0]] * 2}
        skills = [*(skill | {"capabilities": []} for skill in skills), last]
    sampler.shuffle(skills)
    wanted = sampler.choices(abilities, k=sampler.randint(0, 4))
    budget = sampler.choice((skills[0]["token_cost"], sampler.randint(0, 3000) / scale))
    return {"skills": skills, "required_capabilities": wanted, "token_budget": budget}


def ranking(sampler: Sampler) -> Arguments:
    def scores() -> list[list[object]]:
        queries = sampler.sample("xyz", sampler.randint(0, 3))
        return [[query, round(sampler.random(), sampler.choice((1, 9)))] for query in queries]

    skills = [{"id": f"s{n}", "relevance_scores": scores()} for n in range(sampler.size())]
    return {"skills": skills, "query_type": "x", "top_k": sampler.randint(0, len(skills) + 1)}


def ways_to_simplify(_: Arguments) -> list[Way]:
    return [
        lambda args: shorter_lists(args, ["edges"]),
        _without_idle_nodes,
        _with_plain_weights,
        _with_plainer_numbers,
    ]


def _without_idle_nodes(args: Arguments) -> Proposals:
    ends = {end: args[end] for end in ("source", "target") if end in args}
    used = {*ends.values(), *(node for edge in args["edges"] for node in edge[:2])}
    names = {node: name for name, node in enumerate(sorted(used))}
    edges = [[*map(names.get, edge[:2]), *edge[2:]] for edge in args["edges"]]
    yield args | {"n_nodes": len(names), "edges": edges} | {e: names[n] for e, n in ends.items()}


def _with_plainer_numbers(args: Arguments) -> Proposals:
    """But for `n_nodes`, which reads oddly once it is below the nodes that the edges add."""
    proposals = plainer_numbers(args, ["source", "target"])
    return (each for each in proposals if each["n_nodes"] == args["n_nodes"])


def _with_plain_weights(args: Arguments) -> Proposals:
    edges = args["edges"]
    plain = [[*edge[:2], 1] if edge[2:] else edge for edge in edges]
    yield args | {"edges": plain}
    for place, edge in enumerate(plain[:32]):
        yield args | {"edges": [*edges[:place], edge, *edges[place + 1 :]]}
