"""One test for each registered prediction, against the pin."""

import pytest
from msgspec.structs import replace

from ix_audit.audit.asking import Ask
from ix_audit.audit.context import Context
from ix_audit.audit.predictions import run_prediction
from ix_audit.calls import Call, Outcome
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import check_lock
from ix_audit.modules.markov.measures import lesson
from ix_audit.pin.checkout import Checkout
from ix_audit.subjects.transcription import TranscriptionSubject

CATALOG = Catalog()
PREDICTIONS = {p.id: (e.experiment, p) for e in CATALOG.experiments for p in e.predictions}
HIDDEN_BY_IX = {"section-6-arrivals", "section-6-one-walk"}


@pytest.fixture(scope="module")
def context():
    return Context(TranscriptionSubject())


def test_the_predictions_match_their_lock():
    assert check_lock(CATALOG).predictions.keys() == PREDICTIONS.keys()


def test_no_two_experiments_share_a_number():
    assert len({each.name for each in CATALOG.experiments}) == len(CATALOG.experiments)


@pytest.mark.parametrize("name", PREDICTIONS)
def test_prediction(context, name):
    result = run_prediction(context, *PREDICTIONS[name])
    assert result.verdict == ("refuted" if result.erratum else "confirmed")
    assert result.evidence == ("transcribed" if name in HIDDEN_BY_IX else "recorded")


def test_no_prediction_is_stale_in_the_checkout(ix_checkout):
    context = Context(TranscriptionSubject(), Checkout(ix_checkout))
    readings = [context.prober.read(prediction) for _, prediction in PREDICTIONS.values()]
    assert context.changed_functions(readings) == []


@pytest.mark.parametrize(
    ("name", "against_truth", "truth"),
    [
        ("experiment-1-odd-steps", "diverges", ["1/4", "1/2", "1/4"]),
        ("experiment-1-odd-not-ergodic", "agrees", False),
        ("experiment-2-wielandt-11", "diverges", True),
        ("experiment-3-cutoff-10", "diverges", "10"),
        ("experiment-3-cutoff-1000", "within_noise", "10"),
        ("experiment-3-kac", "agrees", "7/4"),
        ("experiment-7-asymmetric-steps", "agrees", 7),
    ],
)
def test_a_confirmed_prediction_may_be_a_wrong_answer(context, name, against_truth, truth):
    result = run_prediction(context, *PREDICTIONS[name])
    assert (result.verdict, result.against_truth) == ("confirmed", against_truth)
    assert result.truth == {"ok": truth}


def test_re_estimations_counted_from_outside_are_those_made_inside(context):
    training = PREDICTIONS["experiment-7-asymmetric-model"][1].call.as_call().args
    for tol in (1e-10, 1e-2, 5.0, 0.0):
        args = training | {"tol": tol, "max_iter": 12}
        inside = TranscriptionSubject().ask(Call("trace.baum_welch", args)).value
        outside = lesson.re_estimations.function(Ask(context.prober.interview), **args)
        assert outside == inside["re_estimations"]


class Twisted(TranscriptionSubject):
    def __init__(self, twist):
        super().__init__(name="twisted")
        self.twist = twist

    def ask(self, call):
        return self.twist(call, super().ask)


def shifted(value):
    if isinstance(value, list):
        return [shifted(item) for item in value]
    if isinstance(value, dict):
        return {key: shifted(item) for key, item in value.items()}
    if value is None or isinstance(value, bool):
        return 0.0 if value is None else not value
    return value + 1 if isinstance(value, int) else value * 0.8


def every_number_off(call, ask):
    outcome = ask(call)
    if call.op == "hmm.baum_welch":
        return outcome
    return Outcome("ok", shifted(outcome.value)) if outcome.kind == "ok" else Outcome("error", "no")


def never_refuses(call, ask):
    outcome = ask(call)
    return outcome if outcome.kind == "ok" else Outcome("ok", 0.0)


def never_trains(call, ask):
    return ask(Call(call.op, call.args | {"max_iter": 0}) if call.op == "hmm.baum_welch" else call)


def learns_one_state(call, ask):
    if call.op != "hmm.baum_welch":
        return ask(call)
    return ask(Call(call.op, call.args | {"initial": [1, 0], "transition": [[1, 0], [0, 1]]}))


def misplaces_the_states(call, ask):
    if call.op == "code.model_code_evolution":
        return ask(Call(call.op, call.args | {"n_states": 2}))
    if call.op == "hmm.forward_backward":
        return Outcome("ok", [row[::-1] for row in ask(call).value])
    if call.op == "hmm.map_estimate":
        return Outcome("ok", sorted(ask(call).value))
    return ask(call)


@pytest.fixture(scope="module")
def wrong_probers(context):
    twists = every_number_off, never_refuses, never_trains, learns_one_state, misplaces_the_states
    return [context.prober_for(Twisted(twist)) for twist in twists]


@pytest.mark.parametrize("name", [name for name, (_, p) in PREDICTIONS.items() if not p.erratum])
def test_a_wrong_subject_refutes(wrong_probers, name):
    assert any(prober.read(PREDICTIONS[name][1]).passed is False for prober in wrong_probers)


def test_gains_too_small_to_prove_are_not_counted_as_none(context):
    experiment, prediction = PREDICTIONS["section-6-increases"]
    converging = {
        "transition": [[0.4, 0.6], [0.6, 0.4]],
        "emission": [[0.6, 0.4], [0.4, 0.6]],
        "observations": [0, 1] * 5,
        "max_iter": 25,
    }
    result = run_prediction(
        context, experiment, replace(prediction, given=prediction.given | converging)
    )
    assert result.truth == {"unsupported": "two log-likelihoods are too close to tell apart"}
    assert result.against_truth == "undecided"
