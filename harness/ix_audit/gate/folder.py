"""A checkout's folder .ix-audit: setting it up, reading it, and adding decisions to it."""

import difflib
from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec.structs import replace

from ix_audit import decisions
from ix_audit.audit.claims import places_of
from ix_audit.audit.context import Context
from ix_audit.catalog.load import Catalog
from ix_audit.decisions import Allowed, Decision, Fixed, Reread, Retired
from ix_audit.errors import InputError
from ix_audit.files import write_atomically
from ix_audit.gate.baseline import Verdicts, read_baseline
from ix_audit.gate.change import Change, Event
from ix_audit.gate.comparison import is_covered
from ix_audit.gate.expectations import (
    BAD,
    GOOD,
    Expectations,
    from_decisions,
    verdicts_at_the_pin,
    without_revised,
)
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import OWN_FOLDER, Checkout

OLD_BASELINE = "baseline.txt"
"""Where release 0.2 kept its verdicts, and the marks of every call."""
_RECOVERY = (
    "Restore a whole version from git. Or delete the file and run `ix-audit gate --accept`, "
    "which accepts again every fix that still stands."
)
_NEW_FILES = {
    "claims/own.yaml": """\
# Claims of this repository's own, in the form of ix-audit's docs/adding-a-claim.md.
format: 1
title: The repository's own claims
claims: []
""",
    decisions.WAIVERS: """\
# A waived finding, claim or operation cannot fail the gate, however wrong it becomes.
# `ix-audit gate --allow` is safer, since it covers only the calls that fail today.
# Each waiver needs a reason, as in
#   "its-id" = "Changed on purpose until the next release."
format = 1

[waivers]
""",
    decisions.API: """\
# Public functions that have a new name or a new parameter. `ix-audit init` shows the line to add.
format = 1
""",
}


def find_checkout(start: Path) -> Path:
    for folder in (start, *start.absolute().parents):
        if (folder / OWN_FOLDER).is_dir():
            return folder
    raise InputError(f"{start} has no {OWN_FOLDER} folder: run `ix-audit init DIR` on the checkout")


def set_up(checkout: Checkout) -> list[Path]:
    """Write the files that are not there yet."""
    written = []
    for name, text in _NEW_FILES.items():
        if not (path := checkout.own_folder / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text.encode())
            written.append(path)
    return written


def expectations_of(checkout: Checkout, catalog: Catalog) -> Expectations:
    folder, old = checkout.own_folder, _old_verdicts(checkout)
    taken = [*decisions.load_decisions(folder), *_decided_in(old, catalog)]
    expected = from_decisions(catalog, taken)
    expected.waivers = decisions.load_waivers(folder)
    known = {*catalog.claims, *catalog.findings, *(name for _, name in old)}
    if unknown := expected.waivers.keys() - known:
        whole = Catalog(added=folder)
        known |= {*whole.claims, *whole.findings, *OPERATIONS.names()}
        known |= {dropped.id for file in whole.claim_files for dropped in file.dropped}
    for name in sorted(unknown - known):
        near = "".join(f" Is it {each}?" for each in difflib.get_close_matches(name, known, 1))
        raise InputError(
            f"{folder / decisions.WAIVERS}: {name} is no finding, claim or operation.{near}"
        )
    return expected


def _old_verdicts(checkout: Checkout) -> Verdicts:
    path = checkout.own_folder / OLD_BASELINE
    return read_baseline(path, _RECOVERY).verdicts if path.exists() else {}


def _decided_in(old: Verdicts, catalog: Catalog) -> list[Decision]:
    """The decisions that an old baseline holds. A regression that it accepted is not one."""
    pinned, old = verdicts_at_the_pin(catalog), without_revised(old, catalog)
    fixed = [key[1] for key, verdict in old.items() if verdict in GOOD and pinned.get(key) in BAD]
    found: list[Decision] = [*_fixes(fixed, catalog)]
    for (kind, name), verdict in old.items():
        if verdict == "stale" and kind == "claim":
            found.append(Reread(name))
        elif verdict in BAD and kind == "claim" and name in catalog.added_ids:
            found.append(Allowed(name, "It failed when it was accepted.", (name,)))
    return found


def _fixes(names: list[str], catalog: Catalog) -> Iterator[Fixed]:
    """A claim goes with its finding, if that is fixed too."""
    alone = dict.fromkeys(name for name in names if name not in catalog.findings)
    for name in (each for each in names if each in catalog.findings):
        claims = tuple(claim for claim in catalog.findings[name].claims if claim in alone)
        alone = {claim: None for claim in alone if claim not in claims}
        yield Fixed(name, claims)
    yield from map(Fixed, alone)


def retire_edited_statements(context: Context, catalog: Catalog) -> list[Decision]:
    """They are retired in the context's pin at once, so that the run shows what follows."""
    context.survey  # noqa: B018 - taken with the pin as it is stored
    before, context.pin = context.pin.retired, replace(context.pin, retired={})
    after, taken = dict(before), list[Decision]()
    for claim in (each for each in catalog.claims.values() if each.kind != "lesson"):
        pairs = zip(context.pin.anchors.get(claim.id, []), places_of(context, claim), strict=True)
        paths = {anchor.path for anchor, place in pairs if place.status in ("changed", "missing")}
        if new := paths.difference(before.get(claim.id, ())):
            taken.append(Retired(claim.id, tuple(sorted(new))))
            after[claim.id] = sorted(new.union(before.get(claim.id, ())))
    context.pin = replace(context.pin, retired=after)
    return taken


def acceptances(changes: list[Change], catalog: Catalog) -> list[Decision]:
    fixes = _fixes([each.id for each in changes if each.event is Event.FIXED], catalog)
    return [*fixes, *(Reread(each.id) for each in changes if each.event is Event.STALE)]


def allowances(changes: list[Change], names: Collection[str], reason: str) -> list[Decision]:
    failing = [each for each in changes if each.event in (Event.REGRESSED, Event.UNDECIDED)]
    found: list[Decision] = []
    for name in names:
        covered = [each for each in failing if is_covered(each, names)]
        keys = {key for each in covered if name in (each.id, *each.operations) for key in each.keys}
        if not keys:
            raise InputError(f"--allow {name}: this run shows no failing call of that name")
        found.append(Allowed(name, reason, tuple(sorted(keys))))
    return found


def save(taken: list[Decision], checkout: Checkout) -> list[Path]:
    return [decisions.save_decision(each, checkout.own_folder) for each in taken]


def replace_old_baseline(checkout: Checkout) -> list[Path]:
    """By the decisions that it holds."""
    if not (old := _old_verdicts(checkout)):
        return []
    written = save(_decided_in(old, Catalog(added=checkout.own_folder)), checkout)
    (checkout.own_folder / OLD_BASELINE).unlink()
    return written
