import pytest

from ix_audit.calls import Call, Outcome, from_wire
from ix_audit.modules.markov.record import MODULE
from ix_audit.search.relations import NoAnswer
from tests.search.planted import IX, Planted
from tests.search.searching import examiner_of

ROWS = [[0.7, 0.2, 0.1], [0.3, 0.3, 0.4], [0, 0, 1]]
MODEL = {"initial": [0.5, 0.3, 0.2], "transition": ROWS}
OBSERVED = MODEL | {"emission": [[0.9, 0.1], [0.2, 0.8], [0.5, 0.5]], "observations": [0, 1, 0]}
WALK = {"transition": ROWS, "seed": 1}
DRAWS = {"seed": 1, "skip": 2, "count": 3}
# For each operation, its arguments and an answer that its relations must not let through.
CASES = {
    "chain.state_distribution": (MODEL | {"steps": 5}, [[0.5, 0.3, 0.2]]),
    "chain.is_ergodic": ({"transition": ROWS, "steps": 9}, [True]),
    "chain.absorbing_states": ({"transition": ROWS}, [[1]]),
    "chain.simulate": (WALK | {"start_state": 0, "steps": 2}, [[0, 2, 0]]),
    "chain.mean_first_passage": (
        WALK | {"from": 0, "to": 2, "n_simulations": 9, "max_steps": 99},
        [1.0],
    ),
    "hmm.forward": (OBSERVED, [-50.0, -0.01]),
    "hmm.forward_backward": (OBSERVED, [[[1, 0, 0]] * 3]),
    "hmm.viterbi": (OBSERVED, [{"path": [0, 0, 0], "log_probability": -0.01}]),
    "hmm.baum_welch": (
        OBSERVED | {"max_iter": 2, "tol": 0.0},
        [MODEL | {"emission": [[0.01, 0.99]] * 3}],
    ),
    "rng.u64": (DRAWS, [[1, 2, 3]]),
    "rng.f64": (DRAWS, [[0.1, 0.2, 0.3]]),
}


def ask(op, args):
    return from_wire(IX.ask(Call(op, args)).value)


@pytest.mark.parametrize(
    ("name", "op"),
    [(name, op) for op, each in MODULE.operations.items() for name in each.relations],
)
def test_a_relation_accepts_the_right_answer_and_can_fail(name, op):
    (args, wrong_answers), check = CASES[op], MODULE.load(MODULE.operations[op].relations[name])
    assert check(Call(op, args), ask(op, args), ask) is None
    assert any(check(Call(op, args), wrong, ask) for wrong in wrong_answers)


def test_a_broken_relation_is_reported_through_the_call_that_the_judge_faults():
    call = Call("hmm.viterbi", OBSERVED)
    subject = Planted("forward-eighth-digit")
    subject.answer = lambda *_: Outcome("ok", -50.0)
    found = examiner_of(subject).test_relation("likelihood-covers-best-path", call, IX.ask(call))
    assert (found.call.op, found.group.kind) == ("hmm.forward", "wrong_value")


def test_rows_that_miss_1_are_left_to_the_judge():
    call = Call("hmm.forward", OBSERVED | {"initial": [0.5, 0.3, 0.2000005]})
    with pytest.raises(NoAnswer):
        examiner_of(IX).test_relation("prefix-is-likelier", call, IX.ask(call))
