"""Each finding shows in the real crate and goes with its remedy; each claim can go either way."""

from functools import partial

import pytest

from ix_audit.audit.asking import Interview
from ix_audit.audit.probes import Prober, all_pass
from ix_audit.calls import Outcome
from ix_audit.judge import judge
from ix_audit.pin.facts import read_fact
from ix_audit.rust.tests import finding_files
from ix_audit.search.known import coverage_of
from ix_audit.subjects.recording import RecordingSubject
from ix_audit.suite.pinned import pinned_marks
from tests.memristive.recorded import AT_THE_PIN, CATALOG, REMEDIED, spoiled

WITNESSED = {name: each for name, each in CATALOG.findings.items() if each.witnesses}
COVERAGE = coverage_of(CATALOG.findings.values())
FAILING = {name for finding in CATALOG.findings.values() for name in finding.claims}
RECALLED = partial(read_fact, checkout=None)


def readings(recording, probes, facts=RECALLED):
    prober = Prober(Interview(RecordingSubject(recording)), facts)
    return [prober.read(probe) for probe in probes]


@pytest.mark.parametrize("name", WITNESSED)
def test_witnesses_fail_until_the_remedy_and_controls_always_pass(name):
    finding = WITNESSED[name]
    assert {each.passed for each in readings(AT_THE_PIN, finding.witnesses)} == {False}
    assert all_pass(readings(AT_THE_PIN, finding.controls))
    if finding.remedy.tried:
        assert all_pass(readings(REMEDIED, finding.witnesses + finding.controls))


@pytest.mark.parametrize("name", [name for name, each in WITNESSED.items() if each.covers])
def test_the_judge_lays_each_witness_to_its_finding(name):
    for witness in WITNESSED[name].witnesses:
        call = witness.call.as_call()
        assert COVERAGE[call.op, judge(call, AT_THE_PIN.find(call)).cause] == name


def test_the_findings_cover_exactly_the_causes_that_the_suite_shows():
    marks = {op: each for op, each in pinned_marks().items() if op.startswith("memristive.")}
    seen = {
        (op, mark.cause) for op in marks for mark in marks[op].all() if mark.verdict != "agrees"
    }
    assert seen == COVERAGE.keys()


@pytest.mark.parametrize("name", [name for name, f in WITNESSED.items() if f.severity != "note"])
def test_each_witness_and_control_becomes_a_rust_test(name):
    finding = WITNESSED[name]
    (file,) = finding_files(finding)
    assert file.source.count("#[test]") == len(finding.witnesses + finding.controls)


@pytest.mark.parametrize("name", CATALOG.claims)
def test_every_claim_holds_of_the_remedied_crate(name):
    assert all_pass(readings(REMEDIED, CATALOG.claims[name].probes, lambda fact, given: 1))


class OneAnswer(RecordingSubject):
    def __init__(self, value):
        super().__init__(AT_THE_PIN)
        self.value = value

    def ask(self, call):
        return super().ask(call) if call.op == "hello" else Outcome("ok", self.value)


@pytest.mark.parametrize("name", sorted(CATALOG.claims.keys() - FAILING))
def test_each_check_of_a_claim_that_holds_fails_on_a_wrong_answer(name):
    for probe in CATALOG.claims[name].probes:
        subjects = map(OneAnswer, spoiled(AT_THE_PIN.find(probe.call.as_call()).value))
        probers = (Prober(Interview(each), RECALLED) for each in subjects)
        assert any(prober.read(probe).passed is False for prober in probers)
