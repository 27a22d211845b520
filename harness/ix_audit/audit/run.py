"""One audit, from the catalog to its result."""

import multiprocessing
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase

from ix_audit.audit.agreement import compare_subject, replay_recordings
from ix_audit.audit.charts import make_charts
from ix_audit.audit.claims import is_retired, run_claim
from ix_audit.audit.context import Context
from ix_audit.audit.findings import repair_clears, run_finding
from ix_audit.audit.identity import edition_of, fingerprints
from ix_audit.audit.predictions import describe_experiment, is_study, run_prediction
from ix_audit.audit.results import Audit, ClaimResult, FindingResult
from ix_audit.audit.suite import suite_results
from ix_audit.calls import Call
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import check_lock
from ix_audit.catalog.schema import Finding
from ix_audit.catalog.scope import scope
from ix_audit.catalog.severity import SEVERITIES
from ix_audit.errors import InputError, SubjectError
from ix_audit.processes import available_cores
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.calls import has_suite
from ix_audit.verdicts import INPUT_CLASSES


def run_audit(
    catalog: Catalog, context: Context, only: Sequence[str] = (), *, without: Collection[str] = ()
) -> Audit:
    """`only` holds globs for ids, or names of experiments and roots.

    `suite-OP` is the id of OP's suite, and `without` names experiments to leave out. A partial run
    replays only the recordings of its own calls.
    """
    audit = run_checks(catalog, context, only, with_lesson=True, without=without)
    for finding in audit.findings_and_notes:
        finding.repair_clears = repair_clears(context, catalog.findings[finding.id])
    if not only:
        audit.charts = make_charts(context)
        audit.agreement = replay_recordings(context)
    audit.agreement += compare_subject(context)
    return audit


def run_checks(
    catalog: Catalog,
    context: Context,
    only: Sequence[str] = (),
    *,
    with_lesson: bool = False,
    without: Collection[str] = (),
) -> Audit:
    """The verdicts, without what only the report needs."""
    named = {p.id for e in catalog.experiments if e.name in only for p in e.predictions}

    def wanted(entry_id: str) -> bool:
        return not only or entry_id in named or any(fnmatchcase(entry_id, glob) for glob in only)

    context.fact_folders = catalog.folders
    named |= {each.id for each in catalog.findings.values() if each.part_of in only}
    findings, claim_ids = _select(catalog, wanted)
    lock = check_lock(catalog)
    experiments = [
        each
        for each in catalog.experiments
        if each.name not in without
        if any(wanted(p.id) for p in each.predictions) or not only or each.name in only
    ]
    if not with_lesson:
        experiments = []
        claim_ids = {name for name in claim_ids if catalog.claims[name].kind != "lesson"}
    retired = {name for name in claim_ids if is_retired(context, catalog.claims[name])}
    predictions = [
        run_prediction(context, experiment.experiment, prediction)
        for experiment in experiments
        for prediction in experiment.predictions
        if wanted(prediction.id)
    ]
    claims = _run_claims(catalog, context, claim_ids - retired) if claim_ids else {}
    results = [
        run_finding(context, finding, [claims[name] for name in finding.claims if name in claims])
        for finding in findings
    ]
    # A predictions folder of the user's own is run alone.
    operations = [
        op
        for op in context.operations
        if catalog.is_bundled and wanted(f"suite-{op}") and has_suite(op)
    ]
    suite = suite_results(context, operations)
    if not (experiments or claims or results or retired or suite):
        raise SubjectError(f"nothing ran: no id matches {', '.join(only) or 'in the catalog'}")
    _require_an_answer(context)
    entries: list[ClaimResult | FindingResult] = [*claims.values(), *results]
    for entry in entries:
        entry.module = catalog.module_of(entry.id)
    results = _ranked(results)
    named_roots = {each.part_of for each in results}
    active = [each for each in results if _is_active(each)]
    return Audit(
        commit=context.pin.commit,
        lesson_commit=context.pin.lesson_commit,
        repository=context.pin.repository,
        subject=context.subject.name,
        subject_evidence=context.subject.evidence,
        checkout=_name_checkout(context),
        only=list(only),
        experiments=[
            describe_experiment(context, each, catalog.module_of(each.name)) for each in experiments
        ],
        predictions=predictions,
        amendments=[
            {"id": name, "date": amendment.date, "reason": amendment.reason}
            for name, registration in lock.predictions.items()
            for amendment in registration.amendments
        ],
        claims=list(claims.values()),
        dropped_leads={} if only else catalog.dropped_leads,
        findings=[finding for finding in active if finding.severity != "note"],
        inactive_findings=[finding for finding in results if not _is_active(finding)],
        notes=[finding for finding in active if finding.severity == "note"],
        roots=[root for root in catalog.roots.values() if root.id in named_roots],
        retired=sorted(retired),
        suite=suite,
        why_undecided=catalog.why_undecided,
        edited=fingerprints(context.edited_functions),
        edition=edition_of(catalog),
    )


