"""The verdict on a claim, and the status of a finding."""

import shlex

import msgspec

from ix_audit.audit.context import Context
from ix_audit.audit.probes import Reading, all_pass
from ix_audit.audit.results import ClaimResult, FindingResult, FindingStatus, Place
from ix_audit.catalog.schema import Claim, Finding
from ix_audit.verdicts import ClaimVerdict, weakest


def run_claim(context: Context, claim: Claim, group: str, findings: list[str]) -> ClaimResult:
    readings = [context.prober.read(probe) for probe in claim.probes]
    places = context.places(claim.id)
    stale = _changed(places, "the paraphrase") + context.changed_functions(readings)
    verdicts: dict[bool | None, ClaimVerdict] = {
        True: "holds",
        False: "misleading" if claim.misleads else "false",
        None: "undecided",
    }
    return ClaimResult(
        id=claim.id,
        verdict="stale" if stale else verdicts[all_pass(readings)],
        evidence=weakest(reading.evidence for reading in _deciding(readings)),
        anchors=places,
        kind=claim.kind,
        group=group,
        says=claim.says,
        in_lesson=claim.in_lesson,
        findings=list(dict.fromkeys(findings + claim.exceptions)),
        observations=[context.observe(reading) for reading in readings],
        exceptions=claim.exceptions,
        misleads=claim.misleads,
        stale=stale,
    )


def run_finding(context: Context, finding: Finding, claims: list[ClaimResult]) -> FindingResult:
    """Its witnesses decide; a finding that has none is decided by its claims."""
    readings = [context.prober.read(probe) for probe in finding.witnesses]
    places = context.places(finding.id)
    if readings:
        stale = context.changed_functions(readings)
        if not stale and any(reading.rests_on for reading in readings):
            stale = _changed(places, "the finding")
        results = {reading.passed for reading in readings}
        witnesses = [context.observe(reading, judged=True) for reading in readings]
        evidence = weakest(reading.evidence for reading in _deciding(readings))
    else:
        failing = [claim for claim in claims if claim.fails]
        stale = [] if failing else list(dict.fromkeys(why for c in claims for why in c.stale))
        results = {not claim.fails for claim in claims if claim.verdict != "undecided"}
        witnesses = [seen for c in failing for seen in c.observations if seen.passed is False][:1]
        evidence = weakest(entry.evidence for entry in witnesses or claims)
    status: FindingStatus = (
        "open" if False in results else "cleared" if True in results else "undecided"
    )
    return FindingResult(
        id=finding.id,
        severity=finding.severity,
        claims=finding.claims,
        status="stale" if stale else status,
        title=finding.title,
        harm=finding.harm,
        cause=finding.cause,
        evidence=evidence,
        in_lesson=finding.in_lesson,
        witnesses=sorted(witnesses, key=lambda witness: witness.passed is not False),
        anchors=places,
        remedy=msgspec.to_builtins(finding.remedy),
        reproduce=shlex.join(["ix-audit", "explain", finding.id, *context.options]),
        expected=finding.expected,
        reach=finding.reach,
        also_clears=finding.also_clears,
        reported=msgspec.to_builtins(finding.reported),
        fault_classes=finding.fault_classes,
        repair_clears=_repair_clears(context, finding),
        stale=stale,
    )


def _changed(places: list[Place], ours: str) -> list[str]:
    return [
        f"The text is {place.status} in {place.path} (line {place.lines[0]}):"
        f" re-read it against {ours}."
        for place in places
        if place.status in ("changed", "missing")
    ]


def _deciding(readings: list[Reading]) -> list[Reading]:
    return [reading for reading in readings if reading.passed is False] or readings


def _repair_clears(context: Context, finding: Finding) -> bool | None:
    from ix_audit.subjects.repairs import repairable, repaired_subject

    if finding.id not in repairable():
        return None
    prober = context.prober_for(repaired_subject(finding.id))
    return all_pass([prober.read(probe) for probe in finding.witnesses])
