"""The findings account for everything that fails, and for nothing else."""

from collections import Counter
from functools import cache

import pytest

from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED, all_causes
from ix_audit.operations import OPERATIONS
from ix_audit.pin.pin_file import load_pin
from ix_audit.subjects.recording import Recording
from tests.claims.probing import CATALOG, UNALTERED
from tests.judge.test_recordings import CONVENTION_OR_COST
from tests.markov_data import RECORDINGS

FINDINGS = CATALOG.findings.values()
COVERED = [
    ((op, cause), finding.id)
    for finding in FINDINGS
    for cause, operations in finding.covers.items()
    for op in operations
]


@cache
def fault_classes():
    recording = Recording.load(RECORDINGS / "faults.jsonl")
    return {call.id: (call, judge(call, outcome)) for call, outcome in recording}


def test_the_findings_list_exactly_the_claims_that_fail():
    claims = [claim for claim in CATALOG.claims.values() if claim.kind != "lesson"]
    failing = Counter(claim.id for claim in claims if UNALTERED.holds(claim) is False)
    assert Counter(name for finding in FINDINGS for name in finding.claims) == failing


def test_each_fault_class_is_in_one_finding_or_is_a_convention_or_cost():
    listed = [name for finding in FINDINGS for name in finding.fault_classes]
    assert len(set(listed)) == len(listed)
    assert {*listed, *CONVENTION_OR_COST} == fault_classes().keys()


def test_a_fault_class_is_in_the_finding_that_covers_its_cause():
    for finding in FINDINGS:
        for call, judgement in map(fault_classes().get, finding.fault_classes):
            if judgement.verdict == "diverges":
                assert dict(COVERED)[call.op, judgement.cause] == finding.id, call.id


def test_findings_cover_known_causes_once():
    assert len(dict(COVERED)) == len(COVERED)
    for (op, cause), _ in COVERED:
        assert op in OPERATIONS
        assert cause in all_causes().keys() - {UNEXPLAINED}


def test_every_recorded_divergence_is_covered():
    recording = Recording(sorted(RECORDINGS.glob("*.jsonl")))
    rulings = ((call, judge(call, outcome)) for call, outcome in recording)
    found = {(call.op, j.cause): call.id for call, j in rulings if j.verdict == "diverges"}
    assert {pair: found[pair] for pair in found.keys() - dict(COVERED).keys()} == {}


@pytest.mark.parametrize("finding", FINDINGS, ids=lambda finding: finding.id)
def test_a_finding_has_anchors_of_its_own(finding):
    assert finding.id not in CATALOG.claims
    assert load_pin().anchors[finding.id]
