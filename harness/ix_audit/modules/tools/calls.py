"""The tools that may be called, and the calls that follow from a schema and one valid call."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from ix_audit.bundled import PREDICTIONS
from ix_audit.calls import Json
from ix_audit.catalog.load import load_file
from ix_audit.catalog.values import expand_runs
from ix_audit.files import read_bytes
from ix_audit.operations import Arguments
from ix_audit.search.sampler import Sampler

FOLDER = PREDICTIONS / "tools"
LARGE_COUNT = 64
"""Past the bits of a machine word, and still little work as a number of steps."""


class ReadTool(Struct, forbid_unknown_fields=True):
    args: Arguments
    handler: str = ""
    fixed: list[str] = []
    is_held: bool = False


class _Calls(Struct):
    format: Literal[1]
    tools: dict[str, ReadTool]


@cache
def read_tools() -> dict[str, ReadTool]:
    tools = load_file(FOLDER / "calls.yaml", _Calls).tools
    return {
        name: msgspec.structs.replace(each, args=expand_runs(each.args))
        for name, each in tools.items()
    }


@cache
def schemas() -> Json:
    return msgspec.json.decode(read_bytes(FOLDER / "schemas.json"))["schemas"]


def parameters_in(schema: Json, prefix: str = "") -> dict[str, Json]:
    """By their paths, as in `split.seed`."""
    found: dict[str, Json] = {}
    for name, each in schema.get("properties", {}).items():
        found |= parameters_in(each, f"{prefix}{name}.") or {prefix + name: each}
    return found


@cache
def parameters_of(tool: str) -> dict[str, Json]:
    """Those of the schema at the pin that may be changed."""
    declared = parameters_in(schemas()[tool])
    return {path: each for path, each in declared.items() if path not in read_tools()[tool].fixed}


def required_of(tool: str) -> list[str]:
    return list(schemas()[tool].get("required", ()))


def value_at(args: Json, path: str) -> Json:
    name, _, rest = path.partition(".")
    return value_at(args[name], rest) if rest else args[name]


def with_value(args: Arguments, path: str, value: Json) -> Arguments:
    name, _, rest = path.partition(".")
    return args | {name: with_value(args[name], rest, value) if rest else value}


@cache
def valid_calls(tool: str) -> list[Arguments]:
    """The one that is written down, and the same with each other choice that the schema lists."""
    first = read_tools()[tool].args
    return [first] + [
        with_value(first, path, choice)
        for path, schema in parameters_of(tool).items()
        for choice in schema.get("enum", ())
        if choice != value_at(first, path)
    ]


def other_values(value: Json, schema: Json) -> list[Json]:
    """Plain values that should change the reply."""
    return [each for each in _others(value, schema) if each != value and _is_allowed(each, schema)]


def _others(value: Json, schema: Json) -> list[Json]:
    if "enum" in schema or isinstance(value, bool):
        return list(schema.get("enum", (False, True)))
    if schema.get("type") == "integer":
        return [value + 1, 1, 0, 3 * value]
    if isinstance(value, int | float):
        return [value / 2, 2 * value, 0, 1000 * value]
    if isinstance(value, list):
        return [value[:-1], value[::-1]]
    return [{}] if isinstance(value, dict) else [value + "x", ""]


def edge_values(value: Json, schema: Json) -> list[Json]:
    """Values that the schema allows, and that code tends to forget."""
    return [each for each in _edges(value, schema) if _is_allowed(each, schema)]


def _edges(value: Json, schema: Json) -> Iterator[Json]:
    yield from (schema[bound] for bound in ("minimum", "maximum") if bound in schema)
    if "enum" in schema or isinstance(value, bool):
        yield from _others(value, schema)
    elif schema.get("type") == "integer":
        yield from (-1, 0, 1, 2, LARGE_COUNT)
    elif isinstance(value, int | float):
        yield from (-1, 0, 1e-300, 1e300)
    elif isinstance(value, list):
        first, *rest = value
        yield from ([], [first], rest, [first] * len(value))
        for edge in edge_values(first, schema.get("items", {})):
            yield from ([edge, *rest], [edge] * len(value))
    elif isinstance(value, dict):
        for key, item in value.items():
            inner = schema.get("properties", {}).get(key, {})
            yield from (value | {key: edge} for edge in edge_values(item, inner))
    else:
        yield ""


def _is_allowed(value: Json, schema: Json) -> bool:
    return type(value) not in (int, float) or bool(
        schema.get("minimum", -math.inf) <= value <= schema.get("maximum", math.inf)
        and schema.get("exclusiveMinimum", -math.inf)
        < value
        < schema.get("exclusiveMaximum", math.inf)
    )


def edge_call(tool: str, sampler: Sampler) -> Arguments:
    """A valid call with one parameter at an edge, or seldom two."""
    args, parameters = sampler.choice(valid_calls(tool)), parameters_of(tool)
    paths = [path for path, schema in parameters.items() if "enum" not in schema]
    for path in sampler.sample(paths, min(len(paths), sampler.pick({1: 4, 2: 1}))):
        args = with_value(
            args, path, sampler.choice(edge_values(value_at(args, path), parameters[path]))
        )
    sampler.mark("unusual")
    return args
