"""The routes that only larger chains take, against exact residuals or another route."""

import math
import random
from fractions import Fraction as F
from itertools import accumulate

import pytest
from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference import Certified, Chain, quality_model
from ix_audit.reference.chain import model as chain_module
from ix_audit.reference.chain import spectrum, structure
from ix_audit.reference.chain.walk import Walk
from ix_audit.reference.exact import bulk, elimination, linear, refinement
from ix_audit.reference.exact.lifting import lift
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rationals import ZERO
from ix_audit.reference.limits import patience
from tests.reference.models import (
    cluster_rows,
    dense_rows,
    encloses,
    grid_rows,
    queue_rows,
    random_row,
    sparse_rows,
    step,
    wielandt_rows,
)


def smoothed_rows(generator):
    history = [generator.random() for _ in range(80)]
    return [dict(enumerate(row)) for row in quality_model(history, 45).chain.transition]


def leaky_rows(generator):
    inner = [random_row(generator, generator.sample(range(50), 4)) for _ in range(47)]
    return [{0: 1}, {2: 1}, {1: 1}, *inner]


def wild_rows(generator, size=14):
    weights = [[10 ** generator.randrange(60) for _ in range(size)] for _ in range(size)]
    return [{j: F(weight, sum(row)) for j, weight in enumerate(row)} for row in weights]


SHAPES = {
    "dense": lambda generator: dense_rows(generator, 42, 9),
    "sparse": lambda generator: sparse_rows(generator, 70),
    "grid": lambda generator: grid_rows(generator, 8, 9),
    "queue": lambda _: queue_rows(60),
    "uphill queue": lambda _: queue_rows(60, F(9, 10), F(1, 100)),
    "smoothed": smoothed_rows,
    "leaky": leaky_rows,
    "clusters": lambda generator: cluster_rows(generator, 3, 15, F(1, 10**25)),
    "wild": wild_rows,
}


@pytest.fixture(params=SHAPES)
def rows(request):
    return SHAPES[request.param](random.Random(1))


def answers(chain):
    return [
        *chain.hitting_times(to=[0, 1]),
        *chain.hitting_time_variances(to=[0, 1]),
        *chain.hitting_probabilities(to=0),
        *chain.limit_distribution(5),
        *chain.return_times(),
        *chain.absorption().times,
    ]


def test_exact_residuals(rows):
    chain = Chain(rows)
    times = chain.hitting_times(to=[0, 1])
    for state, row in enumerate(rows):
        assert times[state] == 1 + sum(p * times[j] for j, p in row.items() if j > 1)
    for pi in chain.stationary_distributions():
        assert step(pi, chain.transition) == pi
        assert sum(pi) == 1


@pytest.mark.parametrize(("refined_states", "dense_states"), [(0, 0), (0, 1000), (1000, 0)])
def test_balls_enclose_the_fractions(rows, refined_states, dense_states, monkeypatch):
    truths = answers(Chain(rows))
    monkeypatch.setattr(linear, "EXACT_SOLVE_SECONDS", 0)
    monkeypatch.setattr(linear, "_REFINED_STATES", refined_states)
    monkeypatch.setattr(refinement, "_DENSE_STATES", dense_states)
    values = answers(Chain(rows))
    assert any(isinstance(value, Certified) for value in values)
    assert encloses(values, truths)


@pytest.mark.parametrize("shape", ["grid", "leaky", "uphill queue", "smoothed", "clusters"])
def test_all_pairs_agree_with_single_targets(shape, monkeypatch):
    chain = Chain(SHAPES[shape](random.Random(1)))
    truths = {target: chain.hitting_times(target) for target in (0, 1, 30)}
    monkeypatch.setattr(chain_module, "_FEW_STATES", 0)
    exact = chain.hitting_time_matrix()
    monkeypatch.setattr(linear, "EXACT_SOLVE_SECONDS", 0)
    certified = chain.hitting_time_matrix()
    for target, times in truths.items():
        assert [row[target] for row in exact] == times
        assert encloses([row[target] for row in certified], times)


