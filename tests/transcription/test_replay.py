import math
import platform

import pytest

from ix_audit.subjects.recording import Recording
from ix_audit.subjects.sameness import same_outcome
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_transcription.speed import forced
from tests.markov_data import RECORDINGS

TRANSCRIBED = sorted({*RECORDINGS.glob("*.jsonl")} - {RECORDINGS / "sessions.jsonl"})
COUNTS = ("steps", "max_iter", "n_simulations", "max_steps", "n_states")
LISTS = ("observations", "initial", "initial")


def is_small(call):
    args = call.args if isinstance(call.args, dict) else {}
    counts = [args[name] for name in COUNTS if isinstance(args.get(name), int)]
    lengths = [len(args[name]) for name in LISTS if isinstance(args.get(name), list)]
    return math.prod(counts + lengths) <= 10**5


def is_replayed(call, recorded, ours):
    if platform.libc_ver()[0] != "glibc":  # The recordings have its logarithms.
        return same_outcome(call, recorded, ours)
    return recorded.kind == ours.kind and (ours.kind != "ok" or recorded.value == ours.value)


@pytest.mark.parametrize("path", TRANSCRIBED, ids=lambda path: path.stem)
@pytest.mark.parametrize("speed", ["interpreted", "compiled"])
def test_every_recorded_call_replays_to_the_bit(path, speed):
    """Large calls are never interpreted in use either."""
    subject, recording = TranscriptionSubject(), list(Recording.load(path))
    chosen = [pair for pair in recording if speed == "compiled" or is_small(pair[0])]
    assert len(chosen) > len(recording) / 2
    with forced(speed):
        differing = [
            call.id for call, outcome in chosen if not is_replayed(call, outcome, subject.ask(call))
        ]
    assert differing == []
