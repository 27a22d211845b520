"""IX's `model_code_evolution`: a chain over equal bins of a quality score's history."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ix_transcription.markov import MarkovChain
from ix_transcription.rust import quietly, running_sums
from ix_transcription.values import Floats, unsigned, vector

MIN_BINS, MAX_BINS = 2, 512
MIN_SPAN = 1e-12
SMOOTHING = 1e-6
MAX_PASSES, TOLERANCE = 1000, 1e-10
CRITICAL_BIN = 0
WALKS, MAX_STEPS, SEED = 200, 1000, 0xC0DE


class CodeEvolutionModel(NamedTuple):
    transition_matrix: Floats
    states: Floats
    """The edges of the bins."""
    steady_state: Floats
    mean_time_to_critical: float
    current_state: int


class EvolutionTrace(NamedTuple):
    arrived: int
    passes: int


def model_code_evolution(
    quality_history: ArrayLike, n_states: int, chain_type: type[MarkovChain] = MarkovChain
) -> CodeEvolutionModel:
    """Fit the chain, and estimate by walks how long the lowest bin takes to reach."""
    history = vector(quality_history, "quality_history")
    n = min(max(unsigned(n_states, "n_states"), MIN_BINS), MAX_BINS)
    if len(history) < 2:
        uniform = 1.0 / n
        return CodeEvolutionModel(
            np.full((n, n), uniform), np.arange(n + 1.0), np.full(n, uniform), math.inf, 0
        )
    edges, bins = _discretize(history, n)
    transition = _smoothed_frequencies(bins, n)
    chain = chain_type(transition)
    steady_state = chain.stationary_distribution(MAX_PASSES, TOLERANCE)
    current = int(bins[-1])
    mean_time = 0.0
    if current != CRITICAL_BIN:
        mean_time = chain.mean_first_passage(current, CRITICAL_BIN, WALKS, MAX_STEPS, SEED)
    return CodeEvolutionModel(transition, edges, steady_state, mean_time, current)


def trace_model_code_evolution(
    quality_history: ArrayLike, n_states: int, chain_type: type[MarkovChain] = MarkovChain
) -> EvolutionTrace:
    """The walks that arrived and the passes made; zero for what the model never runs."""
    arrived = passes = 0

    class Watched(chain_type):  # type: ignore[misc, valid-type]
        def trace_stationary_distribution(self, *args: float) -> object:
            nonlocal passes
            trace = super().trace_stationary_distribution(*args)
            passes = trace.passes
            return trace

        def trace_mean_first_passage(self, *args: int) -> object:
            nonlocal arrived
            trace = super().trace_mean_first_passage(*args)
            arrived = trace.arrived
            return trace

    model_code_evolution(quality_history, n_states, Watched)
    return EvolutionTrace(arrived, passes)


def _discretize(history: Floats, n: int) -> tuple[Floats, NDArray[np.intp]]:
    """The edges, and each score's bin. Minimum and maximum skip NaN, and a NaN bin is bin 0."""
    with quietly():
        lowest = np.fmin.reduce(history, initial=math.inf)
        highest = np.fmax.reduce(history, initial=-math.inf)
        width = np.fmax(highest - lowest, MIN_SPAN) / n
        places = np.floor((history - lowest) / width)
        return lowest + width * np.arange(n + 1), np.fmin(np.fmax(places, 0), n - 1).astype(np.intp)


def _smoothed_frequencies(bins: NDArray[np.intp], n: int) -> Floats:
    counts = np.bincount(bins[:-1] * n + bins[1:], minlength=n * n).reshape(n, n)
    rows: Floats = (counts + SMOOTHING) / (counts.sum(axis=1, keepdims=True) + n * SMOOTHING)
    return rows / running_sums(rows)[:, -1:]
