"""One call as Rust: its record, with the arguments spelled out."""

from typing import Any, NamedTuple

import msgspec

from ix_audit.calls import Call
from ix_audit.operations import OPERATIONS, Matrix, parse_arguments
from ix_audit.report.rust.literals import (
    Inexpressible,
    array1,
    array2,
    json_value,
    real,
    sequence,
    unsigned,
)
from ix_audit.rust_calls import RustCall


class Invocation(NamedTuple):
    rust: RustCall
    inputs: dict[str, str]
    """Variables to bind first."""


def invocation(call: Call) -> Invocation:
    operation = OPERATIONS.get(call.op)
    if operation is None or (rust := operation.rust) is None:
        raise Inexpressible
    if operation.tool:
        return Invocation(rust, {"params": f"json!({json_value(call.args)})"})
    arguments = parse_arguments(call)
    fields = {field: getattr(arguments, field) for field in arguments.__struct_fields__}
    types = {field.name: field.type for field in msgspec.structs.fields(arguments)}
    spelled = {
        field: (array2 if types[field] == Matrix else array1)(value)
        if field in rust.arrays
        else _argument(value)
        for field, value in fields.items()
    }
    inputs = {field: spelled[field] for field in fields if isinstance(fields[field], list)}
    return Invocation(
        rust._replace(method=rust.method.format(**spelled).replace(".skip(0)", "")), inputs
    )


def _argument(value: Any) -> str:
    if isinstance(value, list):
        return sequence(value, _argument)
    return real(value) if isinstance(value, float) else unsigned(value)
