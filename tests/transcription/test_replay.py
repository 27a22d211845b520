import pytest

from ix_audit.subjects.agreement import same_outcome
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.markov_data import RECORDINGS

TRANSCRIBED = sorted({*RECORDINGS.glob("*.jsonl")} - {RECORDINGS / "sessions.jsonl"})


@pytest.mark.parametrize("path", TRANSCRIBED, ids=lambda path: path.stem)
def test_every_recorded_call_replays_to_the_bit(path, either_speed):
    subject, recording = TranscriptionSubject(), Recording.load(path)
    assert len(recording) > 0
    differing = [
        call.id for call, outcome in recording if not same_outcome(call, outcome, subject.ask(call))
    ]
    assert differing == []
