import tracemalloc
from itertools import pairwise

import numpy as np
import pytest

from ix_transcription import Malformed, Panic, Refusal
from ix_transcription.hmm import HiddenMarkovModel
from ix_transcription.speed import forced

WEATHER = HiddenMarkovModel(
    [0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
)
DIARY = [0, 1, 2, 0, 1, 2, 0, 0, 1, 2, 2, 1, 0]


def random_model(n_states, n_symbols):
    rows = np.random.default_rng(n_states).dirichlet
    ones = np.ones(n_states)
    return HiddenMarkovModel(rows(ones), rows(ones, n_states), rows(np.ones(n_symbols), n_states))


@pytest.mark.parametrize(
    "symbols",
    [
        tuple(DIARY),
        np.array(DIARY, np.int8),
        np.repeat(DIARY, 2)[::2],
        np.frombuffer(np.array(DIARY).tobytes(), int),
        list(np.array(DIARY)),
    ],
)
def test_symbols_in_any_container(symbols, either_speed):
    assert WEATHER.viterbi(symbols) == WEATHER.viterbi(DIARY)


def test_an_alphabet_larger_than_a_byte():
    model = HiddenMarkovModel([0.5, 0.5], np.full((2, 2), 0.5), np.eye(300)[[43, 299]])
    assert model.viterbi([299, 43])[0] == [1, 0]


@pytest.mark.parametrize(
    "symbols", [[-1], [0.0], [300, 1.5], [2**64], [[0]], 3, np.array([-1]), np.array([0.0])]
)
def test_what_is_not_a_slice_of_usize_is_malformed(symbols):
    with pytest.raises(Malformed):
        WEATHER.forward(symbols)


@pytest.mark.parametrize("symbol", [3, 256, 2**64 - 1])
def test_a_symbol_outside_the_alphabet_panics_only_when_read(symbol, either_speed):
    assert WEATHER.baum_welch([symbol], 0, 0.0).initial.tolist() == [0.6, 0.4]
    with pytest.raises(Panic):
        WEATHER.baum_welch([0, symbol], 1, 0.0)


def test_no_observations(either_speed):
    assert (WEATHER.forward([]), WEATHER.viterbi([])) == (0.0, ([], 0.0))
    assert WEATHER.backward([]).shape == WEATHER.forward_backward(np.array([])).shape == (0, 2)
    with pytest.raises(Refusal):
        WEATHER.baum_welch([], 0, 0.0)


def test_the_trace_holds_each_model_that_was_evaluated():
    model, re_estimations, log_likelihoods = WEATHER.trace_baum_welch(DIARY, 50, 1e-8)
    assert re_estimations == len(log_likelihoods) == 50
    assert log_likelihoods[0] == WEATHER.forward(DIARY)
    assert all(a < b for a, b in pairwise([*log_likelihoods, model.forward(DIARY)]))

    model, re_estimations, log_likelihoods = WEATHER.trace_baum_welch(DIARY, 10**18, 0.1)
    assert len(log_likelihoods) == re_estimations + 1
    assert log_likelihoods[-1] == model.forward(DIARY)


@pytest.mark.parametrize("n_states", [2, 9, 13])
def test_code_for_long_input_gives_the_interpreters_bits(n_states):
    model = random_model(n_states, 4)
    symbols = np.random.default_rng(0).integers(4, size=8195)

    def answers():
        trained = model.baum_welch(symbols, 1, 0.0)
        tables = trained.initial, trained.transition, trained.emission
        return model.forward(symbols), model.viterbi(symbols), [table.tobytes() for table in tables]

    with forced("interpreted"):
        expected = answers()
    with forced("compiled"):
        assert answers() == expected


def test_training_keeps_a_few_tables_of_steps_by_states():
    model, symbols = random_model(40, 3), np.zeros(5000, int)
    with forced("compiled"):
        model.baum_welch(symbols, 1, 0.0)
        tracemalloc.start()
        model.baum_welch(symbols, 2, 0.0)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 3 * 5000 * 40 * 8
