"""Graphs, as a number of nodes and a list of edges."""

from itertools import combinations, pairwise
from typing import Annotated, TypeAlias

from ix_audit.kit.drawing import Draw, Kind, Sizes
from ix_audit.kit.kinds.scalars import count
from ix_audit.operations import Unsigned

NODES = Sizes(usual=12, large=70)
_SHAPES = {"random": 25, "acyclic": 15, "tree": 10, "path": 6, "cycle": 8, "star": 4, "grid": 6}
_SHAPES |= {"cliques": 6, "two parts": 8}


def pairs_among(draw: Draw, size: int) -> list[tuple[int, int]]:
    """The ends of the edges of a graph on the nodes 0 to `size` − 1."""
    sampler, nodes, half = draw.sampler, range(size), size // 2
    shape = draw.structure(_SHAPES, {"loops and repeats": 20}) if size > 1 else "loops and repeats"
    match shape:
        case "acyclic":
            return sorted(
                {(sampler.randrange(b), b) for b in sampler.choices(nodes[1:], k=2 * size)}
            )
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
            return sorted({*pairwise(nodes), *(p for end in ends for p in combinations(end, 2))})
        case "two parts" if half > 1:
            second = pairs_among(draw, size - half)
            return pairs_among(draw, half) + [(half + a, half + b) for a, b in second]
    count = sampler.randint(size // 2, size * sampler.choice((1, 2, 4)))
    pairs = [(sampler.randrange(size), sampler.randrange(size)) for _ in range(count)]
    return pairs if shape == "loops and repeats" else sorted({(a, b) for a, b in pairs if a != b})


def _weights(draw: Draw, count: int) -> list[float]:
    sampler, places = draw.sampler, range(count)
    if magnitude := draw.aimed_magnitude():
        return [sampler.choice((magnitude, magnitude, 1.0)) * sampler.randint(1, 2) for _ in places]
    match draw.structure({"whole": 4, "one": 3, "decimal": 3}, {"wide": 1, "close": 1}):
        case "whole":
            return [float(sampler.randint(0, 9)) for _ in places]
        case "decimal":
            return [round(sampler.uniform(0, 10), sampler.choice((1, 3, 12))) for _ in places]
        case "wide":
            return [float(f"{sampler.randint(1, 9)}e{sampler.randint(-15, 15)}") for _ in places]
        case "close":
            return [1 + sampler.randint(0, 9) * 1e-8 for _ in places]
    return [1.0] * count


def node_pairs(draw: Draw) -> list[list[int]]:
    """Most often with the nodes renumbered and the edges in any order."""
    names = list(range(draw.size("nodes", NODES)))
    pairs = pairs_among(draw, len(names))
    if draw.sampler.chance(0.7):
        draw.sampler.shuffle(names)
        draw.sampler.shuffle(pairs)
    return [[names[a], names[b]] for a, b in pairs]


def weighted_edges(draw: Draw) -> list[list[float]]:
    pairs = node_pairs(draw)
    return [[*pair, weight] for pair, weight in zip(pairs, _weights(draw, len(pairs)), strict=True)]


NodeCount: TypeAlias = Annotated[Unsigned, count("nodes", NODES)]
Edges: TypeAlias = Annotated[list[tuple[Unsigned, Unsigned]], Kind(node_pairs)]
WeightedEdges: TypeAlias = Annotated[list[tuple[Unsigned, Unsigned, float]], Kind(weighted_edges)]
