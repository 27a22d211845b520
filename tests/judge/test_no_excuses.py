"""A doubt covers only its own part, a band can fail, and a cause fits the answer."""

import math
import random

import numpy as np
import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.operations import OPERATIONS
from ix_audit.search.sampler import generate
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.judge import miniature
from tests.judge.calls import WEATHER_HMM, ruling, ruling_on_ix

EVOLUTION = "code.model_code_evolution"
ON_EDGES = {"quality_history": [0.1, 0.3, 0.5, 0.7, 0.9, 0.9, 0.9, 0.9], "n_states": 4}
RARE_DETOUR = [[0, 0.999999, 1e-6], [0, 1, 0], [0, 1e-9, 0.999999999]]


def passage(answer, transition, to, walks=10_000):
    args = {"from": 0, "to": to, "n_simulations": walks, "max_steps": 1000, "seed": 1}
    return ruling("chain.mean_first_passage", answer, transition=transition, **args)


def test_a_score_on_an_edge_does_not_excuse_the_other_fields():
    assert ruling_on_ix(EVOLUTION, **ON_EDGES).verdict == "diverges"
    right = miniature.code_evolution([0.1, 0.29, 0.51, 0.71, 0.9, 0.9, 0.9, 0.9], 4)
    assert ruling(EVOLUTION, right, **ON_EDGES).verdict == "undecided"
    for spoiled in (
        {"mean_time_to_critical": math.nan},
        {"mean_time_to_critical": 878.0},
        {"steady_state": [0.25] * 4},
        {"transition_matrix": [[0.25] * 4, *right["transition_matrix"][1:]]},
    ):
        assert ruling(EVOLUTION, right | spoiled, **ON_EDGES).verdict == "diverges"


def test_each_score_near_an_edge_may_go_either_way():
    history, generator = [0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9, 1, 0], random.Random(0)
    for _ in range(5):
        moved = [s + generator.choice((-0.01, 0.01)) if 0 < s < 1 else s for s in history]
        found = ruling(
            EVOLUTION, miniature.code_evolution(moved, 10), quality_history=history, n_states=10
        )
        assert found.verdict == "undecided"


def test_a_row_at_the_limit_of_validity_does_not_excuse_a_wrong_value():
    args = {"transition": [[0.5, 0.5000010000000002], [0.5, 0.5]], "max_iter": 9, "tol": 1e-9}
    op = "chain.stationary_distribution"
    assert ruling(op, [0.5, 0.5], **args).verdict == "undecided"
    assert ruling(op, [0.9, 0.1], **args).verdict == "diverges"


def test_a_subnormal_entry_does_not_excuse_what_neither_reading_gives():
    model = {"initial": [1], "transition": [[1]], "emission": [[1, 5e-324]], "observations": [1]}
    assert ruling("hmm.forward", -744.0, **model).verdict == "diverges"
    chain = {"transition": [[1, 5e-324], [5e-324, 1]], "max_iter": 9, "tol": 1e-9}
    assert ruling("chain.stationary_distribution", [0.9, 0.1], **chain).verdict == "diverges"


@pytest.mark.parametrize("call", [{"observations": []}, {"observations": [0], "max_iter": 10**18}])
def test_neither_a_convention_nor_a_limit_excuses_nan(call):
    args = WEATHER_HMM | {"max_iter": 1, "tol": 0} | call
    answer = WEATHER_HMM | {"initial": [math.nan] * 2}
    assert ruling("hmm.baum_welch", answer, **args).kind == "nan"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [(1.0, "undecided"), (900.0, "undecided"), (5000.0, "undecided"), (1001.0, "agrees")],
)
def test_a_band_that_cannot_fail_is_no_agreement(answer, verdict):
    assert passage(answer, RARE_DETOUR, to=1).verdict == verdict


def test_a_logarithm_of_beta_near_zero_is_right():
    model = {"initial": [1], "transition": [[1]], "emission": [[0.99999999, 1e-8]]}
    table = [[later * math.log1p(-1e-8)] for later in reversed(range(30))]
    assert ruling("hmm.backward", table, **model, observations=[0] * 30).verdict == "agrees"


