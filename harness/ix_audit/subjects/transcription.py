"""The transcription as a subject."""

from typing import Any

import numpy as np

from ix_audit.calls import Call, Json, Outcome, to_wire
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS, parse_arguments
from ix_audit.subjects.base import Subject
from ix_transcription import Malformed, Panic, Refusal, TooLarge
from ix_transcription.code_evolution import trace_model_code_evolution
from ix_transcription.hmm import HiddenMarkovModel
from ix_transcription.implementation import Implementation
from ix_transcription.rng import StdRng
from ix_transcription.speed import thrifty_unless_forced

MAX_ANSWER_NUMBERS = 2**25
"""In a matrix or a run of draws; as JSON values they take eight times the room of an array."""


class TranscriptionSubject(Subject):
    """Answers in this process, from the transcription or from one with some parts replaced."""

    evidence = "transcribed"

    def __init__(self, parts: Implementation | None = None, name: str = "transcription") -> None:
        self.parts = parts or Implementation()
        self.name = name

    def ask(self, call: Call) -> Outcome:
        if call.op == "hello":
            identity = {"protocol": 1, "name": self.name, "evidence": self.evidence}
            return Outcome("ok", identity | {"operations": list(OPERATIONS)})
        if call.op not in OPERATIONS:
            return Outcome("unsupported", f"unknown operation {call.op!r}")
        try:
            with thrifty_unless_forced():
                return Outcome("ok", self._answer(call))
        except (InputError, Refusal) as error:
            return Outcome("error", str(error))
        except Malformed as error:
            return Outcome("error", f"malformed arguments of {call.op}: {error}")
        except Panic as error:
            return Outcome("panic", str(error))
        except TooLarge as error:
            return Outcome("unsupported", str(error))
        except MemoryError:
            return Outcome("unsupported", "more memory than the limit set for this process")

    def _answer(self, call: Call) -> Json:
        parts = self.parts
        if call.op == "handler.markov":
            return parts.markov_handler(call.args, parts.chain)
        if call.op == "handler.viterbi":
            return parts.viterbi_handler(call.args, parts.hmm)
        args = parse_arguments(call)
        if hasattr(args, "emission"):
            model = parts.hmm(args.initial, args.transition, args.emission)
            return _ask_hmm(model, call.op, args)
        if hasattr(args, "transition"):
            return _ask_chain(parts, call.op, args)
        if hasattr(args, "quality_history"):
            return _ask_evolution(parts, call.op, args)
        return _ask_generator(call.op, args)


def _ask_chain(parts: Implementation, op: str, args: Any) -> Json:
    chain = parts.chain(args.transition)
    match op:
        case "chain.new":
            return {"n_states": chain.n_states()}
        case "chain.state_distribution":
            return _plain(chain.state_distribution(args.initial, args.steps))
        case "chain.stationary_distribution":
            return _plain(chain.stationary_distribution(args.max_iter, args.tol))
        case "trace.stationary_distribution":
            trace = chain.trace_stationary_distribution(args.max_iter, args.tol)
            return {"passes": trace.passes, "converged": trace.converged}
        case "chain.simulate":
            return chain.simulate(args.start_state, args.steps, args.seed)
        case "chain.is_ergodic":
            return chain.is_ergodic(args.steps)
        case "chain.absorbing_states":
            return parts.absorbing_chain(chain).absorbing_states
    walks = args.from_state, args.to_state, args.n_simulations, args.max_steps, args.seed
    if op == "trace.mean_first_passage":
        return chain.trace_mean_first_passage(*walks)._asdict()
    return _plain(chain.mean_first_passage(*walks))


def _ask_hmm(model: HiddenMarkovModel, op: str, args: Any) -> Json:
    match op:
        case "hmm.new":
            return {"n_states": model.n_states(), "n_observations": model.n_observations()}
        case "hmm.forward":
            return _plain(model.forward(args.observations))
        case "hmm.viterbi":
            path, log_probability = model.viterbi(args.observations)
            return {"path": path, "log_probability": _plain(log_probability)}
        case "hmm.map_estimate":
            return model.map_estimate(args.observations)
        case "hmm.baum_welch":
            trained = model.baum_welch(args.observations, args.max_iter, args.tol)
            return _fields(trained, "initial", "transition", "emission")
        case "trace.baum_welch":
            trace = model.trace_baum_welch(args.observations, args.max_iter, args.tol)
            return _fields(trace, "re_estimations", "log_likelihoods")
    _require_answerable(len(args.observations) * model.n_states())
    smooth = model.backward if op == "hmm.backward" else model.forward_backward
    return _plain(smooth(args.observations))


def _ask_evolution(parts: Implementation, op: str, args: Any) -> Json:
    run = trace_model_code_evolution if op.startswith("trace.") else parts.code_evolution
    result = run(args.quality_history, args.n_states, parts.chain)
    return _fields(result, *result._fields)


def _ask_generator(op: str, args: Any) -> Json:
    rng = StdRng(args.seed)
    rng.skip(args.skip)
    _require_answerable(args.count)
    return _plain(rng.u64(args.count) if op == "rng.u64" else rng.f64(args.count))


def _require_answerable(numbers: int) -> None:
    if numbers > MAX_ANSWER_NUMBERS:
        raise TooLarge(f"an answer longer than the limit of {MAX_ANSWER_NUMBERS:,} numbers")


def _fields(record: object, *names: str) -> dict[str, Json]:
    return {name: _plain(getattr(record, name)) for name in names}


def _plain(value: Any) -> Json:
    if isinstance(value, np.ndarray):
        return value.tolist() if np.isfinite(value).all() else to_wire(value.tolist())
    return to_wire(value)
