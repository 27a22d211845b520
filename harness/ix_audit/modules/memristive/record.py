"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.memristive import conductance, counting, engine, governance, sampling

_FILES = "conductance consolidator engine governance reservoir sampler tensor vlmm"
_SERDE = "de_ctx_map de_totals ser_ctx_map ser_totals"
_ACCESSORS = [
    "MarkovTensor::max_order",
    *(f"ConductanceMatrix::{name}" for name in ("alpha", "beta", "g_min", "len", "is_empty")),
    "MemoryConsolidator::gamma",
    *(f"GovernanceMarkov::{name}" for name in ("current_state", "history")),
]
_RESERVOIR = [f"ReservoirNetwork::{name}" for name in ("new", "step", "state", "reset", "size")]

MODULE = specified_module(
    "memristive",
    "Memristive Markov chains",
    *(file.operations for file in (counting, sampling, conductance, engine, governance)),
    sources=tuple(f"crates/memristive-markov/src/{file}.rs" for file in _FILES.split()),
    audited=("ConductanceMatrix::for_each", *(f"serde_helpers::{name}" for name in _SERDE.split())),
    not_audited={
        **dict.fromkeys(_ACCESSORS, "each returns what is stored"),
        "GovernanceMarkov::recommend": "no document of the crate gives its thresholds",
        **dict.fromkeys(_RESERVOIR, "behind the feature `reservoir`, and not used by the engine"),
    },
)
