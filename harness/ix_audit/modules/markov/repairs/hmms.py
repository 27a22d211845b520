"""Small changes to decoding and training."""

import math
from typing import Self

import numpy as np

from ix_transcription import Refusal, hmm_loops
from ix_transcription.hmm import HiddenMarkovModel
from ix_transcription.limits import table
from ix_transcription.rust import logarithms, quietly
from ix_transcription.values import Floats, Indices, Symbols, indices, state_list


class LogFirstStep(HiddenMarkovModel):
    def viterbi(self, observations: Symbols) -> tuple[list[int], float]:
        symbols = self._in_alphabet(indices(observations, "observations"))
        if len(symbols) == 0:
            return super().viterbi(symbols)
        n = self.n_states()
        initial, transition, emitting = (
            logarithms(np.fmax(part, 0.0))
            for part in (self.initial, self.transition, self._emitting())
        )
        delta, path = table(len(symbols), n), np.empty(len(symbols), np.uint32)
        delta[0] = initial + emitting[symbols[0]]
        score = hmm_loops.viterbi(transition, symbols, emitting, delta, path, np.empty(n))
        return state_list(path, n), score


class RefusesImpossible(HiddenMarkovModel):
    """`map_estimate` goes through `forward_backward`, and so refuses with it."""

    def forward_backward(self, observations: Symbols) -> Floats:
        self._require_possible(observations)
        return super().forward_backward(observations)

    def baum_welch(self, observations: Symbols, max_iter: int, tol: float) -> Self:
        self._require_possible(observations)
        return super().baum_welch(observations, max_iter, tol)

    def _require_possible(self, observations: Symbols) -> None:
        # The scaled forward pass can reach minus infinity on a possible sequence too.
        if self.viterbi(observations)[1] == -math.inf:
            raise Refusal("the observations have probability 0")


class KeepsIdleRows(HiddenMarkovModel):
    keeps_idle_rows = True
    """Read by the training in log space, which has a re-estimation of its own."""

    def _re_estimate(self, symbols: Indices, alpha: Floats, beta: Floats) -> None:
        with quietly():
            absent = alpha * beta == 0.0
        never_left, never_visited = absent[:-1].all(axis=0), absent.all(axis=0)
        transition, emission = self.transition, self.emission
        super()._re_estimate(symbols, alpha, beta)
        self.transition[never_left] = transition[never_left]
        self.emission[never_visited] = emission[never_visited]
