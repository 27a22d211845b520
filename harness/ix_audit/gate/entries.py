"""How the verdicts on claims, findings and predictions differ from a baseline's."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from ix_audit.audit.results import Audit, ClaimResult, FindingResult, Observation, Place
from ix_audit.audit.suite import LABEL
from ix_audit.gate.baseline import Baseline, Verdicts, verdicts_of
from ix_audit.gate.change import Change
from ix_audit.gate.reach import Reach

Key = tuple[str, str]
Entry = ClaimResult | FindingResult
GOOD, BAD = {"holds", "cleared"}, {"false", "misleading", "open"}
_NOT_IX = "This ix-audit is not the one that wrote the baseline; IX has not changed here."
_AFTER_REREADING = {
    "text": "`ix-audit gate --accept` retires the statement there.",
    "method": "Reword it or, if it still holds, commit and run `ix-audit pin . --accept FUNCTION`.",
}


@dataclass
class EntryComparison:
    before: Baseline
    audit: Audit
    reach: Reach
    at_the_pin: Callable[[Collection[str]], Verdicts]
    """What this ix-audit says of these ids at the pin."""
    own_ids: Collection[str]
    """Those that the checkout added."""
    regressed_operations: Collection[str]
    kinds: Collection[str]

    def compare(self) -> tuple[list[Change], Verdicts]:
        """The changes, and the verdicts to keep if they are accepted."""
        before, after = self.before.verdicts, verdicts_of(self.audit)
        changes = [
            self._partly_fixed(self._entries["finding", name])
            for kind, name in after.keys() - before.keys()
            if kind == "partly"
        ]
        for key in before.keys() & after.keys():
            if self._says_nothing(key, after[key]):
                after[key] = before[key]
                if key[0] == "finding" and ("partly", key[1]) in before:
                    after["partly", key[1]] = "fixed"
        keys = after.keys() if self.audit.only else after.keys() | before.keys()
        keys = {key for key in keys if key[0] in self.kinds and before.get(key) != after.get(key)}
        self._differing = [name for _, name in keys]
        changes += filter(None, (self._change(key, after.get(key)) for key in sorted(keys)))
        position = {key: number for number, key in enumerate(self._entries)}
        return sorted(changes, key=lambda each: position.get((each.kind, each.id), -1)), after

    @cached_property
    def _entries(self) -> dict[Key, Entry]:
        findings = self.audit.findings_and_notes
        return {
            **{("finding", each.id): each for each in findings},
            **{("lesson" if c.kind == "lesson" else "claim", c.id): c for c in self.audit.claims},
        }

    @cached_property
    def _pinned(self) -> Verdicts:
        return self.at_the_pin(self._differing)

    def _says_nothing(self, key: Key, verdict: str) -> bool:
        """Whether the run could not see this entry, for a reason that is reported elsewhere."""
        entry = self._entries.get(key)
        if entry is None:
            return verdict in ("stale", "undecided")
        if verdict == "stale":
            return isinstance(entry, FindingResult) or entry.stale_because == "code"
        if verdict == "undecided":
            return bool(entry.unanswered) and self.reach.excused.issuperset(entry.unanswered)
        return self.reach.is_behind and entry.evidence != "read"

    def _change(self, key: Key, new: str | None) -> Change | None:
        old, entry = self.before.verdicts.get(key), self._entries.get(key)
        if new == "undecided" and old in (None, "stale", "retired"):
            return None
        if new and old is None and self._says_nothing(key, new):
            return None
        change = Change(self._name(key, old, new), *key, old, new)
        if change.change == "updated":
            return change._replace(details=(_NOT_IX,))
        if entry is None or (change.change, change.kind) == ("fixed", "claim"):
            return change._replace(place=_place(entry) if entry else None)
        details = [entry.title if isinstance(entry, FindingResult) else entry.says]
        if new == "stale":
            details += entry.stale[:1]
            if isinstance(entry, ClaimResult):
                details.append(_AFTER_REREADING.get(entry.stale_because, ""))
        elif new == "undecided" and (lost := set(entry.unanswered) - self.reach.excused):
            details.append(f"No subject answers {', '.join(sorted(lost))}.")
        elif new == "undecided":
            details += [seen.observed.get("unsupported", "") for seen in _seen(entry, None)[:1]]
        failing = _seen(entry, False) if new in BAD else []
        if self._suite_operations(key) & {*self.regressed_operations}:
            failing = []  # The suite's own change shows the call.
        elif (change.change, change.kind) == ("regressed", "claim"):
            details.append("The code no longer does what this says: correct one or the other.")
        return change._replace(
            details=tuple(filter(None, details)),
            place=_place(entry),
            example=failing[0] if failing else None,
        )

    def _name(self, key: Key, old: str | None, new: str | None) -> str:
        entry = self._entries.get(key)
        if new == "retired":
            return "retired"
        if new == "stale":
            # An edited test is no statement to a reader.
            return "reread" if isinstance(entry, ClaimResult) and entry.kind == "test" else "stale"
        if old == "stale" and new in BAD and new == self._pinned.get(key):
            return "changed"
        if self._is_the_doing_of_ix_audit(key, old, new):
            return "updated"
        if new is None:
            return "removed"
        if new == "undecided":
            return "undecided"
        if old in (None, "undecided", "stale", "retired"):
            return "new"
        if key[0] == "lesson":
            return "changed"  # The lesson describes faults, so a fix in IX makes it false.
        if old in BAD and new in GOOD:
            return "fixed"
        if old in GOOD and new in BAD:
            is_ours = self.before.edition == self.audit.edition or key[0] != "finding"
            return "regressed" if is_ours else "reopened"
        return "changed"

    def _is_the_doing_of_ix_audit(self, key: Key, old: str | None, new: str | None) -> bool:
        if self.before.edition == self.audit.edition or key[1] in self.own_ids:
            return False
        then = self.before.at_the_pin
        if key[0] not in ("claim", "finding") or (then is not None and then.get(key) != old):
            return False
        if old is None or new is None:
            return True
        if (failing := self._suite_operations(key)) and failing.isdisjoint(
            self.regressed_operations
        ):
            return True  # On calls that the baseline does not know, or judged otherwise.
        entry = self._entries[key]
        findings = entry.findings if isinstance(entry, ClaimResult) else [entry.id]
        was_fixed = any(self.before.verdicts.get(("finding", f)) == "cleared" for f in findings)
        return new == self._pinned.get(key) and not (was_fixed and new in BAD)

    def _suite_operations(self, key: Key) -> set[str]:
        """If an entry fails on calls of the suite alone, their operations."""
        probes = [seen.probe for seen in _seen(self._entries[key], False)]
        is_suite = all(probe.get("label") == LABEL for probe in probes)
        return {probe["call"]["op"] for probe in probes} if is_suite else set()

    def _partly_fixed(self, finding: Entry) -> Change:
        assert isinstance(finding, FindingResult)
        details = [finding.title]
        if finding.still_failing is None:
            missing = ", ".join(finding.unanswered) or "a check"
            details.append(f"Nothing fails, but it cannot clear while {missing} is undecided.")
        return Change(
            "partly fixed",
            "finding",
            finding.id,
            details=tuple(details),
            place=_place(finding),
            example=finding.still_failing,
        )


def _seen(entry: Entry, passed: bool | None) -> list[Observation]:
    if isinstance(entry, ClaimResult):
        observations = entry.observations
    else:
        observations = [*filter(None, [entry.still_failing]), *entry.witnesses]
    return [seen for seen in observations if seen.passed is passed]


def _place(entry: Entry) -> Place | None:
    return min(entry.anchors, key=lambda place: place.status != "changed", default=None)
