"""How the verdicts on claims, findings and predictions differ from the expected ones."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

import msgspec

from ix_audit.audit.context import Context
from ix_audit.audit.probes import Prober, Reading
from ix_audit.audit.results import Audit, ClaimResult, FindingResult, Observation, Place
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.schema import Probe
from ix_audit.gate.baseline import verdicts_of
from ix_audit.gate.change import Change, Event, Topic
from ix_audit.gate.expectations import BAD, GOOD, Expectations, key_of
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.text import listed

Key = tuple[str, str]
Entry = ClaimResult | FindingResult
_TOPICS: tuple[Topic, ...] = ("finding", "claim", "lesson", "prediction")
_RETIRE = "If the new text is right, `ix-audit gate --accept` stops checking the old statement."
_REREAD = "Reword the text, or confirm with `ix-audit gate --accept` that it is still true."


@dataclass
class EntryComparison:
    expected: Expectations
    audit: Audit
    context: Context
    catalog: Catalog
    base: Prober | None
    offered: Collection[str]
    regressed: Collection[str]
    """The operations whose own calls show a regression."""
    compared: Collection[str]
    """Those whose suites were compared."""

    def changes(self) -> Iterator[Change]:
        before, after = self.expected.verdicts, verdicts_of(self.audit)
        # The lessons and their predictions describe the pinned commit, so they count only if named.
        is_named = bool(self.audit.only) or not self.catalog.is_bundled
        keys = after if self.audit.only else after | before
        for topic in _TOPICS if is_named else _TOPICS[:2]:
            for key in (each for each in keys if each[0] == topic):
                change = Change(Event.CHANGED, topic, key[1], before.get(key), after.get(key))
                if found := self._compared(change, self._entries.get(key)):
                    yield found

    @cached_property
    def _entries(self) -> dict[Key, Entry]:
        return {
            **{("finding", each.id): each for each in self.audit.findings_and_notes},
            **{("lesson" if c.kind == "lesson" else "claim", c.id): c for c in self.audit.claims},
        }

    @cached_property
    def _is_another_edition(self) -> bool:
        baseline = self.expected.baseline
        return baseline is not None and baseline.edition != self.audit.edition

    def _compared(self, change: Change, entry: Entry | None) -> Change | None:
        if entry is None:
            return self._without_entry(change)
        if isinstance(entry, ClaimResult) and entry.stale_because == "method":
            is_confirmed = entry.id in self.expected.reread
            change = change._replace(after=self._as_probed(entry)) if is_confirmed else change
        old, new = change.before, change.after
        change = change._replace(place=_place(entry), details=(_summary(entry),))
        if new == "stale":
            return None if old == new else self._stale(change, entry)
        if new == "undecided" and old != new and self._is_seen(entry):
            return self._undecided(change, entry)
        if entry.evidence not in ("live", "read") and self._is_behind:
            return None
        if new == "undecided" or old == new or {old, new} <= BAD:
            return self._partly_fixed(change, entry)
        if self._is_the_doing_of_ix_audit(change, entry):
            return change._replace(event=Event.UPDATED)
        if old not in GOOD | BAD:
            old = self.expected.pinned.get((change.topic, change.id))
            if old is None or (old in GOOD) == (new in GOOD):
                return change._replace(event=Event.NEW)
        if change.topic == "lesson":
            return change  # A lesson describes faults, so a fix in IX makes it false.
        return self._fixed(change, entry) if new in GOOD else self._regressed(change, entry)

    def _without_entry(self, change: Change) -> Change | None:
        """A prediction, a retired claim, or something that only the baseline has."""
        old, new = change.before, change.after
        if old == new or new == "stale" or (new == "undecided" and old is None):
            return None
        if new == "retired":
            return change._replace(event=Event.RETIRED) if self.expected.baseline else None
        if self._is_another_edition and self.catalog.is_bundled and None in (old, new):
            return change._replace(event=Event.UPDATED)
        if new == "undecided":
            return None
        return change._replace(
            event=Event.NEW if not old else Event.CHANGED if new else Event.REMOVED
        )

    @cached_property
    def _is_behind(self) -> bool:
        """Whether a stand-in for the pin answers, though the checkout may have moved on."""
        baseline = self.expected.baseline
        is_about_a_build = baseline is None or bool(baseline.live_operations)
        return bool(self.context.checkout) and is_about_a_build and self.context.stands_for_the_pin

    def _is_seen(self, entry: Entry) -> bool:
        """Whether it is undecided for another reason than a program that was not given."""
        return not entry.unanswered or any(op in self.offered for op in entry.unanswered)

    def _as_probed(self, claim: ClaimResult) -> str:
        results = {seen.passed for seen in claim.observations}
        return "false" if False in results else "undecided" if None in results else "holds"

    def _stale(self, change: Change, entry: Entry) -> Change | None:
        if isinstance(entry, FindingResult) or entry.stale_because == "code":
            return None  # Edited code that nothing ran is reported as such.
        advice = _RETIRE if entry.stale_because == "text" else _REREAD
        return change._replace(
            # An edited test is no statement to a reader.
            event=Event.NOTICED if entry.kind == "test" else Event.STALE,
            details=(*change.details, *entry.stale[:1], advice),
        )

    def _undecided(self, change: Change, entry: Entry) -> Change | None:
        if change.before not in GOOD | BAD or entry.id in self.expected.reread:
            return None
        unsure = [each for each in self._readings(entry) if each.passed is None]
        if not unsure and not entry.unanswered:
            return None  # Its statements are retired, and nothing is left to check.
        says = [str(each.observed.value) for each in unsure if each.observed.kind == "unsupported"]
        details = (*change.details, *(f"It cannot be checked: {each}." for each in says[:1]))
        if unsure and all(each.probe.fact for each in unsure):
            return change._replace(event=Event.STALE, details=(*details, _REREAD))
        return self._blamed(change._replace(event=Event.UNDECIDED, details=details), unsure, entry)

    def _is_the_doing_of_ix_audit(self, change: Change, entry: Entry) -> bool:
        """Whether another ix-audit wrote the baseline, and IX stands here as it did at the pin."""
        if not self._is_another_edition or entry.id in self.catalog.added_ids:
            return False
        if change.after != self.expected.pinned.get((change.topic, change.id)):
            return False
        return change.before not in GOOD  # Or else the baseline knows of a fix.

    def _fixed(self, change: Change, entry: Entry) -> Change | None:
        """A check that passes on wrong answers shows no fix."""
        exchanges = [each for reading in self._readings(entry) for each in reading.exchanges]
        for exchange in exchanges:
            is_unexplained = self.context.prober.judgement(exchange).cause == UNEXPLAINED
            if is_unexplained or exchange.call.op in self.regressed:
                return None
        return change._replace(event=Event.FIXED)

    def _regressed(self, change: Change, entry: Entry) -> Change | None:
        if change.topic == "claim":
            says = "The code no longer does what this says: correct one or the other."
            change = change._replace(details=(*change.details, says))
        failing = [each for each in self._readings(entry) if each.passed is False]
        return self._blamed(change._replace(event=Event.REGRESSED), failing, entry)

    def _blamed(self, change: Change, readings: list[Reading], entry: Entry) -> Change | None:
        """Less the readings that are allowed, or that the base build shares."""
        if not readings:  # It rests on calls of the suite, which their operations answer for.
            observed = (seen for seen in _observations(entry) if seen.passed is not True)
            operations = frozenset(call["op"] for seen in observed for call in seen.calls)
            is_excused = operations.isdisjoint(self.regressed) and operations <= {*self.compared}
            return None if operations and is_excused else change._replace(operations=operations)
        allowed = self.expected.allowed
        keyed = {key_of(entry.id, msgspec.to_builtins(each.probe)): each for each in readings}
        reasons = [allowed.get(key) or allowed.get(entry.id) for key in keyed]
        if all(reasons):
            return change._replace(event=Event.ALLOWED, details=(str(reasons[0]),))
        keyed = {key: each for key, each in keyed.items() if key not in allowed}
        if self.base and not self.expected.is_fixed((change.topic, change.id)):
            keyed = {key: each for key, each in keyed.items() if not self._is_inherited(each)}
        if not keyed:
            return change._replace(event=Event.INHERITED, details=("So it is in the base build.",))
        called = [{each.call.op for each in reading.exchanges} for reading in keyed.values()]
        first = next(iter(keyed.values()))
        return change._replace(
            example=self.context.observe(first, judged=True) if first.passed is False else None,
            keys=frozenset(keyed),
            operations=frozenset().union(*called) if all(called) else frozenset(),
        )

    def _is_inherited(self, reading: Reading) -> bool:
        assert self.base
        if not reading.exchanges or reading.passed is None:
            return False  # The base build says nothing of its source.
        return self.base.read(reading.probe).passed is False

    def _partly_fixed(self, change: Change, entry: Entry) -> Change | None:
        if not isinstance(entry, FindingResult) or not entry.partly_fixed or change.before in GOOD:
            return None
        if self.expected.baseline and ("partly", entry.id) in self.expected.verdicts:
            return None
        finding, earlier = self.catalog.findings[entry.id], self.base or self.context.transcribed
        readings = list(map(self.context.prober.read, [*finding.witnesses, *finding.controls]))
        pairs = [(earlier.read(each.probe).passed, each) for each in readings]
        if broken := [each for passed, each in pairs if passed and each.passed is False]:
            regressed = change._replace(event=Event.REGRESSED, before=None, after=None)
            return self._blamed(regressed, broken, entry)
        # A new bug can make a witness pass, as by refusing too much.
        operations = {exchange.call.op for each in readings for exchange in each.exchanges}
        if not operations.union(*finding.covers.values()).isdisjoint(self.regressed):
            return None
        if self.base and not any(each.passed and not passed for passed, each in pairs):
            return None
        if entry.still_failing is None:
            missing = listed(entry.unanswered) or "a check"
            says = f"Nothing fails, but it cannot clear while {missing} is undecided."
            change = change._replace(details=(*change.details, says))
        return change._replace(
            event=Event.PARTLY_FIXED, before=None, after=None, example=entry.still_failing
        )

    def _readings(self, entry: Entry) -> list[Reading]:
        return list(map(self.context.prober.read, self._probes(entry)))

    def _probes(self, entry: Entry) -> list[Probe]:
        """Those that decide it, but for the calls of the suite."""
        if isinstance(entry, ClaimResult):
            return self.catalog.claims[entry.id].probes
        finding = self.catalog.findings[entry.id]
        claims = [each for each in self.audit.claims if each.id in entry.claims and not each.stale]
        probes = [probe for each in claims if each.kind != "lesson" for probe in self._probes(each)]
        if finding.witnesses:
            probes = [probe for probe in probes if not probe.fact]
        return [*finding.witnesses, *finding.controls, *probes]


def _observations(entry: Entry) -> list[Observation]:
    if isinstance(entry, ClaimResult):
        return entry.observations
    return [*filter(None, [entry.still_failing]), *entry.witnesses]


def _summary(entry: Entry) -> str:
    return entry.title if isinstance(entry, FindingResult) else entry.says


def _place(entry: Entry) -> Place | None:
    return min(entry.anchors, key=lambda place: place.status != "changed", default=None)
