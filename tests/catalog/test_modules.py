"""What must be true of every module's claims and findings. Choose one module with `-k NAME`."""

from collections import Counter
from functools import cache

import pytest
from msgspec import UNSET

from ix_audit.audit.context import Context
from ix_audit.audit.matchers import matches, select
from ix_audit.audit.probes import all_pass
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.scope import scope
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.rust.tests import finding_files
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.pinned import FILE, read_marks

MODULES = [folder.name for folder in Catalog().folders[1:]]


@pytest.fixture(scope="module", params=MODULES)
def catalog(request):
    return Catalog(modules=[request.param])


@cache
def context():
    return Context(TranscriptionSubject())


def read(probe):
    return context().prober.read(probe)


def ruling(probe):
    return context().prober.judgement(read(probe).exchanges[0])


def suite_of(catalog):
    return read_marks(catalog.folders[1] / FILE)


def covered(findings):
    return [(op, cause) for each in findings for cause, ops in each.covers.items() for op in ops]


def test_every_claim_and_finding_is_anchored_at_the_pinned_commit(catalog):
    anchors, ids = context().pin.anchors, {*catalog.claims, *catalog.findings}
    assert ids - anchors.keys() == set()
    assert [name for name in ids if any(anchor.commit for anchor in anchors[name])] == []


def test_every_call_was_put_to_the_real_code(catalog):
    probes = [probe for claim in catalog.claims.values() for probe in claim.probes]
    probes += [p for each in catalog.findings.values() for p in each.witnesses + each.controls]
    calls = [exchange.call for probe in probes for exchange in read(probe).exchanges]
    missing = [call for call in calls if Recording.bundled().find(call) is None]
    assert missing == [], "run ix-audit record-calls"


def test_witnesses_fail_and_controls_pass(catalog):
    for finding in catalog.findings.values():
        assert [p for p in finding.witnesses if read(p).passed is not False] == [], finding.id
        assert [p for p in finding.controls if not read(p).passed] == [], finding.id


def test_the_findings_list_exactly_the_claims_that_fail(catalog):
    claims = [claim for claim in catalog.claims.values() if claim.kind != "lesson"]
    verdicts = {claim.id: all_pass(list(map(read, claim.probes))) for claim in claims}
    assert [name for name, holds in verdicts.items() if holds is None] == []
    listed = Counter(name for finding in catalog.findings.values() for name in finding.claims)
    assert listed == Counter(name for name, holds in verdicts.items() if not holds)


def test_a_witness_expects_the_true_answer_and_its_cause_is_covered(catalog):
    for finding in (each for each in catalog.findings.values() if each.remedy.fix == "code"):
        for witness in (each for each in finding.witnesses if each.call):
            judgement, expect = ruling(witness), witness.expect
            if judgement.verdict != "diverges":
                continue  # It rests on IX's text, where mathematics leaves the answer open.
            assert witness.call.op in finding.covers.get(judgement.cause, ()), finding.id
            if expect.close_to is not UNSET and judgement.truth is not None:
                try:
                    truth = select(judgement.truth, witness.select)
                except LookupError:
                    continue  # The judge gives only those parts of an answer that are unique.
                assert truth is None or matches(truth, expect), finding.id


def test_every_wrong_answer_of_the_suite_belongs_to_one_finding(catalog):
    pairs = covered(catalog.findings.values())
    assert [pair for pair, count in Counter(pairs).items() if count > 1] == []
    assert UNEXPLAINED not in {cause for _, cause in pairs}
    marks = suite_of(catalog)
    wrong = {(op, mark.cause) for op in marks for mark in marks[op].all() if mark.is_wrong}
    assert wrong - set(pairs) == set()


def test_an_operation_with_many_undecided_calls_says_why(catalog):
    scores = {op: marks.ordinary() for op, marks in suite_of(catalog).items()}
    many = {op for op, score in scores.items() if score["undecided"] > 0.05 * score.total()}
    assert many - catalog.why_undecided.keys() == set()
    assert catalog.why_undecided.keys() <= scores.keys()


def test_a_finding_gives_its_readers_what_they_need(catalog):
    assert catalog.roots
    assert {tool for each in catalog.findings.values() for tool in each.tools} <= {*scope().tools}
    for finding in catalog.findings.values():
        assert finding.rating, finding.id
        if finding.severity == "note":
            continue
        if finding.rating.reached_by == "tool-user":
            assert finding.workaround, f"{finding.id} needs a workaround"
        if finding.remedy.fix == "code":
            assert finding.controls, f"{finding.id} needs a control"
            if any(witness.call for witness in finding.witnesses):
                assert finding_files(finding), f"{finding.id} needs a witness that Rust can assert"