def calls_made(catalog: Catalog, context: Context) -> list[Call]:
    """Those of every claim, finding and experiment, controls included, but no study's.

    Some calls depend on earlier answers, so the checks are run to find them.
    """
    context.suite.trust_the_pin()
    context.fact_folders = catalog.folders
    check_lock(catalog)
    if ids := [*catalog.claims, *catalog.findings]:
        run_checks(catalog, context, ids, with_lesson=True)
    for experiment in catalog.experiments:
        for prediction in experiment.predictions:
            if not is_study(prediction):
                run_prediction(context, experiment.experiment, prediction)
    for finding in catalog.findings.values():
        for control in finding.controls:
            context.prober.read(control)
    return [exchange.call for exchange in context.prober.interview.exchanges.values()]


def _ranked(findings: list[FindingResult]) -> list[FindingResult]:
    """By severity, and then by how common the input is. Among equals, the modules take turns."""
    turns: Counter[tuple[int, int, str]] = Counter()

    def rank(finding: FindingResult) -> tuple[int, int, int, int]:
        rarity = INPUT_CLASSES.index((finding.rating and finding.rating.input) or "invalid")
        severity = SEVERITIES.index(finding.severity)
        turns[severity, rarity, finding.module] += 1
        turn = turns[severity, rarity, finding.module]
        return severity, rarity, turn, scope().position(finding.module)

    ranks = {finding.id: rank(finding) for finding in findings}
    return sorted(findings, key=lambda finding: ranks[finding.id])


def _select(catalog: Catalog, wanted: Callable[[str], bool]) -> tuple[list[Finding], set[str]]:
    """The findings that are wanted, and the ids of their claims and of other wanted ones."""
    findings = [finding for finding in catalog.findings.values() if wanted(finding.id)]
    claim_ids = {*filter(wanted, catalog.claims), *(c for f in findings for c in f.claims)}
    if unknown := claim_ids - catalog.claims.keys():
        raise InputError(f"{catalog.folder / 'findings'}: there is no claim {min(unknown)}")
    excepted = {name for claim_id in claim_ids for name in catalog.claims[claim_id].exceptions}
    if unknown := excepted - catalog.findings.keys():
        raise InputError(f"{catalog.folder / 'claims'}: there is no finding {min(unknown)}")
    return findings, claim_ids


def _run_claims(catalog: Catalog, context: Context, ids: set[str]) -> dict[str, ClaimResult]:
    return {
        claim.id: run_claim(
            context,
            claim,
            file.title,
            [finding.id for finding in catalog.findings.values() if claim.id in finding.claims],
            [catalog.findings[name] for name in claim.exceptions],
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


def run_whole_audit(catalog: Catalog, context: Context) -> Audit:
    """The same as `run_audit`. Where it can, a second process runs the studies, which are slow."""
    is_plain = context.prober is context.transcribed and not context.checkout
    if not (is_plain and catalog.is_bundled and available_cores() > 1):
        return run_audit(catalog, context)
    check_lock(catalog)
    slow = {
        experiment.name: folder.name
        for folder in catalog.folders
        for experiment in catalog.experiments_in(folder)
        if any(map(is_study, experiment.predictions))
    }
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        running = pool.submit(_run_experiments, slow)
        audit = run_audit(catalog, context, without=slow)
        studies = running.result()
    audit.experiments = sorted(audit.experiments + studies.experiments, key=lambda e: e.number)
    audit.predictions = sorted(audit.predictions + studies.predictions, key=lambda p: p.experiment)
    return audit


def _run_experiments(modules_by_name: dict[str, str]) -> Audit:
    catalog = Catalog(modules=set(modules_by_name.values()))
    context = Context(TranscriptionSubject())
    return run_checks(catalog, context, list(modules_by_name), with_lesson=True)
