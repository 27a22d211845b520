"""verdicts.txt: what a run found, in lines of a kind, a name and a value."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from ix_audit.audit.results import Audit, FindingStatus
from ix_audit.decisions import require_no_conflict
from ix_audit.errors import InputError
from ix_audit.files import read_text
from ix_audit.suite.lines import LINE_KINDS, MarksReader, format_marks, parse_marks
from ix_audit.suite.marks import Marks
from ix_audit.verdicts import ClaimVerdict, PredictionVerdict

Verdicts = dict[tuple[str, str], str]
"""(kind, id) to verdict."""

HEADER = "# ix-audit verdicts, format 2"
FIRST_HEADER = "# ix-audit verdicts, format 1"
_RECOVERY = "Restore it, or write it again with `ix-audit run` on the code that it stands for."
_LINE = re.compile(r"(\w+)\s+([^\s#]+)\s+([^\s#]+)\s*(#.*)?")
_KNOWN = {
    "prediction": {*get_args(PredictionVerdict), "stale"},
    "claim": {*get_args(ClaimVerdict), "retired"},
    "lesson": {*get_args(ClaimVerdict), "retired"},
    "finding": set(get_args(FindingStatus)),
    "partly": {"fixed"},
}


@dataclass
class Baseline:
    verdicts: Verdicts = field(default_factory=dict)
    suite: dict[str, Marks] = field(default_factory=dict)
    """A block that is not there was answered as at the pin."""
    edited: dict[str, str] = field(default_factory=dict)
    """As in an Audit; so is the edition, which format 1 lacks."""
    edition: str = ""

    @property
    def live_operations(self) -> set[str]:
        return {op for op, marks in self.suite.items() if marks.evidence == "live"}


def verdicts_of(audit: Audit) -> Verdicts:
    findings = audit.findings_and_notes
    return {
        **{("prediction", p.id): "stale" if p.stale else p.verdict for p in audit.predictions},
        **{("lesson" if c.kind == "lesson" else "claim", c.id): c.verdict for c in audit.claims},
        **{("claim", name): "retired" for name in audit.retired},
        **{("finding", f.id): f.status for f in findings},
        **{("partly", f.id): "fixed" for f in findings if f.partly_fixed},
    }


def baseline_of(audit: Audit) -> Baseline:
    suite = parse_marks(line for result in audit.suite for line in result.marks)
    return Baseline(verdicts_of(audit), suite, audit.edited, audit.edition)


def format_baseline(baseline: Baseline) -> str:
    lines = [HEADER, f"edition ix-audit {baseline.edition or 'unknown'}"]
    lines += sorted(f"{kind} {name} {value}" for (kind, name), value in baseline.verdicts.items())
    lines += sorted(f"code {name} {value}" for name, value in baseline.edited.items())
    for op in sorted(baseline.suite):
        lines += format_marks(op, baseline.suite[op])
    return "\n".join([*lines, ""])


def read_baseline(path: Path, recovery: str = _RECOVERY) -> Baseline:
    """`recovery` tells the user what to do if the file is damaged."""
    text = read_text(path)
    require_no_conflict(path, text, recovery)
    lines = [line.strip() for line in text.split("\n")]
    header = next(filter(None, lines), "")
    if header not in (HEADER, FIRST_HEADER):
        raise InputError(
            f"{path}: unknown baseline format. A baseline is the verdicts.txt of an earlier run, "
            f"which begins {HEADER!r}. {recovery}"
        )
    reader = MarksReader()
    baseline = Baseline(suite=reader.marks)
    for number, line in enumerate(lines, 1):
        if line and not line.startswith("#"):
            try:
                _read_line(line, baseline, reader)
            except InputError as error:
                raise InputError(f"{path}: line {number}: {error}. {recovery}") from None
    return baseline


def _read_line(line: str, baseline: Baseline, reader: MarksReader) -> None:
    entry = _LINE.fullmatch(line)
    kind, name, value = entry.groups()[:3] if entry else ("", "", "")
    if kind in LINE_KINDS:
        reader.read(kind, name, value)
    elif kind == "code":
        baseline.edited[name] = value
    elif kind == "edition":
        baseline.edition = value
    elif value not in _KNOWN.get(kind, ()):
        raise InputError(f"not a kind, an id and a verdict: {line[:80]!r}")
    elif baseline.verdicts.setdefault((kind, name), value) != value:
        raise InputError(f"{name} has two verdicts")
