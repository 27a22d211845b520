"""A comparison of certified values is right, or raises LimitError."""

import math
import random
from decimal import Decimal
from fractions import Fraction as F
from operator import eq, ge, gt, le, lt, ne

import pytest
from flint import ctx

from ix_audit.errors import LimitError
from ix_audit.reference import Certified, Chain, Graph, Hmm, compare
from ix_audit.reference.limits import patience
from tests.reference.models import WEATHER, dense_rows

COMPARISONS = lt, le, eq, ne, ge, gt


def assert_ordered(left, right, order):
    assert isinstance(left, Certified)
    assert (compare(left, right), compare(right, left)) == (order, -order)
    for holds in COMPARISONS:
        assert (holds(left, right), holds(right, left)) == (holds(order, 0), holds(0, order))


def test_a_certified_value_compares_as_the_number_it_is():
    value = Chain(WEATHER[1]).distribution(0, 2000)[0]
    truth = F(4, 7) + F(3, 7) * F(3, 10) ** 2000
    assert F(4, 7) < value == truth
    assert value.lower < truth < value.upper
    assert sum([value] * 5000) / 5000 - truth == 0
    assert (str(value), f"{value:.3f}", value < math.inf) == (str(4 / 7), "0.571", True)
    assert ctx.prec == 53


@pytest.mark.parametrize("steps", [700, 5000, 20_000])
def test_a_chain_never_reaches_its_limit(steps):
    now, other = Chain(WEATHER[1]).distribution(0, steps)
    assert_ordered(now, F(4, 7), 1)
    assert_ordered(other, F(3, 7), -1)
    assert_ordered(now + other, Decimal(1), 0)


@pytest.mark.parametrize("length", [600, 2000])
def test_a_likelihood_equals_itself(length):
    model = Hmm(*WEATHER)
    symbols = model.sample(length, seed=1).observations
    assert_ordered(model.likelihood(symbols), model.likelihood(symbols), 0)
    assert_ordered(model.log_likelihood(symbols), model.log_likelihood(symbols), 0)
    following = sum(model.likelihood([*symbols, symbol]) for symbol in range(3))
    assert_ordered(following, model.likelihood(symbols), 0)


@pytest.mark.parametrize("chords", [[], [(0, 50), (7, 7), (7, 101)]])
def test_the_ranks_of_a_large_graph_total_one(chords):
    size = 101 + bool(chords)
    ranks = Graph(size, [(i, (i + 1) % 101) for i in range(101)] + chords).pagerank()
    assert_ordered(sum(ranks), 1, 0)
    assert (ranks[1] == F(1, size)) == (not chords)


@pytest.mark.parametrize("seed", range(10))
def test_a_solution_in_balls_compares_as_its_fraction(seed):
    generator = random.Random(seed)
    chain = Chain(dense_rows(generator, generator.randint(3, 8)))
    with patience(fractions=0):
        share = chain.stationary_distribution()[0]
    order, gap = generator.choice([-1, 0, 1]), F(1, 10 ** generator.choice([30, 300, 3000]))
    assert_ordered(share, chain.stationary_distribution()[0] - order * gap, order)


def test_infinities_and_nan():
    value = Chain(WEATHER[1]).distribution(0, 2000)[0]
    assert_ordered(value, math.inf, -1)
    assert_ordered(value, Decimal("-Infinity"), 1)
    assert (compare(math.inf, math.inf), compare(value, math.nan)) == (0, None)
    assert [holds for holds in COMPARISONS if holds(value, math.nan)] == [ne]


@pytest.mark.parametrize("holds", [*COMPARISONS, max, lambda a, b: bool(a - b)])
def test_values_too_close_to_tell_apart_are_refused(holds):
    value, limit = Chain(WEATHER[1]).distribution(0, 10**18)[0], F(4, 7)
    assert compare(value, limit) is None
    with pytest.raises(LimitError, match=r"compare.*key=float"):
        holds(value, limit)


def test_tied_values_are_sorted_by_their_doubles():
    ring = [{(i + move) % 8: "1/3" for move in (0, 1, 3)} for i in range(8)]
    shares = Chain(ring).distribution(0, 10**18)
    assert max(shares, key=float) is min(shares, key=float) is shares[0]


def test_an_expression_whose_fraction_is_huge_is_refused():
    value = power = Chain(WEATHER[1]).distribution(0, 1000)[0]
    for _ in range(40):
        power *= power
    assert compare(power + value, value + power) is None


def test_patience_bounds_a_comparison():
    value = Chain(WEATHER[1]).distribution(0, 5000)[0]
    with patience(comparison=1e-4):
        assert compare(value, F(4, 7)) is None
    assert value > F(4, 7)
