"""The protocol as a JSON Schema, derived from the table of operations."""

import msgspec

from ix_audit.calls import NON_FINITE, OUTCOME_KINDS, Json
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.command import Hello


def protocol_schema() -> dict[str, Json]:
    """Accepts a call, an outcome, or a line of a recording, which is both."""
    shapes = {"hello": (Json, Hello)}
    shapes |= {
        op: (Json if each.tool else each.arguments, each.answer) for op, each in OPERATIONS.items()
    }
    schemas, named = msgspec.json.schema_components([x for pair in shapes.values() for x in pair])
    per_operation = [
        {
            "if": {"properties": {"op": {"const": op}}},
            "then": {"properties": {"args": args, "ok": _with_non_finite(ok)}}
            | ({"required": ["args"]} if args else {}),
        }
        for op, args, ok in zip(shapes, schemas[::2], schemas[1::2], strict=True)
    ]
    replies = [operation.answer for operation in OPERATIONS.values() if operation.tool]
    for name in named.keys() - msgspec.json.schema_components(replies)[1].keys():
        named[name] = _with_non_finite(named[name])
    has_kind = [{"required": [kind]} for kind in OUTCOME_KINDS]
    texts = {kind: {"type": "string"} for kind in OUTCOME_KINDS if kind != "ok"}
    call = {"properties": {"op": {"enum": list(shapes)}}, "allOf": per_operation}
    outcome = {"properties": texts | {"unanswered": {"type": "boolean"}}, "oneOf": has_kind}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A line of ix-audit's protocol, version 1",
        "type": "object",
        "anyOf": [{"required": ["op"]}, *has_kind],
        "dependentSchemas": {"op": _reference("Call")}
        | {kind: _reference("Outcome") for kind in OUTCOME_KINDS},
        "$defs": {
            "Call": {"type": "object", "required": ["op"], **call},
            "Outcome": {"type": "object", **outcome},
            "Float": {"anyOf": [{"type": "number"}, {"enum": list(NON_FINITE)}]},
            **named,
        },
    }


def _reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}


def _with_non_finite(schema: Json) -> Json:
    if schema == {"type": "number"}:
        return _reference("Float")
    if isinstance(schema, dict):
        return {key: _with_non_finite(value) for key, value in schema.items()}
    return schema
