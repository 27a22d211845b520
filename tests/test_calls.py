import math

import pytest

from ix_audit.calls import Call, Outcome, decode_json, from_wire, to_wire
from ix_audit.errors import InputError, LimitError
from ix_audit.operations import parse_arguments, parse_packed_arguments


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


@pytest.mark.parametrize("level", ["[[],", '["]",', '["][",', '["\\"]",', "[{}, "])
@pytest.mark.parametrize("form", [str, str.encode])
def test_neither_rows_nor_brackets_in_strings_hide_depth(level, form):
    assert decode_json(form(level * 31 + "0" + "]" * 31))
    with pytest.raises(LimitError, match="limit of 32"):
        decode_json(form(level * 33 + "0" + "]" * 33))


def observing(observations):
    model = {"initial": [1], "transition": [[1]], "emission": [[1]]}
    return Call("hmm.forward", model | {"observations": observations})


@pytest.mark.parametrize("length", [1, 15, 16, 2**16 - 1, 2**16])
def test_small_symbols_are_packed_and_others_left_as_they_are(length):
    symbols = [(127 + k) % 128 for k in range(length)]
    assert parse_packed_arguments(observing(symbols)).observations == bytes(symbols)
    symbols[0] = 128
    assert parse_packed_arguments(observing(symbols)).observations == symbols


@pytest.mark.parametrize("symbol", [True, -1, 1.0, None, "", "a", [], [1], {}])
def test_packing_lets_no_wrong_symbol_through(symbol):
    with pytest.raises(InputError, match=r"observations\[1\]"):
        parse_packed_arguments(observing([0, symbol, 0]))


def test_arguments_are_typed():
    call = Call("chain.is_ergodic", {"transition": [["Infinity", 1]], "steps": 2})
    assert parse_arguments(call).transition == [[math.inf, 1.0]]
    with pytest.raises(InputError, match="steps"):
        parse_arguments(Call("chain.is_ergodic", {"transition": [[1]], "steps": "2"}))
