"""The rules accept every right answer, and name a cause only for the answer that it explains."""

from fractions import Fraction
from itertools import product

import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.modules.memristive.engine import Engine
from ix_audit.operations import OPERATIONS
from ix_audit.reference import Chain
from ix_audit.reference.memristive.arrival import Arrival
from ix_audit.rust.adapter import adapters
from ix_audit.search.sampler import generate
from ix_audit.subjects.sameness import same_outcome
from tests.memristive.recorded import AT_THE_PIN, REMEDIED, spoiled

SAMPLES = {call.op: (call, outcome) for call, outcome in AT_THE_PIN if "sample" in call.id}
THREE = [[7, 0.2], [3, 0.5], [5, 0.3]]
TIED = [[0, 0.4], [1, 0.3], [2, 0.3]]


def ruling(name, args, answer, kind="ok"):
    """The cause of a divergence, or else the verdict."""
    judgement = judge(Call(f"memristive.{name}", args), Outcome(kind, answer))
    return judgement.cause or judgement.verdict


def test_the_remedied_crate_agrees_throughout():
    assert [call.id for call, outcome in REMEDIED if judge(call, outcome).verdict != "agrees"] == []


@pytest.mark.parametrize("op", SAMPLES)
def test_any_spoiled_part_of_a_right_answer_is_wrong(op):
    call, right = SAMPLES[op]
    assert judge(call, right).verdict == "agrees"
    for wrong in spoiled(right.value):
        if op == "memristive.engine_draws" and wrong["states"] != right.value["states"]:
            continue  # They only label the counts.
        assert judge(call, Outcome("ok", wrong)).cause == "unexplained", wrong
    assert judge(call, Outcome("error", "no")).kind == "valid_input_refused"


@pytest.mark.parametrize("name", ["counts", "variable_order", "modulate", "engine", "engine_draws"])
def test_a_prediction_lists_each_state_once(name):
    call, outcome = SAMPLES[f"memristive.{name}"]
    right = outcome.value
    states, (first, *others) = right["states"], right["probabilities"]
    for added, probabilities in [
        ([99, 99], [first, *others, 5, -5]),
        (states[:1], [first + 5, *others, -5]),
        (states[:1], [first / 2, *others, first / 2]),
        (states[:1], [first, *others, 0]),
        ([99], [first, *others]),
    ]:
        wrong = right | {"states": states + added, "probabilities": probabilities}
        assert judge(call, Outcome("ok", wrong)).cause == "unexplained", wrong


def test_a_state_that_the_call_repeats_may_be_repeated():
    args = {"alpha": 0.1, "beta": 0, "g_min": 0.5, "uses": [], "context": [0]}
    args["base"] = [[1, 0.5], [1, 0.5]]
    answer = {"states": [1, 1], "conductances": [0.5, 0.5]}
    assert ruling("modulate", args, answer | {"probabilities": [0.5, 0.5]}) == "agrees"
    assert ruling("modulate", args, answer | {"probabilities": [6, -5]}) == "unexplained"


@pytest.mark.parametrize(
    ("count", "sparsity", "expected"),
    [
        (1, 1 - 4 / 9, "agrees"),
        (0, 1 - 3 / 6, "unexplained"),  # The empty tensor took over the lower order.
    ],
)
def test_a_tensor_keeps_its_order_after_a_merge(count, sparsity, expected):
    args = {"max_order": 2, "observations": [], "order_gap": -1, "merged": [[[], 0]]}
    args |= {"later": [[[0, 1], 2]], "context": [0, 1]}
    answer = {"states": [2] * count, "probabilities": [1] * count, "context_count": count}
    assert ruling("counts", args, answer | {"state_count": 3, "sparsity": sparsity}) == expected


def test_a_known_fault_hides_no_other():
    known = [(c, o) for c, o in AT_THE_PIN if o.kind == "ok" and judge(c, o).verdict == "diverges"]
    assert len(known) > 10
    for call, outcome in known:
        for wrong in spoiled(outcome.value):
            if call.op != "memristive.engine_draws" or wrong["states"] == outcome.value["states"]:
                assert judge(call, Outcome("ok", wrong)).cause in ("unexplained", ""), wrong


@pytest.mark.parametrize(
    ("name", "args", "counts", "expected"),
    [
        ("greedy", {"distribution": [[0, 0.5], [1, 0.5]]}, [0, 1000], "agrees"),
        ("greedy", {"distribution": [[0, 0.5], [1, 0.5]]}, [480, 520], "agrees"),
        ("greedy", {"distribution": THREE}, [0, 999, 1], "unexplained"),
        ("greedy", {"distribution": []}, [], "agrees"),
        ("top_k", {"distribution": TIED, "k": 2}, [570, 430, 0], "agrees"),
        ("top_k", {"distribution": TIED, "k": 2}, [570, 0, 430], "agrees"),
        ("top_k", {"distribution": TIED, "k": 2}, [400, 300, 300], "unexplained"),
        ("top_k", {"distribution": THREE, "k": 2}, [0, 625, 374], "unexplained"),
        ("nucleus", {"distribution": THREE, "p": 0.8}, [0, 625, 375], "agrees"),
        ("nucleus", {"distribution": THREE, "p": 0.8}, [200, 500, 300], "agrees"),
        ("nucleus", {"distribution": THREE, "p": 0.79}, [200, 500, 300], "unexplained"),
        ("temperature", {"distribution": THREE, "t": 0.3}, [200, 500, 300], "unexplained"),
        ("temperature", {"distribution": THREE, "t": 0}, [0, 1000, 0], "agrees"),
        ("temperature", {"distribution": THREE, "t": 0}, [1000, 0, 0], "unexplained"),
        ("temperature", {"distribution": THREE, "t": 0.01}, [0, 0, 1000], "unexplained"),
        ("temperature", {"distribution": THREE, "t": -1}, [0, 0, 1000], "undecided"),
        ("top_k", {"distribution": [[0, 0.2]], "k": 1}, [1000], "undecided"),
    ],
)
def test_draws(name, args, counts, expected):
    assert ruling(name, args, counts) == expected


