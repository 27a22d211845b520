"""The catalog accounts for the statements found by reading IX line by line, and charges fairly.

leads.txt holds their ids. `X-fr` is the French mirror of `X`.
"""

from collections import defaultdict
from pathlib import Path

import pytest

from ix_audit.pin.pin_file import load_pin
from ix_audit.subjects.recording import Recording
from tests.claims.probing import CATALOG, UNALTERED

LEADS = Path(__file__).with_name("leads.txt").read_text(encoding="utf-8").split()
DROPPED = {lead.id for file in CATALOG.claim_files for lead in file.dropped}
ANCHORS = load_pin().anchors
OF_INVALID_INPUT = {
    "empty-model",
    "row-sum",
    "negative-entry",
    "non-finite-entry",
    "bad-start-vector",
    "state-out-of-range",
    "symbol-out-of-range",
    "zero-budget",
}


def has_french_anchor(name):
    return any(anchor.path.startswith("docs/fr/") for anchor in ANCHORS[name])


def test_every_lead_is_a_claim_or_is_dropped_with_a_reason():
    assert {lead.removesuffix("-fr") for lead in LEADS} - CATALOG.claims.keys() - DROPPED == set()
    assert DROPPED & CATALOG.claims.keys() == set()


def test_every_claim_has_an_anchor_and_nothing_dropped_has():
    assert CATALOG.claims.keys() - ANCHORS.keys() == set()
    assert DROPPED & ANCHORS.keys() == set()


def test_claims_of_the_three_guides_are_anchored_in_both_editions():
    guides = ("guide-chain-", "guide-hmm-", "guide-viterbi-")
    names = [name for name in CATALOG.claims if name.startswith(guides)]
    assert names
    assert [name for name in names if not has_french_anchor(name)] == []


def test_no_line_of_ix_is_charged_twice():
    charges = defaultdict(set)
    for claim in CATALOG.claims.values():
        if UNALTERED.holds(claim) is False:
            for anchor in ANCHORS[claim.id]:
                for line in range(anchor.lines[0], anchor.lines[1] + 1):
                    charges[anchor.path, line].add(claim.id)
    assert charges
    assert {place: names for place, names in charges.items() if len(names) > 1} == {}


def test_exceptions_are_findings_and_described_functions_are_pinned():
    claims = CATALOG.claims.values()
    assert {name for claim in claims for name in claim.exceptions} <= CATALOG.findings.keys()
    pinned = {function.name for function in load_pin().functions}
    assert {name for claim in claims for name in claim.describes} <= pinned


@pytest.mark.parametrize("name", [claim.id for claim in CATALOG.claims.values() if claim.general])
def test_a_general_claim_names_every_finding_against_it(name):
    claim = CATALOG.claims[name]
    against = {
        finding.id
        for finding in CATALOG.findings.values()
        for cause, operations in finding.covers.items()
        if cause not in OF_INVALID_INPUT
        and set(operations) & set(claim.general)
        and name not in finding.claims
    }
    assert set(claim.exceptions) == against


def test_every_call_behind_a_claim_or_a_finding_was_put_to_the_real_code():
    probes = [probe for claim in CATALOG.claims.values() for probe in claim.probes]
    probes += [p for each in CATALOG.findings.values() for p in each.witnesses + each.controls]
    calls = (e.call for probe in probes for e in UNALTERED.prober.read(probe).exchanges)
    assert [call for call in calls if Recording.bundled().find(call) is None] == []
