"""Failed claims and open findings at IX's own paths and lines, as SARIF and as annotations."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

from ix_audit.audit.results import Audit, Place
from ix_audit.calls import Json

_LEVELS = {"high": "error", "medium": "warning", "low": "note"}
_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


class Remark(NamedTuple):
    rule: str
    level: str
    title: str
    message: str
    place: Place


def _remarks(audit: Audit) -> Iterator[Remark]:
    for finding in audit.findings:
        if finding.status == "open":
            message = f"{finding.harm} Remedy: {finding.remedy['how']}"
            for place in finding.anchors:
                yield Remark(finding.id, _LEVELS[finding.severity], finding.title, message, place)
    for claim in audit.claims:
        if claim.kind != "lesson" and (claim.fails or claim.stale):
            level = "warning" if claim.verdict == "false" else "note"
            title = f"{claim.verdict.capitalize()}: {claim.says}"
            message = " ".join([title, *claim.stale, f"See: ix-audit explain {claim.id}"])
            for place in claim.anchors:
                yield Remark(claim.id, level, title, message, place)


def _placeable(audit: Audit) -> list[Remark]:
    return [
        remark._replace(message=f"{remark.message} {audit.caveat}".rstrip())
        for remark in _remarks(audit)
        if remark.place.status != "missing"
    ]


def sarif(audit: Audit) -> Json:
    remarks = _placeable(audit)
    titles = {remark.rule: remark.title for remark in remarks}
    rules = [{"id": rule, "shortDescription": {"text": title}} for rule, title in titles.items()]
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [
            {
                "tool": {"driver": {"name": "ix-audit", "rules": rules}},
                "results": [_result(remark) for remark in remarks],
            }
        ],
    }


def _result(remark: Remark) -> Json:
    first, last = remark.place.lines
    location = {
        "artifactLocation": {"uri": quote(remark.place.path), "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": first, "endLine": last},
    }
    return {
        "ruleId": remark.rule,
        "level": remark.level,
        "message": {"text": remark.message},
        "locations": [{"physicalLocation": location}],
    }


def annotations(audit: Audit, only: set[str] | None = None) -> Iterator[str]:
    """GitHub's workflow commands, for all remarks or for those with these ids."""
    for remark in _placeable(audit):
        if only is None or remark.rule in only:
            first, last = remark.place.lines
            file, title = (_encode(text, "%\r\n:,") for text in (remark.place.path, remark.rule))
            yield (
                f"::{_COMMANDS[remark.level]} file={file},line={first},endLine={last},"
                f"title={title}::" + _encode(remark.message, "%\r\n")
            )


def _encode(text: str, signs: str) -> str:
    return text.translate({ord(sign): f"%{ord(sign):02X}" for sign in signs})
