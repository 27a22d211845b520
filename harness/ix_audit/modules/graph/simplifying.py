"""Shrinking the nodes and the edges of a call together."""

from typing import Any

from ix_audit.operations import Arguments
from ix_audit.search.simplifying import Proposals, Way, plainer_numbers, shorter_lists


def _ways_to_simplify(_: Arguments) -> list[Way]:
    return [lambda args: shorter_lists(args, ["edges"]), _without_idle_nodes, _with_plainer_numbers]


def _with_plainer_numbers(args: Arguments) -> Proposals:
    """But for `n_nodes`, which reads oddly once it is below the nodes that the edges add."""
    edges = args["edges"]
    plain = [[*edge[:2], 1] if edge[2:] else edge for edge in edges]
    yield args | {"edges": plain}
    for place, edge in enumerate(plain[:32]):
        yield args | {"edges": [*edges[:place], edge, *edges[place + 1 :]]}
    proposals = plainer_numbers(args, ["source", "target"])
    yield from (each for each in proposals if each["n_nodes"] == args["n_nodes"])


def _without_idle_nodes(args: Arguments) -> Proposals:
    ends = {end: args[end] for end in ("source", "target") if end in args}
    used = {*ends.values(), *(node for edge in args["edges"] for node in edge[:2])}
    names = {node: name for name, node in enumerate(sorted(used))}
    edges = [[*map(names.get, edge[:2]), *edge[2:]] for edge in args["edges"]]
    yield args | {"n_nodes": len(names), "edges": edges} | {e: names[n] for e, n in ends.items()}


SHRINKING: dict[str, Any] = {"simplifier": _ways_to_simplify}
