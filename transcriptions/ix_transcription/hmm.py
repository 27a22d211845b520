"""IX's hmm.rs: likelihood, smoothing, decoding and training of a discrete hidden Markov model."""

import copy
import math
from typing import Generic, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ix_transcription import costs, hmm_loops
from ix_transcription.errors import Refusal
from ix_transcription.limits import table
from ix_transcription.markov import require_unit_sums
from ix_transcription.rust import check_index, logarithms, quietly
from ix_transcription.trellis import Trellis, panel
from ix_transcription.values import (
    Floats,
    Indices,
    Symbols,
    index_type,
    indices,
    matrix,
    state_list,
    unsigned,
    vector,
)

Model = TypeVar("Model")


class Training(NamedTuple, Generic[Model]):
    model: Model
    re_estimations: int
    log_likelihoods: list[float]
    """Of each model evaluated. The model that `max_iter` stops at is not evaluated."""


class HiddenMarkovModel:
    """Negative entries are refused; NaN gets through."""

    def __init__(self, initial: ArrayLike, transition: ArrayLike, emission: ArrayLike) -> None:
        self.initial = vector(initial, "initial")
        self.transition = matrix(transition, "transition")
        self.emission = matrix(emission, "emission")
        n = len(self.initial)
        if self.transition.shape != (n, n):
            raise Refusal(f"transition has shape {self.transition.shape} for {n} states")
        if len(self.emission) != n:
            raise Refusal(f"emission has {len(self.emission)} rows for {n} states")
        parts = {
            "initial": self.initial[np.newaxis],
            "transition": self.transition,
            "emission": self.emission,
        }
        for name, rows in parts.items():
            require_unit_sums(rows, name)
        for name, rows in parts.items():
            if (rows < 0.0).any():
                raise Refusal(f"{name} has a negative entry")

    def n_states(self) -> int:
        return len(self.initial)

    def n_observations(self) -> int:
        return int(self.emission.shape[1])

    def forward(self, observations: Symbols) -> float:
        """The log-likelihood."""
        symbols = self._in_alphabet(indices(observations, "observations"))
        if len(symbols) == 0:
            return 0.0
        return self._forward(symbols, Trellis(len(symbols), n_states=0))

    def backward(self, observations: Symbols) -> Floats:
        """The scaled backward variables, a row for each step."""
        return self._sweep_both_ways(observations).beta

    def forward_backward(self, observations: Symbols) -> Floats:
        """The posterior of each state, a row for each step."""
        trellis = self._sweep_both_ways(observations)
        return self._smooth(trellis.alpha, trellis.beta)

    def viterbi(self, observations: Symbols) -> tuple[list[int], float]:
        """The best path and its log-probability. An impossible sequence still gets a path."""
        symbols = self._in_alphabet(indices(observations, "observations"))
        if len(symbols) == 0:
            return [], 0.0
        n = self.n_states()
        delta, path = table(len(symbols), n), np.zeros(len(symbols), index_type(n))
        with quietly():
            delta[0] = _scores(self.initial * self.emission[:, symbols[0]])
        log_probability = hmm_loops.viterbi(
            _scores(self.transition), symbols, _scores(self._emitting()), delta, path, np.zeros(n)
        )
        return state_list(path, n), log_probability

    def map_estimate(self, observations: Symbols) -> list[int]:
        """The likeliest state at each step, whether or not they form a possible path."""
        gamma = self.forward_backward(observations)
        states = np.zeros(len(gamma), index_type(self.n_states()))
        hmm_loops.best_of_each_row(self.transition, gamma, states)
        return state_list(states, self.n_states())

    def baum_welch(self, observations: Symbols, max_iter: int, tol: float) -> Self:
        """A model re-estimated until the log-likelihood moves less than `tol`; never validated."""
        return self.trace_baum_welch(observations, max_iter, tol).model

    def trace_baum_welch(self, observations: Symbols, max_iter: int, tol: float) -> Training[Self]:
        symbols, max_iter = indices(observations, "observations"), unsigned(max_iter, "max_iter")
        if len(symbols) == 0:
            raise Refusal("there are no observations to train on")
        model = copy.deepcopy(self)
        if max_iter == 0:
            return Training(model, 0, [])
        symbols = self._in_alphabet(symbols)
        trellis = Trellis(len(symbols), self.n_states())
        re_estimations, log_likelihoods, previous = 0, [], -math.inf
        for _ in costs.re_estimations(max_iter, self.emission, symbols):
            log_likelihood = model._forward(symbols, trellis)
            log_likelihoods.append(log_likelihood)
            if abs(log_likelihood - previous) < tol:
                break
            previous = log_likelihood
            model._backward(symbols, trellis)
            model._re_estimate(symbols, trellis.alpha, trellis.beta)
            re_estimations += 1
        return Training(model, re_estimations, log_likelihoods)

    def _re_estimate(self, symbols: Indices, alpha: Floats, beta: Floats) -> None:
        n = self.n_states()
        # Rust's iterator sums start from minus zero.
        moves, emissions = np.full((n, n), -0.0), np.full((self.n_observations(), n), -0.0)
        totals, departures, visits = np.zeros(len(symbols)), np.zeros(n), np.zeros(n)
        given = self.transition, symbols, self._emitting(), alpha, beta
        hmm_loops.add_up_moves(*given, totals, panel(n, len(symbols)))
        hmm_loops.count_moves(*given, totals, moves)
        gamma = self._smooth(alpha, beta)
        hmm_loops.count_visits(self.transition, gamma, symbols, emissions, departures, visits)
        self.initial = _normalized(gamma[:1].copy())[0]
        self.transition = _frequencies(moves, departures)
        self.emission = _frequencies(emissions.T, visits)

    def _in_alphabet(self, symbols: Indices) -> Indices:
        check_index(int(symbols.max(initial=0)), self.n_observations(), "symbol")
        return symbols.astype(index_type(self.n_observations()), copy=False)

    def _emitting(self) -> Floats:
        return self.emission.T.copy()

    def _sweep_both_ways(self, observations: Symbols) -> Trellis:
        symbols = self._in_alphabet(indices(observations, "observations"))
        trellis = Trellis(len(symbols), self.n_states())
        self._forward(symbols, trellis)
        self._backward(symbols, trellis)
        return trellis

    def _forward(self, symbols: Indices, trellis: Trellis) -> float:
        tables = trellis.alpha, trellis.scales, trellis.log_scales
        return hmm_loops.forward(self.transition, symbols, self._emitting(), self.initial, *tables)

    def _backward(self, symbols: Indices, trellis: Trellis) -> None:
        arriving = self.transition.T.copy()
        hmm_loops.backward(arriving, symbols, self._emitting(), trellis.scales, trellis.beta)

    def _smooth(self, alpha: Floats, beta: Floats) -> Floats:
        """The posteriors, written over `alpha`."""
        hmm_loops.smooth(self.transition, alpha, beta)
        return alpha


def _scores(probabilities: Floats) -> Floats:
    """Logarithms, with NaN taken for impossible."""
    return logarithms(np.where(probabilities > 0.0, probabilities, 0.0))


def _normalized(rows: Floats) -> Floats:
    hmm_loops.normalize_rows(rows)
    return rows


def _frequencies(counts: Floats, totals: Floats) -> Floats:
    """Each row over its total, normalized again. A state never visited gets a uniform row."""
    totals = totals[:, np.newaxis]
    with quietly():
        rows = np.where(totals > 0.0, counts / totals, 1.0 / counts.shape[1])
    return _normalized(rows.copy())
