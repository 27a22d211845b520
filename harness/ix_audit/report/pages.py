"""The files of a report, and the same entries for a terminal."""

from importlib.resources import files
from itertools import count
from pathlib import PurePosixPath
from typing import Any

import jinja2
import msgspec

from ix_audit.audit.results import Audit, FindingResult, Observation, Place, PredictionResult
from ix_audit.calls import Json
from ix_audit.catalog.severity import TABLE
from ix_audit.errors import InputError
from ix_audit.gate.baseline import baseline_of, format_baseline
from ix_audit.gate.change import Change
from ix_audit.operations import OPERATIONS, Page, modules
from ix_audit.report import scope, wording
from ix_audit.report.markdown import environment
from ix_audit.report.publishing import encode_index
from ix_audit.report.sarif import sarif
from ix_audit.report.sections import cleared_together, prediction_tally, sections_of, tallies
from ix_audit.report.witnesses import account_of, show_observed
from ix_audit.verdicts import answerer
from ix_audit.yaml_text import parse_yaml

INDEX = "audit.json"
VERDICTS = "verdicts.txt"
_CONTENTS = {
    "findings.md": "the findings as one table: Expected, What happens, Where, Measure, Status",
    "severity.md": "the table that decides how severe a finding is",
    "claims.md": "every statement checked, those that hold included",
    "figures.md": "some of the faults in pictures",
    "lesson.md": "what the lessons report of IX, checked again, and where they err",
    "evidence.md": "where the answers come from",
    INDEX: "all of this as data",
    VERDICTS: "a baseline for CI",
    "audit.sarif": "the findings at IX's own lines, for code scanning",
}
_EFFECTS = {
    "wrong-answer": "a wrong answer with no warning",
    "outage": "an outage",
    "failure": "a loud failure",
    "misleading-text": "a misleading text",
    "weak-test": "tests that miss faults",
    "unrepeatable": "a right answer that differs between runs",
    "slight": "a last digit, a convention or a harmless slip",
}
_EVIDENCE = {
    "live": "A running program gave these answers in this run.",
    "recorded": "These answers were recorded from IX's real code.",
    "transcribed": "These answers come from a Python model of IX's code, not from the code itself.",
    "read": "This rests on reading IX's text and source, and on no answer of its code.",
}


def render_report(
    audit: Audit, rust: dict[str, dict[str, str]], changes: list[Change] | None = None
) -> dict[str, bytes]:
    """Every file by name. `rust` holds each finding's tests, by their path in IX."""
    plan = _plan_pages(audit, rust)
    texts = {_rust_name(path): text for f in audit.findings for path, text in rust[f.id].items()}
    texts[VERDICTS] = format_baseline(baseline_of(audit))
    report = {name: text.encode() for name, text in texts.items()}
    report["audit.sarif"] = msgspec.json.format(msgspec.json.encode(sarif(audit)), indent=1) + b"\n"
    if audit.charts:
        from ix_audit.report.figures import draw

        report |= {f"figures/{chart.name}.svg": draw(chart) for chart in audit.charts}
    names = sorted([*plan, *report, INDEX])
    templates = _templates(audit)
    for name, (template, values) in plan.items():
        page = templates.get_template(template).render(values, pages=names, changes=changes)
        report[name] = page.encode()
    report[INDEX] = encode_index(msgspec.structs.replace(audit, files=names))
    return report


def render_entries(audit: Audit, entry_id: str) -> str:
    """A finding, a claim, or the predictions that were run."""
    templates = _templates(audit, terminal=True)
    for finding in audit.findings_and_notes:
        if finding.id == entry_id:
            return templates.get_template("finding.md").render(finding=finding, attachments={})
    experiments = {experiment.number: experiment for experiment in audit.experiments}
    pages = [templates.get_template("claim.md").render(claim=claim) for claim in audit.claims]
    pages += [
        templates.get_template("prediction.md").render(
            prediction=prediction, experiment=experiments[prediction.experiment]
        )
        for prediction in audit.predictions
    ]
    return "\n".join(pages)


def _plan_pages(
    audit: Audit, rust: dict[str, dict[str, str]]
) -> dict[str, tuple[str, dict[str, Any]]]:
    """Each page's template and values."""
    wanted = {
        "audit.md": True,
        "findings.md": audit.findings,
        "severity.md": audit.findings or audit.notes,
        "claims.md": audit.claims,
        "lesson.md": any(each.lesson_claims or each.lesson_findings for each in sections_of(audit)),
        "figures.md": audit.charts,
        "evidence.md": audit.agreement,
    }
    plan: dict[str, tuple[str, dict[str, Any]]] = {n: (n, {}) for n in wanted if wanted[n]}
    known = {name: page for module in modules() for name, page in module.pages.items()}
    for name in dict.fromkeys(experiment.page for experiment in audit.experiments):
        if f"{name}.md" in wanted:
            raise InputError(f"an experiment cannot have the page {name}, which the report uses")
        experiments = [each for each in audit.experiments if each.page == name]
        page = known.get(name, Page("Further experiments", ""))
        for language, edition in {"en": page, **page.translations}.items():
            values = {"page": edition, "experiments": experiments, "language": language}
            plan[f"{name}.md" if language == "en" else f"{name}.{language}.md"] = (
                "experiments.md",
                values,
            )
    for note in audit.notes:
        plan[f"findings/{note.id}.md"] = "finding.md", {"finding": note, "attachments": {}}
    for finding in audit.findings:
        issue = f"issues/{finding.id}.md"
        attachments = {"an issue draft": f"../{issue}"} | {
            f"tests for `{PurePosixPath(path).parts[1]}`": f"../{_rust_name(path)}"
            for path in rust[finding.id]
        }
        plan[issue] = "issue.md", {"finding": finding, "rust": rust[finding.id]}
        plan[f"findings/{finding.id}.md"] = (
            "finding.md",
            {"finding": finding, "attachments": attachments},
        )
    return plan


