"""The models that Baum–Welch passes through, and where a call tells it to stop."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple, Self

from ix_audit.calls import Json
from ix_audit.errors import LimitError
from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, distance
from ix_audit.modules.markov.rules.scaled_recursions import reestimates
from ix_audit.modules.markov.rules.slack import drift_of_path, rounding_of_path
from ix_audit.modules.markov.rules.truths import hmm_of, plain_matrix, plain_vector
from ix_audit.modules.markov.rules.validity import EPSILON, named_rows, row_name
from ix_audit.modules.markov.shapes import HmmParameters, TrainingArguments
from ix_audit.operations import Vector
from ix_audit.reference import Iterate
from ix_audit.reference.hmm.training import Estimate
from ix_audit.text import counted

MAX_SCALED_STEPS = 1_000_000


class Snapshot(NamedTuple):
    """A trained model in doubles."""

    model: HmmParameters
    free: list[str]
    """The names of the rows that the data leave open."""

    def rows_beside(self, other: HmmParameters) -> Iterator[tuple[str, Vector, Vector]]:
        """Each row that the data decide: its name, the other model's and this one's."""
        for (name, given), (_, true) in zip(named_rows(other), named_rows(self.model), strict=True):
            if name not in self.free:
                yield name, given, true

    def error_of(self, other: HmmParameters, ignored: Collection[str] = ()) -> float:
        rows = self.rows_beside(other)
        return max(distance(given, true) for name, given, true in rows if name not in ignored)

    def matches(self, other: HmmParameters, ignored: Collection[str] = ()) -> bool:
        return self.error_of(other, ignored) <= PROBABILITY_TOLERANCE


class Trajectory:
    """Iterates are computed when first needed; one that costs too much raises LimitError."""

    def __init__(
        self,
        arguments: TrainingArguments,
        source: Iterator[Iterate | Estimate],
        is_affordable: Callable[[int], bool],
    ) -> None:
        self.arguments, self._source, self._is_affordable = arguments, source, is_affordable
        self._iterates: list[Iterate | Estimate] = []
        self._log_likelihoods: list[float] = []
        self.stop = arguments.max_iter
        """The number of re-estimations that the call asks for."""
        if arguments.tol > 0:
            indices = range(1, self.stop)
            self.stop = next((k for k in indices if self._gain(k) < arguments.tol), self.stop)
        self.final = self.at(self.stop)

    @classmethod
    def exact(cls, arguments: TrainingArguments, seconds: float) -> Self:
        """From the certified reference, as far as it is estimated to get in so many seconds."""
        step = 4e-6 * (len(arguments.observations) + 5) * (len(arguments.initial) + 2)

        def is_affordable(steps: int) -> bool:
            # Each step costs some bits of precision, so long runs need long numbers.
            return bool(steps * step * (1 + (steps / 200) ** 1.5) <= seconds)

        expected = min(arguments.max_iter, 50) if arguments.tol > 0 else arguments.max_iter
        source = hmm_of(arguments).baum_welch_iterates(arguments.observations, expected)
        return cls(arguments, source, is_affordable)

    @classmethod
    def estimated(cls, arguments: TrainingArguments, seconds: float) -> Self:
        """From the reference's estimate in doubles, which ends where rounding starts to matter."""
        from ix_audit.reference.hmm.estimated_training import estimated_iterates  # Imports numba.

        step = 2e-4 + 2e-7 * len(arguments.observations) * (len(arguments.initial) + 1) ** 2
        source = estimated_iterates(hmm_of(arguments), arguments.observations)
        return cls(arguments, source, lambda steps: steps * step <= seconds)

    @classmethod
    def scaled(cls, arguments: TrainingArguments) -> Self:
        """From the scaled recursions in doubles, which explain answers and are no truth."""
        length = len(arguments.observations) + 5
        return cls(
            arguments, reestimates(arguments), lambda steps: steps * length <= MAX_SCALED_STEPS
        )

    def at(self, index: int) -> Snapshot:
        iterate = self._iterate(index)
        free = [row_name(*row) for row in iterate.kept_rows]
        return Snapshot(HmmParameters(*iterate.floats()), free)

    def truth(self) -> Json:
        final = self._iterate(self.stop)
        return {
            "initial": plain_vector(final.initial),
            "transition": plain_matrix(final.transition),
            "emission": plain_matrix(final.emission),
        }

    def possible_stops(self) -> Iterator[int]:
        """Where a subject may stop, given that its gains are only right to within rounding."""
        arguments = self.arguments
        tol, least_noise = arguments.tol, rounding_of_path(arguments)
        for index in range(1, arguments.max_iter):
            gain = self._gain(index)
            noise = least_noise + 32 * EPSILON * abs(self._log_likelihoods[index])
            if index == 1:
                noise += drift_of_path(arguments)
            if gain < tol + noise:
                yield index
            if gain < tol - noise:
                return
        yield arguments.max_iter

    def _gain(self, index: int) -> float:
        self._iterate(index)
        return abs(self._log_likelihoods[index] - self._log_likelihoods[index - 1])

    def _iterate(self, index: int) -> Iterate | Estimate:
        if not self._is_affordable(index):
            raise LimitError(f"{counted(index, 're-estimation')} of this size are past the limit")
        while len(self._iterates) <= index:
            self._iterates.append(next(self._source))
            self._log_likelihoods.append(float(self._iterates[-1].log_likelihood))
        return self._iterates[index]
