"""The calls that are known never to return, which need not wait for the timeout."""

from contextlib import suppress

import msgspec

from ix_audit.calls import Json, from_wire
from ix_audit.errors import InputError
from ix_audit.judge.validity import Validity
from ix_audit.modules.graph.rules.tool import of_parameters
from ix_audit.modules.graph.rules.validity import of_weighted_graph
from ix_audit.modules.graph.shapes import SourceArguments, ToolParameters

_FOR_A_KNOWN_HANG = 0.1


def for_distances(args: Json) -> float | None:
    with suppress(msgspec.ValidationError, InputError):
        arguments = msgspec.convert(from_wire(args), SourceArguments)
        if _spins(of_weighted_graph(arguments), len(arguments.edges)):
            return _FOR_A_KNOWN_HANG
    return None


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
