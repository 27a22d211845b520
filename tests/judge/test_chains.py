import math

import pytest

from ix_audit.calls import Outcome
from ix_audit.modules.markov.rules.tails import log_chance_of_mean
from tests.judge.calls import WEATHER, ruling, ruling_on_ix

REFUSAL = Outcome("error", "no")
RUIN = [[1, 0, 0], [0.5, 0, 0.5], [0, 0, 1]]
PATH = [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
GEOMETRIC = [[0.9, 0.1], [0, 1]]


def stationary(answer, transition=WEATHER, max_iter=1000, tol=1e-10):
    op = "chain.stationary_distribution"
    return ruling(op, answer, transition=transition, max_iter=max_iter, tol=tol)


def passage(answer, transition=GEOMETRIC, walks=10_000, cutoff=10**6, start=0, to=1):
    args = {"from": start, "to": to, "n_simulations": walks, "max_steps": cutoff, "seed": 1}
    return ruling("chain.mean_first_passage", answer, transition=transition, **args)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ([1, 0, 0], "agrees"),
        ([0.2, 0, 0.8], "agrees"),
        ([0.2, 0.001, 0.799], "diverges"),
        ([1.5, 0, -0.5], "diverges"),
        ([0, 0, 0], "diverges"),
        (REFUSAL, "undecided"),
    ],
)
def test_any_mixture_of_closed_classes_is_stationary(answer, verdict):
    assert stationary(answer, RUIN).verdict == verdict


def test_a_small_budget_is_named_and_not_excused():
    op = "chain.stationary_distribution"
    assert ruling_on_ix(op, transition=WEATHER, max_iter=3, tol=1e-10).cause == "few-iterations"
    assert stationary([0.55, 0.45], max_iter=3).cause == "unexplained"


def test_a_loose_tol_excuses_only_an_error_of_its_own_size():
    op, sticky = "chain.stationary_distribution", [[0.999, 0.001], [0.002, 0.998]]
    assert ruling_on_ix(op, transition=WEATHER, max_iter=99, tol=1e-3).verdict == "undecided"
    assert ruling_on_ix(op, transition=sticky, max_iter=99, tol=1e-3).cause == "false-convergence"


def test_subnormal_entries_have_two_readings():
    forth, back = 3.95e-321, 2.4e-322
    as_doubles = [back / (forth + back), forth / (forth + back)]
    assert stationary(as_doubles, [[1, forth], [back, 1]]).verdict == "undecided"


def test_a_huge_budget_does_not_explain_an_error():
    assert stationary([0.57143, 0.42857], max_iter=10**18).cause == "unexplained"


def test_reporting_that_iteration_did_not_converge_is_no_fault():
    assert stationary(REFUSAL, PATH).verdict == "agrees"
    assert stationary(REFUSAL, max_iter=3).verdict == "agrees"
    assert stationary(REFUSAL).kind == "valid_input_refused"


@pytest.mark.parametrize(("transition", "why"), [(PATH, "period 2"), (RUIN, "reducible")])
def test_calling_a_chain_ergodic_that_is_not(transition, why):
    found = ruling("chain.is_ergodic", True, transition=transition, steps=100)
    assert (found.cause, found.truth) == ("unexplained", False)
    assert why in found.reason


def test_the_passage_time_may_be_five_exact_standard_errors_off():
    error = math.sqrt(90 / 10_000)
    verdicts = [passage(10 + z * error).verdict for z in (-5.1, -4.9, 4.9, 5.1)]
    assert verdicts == ["diverges", "agrees", "agrees", "diverges"]


def test_one_long_walk_is_no_evidence():
    assert passage(70.0, walks=1).verdict == "undecided"
    assert passage(400.0, walks=1).verdict == "diverges"


def test_a_rare_long_excursion_is_no_evidence():
    detour = [[0, 0.9999, 0.0001], [0, 1, 0], [0, 0.001, 0.999]]
    assert passage(11.0, detour, walks=100).verdict == "undecided"


def test_the_tail_bound_is_that_of_the_geometric_distribution():
    for mean in (5, 20):
        rate = (mean - 1) * math.log((1 - 1 / mean) / 0.9) + math.log(10 / mean)
        bound = log_chance_of_mean(GEOMETRIC, 0, 1, 7, mean, above=mean > 10)
        assert bound == pytest.approx(-7 * rate, rel=1e-4)


def test_a_certain_time_leaves_no_room():
    assert passage(2.0, PATH, walks=1, start=1).verdict == "agrees"
    assert passage(2.001, PATH, walks=1, start=1).verdict == "diverges"


@pytest.mark.parametrize("answer", [math.inf, REFUSAL])
def test_an_uncertain_arrival_takes_for_ever(answer):
    found = passage(answer, RUIN, start=1, to=2)
    assert (found.verdict, found.truth) == ("agrees", "Infinity")


def test_a_time_to_an_unreachable_state_has_no_known_cause():
    assert passage(3.0, RUIN, start=0, to=2).cause == "unexplained"


def test_a_stray_step_is_put_down_to_slack_only_where_there_is_some():
    assert passage(1.000002, [[0, 0.9999995], [1, 0]], walks=10**6).cause == "row-slack"
    assert passage(1.000002, [[0, 1], [1, 0]], walks=10**6).cause == "unexplained"


def test_no_walks():
    assert passage(math.inf, walks=0).kind == "invalid_input_accepted"
    assert passage(REFUSAL, walks=0).verdict == passage(10.0, walks=0).verdict == "agrees"


def test_refusing_because_of_the_cutoff_is_no_fault():
    assert passage(REFUSAL, cutoff=10).verdict == "agrees"


def test_a_long_walk_reveals_a_small_bias():
    call = {"start_state": 0, "steps": 4000, "seed": 1}
    walk = [0, 0, 1, 1] * 1000 + [0]
    fair, biased = [[0.5, 0.5]] * 2, [[0.58, 0.42], [0.42, 0.58]]
    assert ruling("chain.simulate", walk, transition=fair, **call).verdict == "agrees"
    assert "biased" in ruling("chain.simulate", walk, transition=biased, **call).reason


def test_a_forbidden_stay_needs_a_gap_in_the_row_to_be_explained():
    found = ruling("chain.simulate", [0, 0], transition=PATH, start_state=0, steps=1, seed=1)
    assert found.cause == "unexplained"
