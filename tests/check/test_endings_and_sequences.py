"""Where a chain ends, and an HMM on several sequences."""

import re
from fractions import Fraction

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM

FUNNEL = ",start,ad,buy,leave\nstart,0,0.5,0.2,0.3\nad,0.1,0,0.6,0.3\nbuy,0,0,1,0\nleave,0,0,0,1\n"
COIN = {
    "initial": [0.7, 0.3],
    "transition": [[0.8, 0.2], [0.35, 0.65]],
    "emission": [[0.25, 0.75], [0.9, 0.1]],
}
SYMBOLS, LENGTHS = [0, 1, 1, 1, 0, 0, 0, 1, 1], [3, 2, 4]


def fair_game(goal):
    inner = [{at - 1: 0.5, at + 1: 0.5} for at in range(1, goal)]
    return [{0: 1}, *inner, {goal: 1}]


def test_the_endings_come_first_and_no_table_of_infinities(check):
    shown = check(FUNNEL, "--start", "ad", name="funnel.csv").stdout
    assert re.search(r"From ad .*\(22/19\).*\n.*\n  buy +0.652632 \(62/95\)", shown)
    assert shown.index("From ad") < shown.index("stationary")
    assert "row to column, with return" not in shown


@pytest.mark.parametrize("goal", [10, 100])
def test_the_time_to_each_end_of_a_fair_game(report, goal):
    """From k of N, a winner takes (N² − k²)/3 steps, and a loser k(2N − k)/3."""
    endings = report(fair_game(goal), "--start", "3")["exact"]["endings"]
    assert endings["probabilities"] == [f"{goal - 3}/{goal}", f"3/{goal}"]
    times = [float(Fraction(time)) for time in endings["times"]]
    assert times == pytest.approx([2 * goal - 3, (goal**2 - 9) / 3], rel=1e-12)


def test_the_usual_start_is_the_state_that_nothing_leads_to(report):
    found = report({"a": {"end": 1}, "end": {"end": 1}, "door": {"a": 1}})["exact"]
    assert (found["endings"]["start"], found["endings"]["time"]) == (2, "2")


def test_an_ending_that_cannot_be_reached_has_no_time(report):
    model = {"a": {"x": 1}, "b": {"y": 1}}
    assert report(model, "--absorbing")["exact"]["endings"]["times"] == ["1", None]
    assert report(model, "--absorbing", "--start", "y")["exact"]["endings"]["times"] == [None, "0"]


@pytest.mark.parametrize(
    "observations",
    [
        {"observations": [[0, 1, 1], [1, 0], [0, 0, 1, 1]]},
        {"observations": SYMBOLS, "lengths": LENGTHS},
        {"X": [[symbol] for symbol in SYMBOLS], "lengths": LENGTHS},
        {"observations": ["HTT", "TH", "HHTT"], "symbols": "HT"},
    ],
)
def test_several_sequences_are_scored_and_trained_as_in_hmmlearn(report, observations):
    peer = CategoricalHMM(2, init_params="", n_iter=3, tol=-np.inf)
    peer.startprob_, peer.transmat_, peer.emissionprob_ = map(np.array, COIN.values())
    column = np.reshape(SYMBOLS, (-1, 1))
    found = report(COIN | observations, "--train", "3")
    exact = found["exact"]
    assert exact["log_likelihood"] == pytest.approx(peer.score(column, LENGTHS))
    assert exact["viterbi_path"] == peer.predict(column, LENGTHS).tolist()
    np.testing.assert_allclose(exact["posteriors"], peer.predict_proba(column, LENGTHS))
    np.testing.assert_allclose(
        exact["baum_welch"]["transition"], peer.fit(column, LENGTHS).transmat_
    )
    assert {(call["sequence"], call["verdict"]) for call in found["calls"]} == {
        (sequence, "agrees") for sequence in range(3)
    }
    assert "one sequence" in found["not_made"][0]["reason"]


def test_the_text_gives_the_total_and_any_sequence_that_differs(check):
    model = COIN | {"emission": [[1, 0], [1, 0]], "observations": [[0, 0], [0, 0], [0, 0], [0, 1]]}
    shown = check(model).stdout
    assert "together is minus infinity" in shown
    assert "sequence 4:" in shown
    assert "sequence 3:" not in shown


def test_sequences_of_one_symbol_each_are_not_trained_as_one(report):
    found = report(COIN | {"observations": [0, 1, 1], "lengths": [1, 1, 1]}, "--train", "1")
    trained = found["exact"]["baum_welch"]
    assert trained["transition"] == COIN["transition"]  # No move was seen.
    joint = np.multiply(COIN["initial"], np.transpose(COIN["emission"])[[0, 1, 1]])
    np.testing.assert_allclose(trained["initial"], (joint.T / joint.sum(axis=1)).mean(axis=1))
