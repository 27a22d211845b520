"""Fresh calls against small stand-ins for two builds of IX."""

import numpy as np
import pytest

from ix_audit.calls import Outcome
from ix_audit.gate.aiming import Aim
from ix_audit.gate.blame import KnownFaults
from ix_audit.gate.fresh import FreshCalls
from ix_audit.gate.stretching import ladders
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


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr("ix_audit.gate.fresh.EFFORT_OF_A_SECOND", 0.1)


def product(a, x):
    return (np.array(a, float) @ np.array(x, float)).tolist()


def product_of_128_columns(a, x):
    return product([row[:128] for row in a], x[:128])


def auction(key):
    def held(amounts):
        first, *others = sorted(range(len(amounts)), key=lambda bidder: -key(amounts[bidder]))
        price = amounts[others[0]] if others else 0.0
        return {"winner": first, "payment": price}

    return held


def test_a_size_goes_beyond_its_limit():
    (found,) = fresh_calls(MATVEC, [128], product_of_128_columns, product).blamed()
    assert len(found.call.args["x"]) > 128


def test_without_a_base_a_wrong_answer_at_such_a_size_is_only_told():
    calls = fresh_calls(MATVEC, [128], product_of_128_columns)
    assert not calls.blamed()
    assert "With --against" in calls.notices()[0]


def test_a_fault_that_the_base_has_too_is_not_blamed():
    assert not fresh_calls(MATVEC, [128], product_of_128_columns, product_of_128_columns).blamed()


def test_a_number_that_was_not_reached_is_told(monkeypatch):
    monkeypatch.setattr("ix_audit.gate.fresh.EFFORT_OF_A_SECOND", float("inf"))
    calls = fresh_calls(MATVEC, [50_000], product, product)
    assert not calls.blamed()
    assert calls.notices() == [
        "The edited code suggests a limit at 50,000, and no size above 2,100 could be checked."
    ]


def test_a_small_size_climbs_one_by_one_since_its_cost_may_be_exponential():
    (players,) = ladders("cooperative.shapley_value", Aim("seed", [65_536], 20))
    assert players.sizes[:4] == [8, 9, 10, 11]


def test_near_ties_are_drawn_whatever_the_generator_draws():
    in_cents = auction(lambda amount: round(amount * 100))
    found = fresh_calls(VICKREY, [], in_cents, auction(float)).blamed()
    assert found
    assert {(each.before.verdict, each.now.verdict) for each in found} == {("agrees", "diverges")}
