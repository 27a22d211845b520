"""Rulings on calls that the generators seldom draw."""

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge


def verdict(op, args, answer):
    return judge(Call(op, args), Outcome("ok", answer)).verdict


def test_a_population_that_is_pruned_whole_is_not_charged():
    species = [{"id": name, "proportion": 0.5, "fitness": 1.0} for name in "ab"]
    gone = [each | {"proportion": 0.0} for each in species]
    args = {"species": species, "steps": 1, "dt": 0.1, "prune_threshold": 0.6}
    reply = {"final_species": gone, "trajectory": [species, gone], "ess": [], "steps": 1, "dt": 0.1}
    assert verdict("handler.grammar_evolve", args, reply) == "undecided"


def test_the_rounding_of_a_long_sum_of_equal_values_is_not_charged():
    args = {"tool": "variance", "x": [-7.3] * 125, "target": 0.0, "upstream": 1.0, "mode": "train"}
    reply = {"output": 1e-26, "gradient": [-2e-15] * 125, "nodes": 5}
    assert verdict("autograd.tool", args, reply) == "undecided"


@pytest.mark.parametrize(("state", "expected"), [(1.0, "agrees"), (1.1, "diverges")])
def test_a_list_that_is_left_out_need_not_fit_its_dimension(state, expected):
    ones = ("transition", "observation", "measurement_noise", "covariance")
    args = {name: [[1.0]] for name in ones} | {"measurements": [[2.0]]}
    args |= {name: [[0.0]] for name in ("control", "process_noise", "inputs")}
    reply = {"states": [[state]], "last_covariance": [[0.5]]}
    assert verdict("kalman.step", args, reply) == expected


@pytest.mark.parametrize(("explored", "expected"), [(0, "agrees"), (50, "diverges")])
def test_a_greedy_bandit_does_not_explore(explored, expected):
    args = {"algorithm": "epsilon_greedy", "true_means": [30, 90], "rounds": 1000, "epsilon": 0}
    total = 30.0 * explored + 90.0 * (1000 - explored)
    reply = {
        "algorithm": "epsilon_greedy",
        "arm_pulls": [explored, 1000 - explored],
        "q_values": [30.0, 90.0],
        "total_reward": total,
        "avg_reward": total / 1000,
    }
    assert verdict("handler.bandit", args, reply) == expected
