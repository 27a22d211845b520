"""What the engine knows of this module."""

from typing import Any

from ix_audit.calls import Json
from ix_audit.modules.memristive import rust, shapes
from ix_audit.operations import Module, Operation

_FILES = "conductance consolidator engine governance reservoir sampler tensor vlmm"
_SERDE = "de_ctx_map de_totals ser_ctx_map ser_totals"
_HISTORY = {"history": [0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0]}
_ENGINE = _HISTORY | {"max_order": 1, "min_session_observations": 4}
_LAW = [[7, 0.2], [3, 0.5], [5, 0.3]]
_RATES = {"beta": 0.1, "g_min": 0.01}
_SAMPLES: dict[str, Json] = {
    "counts": {"max_order": 2, "observations": [[[0, 1], 2], [[1], 3], [[1, 0], 1]]}
    | {"merged": [[[4, 1], 2]], "context": [1]},
    "variable_order": _HISTORY | {"max_order": 3, "min_observations": 4, "context": [0, 1, 0]},
    "greedy": {"distribution": _LAW},
    "top_k": {"distribution": _LAW, "k": 2},
    "nucleus": {"distribution": _LAW, "p": 0.7},
    "temperature": {"distribution": _LAW, "t": 0.3},
    "temperature_top_k": {"distribution": _LAW, "t": 0.3, "k": 2},
    "modulate": _RATES
    | {"alpha": 0.5, "uses": [[[0], 7, 2], [[0], 5, 0]], "context": [0], "base": _LAW},
    "consolidate": _RATES
    | {"gamma": 0.25, "min_session_observations": 5, "session_observations": 6}
    | {"session": [[[0], 1, 0.8]], "long_term": [[[0], 1, 0.4], [[1], 0, 0.2]]},
    "engine": _ENGINE | {"actions": [[6, "consolidate"], [6, "restore"]]},
    "restoring_has_effect": _ENGINE | {"actions": [[6, "consolidate"], [8, "restore"]]},
    "setting_has_effect": _ENGINE | {"setting": "session_alpha", "value": 0.5},
    "engine_draws": {"history": [1, 2, 2, 2]},
    "classify": {"resilience_score": 0.8, "lolli_ratio": 0.6},
    "governance": {"history": [0, 1, 1, 2, 1, 3]},
    "freeze_probability": {"history": [0, 1, 3, 2], "horizon": 1},
}


def _operation(
    name: str, rules: str, arguments: type, answer: Any, **more: Any
) -> tuple[str, Operation]:
    """Its rule, its generator, its part of the suite and its Rust all go by its name."""
    return f"memristive.{name}", Operation(
        arguments=arguments,
        answer=answer,
        sample=_SAMPLES[name],
        rule=f"rules.{rules}:{name}",
        rust=getattr(rust, name.upper()),
        generator=f"generators:{name}",
        same="agreement:same_answer",
        suite=more.pop("suite", f"suite:{name}"),
        **more,
    )


def _sampler(name: str, arguments: type, **more: str) -> tuple[str, Operation]:
    drawn = {"estimates": ("",), "budgets": {"draws": 1000}, "simplifier": "generators:simpler_law"}
    return _operation(name, "sampling", arguments, list[int], **drawn, **more)


_OPERATIONS = (
    _operation("counts", "counts", shapes.Counting, shapes.Counted),
    _operation("variable_order", "counts", shapes.Selecting, shapes.Selected),
    _sampler("greedy", shapes.Sampling),
    _sampler("top_k", shapes.TopK),
    _sampler("nucleus", shapes.Nucleus),
    _sampler("temperature", shapes.Temperature),
    _sampler("temperature_top_k", shapes.TemperatureTopK, panic_cause="rules.sampling:panic_cause"),
    _operation("modulate", "conductance", shapes.Strengthening, shapes.Modulated),
    _operation("consolidate", "conductance", shapes.Consolidating, shapes.Consolidated, suite=""),
    _operation("engine", "engine", shapes.Engine, shapes.Predicted),
    _operation("restoring_has_effect", "engine", shapes.Engine, bool, suite=""),
    _operation("setting_has_effect", "engine", shapes.ChangedSetting, bool, suite=""),
    _operation("engine_draws", "engine", shapes.Drawing, shapes.Drawn, estimates=("counts",)),
    _operation("classify", "governance", shapes.Metrics, str, suite=""),
    _operation("governance", "governance", shapes.Cycles, shapes.Outlook),
    _operation("freeze_probability", "governance", shapes.Horizon, shapes.FreezeRisk),
)
_LEFT_OUT = {
    "each returns what is stored": {
        "MarkovTensor": "max_order",
        "ConductanceMatrix": "alpha beta g_min len is_empty",
        "MemoryConsolidator": "gamma",
        "GovernanceMarkov": "current_state history",
    },
    "no document of the crate gives its thresholds": {"GovernanceMarkov": "recommend"},
    "behind the feature `reservoir`, and not used by the engine": {
        "ReservoirNetwork": "new step state reset size"
    },
}

MODULE = Module(
    name="memristive",
    title="Memristive Markov chains",
    operations=dict(_OPERATIONS),
    sources=tuple(f"crates/memristive-markov/src/{file}.rs" for file in _FILES.split()),
    audited=("ConductanceMatrix::for_each", *(f"serde_helpers::{name}" for name in _SERDE.split())),
    not_audited={
        f"{owner}::{method}": reason
        for reason, owners in _LEFT_OUT.items()
        for owner, methods in owners.items()
        for method in methods.split()
    },
    causes="rules.causes:CAUSES",
)
