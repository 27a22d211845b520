"""An audit's results, counted and sorted by module."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, get_args

import msgspec

from ix_audit.audit.results import (
    Audit,
    ClaimResult,
    ExperimentResult,
    FindingResult,
    PredictionResult,
    SuiteResult,
)
from ix_audit.operations import Module, modules
from ix_audit.text import counted
from ix_audit.verdicts import ClaimVerdict, PredictionVerdict, Severity


class Section(NamedTuple):
    title: str
    module: Module | None
    """None for what a user's own folder adds."""
    tallies: dict[str, str]
    notes: list[FindingResult]
    claims: list[ClaimResult]
    experiments: list[ExperimentResult]
    lesson_findings: list[FindingResult]
    lesson_claims: list[ClaimResult]


def sections_of(audit: Audit) -> list[Section]:
    """The module with the worst finding first."""
    known = {module.name: module for module in modules()}
    entries: list[FindingResult | ClaimResult | ExperimentResult]
    entries = [*audit.findings, *audit.notes, *audit.claims, *audit.experiments]
    sections = []
    for name in dict.fromkeys(entry.module for entry in entries):
        part, module = _part(audit, name), known.get(name)
        sections.append(
            Section(
                title=module.title if module else name or "From your own folder",
                module=module,
                tallies=tallies(part),
                notes=part.notes,
                claims=[claim for claim in part.claims if claim.kind != "lesson"],
                experiments=part.experiments,
                lesson_findings=[each for each in part.findings + part.notes if each.in_lesson],
                lesson_claims=[claim for claim in part.claims if claim.kind == "lesson"],
            )
        )
    return sections


def _part(audit: Audit, module: str) -> Audit:
    kept = {
        field: [entry for entry in getattr(audit, field) if entry.module == module]
        for field in ("findings", "notes", "claims", "experiments")
    }
    numbers = {experiment.number for experiment in kept["experiments"]}
    predictions = [each for each in audit.predictions if each.experiment in numbers]
    return msgspec.structs.replace(audit, predictions=predictions, suite=[], **kept)


def cleared_together(audit: Audit) -> list[list[FindingResult]]:
    """Each finding whose fix clears others, followed by those; a group is given once."""
    by_id = {finding.id: finding for finding in audit.findings}
    groups: list[list[str]] = []
    for finding in audit.findings:
        group = [finding.id, *(name for name in finding.also_clears if name in by_id)]
        if len(group) > 1 and not any(set(group) <= set(earlier) for earlier in groups):
            groups.append(group)
    return [[by_id[name] for name in group] for group in groups]


def tallies(audit: Audit) -> dict[str, str]:
    claims = [claim for claim in audit.claims if claim.kind != "lesson"]
    counts = {}
    if audit.findings:
        severities = _tally((finding.severity for finding in audit.findings), get_args(Severity))
        counts["Findings"] = f"{len(audit.findings)} ({severities})"
    if claims:
        verdicts = ("hold" if claim.verdict == "holds" else claim.verdict for claim in claims)
        counts["IX's statements"] = (
            f"{len(claims)} ({_tally(verdicts, ('hold', *get_args(ClaimVerdict)))})"
        )
    if audit.predictions:
        counts["Predictions"] = prediction_tally(audit.predictions)
    if audit.suite:
        counts["Suite"] = _suite_tally(audit.suite)
    return counts


def _suite_tally(suite: list[SuiteResult]) -> str:
    counts = sum((Counter(result.verdicts) for result in suite), Counter[str]())
    words = {"agrees": "right", "diverges": "wrong"}
    tally = ", ".join(f"{n:,} {words.get(verdict, verdict)}" for verdict, n in counts.most_common())
    recalled = sum(sum(each.verdicts.values()) for each in suite if each.evidence == "recorded")
    source = f", {recalled:,} of them as recorded" if recalled else ""
    return f"{counted(counts.total(), 'call')} ({tally}){source}"


def prediction_tally(predictions: list[PredictionResult]) -> str:
    erratum = "erratum of the source"
    verdicts = (erratum if p.erratum and p.verdict == "refuted" else p.verdict for p in predictions)
    return _tally(verdicts, (*get_args(PredictionVerdict), erratum))


def _tally(words: Iterable[str], order: Iterable[str]) -> str:
    counts = Counter(words)
    return ", ".join(f"{counts[word]} {word}" for word in order if counts[word])
