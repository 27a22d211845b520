"""The forward and backward recursions, unscaled: neither fractions nor balls underflow."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from operator import add, mul
from typing import NamedTuple, Self

from ix_audit.lists import flat, in_rows
from ix_audit.reference.exact.arithmetic import Arithmetic, Matrix, Scalar
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rows import Row, height
from ix_audit.reference.limits import SHORT_BITS, Progress, reported

Table = list[list[Scalar]]


class Model:
    """The checked rows of a hidden Markov model."""

    def __init__(self, initial: Row, transition: list[Row], emission: list[Row], n_symbols: int):
        self.initial, self.transition, self.emission = initial, transition, emission
        self.n_states, self.n_symbols = len(transition), n_symbols

    @cached_property
    def step_bits(self) -> int:
        """By how much a symbol lengthens exact values."""
        return height(self.transition) + height(self.emission)

    def is_short(self, length: int) -> bool:
        """Whether a sequence is short enough for answers in fractions."""
        bits = length * self.step_bits
        return bits <= SHORT_BITS and length * bits * self.n_states**2 < 3e7

    def pass_seconds(self, length: int, arithmetic: Arithmetic) -> float:
        """The cost of one recursion over a sequence."""
        product = arithmetic.product_seconds(length * self.step_bits)
        return length * (1.5e-6 + self.n_states * (5e-7 + (self.n_states + 1) * product))

    def trellis(
        self, arithmetic: Arithmetic, passes: float, length: int, progress: Progress
    ) -> "Trellis":
        """Once it is known that so many recursions are affordable."""
        seconds = passes * self.pass_seconds(length, arithmetic)
        arithmetic.require_time(seconds, f"{length:,} symbols")
        return Trellis(self.parameters(arithmetic), arithmetic, progress)

    def parameters(self, arithmetic: Arithmetic) -> "Parameters":
        size = self.n_states
        return Parameters(
            arithmetic.vector(self.initial, size),
            arithmetic.table(self.transition, size),
            arithmetic.table(self.emission, self.n_symbols),
        )


class Parameters(NamedTuple):
    initial: list[Scalar]
    transition: Table
    emission: Table

    @classmethod
    def of_values(cls, values: Sequence[Scalar], n_states: int) -> Self:
        moves, emits = values[n_states : n_states + n_states**2], values[n_states + n_states**2 :]
        tables = in_rows(moves, n_states), in_rows(emits, len(emits) // n_states)
        return cls(list(values[:n_states]), *tables)

    def values(self) -> list[Scalar]:
        return [*self.initial, *flat(self.transition), *flat(self.emission)]

    def map(self, convert: Callable[[Scalar], Scalar]) -> Self:
        return self.of_values(list(map(convert, self.values())), len(self.initial))


class ExpectedCounts(NamedTuple):
    """How often each parameter is expected to be used in one sequence."""

    likelihood: Scalar
    starts: list[Scalar]
    moves: Matrix
    emitted: dict[int, list[Scalar]]
    """By symbol and state."""


class Trellis:
    """The recursions for one set of parameters, in the arithmetic they are given in."""

    def __init__(self, parameters: Parameters, arithmetic: Arithmetic, progress: Progress = None):
        self.initial, self.transition = parameters.initial, parameters.transition
        self.moves = arithmetic.matrix(parameters.transition)
        self.emitting = list(zip(*parameters.emission, strict=True))
        self.arithmetic = arithmetic
        self.progress = progress

    def forward(self, symbols: Sequence[int]) -> Iterator[list[Scalar]]:
        """α at each time."""
        matrix, moves, emitting = self.arithmetic.matrix, self.moves, self.emitting
        predicted, size = self.initial, len(self.initial)
        for symbol in reported(symbols, self.progress):
            alpha = list(map(mul, predicted, emitting[symbol]))
            yield alpha
            predicted = (matrix(1, size, alpha) * moves).entries()

    def backward(
        self, symbols: Sequence[int], scale: Scalar = 1
    ) -> Iterator[tuple[list[Scalar], list[Scalar]]]:
        """From the last time to the first: scale · β, and that times the chance of the symbol."""
        matrix, moves, emitting = self.arithmetic.matrix, self.moves, self.emitting
        size = len(self.initial)
        beta = [self.arithmetic.number(scale)] * size
        for symbol in reported(symbols[::-1], self.progress):
            emitted = list(map(mul, beta, emitting[symbol]))
            yield beta, emitted
            beta = (moves * matrix(size, 1, emitted)).entries()

    def betas(self, symbols: Sequence[int]) -> Table:
        return [beta for beta, _ in self.backward(symbols)][::-1]

    def posteriors(self, symbols: Sequence[int]) -> Table:
        """γ at each time."""
        table = list(self.forward(symbols))
        scale = 1 / possible(sum(table[-1]))
        for row, (beta, _) in zip(reversed(table), self.backward(symbols, scale), strict=True):
            row[:] = map(mul, row, beta)
        return table

    def move_posteriors(self, symbols: Sequence[int]) -> Table:
        """ξ, with a row for each time and source."""
        alphas = list(self.forward(symbols))
        scaled = (self.moves / possible(sum(alphas.pop()))).tolist()
        arrivals = [emitted for _, emitted in self.backward(symbols)][-2::-1]
        return [
            [before * move * after for move, after in zip(row, arrival, strict=True)]
            for alpha, arrival in zip(alphas, arrivals, strict=True)
            for before, row in zip(alpha, scaled, strict=True)
        ]

    def likelihood(self, symbols: Sequence[int]) -> Scalar:
        return sum(deque(self.forward(symbols), maxlen=1)[0])

    def expected_counts(self, symbols: Sequence[int]) -> ExpectedCounts:
        """The sums of γ and ξ, without a table of ξ."""
        matrix, size = self.arithmetic.matrix, len(self.initial)
        alphas = list(self.forward(symbols))
        total = possible(sum(alphas[-1]))
        emitted: dict[int, list[Scalar]] = dict.fromkeys(symbols, [0] * size)
        arrivals = []
        times = zip(symbols[::-1], alphas[::-1], self.backward(symbols, 1 / total), strict=True)
        for symbol, alpha, (beta, arrival) in times:
            gamma = list(map(mul, alpha, beta))
            emitted[symbol] = list(map(add, emitted[symbol], gamma))
            arrivals.append(arrival)
        before = matrix(len(symbols) - 1, size, flat(alphas[:-1])).transpose()
        slopes = before * matrix(len(symbols) - 1, size, flat(arrivals[-2::-1]))
        moves = matrix(size, size, list(map(mul, slopes.entries(), self.moves.entries())))
        return ExpectedCounts(total, gamma, moves, emitted)


def possible(likelihood: Scalar) -> Scalar:
    """The likelihood, unless it is 0, which a sum of products of balls is only when exactly so."""
    if likelihood == 0:
        raise ModelError("the sequence has probability 0", "impossible_sequence", "observations")
    return likelihood
