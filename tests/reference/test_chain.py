"""Small chains against definitions, exact residuals and SymPy."""

import math
from fractions import Fraction as F
from itertools import accumulate

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from ix_audit.errors import LimitError
from ix_audit.reference import Certified, Chain, ModelError
from tests.reference.models import chains, encloses, step


def patterns(rows, count):
    """Which entries of P, P², … are positive."""
    first = np.array(rows) > 0
    return list(accumulate([first] * count, np.matmul))


def first_arrivals(rows, source, target, cutoff):
    vector, arrivals = [int(state == source) for state in range(len(rows))], []
    for _ in range(cutoff):
        vector = step(vector, rows)
        arrivals.append(vector[target])
        vector[target] = 0
    return arrivals


@given(chains)
def test_structure_follows_the_powers_of_the_matrix(rows):
    chain, size = Chain(rows), len(rows)
    powers = patterns(rows, 2 * size * size)
    reach = np.any([np.eye(size), *powers], axis=0)
    classes = sorted({tuple(np.flatnonzero(reach[i] & reach[:, i])) for i in range(size)})
    assert chain.communicating_classes == list(map(list, classes))
    assert chain.transient_states == [i for i in range(size) if (reach[i] > reach[:, i]).any()]
    assert chain.periods == [
        math.gcd(*(k for k, power in enumerate(powers, 1) if power[first, first])) or None
        for first, *_ in classes
    ]
    exponent = next((k for k, power in enumerate(powers, 1) if power.all()), None)
    assert chain.primitivity_exponent() == exponent
    assert chain.is_ergodic == (exponent is not None)


@settings(max_examples=25)
@given(chains)
def test_stationary_distributions_span_sympys_null_space(rows):
    chain, states = Chain(rows), range(len(rows))
    found = chain.stationary_distributions()
    assert len(found) == len((sympy.Matrix(rows).T - sympy.eye(len(rows))).nullspace())
    for members, pi in zip(chain.recurrent_classes, found, strict=True):
        assert step(pi, rows) == pi
        assert sum(pi[state] for state in members) == 1
    balanced = [
        pi[i] * rows[i][j] == pi[j] * rows[j][i] for pi in found for i in states for j in states
    ]
    assert chain.is_reversible == all(balanced)


@given(chains)
def test_hitting_times_solve_their_equations_and_obey_kac(rows):
    chain, states = Chain(rows), range(len(rows))
    matrix, returns = chain.hitting_time_matrix(), chain.return_times()
    for target in states:
        times, chances = chain.hitting_times(target), chain.hitting_probabilities(target)
        variances = chain.hitting_time_variances(target)
        assert times == [row[target] for row in matrix]
        assert times[target] == returns[target]
        for i in states:
            later = [(rows[i][j], j) for j in states if rows[i][j] and j != target]
            assert chances[i] == rows[i][target] + sum(p * chances[j] for p, j in later)
            assert (chances[i] > 0) == any(first_arrivals(rows, i, target, len(rows)))
            assert (times[i] == math.inf) == (variances[i] == math.inf) == (chances[i] < 1)
            assert times[i] == 1 + sum(p * times[j] for p, j in later) or chances[i] < 1
            if chances[i] == 1:
                squares = sum(p * (variances[j] + times[j] ** 2) for p, j in later)
                assert variances[i] == squares - (times[i] - 1) ** 2


@settings(max_examples=25)
@given(chains)
def test_absorption_against_sympys_inverse(rows):
    chain = Chain(rows)
    transient, classes, times, probabilities = chain.absorption()
    matrix = sympy.Matrix(rows)
    visits = (sympy.eye(len(transient)) - matrix.extract(transient, transient)).inv()
    assert chain.fundamental_matrix() == visits.tolist()
    assert times == [sum(row) for row in visits.tolist()]
    for index, members in enumerate(classes):
        ending = visits * matrix.extract(transient, members)
        assert [row[index] for row in probabilities] == [sum(row) for row in ending.tolist()]


@given(chains, st.integers(1, 40))
def test_distributions_match_stepping(rows, steps):
    chain, start = Chain(rows), [F(1, len(rows))] * len(rows)
    *earlier, last = accumulate([rows] * steps, step, initial=start)
    assert chain.distribution(start, steps) == last
    assert chain.distribution(start, 0) == start
    average = [sum(column) / steps for column in zip(*earlier, strict=True)]
    assert chain.cesaro_distribution(start, steps) == average


@given(chains)
def test_the_limit_is_where_a_long_average_goes(rows):
    chain = Chain(rows)
    averages = chain.cesaro_distribution(0, 10**18)
    for limit, average in zip(chain.limit_distribution(0), averages, strict=True):
        assert abs(limit - average) < 1e-12


@given(chains, st.integers(0, 30), st.data())
def test_passage_matches_the_distribution_of_arrivals(rows, cutoff, data):
    source, target = (data.draw(st.integers(0, len(rows) - 1)) for _ in range(2))
    arrivals = list(enumerate(first_arrivals(rows, source, target, cutoff), 1))
    chance, times, squares = (sum(t**k * p for t, p in arrivals) for k in range(3))
    mean = times / chance if chance else None
    variance = squares / chance - mean**2 if chance else None
    assert Chain(rows).passage(source, target, cutoff) == (chance, mean, variance)


@given(chains)
def test_a_huge_cutoff_cuts_nothing_off(rows):
    chain = Chain(rows)
    arrival, mean, variance = chain.passage(0, 0, 10**9)
    assert encloses([arrival], chain.hitting_probabilities(0)[:1])
    if chain.hitting_probabilities(0)[0] == 1:
        truths = [chain.hitting_times(0)[0], chain.hitting_time_variances(0)[0]]
        assert list(map(float, [mean, variance])) == pytest.approx(truths, rel=1e-15)


def test_a_cutoff_of_a_billion_on_a_rare_exit():
    arrival, mean, _ = Chain([[0.999999999, 1e-9], [0, 1]]).passage(0, 1, 10**9)
    missed = math.exp(1e9 * math.log1p(-1e-9))
    assert isinstance(mean, Certified)
    assert float(arrival) == pytest.approx(1 - missed, rel=1e-14)
    assert float(mean) == pytest.approx(1e9 - 1e9 * missed / (1 - missed), rel=1e-14)


@given(chains)
def test_the_rate_of_convergence_against_numpy(rows):
    moduli = [0, *sorted(abs(np.linalg.eigvals(np.array(rows, float))))]
    # A repeated eigenvalue costs numpy most of its digits.
    assert Chain(rows).convergence_rate() == pytest.approx(moduli[-2], abs=1e-3)


def test_path_probability():
    chain = Chain([[0.7, 0.3], [1, 0]])
    assert chain.path_probability([0, 0, 1, 0]) == F(21, 100)
    assert chain.path_probability([0, 1, 1]) == 0
    assert chain.path_probability([0, 1] * 10_000) == F(3, 10) ** 10_000


def test_questions_without_an_answer_are_refused():
    chain = Chain([[1, 0], [0, 1]])
    with pytest.raises(ModelError, match="2 recurrent classes"):
        chain.stationary_distribution()
    with pytest.raises(ModelError, match=r"to: 2 is outside 0\.\.1"):
        chain.hitting_times(to=2)
    with pytest.raises(ModelError, match="initial: the entries sum to 2"):
        chain.distribution([1, 1], 1)
    with pytest.raises(LimitError, match=r"2\^128"):
        chain.distribution(0, 10**5000)
