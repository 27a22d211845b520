"""Each remedy closes its finding, and changes no more than the finding says."""

from functools import cache
from itertools import islice

import pytest

from ix_audit.audit.context import Context
from ix_audit.audit.findings import run_finding
from ix_audit.errors import InputError
from ix_audit.judge import judge
from ix_audit.modules.markov.repairs import REPAIRS
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.repairs import repaired_subject
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.claims.altered import Alteration, AlteredSubject, refuse
from tests.claims.probing import CATALOG, UNALTERED, Trial
from tests.markov_data import RECORDINGS

POWER_ITERATION = {
    "contract-stationary-cutoff",
    "contract-stationary-early-stop",
    "contract-uniform-start",
}
CONTRACTS_ENDED = {
    "stationary-unconverged": POWER_ITERATION,
    "stationary-stops-early": POWER_ITERATION,
    "negative-entries-accepted": {"contract-chain-negative"},
}
WRONG_FIXES = {
    "ergodicity-from-one-power": Alteration("chain.is_ergodic", lambda real, args: True),
    "backward-not-logarithms": Alteration(
        "hmm.backward", lambda real, args: [[0] * len(row) for row in real()]
    ),
}


@cache
def repaired(*finding_ids):
    return Trial(repaired_subject(*finding_ids))


@cache
def context(*finding_ids):
    return Context(repaired_subject(*finding_ids) if finding_ids else TranscriptionSubject())


def status(finding_id, *repairs):
    return run_finding(context(*repairs), CATALOG.findings[finding_id], []).status


def broken_claims(trial):
    """The lesson's claims are left out: they describe the faults."""
    claims = (claim for claim in CATALOG.claims.values() if claim.kind != "lesson")
    return {claim.id for claim in claims if UNALTERED.holds(claim) and not trial.holds(claim)}


def results(trial, probes):
    return {trial.prober.read(probe).passed for probe in probes}


def test_the_findings_in_the_code_are_those_with_a_repair():
    assert {f.id for f in CATALOG.findings.values() if f.remedy.fix == "code"} == set(REPAIRS)


def test_no_finding_about_text_has_a_witness_that_would_outlast_its_correction():
    about_text = (f for f in CATALOG.findings.values() if f.remedy.fix == "text")
    assert [f.id for f in about_text if f.witnesses and f.severity != "note"] == []


@pytest.mark.parametrize("finding_id", REPAIRS)
def test_controls_pass_before_and_after_the_repair_and_fail_on_refusing_everything(finding_id):
    controls = CATALOG.findings[finding_id].controls
    for trial in (UNALTERED, repaired(finding_id), repaired()):
        assert results(trial, controls) == {True}
    refusing = AlteredSubject(Alteration("*.*", lambda real, args: refuse("no")))
    assert False in results(Trial(refusing), controls)


@pytest.mark.parametrize("finding_id", WRONG_FIXES)
def test_a_constant_answer_is_no_fix(finding_id):
    finding = CATALOG.findings[finding_id]
    probes = [p for p in finding.witnesses + finding.controls if p.call.op != "handler.markov"]
    assert False in results(Trial(AlteredSubject(WRONG_FIXES[finding_id])), probes)


@pytest.mark.parametrize("finding_id", REPAIRS)
def test_a_repair_clears_what_its_finding_says_it_also_clears(finding_id):
    for other in CATALOG.findings[finding_id].also_clears:
        assert results(repaired(finding_id), CATALOG.findings[other].witnesses) == {True}


@pytest.mark.parametrize("finding_id", REPAIRS)
def test_a_finding_is_open_until_it_is_repaired(finding_id):
    witnesses = CATALOG.findings[finding_id].witnesses
    assert {context().prober.read(witness).passed for witness in witnesses} == {False}
    for trial in (repaired(finding_id), repaired()):
        assert {trial.prober.read(witness).passed for witness in witnesses} == {True}


def test_the_audit_sees_one_finding_clear_and_another_stay():
    repair = "nan-passes-validation"
    assert status(repair) == "open"
    assert status(repair, repair) == "cleared"
    assert status("negative-entries-accepted", repair) == "open"


def test_the_repairs_bring_their_findings_claims_right():
    names = (name for finding_id in REPAIRS for name in CATALOG.findings[finding_id].claims)
    still_failing = {name for name in names if not repaired().holds(CATALOG.claims[name])}
    assert still_failing == set()


@pytest.mark.parametrize("finding_id", REPAIRS)
def test_a_repair_breaks_just_the_contracts_that_its_remedy_names(finding_id):
    remedy, ended = CATALOG.findings[finding_id].remedy, CONTRACTS_ENDED.get(finding_id, set())
    assert broken_claims(repaired(finding_id)) == ended
    assert remedy.contract or remedy.otherwise or not ended


def test_together_the_repairs_break_no_more():
    assert broken_claims(repaired()) == set().union(*CONTRACTS_ENDED.values())


def test_a_repair_clears_its_fault_classes():
    calls = {call.id: call for call, _ in Recording.load(RECORDINGS / "faults.jsonl")}
    for finding_id in REPAIRS:
        subject = repaired_subject(finding_id)
        for call in map(calls.get, CATALOG.findings[finding_id].fault_classes):
            assert judge(call, subject.ask(call)).verdict != "diverges", call.id


def test_the_repairs_leave_no_divergence_on_a_sample_of_the_recorded_calls():
    subject = repaired_subject()
    sample = islice(Recording.load(RECORDINGS / "random.jsonl"), 0, None, 3)
    rulings = {call.id: judge(call, subject.ask(call)) for call, _ in sample}
    assert {name: j.reason for name, j in rulings.items() if j.verdict == "diverges"} == {}


def test_a_subject_is_named_for_its_repairs_in_whatever_order():
    assert repaired_subject().name == "repaired"
    first, second = list(REPAIRS)[:2]
    assert repaired_subject(second, first, second).name == f"repaired:{first},{second}"


@pytest.mark.parametrize("name", ["no-such-finding", "training-contract-wrong"])
def test_a_finding_without_a_repair_is_refused(name):
    with pytest.raises(InputError, match=f"no repair for '{name}'.*nan-passes-validation"):
        repaired_subject(name)
