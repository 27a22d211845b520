"""verdicts.txt, and what changed since an earlier one."""

import re
from pathlib import Path
from typing import NamedTuple, get_args

from ix_audit.audit.results import Audit, FindingStatus
from ix_audit.errors import InputError
from ix_audit.files import read_text
from ix_audit.verdicts import ClaimVerdict, PredictionVerdict

Verdicts = dict[tuple[str, str], str]
"""(kind, id) to verdict."""

HEADER = "# ix-audit verdicts, format 1"
_KNOWN = {
    "prediction": {*get_args(PredictionVerdict), "stale"},
    "claim": set(get_args(ClaimVerdict)),
    "lesson": set(get_args(ClaimVerdict)),
    "finding": set(get_args(FindingStatus)),
}
_GOOD, _BAD = {"holds", "cleared"}, {"false", "misleading", "open"}


class Change(NamedTuple):
    change: str
    """fixed, regressed, new, stale, changed or removed."""
    kind: str
    id: str
    before: str | None
    after: str | None

    def __str__(self) -> str:
        verdicts = " -> ".join(verdict for verdict in (self.before, self.after) if verdict)
        return f"{self.change}: {self.kind} {self.id} ({verdicts})"


def verdicts_of(audit: Audit) -> Verdicts:
    return {
        **{("prediction", p.id): "stale" if p.stale else p.verdict for p in audit.predictions},
        **{("lesson" if c.kind == "lesson" else "claim", c.id): c.verdict for c in audit.claims},
        **{("finding", f.id): f.status for f in audit.findings + audit.inactive_findings},
    }


def format_verdicts(verdicts: Verdicts) -> str:
    lines = sorted(f"{kind} {name} {verdict}\n" for (kind, name), verdict in verdicts.items())
    return "".join([f"{HEADER}\n", *lines])


def read_baseline(path: Path) -> Verdicts:
    lines = [line.strip() for line in read_text(path).split("\n")]
    if next(filter(None, lines), "") != HEADER:
        raise InputError(
            f"{path}: unknown baseline format. A baseline is the verdicts.txt of an earlier run, "
            f"which begins {HEADER!r}"
        )
    verdicts: Verdicts = {}
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        entry = re.fullmatch(r"(\w+)\s+([a-z0-9-]+)\s+(\w+)\s*(#.*)?", line)
        if not entry or entry[3] not in _KNOWN.get(entry[1], ()):
            raise InputError(
                f"{path}: line {number}: not a kind, an id and a verdict: {line[:80]!r}"
            )
        if verdicts.setdefault((entry[1], entry[2]), entry[3]) != entry[3]:
            raise InputError(f"{path}: line {number}: {entry[2]} has two verdicts")
    return verdicts


def changes(before: Verdicts, after: Verdicts, *, partial: bool) -> list[Change]:
    """What the subject cannot decide, and what a partial run left out, is no change."""
    found = []
    for key in after.keys() if partial else before.keys() | after.keys():
        old, new = before.get(key), after.get(key)
        if new not in (old, "undecided"):
            found.append(Change(_name_change(key[0], old, new), *key, old, new))
    return sorted(found)


def _name_change(kind: str, old: str | None, new: str | None) -> str:
    if new is None:
        return "removed"
    if new == "stale":
        return "stale"
    if old in (None, "undecided"):
        return "new"
    if kind == "lesson":
        return "changed"  # The lesson describes faults, so a fix in IX makes it false.
    if old in _BAD and new in _GOOD:
        return "fixed"
    return "regressed" if old in _GOOD and new in _BAD else "changed"
