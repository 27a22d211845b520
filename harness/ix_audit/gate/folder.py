"""The folder in which a checkout keeps its baseline, pin, claims and waivers."""

from pathlib import Path

from msgspec.structs import replace

from ix_audit.audit.claims import places_of
from ix_audit.audit.context import Context
from ix_audit.audit.run import run_checks
from ix_audit.catalog.load import Catalog
from ix_audit.errors import InputError
from ix_audit.files import read_text, write_atomically
from ix_audit.gate import waivers
from ix_audit.gate.baseline import Baseline, baseline_of, format_baseline
from ix_audit.gate.inventory import inventory
from ix_audit.pin.checkout import OWN_FOLDER, Checkout
from ix_audit.pin.own import own_pin_file, save_own_pin
from ix_audit.subjects.transcription import TranscriptionSubject

_NEW_CLAIMS = """\
# Claims of this repository's own, in the form of ix-audit's docs/adding-a-claim.md.
format: 1
title: The repository's own claims
claims: []
"""


def baseline_file(checkout: Checkout) -> Path:
    return checkout.own_folder / "baseline.txt"


def find_checkout(start: Path) -> Path:
    for folder in (start, *start.absolute().parents):
        if (folder / OWN_FOLDER).is_dir():
            return folder
    raise InputError(f"{start} has no {OWN_FOLDER} folder: run `ix-audit init DIR` on the checkout")


def set_up(checkout: Checkout) -> list[Path]:
    """Write the files that are not there yet. The baseline is IX at the pin, whatever is here."""
    written = []
    claims = checkout.own_folder / "claims" / "own.yaml"
    if not checkout.own_folder.is_dir():
        claims.parent.mkdir(parents=True)
        write_atomically(claims, _NEW_CLAIMS.encode())
        written.append(claims)
    if not (path := waivers.waivers_file(checkout)).exists():
        write_atomically(path, waivers.NEW_FILE.encode())
        written.append(path)
    if not own_pin_file(checkout).exists():
        context = Context(TranscriptionSubject(), checkout)
        save_own_pin(replace(context.pin, seen=inventory(context)), checkout)
        written.append(own_pin_file(checkout))
    if not baseline_file(checkout).exists():
        context = Context(TranscriptionSubject())
        context.suite.trust_the_pin()
        save_baseline(baseline_of(run_checks(Catalog(), context)), checkout)
        written.append(baseline_file(checkout))
    return written


def retire_edited_statements(context: Context, catalog: Catalog) -> None:
    """In the context's pin. A statement that is back in its file is no longer retired."""
    context.survey  # noqa: B018 - taken with the pin as it is stored
    context.pin = replace(context.pin, retired={})
    retired = {}
    for claim in (each for each in catalog.claims.values() if each.kind != "lesson"):
        pairs = zip(context.pin.anchors.get(claim.id, []), places_of(context, claim), strict=True)
        paths = {anchor.path for anchor, place in pairs if place.status in ("changed", "missing")}
        if paths:
            retired[claim.id] = sorted(paths)
    context.pin = replace(context.pin, retired=retired)


def accept(baseline: Baseline, context: Context) -> None:
    assert context.checkout
    save_own_pin(replace(context.pin, seen=inventory(context)), context.checkout)
    save_baseline(baseline, context.checkout)


def save_baseline(baseline: Baseline, checkout: Checkout) -> None:
    path, text = baseline_file(checkout), format_baseline(baseline)
    if not path.exists() or read_text(path) != text:
        write_atomically(path, text.encode())
