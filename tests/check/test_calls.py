"""What is asked of IX, and with which arguments."""

import json
import shlex
import sys
from fractions import Fraction

import pytest

SWAP = [[0, 1], [1, 0]]
STICKY = [[0.9999, 0.0001], [0.0002, 0.9998]]
RUIN = [[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]]
COIN = {
    "initial": [0.5, 0.5],
    "transition": [[0.9, 0.1], [0.2, 0.8]],
    "emission": [[0.5, 0.5], [0.9, 0.1]],
    "observations": [0, 1, 1],
}


def call(report, op):
    return next(each for each in report["calls"] if each["op"] == op)


def verdicts(report):
    return {each["verdict"] for each in report["calls"]}


def ring(count):
    return [{str((state + 1) % count): 1} for state in range(count)]


def test_ix_is_not_blamed_for_too_few_steps_of_our_choosing(report):
    found = report(STICKY)
    assert verdicts(found) == {"agrees"}
    assert call(found, "handler.markov")["settings"] == {"steps": 100_000}
    assert call(found, "chain.mean_first_passage")["settings"]["max_steps"] == 1_000_000
    assert "With max_iter 1,000" in found["notes"][0]


def test_the_users_own_steps_are_used_as_they_are(report):
    found = report({"transition_matrix": STICKY, "steps": 50}, "--passage", "0", "0")
    tool = call(found, "handler.markov")
    assert (tool["settings"], tool["verdict"]) == ({"steps": 50}, "diverges")
    assert tool["outcome"]["ok"]["stationary_distribution"][0] < 0.51


def test_a_start_and_steps_ask_for_the_distribution(report):
    found = report({"transition": SWAP, "initial": ["1/4", "3/4"], "steps": 3})
    assert found["exact"]["distribution"] == ["3/4", "1/4"]
    assert call(found, "chain.state_distribution")["outcome"] == {"ok": [0.75, 0.25]}


def test_a_passage_that_may_never_end_is_tried_unasked(report):
    passage = call(report(RUIN), "chain.mean_first_passage")
    assert (passage["outcome"], passage["cause"]) == ({"ok": 1.0}, "uncertain-arrival")


def test_fractions_are_exact_though_ix_gets_doubles(report):
    found = report([["1/3", "2/3"], ["1/7", "6/7"]])
    assert found["exact"]["stationary"] == [["3/17", "14/17"]]
    assert (found["format"], verdicts(found), found["rounded"]) == (1, {"agrees"}, [])


def test_repairs_are_reported_in_json(report):
    found = report([[50, 20], [50, 80]], "--transpose", "--normalize")
    assert found["exact"]["stationary"] == [["2/7", "5/7"]]
    assert len(found["repairs"]) == 2


def test_a_history_is_binned_and_judged(report):
    found = report("0.1\n0.9\n0.1\n0.9\n", "--n-states", "2", name="scores.csv")
    assert found["exact"]["states"] == ["1/10", "1/2", "9/10"]
    assert Fraction(found["exact"]["mean_time_to_critical"]) == Fraction(1_000_002, 1_000_001)
    assert call(found, "code.model_code_evolution")["settings"] == {"n_states": 2}


def test_a_constant_history_has_no_exact_answer(report, check):
    found = report({"quality_history": [1, 1, 1], "n_states": 3})
    assert found["exact"]["steady_state"] is None
    assert verdicts(found) == {"diverges"}
    assert "none exists" in check({"quality_history": [1, 1, 1]}).stdout


def test_a_last_symbol_that_no_state_emits_keeps_its_column(report):
    found = report(COIN | {"emission": [[0.5, 0.5, 0], [0.9, 0.1, 0]]}, "--train", "1")
    assert [row[2] for row in found["exact"]["baum_welch"]["emission"]] == [0, 0]


def test_an_impossible_sequence_cannot_be_trained_on(report):
    found = report(COIN | {"emission": [[1, 0], [1, 0]]}, "--train", "1")
    assert found["exact"]["baum_welch"] is found["exact"]["posteriors"] is None
    assert call(found, "hmm.baum_welch")["verdict"] == "diverges"


def test_all_pairs_of_a_larger_chain_wait_for_the_option_that_is_named(report):
    assert "--full" in report(ring(65))["left_out"]["hitting_times"]
    assert report(ring(65), "--full")["exact"]["hitting_times"][64][:2] == ["1", "2"]