@pytest.mark.parametrize("largest", [1, 100, 10**5, 10**7, 10**12])
def test_digits_from_doubles_give_the_fractions_of_elimination(largest, monkeypatch):
    generator = random.Random(largest)
    chains = [Chain(make(generator, 40, largest=largest)) for make in (dense_rows, sparse_rows)]
    found = []
    monkeypatch.setattr(linear, "lift", lambda *system: found.append(lift(*system)) or found[-1])
    lifted = list(map(answers, chains))
    assert any(found) == (largest < 10**12)
    monkeypatch.setattr(linear, "lift", lambda *_: None)
    assert lifted == list(map(answers, chains))


@pytest.mark.parametrize("link", [F(1, 10**5), F(1, 10**12), F(1, 10**40)])
def test_rarely_left_clusters_need_no_elimination(link, monkeypatch):
    chain = Chain(cluster_rows(random.Random(0), 2, 55, link))
    truths = [*chain.stationary_distribution(), *chain.hitting_times(0)]
    monkeypatch.setattr(refinement, "_DENSE_STATES", 0)
    monkeypatch.setattr(linear, "lift", lambda *_: None)
    monkeypatch.setattr(elimination, "_solve_balls", None)
    with patience(fractions=0):
        assert encloses([*chain.stationary_distribution(), *chain.hitting_times(0)], truths)


def test_a_stiff_chain_keeps_its_digits_and_its_zeros_at_the_first_precision():
    size = 400
    rows = [{0: 1}, *queue_rows(size, F(1, 100), F(9, 10))[1:-1], {size - 1: 1}, {0: 1}]
    with patience(fractions=0):
        *inner, outside = Chain(rows).absorption().probabilities
    assert outside[1] is ZERO
    assert min(value.ball.rel_accuracy_bits() for row in inner for value in row) > 80
    assert inner[0][1].ball.overlaps(arb(89) / (90 ** (size - 1) - 1))


def test_stepping_matches_the_definition(rows):
    chain, start = Chain(rows), [int(state == 5) for state in range(len(rows))]
    *earlier, last = accumulate([chain.transition] * 3, step, initial=start)
    assert encloses(chain.distribution(5, 3), last)
    average = [F(sum(column), 3) for column in zip(*earlier, strict=True)]
    assert encloses(chain.cesaro_distribution(5, 3), average)


def test_the_long_run_stands_in_for_steps_that_cannot_be_afforded(monkeypatch):
    chain = Chain(dense_rows(random.Random(1), 12))

    def ask():
        spread = [*chain.distribution(0, 10**18), *chain.cesaro_distribution(0, 10**6)]
        return list(map(float, [*spread, *chain.passage(3, 0, 10**6)]))

    squared = ask()
    monkeypatch.setattr(Walk, "_squaring_seconds", lambda *_: math.inf)
    monkeypatch.setattr(Walk, "step_seconds", lambda *_: 0.01)
    assert ask() == squared
    with pytest.raises(LimitError, match="steps on 3 states"):
        Chain([[0, 1, 0], [0.3, 0, 0.7], [0, 1, 0]]).distribution(0, 10**18)
    with pytest.raises(LimitError, match="steps on 1 states"):
        Chain([[0.999999, 1e-6], [0, 1]]).passage(0, 1, 10**7)


def test_a_long_queue_has_times_past_doubles_and_past_the_limit_on_printed_digits():
    size, down = 1500, F(1, 1001)
    time = Chain(queue_rows(size, 1 - down, down)).hitting_times(to=0)[1]
    assert time == (F(1000) ** (size - 1) - 1) / 999 / down
    assert float(time) == math.inf
    assert len(str(time)) > 4300


@pytest.mark.parametrize("target", [0, 700, 1999])
def test_times_along_a_queue_are_in_lowest_terms(target):
    rows = queue_rows(2000, F(7, 20), F(9, 20))
    rows[100] = {99: F(1, 3), 100: F(2, 3)} if target == 0 else rows[100]
    times = Chain(rows).hitting_times(target)
    for state in range(0, 2000, 50):
        assert math.gcd(*times[state].as_integer_ratio()) == 1
        assert times[state] == 1 + sum(p * times[j] for j, p in rows[state].items() if j != target)


