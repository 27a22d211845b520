"""Fresh calls against small stand-ins for two builds of IX."""

import numpy as np

from ix_audit.calls import Call, Outcome
from ix_audit.gate.aiming import Aim, aimed_calls
from ix_audit.gate.blame import Difference, KnownFaults
from ix_audit.gate.fresh import FreshCalls
from ix_audit.gate.probing import Probes
from ix_audit.gate.reshaping import reshaped
from ix_audit.gate.stretching import ladders
from ix_audit.kit import limit_to
from ix_audit.modules.matrices import algebra
from ix_audit.search.sampler import Sampler
from ix_audit.subjects.base import Subject
from ix_audit.suite.marking import Suite

MATVEC, VICKREY = "linalg.matvec", "auction.second_price"


class Build(Subject):
    name, evidence = "a stand-in", "live"

    def __init__(self, op, function):
        self._op, self._function = op, function

    def ask(self, call):
        if call.op == "hello":
            return Outcome("ok", {"protocol": 1, "name": self.name, "operations": [self._op]})
        try:
            return Outcome("ok", self._function(**call.args))
        except (ValueError, IndexError, TypeError):
            return Outcome("error", "refused")


def fresh_calls(op, numbers, now, before=None):
    base = Suite(Build(op, before)) if before else None
    aim, known = Aim("seed", numbers, 20), KnownFaults({}, {})
    suite = Suite(Build(op, now))
    return FreshCalls(op, aim, suite, base, known, has_base=bool(base), varies=False)


def product(a, x, column_major=False):
    return (np.array(a, float) @ np.array(x, float)).tolist()


def product_of_128_columns(a, x, column_major=False):
    return product([row[:128] for row in a], x[:128])


def auction(key):
    def held(amounts):
        first, *others = sorted(range(len(amounts)), key=lambda bidder: -key(amounts[bidder]))
        price = amounts[others[0]] if others else 0.0
        return {"winner": first, "payment": price}

    return held


def test_a_size_goes_beyond_its_limit():
    found = fresh_calls(MATVEC, [128], product_of_128_columns, product).blamed()
    assert min(len(each.call.args["x"]) for each in found) > 128


def test_a_wrong_answer_at_such_a_size_fails_without_a_base_too():
    (found,) = fresh_calls(MATVEC, [128], product_of_128_columns).blamed()
    assert len(found.call.args["x"]) > 128


def test_a_fault_that_the_base_has_too_is_not_blamed():
    assert not fresh_calls(MATVEC, [128], product_of_128_columns, product_of_128_columns).blamed()


def test_a_number_that_was_not_reached_is_told(monkeypatch):
    monkeypatch.setattr("ix_audit.gate.stretching.BYTES_OF_A_STEP", 0)
    calls = fresh_calls(MATVEC, [50_000], product, product)
    assert not calls.blamed()
    assert calls.notices() == [
        "The edited code suggests a limit at 50,000, and no size above 2,100 could be checked."
    ]


def test_a_small_size_climbs_one_by_one_since_its_cost_may_be_exponential():
    (players,) = ladders("cooperative.shapley_value", Aim("seed", [65_536], 20))
    assert players.steps[:4] == list(range(players.reached, players.reached + 4))


def test_near_ties_are_drawn_whatever_the_generator_draws():
    in_cents = auction(lambda amount: round(amount * 100))
    found = fresh_calls(VICKREY, [], in_cents, auction(float)).blamed()
    assert found
    assert {(each.before.verdict, each.now.verdict) for each in found} == {("agrees", "diverges")}


def test_a_matrix_is_also_stored_by_columns():
    def in_memory_order(a, x, column_major=False):
        return product(np.ravel(a, "F" if column_major else "C").reshape(np.shape(a)), x)

    found = fresh_calls(MATVEC, [], in_memory_order, product).blamed()
    assert {each.call.args["column_major"] for each in found} == {True}


def test_a_size_beyond_a_round_number_leaves_any_remainder():
    calls = aimed_calls(MATVEC, Aim("seed", [32], 400))
    sizes = {len(call.args["a"]) for call in calls}
    assert {size % 8 for size in sizes if size > 32} == set(range(8))


def test_a_count_goes_past_many_blocks_of_a_large_number():
    (limit,) = (each for each in ladders("primes.twins", Aim("seed", [4096], 20)) if each.is_single)
    assert max(limit.goals) > 30 * 4096


def test_a_column_may_follow_from_another():
    edges = [[0, 1, 1.0], [0, 2, 2.0], [1, 2, 3.0], [1, 0, 4.0]]
    call = Call("graph.dijkstra", {"n_nodes": 3, "edges": edges, "directed": True, "source": 0})
    others = (dict(reshaped(call, Aim("seed", [], 1), Sampler(seed))) for seed in range(30))
    weights = [
        [edge[2] for edge in each["grouped"].args["edges"]] for each in others if "grouped" in each
    ]
    assert [1.0, 1.0, 3.0, 3.0] in weights


def test_a_rerun_puts_the_same_calls():
    def calls_put():
        seen = []

        def noting(a, x, column_major=False):
            seen.append((a, x))
            return product(a, x)

        fresh_calls(MATVEC, [], product, noting).blamed()
        return seen

    first = calls_put()
    assert len(first) > 100
    assert first == calls_put()


def test_a_sum_in_another_order_is_not_blamed_where_both_builds_are_unstable():
    def naive(order):
        def variance(x):
            if not x:
                raise ValueError
            x = list(map(float, order(x)))
            mean = sum(x) / len(x)
            return sum(value * value for value in x) / len(x) - mean * mean

        return Suite(Build("stats.variance", variance))

    probes = Probes(naive(reversed), naive(iter), 100, varies=False)
    for index in range(150):
        values = np.random.default_rng(index).normal(3000, 1, 8).tolist()
        probes.put(f"a family of its own {index}", Call("stats.variance", {"x": values}))
    assert not probes.blamed()


def test_another_answer_that_only_shows_past_the_limit_of_the_judge_does_not_pass(monkeypatch):
    monkeypatch.setattr(algebra, "limit_to", lambda size, _, unit: limit_to(size, 100, unit))

    def eye(limit):
        return lambda n: (np.eye(n) * (n <= limit)).tolist()

    found = fresh_calls("linalg.eye", [150], eye(150), eye(10_000)).blamed()
    assert {each.kind for each in found} == {Difference.TOO_LARGE}


def test_reshaping_mostly_keeps_shares_and_symmetry():
    call = Call(MATVEC, {"a": [[1.0, 2.0], [2.0, 5.0]], "x": [0.25, 0.75]})
    samplers = map(Sampler, range(30))
    others = [c.args for each in samplers for _, c in reshaped(call, Aim("seed", [], 1), each)]
    square = [each for each in others if len(each["a"]) == 2]
    assert np.mean([np.isclose(sum(each["x"]), 1) for each in square]) > 0.85
    assert np.mean([each["a"][0][1] == each["a"][1][0] for each in square]) > 0.85
    assert call.args == {"a": [[1.0, 2.0], [2.0, 5.0]], "x": [0.25, 0.75]}
