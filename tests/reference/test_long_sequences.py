"""The compiled routes against fractions, balls and hmmlearn."""

import math
from fractions import Fraction as F

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM
from hypothesis import assume, given

from ix_audit.reference import Certified, Hmm
from ix_audit.reference.exact.arithmetic import FRACTIONS
from ix_audit.reference.hmm import blocks, inference
from ix_audit.reference.hmm.trellis import Trellis
from ix_audit.reference.limits import patience
from tests.reference.models import WEATHER, observed_models

STUCK = [0.5, 0.5], [[1, 0], [0, 1]], [[0.9, 0.1], [0.1, 0.9]]


@pytest.mark.parametrize(("n_states", "n_symbols", "length"), [(2, 4, 30_000), (9, 300, 2000)])
def test_against_hmmlearn(n_states, n_symbols, length):
    generator = np.random.default_rng(0)
    initial, *transition = generator.dirichlet(np.ones(n_states), n_states + 1)
    emission = generator.dirichlet(np.ones(n_symbols), n_states)
    ours = Hmm(initial, transition, emission)
    peer = CategoricalHMM(
        n_states, n_features=n_symbols, n_iter=3, tol=0, init_params="", implementation="log"
    )
    peer.startprob_, peer.transmat_, peer.emissionprob_ = initial, np.array(transition), emission
    symbols = generator.integers(n_symbols, size=length)
    column = symbols[:, None]
    assert float(ours.log_likelihood(symbols)) == pytest.approx(peer.score(column), rel=1e-11)
    np.testing.assert_allclose(
        ours.posterior_array(symbols)[0], peer.predict_proba(column), atol=1e-8
    )
    best, (log_probability, path) = ours.viterbi(symbols), peer.decode(column)
    assert float(best.log_probability) == pytest.approx(log_probability, rel=1e-11)
    assert ours.is_most_probable(path, symbols)
    peer.fit(column[:300], [200, 100])
    trained = ours.baum_welch([symbols[:200], symbols[200:300]], 3).floats()
    for found, wanted in zip(
        trained, [peer.startprob_, peer.transmat_, peer.emissionprob_], strict=True
    ):
        np.testing.assert_allclose(found, wanted, atol=1e-9)


@given(observed_models(longest=40))
def test_the_kernels_agree_with_fractions(case):
    model, symbols = case
    hmm = Hmm(*model)
    likelihood, best = hmm.likelihood(symbols), hmm.viterbi(symbols)
    with patience(interpreter=0):
        assert hmm.viterbi(symbols) == best
        certified = inference.likelihood(hmm._model, [np.array(symbols)], False, None)
        if not likelihood:
            assert certified == 0
            return
        assert certified.ball.contains(certified.refine(256).ball)
        gamma, error = hmm.posterior_array(symbols)
        logs = hmm.log_forward_array(symbols), hmm.log_backward_array(symbols)
    assert certified == likelihood
    exact_logs = hmm.log_forward_array(symbols), hmm.log_backward_array(symbols)
    for (table, bound), (truth, _) in zip(logs, exact_logs, strict=True):
        np.testing.assert_allclose(table, truth, rtol=1e-15, atol=bound)
    assert np.abs(gamma - np.array(hmm.posteriors(symbols), float)).max() <= error


@given(observed_models(longest=6))
def test_blocks_count_as_single_symbols_do(case):
    model, symbols = case
    hmm, symbols = Hmm(*model), symbols * 12
    assume(hmm.likelihood(symbols))
    trellis = Trellis(hmm._model.parameters(FRACTIONS), FRACTIONS)
    assert blocks.expected_counts(trellis, symbols) == trellis.expected_counts(symbols)
    assert blocks.likelihood(trellis, symbols) == trellis.likelihood(symbols)


def test_a_state_far_below_the_range_of_doubles_comes_back():
    hmm, symbols = Hmm(*STUCK), [0] * 20_000 + [1] * 20_001
    truth = math.log(0.5) + 20_000 * math.log(0.09)
    assert float(hmm.log_likelihood(symbols)) == pytest.approx(truth, rel=1e-15)
    gamma, error = hmm.posterior_array(symbols)
    assert np.abs(gamma - [0.1, 0.9]).max() <= error < 1e-9
    assert hmm.viterbi(symbols)[::2] == ([1] * 40_001, False)


def test_parameters_too_small_for_the_kernels():
    hmm = Hmm([1, "1e-400"], [[1, 0], [0, 1]], [[1, 0], [1, "1e-400"]])
    symbols = [0] * 20_000 + [1]
    assert float(hmm.log_likelihood(symbols)) == pytest.approx(-800 * math.log(10), rel=1e-15)
    assert hmm.viterbi(symbols).path == hmm.posterior_decoding(symbols).path == [1] * 20_001


@pytest.mark.parametrize("nudge", [-1, 0, 1])
@pytest.mark.parametrize("length", [2, 3000])
def test_a_difference_that_doubles_cannot_see_decides_the_path(nudge, length):
    edge = F(nudge, 10**40)
    hmm = Hmm([F(1, 2) - edge, F(1, 2) + edge], *STUCK[1:])
    symbols, winner = [0, 1] * length, int(nudge > 0)
    assert hmm.viterbi(symbols)[::2] == ([winner] * len(symbols), nudge == 0)
    assert hmm.is_most_probable([1 - winner] * len(symbols), symbols) == (nudge == 0)
    decoded = hmm.posterior_decoding(symbols[:200])
    assert (set(decoded.path), bool(decoded.ties)) == ({winner}, nudge == 0)


def test_a_likelihood_from_doubles_is_refined_for_a_close_comparison():
    hmm = Hmm(*WEATHER)
    symbols = hmm.sample(30_000, seed=0).observations
    value, fine = hmm.log_likelihood(symbols), hmm.log_likelihood(symbols).refine(256)
    assert isinstance(value, Certified)
    assert value.ball.contains(fine.ball)
    assert value.lower <= float(fine) <= value.upper < value.lower + 1e-9
    assert fine - F(1, 10**30) < value < fine + F(1, 10**30)


def test_progress_reaches_its_total():
    calls = []
    Hmm(*WEATHER).posteriors([0, 1, 2] * 400, progress=lambda *call: calls.append(call))
    assert (calls[0], calls[-1]) == ((0, 1200), (1200, 1200))


@pytest.mark.parametrize("seed", range(20))
def test_compiled_posteriors_hold_with_the_smallest_parameters_that_they_take(seed):
    generator = np.random.default_rng(seed)

    def rows(count):
        small = generator.choice([F(0), F(1, 2**199), F(1, 2**90), F(1, 3)], (count, 2)).tolist()
        return [generator.permutation([*row, 1 - sum(row)]).tolist() for row in small]

    hmm, symbols = Hmm(*rows(1), rows(3), rows(3)), generator.integers(3, size=40)
    if not hmm.likelihood(symbols):
        symbols = hmm.sample(40, seed).observations
    with patience(interpreter=0):
        gamma, error = hmm.posterior_array(symbols)
    assert np.abs(gamma - np.array(hmm.posteriors(symbols), float)).max() <= error
