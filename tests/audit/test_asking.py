import json

import pytest

from ix_audit.audit.asking import Interview
from ix_audit.calls import Call
from ix_audit.errors import SubjectError
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.transcription import TranscriptionSubject

CALL = Call("chain.state_distribution", {"transition": [[1]], "initial": [0.5], "steps": 1})


def interview(tmp_path, recorded):
    path = tmp_path / "one.jsonl"
    path.write_text(json.dumps(CALL.to_json() | {"ok": [recorded]}))
    return Interview(TranscriptionSubject(), Recording.load(path))


def test_only_a_recorded_call_has_recorded_evidence(tmp_path):
    asked = interview(tmp_path, 0.5)
    assert asked.exchange(CALL).evidence == "recorded"
    assert asked.exchange(Call(CALL.op, CALL.args | {"steps": 2})).evidence == "transcribed"


def test_one_bit_of_difference_is_our_fault(tmp_path):
    with pytest.raises(SubjectError, match="not a finding"):
        interview(tmp_path, 0.5000000000000001).exchange(CALL)


def test_a_recorded_panic_is_handed_on_in_the_recorded_words(tmp_path):
    call = Call(CALL.op, CALL.args | {"initial": [0.5, 0.5]})
    path = tmp_path / "one.jsonl"
    path.write_text(json.dumps(call.to_json() | {"panic": "as recorded"}))
    asked = Interview(TranscriptionSubject(), Recording.load(path))
    assert asked.exchange(call).outcome.value == "as recorded"
