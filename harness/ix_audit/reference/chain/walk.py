"""A number of steps among some states, and what it costs to take them one by one or by squaring."""

from collections.abc import Callable, Sequence
from functools import cached_property
from operator import mul

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import Arithmetic, Matrix, Scalar
from ix_audit.reference.exact.linear import common_floor
from ix_audit.reference.exact.rows import Row, height
from ix_audit.reference.limits import SHORT_BITS

MAX_STEPS = 1 << 128
_COSTLY_SECONDS = 0.5
_MANY_STEPS = 200


class Walk:
    """The moves among `states`; what leaves them is lost."""

    def __init__(self, rows: Sequence[Row], states: Sequence[int], steps: int) -> None:
        if steps > MAX_STEPS:
            raise LimitError("the number of steps is past the limit of 2^128")
        self.rows, self.states, self.steps = rows, states, steps
        bits = height([rows[state] for state in states])
        self.exact_bits = 1 if bits <= 1 else (steps + 1) * bits  # Certain moves add no digits.

    def is_short(self) -> bool:
        """Whether the answer is worth having in fractions."""
        return self.exact_bits <= SHORT_BITS and self.exact_bits * len(self.states) ** 2 < 1e7

    def is_costly(self, arithmetic: Arithmetic) -> bool:
        """Whether it is worth checking first that the end is as good as the long run."""
        is_long = arithmetic.precision > 0 and self.steps > _MANY_STEPS
        return is_long and self.seconds(arithmetic) > _COSTLY_SECONDS

    def seconds(self, arithmetic: Arithmetic) -> float:
        return min(self._squaring_seconds(arithmetic), self.steps * self.step_seconds(arithmetic))

    def step_seconds(self, arithmetic: Arithmetic) -> float:
        return min(self._dense_and_sparse_seconds(arithmetic))

    def prefers_squaring(self, arithmetic: Arithmetic) -> bool:
        """Raises LimitError if neither way is affordable."""
        seconds = self.seconds(arithmetic)
        work = f"{self.steps:,} steps on {len(self.states):,} states"
        arithmetic.require_time(seconds, work)
        return self._squaring_seconds(arithmetic) <= seconds

    def matrix(self, arithmetic: Arithmetic) -> Matrix:
        vectors = (arithmetic.vector(self.rows[state], len(self.rows)) for state in self.states)
        return arithmetic.matrix([[vector[state] for state in self.states] for vector in vectors])

    def stepper(self, arithmetic: Arithmetic) -> Callable[[list[Scalar]], list[Scalar]]:
        dense, sparse = self._dense_and_sparse_seconds(arithmetic)
        if dense < sparse:
            matrix = self.matrix(arithmetic)
            return lambda vector: (arithmetic.matrix([vector]) * matrix).entries()
        number, zero = arithmetic.number, arithmetic.number(0)
        position = {state: index for index, state in enumerate(self.states)}
        entering: list[tuple[list[int], list[Scalar]]] = [([], []) for _ in self.states]
        floors = []
        for index, (state, floor) in enumerate(zip(self.states, self._floors, strict=True)):
            weights, total = self.rows[state]
            floors.append(number(floor) / total)
            for column, weight in weights.items():
                if weight != floor and column in position:
                    sources, chances = entering[position[column]]
                    sources.append(index)
                    chances.append(number(weight - floor) / total)
        floors = floors if any(self._floors) else []

        def step(vector: list[Scalar]) -> list[Scalar]:
            spread, at = sum(map(mul, vector, floors), zero), vector.__getitem__
            return [
                sum(map(mul, map(at, sources), chances), spread) for sources, chances in entering
            ]

        return step

    @cached_property
    def _floors(self) -> list[int]:
        return [common_floor(self.rows[state].weights, len(self.rows)) for state in self.states]

    @cached_property
    def _terms(self) -> int:
        rows = (self.rows[state].weights.values() for state in self.states)
        return sum(
            len(row) + 2 - (list(row).count(floor) if floor else 0)
            for row, floor in zip(rows, self._floors, strict=True)
        )

    def _squaring_seconds(self, arithmetic: Arithmetic) -> float:
        product = arithmetic.product_seconds(self.exact_bits)
        return self.steps.bit_length() * (len(self.states) ** 3 * product / 2 + 3e-6)

    def _dense_and_sparse_seconds(self, arithmetic: Arithmetic) -> tuple[float, float]:
        size, product = len(self.states), arithmetic.product_seconds(self.exact_bits)
        return size * (size * product + 4e-7) + 1e-6, self._terms * (product + 3e-7)
