"""What a run is held to: IX at the pin with the maintainers' decisions, or an earlier run."""

import base64
from dataclasses import dataclass, field
from hashlib import blake2b

import msgspec

from ix_audit.audit.identity import edition_of
from ix_audit.catalog.load import Catalog
from ix_audit.decisions import Allowed, Decision, Fixed, Reread, Seen
from ix_audit.gate.baseline import Baseline, Verdicts

GOOD, BAD = {"holds", "cleared"}, {"false", "misleading", "open"}


@dataclass
class Expectations:
    pinned: Verdicts
    """What this ix-audit says of IX at the pin."""
    verdicts: Verdicts
    baseline: Baseline | None = None
    """The earlier run, if they come from one."""
    allowed: dict[str, str] = field(default_factory=dict)
    """The reason, by the key of a failing call."""
    waivers: dict[str, str] = field(default_factory=dict)
    reread: set[str] = field(default_factory=set)
    seen: set[str] = field(default_factory=set)

    def is_fixed(self, key: tuple[str, str]) -> bool:
        return self.pinned.get(key) in BAD and self.verdicts.get(key) in GOOD


def verdicts_at_the_pin(catalog: Catalog) -> Verdicts:
    """Every finding is open there, and a claim fails if a finding names it."""
    if not catalog.is_bundled:
        return {}
    accused = {name for finding in catalog.findings.values() for name in finding.claims}
    verdicts: Verdicts = {("finding", name): "open" for name in catalog.findings}
    for name, claim in catalog.claims.items():
        if claim.kind != "lesson":
            failing = "misleading" if claim.misleads else "false"
            verdicts["claim", name] = failing if name in accused else "holds"
    return verdicts


def from_decisions(catalog: Catalog, decisions: list[Decision]) -> Expectations:
    """A decision about something that this ix-audit does not have is passed over."""
    pinned = verdicts_at_the_pin(catalog)
    expected = Expectations(pinned, dict(pinned))
    for decision in decisions:
        match decision:
            case Fixed(name, claims):
                good = {("claim", each): "holds" for each in (name, *claims)}
                good["finding", name] = "cleared"
                expected.verdicts |= {key: good[key] for key in good.keys() & pinned.keys()}
            case Allowed(_, reason, calls):
                expected.allowed |= dict.fromkeys(calls, reason)
            case Reread(name):
                expected.reread.add(name)
            case Seen(_, names):
                expected.seen.update(names)
    return expected


def from_baseline(catalog: Catalog, baseline: Baseline) -> Expectations:
    """What the baseline does not know is held to the pin."""
    pinned = verdicts_at_the_pin(catalog)
    is_older = catalog.is_bundled and baseline.edition != edition_of(catalog)
    verdicts = without_revised(baseline.verdicts, catalog) if is_older else baseline.verdicts
    return Expectations(pinned, pinned | verdicts, baseline)


def without_revised(verdicts: Verdicts, catalog: Catalog) -> Verdicts:
    """Less each "holds" of an earlier release that was its mistake, and is no sign of a fix."""
    cleared = (f for f in catalog.findings.values() if verdicts.get(("finding", f.id)) == "cleared")
    fixed = {name for finding in cleared for name in finding.claims}
    revised = {name for name, claim in catalog.claims.items() if claim.once_held} - fixed
    return {key: each for key, each in verdicts.items() if each != "holds" or key[1] not in revised}


def key_of(*parts: object) -> str:
    """A short name for one way in which one call fails."""
    digest = blake2b(msgspec.msgpack.encode(parts, order="sorted"), digest_size=6).digest()
    return base64.urlsafe_b64encode(digest).decode()
