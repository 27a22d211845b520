"""The worked examples and exercises of the lesson."""

import math
from fractions import Fraction as F
from itertools import islice, pairwise

import pytest

from ix_audit.reference import Chain, Hmm, has_solution, quality_model
from tests.reference.models import WEATHER, wielandt_rows

HALF = F(1, 2)
PATH = [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
ALTERNATING = [0, 1] * 50


@pytest.mark.parametrize(("a", "b"), [(F(3, 10), F(2, 5)), (F(1, 7), F(0)), (F(9, 10), F(4, 5))])
def test_two_states_in_closed_form(a, b):
    chain = Chain([[1 - a, a], [b, 1 - b]])
    first = b / (a + b)
    assert chain.stationary_distribution() == [first, 1 - first]
    assert chain.distribution(0, 9)[0] - first == (1 - first) * (1 - a - b) ** 9
    assert chain.second_eigenvalue() == pytest.approx(float(1 - a - b))
    assert chain.convergence_rate() == pytest.approx(abs(float(1 - a - b)))


def test_a_chain_that_never_moves_keeps_every_distribution():
    assert Chain([[1, 0], [0, 1]]).stationary_distributions() == [[1, 0], [0, 1]]


@pytest.mark.parametrize("size", [2, 3, 10, 11, 60])
def test_wielandts_matrix_needs_the_whole_bound(size):
    assert Chain(wielandt_rows(size)).primitivity_exponent() == (size - 1) ** 2 + 1


def test_the_walk_on_a_path_alternates_around_its_stationary_distribution():
    chain, uniform = Chain(PATH), [F(1, 3)] * 3
    assert (chain.period, chain.is_reversible, chain.primitivity_exponent()) == (2, True, None)
    assert chain.distribution(uniform, 1) == [F(1, 6), F(2, 3), F(1, 6)]
    assert chain.distribution(uniform, 100) == uniform
    assert chain.cesaro_distribution(uniform, 2) == [F(1, 4), HALF, F(1, 4)]
    assert chain.stationary_distribution() == [F(1, 4), HALF, F(1, 4)]


def test_the_swap_has_the_eigenvalue_minus_one():
    chain = Chain([[0, 1], [1, 0]])
    assert chain.stationary_distribution() == [HALF, HALF]
    assert chain.distribution([0.2, 0.8], 10**18 + 1) == [F(4, 5), F(1, 5)]
    assert (chain.second_eigenvalue(), chain.convergence_rate()) == (-1, 1)


def test_a_slow_chain_is_ergodic_though_its_hundredth_power_is_tiny():
    chain = Chain([[0.999999999999, 1e-12], [1e-12, 0.999999999999]])
    assert chain.is_ergodic
    assert F("0.99e-10") < chain.distribution(0, 100)[1] < F("1e-10")


def test_gamblers_ruin():
    chain = Chain([{0: 1}, *({k - 1: 0.5, k + 1: 0.5} for k in (1, 2, 3)), {4: 1}])
    assert chain.is_absorbing
    assert chain.absorbing_states == [0, 4]
    assert chain.fundamental_matrix() == [[1.5, 1, 0.5], [1, 2, 1], [0.5, 1, 1.5]]
    assert chain.absorption().times == chain.hitting_times(to=[0, 4])[1:4] == [3, 4, 3]
    assert chain.absorption().probabilities == [[1 - F(k, 4), F(k, 4)] for k in (1, 2, 3)]
    assert chain.hitting_probabilities(to=4) == [F(k, 4) for k in range(5)]


def test_a_cutoff_biases_the_mean_of_a_geometric_time():
    chain, q = Chain([[0.9, 0.1], [0, 1]]), F(9, 10)
    arrival, mean, _ = chain.passage(0, 1, 10)
    assert (arrival, mean) == (1 - q**10, 10 - 10 * q**10 / (1 - q**10))
    assert round(float(mean), 4) == 4.6466
    assert f"{float(1 - chain.passage(0, 1, 1000).arrival_probability):.1e}" == "1.7e-46"
    assert (chain.hitting_times(to=1)[0], chain.hitting_time_variances(to=1)[0]) == (10, 90)


def test_return_time_of_the_weather_chain():
    assert Chain(WEATHER[1]).hitting_times(to=0) == [F(7, 4), F(5, 2)]


def test_the_guides_system_has_no_solution_until_the_diagonal_is_taken_out():
    chain = Chain(WEATHER[1])
    returns = chain.return_times()
    constant = [[1 - p * m for p, m in zip(row, returns, strict=True)] for row in chain.transition]
    assert not chain.system_has_solution()
    assert chain.system_has_solution(constant)
    assert has_solution([[1, -2], [-2, 4]], [["1/3"], ["-2/3"]])


def test_weather_model():
    model, symbols = Hmm(*WEATHER), [0, 1, 2]
    assert model.likelihood(symbols) == F(8403, 250000)
    assert model.viterbi(symbols) == ([1, 0, 0], F(42, 3125), False)
    assert [round(float(row[1]), 4) for row in model.posteriors(symbols)] == [0.7683, 0.3759, 0.136]
    for alpha, beta in zip(model.forward(symbols), model.backward(symbols), strict=True):
        assert alpha[0] * beta[0] + alpha[1] * beta[1] == F(8403, 250000)


def test_posterior_decoding_can_be_an_impossible_path():
    model = Hmm([0.4, 0.3, 0.3], [{0: 1}, {2: 1}, {2: 1}], [[1]] * 3)
    assert model.posteriors([0, 0])[1] == [F(2, 5), 0, F(3, 5)]
    assert model.posterior_decoding([0, 0])[:2] == ([0, 2], False)
    assert model.viterbi([0, 0]) == ([0, 0], F(2, 5), False)


def test_a_symmetric_start_is_a_fixed_point_after_one_step():
    trained = Hmm([0.5] * 2, [[0.5] * 2] * 2, [[0.6, 0.4]] * 2).baum_welch(ALTERNATING, 100, 1e-10)
    assert trained.iterations == 2
    assert [trained.initial, *trained.transition, *trained.emission] == [[HALF, HALF]] * 5
    assert trained.likelihood == HALF**100
    assert Hmm(*trained.floats()).baum_welch(ALTERNATING, 10**18)[1:] == trained[1:]


def test_an_asymmetric_start_finds_the_alternating_model():
    start = Hmm([0.6, 0.4], [[0.4, 0.6], [0.6, 0.4]], [[0.6, 0.4], [0.4, 0.6]])
    logs = [
        float(model.log_likelihood) for model in islice(start.baum_welch_iterates(ALTERNATING), 9)
    ]
    assert all(before < after for before, after in pairwise(logs))
    assert -1e-10 < logs[-1] <= 0
    assert Hmm([1, 0], [[0, 1], [1, 0]], [[1, 0], [0, 1]]).log_likelihood(ALTERNATING) == 0


def test_zeros_stay_zero():
    start = Hmm([1, 0], [[0.6, 0.4], [0, 1]], [[0.5, 0.5, 0], [0.2, 0.3, 0.5]])
    trained = start.baum_welch([0, 1, 0, 2, 1, 2], 20)
    assert trained.initial[1] == trained.transition[1][0] == trained.emission[0][2] == 0


def test_smoothing_alone_predicts_a_fall():
    rising, longer = quality_model([0, 1, 2, 3], 4), quality_model(range(1, 9), 4)
    assert (rising.current_state, rising.bins_never_left) == (3, [3])
    assert round(float(rising.mean_time_to_critical()), 5) == 6.99998
    assert (longer.current_state, longer.bins_never_left) == (3, [])
    assert math.isclose(longer.mean_time_to_critical(), 1e6, rel_tol=1e-5)
