"""What `model_code_evolution` does with a history, and with the chain that it fits to it."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from ix_audit.modules.markov.repairs.chain_solvers import SolvedPassage, SolvedStationary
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


class _Solved(SolvedStationary, SolvedPassage):
    pass


def solve_exactly(
    fit: Fit, history: ArrayLike, n_states: int, chain_type: type
) -> CodeEvolutionModel:
    return fit(history, n_states, type(chain_type.__name__, (_Solved, chain_type), {}))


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
