"""Each operation, put to `ix_transcription`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ix_audit.calls import Json, Outcome, to_wire
from ix_audit.modules.markov import shapes
from ix_audit.modules.markov.record import MODULE
from ix_audit.subjects.transcription import Answerers, TranscriptionSubject
from ix_transcription import Malformed, Panic, Refusal, TooLarge
from ix_transcription.code_evolution import trace_model_code_evolution
from ix_transcription.hmm import HiddenMarkovModel
from ix_transcription.implementation import Implementation
from ix_transcription.rng import StdRng

MAX_ANSWER_NUMBERS = 2**25
"""In a matrix or a run of draws; as JSON values they take eight times the room of an array."""
ORIGINAL = Implementation()


def answerers(parts: Implementation) -> Answerers:
    """Every operation, answered by a repaired or mutated transcription."""
    return {
        op: partial(MODULE.load(operation.transcribed), parts=parts)
        for op, operation in MODULE.operations.items()
        if operation.transcribed
    }


def subject_with(parts: Implementation, name: str = "transcription") -> TranscriptionSubject:
    return TranscriptionSubject(answerers(parts), name)


def _as_outcome(function: Callable[[Implementation, Any], Json]) -> Callable[..., Outcome]:
    def answer(arguments: Any, parts: Implementation = ORIGINAL) -> Outcome:
        try:
            return Outcome("ok", function(parts, arguments))
        except Refusal as error:
            return Outcome("error", str(error))
        except Malformed as error:
            return Outcome("error", f"malformed arguments: {error}")
        except Panic as error:
            return Outcome("panic", str(error))
        except TooLarge as error:
            return Outcome("unsupported", str(error))

    return answer


@_as_outcome
def chain_new(parts: Implementation, args: shapes.ChainArguments) -> Json:
    return {"n_states": parts.chain(args.transition).n_states()}


@_as_outcome
def state_distribution(parts: Implementation, args: shapes.DistributionArguments) -> Json:
    return _plain(parts.chain(args.transition).state_distribution(args.initial, args.steps))


@_as_outcome
def stationary_distribution(parts: Implementation, args: shapes.StationaryArguments) -> Json:
    return _plain(parts.chain(args.transition).stationary_distribution(args.max_iter, args.tol))


@_as_outcome
def trace_stationary_distribution(parts: Implementation, args: shapes.StationaryArguments) -> Json:
    trace = parts.chain(args.transition).trace_stationary_distribution(args.max_iter, args.tol)
    return _fields(trace, "passes", "converged")


@_as_outcome
def simulate(parts: Implementation, args: shapes.SimulateArguments) -> Json:
    return parts.chain(args.transition).simulate(args.start_state, args.steps, args.seed)


@_as_outcome
def mean_first_passage(parts: Implementation, args: shapes.PassageArguments) -> Json:
    return _plain(parts.chain(args.transition).mean_first_passage(*_walks(args)))


@_as_outcome
def trace_mean_first_passage(parts: Implementation, args: shapes.PassageArguments) -> Json:
    return parts.chain(args.transition).trace_mean_first_passage(*_walks(args))._asdict()


@_as_outcome
def is_ergodic(parts: Implementation, args: shapes.ErgodicArguments) -> Json:
    return parts.chain(args.transition).is_ergodic(args.steps)


@_as_outcome
def absorbing_states(parts: Implementation, args: shapes.ChainArguments) -> Json:
    return parts.absorbing_chain(parts.chain(args.transition)).absorbing_states


@_as_outcome
def hmm_new(parts: Implementation, args: shapes.HmmParameters) -> Json:
    model = _hmm(parts, args)
    return {"n_states": model.n_states(), "n_observations": model.n_observations()}


@_as_outcome
def forward(parts: Implementation, args: shapes.ObservedArguments) -> Json:
    return _plain(_hmm(parts, args).forward(args.observations))


@_as_outcome
def backward(parts: Implementation, args: shapes.ObservedArguments) -> Json:
    return _plain(_hmm_for_a_table(parts, args).backward(args.observations))


@_as_outcome
def forward_backward(parts: Implementation, args: shapes.ObservedArguments) -> Json:
    return _plain(_hmm_for_a_table(parts, args).forward_backward(args.observations))


@_as_outcome
def viterbi(parts: Implementation, args: shapes.ObservedArguments) -> Json:
    path, log_probability = _hmm(parts, args).viterbi(args.observations)
    return {"path": path, "log_probability": _plain(log_probability)}


@_as_outcome
def map_estimate(parts: Implementation, args: shapes.ObservedArguments) -> Json:
    return _hmm(parts, args).map_estimate(args.observations)


@_as_outcome
def baum_welch(parts: Implementation, args: shapes.TrainingArguments) -> Json:
    trained = _hmm(parts, args).baum_welch(args.observations, args.max_iter, args.tol)
    return _fields(trained, "initial", "transition", "emission")


@_as_outcome
def trace_baum_welch(parts: Implementation, args: shapes.TrainingArguments) -> Json:
    trace = _hmm(parts, args).trace_baum_welch(args.observations, args.max_iter, args.tol)
    return _fields(trace, "re_estimations", "log_likelihoods")


@_as_outcome
def markov_tool(parts: Implementation, args: Json) -> Json:
    return parts.markov_handler(args, parts.chain)


@_as_outcome
def viterbi_tool(parts: Implementation, args: Json) -> Json:
    return parts.viterbi_handler(args, parts.hmm)


@_as_outcome
def code_evolution(parts: Implementation, args: shapes.EvolutionArguments) -> Json:
    model = parts.code_evolution(args.quality_history, args.n_states, parts.chain)
    return _fields(model, *model._fields)


@_as_outcome
def trace_code_evolution(parts: Implementation, args: shapes.EvolutionArguments) -> Json:
    trace = trace_model_code_evolution(args.quality_history, args.n_states, parts.chain)
    return _fields(trace, *trace._fields)


@_as_outcome
def draw_u64(_: Implementation, args: shapes.DrawArguments) -> Json:
    return _plain(_generator(args).u64(args.count))


@_as_outcome
def draw_f64(_: Implementation, args: shapes.DrawArguments) -> Json:
    return _plain(_generator(args).f64(args.count))


def _walks(args: shapes.PassageArguments) -> tuple[int, int, int, int, int]:
    return args.from_state, args.to_state, args.n_simulations, args.max_steps, args.seed


def _hmm(parts: Implementation, args: shapes.HmmParameters) -> HiddenMarkovModel:
    return parts.hmm(args.initial, args.transition, args.emission)


def _hmm_for_a_table(parts: Implementation, args: shapes.ObservedArguments) -> HiddenMarkovModel:
    model = _hmm(parts, args)
    _require_answerable(len(args.observations) * model.n_states())
    return model


def _generator(args: shapes.DrawArguments) -> StdRng:
    _require_answerable(args.count)
    rng = StdRng(args.seed)
    rng.skip(args.skip)
    return rng


def _require_answerable(numbers: int) -> None:
    if numbers > MAX_ANSWER_NUMBERS:
        raise TooLarge(f"an answer longer than the limit of {MAX_ANSWER_NUMBERS:,} numbers")


def _fields(record: object, *names: str) -> dict[str, Json]:
    return {name: _plain(getattr(record, name)) for name in names}


def _plain(value: Any) -> Json:
    if isinstance(value, np.ndarray):
        return value.tolist() if np.isfinite(value).all() else to_wire(value.tolist())
    return to_wire(value)
