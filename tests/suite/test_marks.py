import itertools
import math

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.subjects.base import Subject
from ix_audit.suite import calls, marking
from ix_audit.suite.marks import Mark, Marks, digest_of, sketch_of

TABLE = [[(row + 1) / (row + column + 2) for column in range(4)] for row in range(500)]


def is_same(one, other):
    first, second = (Mark("agrees", sketch=sketch_of(Outcome("ok", each))) for each in (one, other))
    return first.resembles(second)


@pytest.mark.parametrize(
    ("one", "other"),
    [([1e-14], [0.0]), (2**64 - 1, 2**64 - 2), (0.1, math.nextafter(0.1, 1)), (0.0, -0.0)],
)
def test_a_digest_tells_every_bit(one, other):
    assert digest_of(Outcome("ok", one)) != digest_of(Outcome("ok", other))


def test_rounding_is_the_same_answer_also_at_the_edge_of_a_digit():
    assert is_same(TABLE, [[math.nextafter(entry, 2) for entry in row] for row in TABLE])
    assert all(is_same(n * 5e-10, math.nextafter(n * 5e-10, 0)) for n in range(2000))
    assert is_same({"a": 1, "b": [0.0]}, {"b": [-0.0], "a": 1.0})


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ([0.25, 0.75], [0.75, 0.25]),
        ([0.25, 0.75], [0.25 + 1e-7, 0.75 - 1e-7]),
        (TABLE, [*TABLE[:-1], [entry + 1e-6 for entry in TABLE[-1]]]),
        ([0] * 70_000, [0] * 69_999 + [1]),
        ([[1, 2], [3]], [[1], [2, 3]]),
        ([0], [0, 0]),
        (["NaN", 1], [1, "NaN"]),
        (True, False),
        (None, []),
    ],
    ids=range(9),
)
def test_any_more_is_another_answer(one, other):
    assert not is_same(one, other)


def test_an_added_call_renames_one_block(monkeypatch):
    before = calls.blocks_of("rng.u64")
    added = calls.Drawn(Call("rng.u64", {"seed": 5, "skip": 5, "count": 5}))
    fixed = [added, *calls._fixed("rng.u64")]
    monkeypatch.setattr(calls, "_fixed", lambda _: fixed)
    assert len(before.keys() - calls.blocks_of.__wrapped__("rng.u64").keys()) == 1


class Wavering(Subject):
    """Gives its paths in turn, as an order of hashing might."""

    name, evidence = "command:wavering", "live"

    def __init__(self, *paths):
        self._paths = itertools.cycle(paths)

    def ask(self, call):
        if call.op == "hello":
            return Outcome("ok", {"name": "wavering", "operations": ["hmm.map_estimate"]})
        return Outcome("ok", next(self._paths))


@pytest.fixture
def recorded(monkeypatch):
    """Records one call, to which state 0 and state 1 are right answers, and returns a marker."""
    op, model = "hmm.map_estimate", {"initial": [0.4, 0.4, 0.2], "transition": [[1, 0, 0]] * 3}
    call = Call(op, model | {"emission": [[1]] * 3, "observations": [0]})
    monkeypatch.setattr(marking, "blocks_of", lambda _: {"block": [calls.Drawn(call)]})

    def record(*paths):
        pinned = marking.Suite(Wavering(*paths)).record(op)
        monkeypatch.setattr(marking, "pinned_marks", lambda: {op: pinned})
        return pinned.all()[0], lambda *later: marking.Suite(Wavering(*later)).marks(op).all()[0]

    return record


def test_an_answer_that_varies_counts_if_once_wrong_in_an_unknown_way(recorded):
    pinned, mark = recorded([0], [1])
    assert mark([0]).ruling == mark([1]).ruling == pinned.ruling
    assert mark([2], [0]).is_wrong


def test_an_answer_that_varies_counts_a_known_fault_only_if_always_met(recorded, monkeypatch):
    monkeypatch.setattr(marking, "UNEXPLAINED", "another cause")
    pinned, mark = recorded([0], [1])
    assert mark([1]).ruling == mark([2], [2], [0]).ruling == pinned.ruling
    assert mark([2]).is_wrong


def test_a_call_that_is_sometimes_wrong_is_wrong_until_it_never_is(recorded):
    pinned, mark = recorded([0], [2])
    assert pinned.is_wrong and mark([0], [0], [2]).is_wrong
    assert mark([0], [1]).verdict == "agrees"


@pytest.mark.parametrize(
    ("others", "is_same"),
    [
        ([Mark("agrees", sketch=9)], True),
        ([Mark("agrees", sketch=9)] * 3, False),
        ([Mark("diverges", "nan", "new")], False),
    ],
)
def test_a_few_ties_that_fall_the_other_way_are_no_new_method(others, is_same, monkeypatch):
    op, pinned = "hmm.map_estimate", [Mark("agrees", sketch=1)] * 200
    monkeypatch.setattr(marking, "pinned_marks", lambda: {op: Marks(blocks={"block": pinned})})
    suite = marking.Suite(Wavering([0]))
    suite.awaited[op] = lambda: Marks("live", blocks={"block": others + pinned[len(others) :]})
    assert suite.answers_as_at_the_pin([op]) == is_same
