"""Small changes to decoding and training."""

import math
from typing import Self

from ix_transcription import Refusal
from ix_transcription.hmm import HiddenMarkovModel, scores
from ix_transcription.rust import quietly
from ix_transcription.values import Floats, Indices, Symbols


class LogFirstStep(HiddenMarkovModel):
    def _first_scores(self, symbol: int) -> Floats:
        return scores(self.initial) + scores(self.emission[:, symbol])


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