@pytest.mark.parametrize(("t", "cause"), [(0, "tempered-weights-underflow"), (0.01, "unexplained")])
def test_a_panic_is_known_only_where_the_weights_underflow(t, cause):
    args = {"distribution": THREE, "t": t, "k": 2}
    assert ruling("temperature_top_k", args, "a message", "panic") == cause


@pytest.mark.parametrize(
    ("weight", "expected"),
    [(0, "unexplained"), (0.1, "agrees"), (1, "agrees"), (1.5, "unexplained")],
)
def test_the_engine_may_blend_its_memories_with_any_weight(weight, expected):
    args = {"history": [0, 1, 0, 1, 0, 2, 0], "max_order": 1, "min_observations": 1}
    args |= {"session_alpha": 0.5, "session_beta": 0, "long_term_alpha": 0, "g_min": 0}
    first = weight * 3 / 4 + (1 - weight) * 2 / 3  # 2 × 3/4 against 1 × 1/2, and 2 against 1.
    answer = {"states": [2, 1], "probabilities": [1 - first, first], "unique_states": 3}
    answer |= {"total_observations": 7, "session_observations": 7, "order_histogram": [0, 1]}
    assert ruling("engine", args, answer) == expected


def chance_by_the_counts(history, horizon):
    """On the exact chain of the last two states, whose state 16 is the freeze."""
    rows = []
    for context in product(range(4), repeat=2):
        for length in (2, 1, 0):
            ends = range(max(length, 1), len(history))
            after = [
                history[i] for i in ends if tuple(history[i - length : i]) == context[2 - length :]
            ]
            if len(after) >= 2:
                break
        share = {state: Fraction(after.count(state), len(after)) for state in after}
        rows.append({16 if s == 3 else 4 * context[1] + s: p for s, p in share.items()})
    start = [int(place == 4 * history[-2] + history[-1]) for place in range(17)]
    return float(Chain([*rows, {16: 1}]).distribution(start, horizon)[16])


def test_the_bounds_on_a_freeze_hold_the_exact_chain_and_are_often_that_alone():
    sharp = 0
    for index in range(60):
        args = generate("memristive.freeze_probability", 2, index).args
        if len(args["history"]) > 2:
            replay = Engine(args["history"], max_order=2, min_observations=2).replay()
            arrival = Arrival(replay, 4, 3)
            low, high = arrival.bounds(args["horizon"])
            exact = chance_by_the_counts(**args)
            assert arrival.blended(args["horizon"], 0)[0] == pytest.approx((exact, exact), abs=1e-9)
            assert low - 1e-9 <= exact <= high + 1e-9, args
            sharp += high - low < 1e-9
    assert sharp > 15


@pytest.mark.parametrize(
    ("history", "horizon", "within", "expected"),
    [
        ([], 2**64 - 1, 1.0, "agrees"),
        ([], 2**32, 0.0, "risk-taken-as-constant"),
        ([0, 1, 2, 3] * 3, 1, 0.0, "agrees"),
        ([0, 1, 2, 3] * 3, 1, 1.0, "agrees"),
        ([0, 1, 2, 3] * 3 + [0], 2, 1.0, "unexplained"),
    ],
)
def test_the_edges_of_a_horizon(history, horizon, within, expected):
    answer = {"within_horizon": within, "next_cycle": 0.0 if history else 0.25}
    assert (
        ruling("freeze_probability", {"history": history, "horizon": horizon}, answer) == expected
    )


def test_a_risk_that_is_constant_may_be_compounded_under_any_blend():
    args = {"history": [0, 0, 0, 0, 0, 3, 0, 0], "horizon": 3}  # By the counts alone, 1/4.
    answer = {"within_horizon": 1 - 0.76**3, "next_cycle": 0.24}
    assert ruling("freeze_probability", args, answer) == "agrees"


def test_the_suite_shows_a_shortcut_for_small_risks():
    *_, args = OPERATIONS["memristive.freeze_probability"].specification.variants[0].examples()
    risk = 4.1e-4  # Between what the two memories predict.
    answer = {"within_horizon": args["horizon"] * risk, "next_cycle": risk}
    assert ruling("freeze_probability", args, answer) == "unexplained"
    assert ruling("freeze_probability", args, answer | {"within_horizon": 1.0}) == "agrees"


def test_two_processes_may_differ_in_last_digits_and_draws_alone():
    call = Call("memristive.engine_draws", {"history": [0, 1, 2], "seed": 45})
    first = AT_THE_PIN.find(call)

    def is_same(**fields):
        return same_outcome(call, first, Outcome("ok", first.value | fields))

    assert is_same(counts=[94, 106], probabilities=[0.5000000000000001, 0.5])
    assert not is_same(probabilities=[0.5001, 0.4999])
    assert not is_same(repeatable=True)


def test_the_adapter_fills_in_an_argument_that_is_left_out():
    (source,) = (file.source for file in adapters(None).files if "memristive" in file.path)
    assert '{ args.key("min_observations")?.scalar::<usize>()? } else { 5 };' in source
