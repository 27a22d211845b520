"""What each module audits, and what it leaves out."""

from collections.abc import Iterable

from ix_audit.operations import Module
from ix_audit.rust.signatures import import_of


def audited_functions(module: Module) -> list[str]:
    """The public functions that its operations call, and those that it names besides."""
    called = (
        import_of(function)[1]
        for operation in module.operations.values()
        if operation.rust and not operation.tool
        for function in operation.rust.functions.values()
    )
    return sorted({*called, *module.audited})


def audited_tools(module: Module) -> list[str]:
    return sorted({each.tool.name for each in module.operations.values() if each.tool})


def left_out(module: Module) -> dict[str, list[str]]:
    """By the reason, the public functions that are not audited."""
    by_reason: dict[str, list[str]] = {}
    for name, reason in module.not_audited.items():
        by_reason.setdefault(reason, []).append(name)
    return by_reason


def as_paths(names: Iterable[str]) -> str:
    """Methods grouped under their types, as Rust would import them."""
    owners: dict[str, list[str]] = {}
    for owner, _, name in sorted(each.rpartition("::") for each in names):
        owners.setdefault(owner, []).append(name)
    paths = owners.pop("", [])
    for owner, methods in owners.items():
        paths.append(
            f"{owner}::{{{', '.join(methods)}}}" if methods[1:] else f"{owner}::{methods[0]}"
        )
    return ", ".join(f"`{path}`" for path in paths)
