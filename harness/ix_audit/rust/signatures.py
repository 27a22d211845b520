"""Following a function of IX to the signature that it has in a checkout."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from ix_audit.calls import Json
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts.code import parameter_types, resolves, signature
from ix_audit.rust_calls import Function, RustCall


class CannotFollow(Exception):
    """The text names the function and what changed."""


def import_of(function: Function) -> tuple[str, str]:
    """The path to import, and the item as its file names it: `Type::method` or `free`."""
    *parents, name = function.path.split("::")
    if parents[-1][0].isupper():
        return "::".join(parents), f"{parents[-1]}::{name}"
    return function.path, name


def followed(rust: RustCall, checkout: Checkout | None) -> RustCall:
    if checkout is None:
        return rust
    return rust._replace(functions={k: _follow(f, checkout) for k, f in rust.functions.items()})


def _follow(function: Function, checkout: Checkout) -> Function:
    path, declared = _locate(function, checkout)
    item = import_of(function)[1]
    if not declared["public"]:
        raise CannotFollow(f"{item} is no longer public")
    if bool(declared["receiver"]) != bool(function.on):
        raise CannotFollow(f"{item} has {'lost' if function.on else 'gained'} its self")
    is_optional = declared["returns"] == f"Option<{function.returns}>" and not declared["error"]
    if declared["returns"] != function.returns and not is_optional:
        raise CannotFollow(f"{item} returns {declared['returns']}, not {function.returns}")
    names = _match_parameters(function, declared)
    return function._replace(
        path=path,
        parameters=dict(zip(names, declared["parameters"], strict=True)),
        fallible="Result" if declared["error"] else "Option" if is_optional else "",
    )


def _locate(function: Function, checkout: Checkout) -> tuple[str, Json]:
    """Its path and its signature, in its own file or else in another of the crate's."""
    imported, item = import_of(function)
    crate, *files = imported.split("::")[:-1]
    source = f"crates/{crate.replace('_', '-')}/src"
    home = f"{source}/{'/'.join(files) or 'lib'}.rs"
    for file in (home, *checkout.glob(f"{source}/**/*.rs")):
        with suppress(LookupError):
            declared = signature(checkout, file, item)
            declared["parameters"] = parameter_types(checkout, file, item)
            if file == home or _is_still_exported(checkout, imported):
                return function.path, declared
            steps = PurePosixPath(file).relative_to(source).with_suffix("").parts
            return "::".join(
                [crate, *(s for s in steps if s not in ("lib", "mod")), item]
            ), declared
    raise CannotFollow(f"{item} is nowhere in {source}")


def _is_still_exported(checkout: Checkout, path: str) -> bool:
    try:
        return resolves(checkout, path)
    except LookupError:  # Through a re-export.
        return True


def _match_parameters(function: Function, declared: Json) -> list[str]:
    """For each declared parameter, the name that it had: its own, or the one it replaced."""
    names = [name.removeprefix("mut ").lstrip("_") for name in declared["names"]]
    gone = [name for name in function.parameters if name not in names]
    is_renaming = len(names) == len(function.parameters)
    matched = []
    for name, kind in zip(names, declared["parameters"], strict=True):
        known = [name] if name in function.parameters else gone
        fitting = [each for each in known if _owned(function.parameters[each]) == _owned(kind)]
        if not fitting or (len(fitting) > 1 and not is_renaming):
            raise CannotFollow(f"{import_of(function)[1]} takes `{name}: {kind}`, which is new")
        matched.append(fitting[0])
        gone = [each for each in gone if each != fitting[0]]
    return matched


def _owned(kind: str) -> str:
    return re.sub(r"^\[(.*)\]$", r"Vec<\1>", kind.removeprefix("&"))
