"""The claims that rest on IX's source and samples: their verdicts, and that each can flip."""

import pytest

from ix_audit.audit.asking import Interview
from ix_audit.audit.probes import Prober, all_pass
from ix_audit.calls import Outcome
from ix_audit.catalog.load import load_file
from ix_audit.catalog.schema import ClaimFile
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts import read_fact
from ix_audit.pin.pin_file import load_pin
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.markov_data import PREDICTIONS
from tests.pin.ix_edits import BREAKS, REPAIRS, edited_copy

CLAIMS = {
    claim.id: claim
    for name in ("source", "other-documents", "examples", "duckdb")
    for claim in load_file(PREDICTIONS / "claims" / f"{name}.yaml", ClaimFile).claims
}


class Altered(TranscriptionSubject):
    def __init__(self, alter):
        super().__init__()
        self.alter = alter

    def ask(self, call):
        return self.alter(call, super().ask(call))


def unaltered(call, outcome):
    return outcome


def certain_score(call, outcome):
    return Outcome("ok", outcome.value | {"log_probability": 0.0})


def start_honoured(call, outcome):
    return Outcome("ok", outcome.value | {"start": call.args["initial_state"]})


def one_fixed_answer(call, outcome):
    """Well-formed, and wrong for every input that a claim gives."""
    if call.op.endswith("viterbi"):
        return Outcome("ok", {"path": [0], "log_probability": -1.0})
    return Outcome("ok", spoiled(outcome.value))


def spoiled(value):
    if isinstance(value, dict):
        return {key: spoiled(item) for key, item in value.items()}
    if isinstance(value, list):
        return [spoiled(item) for item in value]
    if isinstance(value, bool):
        return not value
    return value + 100 if isinstance(value, int | float) else "other"


# For each claim that fails at the pin: the subject and the fact under which it holds.
FAILING = {
    "contract-bw-in-place": (unaltered, {"receiver": "&mut self", "returns": "f64"}),
    "contract-bw-no-result": (unaltered, {"error": None}),
    "catalogue-crate": (unaltered, True),
    "gis-confidence": (certain_score, None),
    "guitar-confidence": (certain_score, None),
    "gis-french-links": (unaltered, []),
    "readme-run-example": (unaltered, 1),
    "guide-hmm-working-example": (unaltered, []),
    "sprint-initial-state": (start_honoured, None),
}


def facts_of(checkout):
    return lambda name, given: read_fact(name, given, checkout)


def readings(claim_id, alter=unaltered, facts=None):
    prober = Prober(Interview(Altered(alter)), facts or facts_of(None))
    return [prober.read(probe) for probe in CLAIMS[claim_id].probes]


def test_every_claim_is_anchored():
    assert set(CLAIMS) <= set(load_pin().anchors)


@pytest.mark.parametrize("claim_id", FAILING)
def test_a_failing_claim_holds_once_ix_is_as_it_says(claim_id):
    alter, fact = FAILING[claim_id]
    assert all_pass(readings(claim_id)) is False
    assert all_pass(readings(claim_id, alter, lambda *_: fact)) is True


@pytest.mark.parametrize("claim_id", [claim_id for claim_id in CLAIMS if claim_id not in FAILING])
def test_each_probe_of_a_holding_claim_fails_once_ix_breaks(claim_id):
    def spoiled_fact(name, given):
        value = read_fact(name, given, None)
        return int(not value) if name == "count" else spoiled(value)

    assert all_pass(readings(claim_id)) is True
    assert {r.passed for r in readings(claim_id, one_fixed_answer, spoiled_fact)} == {False}


@pytest.mark.parametrize("claim_id", REPAIRS | BREAKS)
def test_an_edit_to_ix_flips_the_claim(ix_checkout, tmp_path, claim_id):
    edited = edited_copy(ix_checkout, tmp_path, *(REPAIRS | BREAKS)[claim_id])
    before, after = (
        all_pass([r for r in readings(claim_id, facts=facts_of(checkout)) if r.probe.fact])
        for checkout in (Checkout(ix_checkout), edited)
    )
    assert (before, after) == (claim_id in BREAKS, claim_id in REPAIRS)
