"""What the engine knows of this module."""

from typing import Any

from ix_audit.calls import Json
from ix_audit.modules.memristive import rust, shapes
from ix_audit.operations import Module, Operation
from ix_audit.rust_calls import RustCall

_FILES = "conductance consolidator engine governance reservoir sampler tensor vlmm"
_HISTORY = [0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0]
_ENGINE = {"history": _HISTORY, "max_order": 1, "min_session_observations": 4}
_DISTRIBUTION = [[7, 0.2], [3, 0.5], [5, 0.3]]
_RATES = {"beta": 0.1, "g_min": 0.01}


def _operation(
    arguments: type, answer: Any, call: RustCall, rule: str, sample: Json, calls: str, **more: Any
) -> Operation:
    """`calls` names its generator."""
    return Operation(
        arguments=arguments,
        answer=answer,
        rust=call,
        rule=f"rules.{rule}",
        sample=sample,
        generator=f"generators:{calls}",
        same="agreement:same_answer",
        **more,
    )


def _sampler(arguments: type, name: str, strategy: str, rule: str, **settings: float) -> Operation:
    return _operation(
        arguments,
        list[int],
        rust.sampling(strategy),
        f"sampling:{rule}",
        {"distribution": _DISTRIBUTION, **settings},
        name,
        suite=f"suite:{name}",
        simplifier="generators:simpler_sampling",
        panic_cause="rules.sampling:cause_of_panic" if arguments is shapes.TemperatureTopK else "",
        estimates=("",),
        budgets={"draws": 1000},
    )


_OPERATIONS = {
    "counts": _operation(
        shapes.Counting,
        shapes.Counted,
        rust.COUNTS,
        "counts:tensor",
        {
            "max_order": 2,
            "observations": [[[0, 1], 2], [[1], 3], [[1, 0], 1]],
            "merged": [[[4, 1], 2]],
            "context": [1],
        },
        "counting",
        suite="suite:counting",
    ),
    "variable_order": _operation(
        shapes.Selecting,
        shapes.Selected,
        rust.VARIABLE_ORDER,
        "counts:variable_order",
        {"history": _HISTORY, "max_order": 3, "min_observations": 4, "context": [0, 1, 0]},
        "selecting",
        suite="suite:selecting",
    ),
    "greedy": _sampler(shapes.Sampling, "greedy", "Greedy", "greedy"),
    "top_k": _sampler(shapes.TopK, "top_k", "TopK { k: $k }", "top_k", k=2),
    "nucleus": _sampler(shapes.Nucleus, "nucleus", "Nucleus { p: $p }", "nucleus", p=0.7),
    "temperature": _sampler(
        shapes.Temperature, "temperature", "Temperature { t: $t }", "temperature", t=0.3
    ),
    "temperature_top_k": _sampler(
        shapes.TemperatureTopK,
        "temperature_top_k",
        "TemperatureTopK { t: $t, k: $k }",
        "temperature",
        t=0.3,
        k=2,
    ),
    "modulate": _operation(
        shapes.Strengthening,
        shapes.Modulated,
        rust.CONDUCTANCE,
        "conductance:conductance",
        _RATES
        | {"alpha": 0.5, "uses": [[[0], 7, 2], [[0], 5, 0]], "context": [0], "base": _DISTRIBUTION},
        "strengthening",
        suite="suite:strengthening",
    ),
    "consolidate": _operation(
        shapes.Consolidating,
        shapes.Consolidated,
        rust.CONSOLIDATE,
        "conductance:consolidation",
        _RATES
        | {"gamma": 0.25, "min_session_observations": 5, "session_observations": 6}
        | {"session": [[[0], 1, 0.8]], "long_term": [[[0], 1, 0.4], [[1], 0, 0.2]]},
        "consolidating",
    ),
    "engine": _operation(
        shapes.Engine,
        shapes.Predicted,
        rust.ENGINE,
        "engine:prediction",
        _ENGINE | {"actions": [[6, "consolidate"], [6, "restore"]]},
        "engine",
        suite="suite:engine",
    ),
    "restoring_has_effect": _operation(
        shapes.Engine,
        bool,
        rust.RESTORE,
        "engine:restoring",
        _ENGINE | {"actions": [[6, "consolidate"], [8, "restore"]]},
        "restoring",
    ),
    "setting_has_effect": _operation(
        shapes.ChangedSetting,
        bool,
        rust.SETTING,
        "engine:setting",
        _ENGINE | {"setting": "session_alpha", "value": 0.5},
        "changed_setting",
    ),
    "engine_draws": _operation(
        shapes.EngineSampling,
        shapes.EngineDraws,
        rust.ENGINE_SAMPLE,
        "engine:seeded_draws",
        {"history": [1, 2, 2, 2]},
        "engine_sampling",
        suite="suite:engine_sampling",
        estimates=("counts",),
    ),
    "classify": _operation(
        shapes.Metrics,
        str,
        rust.CLASSIFY,
        "governance:classify",
        {"resilience_score": 0.8, "lolli_ratio": 0.6},
        "metrics",
    ),
    "governance": _operation(
        shapes.Cycles,
        shapes.Outlook,
        rust.GOVERNANCE,
        "governance:outlook",
        {"history": [0, 1, 1, 2, 1, 3]},
        "cycles",
        suite="suite:cycles",
    ),
    "freeze_probability": _operation(
        shapes.Horizon,
        shapes.FreezeRisk,
        rust.FREEZE_PROBABILITY,
        "governance:freeze_probability",
        {"history": [0, 1, 3, 2], "horizon": 1},
        "horizon",
        suite="suite:horizon",
    ),
}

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
    operations={f"memristive.{name}": operation for name, operation in _OPERATIONS.items()},
    sources=tuple(f"crates/memristive-markov/src/{file}.rs" for file in _FILES.split()),
    audited=("ConductanceMatrix::for_each",),
    not_audited={
        f"{owner}::{method}": reason
        for reason, owners in _LEFT_OUT.items()
        for owner, methods in owners.items()
        for method in methods.split()
    },
    causes="rules.causes:CAUSES",
)
