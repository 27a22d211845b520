"""The Rust source of a subject: one program for each audited crate, as an example of that crate."""

from importlib.resources import files
from pathlib import PurePosixPath
from typing import NamedTuple

import jinja2
from msgspec import inspect

from ix_audit.files import write_atomically
from ix_audit.operations import OPERATIONS, Operation
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.invocations import imports, spelled, statements
from ix_audit.rust.literals import enclose, snake_case
from ix_audit.rust.shapes import argument_types, field_reader
from ix_audit.rust.signatures import CannotFollow, followed
from ix_audit.rust.tests import RustFile
from ix_audit.rust_calls import RustCall
from ix_audit.subjects.built import ADAPTER_PREFIX


class Adapters(NamedTuple):
    files: list[RustFile]
    left_out: dict[str, str]
    """The operations that could not be followed in the checkout, each with the reason."""


class _Reached(NamedTuple):
    op: str
    function: str
    feature: str | None
    body: str


def adapters(checkout: Checkout | None) -> Adapters:
    """For the signatures of a checkout, or else for those at the pin."""
    by_crate: dict[str, list[_Reached]] = {}
    left_out = {}
    for op, operation in OPERATIONS.items():
        if operation.rust is None or (operation.tool and not operation.tool.is_held):
            continue
        try:
            rust = followed(operation.rust, checkout)
        except CannotFollow as change:
            left_out[op] = str(change)
            continue
        reached = _Reached(op, snake_case(op), rust.feature, _body(operation, rust))
        by_crate.setdefault(rust.crate, []).append(reached)
    return Adapters([_file(crate, reached) for crate, reached in by_crate.items()], left_out)


def write_adapters(checkout: Checkout) -> list[str]:
    """Write them into the checkout, and return what to tell the user."""
    written, lines = adapters(checkout), []
    for file in written.files:
        path = checkout.file(file.path)
        path.parent.mkdir(parents=True, exist_ok=True)
        # An untouched file spares the user a rebuild.
        if not path.is_file() or checkout.text(file.path) != file.source:
            write_atomically(path, file.source.encode())
        needs = f" (needs the crate's feature {file.feature})" if file.feature else ""
        lines.append(f"Adapter: {file.path}{needs}")
    return lines + [f"Left out: {op}: {why}" for op, why in written.left_out.items()]


def _body(operation: Operation, rust: RustCall) -> str:
    if operation.tool:
        values = {"params": 'serde_json::from_str(&args.encode()).or_else(|_| unfit("JSON"))?'}
        reply = "answer.to_string()"
    else:
        values = {field.name: _argument(field, rust) for field in argument_types(operation)}
        encoded = {key: f"({part.expression}).encode()" for key, part in rust.parts.items()}
        pairs = [f'("{key}", {value})' for key, value in encoded.items()]
        reply = encoded.get("") or enclose("record(&[", pairs, "])")
    lines = [f"let {name} = {value};" for name, value in values.items()]
    lines += [statements(rust, {name: name for name in values}, ".map_err(refused)?")]
    source = "\n".join([*lines, f"Ok({reply})"])
    return "\n".join([*imports(rust, source), source])


def _argument(field: inspect.Field, rust: RustCall) -> str:
    given = field_reader(field, "args", rust.types.get(field.name))
    if field.required:
        return given
    default = spelled(field.default_factory() if callable(field.default_factory) else field.default)
    return f'if args.key("{field.encode_name}").is_ok() {{ {given} }} else {{ {default} }}'


def _file(crate: str, operations: list[_Reached]) -> RustFile:
    text = (files("ix_audit.rust") / "templates" / "adapter.rs").read_text("utf-8")
    template = jinja2.Template(text, trim_blocks=True, keep_trailing_newline=True)
    name = ADAPTER_PREFIX + snake_case(crate.removeprefix("ix-"))
    return RustFile(
        str(PurePosixPath("crates", crate, "examples", f"{name}.rs")),
        ", ".join(sorted({each.feature for each in operations if each.feature})) or None,
        template.render(crate=crate, operations=operations),
    )
