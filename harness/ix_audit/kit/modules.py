"""A module made of specifications, and the file that stores IX's signatures for it."""

import importlib.util
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from ix_audit.calls import Outcome, to_wire
from ix_audit.errors import InputError, LimitError
from ix_audit.files import parse_stored, read_bytes, read_text, write_atomically
from ix_audit.kit import causes
from ix_audit.kit.judging import Hearing
from ix_audit.kit.registry import Specifications, Specified, by_operation
from ix_audit.kit.specification import OWN_PACKAGE, Specification, blaming
from ix_audit.operations import (
    OPERATIONS,
    OWN,
    Module,
    Operation,
    convert,
    own_folder,
    signatures_file,
)
from ix_audit.pin.checkout import Checkout
from ix_audit.rust.conversions import Unconvertible
from ix_audit.rust.declarations import Declaration, Declarations, Undeclared
from ix_audit.search.sampler import SuiteSampler


class _Signatures(msgspec.Struct):
    format: int = 1
    operations: list[str] = []
    """They let a command find an operation's module without loading the others."""
    declarations: dict[str, Declaration] = {}


def specified_module(
    name: str,
    title: str,
    *files: Specifications,
    records: Mapping[str, Operation] = {},
    **fields: Any,
) -> Module:
    """`records` are for what the kit cannot say, and `fields` are further ones of the Module."""
    stored = _Signatures()
    if (path := signatures_file(name)).is_file():
        stored = parse_stored(path, read_text(path), msgspec.json.decode, _Signatures)
    specified, declarations = by_operation(files), Declarations(stored.declarations)
    for each in specified.values():
        with suppress(Undeclared, Unconvertible):  # `save_signatures` tells of these.
            each.read_signatures(declarations)
    return _module(name, title, specified, declarations, records, fields)


def _module(
    name: str,
    title: str,
    specified: Mapping[str, Specified],
    declarations: Declarations,
    records: Mapping[str, Operation],
    fields: dict[str, Any],
) -> Module:
    variants = [variant for each in specified.values() for variant in each.variants]
    audited = {variant.path for variant in variants if not variant.tool}
    sources = {each.file for path, each in declarations.known.items() if path in audited}
    named = {causes.name_of(c): causes.sentence_of(c) for each in variants for c in each.causes}
    fields = {"sources": tuple(sorted(sources))} | fields
    fields["causes"] = named | fields.get("causes", {})
    operations = {op: each.record() for op, each in specified.items()} | dict(records)
    return Module(name=name, title=title, operations=operations, **fields)


def save_signatures(module: Module, checkout: Checkout) -> Path:
    declarations = Declarations({}, checkout)
    for op, operation in module.operations.items():
        try:
            if operation.specification:
                operation.specification.read_signatures(declarations)
        except (Undeclared, Unconvertible) as error:
            raise InputError(f"{op}: {error}") from None
    encode = msgspec.json.encode
    rows = [b"%s:%s" % (encode(key), encode(each)) for key, each in declarations.known.items()]
    head = b'{"format":1,\n"operations":%s,\n' % encode(list(module.operations))
    path = signatures_file(module.name)
    path.parent.mkdir(exist_ok=True)
    write_atomically(path, head + b'"declarations":{\n%s\n}}\n' % b",\n".join(sorted(rows)))
    return path


def own_module(checkout_folder: Path) -> Module:
    """A maintainer's own specifications, with the signatures of their checkout."""
    files = [_import(path) for path in sorted(own_folder(checkout_folder).glob("[!.]*.py"))]
    specified = by_operation([each for file in files for each in file])
    declarations = Declarations({}, Checkout(checkout_folder))
    taken = OPERATIONS.names([name for name in OPERATIONS.module_names if name != OWN])
    for op, each in specified.items():
        with each.variants[0].blamed():
            if op in taken:
                raise ValueError(f"ix-audit already has an operation {op}; give yours a `name=`")
            each.read_signatures(declarations)
        for variant in each.variants:
            _rehearse(variant)
    return _module(OWN, "The repository's own specifications", specified, declarations, {}, {})


def _rehearse(specification: Specification) -> None:
    """Run it once without IX, so that a slip shows before anything is built."""
    sampler, wire = SuiteSampler(specification.op), specification.parameters.wire
    with specification.blamed():
        specification.draw(sampler)
        if not specification.tool:  # A tool's examples may be malformed on purpose.
            for example in specification.examples():
                convert(to_wire(example), wire)
        typed = convert(to_wire(specification.draw(sampler, is_plain=True)), wire)
        with suppress(LimitError):
            Hearing(specification, typed, Outcome("error", ""), can_refuse=True).judgement()


def _import(path: Path) -> list[Specifications]:
    found = importlib.util.spec_from_file_location(f"{OWN_PACKAGE}_{path.stem}", path)
    assert found
    sys.modules[found.name] = file = importlib.util.module_from_spec(found)
    with blaming(str(path), 1, is_own=True):
        # Compiled here, so that no __pycache__ appears in the maintainer's folder.
        exec(compile(read_bytes(path), path, "exec"), vars(file))
        specifications = [each for each in vars(file).values() if isinstance(each, Specifications)]
        if not any(specifications):
            raise ValueError("the file specifies nothing; it needs `operations = Specifications()`")
    return specifications
