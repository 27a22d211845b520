import pytest

from ix_audit.judge import judge
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.judge import miniature
from tests.judge.calls import ordinary_calls
from tests.markov_data import RULED


@pytest.mark.parametrize("op", RULED)
def test_ix_is_cleared_on_ordinary_input(op):
    subject = TranscriptionSubject()
    verdicts = [judge(call, subject.ask(call)).verdict for call in ordinary_calls(op, 25)]
    assert set(verdicts) == {"undecided" if op == "hmm.backward" else "agrees"}


@pytest.mark.parametrize("op", RULED)
def test_a_faultless_subject_with_other_conventions_is_cleared(op):
    verdicts = [judge(call, miniature.ask(call)).verdict for call in ordinary_calls(op, 25)]
    assert set(verdicts) == {"undecided" if op.startswith("rng.") else "agrees"}