@pytest.mark.parametrize(("dense_states", "band_work"), [(300, 0), (0, 10**9), (0, 0)])
def test_the_spectrum_of_a_queue_in_closed_form(dense_states, band_work, monkeypatch):
    monkeypatch.setattr(spectrum, "_DENSE_STATES", dense_states)
    monkeypatch.setattr(spectrum, "_BAND_WORK", band_work)
    rate = 0.3 + 2 * math.sqrt(0.12) * math.cos(math.pi / 300)
    assert Chain(queue_rows(300)).convergence_rate() == pytest.approx(rate, rel=1e-13)


def test_the_exponent_is_the_same_by_stepping(monkeypatch):
    monkeypatch.setattr(structure, "_DENSE_STATES", 0)
    assert Chain(wielandt_rows(12)).primitivity_exponent() == 122


def test_a_quality_history_is_binned_on_its_decimals():
    model = quality_model([0.1, 0.3, 0.2, 0.4, 0.2], 3)
    assert model.bins == [0, 2, 1, 2, 1]
    assert model.edges == [F(k, 10) for k in (1, 2, 3, 4)]
    assert model.chain.transition[2] == [F(w, 2_000_003) for w in (1, 2_000_001, 1)]


@pytest.mark.parametrize("spell", [F, str, float])
def test_rows_read_at_once_are_those_read_one_by_one(spell):
    rows = [{j: spell(p) for j, p in row.items()} for row in queue_rows(50, F(1, 2), F(1, 2))]
    assert bulk.read_moves(rows)
    listed = [[row.get(j, 0) for j in range(50)] for row in rows]
    assert Chain(rows)._rows == Chain(listed)._rows


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ({0: F(3, 2), 1: F(-1, 2)}, "negative"),
        ({0: F(1, 2)}, "row_sum"),
        ({}, "row_sum"),
        ({50: F(1)}, "shape"),
        ({0: F(2**62), 1: F(1, 4), 2: F(3, 4)}, "row_sum"),  # 2^62 · 4 wraps round to 0.
        ({0: F(1, 2**40 + 1), 1: F(1, 2**40 - 1)}, "row_sum"),
    ],
)
def test_one_bad_row_among_many_is_named(row, problem):
    with pytest.raises(ModelError) as refusal:
        Chain([*queue_rows(50)[:-1], row])
    assert (refusal.value.problem, refusal.value.row) == (problem, 49)


def test_a_dense_chain_is_refined_without_elimination_when_fractions_are_not_wanted(monkeypatch):
    chain = Chain(dense_rows(random.Random(0), 60))

    def answers():
        return [*chain.hitting_time_variances(to=0), *chain.stationary_distribution()]

    exact, eliminate = answers(), linear.eliminate

    def only_fractions(equations, sides, transpose, arithmetic, *rest):
        assert not arithmetic.precision
        return eliminate(equations, sides, transpose, arithmetic, *rest)

    monkeypatch.setattr(linear, "_REFINED_STATES", 40)
    monkeypatch.setattr(linear, "eliminate", only_fractions)
    with patience(fractions=0):
        rounded = answers()
    assert all(isinstance(value, Certified) for value in rounded)
    assert encloses(rounded, exact)


@pytest.mark.parametrize("n_states", [3, 7, 10, 30])
def test_doubles_at_an_edge_are_binned_as_their_decimals(n_states):
    edges = [k / n_states for k in range(n_states + 1)]
    scores = edges + [math.nextafter(edge, end) for edge in edges for end in (0, 1)]
    bins = [min(int(F(repr(score)) * n_states), n_states - 1) for score in scores]
    assert quality_model(scores, n_states).bins == bins
    assert quality_model(list(map(repr, scores)), n_states).bins == bins
