"""After how much processor time a call counts as hung."""

from contextlib import suppress

import msgspec

from ix_audit.calls import Json, from_wire
from ix_audit.errors import InputError
from ix_audit.judge.validity import Validity
from ix_audit.modules.graph.rules.tool import of_parameters
from ix_audit.modules.graph.rules.validity import of_weighted_graph
from ix_audit.modules.graph.shapes import SourceArguments, ToolParameters

_FOR_A_KNOWN_HANG = 0.1
_FOR_ANY_CALL = 1.0
_FOR_A_STEP = 2e-6
"""Generous even for a debug build, in which a step is a few lookups in a hash map."""


def for_library(args: Json) -> float | None:
    """No method takes more than a sweep of the graph for each node and each iteration."""
    with suppress(LookupError, TypeError):
        sweep = args["n_nodes"] + 4 * len(args["edges"])
        sweeps = args["n_nodes"] + len(args["edges"]) + args.get("iterations", 0)
        return float(round(_FOR_ANY_CALL + _FOR_A_STEP * sweep * sweeps))
    return None


def for_distances(args: Json) -> float | None:
    with suppress(msgspec.ValidationError, InputError):
        arguments = msgspec.convert(from_wire(args), SourceArguments)
        if _spins(of_weighted_graph(arguments), len(arguments.edges)):
            return _FOR_A_KNOWN_HANG
    return for_library(args)


def for_tool(args: Json) -> float | None:
    """A call may name its own `processor_seconds`, which the tool ignores."""
    with suppress(msgspec.ValidationError, InputError):
        parameters = msgspec.convert(args, ToolParameters)
        if _spins(of_parameters(parameters), len(parameters.edges)):
            return msgspec.convert(args.get("processor_seconds", _FOR_A_KNOWN_HANG), float)
    return None


def _spins(validity: Validity, edges: int) -> bool:
    """In a small graph, code that looks for negative cycles finds one at once."""
    return edges <= 200 and any(defect.cause == "negative-cycle" for defect in validity.defects)