@pytest.mark.parametrize(("length", "verdict"), [(100, "agrees"), (1000, "undecided")])
def test_small_entries_of_beta_count(length, verdict):
    args = WEATHER_HMM | {"observations": random.Random(0).choices(range(3), k=length)}
    beta = np.exp(miniature.recursions(**args)[1])
    assert ruling("hmm.backward", beta.tolist(), **args).verdict == verdict
    for factor in (0, 1.001):
        spoiled = beta.copy()
        spoiled[-90, 0] *= factor
        assert ruling("hmm.backward", spoiled.tolist(), **args).verdict == "diverges"


@pytest.mark.parametrize("entry", [0.999999999, 0.9999995, 1.0000005])
def test_slack_that_has_not_compounded_is_no_fault(entry):
    assert passage(entry, [[entry]], to=0).verdict != "diverges"
    assert passage(1 + entry, [[0, entry], [entry, 0]], to=0).verdict != "diverges"
    model = {"initial": [1], "transition": [[entry]], "emission": [[1]], "observations": [0, 0]}
    assert ruling("hmm.forward", math.log(entry), **model).verdict != "diverges"
    assert ruling("hmm.backward", [[math.log(entry)], [0]], **model).verdict != "diverges"


def test_a_reason_has_the_digits_that_show_the_difference():
    assert "came out as 1.00000001 where the truth is 1" in passage(1.00000001, [[1]], to=0).reason


@pytest.mark.parametrize(
    "op",
    ["chain.stationary_distribution", "hmm.forward", "hmm.forward_backward", "hmm.baum_welch"],
)
def test_another_wrong_answer_to_the_same_input_has_no_known_cause(op):
    def spoiled(value):
        if isinstance(value, dict):
            return {key: spoiled(part) for key, part in value.items()}
        if isinstance(value, list):
            return [spoiled(value[0]), *value[1:]]
        return value - 0.01 if isinstance(value, float) else -7.0

    causes = set()
    for call in (generate(op, 3, index) for index in range(150)):
        outcome = TranscriptionSubject().ask(call)
        if (found := judge(call, outcome)).kind in ("wrong_value", "nan"):
            causes.add(found.cause)
            assert judge(call, Outcome("ok", spoiled(outcome.value))).cause == "unexplained"
    assert causes - {"unexplained"}


def test_the_cutoff_explains_only_the_mean_of_the_walks_that_arrive():
    slow = [[0.9999, 0.0001], [0, 1]]
    assert passage(492.0, slow, to=1).cause == "cutoff-bias"
    assert passage(250.0, slow, to=1).cause == "unexplained"


@pytest.mark.parametrize(
    ("conventions", "rows", "outcome"),
    [
        ({"row_tolerance": 1e-4}, [[0.5, 0.50005], [0, 1]], Outcome("ok", {"n_states": 2})),
        ({"row_tolerance": 1e-9}, [[0.5, 0.5000005], [0, 1]], Outcome("error", "no")),
        ({"min_states": 2}, [[1]], Outcome("error", "no")),
    ],
)
def test_a_declared_convention_is_no_fault(conventions, rows, outcome):
    call = Call("chain.new", {"transition": rows})
    assert judge(call, outcome).verdict == "diverges"
    assert judge(call, outcome, conventions).verdict == "undecided"
    assert judge(call, Outcome("ok", {"n_states": 5}), conventions).verdict == "diverges"
    sample = Call("chain.new", OPERATIONS["chain.new"].sample)
    assert judge(sample, Outcome("error", "no"), conventions).verdict == "diverges"


def test_a_malformed_convention_is_named():
    call = Call("chain.new", {"transition": [[1]]})
    assert "row_tolerance" in judge(call, Outcome("error", "no"), {"row_tolerance": "x"}).reason


@pytest.mark.parametrize(("symbols", "verdict"), [([0], "agrees"), ([0, 0], "diverges")])
def test_a_row_of_zeros_may_be_declared_only_for_a_row_with_no_count(symbols, verdict):
    model = {"initial": [1], "transition": [[1]], "emission": [[1]]}
    call = Call("hmm.baum_welch", model | {"observations": symbols, "max_iter": 1, "tol": 0})
    outcome = Outcome("ok", model | {"transition": [[0]]})
    assert judge(call, outcome).verdict == "diverges"
    assert judge(call, outcome, {"zeroes_uncounted_rows": True}).verdict == verdict
