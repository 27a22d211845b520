"""The files of a report, and the same entries for a terminal."""

from pathlib import PurePosixPath
from typing import Any

import msgspec

from ix_audit.audit.results import Audit
from ix_audit.errors import InputError
from ix_audit.gate.baseline import baseline_of, format_baseline
from ix_audit.gate.change import Change
from ix_audit.operations import OPERATIONS, Page
from ix_audit.report.counts import Group, shared_roots
from ix_audit.report.publishing import encode_index
from ix_audit.report.sarif import sarif
from ix_audit.report.sections import Section, sections_of
from ix_audit.report.templating import templates_for
from ix_audit.report.tools import introduction, tool_row, tool_rows

INDEX = "audit.json"
VERDICTS = "verdicts.txt"
_CONTENTS = {
    "tools.md": "says of each MCP tool whether to trust it, and what to do where it is wrong",
    "findings.md": "has all the findings in one table",
    "severity.md": "has the table that decides how severe a finding is",
    "claims.md": "lists every statement that we checked, and the suspicions that we dropped",
    "figures.md": "shows some of the faults in pictures",
    "lesson.md": "checks what published lessons about IX report of it",
    "evidence.md": "says where the answers come from",
    INDEX: "holds all of this as data",
    VERDICTS: "holds the verdicts, for comparing a later run with this one",
    "audit.sarif": "puts the findings at IX's own lines, for GitHub's code scanning",
}
Plan = dict[str, tuple[str, dict[str, Any]]]
"""Each page's template and values, by its name."""


def render_report(
    audit: Audit, rust: dict[str, dict[str, str]], changes: list[Change] | None = None
) -> dict[str, bytes]:
    """Every file by name. `rust` holds each finding's tests, by their path in IX."""
    sections = sections_of(audit)
    plan = _plan_overviews(audit, sections, changes) | _plan_findings(audit, rust)
    plan |= _plan_experiments(audit, sections)
    texts = {_rust_name(path): text for f in audit.findings for path, text in rust[f.id].items()}
    texts[VERDICTS] = format_baseline(baseline_of(audit))
    report = {name: text.encode() for name, text in texts.items()}
    report["audit.sarif"] = msgspec.json.format(msgspec.json.encode(sarif(audit)), indent=1) + b"\n"
    if audit.charts:
        from ix_audit.report.figures import draw

        report |= {f"figures/{chart.name}.svg": draw(chart) for chart in audit.charts}
    names = sorted([*plan, *report, INDEX])
    templates = templates_for(audit)
    shared = {"pages": set(names), "changes": changes, "sections": sections, "contents": _CONTENTS}
    for name, (template, values) in plan.items():
        report[name] = templates.get_template(template).render(values | shared).encode()
    report[INDEX] = encode_index(msgspec.structs.replace(audit, files=names))
    return report


def render_entries(audit: Audit, entry_id: str) -> str:
    """A finding, a root, a claim, or the experiments that were run."""
    templates = templates_for(audit, terminal=True)
    for finding in audit.findings_and_notes:
        if finding.id == entry_id:
            return templates.get_template("finding.md").render(finding=finding, attachments={})
    for root in audit.roots:
        if root.id == entry_id:
            places = [each for each in audit.findings + audit.notes if each.part_of == root.id]
            if not places:
                return f"This run shows {entry_id} in none of its places.\n"
            return templates.get_template("root.md").render(group=Group(root, places))
    experiments = {experiment.number: experiment for experiment in audit.experiments}
    pages = [templates.get_template("claim.md").render(claim=claim) for claim in audit.claims]
    pages += [
        templates.get_template("prediction.md").render(
            prediction=prediction, experiment=experiments[prediction.experiment]
        )
        for prediction in audit.predictions
    ]
    pages += [
        templates.get_template("_not_run.md").render(experiment=experiment)
        for experiment in audit.experiments
        if experiment.not_run and entry_id == f"experiment-{experiment.number}"
    ]
    return "\n".join(pages)


def render_tool(audit: Audit, name: str) -> str:
    template = templates_for(audit, terminal=True).get_template("tool.md")
    return template.render(row=tool_row(name, audit), introduction=introduction(name))


def _plan_overviews(audit: Audit, sections: list[Section], changes: list[Change] | None) -> Plan:
    wanted = {
        "audit.md": True,
        "changes.md": changes is not None,
        "findings.md": audit.findings,
        "severity.md": audit.findings_and_notes,
        "claims.md": audit.claims or audit.dropped_leads,
        "lesson.md": any(each.lesson_claims or each.lesson_findings for each in sections),
        "figures.md": audit.charts,
        "evidence.md": audit.agreement or audit.amendments,
    }
    plan: Plan = {name: (name, {}) for name in wanted if wanted[name]}
    plan |= {section.page: ("module.md", {"section": section}) for section in sections}
    if audit.suite and not audit.only:  # A part would call a tool faultless that it never ran.
        rows = {"rows": tool_rows(audit)}
        plan |= {"tools.md": ("tools.md", rows), "figures/tools.svg": ("tools.svg", rows)}
    return plan


def _plan_experiments(audit: Audit, sections: list[Section]) -> Plan:
    plan: Plan = {}
    called = (call["op"] for each in audit.predictions for call in each.observation.calls)
    names = {OPERATIONS[op].module for op in called} | {
        each.name for each in sections if each.module
    }
    known = {
        key: page for name in sorted(names) for key, page in OPERATIONS.module(name).pages.items()
    }
    for name in dict.fromkeys(experiment.page for experiment in audit.experiments):
        if f"{name}.md" in (*_CONTENTS, "audit.md", "changes.md"):
            raise InputError(f"an experiment cannot have the page {name}, which the report uses")
        experiments = [each for each in audit.experiments if each.page == name]
        page = known.get(name, Page("Further experiments", ""))
        for language, edition in {"en": page, **page.translations}.items():
            values = {"page": edition, "experiments": experiments, "language": language}
            file = f"{name}.md" if language == "en" else f"{name}.{language}.md"
            plan[file] = "experiments.md", values
    return plan


def _plan_findings(audit: Audit, rust: dict[str, dict[str, str]]) -> Plan:
    plan: Plan = {}
    for name, group in shared_roots(audit).items():
        plan[f"findings/{name}.md"] = "root.md", {"group": group}
    for note in audit.notes:
        plan[f"findings/{note.id}.md"] = "finding.md", {"finding": note, "attachments": {}}
    for finding in audit.findings:
        issue = f"issues/{finding.id}.md"
        attachments = {"an issue draft": f"../{issue}"} | {
            f"tests for `{PurePosixPath(path).parts[1]}`": f"../{_rust_name(path)}"
            for path in rust[finding.id]
        }
        plan[issue] = "issue.md", {"finding": finding, "rust": rust[finding.id]}
        values = {"finding": finding, "attachments": attachments}
        plan[f"findings/{finding.id}.md"] = "finding.md", values
    return plan


def _rust_name(path_in_ix: str) -> str:
    _, crate, _, name = PurePosixPath(path_in_ix).parts
    return f"rust/{crate}/{name}"
