"""Each claim that rests on facts is seen to flip when a source tree is edited."""

import pytest

from ix_audit.audit.asking import Interview
from ix_audit.audit.probes import Prober, all_pass
from ix_audit.catalog.load import Catalog
from ix_audit.pin.facts import read_fact
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.markov_data import PREDICTIONS
from tests.pin.miniature import edit, write
from tests.pin.stand_in import FILES, FLIPS

PROBES = {
    claim.id: probes
    for claim in Catalog(PREDICTIONS).claims.values()
    if (probes := [probe for probe in claim.probes if probe.fact])
}


def passes(claim_id, checkout):
    def fact(name, given):
        return read_fact(name, given, checkout)

    prober = Prober(Interview(TranscriptionSubject()), fact)
    return all_pass([prober.read(probe) for probe in PROBES[claim_id]])


@pytest.mark.parametrize("claim_id", PROBES)
def test_the_claim_is_as_at_the_pin_until_the_tree_is_edited(claim_id, tmp_path):
    at_the_pin = passes(claim_id, None)
    assert at_the_pin is not None
    assert passes(claim_id, write(tmp_path, FILES)) is at_the_pin
    assert passes(claim_id, edit(tmp_path, *FLIPS[claim_id])) is (not at_the_pin)
