"""Following a function of IX to the signature that it has in a checkout."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from ix_audit.calls import Json
from ix_audit.decisions import API, Declaration
from ix_audit.pin.checkout import OWN_FOLDER, Checkout
from ix_audit.pin.facts.code import parameter_types, resolves, signature
from ix_audit.rust_calls import Function, RustCall


class CannotFollow(Exception):
    """The text names the function and what changed."""

    def __init__(self, change: str, line: str = "") -> None:
        """`line` is what to declare, with the part that only the maintainer knows in capitals."""
        super().__init__(change)
        how = f"Add this line to {OWN_FOLDER}/{API}, run `ix-audit init`, and build again:"
        self.advice = (how, line) if line else ()


def followed(rust: RustCall, checkout: Checkout | None) -> RustCall:
    if checkout is None:
        return rust
    functions = {key: _follow(function, checkout) for key, function in rust.functions.items()}
    if not functions and not checkout.file(f"crates/{rust.crate}").is_dir():
        raise CannotFollow(f"the checkout has no crate {rust.crate}")
    return rust._replace(functions=functions)


def _follow(function: Function, checkout: Checkout) -> Function:
    pinned_path, declaration = function.path, checkout.api.get(function.path, Declaration())
    function = function._replace(path=checkout.api.path_of(pinned_path))
    item = function.item
    try:
        path, declared = _locate(function, checkout)
    except LookupError as error:
        raise CannotFollow(str(error), f'"{pinned_path}".name = "NEW_NAME"') from None
    if not declared["public"]:
        raise CannotFollow(f"{item} is no longer public")
    if bool(declared["receiver"]) != bool(function.on):
        raise CannotFollow(f"{item} has {'lost' if function.on else 'gained'} its self")
    is_optional = declared["returns"] == f"Option<{function.returns}>" and not declared["error"]
    if declared["returns"] != function.returns and not is_optional:
        raise CannotFollow(f"{item} returns {declared['returns']}, not {function.returns}")
    names = _match_parameters(function, declared, declaration, pinned_path)
    passed = {name: value.replace("$", "$$") for name, value in declaration.values.items()}
    return function._replace(
        path=path,
        parameters=dict(zip(names, declared["parameters"], strict=True)),
        values={**function.values, **passed},
        fallible="Result" if declared["error"] else "Option" if is_optional else "",
    )


def _locate(function: Function, checkout: Checkout) -> tuple[str, Json]:
    """Its path and its signature, in its own file or else in another of the crate's."""
    imported, item = function.imported, function.item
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
            modules = [step for step in steps if step not in ("lib", "mod")]
            return "::".join([crate, *modules, item]), declared
    raise LookupError(f"{item} is nowhere in {source}")


def _is_still_exported(checkout: Checkout, path: str) -> bool:
    try:
        return resolves(checkout, path)
    except LookupError:  # Through a re-export.
        return True


def _match_parameters(
    function: Function, declared: Json, declaration: Declaration, pinned_path: str
) -> list[str]:
    """For each declared parameter, the name that it had: its own, or the one it replaced."""
    names = [name.removeprefix("mut ").lstrip("_") for name in declared["names"]]
    gone = [name for name in function.parameters if name not in names]
    is_renaming = len({*names} - declaration.values.keys()) == len(function.parameters)
    matched = []
    for name, kind in zip(names, declared["parameters"], strict=True):
        if name in declaration.values:
            matched.append(name)
            continue
        known = [name] if name in function.parameters else gone
        fitting = [each for each in known if _owned(function.parameters[each]) == _owned(kind)]
        if not fitting or (len(fitting) > 1 and not is_renaming):
            raise CannotFollow(
                f"{function.item} takes `{name}: {kind}`, which is new",
                f'"{pinned_path}".pass.{name} = "RUST_EXPRESSION"',
            )
        matched.append(fitting[0])
        gone = [each for each in gone if each != fitting[0]]
    return matched


def _owned(kind: str) -> str:
    return re.sub(r"^\[(.*)\]$", r"Vec<\1>", kind.removeprefix("&"))
