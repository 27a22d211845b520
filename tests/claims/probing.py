"""The markov module's claims, and their verdicts on a subject."""

from functools import partial

from ix_audit.audit.asking import Interview
from ix_audit.audit.probes import Prober, all_pass
from ix_audit.catalog.load import Catalog
from ix_audit.pin.facts import read_fact
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.markov_data import PREDICTIONS

CATALOG = Catalog(PREDICTIONS)


class Trial:
    """One subject, which answers each distinct call once for all claims."""

    def __init__(self, subject):
        self.prober = Prober(Interview(subject), partial(read_fact, checkout=None))

    def readings(self, claim):
        return [self.prober.read(probe) for probe in claim.probes]

    def holds(self, claim):
        """True, False, or None when undecided."""
        return all_pass(self.readings(claim))

    def operations(self, claim):
        return {e.call.op for reading in self.readings(claim) for e in reading.exchanges}


UNALTERED = Trial(TranscriptionSubject())
