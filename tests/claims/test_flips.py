"""No claim has its verdict by construction: each gets the other one on some subject."""

from functools import cache

import msgspec
import pytest

from ix_audit.modules.markov.faults.restated import TESTS, WEATHER
from ix_audit.reference import Hmm
from ix_audit.subjects.repairs import repaired_subject
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_transcription.implementation import Implementation
from tests.claims.altered import AlteredSubject
from tests.claims.as_written import AS_WRITTEN
from tests.claims.faults import FAULTS
from tests.claims.probing import CATALOG, UNALTERED, Trial


def without_facts(claim):
    """No subject can change a fact of the source."""
    return msgspec.structs.replace(claim, probes=[p for p in claim.probes if not p.fact])


CLAIMS = {c.id: c for c in map(without_facts, CATALOG.claims.values()) if c.probes}
# No subject changes these either. The first is flipped below; test_measures.py tries the
# mathematics behind the others on cases with either answer.
WITHOUT_CALLS = {
    "test-hmm-consistency",
    "guide-chain-nonergodic-nonunique",
    "guide-chain-exact-system",
    "lesson-passage-system",
}


@cache
def altered(alteration):
    return Trial(AlteredSubject(alteration))


@cache
def repaired():
    return Trial(repaired_subject())


def gets_verdict(claim, alteration, verdict):
    touched = any(map(alteration.touches, UNALTERED.operations(claim)))
    return touched and altered(alteration).holds(claim) is verdict


@pytest.mark.parametrize("name", sorted(CLAIMS.keys() - WITHOUT_CALLS))
def test_claim_can_get_the_other_verdict(name):
    claim = CLAIMS[name]
    holds = UNALTERED.holds(claim)
    assert holds is not None, "undecided at the pinned commit"
    if name in AS_WRITTEN:
        assert not holds
        assert gets_verdict(claim, AS_WRITTEN[name], True)
    elif holds:
        # A claim that describes a fault of IX is ended by the repair.
        assert (
            any(gets_verdict(claim, fault, False) for fault in FAULTS.values())
            or repaired().holds(claim) is False
        ), "no subject breaks this claim: add a fault to faults.py"
    else:
        assert repaired().holds(claim) is True, "add a repair, or an entry to as_written.py"


@pytest.mark.parametrize("name", FAULTS)
def test_fault_is_caught_by_a_claim(name):
    holding = (claim for claim in CLAIMS.values() if UNALTERED.holds(claim))
    assert any(gets_verdict(claim, FAULTS[name], False) for claim in holding)


def test_exceptions_name_real_claims():
    assert AS_WRITTEN.keys() <= CLAIMS.keys()
    assert {name for name in CLAIMS if not UNALTERED.operations(CLAIMS[name])} == WITHOUT_CALLS


def test_the_claim_about_a_test_holds_once_that_test_compares_two_computations(monkeypatch):
    def compares(ix):
        model, symbols = ix.hmm(*WEATHER), [2, 1, 0, 2]
        return model.forward(symbols) == pytest.approx(float(Hmm(*WEATHER).log_likelihood(symbols)))

    claim = CLAIMS["test-hmm-consistency"]
    assert UNALTERED.holds(claim) is False
    assert compares(Implementation())
    monkeypatch.setitem(TESTS, "test_forward_backward_consistency", compares)
    assert Trial(TranscriptionSubject()).holds(claim) is True
