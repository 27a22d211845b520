"""The status of a finding."""

import shlex

import msgspec

from ix_audit.audit.claims import changed_text, deciding, unanswered
from ix_audit.audit.context import Context
from ix_audit.audit.probes import Reading, all_pass
from ix_audit.audit.results import ClaimResult, FindingResult, FindingStatus, Observation
from ix_audit.audit.suite import suite_readings
from ix_audit.catalog.schema import Finding
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.subjects.repairs import repairable, repaired_subject
from ix_audit.suite.marking import Marked
from ix_audit.verdicts import weakest


def run_finding(context: Context, finding: Finding, claims: list[ClaimResult]) -> FindingResult:
    """It clears when all pass: witnesses, controls, claims about behaviour, and the suite.

    Without witnesses, any of its claims keeps it open.
    """
    readings = [context.prober.read(probe) for probe in finding.witnesses]
    places = context.places(finding.id)
    if readings:
        stale = context.changed_functions(readings)
        if not stale and any(reading.rests_on for reading in readings):
            stale = changed_text(places, "the finding")
        witnesses = [context.observe(reading, judged=True) for reading in readings]
        evidence = weakest(reading.evidence for reading in deciding(readings))
        claims = [claim for claim in claims if claim.kind != "lesson" and not claim.stale]
        checks = witnesses + [seen for c in claims for seen in c.observations if seen.calls]
        has_progress = any(reading.passed for reading in readings)
    else:
        failing = [claim for claim in claims if claim.fails]
        stale = [] if failing else list(dict.fromkeys(why for c in claims for why in c.stale))
        checks = [seen for claim in claims if not claim.stale for seen in claim.observations]
        witnesses = [seen for seen in checks if seen.passed is False][:1]
        evidence = weakest(entry.evidence for entry in witnesses or claims)
        has_progress = False
    if not stale and all(seen.passed is not False for seen in checks):
        further = _further_readings(context, finding)
        checks += [context.observe(reading, judged=True) for reading in further]
        readings += further
    status = "stale" if stale else _status(finding, checks)
    partly_fixed = has_progress and status in ("open", "undecided")
    failures = (seen for seen in checks if seen.passed is False)
    return FindingResult(
        id=finding.id,
        severity=finding.severity,
        claims=finding.claims,
        status=status,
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
        rating=finding.rating,
        part_of=finding.part_of,
        workaround=finding.workaround,
        tools=finding.all_tools,
        also_clears=finding.also_clears,
        reported=msgspec.to_builtins(finding.reported),
        fault_classes=finding.fault_classes,
        stale=stale,
        unanswered=sorted({*unanswered(readings), *(op for c in claims for op in c.unanswered)}),
        partly_fixed=partly_fixed,
        still_failing=next(failures, None) if partly_fixed else None,
    )


def _status(finding: Finding, checks: list[Observation]) -> FindingStatus:
    results = {seen.passed for seen in checks}
    if False in results:
        return "open"
    # With no check left, its statements are retired. That mends a text, but not a test.
    is_earned = results == {True} or (not results and finding.remedy.fix == "text")
    return "cleared" if is_earned else "undecided"


def _further_readings(context: Context, finding: Finding) -> list[Reading]:
    """The controls, and the suite's calls that have the finding's cause or had it at the pin."""
    covered = {(op, cause) for cause, operations in finding.covers.items() for op in operations}

    def counts(each: Marked) -> bool:
        had_it = each.pinned is not None and (each.op, each.pinned.cause) in covered
        is_another_fault = each.mark.cause not in ("", UNEXPLAINED)
        return (each.op, each.mark.cause) in covered or (had_it and not is_another_fault)

    controls = [context.prober.read(probe) for probe in finding.controls]
    operations = sorted({op for op, _ in covered})
    return controls + (suite_readings(context, operations, counts) if operations else [])


def repair_clears(context: Context, finding: Finding) -> bool | None:
    if finding.id not in repairable():
        return None
    prober = context.prober_for(repaired_subject(finding.id))
    return all_pass([prober.read(probe) for probe in finding.witnesses])
