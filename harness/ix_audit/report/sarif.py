"""Failed claims and findings at IX's own paths and lines, as SARIF and as annotations."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

from ix_audit.audit.results import Audit, FindingResult, Place
from ix_audit.calls import Json
from ix_audit.gate.change import Level
from ix_audit.pin.words import digest
from ix_audit.report.changes import Annotation, workflow_commands

_LEVELS: dict[str, Level] = {
    "high": "error",
    "medium": "warning",
    "low": "notice",
    "note": "notice",
}


class Remark(NamedTuple):
    rule: str
    level: Level
    title: str
    description: str
    advice: str
    message: str
    places: list[Place]


def _findings(audit: Audit) -> Iterator[Remark]:
    """One that is left out is closed as fixed, so only a cleared one is."""
    undecided = [f for f in audit.inactive_findings if f.status == "undecided"]
    for finding in audit.findings + [each for each in undecided if each.severity != "note"]:
        remedy = f"Remedy: {finding.remedy['how']}"
        yield Remark(
            finding.id,
            _LEVELS[finding.severity],
            finding.title,
            f"{finding.harm} {finding.cause}".rstrip(),
            f"{remedy} See: ix-audit explain {finding.id}",
            " ".join(filter(None, [_doubt(finding), finding.harm, remedy, audit.caveat])),
            finding.anchors,
        )


def _doubt(finding: FindingResult) -> str:
    if finding.status == "open":
        return "Partly fixed." if finding.partly_fixed else ""
    return " ".join(["This run could not tell whether it is fixed.", *finding.stale[:1]])


def _claims(audit: Audit) -> Iterator[Remark]:
    for claim in audit.claims:
        if claim.kind != "lesson" and (claim.fails or claim.stale):
            title = f"{claim.verdict.capitalize()}: {claim.says}"
            advice = f"See: ix-audit explain {claim.id}"
            message = " ".join(filter(None, [title, *claim.stale, advice, audit.caveat]))
            description = f"{claim.says} {claim.misleads}".rstrip()
            level: Level = "warning" if claim.verdict == "false" else "notice"
            yield Remark(claim.id, level, title, description, advice, message, claim.anchors)


def sarif(audit: Audit) -> Json:
    remarks = [remark for remark in (*_findings(audit), *_claims(audit)) if remark.places]
    # Code scanning replaces the alerts of the last run with the same id.
    scope = re.sub(r"[^\w.+-]+", "-", " ".join([audit.subject, *audit.only]))
    run = {
        "tool": {"driver": {"name": "ix-audit", "rules": list(map(_rule, remarks))}},
        "automationDetails": {"id": f"ix-audit/{scope}/"},
        "results": [_result(each, n) for each in remarks for n in range(len(each.places))],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [run]}


def _rule(remark: Remark) -> Json:
    return {
        "id": remark.rule,
        "shortDescription": {"text": remark.title},
        "fullDescription": {"text": remark.description},
        "help": {"text": remark.advice},
    }


def _result(remark: Remark, number: int) -> Json:
    place = remark.places[number]
    location = {
        "artifactLocation": {"uri": quote(place.path), "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": place.lines[0], "endLine": place.lines[1]},
    }
    return {
        "ruleId": remark.rule,
        "level": "note" if remark.level == "notice" else remark.level,
        "message": {"text": remark.message},
        "locations": [{"physicalLocation": location}],
        # Of the place at the pin, so that an alert outlives edits and moves.
        "partialFingerprints": {"primaryLocationLineHash": f"{digest(remark.rule + place.url)}:1"},
    }


def annotations(audit: Audit) -> Iterator[bytes]:
    """GitHub's workflow commands without a baseline: the findings, or else the claims."""
    remarks = list(_findings(audit)) or list(_claims(audit))
    return workflow_commands(
        Annotation(each.level, each.rule, each.message, next(iter(each.places), None))
        for each in remarks
    )
