import math

import pytest

from ix_audit.calls import Call, Outcome, decode_json, from_wire, to_wire
from ix_audit.errors import InputError, LimitError
from ix_audit.operations import parse_arguments


def test_non_finite_floats_travel_as_strings():
    assert to_wire({"a": [math.inf, -math.inf, math.nan]}) == {
        "a": ["Infinity", "-Infinity", "NaN"]
    }
    assert from_wire(["-Infinity", "text", 1]) == [-math.inf, "text", 1]


@pytest.mark.parametrize("line", [{}, [], {"ok": 1, "error": "x"}, {"panic": 3}])
def test_an_outcome_has_exactly_one_kind(line):
    with pytest.raises(InputError):
        Outcome.from_json(line)


@pytest.mark.parametrize("depth", [33, 40, 200_000])
def test_deep_json_is_refused(depth):
    with pytest.raises(LimitError, match="limit of 32"):
        decode_json("[" * depth + "]" * depth)


def test_arguments_are_typed():
    call = Call("chain.is_ergodic", {"transition": [["Infinity", 1]], "steps": 2})
    assert parse_arguments(call).transition == [[math.inf, 1.0]]
    with pytest.raises(InputError, match="steps"):
        parse_arguments(Call("chain.is_ergodic", {"transition": [[1]], "steps": "2"}))
