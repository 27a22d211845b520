"""What each operation takes and answers."""

from typing import ClassVar, Literal

from msgspec import UNSET, Struct, UnsetType

from ix_audit.operations import Matrix, Unsigned, Vector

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


class MarkovParameters(ErgodicArguments, rename={"transition": "transition_matrix"}):
    transition: Matrix


class HmmParameters(Struct):
    initial: Vector
    transition: Matrix
    emission: Matrix


class ObservedArguments(HmmParameters):
    observations: States
    packable: ClassVar[str] = "observations"
    """The transcription takes them as bytes too."""


class TrainingArguments(ObservedArguments):
    max_iter: Unsigned
    tol: float


ChainQuery = Literal[
    "state_distribution", "stationary_distribution", "simulate", "mean_first_passage", "is_ergodic"
]
HmmQuery = Literal[
    "forward", "backward", "forward_backward", "viterbi", "map_estimate", "baum_welch"
]


class ChangedChain(Struct):
    """The query is put with the earlier values, and then with the others to the same object."""

    query: ChainQuery
    transition: Matrix
    state: Unsigned
    steps: Unsigned
    earlier_transition: Matrix
    earlier_state: Unsigned
    earlier_steps: Unsigned

    def states(self) -> tuple[SimulateArguments, SimulateArguments]:
        return (
            SimulateArguments(self.earlier_transition, self.earlier_state, self.earlier_steps, 0),
            SimulateArguments(self.transition, self.state, self.steps, 0),
        )


class ChangedHmm(Struct):
    query: HmmQuery
    initial: Vector
    transition: Matrix
    emission: Matrix
    observations: States
    earlier_initial: Vector
    earlier_transition: Matrix
    earlier_emission: Matrix
    earlier_observations: States

    def states(self) -> tuple[ObservedArguments, ObservedArguments]:
        earlier = self.earlier_initial, self.earlier_transition, self.earlier_emission
        return (
            ObservedArguments(*earlier, self.earlier_observations),
            ObservedArguments(self.initial, self.transition, self.emission, self.observations),
        )


class ChangedAndFresh(Struct):
    """The numbers in the answers of the changed object and of a fresh one."""

    changed: Vector
    fresh: Vector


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


class DecodedPath(Struct):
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
    converged: bool | UnsetType = UNSET
    """IX does not send this yet. It is the smallest way to tell of an unfinished iteration."""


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
