"""An operation's record as Rust statements."""

import re
from collections.abc import Mapping
from string import Template
from typing import Any

import msgspec

from ix_audit.calls import Call
from ix_audit.operations import OPERATIONS, parse_arguments
from ix_audit.rust import literals
from ix_audit.rust_calls import Function, RustCall

_STRING_LITERAL = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
_LIBRARY_IMPORTS = (
    *("ndarray::array", "ndarray::Array1", "ndarray::Array2"),
    *("serde_json::from_value", "serde_json::json", "serde_json::Value"),
)


def statements(rust: RustCall, arguments: Mapping[str, str], unwrap: str) -> str:
    """`arguments` are expressions by name, and `unwrap` follows each Result."""
    endings = {"": "", "Result": unwrap, "Option": f'.ok_or("None"){unwrap}'}
    calls = {
        name: Template(_call(function)).substitute(arguments) + endings[function.fallible]
        for name, function in rust.functions.items()
    }
    return Template(rust.code).substitute({**arguments, **calls})


def _call(function: Function) -> str:
    passed = []
    for name, kind in function.parameters.items():
        value = function.values.get(name, f"${name}")
        if kind.startswith("&"):
            value = f"&mut {value}" if kind.startswith("&mut ") else f"&{value}"
        elif kind.startswith("Vec<") and name not in function.values:
            value += ".to_vec()"
        passed.append(value)
    callee = f"{function.on}.{function.path.rpartition('::')[2]}" if function.on else function.item
    return f"{callee}({', '.join(passed)})"


def imports(rust: RustCall, source: str) -> list[str]:
    """Those that the source needs, since Rust warns of the others."""
    code = without_strings(source)
    paths = {*(f.imported for f in rust.functions.values()), *rust.uses, *_LIBRARY_IMPORTS}
    needed = {path for path in paths if _needs(code, path)}
    return [f"use {path};" for path in sorted(needed.union(rust.imports))]


def _needs(code: str, path: str) -> bool:
    # A group, as in `a::{B, C}`, counts by its first name; traits come along with it that way.
    name = re.split(r"[,}]", path)[0].rpartition("::")[2].lstrip("{")
    return bool(re.search(rf"(?<![\w.:]){name}(::|!|\(|<| \{{)", code))


def without_strings(source: str) -> str:
    return _STRING_LITERAL.sub("", source)


def spelled_arguments(rust: RustCall, call: Call) -> tuple[dict[str, str], dict[str, str]]:
    """The numbers, to be written in place, and the other values, to be bound first."""
    if OPERATIONS[call.op].tool:
        return {}, {"params": f"json!({literals.json_value(call.args)})"}
    numbers, others = {}, {}
    for name, value in msgspec.structs.asdict(parse_arguments(call)).items():
        match rust.types.get(name):
            case "Array1<f64>":
                others[name] = literals.array1(value)
            case "Array2<f64>":
                others[name] = literals.array2(value)
            case _ if isinstance(value, int | float):
                numbers[name] = spelled(value)
            case _:
                others[name] = spelled(value, is_outermost=True)
    return numbers, others


def spelled(value: Any, *, is_outermost: bool = False) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int():
            return literals.integer(value)
        case float():
            return literals.real(value)
        case str():
            return f"{literals.string(value)}.to_string()"
        case list():
            items = literals.sequence(value, spelled)
            return items if is_outermost or len(value) > literals.LONG else f"vec!{items}"
        case msgspec.Struct():
            return spelled(msgspec.structs.astuple(value))
        case tuple():
            return literals.enclose("(", list(map(spelled, value)), ")")
    raise literals.Inexpressible
