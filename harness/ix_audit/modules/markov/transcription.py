"""Each operation, put to `ix_transcription`."""

from functools import partial
from typing import Any

import numpy as np
from msgspec.structs import astuple

from ix_audit.calls import Json, Outcome, to_wire
from ix_audit.modules.markov import shapes
from ix_audit.modules.markov.record import MODULE
from ix_audit.subjects.transcription import Answerers, TranscriptionSubject
from ix_transcription import Malformed, Panic, Refusal, TooLarge
from ix_transcription.code_evolution import trace_model_code_evolution
from ix_transcription.implementation import Implementation
from ix_transcription.rng import StdRng

MAX_ANSWER_NUMBERS = 2**25
"""In a matrix or a run of draws; as JSON values they take eight times the room of an array."""
ORIGINAL = Implementation()


def answerers(parts: Implementation) -> Answerers:
    """Every operation, answered by a repaired or mutated transcription."""
    transcribed = (op for op, operation in MODULE.operations.items() if operation.transcribed)
    return {op: partial(answer, op, parts=parts) for op in transcribed}


def subject_with(parts: Implementation, name: str = "transcription") -> TranscriptionSubject:
    return TranscriptionSubject(answerers(parts), name)


def answer(op: str, arguments: Any, parts: Implementation = ORIGINAL) -> Outcome:
    try:
        return Outcome("ok", _value(op, arguments, parts))
    except Refusal as error:
        return Outcome("error", str(error))
    except Malformed as error:
        return Outcome("error", f"malformed arguments: {error}")
    except Panic as error:
        return Outcome("panic", str(error))
    except TooLarge as error:
        return Outcome("unsupported", str(error))


def _value(op: str, args: Any, parts: Implementation) -> Json:
    match op:
        case "handler.markov":
            return parts.markov_handler(args, parts.chain)
        case "handler.viterbi":
            return parts.viterbi_handler(args, parts.hmm)
        case "code.model_code_evolution" | "trace.model_code_evolution":
            fit = trace_model_code_evolution if op.startswith("trace.") else parts.code_evolution
            return _fields(op, fit(args.quality_history, args.n_states, parts.chain))
        case "rng.u64" | "rng.f64":
            _require_answerable(args.count)
            rng = StdRng(args.seed)
            rng.skip(args.skip)
            return _plain(rng.u64(args.count) if op == "rng.u64" else rng.f64(args.count))
    if isinstance(args, shapes.HmmParameters):
        model = parts.hmm(args.initial, args.transition, args.emission)
        return _of_method(op, model, astuple(args)[3:])
    chain = parts.chain(args.transition)
    if op == "chain.absorbing_states":
        return parts.absorbing_chain(chain).absorbing_states
    return _of_method(op, chain, astuple(args)[1:])


def _of_method(op: str, model: Any, given: tuple[Any, ...]) -> Json:
    """The method is named like the operation, and takes the arguments in their order."""
    group, name = op.split(".")
    if name == "new":
        sizes = MODULE.operations[op].answer.__struct_fields__
        return {size: getattr(model, size)() for size in sizes}
    if name in ("backward", "forward_backward"):
        _require_answerable(len(given[0]) * model.n_states())
    returned = getattr(model, f"trace_{name}" if group == "trace" else name)(*given)
    if name == "viterbi":
        return {"path": returned[0], "log_probability": _plain(returned[1])}
    if group == "trace" or name == "baum_welch":
        return _fields(op, returned)
    return returned if isinstance(returned, list) else _plain(returned)


def _require_answerable(numbers: int) -> None:
    if numbers > MAX_ANSWER_NUMBERS:
        raise TooLarge(f"an answer longer than the limit of {MAX_ANSWER_NUMBERS:,} numbers")


def _fields(op: str, returned: object) -> dict[str, Json]:
    """Those that the operation's answer has."""
    names = MODULE.operations[op].answer.__struct_fields__
    return {name: _plain(getattr(returned, name)) for name in names}


def _plain(value: Any) -> Json:
    if isinstance(value, np.ndarray):
        return value.tolist() if np.isfinite(value).all() else to_wire(value.tolist())
    return to_wire(value)
