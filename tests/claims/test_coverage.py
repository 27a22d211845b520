"""The catalog accounts for the statements found by reading IX line by line.

leads.txt holds their ids. `X-fr` is the French mirror of `X`.
"""

from pathlib import Path

from ix_audit.pin.pin_file import load_pin
from tests.claims.probing import CATALOG, UNALTERED

LEADS = Path(__file__).with_name("leads.txt").read_text(encoding="utf-8").split()
DROPPED = [lead.id for file in CATALOG.claim_files for lead in file.dropped]
ANCHORS = load_pin().anchors


def paths(name):
    return {anchor.path for anchor in ANCHORS.get(name, [])}


def has_french_anchor(name):
    return any(path.startswith("docs/fr/") for path in paths(name))


def is_reached(lead):
    mirrored = lead.removesuffix("-fr")
    return mirrored in CATALOG.claims and (mirrored == lead or has_french_anchor(mirrored))


def test_every_lead_is_reached_or_dropped_but_not_both():
    assert len(set(LEADS)) == 237
    assert sorted(DROPPED) == sorted(lead for lead in LEADS if not is_reached(lead))


def test_nine_leads_in_ten_are_reached():
    assert sum(map(is_reached, LEADS)) >= 0.9 * len(LEADS)


def test_every_claim_has_an_anchor():
    assert [name for name in CATALOG.claims if not paths(name)] == []


def test_claims_of_the_three_guides_are_anchored_in_both_editions():
    guides = ("guide-chain-", "guide-hmm-", "guide-viterbi-")
    names = [name for name in CATALOG.claims if name.startswith(guides)]
    assert names
    assert [name for name in names if not has_french_anchor(name)] == []


def test_two_claims_in_three_are_decided_by_calls():
    by_calls = [claim for claim in CATALOG.claims.values() if UNALTERED.operations(claim)]
    assert 3 * len(by_calls) >= 2 * len(CATALOG.claims)
