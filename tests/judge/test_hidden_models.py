import math
import random

import numpy as np
import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.reference import Hmm
from ix_audit.reference.hmm.estimated_training import estimated_iterates
from tests.judge import miniature
from tests.judge.calls import WEATHER_HMM, ruling, ruling_on_ix

REFUSAL = Outcome("error", "no")
IDENTITY = [[1, 0], [0, 1]]
IMPOSSIBLE = {
    "initial": [0.5, 0.5],
    "transition": IDENTITY,
    "emission": IDENTITY,
    "observations": [0, 1],
}
TRAINING = WEATHER_HMM | {"observations": [0, 1, 2, 0, 1, 2, 0, 0, 1, 2, 2, 1, 0]}
OPERATIONS = ["forward", "backward", "forward_backward", "viterbi", "map_estimate"]


def trained(args, **changes):
    return miniature.ask(Call("hmm.baum_welch", args | changes))


def test_a_log_probability_of_zero_allows_for_rounding():
    certain = WEATHER_HMM | {"emission": [[1], [1]], "observations": [0] * 100}
    assert ruling("hmm.forward", -3e-15, **certain).verdict == "agrees"
    assert ruling("hmm.forward", -1e-10, **certain).verdict == "diverges"


@pytest.mark.parametrize(("length", "verdict"), [(3, "undecided"), (300, "diverges")])
def test_slack_is_a_fault_once_it_has_compounded(length, verdict):
    model = WEATHER_HMM | {"emission": [[0.3333333] * 3] * 2}
    found = ruling_on_ix("hmm.forward", **model, observations=[0] * length)
    assert found.verdict == verdict
    assert found.truth == pytest.approx(-length * math.log(3), rel=1e-14)
    assert "rescaled" in found.notes[0]


def test_a_subnormal_entry_has_two_readings():
    model = {"initial": [1], "transition": [[1]], "emission": [[1, 5e-324]], "observations": [1]}
    assert ruling("hmm.forward", math.log(5e-324), **model).verdict == "undecided"


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_empty_sequence(name):
    args = WEATHER_HMM | {"observations": []}
    assert ruling_on_ix(f"hmm.{name}", **args).verdict == "agrees"
    assert ruling(f"hmm.{name}", REFUSAL, **args).verdict == "undecided"


@pytest.mark.parametrize("name", [*OPERATIONS, "baum_welch"])
def test_refusing_an_impossible_sequence_is_no_fault(name):
    found = ruling(f"hmm.{name}", REFUSAL, **IMPOSSIBLE, max_iter=1, tol=0)
    assert found.verdict == ("undecided" if name in ("forward", "backward") else "agrees")


def test_an_impossible_sequence_has_no_finite_score():
    assert ruling("hmm.forward", -math.inf, **IMPOSSIBLE).verdict == "agrees"
    assert ruling("hmm.forward", -1e300, **IMPOSSIBLE).verdict == "diverges"
    decoding = {"path": [0, 0], "log_probability": -700.0}
    assert ruling("hmm.viterbi", decoding, **IMPOSSIBLE).verdict == "diverges"


@pytest.mark.parametrize(
    ("path", "verdict"),
    [([], "agrees"), ([1, 0], "agrees"), ([0, 9], "diverges"), ([0], "diverges")],
)
def test_even_a_meaningless_path_is_made_of_states(path, verdict):
    decoding = {"path": path, "log_probability": -math.inf}
    assert ruling("hmm.viterbi", decoding, **IMPOSSIBLE).verdict == verdict


def test_any_tied_path_is_right():
    even = [[0.5, 0.5]] * 2
    model = {"initial": even[0], "transition": even, "emission": even, "observations": [0, 1]}
    for path in ([0, 0], [0, 1], [1, 0], [1, 1]):
        decoding = {"path": path, "log_probability": math.log(1 / 16)}
        assert ruling("hmm.viterbi", decoding, **model).verdict == "agrees"
        assert ruling("hmm.map_estimate", path, **model).verdict == "agrees"


def test_the_readings_of_the_backward_table():
    alpha, log_beta, total = miniature.recursions(**TRAINING)
    beta = np.exp(log_beta)
    later_scales = beta * np.exp(alpha).sum(axis=1, keepdims=True) / math.exp(total)
    tables = [beta, log_beta, later_scales, miniature.rescaled(beta), beta[:, ::-1]]
    verdicts = [ruling("hmm.backward", table.tolist(), **TRAINING).verdict for table in tables]
    assert verdicts == ["agrees", "agrees", "undecided", "undecided", "diverges"]


