"""The forward and backward recursions on logarithms, where no state underflows or overflows."""

import copy
import math
from typing import Any, Self

import numpy as np

from ix_transcription import Refusal
from ix_transcription.hmm import HiddenMarkovModel, Training
from ix_transcription.limits import product_operations, require_work, table
from ix_transcription.rust import quietly
from ix_transcription.values import Floats, Indices, Symbols, indices

# A step through numpy's logaddexp takes about this many times as long as a compiled, scaled one.
_SLOWDOWN = 400


class LogBackward(HiddenMarkovModel):
    def backward(self, observations: Symbols) -> Floats:
        with quietly():
            return _log_backward(self, self._in_alphabet(indices(observations, "observations")))


class LogSpace(HiddenMarkovModel):
    keeps_idle_rows = False

    def forward(self, observations: Symbols) -> float:
        symbols = self._in_alphabet(indices(observations, "observations"))
        with quietly():
            return _log_forward(self, symbols)[1]

    def forward_backward(self, observations: Symbols) -> Floats:
        symbols = self._in_alphabet(indices(observations, "observations"))
        with quietly():
            joint = _log_forward(self, symbols)[0] + _log_backward(self, symbols)
            return _distributions(joint, otherwise=0.0)

    def trace_baum_welch(self, observations: Symbols, max_iter: int, tol: float) -> Training[Self]:
        symbols = self._in_alphabet(indices(observations, "observations"))
        if len(symbols) == 0:
            raise Refusal("there are no observations to train on")
        if _is_far_from_zero(self):
            scaled = super().trace_baum_welch(observations, max_iter, tol)
            if _is_far_from_zero(scaled.model):
                return scaled
        model, re_estimations, log_likelihoods = copy.deepcopy(self), 0, [-math.inf]
        with quietly():
            while re_estimations < max_iter:
                _require_work(self, 4 * len(symbols) * re_estimations)
                alpha, log_likelihood = _log_forward(model, symbols)
                log_likelihoods.append(log_likelihood)
                if abs(log_likelihood - log_likelihoods[-2]) < tol:
                    break
                model._re_estimate_from_logs(symbols, alpha, _log_backward(model, symbols))
                re_estimations += 1
        return Training(model, re_estimations, log_likelihoods[1:])

    def _re_estimate_from_logs(self, symbols: Indices, alpha: Floats, beta: Floats) -> None:
        n, m = self.emission.shape
        gamma = _normalized(alpha + beta)
        transition, onward = np.log(self.transition), np.log(self.emission.T)[symbols] + beta
        moves, emissions = np.full((n, n), -math.inf), np.full((m, n), -math.inf)
        for before, after in zip(alpha[:-1], onward[1:], strict=True):
            pairs = before[:, np.newaxis] + transition + after
            moves = np.logaddexp(moves, _normalized(pairs.ravel()).reshape(n, n))
        np.logaddexp.at(emissions, symbols, gamma)
        keep = self.keeps_idle_rows
        self.initial = np.exp(gamma[0])
        self.transition = _distributions(moves, otherwise=self.transition if keep else 1 / n)
        self.emission = _distributions(emissions.T, otherwise=self.emission if keep else 1 / m)


def _is_far_from_zero(model: HiddenMarkovModel) -> bool:
    """Then every state is refilled at every step, and scaling is enough."""
    return bool(np.minimum(model.transition.min(), model.emission.min()) > 1e-50)


def _log_forward(model: HiddenMarkovModel, symbols: Indices) -> tuple[Floats, float]:
    """The logarithms of each step's filtered distribution, and the log-likelihood."""
    _require_work(model, len(symbols))
    transition, emitting = np.log(model.transition), np.log(model.emission.T)
    alpha, predicted = table(len(symbols), model.n_states()), np.log(model.initial)
    log_likelihood = 0.0
    for step, symbol in enumerate(symbols):
        joint = predicted + emitting[symbol]
        log_likelihood += float(np.logaddexp.reduce(joint))
        alpha[step] = _normalized(joint)
        predicted = np.logaddexp.reduce(alpha[step, :, np.newaxis] + transition, axis=0)
    return alpha, log_likelihood


def _log_backward(model: HiddenMarkovModel, symbols: Indices) -> Floats:
    _require_work(model, len(symbols))
    transition, emitting = np.log(model.transition), np.log(model.emission.T)
    beta = table(len(symbols), model.n_states())
    for step in range(len(symbols) - 1, 0, -1):
        onward = emitting[symbols[step]] + beta[step]
        beta[step - 1] = np.logaddexp.reduce(transition + onward, axis=1)
    return beta


def _normalized(logs: Floats) -> Floats:
    """Each row less the logarithm of its total. A row with no weight stays as it is."""
    totals = np.logaddexp.reduce(logs, axis=-1, keepdims=True)
    return logs - np.where(totals == -math.inf, 0.0, totals)


def _distributions(logs: Floats, otherwise: Any) -> Floats:
    """Rows of probabilities in these proportions, with `otherwise` where a row has no weight."""
    is_empty = (logs == -math.inf).all(axis=1, keepdims=True)
    return np.where(is_empty, otherwise, np.exp(_normalized(logs)))


def _require_work(model: HiddenMarkovModel, steps: int) -> None:
    require_work(_SLOWDOWN * steps * product_operations(model.n_states()))
