"""The tool `ix_graph`: its parameters and replies, put as the library's."""

import math
from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from ix_audit.calls import Json, Outcome
from ix_audit.judge.causes import INTEGRAL_FLOAT, MALFORMED_PARAMETER, UNEXPLAINED
from ix_audit.judge.rulings import combine, diverges, with_truth
from ix_audit.judge.validity import Defect, Validity
from ix_audit.modules.graph import shapes
from ix_audit.modules.graph.rules import centrality, paths, traversal, validity
from ix_audit.modules.graph.shapes import DEFAULT_ITERATIONS, ToolParameters, ToolReply
from ix_audit.verdicts import Judgement

_RULES: dict[str, tuple[Callable[[Any, Any], Judgement], str]] = {
    "bfs": (traversal.rule_bfs, "distances"),
    "dfs": (traversal.rule_dfs, "visit_order"),
    "dijkstra": (paths.rule_dijkstra, "distances"),
    "shortest_path": (paths.rule_shortest_path, "path"),
    "topological_sort": (traversal.rule_topological_sort, "order"),
    "pagerank": (centrality.rule_pagerank, "pagerank"),
}
_ENDS = {"pagerank": (), "topological_sort": (), "shortest_path": ("source", "target")}
_FLAGS = {"path": "found", "order": "is_dag"}


def of_parameters(parameters: ToolParameters) -> Validity:
    ends = _ENDS.get(parameters.operation, ("source",))
    faults = [f"the {end} is missing" for end in ends if getattr(parameters, end) is None]
    if any(len(edge) < 2 for edge in parameters.edges):
        faults.append("an edge lacks an end")
    if (passes := parameters.iterations) and (passes % 1 or passes < 0):
        faults.append(f"{passes} is no number of iterations")
    if faults:
        return Validity([Defect(MALFORMED_PARAMETER, fault) for fault in faults])
    nodes = [node for edge in parameters.edges for node in edge[:2]]
    if (found := validity.of_ends(nodes, parameters.n_nodes)).defects:
        return found
    if parameters.operation in ("dijkstra", "shortest_path"):
        return validity.of_weighted_graph(_arguments(parameters))
    return validity.of_graph(_arguments(parameters))


def _arguments(parameters: ToolParameters) -> Any:
    edges = [(int(a), int(b), rest[0] if rest else 1.0) for a, b, *rest in parameters.edges]
    graph = parameters.n_nodes, edges, parameters.directed
    source, target, passes = parameters.source or 0, parameters.target or 0, parameters.iterations
    match parameters.operation:
        case "topological_sort":
            return shapes.GraphArguments(*graph)
        case "shortest_path":
            return shapes.PathArguments(*graph, source, target)
        case "pagerank":
            passes = DEFAULT_ITERATIONS if passes is None else int(passes)
            return shapes.RankArguments(*graph, passes, parameters.damping)
    return shapes.SourceArguments(*graph, source)


def rule_tool(parameters: ToolParameters, reply: ToolReply | None) -> Judgement:
    (rule, key), arguments = _RULES[parameters.operation], _arguments(parameters)
    if reply is None:
        judgement = rule(arguments, None)
    elif flaw := _flaw(parameters, reply, key):
        judgement = replace(diverges(flaw), truth=rule(arguments, None).truth)
    else:
        judgement = _on_reply(parameters, arguments, reply)
    truth = judgement.truth
    if truth is not None and key in ("distances", "pagerank"):
        truth = {str(node): None if x == "Infinity" else x for node, x in enumerate(truth)}
    return judgement if truth is None else with_truth(judgement, {key: truth})


def _on_reply(parameters: ToolParameters, arguments: Any, reply: ToolReply) -> Judgement:
    rule, key = _RULES[parameters.operation]
    answer: Json = getattr(reply, key)
    if isinstance(answer, dict):
        absent = math.nan if key == "pagerank" else math.inf
        answer = [absent if (x := answer[str(node)]) is None else x for node in range(len(answer))]
    elif key in _FLAGS and not getattr(reply, _FLAGS[key]):
        answer = UNSET
    if key != "pagerank":
        return rule(arguments, answer)
    # The reply tells how many passes were made, which is the tool's choice if the call names none.
    made = arguments.iterations if reply.iterations is None else reply.iterations
    judgement = rule(replace(arguments, iterations=made), answer)
    is_unsettled = judgement.cause == "too-few-passes"
    if parameters.iterations is None and is_unsettled and parameters.damping < 1:
        return replace(judgement, cause="default-passes")
    if parameters.iterations in (None, made):
        return judgement
    cause = INTEGRAL_FLOAT if isinstance(parameters.iterations, float) else UNEXPLAINED
    if is_unsettled:
        return replace(judgement, cause=cause)
    difference = f"the reply tells of {made} iterations where {arguments.iterations} were asked for"
    return replace(combine(judgement, diverges(difference, cause)), truth=judgement.truth)


def _flaw(parameters: ToolParameters, reply: ToolReply, key: str) -> str:
    """What is wrong with the form of a reply, if anything."""
    answer = getattr(reply, key)
    if answer is None or (key in _FLAGS and getattr(reply, _FLAGS[key]) is None):
        return f"the reply lacks its {key}, or does not say whether there is one"
    if isinstance(answer, dict) and answer.keys() != set(map(str, range(len(answer)))):
        return f"the reply's {key} skips a node"
    if key in _FLAGS and answer and not getattr(reply, _FLAGS[key]):
        return f"the reply gives a {key} and says that there is none"
    if reply.source not in (None, parameters.source) or reply.damping not in (
        None,
        parameters.damping,
    ):
        return "the reply names another source or damping than the call"
    if (reply.iterations or 0) < 0:
        return "the reply tells of a negative number of iterations"
    return ""


def overflow(parameters: ToolParameters, outcome: Outcome) -> tuple[str, str] | None:
    is_search = parameters.operation == "dfs"
    return traversal.overflow(_arguments(parameters), outcome) if is_search else None
