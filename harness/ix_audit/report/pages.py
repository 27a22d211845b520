"""The files of a report, and the same entries for a terminal."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from pathlib import PurePosixPath
from typing import Any, get_args

import jinja2
import msgspec

from ix_audit.audit.results import Audit, Place, PredictionResult
from ix_audit.calls import Json
from ix_audit.gate.baseline import Change, format_verdicts, verdicts_of
from ix_audit.report import wording
from ix_audit.report.markdown import environment
from ix_audit.report.publishing import encode_index
from ix_audit.report.sarif import sarif
from ix_audit.verdicts import ClaimVerdict, PredictionVerdict, Severity
from ix_audit.yaml_text import parse_yaml

INDEX = "audit.json"
VERDICTS = "verdicts.txt"
_CONTENTS = {
    "claims.md": "every statement checked, those that hold included",
    "lesson.md": "each divergence of the lesson's §6 with its witness, and where the lesson errs",
    "experiments.md": "the seven experiments in full",
    "experiments.es.md": "the same in Spanish",
    "more-experiments.md": "the numbers of §6, and the lecture's coin and die",
    INDEX: "all of this as data",
    VERDICTS: "a baseline for CI",
    "audit.sarif": "the findings at IX's own lines, for code scanning",
}


def render_report(
    audit: Audit, rust: dict[str, dict[str, str]], changes: list[Change] | None = None
) -> dict[str, bytes]:
    """Every file by name. `rust` holds each finding's tests, by their path in IX."""
    plan = _plan_pages(audit, rust)
    texts = {_rust_name(path): text for f in audit.findings for path, text in rust[f.id].items()}
    texts[VERDICTS] = format_verdicts(verdicts_of(audit))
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
    for finding in audit.findings + audit.inactive_findings:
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


def tallies(audit: Audit) -> dict[str, str]:
    claims = [claim for claim in audit.claims if claim.kind != "lesson"]
    severities = _tally((finding.severity for finding in audit.findings), get_args(Severity))
    verdicts = _tally((claim.verdict for claim in claims), get_args(ClaimVerdict))
    counts = {
        "Findings": audit.findings and f"{len(audit.findings)} ({severities})",
        "IX's statements": claims and f"{len(claims)} ({verdicts.replace('holds', 'hold')})",
        "Predictions": audit.predictions and _prediction_tally(audit.predictions),
    }
    return {label: text for label, text in counts.items() if isinstance(text, str)}


def _plan_pages(
    audit: Audit, rust: dict[str, dict[str, str]]
) -> dict[str, tuple[str, dict[str, Any]]]:
    """Each page's template and values."""
    pages = {experiment.page for experiment in audit.experiments}
    plan: dict[str, tuple[str, dict[str, Any]]] = {"audit.md": ("audit.md", {})}
    if "experiments" in pages:
        plan["experiments.md"] = "experiments.md", {"language": "en"}
        plan["experiments.es.md"] = "experiments.md", {"language": "es"}
    for page in sorted(pages - {"experiments"}):
        plan[f"{page}.md"] = "more-experiments.md", {"page": page}
    if audit.claims:
        plan |= {name: (name, {}) for name in ("claims.md", "lesson.md")}
    for finding in audit.findings:
        issue = f"issues/{finding.id}.md"
        attachments = {"an issue draft": f"../{issue}"} | {
            f"a Rust test for `{path}`": f"../{_rust_name(path)}" for path in rust[finding.id]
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
    templates.filters |= {
        "call": wording.show_call,
        "cell": _cell,
        "claim": {claim.id: claim for claim in audit.claims}.get,
        "expected": wording.show_expected,
        "observed": wording.show_observed,
        "outcome": wording.show_outcome,
        "place_label": _place_label,
        "prediction_tally": _prediction_tally,
        "subject_of": wording.show_subject_of,
        "translated": lambda text, words: words.get(text, text),
        "truth": _truth,
        "value": wording.show_value,
    }
    templates.globals |= {
        "audit": audit,
        "contents": _CONTENTS,
        "ix_claims": [claim for claim in audit.claims if claim.kind != "lesson"],
        "lesson_claims": [claim for claim in audit.claims if claim.kind == "lesson"],
        "other_subject": bool(audit.caveat),
        "tallies": tallies(audit),
        "words": parse_yaml((files("ix_audit.report") / "words.yaml").read_text("utf-8")),
    }
    return templates


def _cell(outcome: Json, words: dict[str, str]) -> str:
    text = "–" if "unsupported" in outcome else wording.show_outcome(outcome)
    return words.get(text, text)


def _truth(prediction: PredictionResult, words: dict[str, str]) -> str:
    exists = "error" not in prediction.truth and prediction.truth != {"ok": None}
    truth = _cell(prediction.truth, words) if exists else words["none exists"]
    facts = (f"{words[k]} {wording.show_value(v, 5)}" for k, v in prediction.exact_facts.items())
    return f"{truth} ({'; '.join(facts)})" if prediction.exact_facts else truth


def _place_label(place: Place) -> str:
    first, last = place.lines
    return f"{PurePosixPath(place.path).name}:{first}" + (f"–{last}" if last != first else "")


def _prediction_tally(predictions: list[PredictionResult]) -> str:
    erratum = "erratum of the source"
    verdicts = (erratum if p.erratum and p.verdict == "refuted" else p.verdict for p in predictions)
    return _tally(verdicts, (*get_args(PredictionVerdict), erratum))


def _tally(words: Iterable[str], order: Iterable[str]) -> str:
    counts = Counter(words)
    return ", ".join(f"{counts[word]} {word}" for word in order if counts[word])
