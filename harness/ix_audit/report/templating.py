"""What the templates of a report can use."""

from functools import partial
from importlib.resources import files
from itertools import count
from pathlib import PurePosixPath

import jinja2

from ix_audit.audit.results import Audit, FindingResult, Observation, Place, PredictionResult
from ix_audit.calls import Json
from ix_audit.catalog.scope import operation_of
from ix_audit.catalog.severity import TABLE
from ix_audit.operations import OPERATIONS
from ix_audit.report import counts, sections, wording
from ix_audit.report.counts import grouped, shared_roots
from ix_audit.report.markdown import environment
from ix_audit.report.witnesses import account_of, show_observed
from ix_audit.text import counted
from ix_audit.verdicts import answerer
from ix_audit.yaml_text import parse_yaml

_AUDIENCES = {
    "tool-user": "a user of an MCP tool or of SQL",
    "rust-caller": "a Rust caller",
    "nobody": "nobody yet",
}
_WHO_MEETS_IT = {
    "tool-user": "It affects even those who use IX's tools and write no Rust.",
    "rust-caller": "It affects those who use IX's Rust code directly.",
    "nobody": "Nothing else in IX uses this code yet.",
}
_EFFECTS = {
    "wrong-answer": "a wrong answer with no warning",
    "outage": "an outage",
    "failure": "a loud failure",
    "misleading-text": "a misleading text",
    "weak-test": "a gap in the tests",
    "unrepeatable": "a right answer that differs between runs",
    "slight": "a difference in the last digits or in convention, or a harmless slip",
}
_EVIDENCE = {
    "live": "A running program gave these answers in this run.",
    "recorded": "These answers were recorded from IX's real code.",
    "transcribed": "These answers come from our Python imitation of IX's code, not from the code.",
    "read": "This rests on reading IX's text and source, and on no answer of its code.",
}


def templates_for(audit: Audit, *, terminal: bool = False) -> jinja2.Environment:
    templates = environment("ix_audit.report", terminal=terminal)
    findings = {each.id: each for each in audit.findings_and_notes}
    borrowed = [seen for claim in audit.claims for seen in claim.observations]
    observed = borrowed + [seen for each in findings.values() for seen in each.witnesses]
    templates.filters |= {
        "account": account_of,
        "audited_functions": sections.audited_functions,
        "audited_tools": sections.audited_tools,
        "as_paths": sections.as_paths,
        "cell": _cell,
        "claim": {claim.id: claim for claim in audit.claims}.get,
        "counted": counted,
        "finding": findings.get,
        "grouped": partial(grouped, audit=audit),
        "input": wording.show_input,
        "left_out": sections.left_out,
        "lesson": _lesson_of,
        "name_in_ix": wording.name_in_ix,
        "observed": show_observed,
        "ordinary_score": counts.ordinary_score,
        "outcome": wording.show_outcome,
        "own_witnesses": partial(_own_witnesses, audit=audit),
        "place_label": _place_label,
        "predicted": wording.show_predicted,
        "prediction_tally": counts.prediction_tally,
        "root": {root.id: root for root in audit.roots}.get,
        "severities": counts.severities,
        "standing": partial(counts.standing, audit=audit),
        "summary": counts.summary,
        "translated": lambda text, words: words.get(text, text),
        "truth": _truth,
        "value": wording.show_value,
        "wanted": _what_is_wanted,
        "whole_score": counts.whole_score,
        "witnesses_of": _witnesses_of,
    }
    templates.tests["modelled"] = _is_modelled
    templates.tests["standing"] = lambda claim, word: counts.standing(claim, audit) == word
    templates.tests["unlike_the_recording"] = lambda p: p.transcription != p.recorded
    words = files("ix_audit.report") / "templates" / "words.yaml"
    templates.globals |= {
        "all_recorded": {seen.evidence for seen in observed if seen.calls} == {"recorded"},
        "answerer": "IX" if answerer(audit.subject) == "IX" else "The program",
        "audiences": _AUDIENCES,
        "audit": audit,
        "effects": _EFFECTS,
        "evidence_in_words": _EVIDENCE,
        "other_subject": bool(audit.caveat),
        "resting_on_the_model": [each for each in audit.findings if each.evidence == "transcribed"],
        "roots": shared_roots(audit),
        "severity_table": TABLE,
        "terminal": terminal,
        "who_meets_it": _WHO_MEETS_IT,
        "words": parse_yaml(words.read_text("utf-8")),
    }
    return templates


def _lesson_of(module: str) -> str:
    return OPERATIONS.module(module).lesson if module in OPERATIONS.module_names else ""


def _witnesses_of(finding: FindingResult, tool: str) -> list[Observation]:
    """Those that call the tool come first."""
    op = operation_of(tool)
    return sorted(finding.witnesses, key=lambda seen: all(c["op"] != op for c in seen.calls))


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