def test_a_stop_may_move_only_when_the_gain_is_at_the_tolerance():
    iterates = Hmm(**WEATHER_HMM).baum_welch_iterates(TRAINING["observations"])
    scores = [float(next(iterates).log_likelihood) for _ in range(3)]
    gain = scores[2] - scores[1]

    def verdict(steps, tol):
        answer = trained(TRAINING, max_iter=steps, tol=0)
        return ruling("hmm.baum_welch", answer, **TRAINING, max_iter=50, tol=tol).verdict

    assert [verdict(steps, gain) for steps in (1, 2, 3)] == ["diverges", "agrees", "agrees"]
    assert [verdict(steps, gain * 1.01) for steps in (2, 3, 4)] == [
        "agrees",
        "undecided",
        "diverges",
    ]


def test_leaving_a_saddle_point_by_rounding_is_undecided():
    saddle = {
        "initial": [0.5, 0.5],
        "transition": [[0.1, 0.9], [0.9, 0.1]],
        "emission": [[0.5, 0.5], [0.5, 0.5]],
        "observations": [0, 1] * 10,
        "max_iter": 40,
        "tol": 0,
    }
    escaped = trained(saddle, tol=-1, emission=[[0.5 + 1e-15, 0.5], [0.5, 0.5]])
    found = ruling("hmm.baum_welch", escaped, **saddle)
    assert max(escaped.value["emission"][0]) > 0.99
    assert (found.verdict, found.truth["emission"][0]) == ("undecided", ["1/2", "1/2"])


def test_a_row_with_no_count_may_change_the_later_course():
    args = {
        "initial": [1, 0],
        "transition": [[0.5, 0.5], [0, 1]],
        "emission": [[0.5, 0.5], [0, 1]],
        "observations": [0, 1, 0, 1],
        "max_iter": 5,
        "tol": 0,
    }
    assert ruling("hmm.baum_welch", trained(args), **args).verdict == "agrees"
    assert ruling_on_ix("hmm.baum_welch", **args).verdict == "undecided"


def test_a_long_training_is_cleared_by_the_estimate_and_accused_by_the_exact_run():
    symbols = random.Random(1).choices(range(3), k=300)
    args = WEATHER_HMM | {"observations": symbols, "max_iter": 25, "tol": 0}
    call = Call("hmm.baum_welch", args)
    right, wrong = judge(call, trained(args)), judge(call, trained(args, max_iter=26))
    assert (right.verdict, wrong.verdict) == ("agrees", "diverges")
    assert right.truth["emission"][0] == pytest.approx(wrong.truth["emission"][0], abs=1e-11)


def test_the_estimate_does_not_underflow():
    hmm = Hmm([1, 0, 0], [[0.5, 0.5, 0], [0, 1, 0], [0, 0, 1]], [[0.01, 0.99], [1, 0], [1, 0]])
    symbols = [0] * 200 + [1, 0]
    iterates = zip(estimated_iterates(hmm, symbols), hmm.baum_welch_iterates(symbols), strict=True)
    for _, (estimate, exact) in zip(range(3), iterates, strict=False):
        assert estimate.kept_rows == exact.kept_rows
        assert estimate.log_likelihood == pytest.approx(float(exact.log_likelihood))
        for estimated, true in zip(estimate.floats(), exact.floats(), strict=True):
            assert np.allclose(estimated, true, rtol=0, atol=1e-12)


def test_endless_training_is_past_the_limit():
    found = ruling("hmm.baum_welch", WEATHER_HMM, **TRAINING, max_iter=10**18, tol=0)
    assert found.verdict == "undecided"
    assert "limit" in found.reason


def test_underflow_explains_the_trained_row_of_a_negligible_state():
    args = {
        "initial": [0.5, 0.5],
        "transition": [[1, 0], [0, 1]],
        "emission": [[0.91, 0.09], [0.001, 0.999]],
        "observations": [0] * 109 + [1] * 32,
        "max_iter": 1,
        "tol": 0,
    }
    assert ruling_on_ix("hmm.baum_welch", **args).cause == "beyond-double-range"
    # No state is ever left, so each is trained to the frequencies of the symbols.
    other = trained(args).value | {"emission": [[109 / 141, 32 / 141], [0.7, 0.3]]}
    assert ruling("hmm.baum_welch", other, **args).cause == "unexplained"
