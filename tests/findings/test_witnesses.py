"""What a witness expects is what the exact reference says."""

import math
import re

import pytest
from msgspec import UNSET

from ix_audit.audit.matchers import matches, select
from ix_audit.calls import Outcome
from ix_audit.judge import judge
from ix_audit.reference import Hmm
from ix_audit.rust.tests import finding_files
from tests.claims.probing import CATALOG, UNALTERED

WITNESSES = {
    f"{finding.id}-{number}": (finding, witness)
    for finding in CATALOG.findings.values()
    for number, witness in enumerate(finding.witnesses, 1)
    if witness.call
}
# Mathematics leaves these answers open, so these witnesses rest on IX's text.
BY_THE_TEXT = {
    "training-invents-uniform-rows-1",
    "backward-not-logarithms-1",
    "viterbi-ties-by-rounding-1",
    *(f"showcase-output-not-real-{number}" for number in (1, 2, 3)),
}


def ruling(witness):
    (exchange,) = UNALTERED.prober.read(witness).exchanges
    return judge(exchange.call, exchange.outcome)


@pytest.mark.parametrize("name", sorted(WITNESSES.keys() - BY_THE_TEXT))
def test_the_judge_finds_the_fault_that_the_finding_covers(name):
    finding, witness = WITNESSES[name]
    judgement = ruling(witness)
    assert judgement.verdict == "diverges"
    assert witness.call.op in finding.covers[judgement.cause]


@pytest.mark.parametrize("name", sorted(WITNESSES.keys() - BY_THE_TEXT))
def test_the_expected_answer_is_the_true_one(name):
    _, witness = WITNESSES[name]
    call, expect = witness.call.as_call(), witness.expect
    if expect.outcome is not UNSET:
        assert judge(call, Outcome(expect.outcome, "refused")).verdict == "agrees"
    elif call.op == "chain.simulate":
        assert judge(call, Outcome("ok", expect.equals)).verdict == "agrees"
    else:
        assert matches(select(ruling(witness).truth, witness.select), expect)


@pytest.mark.parametrize("name", sorted(BY_THE_TEXT))
def test_a_witness_that_rests_on_the_text_is_a_note_or_has_a_claim(name):
    finding, witness = WITNESSES[name]
    assert finding.claims or finding.severity == "note"
    assert UNALTERED.prober.read(witness).passed is False


def test_the_expected_backward_table_is_the_logarithm_of_the_exact_one():
    _, witness = WITNESSES["backward-not-logarithms-1"]
    args = witness.call.args
    model = Hmm(args["initial"], args["transition"], args["emission"])
    table = [[math.log(entry) for entry in row] for row in model.backward(args["observations"])]
    assert matches(table, witness.expect)


def test_the_expected_idle_row_is_that_of_the_exact_training():
    _, witness = WITNESSES["training-invents-uniform-rows-1"]
    assert matches(select(ruling(witness).truth, witness.select), witness.expect)


def test_every_call_among_the_witnesses_becomes_a_rust_test_with_controls_beside_it():
    about_code = [finding for finding in CATALOG.findings.values() if finding.remedy.fix == "code"]
    files = [file for finding in about_code for file in finding_files(finding)]
    witnesses = [probe for each in about_code for probe in each.witnesses if probe.call]
    names = [re.findall(r"fn (test_\w+)", file.source) for file in files]
    assert sum("_control_" not in name for each in names for name in each) == len(witnesses)
    assert all("_control_" not in each[0] and "_control_" in each[-1] for each in names)
    assert len({file.path for file in files}) == len(files)
