"""An audit's results, divided by module."""

from typing import NamedTuple

import msgspec

from ix_audit.audit.results import Audit, ClaimResult, ExperimentResult, FindingResult
from ix_audit.catalog.scope import scope
from ix_audit.operations import OPERATIONS, Module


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
