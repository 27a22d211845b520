"""No claim has its verdict by construction: each gets the other one on some subject."""

from functools import cache

import msgspec
import pytest

from ix_audit.subjects.repairs import repaired_subject
from tests.claims.altered import AlteredSubject
from tests.claims.as_written import AS_WRITTEN, OTHER_GIVEN
from tests.claims.faults import FAULTS
from tests.claims.probing import CATALOG, UNALTERED, Trial


def without_facts(claim):
    """No subject can change a fact of the source."""
    return msgspec.structs.replace(claim, probes=[p for p in claim.probes if not p.fact])


CLAIMS = {c.id: c for c in map(without_facts, CATALOG.claims.values()) if c.probes}


@cache
def altered(alteration):
    return Trial(AlteredSubject(alteration))


@cache
def repaired():
    return Trial(repaired_subject())


def gets_verdict(claim, alteration, verdict):
    touched = any(map(alteration.touches, UNALTERED.operations(claim)))
    return touched and altered(alteration).holds(claim) is verdict


def with_given(claim, given):
    probes = [msgspec.structs.replace(p, given=p.given | given) for p in claim.probes]
    return msgspec.structs.replace(claim, probes=probes)


@pytest.mark.parametrize("name", CLAIMS)
def test_claim_can_get_the_other_verdict(name):
    claim = CLAIMS[name]
    holds = UNALTERED.holds(claim)
    assert holds is not None, "undecided at the pinned commit"
    if name in OTHER_GIVEN:
        assert UNALTERED.holds(with_given(claim, OTHER_GIVEN[name])) is (not holds)
    elif name in AS_WRITTEN:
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
    assert {*AS_WRITTEN, *OTHER_GIVEN} <= CLAIMS.keys()


@pytest.mark.parametrize("name", OTHER_GIVEN)
def test_only_claims_without_calls_are_flipped_by_their_arguments(name):
    assert not UNALTERED.operations(CLAIMS[name])
