"""An audit's results by module, with what each module audits and leaves out."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from ix_audit.audit.results import Audit, ClaimResult, ExperimentResult, FindingResult
from ix_audit.catalog.scope import operation_of, scope
from ix_audit.operations import OPERATIONS, Module, Operation


class Section(NamedTuple):
    name: str
    title: str
    module: Module | None
    """None for what a user's own folder adds."""
    part: Audit
    """The audit, with this module's results alone."""

    @property
    def page(self) -> str:
        return f"modules/{self.name.lstrip('.') or 'your-own'}.md"

    @property
    def claims(self) -> list[ClaimResult]:
        return [claim for claim in self.part.claims if claim.kind != "lesson"]

    @property
    def lesson_claims(self) -> list[ClaimResult]:
        return [claim for claim in self.part.claims if claim.kind == "lesson"]

    @property
    def lesson_findings(self) -> list[FindingResult]:
        return [each for each in self.part.findings + self.part.notes if each.in_lesson]


def sections_of(audit: Audit) -> list[Section]:
    entries: list[FindingResult | ClaimResult | ExperimentResult]
    entries = [*audit.findings_and_notes, *audit.claims, *audit.experiments]
    names = {entry.module for entry in entries} | {OPERATIONS[s.op].module for s in audit.suite}
    sections = []
    for name in sorted(sorted(names), key=scope().position):
        module = OPERATIONS.module(name) if name in OPERATIONS.module_names else None
        title = module.title if module else name or "From your own folder"
        sections.append(Section(name, title, module, _part(audit, name)))
    return sections


def _part(audit: Audit, module: str) -> Audit:
    kept = {
        field: [entry for entry in getattr(audit, field) if entry.module == module]
        for field in ("findings", "inactive_findings", "notes", "claims", "experiments")
    }
    numbers = {experiment.number for experiment in kept["experiments"]}
    kept["predictions"] = [each for each in audit.predictions if each.experiment in numbers]
    kept["suite"] = [each for each in audit.suite if OPERATIONS[each.op].module == module]
    return msgspec.structs.replace(audit, **kept)


def audited_functions(module: Module) -> list[str]:
    """The public functions whose answers a rule judges, and those that it names besides."""
    judged = (each for each in module.operations.values() if each.rule)
    return sorted({*_functions_of(judged), *module.audited})


def _functions_of(operations: Iterable[Operation]) -> set[str]:
    return {
        function.item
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