def test_posteriors_of_a_long_sequence_wait_too(report):
    found = report(COIN | {"observations": "01" * 50_001})
    assert "--full" in found["left_out"]["posteriors"]
    assert len(found["exact"]["viterbi_path"]) == 100_002
    assert [each["op"] for each in found["not_made"]] == [
        "hmm.map_estimate",
        "hmm.forward_backward",
    ]


def test_a_large_sparse_chain_is_solved_but_not_put_to_ix(report):
    found = report(ring(10_000))
    assert found["exact"]["stationary"] == [["1/10000"] * 10_000]
    assert found["exact"]["period"] == 10_000
    assert found["calls"] == []
    assert "dense" in found["not_made"][0]["reason"]
    assert "--full" not in found["left_out"]["hitting_times"]


def test_long_fractions_are_rounded_and_said_to_be(report):
    last = 5999
    queue = [{max(at - 1, 0): 0.6, min(at + 1, last): 0.4} for at in range(last + 1)]
    found = report(queue)
    (stationary,) = found["exact"]["stationary"]
    assert found["rounded"] == ["stationary"]
    assert float(stationary[0]) == pytest.approx(1 / 3)
    assert float(Fraction(stationary[-1]) * 3 / Fraction(2, 3) ** last) == pytest.approx(1)


@pytest.mark.parametrize(
    ("model", "options", "message"),
    [
        (SWAP, ["--train", "1"], "only to an HMM"),
        (COIN, ["--steps", "1"], "only to a chain"),
        (SWAP, ["--passage", "0", "2"], "'2' is none of the states"),
        ([1, 2, 3], ["--normalize"], "do not apply"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(check, model, options, message):
    result = check(model, *options)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("model", "reaction"),
    [
        ([[1.1, -0.1], [0.5, 0.5]], "accepted it"),
        ([[1, 0], ["NaN", "NaN"]], "stationary distribution nan, nan"),
        ([[0.5, 0.4], [0.5, 0.5]], "refused it too"),
        (COIN | {"observations": [1, 2]}, "panicked"),
        ({"quality_history": [1, 2, "NaN"]}, "mean time to critical of 0"),
    ],
)
def test_a_refusal_says_what_ix_would_have_done(check, model, reaction):
    assert reaction in check(model).stderr


def test_a_refusal_is_silent_on_ix_where_the_subject_cannot_say(check):
    result = check([[0.123, 0.4], [0.5, 0.5]], "--subject", "recording")
    assert result.exit_code == 2
    assert "would have" not in result.stderr


def test_another_subject_is_judged_on_its_own_answer(check, report, tmp_path):
    recording = tmp_path / "tool.jsonl"
    reply = {"stationary_distribution": [0.9, 0.1], "n_states": 2, "is_ergodic": False}
    args = {"transition_matrix": SWAP, "steps": 1000}
    recording.write_text(json.dumps({"id": 1, "op": "handler.markov", "args": args, "ok": reply}))
    options = "--subject", f"recording:{recording}"
    found = report(SWAP, *options)
    assert found["evidence"] == "recorded"
    assert call(found, "handler.markov")["verdict"] == "diverges"
    assert call(found, "chain.is_ergodic")["verdict"] == "undecided"
    shown = " ".join(check(SWAP, *options).stdout.split())
    assert "ix_markov tool" in shown
    assert "it needs the adapter" in shown


REFUSER = """
import json, sys
hello = {"protocol": 1, "name": "two", "operations": ["chain.is_ergodic"]}
for call in map(json.loads, sys.stdin):
    outcome = {"error": "one state"}
    if call["op"] == "hello":
        outcome = {"ok": hello | {"conventions": {"min_states": int(sys.argv[1])}}}
    print(json.dumps({"id": call["id"]} | outcome), flush=True)
"""


@pytest.mark.parametrize(("min_states", "verdict"), [(1, "diverges"), (2, "undecided")])
def test_a_subject_is_held_to_the_conventions_it_declares(report, tmp_path, min_states, verdict):
    (script := tmp_path / "subject.py").write_text(REFUSER)
    subject = f"command:{shlex.join([sys.executable, str(script), str(min_states)])}"
    assert call(report([[1]], "--subject", subject), "chain.is_ergodic")["verdict"] == verdict
