"""The table of operations: what each takes and what it answers."""

from typing import Annotated, Any

import msgspec
from msgspec import Struct

from ix_audit.calls import Call, Json, from_wire
from ix_audit.errors import InputError

Unsigned = Annotated[int, msgspec.Meta(ge=0)]
Vector = list[float]
Matrix = list[list[float]]
States = list[Unsigned]


class ChainArguments(Struct):
    transition: Matrix


class DistributionArguments(ChainArguments):
    initial: Vector
    steps: Unsigned


class StationaryArguments(ChainArguments):
    max_iter: Unsigned
    tol: float


class SimulateArguments(ChainArguments):
    start_state: Unsigned
    steps: Unsigned
    seed: Unsigned


class PassageArguments(ChainArguments, rename={"from_state": "from", "to_state": "to"}):
    from_state: Unsigned
    to_state: Unsigned
    n_simulations: Unsigned
    max_steps: Unsigned
    seed: Unsigned


class ErgodicArguments(ChainArguments):
    steps: Unsigned


class HmmParameters(Struct):
    initial: Vector
    transition: Matrix
    emission: Matrix


class ObservedArguments(HmmParameters):
    observations: States


class TrainingArguments(ObservedArguments):
    max_iter: Unsigned
    tol: float


class EvolutionArguments(Struct):
    quality_history: Vector
    n_states: Unsigned


class DrawArguments(Struct):
    seed: Unsigned
    skip: Unsigned
    count: Unsigned


class ChainSize(Struct):
    n_states: Unsigned


class HmmSize(ChainSize):
    n_observations: Unsigned


class Decoding(Struct):
    path: States
    log_probability: float


class Evolution(Struct):
    transition_matrix: Matrix
    states: Vector
    steady_state: Vector
    mean_time_to_critical: float
    current_state: Unsigned


class MarkovReply(Struct):
    stationary_distribution: list[float | None]
    n_states: Unsigned
    is_ergodic: bool


class ViterbiReply(Struct):
    path: States
    log_probability: float | None


class IterationTrace(Struct):
    passes: Unsigned
    converged: bool


class PassageTrace(Struct):
    arrived: Unsigned
    total_steps: Unsigned


class TrainingTrace(Struct):
    re_estimations: Unsigned
    log_likelihoods: Vector


class EvolutionTrace(Struct):
    arrived: Unsigned
    passes: Unsigned


class Operation(Struct, frozen=True):
    arguments: Any
    """The type of `args`; Any for a handler, whose parsing is part of what is audited."""
    answer: Any
    """The type of `ok`."""


OPERATIONS = {
    "chain.new": Operation(ChainArguments, ChainSize),
    "chain.state_distribution": Operation(DistributionArguments, Vector),
    "chain.stationary_distribution": Operation(StationaryArguments, Vector),
    "chain.simulate": Operation(SimulateArguments, States),
    "chain.mean_first_passage": Operation(PassageArguments, float),
    "chain.is_ergodic": Operation(ErgodicArguments, bool),
    "chain.absorbing_states": Operation(ChainArguments, States),
    "hmm.new": Operation(HmmParameters, HmmSize),
    "hmm.forward": Operation(ObservedArguments, float),
    "hmm.backward": Operation(ObservedArguments, Matrix),
    "hmm.forward_backward": Operation(ObservedArguments, Matrix),
    "hmm.viterbi": Operation(ObservedArguments, Decoding),
    "hmm.map_estimate": Operation(ObservedArguments, States),
    "hmm.baum_welch": Operation(TrainingArguments, HmmParameters),
    "handler.markov": Operation(Any, MarkovReply),
    "handler.viterbi": Operation(Any, ViterbiReply),
    "code.model_code_evolution": Operation(EvolutionArguments, Evolution),
    "rng.u64": Operation(DrawArguments, States),
    "rng.f64": Operation(DrawArguments, Vector),
    # What IX computes and does not return. Only the transcription answers these.
    "trace.stationary_distribution": Operation(StationaryArguments, IterationTrace),
    "trace.mean_first_passage": Operation(PassageArguments, PassageTrace),
    "trace.baum_welch": Operation(TrainingArguments, TrainingTrace),
    "trace.model_code_evolution": Operation(EvolutionArguments, EvolutionTrace),
}


def parse_arguments(call: Call) -> Any:
    """The typed arguments of a call to one of OPERATIONS, or an InputError naming the field."""
    return _convert(call.args, OPERATIONS[call.op].arguments, f"arguments of {call.op}")


def parse_answer(op: str, value: Json) -> Any:
    """The typed `ok` value of one of OPERATIONS, or an InputError naming the field."""
    return _convert(value, OPERATIONS[op].answer, f"answer to {op}")


def _convert(value: Json, shape: Any, what: str) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError:
        pass  # Non-finite floats are rare, so only now is it worth walking the value for them.
    try:
        return msgspec.convert(from_wire(value), shape)
    except msgspec.ValidationError as error:
        raise InputError(f"malformed {what}: {error}") from None
