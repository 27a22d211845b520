import math

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.subjects.sameness import same_outcome

# States 0 and 1 are twins, and state 2 is less likely.
TWINS = {
    "initial": [0.4, 0.4, 0.2],
    "transition": [[0.4, 0.4, 0.2]] * 3,
    "emission": [[1]] * 3,
    "observations": [0, 0],
}
BEST = math.log(0.16)
NEAR = math.nextafter(BEST, 0)


def agree(op, a, b):
    return same_outcome(Call(op, TWINS), Outcome("ok", a), Outcome("ok", b))


def test_only_logarithms_may_be_ulps_apart():
    assert agree("hmm.forward", BEST, NEAR)
    assert not agree("hmm.forward", BEST, BEST + 1e-13)
    assert not agree("hmm.forward", BEST, "-Infinity")
    assert not agree("chain.mean_first_passage", BEST, NEAR)


@pytest.mark.parametrize("op", ["hmm.viterbi", "handler.viterbi"])
@pytest.mark.parametrize(
    ("path", "score", "same"),
    [
        ([1, 0], NEAR, True),
        ([1, 0], BEST + 1e-13, False),
        ([0, 2], BEST, False),
        ([0, 3], BEST, False),
        ([0], BEST, False),
        ([], BEST, False),
    ],
)
def test_any_tied_path_is_the_same_decoding(op, path, score, same):
    first = {"path": [0, 0], "log_probability": BEST}
    assert agree(op, first, {"path": path, "log_probability": score}) is same
