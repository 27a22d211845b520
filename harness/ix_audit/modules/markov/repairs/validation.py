"""Input that is refused, or rescaled, before any work is done on it."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ix_transcription import Refusal
from ix_transcription.hmm import HiddenMarkovModel
from ix_transcription.markov import ROW_SUM_TOLERANCE, MarkovChain
from ix_transcription.rust import quietly, row_sums
from ix_transcription.values import Floats, Indices, Symbols, indices, vector


class FiniteChain(MarkovChain):
    def __init__(self, transition: ArrayLike) -> None:
        super().__init__(transition)
        _require_finite_sums(self.transition)


class FiniteHmm(HiddenMarkovModel):
    def __init__(self, initial: ArrayLike, transition: ArrayLike, emission: ArrayLike) -> None:
        super().__init__(initial, transition, emission)
        for rows in (self.initial[np.newaxis], self.transition, self.emission):
            _require_finite_sums(rows)


class NonNegativeChain(MarkovChain):
    def __init__(self, transition: ArrayLike) -> None:
        super().__init__(transition)
        if (self.transition < 0.0).any():
            raise Refusal("transition has a negative entry")


class RescaledChain(MarkovChain):
    def __init__(self, transition: ArrayLike) -> None:
        super().__init__(transition)
        self.transition = _rescaled(self.transition)


class RescaledHmm(HiddenMarkovModel):
    def __init__(self, initial: ArrayLike, transition: ArrayLike, emission: ArrayLike) -> None:
        super().__init__(initial, transition, emission)
        self.initial = _rescaled(self.initial[np.newaxis])[0]
        self.transition = _rescaled(self.transition)
        self.emission = _rescaled(self.emission)


class CheckedChain(MarkovChain):
    def __init__(self, transition: ArrayLike) -> None:
        super().__init__(transition)
        if self.n_states() == 0:
            raise Refusal("a chain needs at least one state")

    def state_distribution(self, initial: ArrayLike, steps: int) -> Floats:
        start = vector(initial, "initial")
        with quietly():
            is_distribution = (start >= 0.0).all() and abs(start.sum() - 1.0) <= ROW_SUM_TOLERANCE
        if len(start) != self.n_states() or not is_distribution:
            raise Refusal(f"initial is not a distribution over {self.n_states()} states")
        return super().state_distribution(start, steps)

    def simulate(self, start_state: int, steps: int, seed: int) -> list[int]:
        self._require_state(start_state)
        return super().simulate(start_state, steps, seed)

    def mean_first_passage(
        self, from_state: int, to_state: int, n_simulations: int, max_steps: int, seed: int
    ) -> float:
        self._require_state(max(from_state, to_state))
        if 0 in (n_simulations, max_steps):
            raise Refusal("n_simulations and max_steps must be at least 1")
        return super().mean_first_passage(from_state, to_state, n_simulations, max_steps, seed)

    def _require_state(self, state: int) -> None:
        if state >= self.n_states():
            raise Refusal(f"there is no state {state} among {self.n_states()}")


class CheckedHmm(HiddenMarkovModel):
    def baum_welch(self, observations: Symbols, max_iter: int, tol: float) -> Self:
        self._in_alphabet(indices(observations, "observations"))
        return super().baum_welch(observations, max_iter, tol)

    def _in_alphabet(self, symbols: Indices) -> Indices:
        if (symbol := symbols.max(initial=0)) >= self.n_observations():
            raise Refusal(f"there is no symbol {symbol} among {self.n_observations()}")
        return symbols


def _require_finite_sums(rows: Floats) -> None:
    if not np.isfinite(row_sums(rows)).all():
        raise Refusal("a row does not add up to a finite number")


def _rescaled(rows: Floats) -> Floats:
    with quietly():
        return rows / row_sums(rows)[:, np.newaxis]
