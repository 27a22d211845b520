"""A model whose fields were changed has to answer as a fresh one does."""

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.operations import OPERATIONS


@pytest.mark.parametrize("op", ["chain.after_change", "hmm.after_change"])
@pytest.mark.parametrize(
    ("changed", "verdict"),
    [([0.25, "NaN"], "agrees"), ([0.2500001, "NaN"], "diverges"), ([0.25], "diverges")],
)
def test_a_stale_answer_is_charged(op, changed, verdict):
    answer = Outcome("ok", {"changed": changed, "fresh": [0.25, "NaN"]})
    assert judge(Call(op, OPERATIONS[op].sample), answer).verdict == verdict


@pytest.mark.parametrize("earlier", [[[1.0]], [[2.0] * 3] * 3])
def test_a_change_of_size_or_an_invalid_model_is_not_judged(earlier):
    args = OPERATIONS["chain.after_change"].sample | {"earlier_transition": earlier}
    call = Call("chain.after_change", args | {"earlier_state": 0})
    assert judge(call, Outcome("panic", "shapes differ")).verdict == "undecided"
