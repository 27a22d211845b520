import msgspec
import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.operations import OPERATIONS
from ix_audit.search.known import is_fault_of_ix
from ix_audit.subjects.transcription import TranscriptionSubject

PATH = [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
PERIODIC = Call("chain.stationary_distribution", {"transition": PATH, "max_iter": 9, "tol": 0.0})
OTHER_ANSWER = Outcome("ok", [1.0, 0.0, 0.0])


def hello(name, *members):
    return {"name": name, "operations": list(OPERATIONS), "members": members}


def test_another_library_shares_a_fault_only_by_giving_the_very_answer():
    assert is_fault_of_ix(hello("other"), PERIODIC, TranscriptionSubject().ask(PERIODIC))
    assert not is_fault_of_ix(hello("other"), PERIODIC, OTHER_ANSWER)


@pytest.mark.parametrize("name", ["ix-graph", "ix-code", "ix-mcp"])
def test_ix_is_known_by_its_name_also_among_several(name):
    assert is_fault_of_ix(hello(name), PERIODIC, OTHER_ANSWER)
    assert is_fault_of_ix(hello("both", hello(name), hello("other")), PERIODIC, OTHER_ANSWER)
    assert not is_fault_of_ix(hello("both", hello("other"), hello(name)), PERIODIC, OTHER_ANSWER)


def test_what_ix_got_right_when_it_was_audited_is_a_new_fault():
    call = Call(PERIODIC.op, OPERATIONS[PERIODIC.op].sample)
    assert not is_fault_of_ix(hello("ix-graph"), call, OTHER_ANSWER)


def test_another_library_crashes_in_its_own_way():
    call = Call("hmm.forward", OPERATIONS["hmm.forward"].sample | {"observations": [9]})
    assert not is_fault_of_ix(hello("other"), call, Outcome("panic", "IndexError"))
    assert is_fault_of_ix(hello("other"), call, Outcome("panic", "ndarray: index out of bounds"))


def test_no_transcription_is_needed(monkeypatch):
    bare = msgspec.structs.replace(OPERATIONS[PERIODIC.op], transcribed="")
    monkeypatch.setitem(OPERATIONS._records, PERIODIC.op, bare)
    assert is_fault_of_ix(hello("ix-graph"), PERIODIC, OTHER_ANSWER)
    assert not is_fault_of_ix(hello("other"), PERIODIC, OTHER_ANSWER)
