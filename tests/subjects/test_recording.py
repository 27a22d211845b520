import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ix_audit.calls import Call, Outcome
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS
from ix_audit.subjects import open_subject
from ix_audit.subjects.recording import Recording, call_key
from ix_audit.subjects.sameness import same_outcome
from tests.subjects.fakes import fake_command

NEW = Call("chain.new", {"transition": [[1]]}, id="one")
LINE = json.dumps(NEW.to_json() | {"ok": {"n_states": 1}})
ONE_STATE = Outcome("ok", {"n_states": 1})


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "calls.jsonl"
        path.write_bytes(text.encode())
        return path

    return save


@pytest.mark.parametrize(
    ("op", "a", "b", "same"),
    [
        (
            "chain.is_ergodic",
            {"transition": [[1]], "steps": 5},
            {"steps": 5, "transition": [[1.0]]},
            True,
        ),
        ("chain.new", {"transition": [[1]]}, {"transition": [[1]], "note": "ignored"}, True),
        ("chain.new", {"transition": [["NaN", 1]]}, {"transition": [["NaN", 1.0]]}, True),
        ("chain.new", {"transition": [["NaN"]]}, {"transition": [["Infinity"]]}, False),
        ("chain.new", {"transition": [[1]]}, {"transition": [[True]]}, False),
        ("chain.new", {"transition": [[0.1]]}, {"transition": [[math.nextafter(0.1, 1)]]}, False),
        (
            "rng.u64",
            {"seed": 2**64, "skip": 0, "count": 1},
            {"seed": 0, "skip": 0, "count": 1},
            False,
        ),
        (
            "handler.markov",
            {"transition_matrix": [[1]], "steps": 5},
            {"steps": 5, "transition_matrix": [[1.0]]},
            True,
        ),
        ("handler.markov", {"steps": 5}, {"steps": 5.0}, False),
        ("handler.viterbi", {"observations": [5]}, {"observations": [5.0]}, False),
        ("handler.viterbi", {"initial": [1]}, {"initial": [True]}, False),
        ("handler.viterbi", [1], None, False),
    ],
)
def test_keys_are_equal_when_calls_mean_the_same(op, a, b, same):
    assert (call_key(Call(op, a, id=1)) == call_key(Call(op, b, id=2))) is same


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        (Outcome("error", "mine"), Outcome("error", "yours"), True),
        (Outcome("error", "no"), Outcome("panic", "no"), False),
        (Outcome("ok", 0.0), Outcome("ok", -0.0), True),
        (Outcome("ok", "NaN"), Outcome("ok", "NaN"), True),
        (Outcome("ok", "-Infinity"), Outcome("ok", -1e308), False),
    ],
)
def test_outcomes_agree_in_kind_and_value(a, b, same):
    assert same_outcome(Call("chain.new"), a, b) is same


def test_the_bundled_recordings_replay_and_never_guess():
    recording = Recording.bundled()
    assert {source.file: source.calls for source in recording.provenance}["lesson.jsonl"] == 32
    with open_subject("recording") as subject:
        assert subject.evidence == "recorded"
        assert all(subject.ask(call) == outcome for call, outcome in recording)
        assert (
            subject.ask(Call("rng.u64", {"seed": 918273, "skip": 7, "count": 1})).kind
            == "unsupported"
        )


@pytest.mark.parametrize(
    "text",
    [LINE, f"\ufeff{LINE}\r\n", f"\n \n{LINE}\n\n", f"{LINE}\n{LINE.replace('[[1]]', '[[1.0]]')}"],
)
def test_a_file_as_users_save_it(text, saved):
    assert list(Recording.load(saved(text))) == [(NEW, ONE_STATE)]


@pytest.mark.parametrize(
    ("second_line", "message"),
    [
        (LINE.replace("1}", "2}"), "another outcome in calls.jsonl, line 1"),
        (LINE.replace("n_states", "size"), "malformed answer"),
        (LINE.replace("chain.new", "chain.old"), "unknown operation"),
        (LINE[:-5], "not valid JSON"),
        (json.dumps(NEW.to_json()), "exactly one of"),
        ('{"op": "hello", "format": 2, "ok": {}}', "format 2 is unknown"),
        ('{"format": 2}', "format 2 is unknown"),
    ],
)
def test_a_bad_line_is_named(second_line, message, saved):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        Recording.load(saved(f"{LINE}\n{second_line}"))


def test_any_line_is_read_or_refused(saved):
    values = st.recursive(st.none() | st.integers() | st.text(max_size=2), st.lists, max_leaves=3)
    fields = dict.fromkeys(["args", "ok", "error", "format"], values)

    @given(st.fixed_dictionaries({"op": st.sampled_from(["hello", *OPERATIONS])}, optional=fields))
    def check(line):
        path = saved(json.dumps(line))
        try:
            assert len(list(Recording.load(path))) <= 1
        except InputError as error:
            assert "line 1" in str(error)

    check()


@pytest.mark.parametrize(("manner", "evidence"), [("plain", "recorded"), ("model", "transcribed")])
def test_what_is_recorded_replays_with_its_provenance(manner, evidence, ix_audit, saved):
    calls = f'{{"op": "hello"}}\n{LINE}\n{{"id": 7, "op": "rng.u64"}}\n'
    done = ix_audit("record", "--subject", fake_command(manner), stdin=calls)
    header, *lines = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, header["format"], header["op"]) == (0, 1, "hello")
    assert [(line["id"], Outcome.from_json(line).kind) for line in lines] == [
        ("one", "ok"),
        (7, "unsupported"),
    ]
    with open_subject(f"recording:{saved(done.stdout)}") as subject:
        assert (subject.evidence, subject.ask(NEW)) == (evidence, ONE_STATE)
        (source,) = subject.recording.provenance
    assert (source.calls, source.subject["name"]) == (1, "fake")


def test_record_refuses_a_bad_line_before_it_writes(ix_audit):
    done = ix_audit("record", "--subject", fake_command("plain"), stdin=f"{LINE}\nnonsense\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert "line 2" in done.stderr


def test_record_exits_with_3_when_the_subject_breaks(ix_audit):
    done = ix_audit("record", "--subject", fake_command("dies"), stdin=LINE)
    assert done.returncode == 3
    assert done.stderr.startswith("ix-audit: the subject exited with status 1")
