"""Distances and shortest paths. Any shortest path is right."""

import math

from msgspec import UNSET, UnsetType

from ix_audit.calls import to_wire
from ix_audit.judge.rulings import agrees, contrast_numbers, diverges, kind_of, refused, with_truth
from ix_audit.modules.graph.rules.validity import weighted_graph_of
from ix_audit.modules.graph.shapes import Nodes, PathArguments, SourceArguments
from ix_audit.operations import Vector
from ix_audit.text import digits_apart, show
from ix_audit.verdicts import Judgement

DISTANCE_TOLERANCE = 1e-9
TIE_TOLERANCE = 1e-12


def rule_dijkstra(arguments: SourceArguments, answer: Vector | None) -> Judgement:
    truth = list(map(float, weighted_graph_of(arguments).distances(arguments.source)))
    return with_truth(_on_distances(arguments, answer, truth), to_wire(truth))


def _on_distances(arguments: SourceArguments, answer: Vector | None, truth: Vector) -> Judgement:
    if answer is None:
        return _refusal(arguments)
    if len(answer) != len(truth):
        return diverges(f"there are {len(answer)} distances for {len(truth)} nodes")
    slack = _cancellation(arguments)
    for node, (given, true) in enumerate(zip(answer, truth, strict=True)):
        if not math.isclose(given, true, rel_tol=DISTANCE_TOLERANCE, abs_tol=slack):
            difference = contrast_numbers(f"the distance to node {node}", given, true)
            return diverges(difference, kind=kind_of([given]))
    return agrees()


def rule_shortest_path(arguments: PathArguments, answer: Nodes | UnsetType | None) -> Judgement:
    graph, ends = weighted_graph_of(arguments), [arguments.source, arguments.target]
    least = float(graph.distances(arguments.source)[arguments.target])
    if least == math.inf and (answer is None or answer is UNSET):
        return agrees("No path leads to the target.")
    if answer is None:
        return _refusal(arguments)
    if answer is UNSET:
        return diverges(f"no path is given, but one of length {show(least)} exists")
    if least == math.inf:
        return diverges("a path is given, but none exists", kind="answer_where_none_exists")
    if answer[:1] + answer[-1:] != ends or max(answer) >= graph.n_nodes:
        return diverges(f"{show(answer)} is no path from {ends[0]} to {ends[1]}")
    length = float(graph.path_length(answer))
    if length == math.inf:
        return diverges(f"the path {show(answer)} takes an edge that does not exist")
    if not math.isclose(length, least, rel_tol=TIE_TOLERANCE, abs_tol=_cancellation(arguments)):
        given, true = (show(each, digits_apart(length, least)) for each in (length, least))
        return diverges(f"the path {show(answer)} has the length {given}, and the least is {true}")
    return with_truth(agrees(), answer)


def _refusal(arguments: SourceArguments) -> Judgement:
    if any(not 0 <= weight < math.inf for _, _, weight in arguments.edges):
        return agrees("Dijkstra's algorithm is meant for finite weights that are not negative.")
    return refused()


def _cancellation(arguments: SourceArguments) -> float:
    """Where negative weights cancel others, rounding goes with the terms and not with their sum."""
    return -TIE_TOLERANCE * sum(min(weight, 0) for _, _, weight in arguments.edges)
