"""A hidden Markov model with rational parameters and a finite alphabet."""

import math
import random
import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ix_audit.errors import LimitError
from ix_audit.reference.chain import paths
from ix_audit.reference.chain.model import Chain
from ix_audit.reference.chain.paths import Indices, read_indices
from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar, balls
from ix_audit.reference.exact.certified import (
    DOUBLE_PRECISION,
    FIRST_PRECISION,
    Certified,
    Number,
    compare,
    log,
)
from ix_audit.reference.exact.entries import Entry, exact, whole_number
from ix_audit.reference.exact.evaluation import certify, evaluate, flat, in_rows
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rationals import ONE, ZERO
from ix_audit.reference.exact.rows import (
    MatrixLike,
    Rescaled,
    Row,
    VectorLike,
    count_columns,
    read_matrix,
    read_vector,
)
from ix_audit.reference.exact.tables import in_order, read_table
from ix_audit.reference.hmm import blocks, decoding
from ix_audit.reference.hmm.decoding import Decoding, PosteriorDecoding
from ix_audit.reference.hmm.sequences import (
    Lengths,
    Sequences,
    Symbols,
    read_sequence,
    read_sequences,
)
from ix_audit.reference.hmm.training import Iterate, Training
from ix_audit.reference.hmm.trellis import Model, Trellis
from ix_audit.reference.limits import MAX_VALUES, PATIENCE, Progress, reported, require_room

_Fill = Callable[[Trellis, list[int]], list[Scalar]]

_SYMBOL_SECONDS = 1e-5
"""No real cost: a long sequence goes to the kernels early, as they are so much faster on it."""


class Sample(NamedTuple):
    states: list[int]
    observations: list[int]


