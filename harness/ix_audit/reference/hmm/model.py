"""A hidden Markov model with rational parameters and a finite alphabet."""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np

from ix_audit.errors import LimitError
from ix_audit.lists import in_rows
from ix_audit.reference.chain import paths
from ix_audit.reference.chain.model import Chain
from ix_audit.reference.chain.paths import Indices, read_indices
from ix_audit.reference.exact.certified import Certified, Number, compare, log
from ix_audit.reference.exact.entries import Entry, exact, whole_number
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
from ix_audit.reference.hmm import decoding, inference
from ix_audit.reference.hmm.decoding import Decoding, PosteriorDecoding
from ix_audit.reference.hmm.inference import Bounded
from ix_audit.reference.hmm.sampling import Sample, draw_sample
from ix_audit.reference.hmm.sequences import (
    Lengths,
    Sequences,
    Symbols,
    read_sequence,
    read_sequences,
)
from ix_audit.reference.hmm.training import Iterate, Training
from ix_audit.reference.hmm.trellis import Model, Trellis
from ix_audit.reference.limits import MAX_VALUES, Progress, reported, require_room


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
        is_short = self._model.is_short(sum(map(len, sequences)))
        return inference.likelihood(self._model, sequences, is_short, progress)

    def log_likelihood(
        self, observations: Sequences, progress: Progress = None, *, lengths: Lengths = None
    ) -> Certified | float:
        """The natural logarithm of the likelihood; `-math.inf` if a sequence is impossible."""
        sequences = self._sequences(observations, lengths, progress)
        return log(inference.likelihood(self._model, sequences, False, progress))

    def forward(self, observations: Symbols, progress: Progress = None) -> list[list[Number]]:
        """α by time and state: the probability of the symbols so far and of the state."""
        return inference.table(self._model, self._symbols(observations), Trellis.forward, progress)

    def backward(self, observations: Symbols, progress: Progress = None) -> list[list[Number]]:
        """β by time and state: the probability of the later symbols, given the state."""
        return inference.table(self._model, self._symbols(observations), Trellis.betas, progress)

    def posteriors(self, observations: Symbols, progress: Progress = None) -> list[list[Number]]:
        """γ by time and state: the probability of the state, given all the symbols."""
        return inference.table(
            self._model, self._symbols(observations), Trellis.posteriors, progress
        )

    def posterior_array(self, observations: Symbols, progress: Progress = None) -> Bounded:
        """γ in doubles, and a proved bound on its absolute error: the quick way at any length."""
        return inference.posterior_array(self._model, self._symbols(observations), progress)

    def log_forward_array(self, observations: Symbols) -> Bounded:
        """ln α in doubles, and a bound on its error beyond the rounding of the logarithms."""
        return inference.log_table(self._model, self._symbols(observations), backward=False)

    def log_backward_array(self, observations: Symbols) -> Bounded:
        """ln β in doubles, and a bound on its error beyond the rounding of the logarithms."""
        return inference.log_table(self._model, self._symbols(observations), backward=True)

    def transition_posteriors(
        self, observations: Symbols, progress: Progress = None
    ) -> list[list[list[Number]]]:
        """ξ by time, source and target: the probability of each move, given all the symbols."""
        size = self.n_states
        rows = inference.table(
            self._model, self._symbols(observations), Trellis.move_posteriors, progress, size
        )
        return in_rows(rows, size)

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
        return draw_sample(self._model, length, whole_number(seed, "seed"))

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
        training = self._training(sequences, whole_number(expected, "expected"), progress)
        return map(training.iterate, count())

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
    """Baum–Welch from seeded random starts with no zeros; the likeliest result comes first.

    Each start finds only a local optimum.
    """
    n_states, n_symbols = whole_number(n_states, "n_states"), whole_number(n_symbols, "n_symbols")
    require_room(n_states * max(n_states, n_symbols), "the model")
    generator = random.Random(whole_number(seed, "seed"))

    def rows(height: int, width: int) -> list[list[Fraction]]:
        table = [[generator.randint(1, 1000) for _ in range(width)] for _ in range(height)]
        totals = zip(table, map(sum, table), strict=True)
        return [[Fraction(weight, total) for weight in row] for row, total in totals]

    results = []
    for _ in reported(range(whole_number(restarts, "restarts")), progress):
        start = Hmm(rows(1, n_states)[0], rows(n_states, n_states), rows(n_states, n_symbols))
        results.append(start.baum_welch(observations, iterations, tolerance, lengths=lengths))
    return sorted(results, key=lambda result: -float(result.log_likelihood))
