"""IX's unit tests, restated under their own names and exactly as weak as they are.

A test returns whether it passes. ix-pin.toml anchors each to the original.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ix_transcription import Refusal
from ix_transcription.implementation import Implementation
from ix_transcription.values import Floats

MIXING = [[0.7, 0.3], [0.4, 0.6]]
FLIPPING = [[0.0, 1.0], [1.0, 0.0]]
SHORT_ROW = [[0.5, 0.3], [0.4, 0.6]]
TWO_SYMBOLS = [[0.5, 0.5], [0.3, 0.7]]
WEATHER = [0.6, 0.4], MIXING, [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
ALTERNATING = [1.0, 0.0], [[0.1, 0.9], [0.9, 0.1]], [[0.99, 0.01], [0.01, 0.99]]


def passes(name: str, ix: Implementation) -> bool:
    """As in Rust, a test that panics or unwraps an error fails."""
    test = TESTS[name]
    try:
        return bool(test(ix))
    except Exception:
        return False


def anchor_id(name: str) -> str:
    return "restated-" + name.replace("_", "-")


def _refuses(function: Callable[..., object], *args: Any) -> bool:
    try:
        function(*args)
    except Refusal:
        return True
    return False


def _add_up_to_one(rows: Floats, within: float = 1e-6) -> bool:
    return all(abs(sum(row) - 1) < within for row in rows.tolist())


def test_markov_chain_creation(ix: Implementation) -> object:
    return ix.chain(MIXING).n_states() == 2


def test_invalid_transition_matrix(ix: Implementation) -> object:
    return _refuses(ix.chain, SHORT_ROW)


def test_stationary_distribution(ix: Implementation) -> object:
    shares = ix.chain(MIXING).stationary_distribution(1000, 1e-10)
    return abs(shares[0] - 4 / 7) < 1e-6 and abs(shares[1] - 3 / 7) < 1e-6


def test_state_distribution(ix: Implementation) -> object:
    chain = ix.chain(FLIPPING)
    first, second = (chain.state_distribution([1.0, 0.0], steps) for steps in (1, 2))
    return all(abs(error) < 1e-10 for error in (first[0], first[1] - 1, second[0] - 1))


def test_simulate(ix: Implementation) -> object:
    return ix.chain(FLIPPING).simulate(0, 4, 42) == [0, 1, 0, 1, 0]


def test_ergodic(ix: Implementation) -> object:
    return ix.chain(MIXING).is_ergodic(100)


def test_creation_valid(ix: Implementation) -> object:
    model = ix.hmm(*WEATHER)
    return (model.n_states(), model.n_observations()) == (2, 3)


def test_creation_dimension_mismatch(ix: Implementation) -> object:
    three_states = [[0.7, 0.3, 0.0], [0.4, 0.6, 0.0], [0.0, 0.0, 1.0]]
    return _refuses(ix.hmm, [0.5, 0.5], three_states, TWO_SYMBOLS)


def test_creation_bad_initial_sum(ix: Implementation) -> object:
    return _refuses(ix.hmm, [0.3, 0.3], MIXING, TWO_SYMBOLS)


def test_creation_bad_transition_row(ix: Implementation) -> object:
    return _refuses(ix.hmm, [0.5, 0.5], SHORT_ROW, TWO_SYMBOLS)


def test_creation_negative_values(ix: Implementation) -> object:
    return _refuses(ix.hmm, [1.5, -0.5], MIXING, TWO_SYMBOLS)


def test_forward_probability(ix: Implementation) -> object:
    return -math.inf < ix.hmm(*WEATHER).forward([0, 1, 2]) < 0


def test_forward_empty(ix: Implementation) -> object:
    return abs(ix.hmm(*WEATHER).forward([])) < 1e-10


def test_forward_single_observation(ix: Implementation) -> object:
    return abs(math.exp(ix.hmm(*WEATHER).forward([0])) - 0.3) < 1e-6


def test_backward_dimensions(ix: Implementation) -> object:
    return ix.hmm(*WEATHER).backward([0, 1, 2]).shape == (3, 2)


def test_forward_backward_rows_sum_to_one(ix: Implementation) -> object:
    posteriors = ix.hmm(*WEATHER).forward_backward([0, 1, 2, 0, 1])
    return posteriors.shape == (5, 2) and _add_up_to_one(posteriors)


def test_forward_backward_empty(ix: Implementation) -> object:
    return ix.hmm(*WEATHER).forward_backward([]).shape == (0, 2)


def test_viterbi_deterministic(ix: Implementation) -> object:
    path, score = ix.hmm(*ALTERNATING).viterbi([0, 1, 0, 1])
    return path == [0, 1, 0, 1] and math.isfinite(score)


def test_viterbi_empty(ix: Implementation) -> object:
    path, score = ix.hmm(*WEATHER).viterbi([])
    return path == [] and abs(score) < 1e-10


def test_viterbi_single(ix: Implementation) -> object:
    path, _ = ix.hmm(*WEATHER).viterbi([0])
    return path == [1]


def test_viterbi_weather(ix: Implementation) -> object:
    path, score = ix.hmm(*WEATHER).viterbi([0, 1, 2])
    return len(path) == 3 and math.isfinite(score) and path[0] == 1


def test_map_estimate(ix: Implementation) -> object:
    return ix.hmm(*ALTERNATING).map_estimate([0, 1, 0, 1]) == [0, 1, 0, 1]


def test_baum_welch_improves_likelihood(ix: Implementation) -> object:
    model, symbols = ix.hmm(*WEATHER), [0, 1, 2, 0, 1, 2, 0, 0, 1, 2, 2, 1, 0]
    before = model.forward(symbols)
    return model.baum_welch(symbols, 50, 1e-8).forward(symbols) >= before - 1e-6


def test_baum_welch_preserves_stochastic(ix: Implementation) -> object:
    trained = ix.hmm(*WEATHER).baum_welch([0, 1, 2, 0, 1, 2, 0, 0, 1], 20, 1e-8)
    states = np.arange(trained.n_states())
    tables = trained.initial[np.newaxis], trained.transition[states], trained.emission[states]
    return all(map(_add_up_to_one, tables))


def test_baum_welch_empty_observations(ix: Implementation) -> object:
    return _refuses(ix.hmm(*WEATHER).baum_welch, [], 10, 1e-6)


def test_baum_welch_recovers_parameters(ix: Implementation) -> object:
    guess = ix.hmm([0.6, 0.4], [[0.4, 0.6], [0.6, 0.4]], [[0.6, 0.4], [0.4, 0.6]])
    high = guess.baum_welch([0, 1] * 50, 100, 1e-10).emission > 0.8
    return (high[0, 0] & high[1, 1]) | (high[0, 1] & high[1, 0])


def test_three_state_hmm(ix: Implementation) -> object:
    model = ix.hmm(
        [0.5, 0.3, 0.2],
        [[0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.1, 0.2, 0.7]],
        [[0.7, 0.2, 0.1], [0.1, 0.6, 0.3], [0.2, 0.2, 0.6]],
    )
    symbols = [0, 1, 2, 0, 2, 1]
    (path, score), posteriors = model.viterbi(symbols), model.forward_backward(symbols)
    decodes = len(path) == 6 and math.isfinite(score)
    return decodes and posteriors.shape == (6, 3) and _add_up_to_one(posteriors)


def test_forward_backward_consistency(ix: Implementation) -> object:
    model, symbols = ix.hmm(*WEATHER), [2, 1, 0, 2]
    posteriors = model.forward_backward(symbols)
    entries = (posteriors[t, i] for t in range(4) for i in range(model.n_states()))
    return all(0 <= p <= 1 + 1e-10 for p in entries) and math.isfinite(model.forward(symbols))


def test_markov_evolution(ix: Implementation) -> object:
    model = ix.code_evolution([1.0, 5.0] * 25, 4, ix.chain)
    lengths = len(model.states), len(model.steady_state)
    return _add_up_to_one(model.transition_matrix, 1e-9) and lengths == (5, 4)


TESTS: dict[str, Callable[[Implementation], object]] = {
    name: test for name, test in globals().items() if name.startswith("test_")
}
