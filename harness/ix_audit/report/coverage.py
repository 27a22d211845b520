"""What each module audits, and what it leaves out."""

from collections.abc import Iterable

from ix_audit.catalog.scope import operation_of, scope
from ix_audit.operations import Module, Operation
from ix_audit.rust.signatures import import_of


def audited_functions(module: Module) -> list[str]:
    """The public functions whose answers a rule judges, and those that it names besides."""
    judged = (each for each in module.operations.values() if each.rule)
    return sorted({*_functions_of(judged), *module.audited})


def _functions_of(operations: Iterable[Operation]) -> set[str]:
    return {
        import_of(function)[1]
        for operation in operations
        if operation.rust and not operation.tool
        for function in operation.rust.functions.values()
    }


def audited_tools(module: Module) -> list[str]:
    judged = {op for op, each in module.operations.items() if each.rule}
    return [tool for tool in scope().mathematical_tools if operation_of(tool) in judged]


def left_out(module: Module) -> dict[str, list[str]]:
    """By the reason, the public functions that are not audited."""
    by_reason: dict[str, list[str]] = {}
    for name, reason in module.not_audited.items():
        by_reason.setdefault(reason, []).append(name)
    if unjudged := _functions_of(module.operations.values()) - {*audited_functions(module)}:
        by_reason["we ran it, but no rule judges its answers"] = sorted(unjudged)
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
