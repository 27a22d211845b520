"""The arguments and answers. The bounds leave out input to which the crate gives no meaning."""

import math
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ix_audit.operations import Unsigned, Vector

State = Annotated[int, Meta(ge=0, le=2**62)]
Positive = Annotated[int, Meta(ge=1)]
Order = Annotated[int, Meta(ge=0, le=1000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Heat = Annotated[float, Meta(ge=0, le=1e6)]
Fallback = Literal["marginal", "uniform"]
Action = Literal["consolidate", "reset_session", "restore", "predict"]
Setting = Literal[
    "session_alpha",
    "session_beta",
    "long_term_alpha",
    "long_term_beta",
    "g_min",
    "consolidation_gamma",
]
Distribution = list[tuple[State, Share]]
Transitions = list[tuple[list[State], State]]
"""Each a context, oldest state first, and the state that came next."""
StoredConductances = list[tuple[list[State], State, Share]]


class Arguments(Struct, kw_only=True, forbid_unknown_fields=True):
    """Many have defaults, so a misspelt name must not pass."""


class NextStateLaw(Struct):
    states: list[int]
    probabilities: Vector


class Counting(Arguments, kw_only=True):
    max_order: Order
    observations: Transitions
    merged: Transitions = []
    """Observed by a second tensor, which is merged into the first."""
    context: list[State]


class Counted(NextStateLaw):
    context_count: float
    state_count: int
    sparsity: float


class Selecting(Arguments, kw_only=True):
    history: list[State]
    tensor_order: Order = 4
    max_order: Order
    min_observations: Positive
    fallback: Fallback = "marginal"
    context: list[State]


class Selected(NextStateLaw):
    order: int
    order_histogram: list[int]
    """After a prediction, `reset_counts`, and the same prediction again."""


class Sampling(Arguments, kw_only=True):
    """The answer is how often each entry of the distribution was drawn."""

    distribution: Distribution
    draws: Annotated[int, Meta(ge=1, le=10**7)] = 1000
    seed: Unsigned = 42

    def __post_init__(self) -> None:
        if len(dict(self.distribution)) < len(self.distribution):
            raise ValueError("a state stands twice in the distribution")
        if self.distribution and abs(math.fsum(p for _, p in self.distribution) - 1) > 1e-6:
            raise ValueError("the distribution does not total 1")


class TopK(Sampling, kw_only=True):
    k: Positive


class Nucleus(Sampling, kw_only=True):
    p: Annotated[float, Meta(gt=0, le=1)]


class Temperature(Sampling, kw_only=True):
    t: Heat


class TemperatureTopK(Temperature, kw_only=True):
    k: Positive


class Strengthening(Arguments, kw_only=True):
    alpha: Share
    beta: Share
    g_min: Share
    uses: list[tuple[list[State], State, Order]]
    """Each a transition to strengthen, and how many decays follow."""
    context: list[State]
    base: Distribution


class Modulated(NextStateLaw):
    conductances: Vector
    """Of the transitions from `context` to the states of `base`."""


class Consolidating(Arguments, kw_only=True):
    gamma: Share
    beta: Share
    g_min: Share
    min_session_observations: Unsigned
    session_observations: Unsigned
    session: StoredConductances
    long_term: StoredConductances


class Consolidated(Struct):
    performed: bool
    conductances: Vector
    """The long-term ones, of the transitions in `session` and then of those in `long_term`."""


class Engine(Arguments, kw_only=True):
    """An engine's settings and its life. The defaults are IX's at the pin."""

    history: list[State]
    actions: list[tuple[Unsigned, Action]] = []
    """Each after so many observations. `restore` is `export_state` and then `from_state`."""
    max_order: Annotated[int, Meta(ge=1, le=1000)] = 4
    min_observations: Positive = 5
    fallback: Fallback = "marginal"
    session_alpha: Share = 0.1
    session_beta: Share = 0.01
    long_term_alpha: Share = 0.01
    long_term_beta: Share = 0.001
    g_min: Share = 0.01
    consolidation_gamma: Share = 0.1
    min_session_observations: Unsigned = 20


class Predicted(NextStateLaw):
    total_observations: int
    session_observations: int
    unique_states: int
    order_histogram: list[int]


class ChangedSetting(Engine, kw_only=True):
    """The answer is whether an engine that has `value` for `setting` predicts otherwise."""

    setting: Setting
    value: Share

    def __post_init__(self) -> None:
        if any(action == "restore" for _, action in self.actions):
            raise ValueError("with restore, a lost effect could not be laid to the setting")


class Drawing(Arguments, kw_only=True):
    history: list[State]
    t: Annotated[float, Meta(ge=0.1, le=1e6)] = 1.0
    """Not lower: where the weights underflow, the order of a hash map decides the answer."""
    draws: Annotated[int, Meta(ge=64, le=10**6)] = 200
    """Enough that another order of the states shows."""
    seed: Unsigned = 42


class Drawn(NextStateLaw):
    counts: list[int]
    repeatable: bool
    """Whether 40 more engines, given the same history and seed, draw the same states."""


class Metrics(Arguments, kw_only=True):
    resilience_score: float
    lolli_ratio: float


class Cycles(Arguments, kw_only=True):
    history: list[Annotated[int, Meta(ge=0, le=3)]]
    """Healthy is 0, Watch 1, Warning 2 and Freeze 3."""


class Outlook(Struct):
    probabilities: Vector
    likeliest: int
    consecutive_freezes: int


class Horizon(Cycles, kw_only=True):
    horizon: Unsigned


class FreezeRisk(Struct):
    within_horizon: float
    next_cycle: float
    """The probability of Freeze in `predict`."""
