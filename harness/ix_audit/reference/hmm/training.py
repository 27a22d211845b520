"""Baum–Welch re-estimation: in fractions while they are short, then in balls."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, partial
from math import log2
from operator import add
from typing import NamedTuple

import numpy as np
from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference.chain.paths import Indices
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar, balls
from ix_audit.reference.exact.certified import FIRST_PRECISION, Certified, Number, log
from ix_audit.reference.exact.evaluation import certify
from ix_audit.reference.exact.rationals import ZERO, to_flint, to_fraction
from ix_audit.reference.hmm.blocks import expected_counts, passes_needed
from ix_audit.reference.hmm.trellis import Model, Parameters, Table, Trellis
from ix_audit.reference.limits import (
    MAX_PRECISION,
    PATIENCE,
    SHORT_BITS,
    Progress,
    require_room,
    require_time,
)

KeptRows = list[tuple[str, int]]

_GUARD_BITS = 32
_TRIAL_PRECISION = 64
_USUAL_LOSS = 1.7
_LEAST_SAVING = 1.0
"""Seconds; less would not repay loading the compiled code that bounds the widening."""
_MOST_PARAMETERS = 400
_MOST_DOUBLES = 30_000_000


class Iterate(NamedTuple):
    """The model after some re-estimations."""

    iterations: int
    initial: list[Number]
    transition: list[list[Number]]
    emission: list[list[Number]]
    likelihood: Number
    """Of all the sequences, under this model."""
    kept_rows: KeptRows
    """The rows, such as ("transition", 2), that had no expected count and kept their values."""

    @property
    def log_likelihood(self) -> Certified | float:
        return log(self.likelihood)

    def floats(self) -> tuple[list[float], list[list[float]], list[list[float]]]:
        """The parameters as doubles: `Hmm(*iterate.floats())` decodes with them."""
        return Parameters(self.initial, self.transition, self.emission).map(float)[:]


class Estimate(NamedTuple):
    """An `Iterate` in doubles."""

    initial: list[float]
    transition: list[list[float]]
    emission: list[list[float]]
    log_likelihood: float
    kept_rows: KeptRows

    def floats(self) -> tuple[list[float], list[list[float]], list[list[float]]]:
        return self.initial, self.transition, self.emission


class _Step(NamedTuple):
    parameters: Parameters
    kept_rows: KeptRows
    likelihood: Scalar
    following: tuple[Parameters, KeptRows]

    def values(self) -> list[Scalar]:
        return [self.likelihood, *self.parameters.values()]


def _reestimate(
    sequences: Sequence[list[int]], parameters: Parameters, kept: KeptRows, arithmetic: Arithmetic
) -> _Step:
    trellis = Trellis(parameters, arithmetic)
    size, zero = len(parameters.initial), arithmetic.number(0)
    starts, moves = [zero] * size, arithmetic.matrix(size, size)
    emitted = [[zero] * size] * len(trellis.emitting)
    likelihood = 1
    for symbols in sequences:
        counts = expected_counts(trellis, symbols)
        likelihood *= counts.likelihood
        starts = list(map(add, starts, counts.starts))
        moves += counts.moves
        for symbol, uses in counts.emitted.items():
            emitted[symbol] = list(map(add, emitted[symbol], uses))
    now_kept: KeptRows = []
    following = Parameters(
        [start / len(sequences) for start in starts],
        _normalise(moves.tolist(), parameters.transition, "transition", now_kept),
        _normalise(list(zip(*emitted, strict=True)), parameters.emission, "emission", now_kept),
    )
    return _Step(parameters, kept, likelihood, (following, now_kept))


def _normalise(counts: Sequence[Sequence[Scalar]], old: Table, part: str, kept: KeptRows) -> Table:
    rows = []
    for index, row in enumerate(counts):
        total = sum(row)
        if total == 0:
            kept.append((part, index))
        rows.append(old[index] if total == 0 else [value / total for value in row])
    return rows


class Training:
    """The iterates from one start.

    A re-estimation widens the balls by about the length of the sequences, some ten bits; a long run
    follows their midpoints and bounds the widening, which is then a bit or two. When the balls get
    too wide, the run starts again with enough bits for the iterations still expected. Where a
    tolerance decides their number, a trial at low precision finds it.
    """

    def __init__(
        self, model: Model, sequences: Sequence[list[int]], expected: int, progress: Progress
    ) -> None:
        self.model, self.sequences, self.progress = model, sequences, progress
        self.expected = expected
        self.least_gain: Fraction = ZERO
        """If positive, the caller stops at the first model that gains less."""
        self.is_fixed = False
        self.length = sum(map(len, sequences))
        require_room(max(map(len, sequences)) * model.n_states, "the forward table")
        self.loss = log2(8 * self.length)
        """A count has two factors a symbol; dividing by P(O) and by its row's sum double that."""
        self.bounded_loss: float | None = None
        """The bits that a step is expected to lose, once the widening is bounded."""
        self.exact: list[_Step] = []
        self.steps: list[_Step] = []
        self.precision = 0
        """Of the first step in balls. Later steps carry only the bits that are still right."""

    def iterate(self, index: int) -> Iterate:
        while len(self.exact) <= index and self._extend_exactly():
            pass
        values: list[Number]
        if index < len(self.exact) or self.is_fixed:
            step = self.exact[min(index, len(self.exact) - 1)]
            values = list(map(to_fraction, step.values()))
        else:
            step = self._in_balls(index, FIRST_PRECISION)
            values = certify(partial(self._values, index), step.values(), FIRST_PRECISION)
        parameters = Parameters.of_values(values[1:], self.model.n_states)
        return Iterate(index, *parameters, values[0], step.kept_rows)

    def _extend_exactly(self) -> bool:
        parameters, kept = (
            self.exact[-1].following if self.exact else (self.model.parameters(FRACTIONS), [])
        )
        rows = [*parameters.transition, *parameters.emission]
        bits = self.length * sum(max(value.height_bits() for value in row) for row in rows)
        if self.steps or self.is_fixed or bits > SHORT_BITS:
            return False
        self.exact.append(_reestimate(self.sequences, parameters, kept, FRACTIONS))
        self.is_fixed = self.exact[-1].following == (parameters, kept)
        return True

    def _values(self, index: int, arithmetic: Arithmetic) -> list[Scalar]:
        if not arithmetic.precision:
            raise LimitError("the fractions of this re-estimation are too long")
        return self._in_balls(index, arithmetic.precision).values()

    def _in_balls(self, index: int, precision: int) -> _Step:
        wanted, offset = precision - _GUARD_BITS, index - len(self.exact)
        while True:
            if offset < len(self.steps) and _accuracy(self.steps[offset].values()) >= wanted:
                return self.steps[offset]
            if offset >= len(self.steps) > 0 and self._accuracy_left() >= wanted:
                self._extend_in_balls(
                    *self.steps[-1].following, self._accuracy_left() + _GUARD_BITS
                )
            else:
                self._restart(offset, precision)

    def _accuracy_left(self) -> int:
        return min(self.precision, _accuracy(self.steps[-1].following[0].values()))

    def _restart(self, offset: int, precision: int) -> None:
        horizon, left = 2 * offset + 8, self.expected - len(self.exact)
        if self.least_gain and self.steps and precision == FIRST_PRECISION:
            horizon = balls(_TRIAL_PRECISION).run(partial(self._likely_stop, left))
        if left >= offset:
            horizon = min(horizon, left) if self.least_gain else left
        if self.bounded_loss and self.steps:
            seen = (self.precision - self._accuracy_left()) / len(self.steps)
            self.bounded_loss = min(max(self.bounded_loss, 1.25 * seen), self.loss)
        self.precision, self.steps = self._bits_needed(horizon, precision), []
        start = self.exact[-1].following if self.exact else None
        parameters, kept = start or (balls(self.precision).run(self.model.parameters), [])
        self._extend_in_balls(parameters, kept, self.precision)

    def _likely_stop(self, most: int, arithmetic: Arithmetic) -> int:
        """Where the run ends if it goes on with midpoints alone. This only chooses a precision."""
        step, least_gain = self.steps[-1], arithmetic.number(to_flint(self.least_gain))
        for offset in range(len(self.steps), most):
            self._bits_needed(offset, FIRST_PRECISION)
            start = step.following[0].map(lambda value: (+value).mid())
            previous, step = step, _reestimate(self.sequences, start, [], arithmetic)
            if not (step.likelihood / previous.likelihood).log() > least_gain:
                return offset
        return most

    def _bits_needed(self, horizon: int, precision: int) -> int:
        """To have `precision` left after so many steps; LimitError if they cost too much."""
        model = self.model
        passes = 3 * passes_needed(self.length, model.n_states, model.n_symbols) * (horizon + 1)

        def seconds(bits: float) -> float:
            return passes * model.pass_seconds(
                self.length, balls(int(min(bits, MAX_PRECISION)) // 2)
            )

        count = model.n_states * (1 + model.n_states + model.n_symbols)
        fits = count <= _MOST_PARAMETERS and count * model.n_states * self.length <= _MOST_DOUBLES
        saving = seconds(precision + self.loss * horizon) - 2 * seconds(precision)
        if fits and not self.bounded_loss and saving > PATIENCE.get().interpreter + _LEAST_SAVING:
            self.bounded_loss = _USUAL_LOSS
        loss = self.bounded_loss or self.loss
        needed = max(precision + int(self.loss + loss * horizon), self.precision * 3 // 2)
        if needed > MAX_PRECISION:
            raise LimitError(
                f"so many re-estimations need more than the limit of {MAX_PRECISION:,} bits"
            )
        require_time(seconds(needed), f"{horizon:,} re-estimations on {self.length:,} symbols")
        return needed

    def _extend_in_balls(self, parameters: Parameters, kept: KeptRows, precision: int) -> None:
        def reestimate(arithmetic: Arithmetic) -> _Step:
            start = parameters.map(arithmetic.number)
            if self.bounded_loss and (step := self._from_midpoints(start, kept, arithmetic)):
                return step
            return _reestimate(self.sequences, start, kept, arithmetic)

        self.steps.append(balls(precision).run(reestimate))
        if self.progress:
            done = len(self.exact) + len(self.steps) - 1
            self.progress(done, max(done, self.expected))

    def _from_midpoints(
        self, start: Parameters, kept: KeptRows, arithmetic: Arithmetic
    ) -> _Step | None:
        from ix_audit.reference.hmm.amplification import spread  # Imports numba.

        if not (found := spread(start.values(), self.model.n_states, *self._joined)):
            return None
        step = _reestimate(self.sequences, start.map(arb.mid), kept, arithmetic)
        (following, now_kept), (errors, likelihood_error) = step.following, found
        values = list(map(_widened, following.values(), errors))
        following = Parameters.of_values(values, self.model.n_states)
        return _Step(
            start, kept, _widened(step.likelihood, likelihood_error), (following, now_kept)
        )

    @cached_property
    def _joined(self) -> tuple[Indices, Indices]:
        return np.concatenate(self.sequences), np.array(list(map(len, self.sequences)))


def _widened(value: arb, error: arb) -> arb:
    """To hold every number whose logarithm is within a tiny `error` of its own."""
    return value * arb(1, (error + error * error).abs_upper())


def _accuracy(values: list[Scalar]) -> int:
    return int(min(value.rel_accuracy_bits() for value in values))
