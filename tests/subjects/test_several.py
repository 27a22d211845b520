import pytest

from ix_audit.calls import Call
from ix_audit.errors import SubjectError
from ix_audit.subjects import open_subject
from ix_audit.subjects.built import programs_in
from tests.subjects.fakes import fake_command, fake_mcp

NEW = Call("chain.new", {"transition": [[1]]})
TOOL = Call("handler.markov", {"transition_matrix": [[1]], "steps": 1})
DRAW = Call("rng.u64", {"seed": 1, "skip": 0, "count": 1})


def test_each_call_goes_to_the_first_that_supports_it_and_keeps_its_evidence():
    with open_subject([fake_command("refuses"), fake_mcp("plain"), "transcription"]) as subject:
        answers = [subject.answer(call) for call in (NEW, TOOL, DRAW, Call("no.such"))]
        assert subject.name == "command:fake + mcp:fake-mcp + transcription"
    assert [(outcome.kind, evidence) for outcome, evidence in answers] == [
        ("error", "live"),
        ("ok", "live"),
        ("ok", "transcribed"),
        ("unsupported", "transcribed"),
    ]


def test_a_build_folder_gives_its_programs_and_no_leftovers(tmp_path):
    (tmp_path / "examples").mkdir()
    with pytest.raises(SubjectError, match="holds neither"):
        programs_in(tmp_path)
    wanted = ["examples/ix_audit_code.exe", "examples/ix_audit_graph", "ix-mcp"]
    for name in [*wanted, "examples/ix_audit_graph-0f3a", "examples/ix_audit_graph.d", "ix-mcp.d"]:
        (tmp_path / name).touch()
    kinds = ["command", "command", "mcp"]
    assert programs_in(tmp_path) == [
        f"{kind}:{(tmp_path / name).as_posix()}" for kind, name in zip(kinds, wanted, strict=True)
    ]
