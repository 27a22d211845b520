"""The rulings on answers of the real code."""

import json
from pathlib import Path

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED, all_causes

ROOT = Path(__file__).parents[2]

HIGH_SEVERITY = {
    "forward-possible-called-impossible": "wrong_value every-path-underflows",
    "forward-finite-too-low": "wrong_value beyond-double-range",
    "posterior-nan-excluded-state": "nan excluded-state-overflow",
    "posterior-nan-subnormal-state": "nan beyond-double-range",
    "map-estimate-masks-nan": "wrong_value excluded-state-overflow",
    "baum-welch-nan-model": "nan beyond-double-range",
    "baum-welch-zero-model-on-possible-sequence": "wrong_value beyond-double-range",
    "stationary-false-convergence": "wrong_value false-convergence",
    "row-slack-compounds": "wrong_value row-slack",
    "ergodic-false-rare-state": "wrong_value rare-state",
    "passage-finite-where-infinite": "wrong_value uncertain-arrival",
    "evolution-steady-state-unconverged": "wrong_value slow-mixing",
}
OTHER_FAULTS = {
    "forward-finite-too-high": "wrong_value beyond-double-range",
    "forward-one-step-product-underflow": "wrong_value every-path-underflows",
    "baum-welch-impossible-sequence": "answer_where_none_exists impossible-sequence",
    "posterior-impossible-sequence": "answer_where_none_exists impossible-sequence",
    "viterbi-first-step-underflow": "wrong_value beyond-double-range",
    "hmm-row-slack-compounds": "wrong_value row-slack",
    "stationary-cutoff-on-ergodic-chain": "wrong_value slow-mixing",
    "ergodic-false-long-walk": "wrong_value slow-mixing",
    "ergodic-true-on-non-chain": "invalid_input_accepted negative-entry",
    "handler-markov-null-vector": "invalid_input_accepted negative-entry",
    "simulate-impossible-stay": "wrong_value row-slack",
    "simulate-on-nan-or-negative-row": "invalid_input_accepted non-finite-entry",
    "passage-infinite-where-finite": "wrong_value no-arrival",
    "passage-bad-argument-infinity": "invalid_input_accepted state-out-of-range",
    "chain-state-out-of-range-panic": "panic state-out-of-range",
    "state-distribution-unchecked-initial": "panic bad-start-vector",
    "hmm-symbol-out-of-range-panic": "panic symbol-out-of-range",
    "empty-chain-ergodic": "invalid_input_accepted empty-model",
    "absorbing-by-diagonal-only": "wrong_value row-slack",
    "evolution-time-infinite-or-seed-artifact": "wrong_value no-arrival",
    "evolution-constant-is-critical": "answer_where_none_exists constant-history",
    "evolution-tiny-span-collapses": "wrong_value tiny-span",
    "evolution-bin-disagrees-with-edges": "wrong_value score-on-bin-edge",
    "evolution-nan-is-worst-bin": "invalid_input_accepted non-finite-entry",
    "evolution-infinite-span": "invalid_input_accepted non-finite-entry",
    "evolution-short-history-inconsistent": "answer_where_none_exists short-history",
    "handler-rejects-integral-floats": "valid_input_refused integral-float",
    "handler-zero-steps-uniform": "invalid_input_accepted zero-budget",
    "handler-markov-unbounded-steps": "wrong_value periodic-chain",
}
CONVENTION_OR_COST = {
    "backward-not-log-probability": "undecided",
    "baum-welch-row-reset-by-underflow": "undecided",
    "baum-welch-revives-structural-zeros": "agrees",
    "viterbi-tie-broken-by-rounding": "agrees",
    "map-tie-broken-by-rounding": "agrees",
    "stationary-not-unique-unreported": "agrees",
    "evolution-top-edge-below-maximum": "agrees",
    "baum-welch-memory-t-n-squared": "agrees",
}
LESSON = {
    "parity-1": "wrong_value periodic-chain",
    "parity-100": "wrong_value periodic-chain",
    "wielandt-11": "wrong_value power-below-exponent",
    "slow-mixing": "wrong_value slow-mixing",
    "cutoff-10": "wrong_value cutoff-bias",
    "rising-8": "wrong_value cutoff-bias",
    "negative-entry": "invalid_input_accepted negative-entry",
    "nan-chain": "invalid_input_accepted non-finite-entry",
    "nan-hmm": "invalid_input_accepted non-finite-entry",
    "symbol-out-of-range": "panic symbol-out-of-range",
    "coin-backward": "undecided",
}


def rulings(name):
    text = (ROOT / "predictions" / "markov" / "recordings" / f"{name}.jsonl").read_text(
        encoding="utf-8"
    )
    lines = [line for line in map(json.loads, text.splitlines()) if line["op"] != "hello"]
    return {
        line["id"]: (line["op"], judge(Call.from_json(line), Outcome.from_json(line)))
        for line in lines
    }


def summary(ruling):
    return f"{ruling.kind} {ruling.cause}" if ruling.verdict == "diverges" else ruling.verdict


@pytest.fixture(scope="module")
def faults():
    return rulings("faults")


@pytest.fixture(scope="module")
def lesson():
    return {name: ruling for name, (_, ruling) in rulings("lesson").items()}


def test_each_class_of_fault_has_its_ruling(faults):
    expected = HIGH_SEVERITY | OTHER_FAULTS | CONVENTION_OR_COST
    assert len(expected) == 49
    assert {name: summary(ruling) for name, (_, ruling) in faults.items()} == expected


def test_the_worst_classes_are_told_apart(faults):
    assert len({(faults[name][0], summary(faults[name][1])) for name in HIGH_SEVERITY}) == 12


def test_the_lesson_diverges_where_it_says_and_nowhere_else(lesson):
    others = {name: summary(each) for name, each in lesson.items() if each.verdict != "agrees"}
    assert others == LESSON


def test_reasons_give_both_values_and_why(lesson):
    assert (
        "where the truth is (0.25, 0.5, 0.25): the chain has period 2" in lesson["parity-1"].reason
    )
    assert "came out as 4.61777 where the truth is 10" in lesson["cutoff-10"].reason
    assert "only 65% of walks arrive" in lesson["cutoff-10"].reason
    assert "power 101 is the first" in lesson["wielandt-11"].reason


def test_the_truth_has_the_shape_of_the_answer_whatever_the_verdict(lesson):
    assert lesson["parity-1"].truth == {
        "stationary_distribution": ["1/4", "1/2", "1/4"],
        "is_ergodic": False,
        "n_states": 3,
    }
    assert lesson["return-time"].truth == "7/4"
    assert lesson["coin-backward"].truth == [
        ["949/2500", "1621/2500"],
        ["29/50", "41/50"],
        ["1"] * 2,
    ]
    assert lesson["impossible-sequence"].truth == {"path": None, "log_probability": "-Infinity"}
    assert lesson["rising-4"].truth["states"] == ["0", "3/4", "3/2", "9/4", "3"]
    assert lesson["trained-50"].truth["initial"] == pytest.approx([0, 1])


@pytest.mark.parametrize("name", ["random", "claims"])
def test_every_divergence_of_the_real_code_has_a_known_cause(name):
    causes = {ruling.cause for _, ruling in rulings(name).values() if ruling.verdict == "diverges"}
    assert causes
    assert causes <= all_causes().keys() - {UNEXPLAINED}
