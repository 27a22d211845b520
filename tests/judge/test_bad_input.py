import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.judge.causes import all_causes
from tests.judge import miniature
from tests.judge.calls import WEATHER, WEATHER_HMM, ordinary_calls, ruling
from tests.markov_data import RULED

REFUSAL = Outcome("error", "no")
ODD_VALUES = [
    *(None, True, "", "NaN", "Infinity", "-Infinity", [], [[]], {}),
    *(0, 1, -1, 7, 2**64, 10**400, 0.5, 5.0, -0.0, 5e-324, 1e308, -1e308),
]


def invalidate(value, choose):
    """The value with one part replaced, dropped or doubled."""
    if not isinstance(value, list | dict) or not value or choose(range(6)) == 0:
        return choose(ODD_VALUES)
    key = choose(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, dict):
        return value | {key: invalidate(value[key], choose)}
    spoiled = [invalidate(value[key], choose)]
    return [*value[:key], *choose([spoiled, spoiled, [], [value[key]] * 2]), *value[key + 1 :]]


@pytest.mark.parametrize("op", RULED)
def test_no_call_or_outcome_raises(op):
    (call,) = ordinary_calls(op, 1)
    answer = miniature.ask(call).value

    @settings(max_examples=30)
    @given(st.randoms(), st.booleans())
    def check(generator, spoils_call):
        args = invalidate(call.args, generator.choice) if spoils_call else call.args
        value = answer if spoils_call else invalidate(answer, generator.choice)
        found = judge(Call(op, args), Outcome("ok", value))
        assert found.reason or found.verdict == "agrees"
        assert (found.cause in all_causes()) == (found.verdict == "diverges")
        json.dumps(found.truth, allow_nan=False)

    check()


@pytest.mark.parametrize(
    "call",
    [
        Call("hello"),
        Call("trace.baum_welch"),
        Call("chain.new", {"transition": "none"}),
        Call("chain.is_ergodic", {"transition": WEATHER, "steps": -1}),
        Call("rng.u64", {"seed": 2**64, "skip": 0, "count": 1}),
        Call("rng.u64", {"seed": 1, "skip": 0, "count": 10**18}),
    ],
)
def test_what_cannot_be_judged_is_undecided(call):
    found = judge(call, REFUSAL)
    assert found.verdict == "undecided"
    assert found.reason


def test_a_draw_too_large_for_a_double_is_wrong():
    assert ruling("rng.u64", [10**400], seed=1, skip=0, count=1).kind == "wrong_value"


def test_unsupported_is_undecided():
    assert (
        ruling("chain.new", Outcome("unsupported", ""), transition=WEATHER).verdict == "undecided"
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"initial": [], "transition": [], "emission": []}, "empty-model"),
        ({"transition": [[1], [1]]}, "wrong-shape"),
        ({"emission": [[1], [0.5, 0.5]]}, "wrong-shape"),
        ({"initial": [1]}, "wrong-shape"),
        ({"initial": [0.5, 0.500002]}, "row-sum"),
        ({"initial": [1e308, 1e308]}, "row-sum"),
        ({"initial": [1.5, -0.5]}, "negative-entry"),
        ({"initial": [math.inf, -math.inf]}, "non-finite-entry"),
        ({"observations": [3]}, "symbol-out-of-range"),
    ],
)
def test_invalid_input_must_be_refused(change, cause):
    args = WEATHER_HMM | {"observations": []} | change
    accepted = ruling("hmm.forward", -1.0, **args)
    assert (accepted.kind, accepted.cause) == ("invalid_input_accepted", cause)
    assert ruling("hmm.forward", REFUSAL, **args).verdict == "agrees"


@pytest.mark.parametrize(
    ("entry", "if_accepted", "if_refused"),
    [
        (0.5000009, "agrees", "diverges"),
        (0.500001, "agrees", "undecided"),
        (0.5000010000000001, "undecided", "agrees"),
        (0.5000011, "diverges", "agrees"),
    ],
)
def test_a_row_at_the_edge_of_the_tolerance_accuses_nobody(entry, if_accepted, if_refused):
    rows = [[0.5, entry], [0.5, 0.5]]
    assert ruling("chain.new", {"n_states": 2}, transition=rows).verdict == if_accepted
    assert ruling("chain.new", REFUSAL, transition=rows).verdict == if_refused


@pytest.mark.parametrize("steps", [True, 1.5, -1, "3", None, 0])
def test_a_tool_must_refuse_what_its_schema_rejects(steps):
    args, reply = {"transition_matrix": WEATHER, "steps": steps}, miniature.markov_tool(WEATHER, 1)
    assert ruling("handler.markov", REFUSAL, **args).verdict == "agrees"
    assert ruling("handler.markov", reply, **args).kind == "invalid_input_accepted"


def test_a_tool_may_read_whole_floats_as_integers():
    reply = miniature.viterbi(**WEATHER_HMM, observations=[0, 2])
    args = WEATHER_HMM | {"observations": [0.0, 2]}
    assert ruling("handler.viterbi", reply, **args).verdict == "agrees"
    assert ruling("handler.viterbi", REFUSAL, **args).cause == "integral-float"
