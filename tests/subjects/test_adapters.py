import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from ix_audit.calls import Call
from ix_audit.operations import OPERATIONS, sample_calls
from ix_audit.subjects import open_subject
from ix_audit.subjects.recording import Recording
from tests.subjects.fakes import fake_command, spec

DOCS = Path(__file__).parents[2] / "docs"
HMMLEARN = spec("command", DOCS / "examples" / "hmmlearn_adapter.py")


@pytest.fixture(scope="module")
def schema(ix_audit):
    printed = json.loads(ix_audit("schema").stdout)
    Draft202012Validator.check_schema(printed)
    return Draft202012Validator(printed)


def test_the_schema_accepts_what_ix_answered(schema):
    for call, outcome in list(Recording.bundled())[::23]:
        for line in (call.to_json(), outcome.to_json(), call.to_json() | outcome.to_json()):
            schema.validate(line)


@pytest.mark.parametrize(
    "line",
    [
        {"id": 1},
        {"op": "chain.old"},
        {"op": "chain.new"},
        {"op": "chain.new", "args": {"transition": [["nan"]]}},
        {"op": "chain.new", "args": {"transition": [[1]]}, "ok": 1},
        {"op": "rng.u64", "args": {"seed": -1, "skip": 0, "count": 0}},
        {"op": "hello", "ok": {"protocol": 2, "name": "next", "operations": []}},
        {"op": "handler.viterbi", "ok": {"path": [], "log_probability": "-Infinity"}},
        {"ok": 1, "error": "both"},
        {"panic": 1},
    ],
)
def test_the_schema_rejects(line, schema):
    assert not schema.is_valid(line)


def test_every_operation_is_documented_and_has_a_sample():
    page = (DOCS / "appendix.md").read_text(encoding="utf-8")
    assert [op for op in OPERATIONS if f"`{op}`" not in page] == []
    ruled = [op for op in OPERATIONS if OPERATIONS[op].rule]
    assert [call.op for call in sample_calls(OPERATIONS)] == ruled


@pytest.mark.parametrize(
    ("subject", "count"),
    [(spec("command", "-m", "ix_audit", "serve"), 19), (HMMLEARN, 5)],
    ids=["serve", "hmmlearn"],
)
def test_a_sound_adapter_passes_the_self_check(subject, count, ix_audit):
    done = ix_audit("self-check", "--subject", subject, "--timeout", 120)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Passed: {count} of {count} operations." in done.stdout


@pytest.mark.parametrize(
    ("fault", "message"),
    [("refuses", "chain.new: FAILED"), ("idle", "lists no operation"), ("noise", "not valid JSON")],
)
def test_a_faulty_adapter_fails_the_self_check(fault, message, ix_audit):
    done = ix_audit("self-check", "--subject", fake_command(fault))
    assert done.returncode == 3
    assert message in done.stdout + done.stderr


def test_the_self_check_notices_a_transposed_answer(tmp_path, ix_audit):
    adapter = (DOCS / "examples" / "hmmlearn_adapter.py").read_text(encoding="utf-8")
    miswired = tmp_path / "miswired.py"
    miswired.write_text(adapter.replace("spelled(model.transmat_)", "spelled(model.transmat_.T)"))
    done = ix_audit("self-check", "--subject", spec("command", miswired), "--timeout", 120)
    assert "hmm.baum_welch: FAILED" in done.stdout
    assert "1 of 5 operations failed" in done.stderr


def test_a_served_transcription_is_not_taken_for_ix():
    with open_subject(spec("command", "-m", "ix_audit", "serve"), timeout=120) as subject:
        assert subject.evidence == "transcribed"
        draws = subject.ask(Call("rng.u64", {"seed": 42, "skip": 0, "count": 1}))
    assert draws.value == [9713269763989775522]
