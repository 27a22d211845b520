"""Reading a tool's parameters as its JSON Schema does."""

from typing import Any

import msgspec

from ix_audit.calls import Call, Json
from ix_audit.operations import OPERATIONS


def read_parameters(call: Call) -> Any:
    """The typed parameters, or msgspec's ValidationError."""
    integers = {field: _as_integers(call.args[field]) for field in fields_with_floats(call)}
    parameters = call.args | integers if integers else call.args
    operation = OPERATIONS[call.op]
    variant = operation.specification and operation.specification.variant_for(parameters)
    return msgspec.convert(parameters, variant.parameters.wire if variant else operation.arguments)


def fields_with_floats(call: Call) -> list[str]:
    """A tool's integer parameters that are written with a decimal point."""
    tool = OPERATIONS[call.op].tool
    if not tool or not isinstance(call.args, dict):
        return []
    return [field for field in tool.integers if _holds_a_float(call.args.get(field))]


def _holds_a_float(value: Json) -> bool:
    return float in map(type, value if isinstance(value, list) else [value])


def _as_integers(value: Json) -> Json:
    if isinstance(value, list):
        return [item if isinstance(item, list) else _as_integers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
