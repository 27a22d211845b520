"""What `model_code_evolution` does with a history before it fits a chain to it."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from ix_transcription import Refusal
from ix_transcription.code_evolution import MAX_BINS, MIN_BINS, CodeEvolutionModel
from ix_transcription.rust import quietly
from ix_transcription.values import Floats, vector

Fit = Callable[[ArrayLike, int, type], CodeEvolutionModel]


def refuse_unusable(
    fit: Fit, history: ArrayLike, n_states: int, chain_type: type
) -> CodeEvolutionModel:
    if not _has_range(vector(history, "quality_history")):
        raise Refusal("the history needs finite scores, and at least two that differ")
    return fit(history, n_states, chain_type)


def stay_in_last_bin(
    fit: Fit, history: ArrayLike, n_states: int, chain_type: type
) -> CodeEvolutionModel:
    """Count one stay in the current bin if the history has only just entered it."""
    scores = vector(history, "quality_history")
    model = fit(scores, n_states, chain_type)
    if _has_range(scores) and not _has_left(scores, model):
        return fit(np.append(scores, scores[-1]), n_states, chain_type)
    return model


def bin_by_edges(
    fit: Fit, history: ArrayLike, n_states: int, chain_type: type
) -> CodeEvolutionModel:
    scores = vector(history, "quality_history")
    if not _has_range(scores):
        return fit(scores, n_states, chain_type)
    n = min(max(n_states, MIN_BINS), MAX_BINS)
    edges = np.linspace(scores.min(), scores.max(), n + 1)
    bins = np.searchsorted(edges[1:-1], scores, side="right")
    # Taken as scores, the numbers 0 to n − 1 fall well inside the bins of the same numbers.
    return fit(bins, n, chain_type)._replace(states=edges)


def _has_range(scores: Floats) -> bool:
    with quietly():
        return len(scores) > 1 and 0.0 < float(np.ptp(scores)) < math.inf


def _has_left(scores: Floats, model: CodeEvolutionModel) -> bool:
    earlier_bins = np.searchsorted(model.states[1:-1], scores[:-1], side="right")
    return model.current_state in earlier_bins
