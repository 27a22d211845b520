import pytest

from ix_audit.calls import decode_json, encode_line
from ix_audit.operations import OPERATIONS, parse_arguments
from ix_audit.search.sampler import generate, searchable
from ix_audit.search.simplifying import ways_to_simplify
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.calls import suite_operations
from tests.search.planted import FAULTS, Planted
from tests.search.searching import examiner_of, witnesses


def test_every_operation_with_a_rule_has_generated_or_fixed_calls():
    assert suite_operations() == [op for op in OPERATIONS if OPERATIONS[op].rule]


def test_a_call_depends_on_its_seed_and_number_alone():
    calls = [generate("hmm.forward", *key) for key in [(1, 2), (2, 1), (1, 3), (1, 2)]]
    assert calls[0] == calls[3]
    assert len({encode_line(call.args) for call in calls}) == 3


@pytest.mark.parametrize("op", searchable())
def test_calls_and_their_simplifications_travel_as_json(op):
    for index in range(25):
        call = generate(op, 5, index)
        parse_arguments(call)
        assert decode_json(encode_line(call.args)) == call.args
        if len(encode_line(call.args)) < 300:
            for way in ways_to_simplify(OPERATIONS[op], call.args):
                for args in way(call.args):
                    assert decode_json(encode_line(args)) == args


@pytest.mark.parametrize("fault", sorted(FAULTS.keys() - {"walk-ignores-seed"}))
def test_a_planted_fault_is_found_and_is_not_taken_for_a_known_one(fault):
    found = witnesses(examiner_of(Planted(fault)), FAULTS[fault][0], 1000)
    assert any(not witness.group.finding for witness in found)


@pytest.mark.parametrize("op", [op for op in searchable() if OPERATIONS[op].transcribed])
def test_the_findings_account_for_what_the_transcription_gets_wrong(op):
    found = witnesses(examiner_of(TranscriptionSubject()), op, 40)
    assert [witness for witness in found if not witness.group.finding] == []


@pytest.mark.parametrize(
    ("op", "cause", "symptom"),
    [
        ("hmm.forward", "every-path-underflows", "called impossible"),
        ("hmm.forward", "beyond-double-range", "low"),
        ("hmm.forward_backward", "excluded-state-overflow", ""),
        ("handler.markov", "false-convergence", ""),
        ("handler.markov", "row-slack", ""),
        ("chain.is_ergodic", "rare-state", ""),
        ("chain.mean_first_passage", "uncertain-arrival", ""),
        ("code.model_code_evolution", "slow-mixing", ""),
    ],
)
def test_faults_that_need_structure_are_reached(op, cause, symptom):
    found = witnesses(examiner_of(TranscriptionSubject()), op, 3000)
    assert any((each.group.cause, each.group.symptom) == (cause, symptom) for each in found)
