"""Short sequences against the enumeration of every path."""

import math
from collections import Counter
from fractions import Fraction as F
from itertools import islice, pairwise, product

import pytest
from hypothesis import assume, given

from ix_audit.errors import LimitError
from ix_audit.reference import Certified, Hmm, ModelError, train_with_restarts
from ix_audit.reference.hmm.training import Training
from tests.reference.models import WEATHER, encloses, observed_models


def every_path(model, symbols):
    initial, transition, emission = model
    return {
        path: initial[path[0]]
        * math.prod(transition[i][j] for i, j in pairwise(path))
        * math.prod(emission[i][k] for i, k in zip(path, symbols, strict=True))
        for path in product(range(len(initial)), repeat=len(symbols))
    }


def reestimated(model, sequences):
    starts, moves, emissions = Counter(), Counter(), Counter()
    for symbols in sequences:
        paths = every_path(model, symbols)
        total = sum(paths.values())
        for path, probability in paths.items():
            starts[0, path[0]] += probability / total
            for move in pairwise(path):
                moves[move] += probability / total
            for emitted in zip(path, symbols, strict=True):
                emissions[emitted] += probability / total

    def rows(counts, old):
        table = [[counts[i, j] for j in range(len(row))] for i, row in enumerate(old)]
        return [[c / sum(new) for c in new] if any(new) else old[i] for i, new in enumerate(table)]

    return rows(starts, [model[0]])[0], rows(moves, model[1]), rows(emissions, model[2])


@given(observed_models())
def test_likelihood_and_viterbi(case):
    model, symbols = case
    hmm, paths = Hmm(*model), every_path(model, symbols)
    total, top = sum(paths.values()), max(paths.values())
    best = sorted((path for path in paths if paths[path] == top > 0), key=lambda path: path[::-1])
    assert hmm.likelihood(symbols) == total
    assert float(hmm.log_likelihood(symbols)) == pytest.approx(
        math.log(total) if total else -math.inf
    )
    assert hmm.viterbi(symbols) == (list(best[0]) if best else None, top, len(best) > 1)
    for path in [*best[:3], *islice(paths, 4)]:
        assert hmm.path_probability(path, symbols) == paths[path]
        assert hmm.is_most_probable(path, symbols) == (path in best)


@given(observed_models(longest=4))
def test_posteriors(case):
    model, symbols = case
    hmm, paths = Hmm(*model), every_path(model, symbols)
    total, states, times = sum(paths.values()), range(hmm.n_states), range(len(symbols))
    assume(total)

    def chance(time, *piece):
        return sum(p for path, p in paths.items() if path[time:][: len(piece)] == piece) / total

    gamma = [[chance(t, i) for i in states] for t in times]
    assert hmm.posteriors(symbols) == gamma
    assert hmm.transition_posteriors(symbols) == [
        [[chance(t, i, j) for j in states] for i in states] for t in times[:-1]
    ]
    leaders = [[i for i in states if row[i] == max(row)] for row in gamma]
    path = [first for first, *_ in leaders]
    ties = {t: leaders[t] for t in times if len(leaders[t]) > 1}
    assert hmm.posterior_decoding(symbols) == (path, paths[tuple(path)] > 0, ties, True)


@given(observed_models(longest=4))
def test_reestimation_on_one_sequence_and_on_two(case):
    model, symbols = case
    hmm = Hmm(*model)
    assume(hmm.likelihood(symbols))
    assert hmm.baum_welch(symbols, 1)[1:4] == reestimated(model, [symbols])
    assert hmm.baum_welch(symbols + symbols[:1], 1, lengths=[len(symbols), 1])[1:4] == reestimated(
        model, [symbols, symbols[:1]]
    )