def _rust_name(path_in_ix: str) -> str:
    _, crate, _, name = PurePosixPath(path_in_ix).parts
    return f"rust/{crate}/{name}"


def _templates(audit: Audit, *, terminal: bool = False) -> jinja2.Environment:
    templates = environment("ix_audit.report", terminal=terminal)
    findings = {each.id: each for each in audit.findings_and_notes}
    borrowed = [seen for claim in audit.claims for seen in claim.observations]
    observed = borrowed + [seen for each in findings.values() for seen in each.witnesses]
    templates.filters |= {
        "account": account_of,
        "audited_functions": scope.audited_functions,
        "audited_tools": scope.audited_tools,
        "as_paths": scope.as_paths,
        "cell": _cell,
        "claim": {claim.id: claim for claim in audit.claims}.get,
        "finding": findings.get,
        "input": wording.show_input,
        "left_out": scope.left_out,
        "observed": show_observed,
        "outcome": wording.show_outcome,
        "own_witnesses": lambda finding: _own_witnesses(finding, audit),
        "place_label": _place_label,
        "predicted": wording.show_predicted,
        "prediction_tally": prediction_tally,
        "translated": lambda text, words: words.get(text, text),
        "truth": _truth,
        "value": wording.show_value,
        "wanted": _what_is_wanted,
    }
    templates.tests["modelled"] = _is_modelled
    templates.tests["unlike_the_recording"] = lambda p: p.transcription != p.recorded
    words = files("ix_audit.report") / "templates" / "words.yaml"
    templates.globals |= {
        "all_recorded": {seen.evidence for seen in observed if seen.calls} == {"recorded"},
        "resting_on_the_model": [each for each in audit.findings if each.evidence == "transcribed"],
        "answerer": "IX" if answerer(audit.subject) == "IX" else "The program",
        "audit": audit,
        "cleared_together": cleared_together(audit),
        "contents": _CONTENTS,
        "effects": _EFFECTS,
        "severity_table": TABLE,
        "evidence_in_words": _EVIDENCE,
        "ix_claims": [claim for claim in audit.claims if claim.kind != "lesson"],
        "other_subject": bool(audit.caveat),
        "sections": sections_of(audit),
        "tallies": tallies(audit),
        "words": parse_yaml(words.read_text("utf-8")),
    }
    return templates


def _what_is_wanted(finding: FindingResult) -> str:
    if finding.remedy["fix"] != "code":
        return "By IX's text"
    return "A caller might expect" if finding.severity == "note" else "Right answer"


def _own_witnesses(finding: FindingResult, audit: Audit) -> list[Observation]:
    """A finding about a text borrows its witness from a statement, under which it is shown."""
    if finding.remedy["fix"] == "code":
        return finding.witnesses
    shown = [seen for c in audit.claims if c.id in finding.claims for seen in c.observations]
    return [witness for witness in finding.witnesses if witness not in shown]


def _is_modelled(prediction: PredictionResult) -> bool:
    """Whether a transcription answered, and not a recording in its place."""
    return all(OPERATIONS[call["op"]].transcribed for call in prediction.observation.calls)


def _cell(outcome: Json, prediction: PredictionResult, words: dict[str, str]) -> str:
    digits = wording.digits_predicted(prediction)
    text = "–" if "unsupported" in outcome else wording.show_outcome(outcome, digits)
    return words.get(text, text)


def _truth(prediction: PredictionResult, words: dict[str, str]) -> str:
    exists = "error" not in prediction.truth and prediction.truth != {"ok": None}
    truth = _cell(prediction.truth, prediction, words) if exists else words["none exists"]
    facts = (
        f"{words.get(k, k)} {wording.show_value(v, 5)}" for k, v in prediction.exact_facts.items()
    )
    return f"{truth} ({'; '.join(facts)})" if prediction.exact_facts else truth


def _place_label(place: Place, neighbours: list[Place]) -> str:
    """The file's name, with as much of its path as tells it from another of that name."""
    (first, last), parts = place.lines, PurePosixPath(place.path).parts
    others = [PurePosixPath(each.path).parts for each in neighbours if each.path != place.path]
    kept = next(n for n in count(1) if all(other[-n:] != parts[-n:] for other in others))
    return f"{'/'.join(parts[-kept:])}:{first}" + (f"–{last}" if last != first else "")
