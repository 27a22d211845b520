"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.statistics import (
    correlation,
    distances,
    entropies,
    moments,
    sampling,
    scalers,
    two_samples,
)

_FILES = (moments, distances, correlation, entropies, two_samples, scalers, sampling)
MODULE = specified_module(
    "statistics",
    "Statistics and distances",
    *(file.operations for file in _FILES),
    lesson="The lessons are MAT-009 and MAT-010 in GuitarAlchemist/Demerzel.",
)
