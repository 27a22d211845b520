import pytest

from ix_audit.calls import Call
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import check_lock
from ix_audit.search.saving import prepare, save
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.search.planted import FAULTS, Planted
from tests.search.searching import examiner_of, shrunk, witness_of, witnesses


def smallest_new(fault):
    examiner = examiner_of(Planted(fault))
    found = witnesses(examiner, FAULTS[fault][0], 1000)
    return shrunk(examiner, next(each for each in found if not each.group.finding))


@pytest.mark.parametrize(
    ("fault", "field", "length"),
    [
        ("forward-first-1024", "observations", 1025),
        ("forward-eighth-digit", "observations", 1),
        ("stationary-reversed-past-16", "transition", 17),
        ("steps-zero-diagonal", "transition", 3),
    ],
)
def test_a_witness_ends_at_the_size_where_its_fault_begins(fault, field, length):
    assert len(smallest_new(fault).call.args[field]) == length


def test_a_new_fault_does_not_shrink_into_a_known_one():
    # With few steps the same chains show IX's own fault, on a shorter call.
    witness = smallest_new("tool-steps-capped")
    assert (witness.group.cause, witness.group.finding) == ("unexplained", "")
    assert witness.call.args["steps"] > 100


def test_a_known_cause_is_new_where_ix_itself_is_right():
    call = Call("handler.markov", {"transition_matrix": [[0.9999]], "steps": 1})
    examiner = examiner_of(Planted("tool-loose-sum"))
    group = witness_of(examiner, call).group
    assert (group.cause, group.finding) == ("row-sum", "")


def test_shrinking_keeps_an_error_plain_and_a_budget_fair():
    examiner = examiner_of(TranscriptionSubject())
    rows = [[0.3333331] * 3] * 3
    call = Call("handler.markov", {"transition_matrix": rows, "steps": 100_000})
    ((_, outcome),) = shrunk(examiner, witness_of(examiner, call)).exchanges
    assert abs(sum(outcome.value["stationary_distribution"]) - 1) > 0.01

    call = Call("handler.markov", {"transition_matrix": [[0.9991, 0.0009], [0, 1]], "steps": 3})
    assert shrunk(examiner, witness_of(examiner, call)).call.args["steps"] == 1000


def test_saving_keeps_calls_as_they_are_and_adds_each_once(tmp_path):
    first, second = map(smallest_new, ["forward-first-1024", "viterbi-start-floor"])
    prepare(tmp_path)
    assert len(save(tmp_path, [first], "a: <b>\n", 0)) == 1
    assert len(save(tmp_path, [first, second], "a", 1)) == 1
    catalog = Catalog(tmp_path)
    check_lock(catalog)
    stored = [p.call.as_call() for each in catalog.experiments for p in each.predictions]
    assert stored == [first.call, second.call]
