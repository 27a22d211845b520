"""The textbook's scaled recursions in plain doubles, on the rows as written.

They are no truth. Row slack or the range of doubles explains a wrong answer only if they give it.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE
from ix_audit.modules.markov.rules.power_iteration import Array
from ix_audit.modules.markov.shapes import HmmParameters, ObservedArguments, States
from ix_audit.operations import Matrix
from ix_audit.reference.hmm.training import Estimate

MAX_SYMBOLS = 100_000
"""A longer sequence is not run again; the condition of its input then has to do."""


class ScaledRun:
    """Products are summed without BLAS, whose fused steps round tiny numbers differently."""

    def __init__(self, model: HmmParameters, observations: States) -> None:
        self.model, self._symbols = model, observations
        self._moves = np.array(model.transition, dtype=float)
        self._emitted = np.array(model.emission, dtype=float).T[observations]
        self.alpha, self.scales = np.empty_like(self._emitted), np.empty(len(observations))
        predicted = np.array(model.initial, dtype=float)
        for time, emitted in enumerate(self._emitted):
            joint = predicted * emitted
            self.scales[time] = scale = joint.sum()
            self.alpha[time] = filtered = joint / scale if scale > 0 else joint
            predicted = (filtered[:, None] * self._moves).sum(axis=0)

    @property
    def log_likelihood(self) -> float:
        return float(np.log(self.scales).sum())

    @cached_property
    def beta(self) -> Array:
        table, row = np.empty_like(self.alpha), np.ones(len(self._moves))
        for time in reversed(range(len(table))):
            table[time] = row = row / self.scales[time] if self.scales[time] > 0 else row
            row = (self._moves * self._emitted[time] * row).sum(axis=1)
        return table

    @property
    def log_beta(self) -> Array:
        return np.asarray(np.log(self.beta) + np.log(self.scales)[::-1].cumsum()[::-1, None])

    @property
    def posteriors(self) -> Array:
        return _normalized(self.alpha * self.beta)

    def reestimate(self) -> HmmParameters:
        """The next model, where a row with no count is uniform."""
        visits, moved = self.posteriors, np.zeros_like(self._moves)
        for before, emitted, after in zip(
            self.alpha, self._emitted[1:], self.beta[1:], strict=False
        ):
            step = before[:, None] * self._moves * emitted * after
            total = step.sum()
            moved += step / total if total > 0 else step
        shown = np.zeros((len(self.model.emission[0]), len(moved)))
        np.add.at(shown, self._symbols, visits)
        transition = _frequencies(moved, visits[:-1].sum(axis=0))
        return HmmParameters(
            visits[0].tolist(), transition, _frequencies(shown.T, visits.sum(axis=0))
        )


def _frequencies(counts: Array, totals: Array) -> Matrix:
    rows = np.where(totals[:, None] > 0, counts / totals[:, None], 1 / counts.shape[1])
    return list(_normalized(rows).tolist())


def _normalized(rows: Array) -> Array:
    totals = rows.sum(axis=1, keepdims=True)
    return np.asarray(rows / np.where(totals > 0, totals, 1))


def reestimates(arguments: ObservedArguments) -> Iterator[Estimate]:
    """The model, then each re-estimation, without end."""
    model: HmmParameters = arguments
    while True:
        run = ScaledRun(model, arguments.observations)
        parts = model.initial, model.transition, model.emission
        yield Estimate(*parts, run.log_likelihood, kept_rows=[])
        model = run.reestimate()


def reproduces(arguments: ObservedArguments, gives_answer: Callable[[ScaledRun], bool]) -> bool:
    if len(arguments.observations) > MAX_SYMBOLS:
        return True
    return gives_answer(ScaledRun(arguments, arguments.observations))


def alike(given: ArrayLike, computed: ArrayLike, relative: float = 0) -> bool:
    """Within the tolerance for probabilities, and NaN or infinite in the same places."""
    return bool(np.allclose(given, computed, relative, PROBABILITY_TOLERANCE, equal_nan=True))


def best_score(arguments: ObservedArguments) -> float:
    """Viterbi's, on the rows as written."""
    moves, emitting = np.log(arguments.transition), np.log(arguments.emission).T
    scores = _first_scores(arguments)
    for symbol in arguments.observations[1:]:
        scores = (scores[:, None] + moves).max(axis=0) + emitting[symbol]
    return float(scores.max())


def path_score(arguments: ObservedArguments, path: States) -> float:
    moves = np.log(arguments.transition)[path[:-1], path[1:]]
    emissions = np.log(arguments.emission)[path[1:], arguments.observations[1:]]
    return float(_first_scores(arguments)[path[0]] + moves.sum() + emissions.sum())


def _first_scores(arguments: ObservedArguments) -> Array:
    """The product is taken before its logarithm, so it can underflow."""
    emitted = np.array(arguments.emission)[:, arguments.observations[0]]
    return np.asarray(np.log(emitted * arguments.initial))
