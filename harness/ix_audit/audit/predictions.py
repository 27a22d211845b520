"""Each prediction against the subject, beside the recording, transcription and truth."""

from contextlib import suppress

import msgspec

from ix_audit.audit.asking import Ask, NoValue
from ix_audit.audit.context import Context
from ix_audit.audit.matchers import matches
from ix_audit.audit.measures import find_measure
from ix_audit.audit.probes import Reading, selected
from ix_audit.audit.results import AgainstTruth, ExperimentResult, PredictionResult
from ix_audit.calls import Call, Json, Outcome, to_wire
from ix_audit.catalog.schema import Expectation, Experiment, Prediction
from ix_audit.catalog.values import expand_runs, leaves, to_number
from ix_audit.errors import InputError, LimitError
from ix_audit.operations import OPERATIONS
from ix_audit.verdicts import PredictionVerdict

SAME_WITHIN = 1e-6
_VERDICTS: dict[bool | None, PredictionVerdict] = {
    True: "confirmed",
    False: "refuted",
    None: "undecided",
}


def run_prediction(context: Context, experiment: int, prediction: Prediction) -> PredictionResult:
    reading = context.prober.read(prediction)
    stale = context.changed_functions([reading])
    truth = _truth(context, prediction, reading)
    against_truth, divergence = _against_truth(context, reading, truth)
    return PredictionResult(
        id=prediction.id,
        experiment=experiment,
        verdict="undecided" if stale else _VERDICTS[reading.passed],
        against_truth="undecided" if stale else against_truth,
        origin=prediction.origin,
        says=msgspec.to_builtins(prediction.says),
        evidence=reading.evidence,
        observation=context.observe(reading),
        recorded=context.recorded.read(prediction).observed.to_json(),
        transcription=context.transcribed.read(prediction).observed.to_json(),
        truth=truth.to_json(),
        exact_facts=_exact_facts(prediction.call.as_call()) if prediction.call else {},
        divergence="" if stale else divergence,
        erratum=prediction.erratum,
        stale=stale,
    )


def is_study(prediction: Prediction) -> bool:
    """A study repeats a run with many seeds, which makes too many calls to record."""
    return bool(prediction.measure and find_measure(prediction.measure, prediction.given).is_study)


def describe_experiment(context: Context, experiment: Experiment, module: str) -> ExperimentResult:
    studies = filter(is_study, experiment.predictions)
    whole = (context.prober.read(msgspec.structs.replace(p, select="")).observed for p in studies)
    study = next(whole, Outcome("unsupported", ""))
    title, setup = msgspec.to_builtins((experiment.title, experiment.setup))
    return ExperimentResult(
        experiment.experiment,
        title,
        setup,
        study.value if study.kind == "ok" else None,
        experiment.page,
        module,
        experiment.not_run,
    )


def _exact_facts(call: Call) -> dict[str, Json]:
    operation, facts = OPERATIONS[call.op], {}
    if operation.exact_facts:
        with suppress(InputError, LookupError, TypeError):  # Invalid input has no such facts.
            facts = operation.load(operation.exact_facts)(call.args)
    return {name: to_wire(value) for name, value in facts.items() if value is not None}


def _truth(context: Context, prediction: Prediction, reading: Reading) -> Outcome:
    if prediction.exact:
        given = prediction.call.as_call().args if prediction.call else expand_runs(prediction.given)
        exact = find_measure(prediction.exact, given).function
        try:
            return Outcome("ok", to_wire(exact(Ask(context.prober.interview), **given)))
        except NoValue:
            return Outcome("unsupported", "the exact value needs an answer that was not given")
        except LimitError as error:
            return Outcome("unsupported", str(error))
    if not prediction.call:
        return Outcome("unsupported", "no exact value is defined")
    # The truth does not depend on who answered, and the default subject answers every call.
    judgement = context.transcribed.judgement(
        context.transcribed.interview.exchange(reading.exchanges[0].call)
    )
    if judgement.truth is None:
        undecided = judgement.verdict == "undecided"
        return Outcome("unsupported" if undecided else "error", judgement.reason)
    return selected(Outcome("ok", judgement.truth), prediction.select)


def _against_truth(context: Context, reading: Reading, truth: Outcome) -> tuple[AgainstTruth, str]:
    """About the predicted value alone: another part of the same reply may be wrong."""
    if "unsupported" in (reading.observed.kind, truth.kind):
        return "undecided", ""
    if reading.observed.kind == truth.kind == "ok" and _same(reading.observed.value, truth.value):
        return "agrees", ""
    judgements = [context.prober.judgement(exchange) for exchange in reading.exchanges]
    for judgement in judgements:
        if judgement.verdict == "diverges":
            return "diverges", judgement.reason
    if not reading.probe.call or judgements[0].verdict != "agrees" or truth.value is None:
        return "undecided", ""
    return "within_noise" if OPERATIONS[reading.probe.call.op].estimates else "agrees", ""


def _same(observed: Json, truth: Json) -> bool:
    if all(to_number(value) is not None for value in leaves(truth)):
        return matches(observed, Expectation(close_to=truth, within=SAME_WITHIN))
    return matches(observed, Expectation(equals=truth))