def test_later_reestimations_are_balls_around_the_fractions():
    hmm, symbols = Hmm(*WEATHER), [0, 1, 2, 0]
    model = hmm.initial, hmm.transition, hmm.emission
    for iterate in islice(hmm.baum_welch_iterates(symbols), 1, 4):
        model = reestimated(model, [symbols])
        found = [iterate.initial, *iterate.transition, *iterate.emission]
        assert all(map(encloses, found, [model[0], *model[1], *model[2]]))
    assert isinstance(iterate.initial[0], Certified)


def test_precision_is_raised_as_training_goes_on():
    hmm = Hmm(*WEATHER)
    symbols = hmm.sample(20, seed=3).observations
    iterates = list(islice(hmm.baum_welch_iterates(symbols), 41))
    assert all(before.likelihood < after.likelihood for before, after in pairwise(iterates))
    assert iterates[-1].floats() == hmm.baum_welch(symbols, 40).floats()
    with pytest.raises(LimitError, match="bits"):
        hmm.baum_welch(symbols, 10**18)


def test_a_row_with_no_expected_count_is_kept_and_reported():
    hmm = Hmm(
        [1, 0, 0], [[0.5, 0.5, 0], [0.3, 0.7, 0], [0.1, 0.1, 0.8]], [[1, 0], [0, 1], [0.2, 0.8]]
    )
    trained = hmm.baum_welch([0, 0, 1], 5)
    assert trained.kept_rows == [("transition", 1), ("transition", 2), ("emission", 2)]
    assert trained.transition[1:] == hmm.transition[1:]


@pytest.mark.parametrize("length", [2, 20_000])
def test_an_impossible_sequence_is_reported(length):
    hmm, symbols = Hmm([0.5, 0.5], [[1, 0], [0, 1]], [[1, 0], [0, 1]]), [0] * length + [1]
    assert hmm.log_likelihood(symbols) == hmm.viterbi(symbols).log_probability == -math.inf
    for ask in (hmm.posteriors, hmm.posterior_decoding, lambda one: hmm.baum_welch(one, 1)):
        with pytest.raises(ModelError) as refusal:
            ask(symbols)
        assert refusal.value.problem == "impossible_sequence"


def test_an_empty_sequence_is_certain():
    hmm = Hmm(*WEATHER)
    assert (hmm.log_likelihood([]), hmm.viterbi([]), hmm.posteriors([])) == (0, ([], 1, False), [])
    assert hmm.posterior_decoding([]).path == []


def test_samples_are_seeded_and_follow_the_model():
    hmm = Hmm(*WEATHER)
    states, symbols = hmm.sample(20_000, seed=1)
    assert hmm.sample(50, seed=1) == (states[:50], symbols[:50]) != hmm.sample(50, seed=2)
    for (state, symbol), count in Counter(zip(states, symbols, strict=True)).items():
        expected = [F(4, 7), F(3, 7)][state] * hmm.emission[state][symbol]
        assert count / 20_000 == pytest.approx(expected, abs=0.015)


def test_restarts_find_what_a_symmetric_start_misses():
    def train():
        return train_with_restarts(
            [0, 1] * 6, 2, 2, restarts=3, iterations=12, seed=0, tolerance=1e-3
        )

    logs = [float(result.log_likelihood) for result in train()]
    assert logs == sorted((float(result.log_likelihood) for result in train()), reverse=True)
    assert logs[0] > -1e-3


def test_a_tolerance_costs_one_restart_and_stops_where_the_gain_falls_short(monkeypatch):
    hmm, restarts, restart = Hmm(*WEATHER), [], Training._restart
    symbols = hmm.sample(60, seed=0).observations
    monkeypatch.setattr(Training, "_restart", lambda *args: restarts.append(restart(*args)))
    stop = hmm.baum_welch(symbols, 1000, 1e-4).iterations
    assert stop > 40
    assert len(restarts) == 2  # The start, and one more.
    iterates = islice(hmm.baum_welch_iterates(symbols, stop), stop + 1)
    gains = [float(b.log_likelihood - a.log_likelihood) for a, b in pairwise(iterates)]
    assert min(gains[:-1]) >= 1e-4 > gains[-1]
