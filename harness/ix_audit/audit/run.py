"""One audit, from the catalog to its result."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from typing import get_args

from ix_audit.audit.agreement import compare_subject, replay_recordings
from ix_audit.audit.charts import make_charts
from ix_audit.audit.claims import run_claim, run_finding
from ix_audit.audit.context import Context
from ix_audit.audit.predictions import describe_experiment, run_prediction
from ix_audit.audit.results import Audit, ClaimResult, FindingResult
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import check_lock
from ix_audit.catalog.schema import Finding
from ix_audit.errors import InputError, SubjectError
from ix_audit.verdicts import Severity


def run_audit(catalog: Catalog, context: Context, only: Sequence[str] = ()) -> Audit:
    """`only` holds globs for ids, or names of experiments.

    A partial run replays only the recordings of its own calls.
    """

    named = {p.id for e in catalog.experiments if e.name in only for p in e.predictions}

    def wanted(entry_id: str) -> bool:
        return not only or entry_id in named or any(fnmatchcase(entry_id, glob) for glob in only)

    findings, claim_ids = _select(catalog, wanted)
    lock = check_lock(catalog)
    experiments = [e for e in catalog.experiments if any(wanted(p.id) for p in e.predictions)]
    predictions = [
        run_prediction(context, experiment.experiment, prediction)
        for experiment in experiments
        for prediction in experiment.predictions
        if wanted(prediction.id)
    ]
    claims = _run_claims(catalog, context, claim_ids) if claim_ids else {}
    results = [run_finding(context, f, [claims[name] for name in f.claims]) for f in findings]
    if not (predictions or claims or results):
        raise SubjectError(f"nothing ran: no id matches {', '.join(only) or 'in the catalog'}")
    _require_an_answer(context)
    entries: list[ClaimResult | FindingResult] = [*claims.values(), *results]
    for entry in entries:
        entry.module = catalog.module_of(entry.id)
    charts = [] if only else make_charts(context)
    results.sort(key=lambda finding: get_args(Severity).index(finding.severity))
    notes = [each for each in results if each.severity == "note"]
    results = [each for each in results if each.severity != "note"]
    described = [describe_experiment(context, experiment) for experiment in experiments]
    for folder in catalog.folders[1:]:
        numbers = {each.experiment for each in catalog.experiments_by_folder[folder]}
        for experiment in (each for each in described if each.number in numbers):
            experiment.module = folder.name
    return Audit(
        commit=context.pin.commit,
        lesson_commit=context.pin.lesson_commit,
        repository=context.pin.repository,
        subject=context.subject.name,
        subject_evidence=context.subject.evidence,
        checkout=_name_checkout(context),
        only=list(only),
        experiments=described,
        predictions=predictions,
        amendments=[
            {"id": name, "date": amendment.date, "reason": amendment.reason}
            for name, registration in lock.predictions.items()
            for amendment in registration.amendments
        ],
        claims=list(claims.values()),
        dropped_leads={
            lead.id: lead.reason
            for file in ([] if only else catalog.claim_files)
            for lead in file.dropped
        },
        findings=[finding for finding in results if _is_active(finding)],
        inactive_findings=[finding for finding in results if not _is_active(finding)],
        notes=[note for note in notes if _is_active(note)],
        agreement=([] if only else replay_recordings(context)) + compare_subject(context),
        charts=charts,
    )


def _select(catalog: Catalog, wanted: Callable[[str], bool]) -> tuple[list[Finding], set[str]]:
    """The findings that are wanted, and the ids of their claims and of other wanted ones."""
    findings = [finding for finding in catalog.findings.values() if wanted(finding.id)]
    claim_ids = {*filter(wanted, catalog.claims), *(c for f in findings for c in f.claims)}
    if unknown := claim_ids - catalog.claims.keys():
        raise InputError(f"{catalog.folder / 'findings'}: there is no claim {min(unknown)}")
    return findings, claim_ids


def _run_claims(catalog: Catalog, context: Context, ids: set[str]) -> dict[str, ClaimResult]:
    return {
        claim.id: run_claim(
            context,
            claim,
            file.title,
            [finding.id for finding in catalog.findings.values() if claim.id in finding.claims],
        )
        for file in catalog.claim_files
        for claim in file.claims
        if claim.id in ids
    }


def _is_active(finding: FindingResult) -> bool:
    return finding.status in ("open", "stale")


def _require_an_answer(context: Context) -> None:
    outcomes = [exchange.outcome for exchange in context.prober.interview.exchanges.values()]
    if outcomes and all(outcome.kind == "unsupported" for outcome in outcomes):
        raise SubjectError(f"nothing ran: the subject answered no call ({outcomes[0].value})")


def _name_checkout(context: Context) -> str | None:
    if context.checkout is None:
        return None
    commit = context.checkout.commit
    return f"a checkout at {commit[:7]}" if commit else "a checkout"