class Hmm:
    """A hidden Markov model. Rows and entries are read as by `Chain`.

    Observations are a list, an array or a column of shape (T, 1). The likelihood and training also
    take several sequences: a list of them, or all in one with their `lengths`.

    Posteriors and training raise ModelError, with the problem "impossible_sequence", on
    observations of probability 0.
    """

    def __init__(self, initial: VectorLike, transition: MatrixLike, emission: MatrixLike) -> None:
        self.chain = Chain(transition)
        """The hidden chain."""
        self.n_states = size = self.chain.n_states
        self.rescaled: list[Rescaled] = []
        start = read_vector(
            in_order(initial, self.chain.labels, "initial"), size, "initial", self.rescaled
        )
        self.rescaled += self.chain.rescaled
        rows, width = read_table(emission, "emission", self.chain.labels, None)
        if len(rows) != size:
            message = f"there are {len(rows)} rows, not {size}"
            raise ModelError(message, "shape", "emission", value=len(rows))
        self.n_symbols = width or count_columns(rows, "emission")
        require_room(size * max(size, self.n_symbols), "the model")
        emitting = read_matrix(rows, self.n_symbols, "emission", self.rescaled)
        self._model = Model(start, self.chain._rows, emitting, self.n_symbols)

    @cached_property
    def initial(self) -> list[Fraction]:
        """The distribution of the first state, after any rescaling."""
        return self._model.initial.fractions(self.n_states)

    @property
    def transition(self) -> list[list[Fraction]]:
        """The matrix of the hidden chain, after any rescaling."""
        return self.chain.transition

    @cached_property
    def emission(self) -> list[list[Fraction]]:
        """The probability of each symbol in each state, after any rescaling."""
        return [row.fractions(self.n_symbols) for row in self._model.emission]

    # Evaluation

    def likelihood(
        self, observations: Sequences, progress: Progress = None, *, lengths: Lengths = None
    ) -> Number:
        """The probability of one sequence or of several; exactly 0 if one is impossible."""
        sequences = self._sequences(observations, lengths, progress)
        return self._likelihood(sequences, self._model.is_short(sum(map(len, sequences))), progress)

    def log_likelihood(
        self, observations: Sequences, progress: Progress = None, *, lengths: Lengths = None
    ) -> Certified | float:
        """The natural logarithm of the likelihood; `-math.inf` if a sequence is impossible."""
        sequences = self._sequences(observations, lengths, progress)
        return log(self._likelihood(sequences, False, progress))

    def forward(self, observations: Symbols, progress: Progress = None) -> list[list[Number]]:
        """α by time and state: the probability of the symbols so far and of the state."""
        return self._table(observations, _alphas, progress)

    def backward(self, observations: Symbols, progress: Progress = None) -> list[list[Number]]:
        """β by time and state: the probability of the later symbols, given the state."""
        return self._table(observations, _betas, progress)

    def posteriors(self, observations: Symbols, progress: Progress = None) -> list[list[Number]]:
        """γ by time and state: the probability of the state, given all the symbols."""
        return self._table(observations, _gammas, progress)

    def posterior_array(
        self, observations: Symbols, progress: Progress = None
    ) -> tuple[NDArray[np.float64], float]:
        """γ in doubles, and a proved bound on its absolute error: the quick way at any length."""
        symbols = self._symbols(observations)
        if self._needs_kernels(symbols):
            from ix_audit.reference.hmm import doubles  # Imports numba.

            if found := doubles.posteriors(self._model, symbols):
                return found
        return self._rounded_table(symbols, _gammas, float, progress), 2.0**-53

    def log_forward_array(self, observations: Symbols) -> tuple[NDArray[np.float64], float]:
        """ln α in doubles, and a bound on its error beyond the rounding of the logarithms."""
        return self._log_table(self._symbols(observations), backward=False)

    def log_backward_array(self, observations: Symbols) -> tuple[NDArray[np.float64], float]:
        """ln β in doubles, and a bound on its error beyond the rounding of the logarithms."""
        return self._log_table(self._symbols(observations), backward=True)

    def transition_posteriors(
        self, observations: Symbols, progress: Progress = None
    ) -> list[list[list[Number]]]:
        """ξ by time, source and target: the probability of each move, given all the symbols."""
        size = self.n_states
        return in_rows(self._table(observations, Trellis.move_posteriors, progress, size), size)

    def path_probability(self, path: Symbols, observations: Symbols) -> Number:
        """The probability of the path and the observations together."""
        return paths.probability(self._uses(path, self._symbols(observations)))

    # Decoding

    def viterbi(self, observations: Symbols, progress: Progress = None) -> Decoding:
        """A most probable `path` (None if impossible), its `probability`, and `is_tied`."""
        symbols = self._symbols(observations)
        found = decoding.viterbi(self._model, symbols, progress) if len(symbols) else ([], False)
        if found is None:
            return Decoding(None, ZERO, False)
        path, is_tied = found
        return Decoding(path, paths.probability(self._uses(path, symbols)), is_tied)

    def is_most_probable(self, path: Symbols, observations: Symbols) -> bool:
        """Whether the path is possible and none is more probable."""
        symbols = self._symbols(observations)
        uses = self._uses(path, symbols)
        if not paths.probability(uses):
            return False
        best = self._uses(self.viterbi(symbols).path, symbols)
        for (_, counts), (_, best_counts) in zip(uses, best, strict=True):
            counts.subtract(best_counts)
        if (order := compare(paths.probability(uses), ONE)) is None:
            raise LimitError("the path is too close to the best one to tell them apart")
        return order == 0

    def posterior_decoding(
        self, observations: Symbols, progress: Progress = None
    ) -> PosteriorDecoding:
        """The most probable state at each time: `path`, whether it `is_possible`, and `ties`."""
        symbols = self._symbols(observations)
        gamma, error = self.posterior_array(symbols, progress)
        path: list[int] = gamma.argmax(axis=1).tolist()
        near_top = gamma >= gamma.max(axis=1, keepdims=True) - 4 * error
        doubtful = np.flatnonzero(near_top.sum(axis=1) > 1).tolist()
        candidates = {time: np.flatnonzero(near_top[time]).tolist() for time in doubtful}
        leaders, are_exact = decoding.best_states(self._model, symbols, candidates, progress)
        for time, states in leaders.items():
            path[time] = states[0]
        ties = {time: states for time, states in leaders.items() if len(states) > 1}
        return PosteriorDecoding(path, bool(self.path_probability(path, symbols)), ties, are_exact)

    # Sampling and training

    def sample(self, length: int, seed: int) -> Sample:
        """`states` and `observations` drawn with the exact probabilities from a seed."""
        require_room(whole_number(length, "length"), "the sample", 4 * MAX_VALUES)
        draw = random.Random(whole_number(seed, "seed")).randrange

        def sampler(row: Row) -> Callable[[], int]:
            columns = sorted(row.weights)
            sums, total = list(accumulate(map(row.weights.__getitem__, columns))), row.total
            return lambda: columns[bisect_right(sums, draw(total))]

        model = self._model
        moves, emits = list(map(sampler, model.transition)), list(map(sampler, model.emission))
        sample, move = Sample([], []), sampler(model.initial)
        for _ in range(length):
            state = move()
            sample.states.append(state)
            sample.observations.append(emits[state]())
            move = moves[state]
        return sample

    def baum_welch_iterates(
        self,
        observations: Sequences,
        expected: int = 0,
        progress: Progress = None,
        *,
        lengths: Lengths = None,
    ) -> Iterator[Iterate]:
        """This model as an `Iterate`, then the one after each re-estimation, without end.

        Saying how many re-estimations are `expected` saves restarts at a higher precision.
        """
        sequences = self._sequences(observations, lengths, progress)
        return iter(self._training(sequences, whole_number(expected, "expected"), progress))

    def baum_welch(
        self,
        observations: Sequences,
        iterations: int,
        tolerance: Entry = 0,
        progress: Progress = None,
        *,
        lengths: Lengths = None,
    ) -> Iterate:
        """The `Iterate` after `iterations` re-estimations, or once one gains under `tolerance`.

        The gain is that of the log-likelihood.
        """
        iterations, least_gain = whole_number(iterations, "iterations"), exact(tolerance)
        sequences = self._sequences(observations, lengths, progress)
        if least_gain <= 0:
            return self._training(sequences, iterations, progress).iterate(iterations)
        training = self._training(sequences, iterations, None)
        training.least_gain = least_gain
        current = training.iterate(0)
        for index in reported(range(1, min(iterations + 1, sys.maxsize)), progress):
            previous, current = current, training.iterate(index)
            if current.log_likelihood - previous.log_likelihood < least_gain:
                break
        return current

    def _symbols(self, observations: Symbols) -> Indices:
        return read_sequence(observations, self.n_symbols)

    def _sequences(
        self, observations: Sequences, lengths: Lengths, progress: object
    ) -> list[Indices]:
        """Those that are not empty."""
        if progress is not None and not callable(progress):  # hmmlearn has `lengths` here.
            raise TypeError("`progress` must be a function; give lengths as `lengths=`")
        return [one for one in read_sequences(observations, self.n_symbols, lengths) if len(one)]

    def _training(self, sequences: list[Indices], expected: int, progress: Progress) -> Training:
        if not sequences:
            raise ModelError("there are no symbols to train on", "empty", "observations")
        return Training(self._model, [one.tolist() for one in sequences], expected, progress)

    def _uses(self, path: Any, symbols: Indices) -> list[tuple[list[Row], paths.Uses]]:
        states, model = read_indices(path, self.n_states, "path", "state"), self._model
        if len(states) != len(symbols):
            message = f"there are {len(states)} states for {len(symbols)} symbols"
            raise ModelError(message, "shape", "path", value=len(states))
        return [
            ([model.initial], Counter((0, state) for state in states[:1].tolist())),
            (model.transition, paths.moves(states)),
            (model.emission, paths.pairs(states, symbols)),
        ]

    def _likelihood(
        self, sequences: list[Indices], try_fractions: bool, progress: Progress
    ) -> Number:
        length, model = sum(map(len, sequences)), self._model
        if not length:
            return ONE
        passes = blocks.passes_needed(length // len(sequences), self.n_states, self.n_symbols)

        def compute(arithmetic: Arithmetic) -> list[Scalar]:
            trellis = Trellis(model.parameters(arithmetic, passes, length), arithmetic, progress)
            return [math.prod(blocks.likelihood(trellis, one.tolist()) for one in sequences)]

        seconds = passes * model.pass_seconds(length, balls(FIRST_PRECISION))
        if (
            not try_fractions
            and max(seconds, length * _SYMBOL_SECONDS) >= PATIENCE.get().interpreter
        ):
            from ix_audit.reference.hmm import doubles  # Imports numba.

            if (ball := doubles.likelihood(model, sequences)) is not None:
                return certify(compute, [ball], DOUBLE_PRECISION)[0]
        return evaluate(compute, try_fractions)[0]

    def _table(
        self,
        observations: Symbols,
        fill: _Fill,
        progress: Progress,
        rows_per_time: int = 1,
    ) -> list[list[Number]]:
        symbols, model = self._symbols(observations).tolist(), self._model
        if not symbols:
            return []
        require_room(len(symbols) * rows_per_time * self.n_states, "the table")

        def compute(arithmetic: Arithmetic) -> list[Scalar]:
            parameters = model.parameters(arithmetic, 3, len(symbols))
            return fill(Trellis(parameters, arithmetic, progress), symbols)

        return in_rows(evaluate(compute, model.is_short(len(symbols))), self.n_states)

    def _needs_kernels(self, symbols: Indices) -> bool:
        seconds = 3 * self._model.pass_seconds(len(symbols), balls(FIRST_PRECISION))
        return seconds > PATIENCE.get().interpreter

    def _log_table(self, symbols: Indices, backward: bool) -> tuple[NDArray[np.float64], float]:
        if self._needs_kernels(symbols):
            from ix_audit.reference.hmm import doubles  # Imports numba.

            if found := doubles.log_table(self._model, symbols, backward):
                return found

        def rounded_log(value: Scalar) -> float:
            return -math.inf if value == 0 else float(value.log())

        table = self._rounded_table(symbols, _betas if backward else _alphas, rounded_log, None)
        return table, (self.n_states + 8) * len(symbols) * 2.0 ** (4 - FIRST_PRECISION)

    def _rounded_table(
        self,
        symbols: Indices,
        fill: _Fill,
        to_double: Callable[[Scalar], float],
        progress: Progress,
    ) -> NDArray[np.float64]:
        require_room(len(symbols) * self.n_states, "the table")

        def rounded(arithmetic: Arithmetic) -> list[float]:
            parameters = self._model.parameters(arithmetic, 3, len(symbols))
            values = fill(Trellis(parameters, arithmetic, progress), symbols.tolist())
            return list(map(to_double, values))

        values = balls(FIRST_PRECISION).run(rounded) if len(symbols) else []
        return np.array(values, np.float64).reshape(-1, self.n_states)


def _alphas(trellis: Trellis, symbols: list[int]) -> list[Scalar]:
    return flat(list(trellis.forward(symbols)))


def _betas(trellis: Trellis, symbols: list[int]) -> list[Scalar]:
    return flat([beta for beta, _ in trellis.backward(symbols)][::-1])


def _gammas(trellis: Trellis, symbols: list[int]) -> list[Scalar]:
    return flat(trellis.posteriors(symbols))


def train_with_restarts(
    observations: Sequences,
    n_states: int,
    n_symbols: int,
    *,
    restarts: int,
    iterations: int,
    seed: int,
    tolerance: Entry = 0,
    progress: Progress = None,
    lengths: Lengths = None,
) -> list[Iterate]:
    """Baum–Welch from seeded random starts with no zeros; the likeliest result comes first."""
    n_states, n_symbols = whole_number(n_states, "n_states"), whole_number(n_symbols, "n_symbols")
    require_room(n_states * max(n_states, n_symbols), "the model")
    generator = random.Random(whole_number(seed, "seed"))

    def rows(count: int, width: int) -> list[list[Fraction]]:
        table = [[generator.randint(1, 1000) for _ in range(width)] for _ in range(count)]
        totals = zip(table, map(sum, table), strict=True)
        return [[Fraction(weight, total) for weight in row] for row, total in totals]

    results = []
    for _ in reported(range(whole_number(restarts, "restarts")), progress):
        start = Hmm(rows(1, n_states)[0], rows(n_states, n_states), rows(n_states, n_symbols))
        results.append(start.baum_welch(observations, iterations, tolerance, lengths=lengths))
    return sorted(results, key=lambda result: -float(result.log_likelihood))
