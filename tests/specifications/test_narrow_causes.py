"""A known cause must not explain a wrong answer that its fault does not produce."""

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED

DIAGONAL = {"shape": "diagonal", "halvings": 6, "num_scales": 5}
TIED = {"q_table": [[1.0, 1.0, 0.0]], "state_idx": 0, "epsilon": 0.0, "seed": 0}


@pytest.mark.parametrize(
    ("op", "args", "of_the_fault", "of_another"),
    [
        ("fractal.box_dimension", DIAGONAL, 0.868, 0.8),
        ("q_learning.select_action_index", TIED, [0, 2000, 0], [0, 0, 2000]),
        (
            "auction.first_price",
            {"amounts": [5.0, 1.0, 5.0]},
            {"winner": 2, "payment": 5.0},
            {"winner": 1, "payment": 5.0},
        ),
    ],
)
def test_only_the_fault_is_explained(op, args, of_the_fault, of_another):
    known, new = (judge(Call(op, args), Outcome("ok", each)) for each in (of_the_fault, of_another))
    assert (known.verdict, new.verdict) == ("diverges", "diverges")
    assert known.cause != UNEXPLAINED == new.cause


def test_lines_that_only_rounding_tells_from_parallel_are_left_open():
    far = 1.1e38
    ends = {"a": [1.0, far, far], "b": [0.0, 0.0, 1e-6], "c": [far] * 3, "d": [far, 1e6, 1e6]}
    call = Call("plucker.closest_distance", ends)
    assert judge(call, Outcome("ok", 0.0)).verdict == "undecided"
