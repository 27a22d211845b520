"""The Rust source of a subject: one program for each audited crate, as an example of that crate."""

from importlib.resources import files
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple

import jinja2
from msgspec import inspect

from ix_audit.files import read_text, write_atomically
from ix_audit.operations import COLUMN_MAJOR, OPERATIONS, Operation
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.items import Crates
from ix_audit.pin.words import digest
from ix_audit.rust.invocations import imports, spelled, statements
from ix_audit.rust.literals import enclose, snake_case
from ix_audit.rust.shapes import argument_types, field_reader
from ix_audit.rust.signatures import CannotFollow, followed
from ix_audit.rust.tests import RustFile
from ix_audit.rust_calls import RustCall
from ix_audit.subjects.built import adapter_name, program_for

_UNSEALED = "//!\n//! Written by ix-audit"
"""How the adapters of release 0.2, which have no checksum, go on after their first line."""


class Adapters(NamedTuple):
    files: list[RustFile]
    left_out: dict[str, CannotFollow]
    """The operations that could not be followed in the checkout."""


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
            left_out[op] = change
            continue
        reached = _Reached(op, snake_case(op), rust.feature, _body(operation, rust))
        by_crate.setdefault(rust.crate, []).append(reached)
    crates = Crates(checkout) if checkout else None
    written = [_file(crate, each, _sources(crate, crates)) for crate, each in by_crate.items()]
    return Adapters(written, left_out)


def _sources(crate: str, crates: Crates | None) -> list[str]:
    """The files that its operations reach. The server's adapter vouches for the tools too."""
    own = [each for each in OPERATIONS.values() if (p := program_for(each)) and p.crate == crate]
    return sorted({item.path for each in own for item in crates.reached_by(each)}) if crates else []


def write_adapters(checkout: Checkout) -> list[str]:
    """Write them into the checkout, and return what to tell the user."""
    written, lines = adapters(checkout), []
    for file in written.files:
        path = checkout.file(file.path)
        path.parent.mkdir(parents=True, exist_ok=True)
        present = read_text(path) if path.is_file() else ""
        if present.partition("\n")[2].startswith(_UNSEALED):
            kept = next(
                each for n in count(1) if not (each := path.with_suffix(f".{n}.old")).exists()
            )
            path.rename(kept)
            lines.append(f"Moved the adapter of an earlier release, in case you edited it: {kept}")
        elif present and present != _sealed(present.partition("\n")[2]):
            lines.append(
                f"Kept {file.path}, which a person has edited. Delete it to get a new one."
            )
            continue
        if present != file.source:  # An untouched file spares the user a rebuild.
            write_atomically(path, file.source.encode())
        needs = f" (needs the crate's feature {file.feature})" if file.feature else ""
        lines.append(f"Adapter: {file.path}{needs}")
    operations: dict[tuple[str, ...], list[str]] = {}
    for op, why in written.left_out.items():
        operations.setdefault((f"{why}.", *why.advice), []).append(op)
    for (change, *advice), names in operations.items():
        lines += [f"Left out: {', '.join(names)}: {change}", *advice]
    return lines


def _sealed(source: str) -> str:
    """With a first line by which an edit shows."""
    return (
        f"// ix-audit rewrites this file only while it has the checksum {digest(source)}.\n{source}"
    )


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


def _file(crate: str, operations: list[_Reached], sources: list[str]) -> RustFile:
    text = (files("ix_audit.rust") / "templates" / "adapter.rs").read_text("utf-8")
    template = jinja2.Template(text, trim_blocks=True, keep_trailing_newline=True)
    features = sorted({each.feature for each in operations if each.feature})
    source = template.render(
        crate=crate,
        operations=operations,
        features=features,
        sources=sources,
        column_major=COLUMN_MAJOR,
    )
    return RustFile(
        str(PurePosixPath("crates", crate, "examples", f"{adapter_name(crate)}.rs")),
        ", ".join(features) or None,
        _sealed(source),
    )
