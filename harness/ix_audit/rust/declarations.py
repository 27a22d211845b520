"""What IX declares under a name: read from a checkout, or from a module's signatures.json."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from msgspec import Struct

from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts.code import fields, parameter_types, resolves, signature
from ix_audit.pin.syntax import descendants, field, trait_of


class Declaration(Struct, omit_defaults=True):
    """Of a function, a type or a trait."""

    path: str
    """By which other crates name it."""
    file: str
    parameters: dict[str, str] = {}
    receiver: str = ""
    returns: str = ""
    """What is inside the Result, if there is one."""
    is_result: bool = False
    trait: str = ""
    """The trait that a method implements."""
    fields: dict[str, str] = {}
    variants: list[str] = []


class Undeclared(LookupError):
    """The text names what was looked for."""


class Declarations:
    """With a checkout, it reads what it does not know yet, and keeps that in `known`."""

    def __init__(self, known: dict[str, Declaration], checkout: Checkout | None = None) -> None:
        self.known, self._checkout = known, checkout

    def find(self, name: str, near: str = "") -> Declaration:
        """A whole path, or else a name such as `Type::method` that the file `near` could use."""
        key = f"{name} in {near}" if near and not is_whole_path(name) else name
        if key not in self.known:
            if self._checkout is None:
                raise Undeclared(f"the signature of {name} has not been stored")
            self.known[key] = _read(self._checkout, name, near)
        return self.known[key]


def is_whole_path(name: str) -> bool:
    return "::" in name and name[0].islower()


def _read(checkout: Checkout, name: str, near: str) -> Declaration:
    item, files = name, [near]
    if is_whole_path(name):
        crate, *steps = name.split("::")
        count = 2 if len(steps) > 1 and steps[-2][0].isupper() else 1
        item, folder = "::".join(steps[-count:]), f"crates/{crate.replace('_', '-')}/src"
        home = "/".join([folder, *(steps[:-count] or ["lib"])])
        files, near = [f"{home}.rs", f"{home}/mod.rs"], f"{home}.rs"
    for file in (*files, *_files_within_reach(checkout, near, item.partition("::")[0])):
        with suppress(LookupError):
            if item.rpartition("::")[2] in checkout.text(file):
                return _declared(checkout, file, item)
    raise Undeclared(f"IX declares no {name} in or near {near}")


def _files_within_reach(checkout: Checkout, near: str, name: str) -> Iterator[str]:
    """Those of the crate that `near` imports the name from, and then those of its own."""
    crates = []
    with suppress(LookupError):
        imported = checkout.rust(near).item(f"use {name}")
        crates += re.findall(r"^\w+", field(imported, "argument"))
    for crate in (*crates, PurePosixPath(near).parts[1]):
        yield from checkout.glob(f"crates/{crate.replace('_', '-')}/src/**/*.rs")


def _declared(checkout: Checkout, file: str, item: str) -> Declaration:
    node = checkout.rust(file).item(item)
    if node.type == "mod_item":
        raise LookupError(item)
    declaration = Declaration(_public_path(checkout, file, item), file)
    if node.type == "function_item":
        declared = signature(checkout, file, item)
        names = (name.removeprefix("mut ").lstrip("_") for name in declared["names"])
        declaration.parameters = dict(
            zip(names, parameter_types(checkout, file, item), strict=True)
        )
        declaration.receiver, declaration.returns = declared["receiver"] or "", declared["returns"]
        declaration.is_result, declaration.trait = bool(declared["error"]), trait_of(node)
    elif node.type == "enum_item":
        declaration.variants = [field(each, "name") for each in descendants(node, "enum_variant")]
    elif node.type == "struct_item":
        declaration.fields = fields(checkout, file, item)
    return declaration


def _public_path(checkout: Checkout, file: str, item: str) -> str:
    """Through its own module, or if that is private, through the nearest that exports it."""
    owner, _, method = item.partition("::")
    with suppress(Undeclared):
        if method:  # Its type may be declared in another file.
            return f"{_read(checkout, owner, file).path}::{method}"
    _, crate, _, *steps = PurePosixPath(file).with_suffix("").parts
    steps = [crate.replace("-", "_"), *(step for step in steps if step not in ("lib", "mod"))]
    with suppress(LookupError):
        while steps[1:] and not resolves(checkout, "::".join([*steps, item.partition("::")[0]])):
            steps.pop()
    return "::".join([*steps, item])
