"""Deliberately wrong subjects. Each must be caught, and never excused by a known cause."""

import numpy as np
import pytest

from ix_audit.calls import Call, Outcome
from ix_audit.judge import judge
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.judge import miniature
from tests.judge.calls import ordinary_calls
from tests.markov_data import RULED


def misreads(field, change, ask=miniature.ask):
    """A subject that answers the call with one argument changed."""
    return lambda call: ask(Call(call.op, call.args | {field: change(call.args[field])}))


def misreports(change, field=None, ask=miniature.ask):
    """A subject that changes its answer, or one field of it."""

    def answer(call):
        value = ask(call).value
        return Outcome("ok", value | {field: change(value[field])} if field else change(value))

    return answer


def computes(operation):
    return lambda call: miniature.ask(call, operation)


def transposed(rows):
    return miniature.rescaled(np.transpose(rows)).tolist()


def uniform(values):
    return miniature.rescaled(np.ones_like(values)).tolist()


def sticky(rows):
    return (0.7 * np.array(rows) + 0.3 * np.eye(len(rows))).tolist()


def scaled(factor):
    return lambda values: (np.array(values) * factor).tolist()


def nudged(vector):
    return [vector[0] + 5e-6, vector[1] - 5e-6, *vector[2:]]


def one_more(count):
    return count + 1


def filtered(**model):
    return miniature.rescaled(np.exp(miniature.recursions(**model)[0])).tolist()


def never_updates(part):
    return computes(lambda **args: miniature.baum_welch(frozen=part, **args))


ix = TranscriptionSubject().ask
FAULTS = {
    "chain.new": {"n_states": misreports(one_more, "n_states")},
    "chain.state_distribution": {
        "transposed": misreads("transition", transposed),
        "one step more": misreads("steps", one_more),
        "nudged": misreports(nudged),
    },
    "chain.stationary_distribution": {
        "transposed": misreads("transition", transposed),
        "three iterations": misreads("max_iter", lambda _: 3, ix),
        "not normalised": misreports(scaled(1.0001)),
        "nudged": misreports(nudged),
    },
    "chain.simulate": {
        "one step more": misreads("steps", one_more),
        "wrong start": misreads("start_state", one_more),
        "sticky": misreads("transition", sticky),
        "greedy": misreads(
            "transition", lambda rows: np.eye(len(rows))[np.argmax(rows, 1)].tolist()
        ),
    },
    "chain.mean_first_passage": {
        "zero": misreports(lambda _: 0.0),
        "one step more": misreports(one_more),
        "infinite": misreports(lambda _: "Infinity"),
        "hidden cutoff": misreads("max_steps", lambda _: 2, ix),
    },
    "chain.is_ergodic": {"always false": misreports(lambda _: False)},
    "chain.absorbing_states": {
        "none": misreports(lambda _: []),
        "twice": misreports(lambda states: states * 2),
    },
    "hmm.new": {"n_observations": misreports(one_more, "n_observations")},
    "hmm.forward": {
        "transposed": misreads("transition", transposed),
        "last symbol dropped": misreads("observations", lambda symbols: symbols[:-1]),
        "eighth digit": misreports(scaled(1 + 1e-8)),
    },
    "hmm.backward": {
        "transposed": misreads("transition", transposed),
        "transposed and scaled": misreads("transition", transposed, ix),
        "misscaled": misreports(scaled(1.0001), ask=ix),
        "reversed": misreports(lambda rows: rows[::-1]),
    },
    "hmm.forward_backward": {
        "filtering": computes(filtered),
        "nudged": misreports(lambda rows: [*rows[:-1], nudged(rows[-1])]),
        "a row short": misreports(lambda rows: rows[1:]),
    },
    "hmm.viterbi": {
        "no transitions": misreads("transition", uniform),
        "no initial": misreads("initial", uniform),
        "wrong score": misreports(scaled(1 + 1e-8), "log_probability"),
        "no backtracking": misreports(lambda path: [0] * (len(path) - 1) + path[-1:], "path"),
    },
    "hmm.map_estimate": {
        "viterbi": computes(lambda **model: miniature.viterbi(**model)["path"]),
        "counts from 1": misreports(lambda path: list(map(one_more, path))),
    },
    "hmm.baum_welch": {
        "initial kept": never_updates("initial"),
        "transition kept": never_updates("transition"),
        "emission kept": never_updates("emission"),
        "one more": misreads("max_iter", one_more),
        "one fewer": misreads("max_iter", lambda count: count - 1),
        "tol ignored": misreads("tol", lambda _: 0),
    },
    "handler.markov": {
        "n_states": misreports(one_more, "n_states"),
        "is_ergodic": misreports(lambda _: False, "is_ergodic"),
        "nulls": misreports(lambda vector: [None] * len(vector), "stationary_distribution"),
    },
    "handler.viterbi": {
        "null": misreports(lambda _: None, "log_probability"),
        "reversed": misreports(lambda path: path[::-1], "path"),
    },
    "code.model_code_evolution": {
        "one bin more": misreads("n_states", one_more),
        "reversed": misreads("quality_history", lambda scores: scores[::-1]),
        "smoothing": computes(lambda **args: miniature.code_evolution(smoothing=1e-2, **args)),
        "edges": misreports(scaled(1.000001), "states"),
        "steady state": misreports(nudged, "steady_state"),
        "time": misreports(lambda time: 2 * time + 1, "mean_time_to_critical"),
        "current state": misreports(one_more, "current_state"),
    },
    "rng.u64": {"one skipped": misreads("skip", one_more, ix)},
    "rng.f64": {
        "single precision": misreports(lambda draws: np.float32(draws).tolist(), ask=ix),
        "one more": misreads("count", one_more, ix),
    },
}


@pytest.mark.parametrize(("op", "name"), [(op, name) for op in FAULTS for name in FAULTS[op]])
def test_a_planted_fault_is_caught_and_unexplained(op, name):
    rulings = [judge(call, FAULTS[op][name](call)) for call in ordinary_calls(op, 12)]
    assert {ruling.cause for ruling in rulings if ruling.verdict == "diverges"} == {"unexplained"}


@pytest.mark.parametrize("op", RULED)
@pytest.mark.parametrize(
    ("outcome", "kind"),
    [
        (Outcome("error", "no"), "valid_input_refused"),
        (Outcome("panic", "no"), "panic"),
        (Outcome("panic", "no", unanswered=True), "no_reply"),
        (Outcome("ok", "nonsense"), "wrong_value"),
    ],
)
def test_valid_input_needs_an_answer(op, outcome, kind):
    (call,) = ordinary_calls(op, 1)
    ruling = judge(call, outcome)
    assert (ruling.verdict, ruling.kind, ruling.cause) == ("diverges", kind, "unexplained")
    assert ruling.truth == judge(call, miniature.ask(call)).truth
