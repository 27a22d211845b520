"""IX's hmm.rs: likelihood, smoothing, decoding and training of a discrete hidden Markov model."""

import copy
import math
from collections.abc import Callable
from typing import Generic, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ix_transcription import limits, loops
from ix_transcription.errors import Refusal
from ix_transcription.markov import require_unit_sums
from ix_transcription.rust import check_index, logarithms, quietly, row_sums
from ix_transcription.speed import run_steps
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
Result = TypeVar("Result")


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
        return self._forward(symbols, limits.table(1, self.n_states()), np.zeros(1))

    def backward(self, observations: Symbols) -> Floats:
        """The scaled backward variables, a row for each step."""
        return self._sweep_both_ways(observations)[1]

    def forward_backward(self, observations: Symbols) -> Floats:
        """The posterior of each state, a row for each step."""
        return self._smooth(*self._sweep_both_ways(observations))

    def viterbi(self, observations: Symbols) -> tuple[list[int], float]:
        """The best path and its log-probability. An impossible sequence still gets a path."""
        symbols = self._in_alphabet(indices(observations, "observations"))
        if len(symbols) == 0:
            return [], 0.0
        n, length = self.n_states(), len(symbols)
        loop: Callable[..., float]
        if n <= loops.FEW_STATES:
            loop, delta, spare = (
                loops.viterbi,
                limits.table(2, n),
                limits.table(length, n, np.uint8),
            )
        else:
            loop, delta, spare = loops.viterbi_of_many_states, limits.table(length, n), np.zeros(n)
        delta[0] = self._first_scores(symbols[0])
        logs, path = (scores(self.transition), scores(self._emitting())), self._blank_path(length)
        score = self._run(loop, length, symbols, *logs, delta, spare, path)
        return state_list(path), score

    def map_estimate(self, observations: Symbols) -> list[int]:
        """The likeliest state at each step, whether or not they form a possible path."""
        gamma = self.forward_backward(observations)
        path = self._blank_path(len(gamma))
        self._run(loops.best_of_each_row, len(gamma), gamma, path)
        return state_list(path)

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
        alpha, beta, scales = self._blank_tables(len(symbols))
        re_estimations, log_likelihoods, previous = 0, [], -math.inf
        for _ in limits.training_rounds(
            max_iter, self.n_states(), self.n_observations(), len(symbols)
        ):
            log_likelihood = model._forward(symbols, alpha, scales)
            log_likelihoods.append(log_likelihood)
            if abs(log_likelihood - previous) < tol:
                break
            previous = log_likelihood
            model._backward(symbols, scales, beta)
            model._re_estimate(symbols, alpha, beta)
            re_estimations += 1
        return Training(model, re_estimations, log_likelihoods)

    def _re_estimate(self, symbols: Indices, alpha: Floats, beta: Floats) -> None:
        n, length = self.n_states(), len(symbols)
        # Rust's iterator sums start from minus zero.
        moves, emissions = np.full(n * n, -0.0), np.full((self.n_observations(), n), -0.0)
        xi, departures, visits = np.zeros(n * n), np.zeros(n), np.zeros(n)
        given = symbols, self.transition, self._emitting(), alpha, beta
        self._run(loops.count_moves, length, *given, xi, moves)
        gamma = self._smooth(alpha, beta)
        self._run(loops.count_visits, length, symbols, gamma, emissions, departures, visits)
        self.initial = _normalized(gamma[:1])[0]
        self.transition = _frequencies(moves.reshape(n, n), departures)
        self.emission = _frequencies(emissions.T.copy(), visits)

    def _first_scores(self, symbol: int) -> Floats:
        with quietly():
            return scores(self.initial * self.emission[:, symbol])

    def _sweep_both_ways(self, observations: Symbols) -> tuple[Floats, Floats]:
        symbols = self._in_alphabet(indices(observations, "observations"))
        alpha, beta, scales = self._blank_tables(len(symbols))
        if len(symbols) > 0:
            self._forward(symbols, alpha, scales)
            self._backward(symbols, scales, beta)
        return alpha, beta

    def _forward(self, symbols: Indices, alpha: Floats, scales: Floats) -> float:
        given = symbols, np.array([self.initial]), self.transition, self._emitting()
        return self._run(loops.forward, len(symbols), *given, alpha, scales, limits.table(1, 15))

    def _backward(self, symbols: Indices, scales: Floats, beta: Floats) -> None:
        given = symbols, self.transition, self._emitting(), scales
        self._run(loops.backward, len(symbols), *given, beta)

    def _smooth(self, alpha: Floats, beta: Floats) -> Floats:
        """The posteriors, written over `alpha`."""
        self._run(loops.smooth, len(alpha), alpha, beta)
        return alpha

    def _in_alphabet(self, symbols: Indices) -> Indices:
        check_index(int(symbols.max(initial=0)), self.n_observations(), "symbol")
        return symbols.astype(index_type(self.n_observations()), copy=False)

    def _emitting(self) -> Floats:
        return self.emission.T.copy()

    def _run(self, loop: Callable[..., Result], steps: int, *args: object) -> Result:
        return run_steps(loop, self.n_states(), steps, *args)

    def _blank_tables(self, steps: int) -> tuple[Floats, Floats, Floats]:
        return (
            limits.table(steps, self.n_states()),
            limits.table(steps, self.n_states()),
            np.zeros(steps),
        )

    def _blank_path(self, steps: int) -> Indices:
        return np.zeros(steps, index_type(self.n_states()))


def scores(probabilities: Floats) -> Floats:
    """Logarithms, with NaN taken for impossible."""
    return logarithms(np.where(probabilities > 0.0, probabilities, 0.0))


def _normalized(rows: Floats) -> Floats:
    return _divided(rows, row_sums(rows), otherwise=rows)


def _frequencies(counts: Floats, totals: Floats) -> Floats:
    """Each row over its total, normalized again. A state never visited gets a uniform row."""
    return _normalized(_divided(counts, totals, otherwise=1.0 / counts.shape[1]))


def _divided(rows: Floats, totals: Floats, otherwise: Floats | float) -> Floats:
    totals = totals[:, np.newaxis]
    with quietly():
        return np.where(totals > 0.0, rows / totals, otherwise)
