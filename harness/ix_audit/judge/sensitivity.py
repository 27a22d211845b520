"""How far rounding and conventions can carry a faultless Baum–Welch from the exact one."""

import random
from collections.abc import Collection, Iterator
from typing import NamedTuple, Self

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, distance
from ix_audit.judge.validity import named_rows, row_name
from ix_audit.operations import HmmParameters, TrainingArguments, Vector
from ix_audit.reference import Hmm, Iterate, ModelError

VANISHING_COUNT = 1e-290


class Snapshot(NamedTuple):
    """A trained model in doubles."""

    model: HmmParameters
    free: list[str]
    """The names of the rows that the data leave open."""

    @classmethod
    def of(cls, iterate: Iterate) -> Self:
        return cls(HmmParameters(*iterate.floats()), [row_name(*row) for row in iterate.kept_rows])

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


def rounded_run(
    arguments: TrainingArguments, steps: int, first_jitter: float, jitter: float
) -> Snapshot | None:
    """Train as another faultless subject might; None if the sequence becomes impossible.

    Before each exact re-estimation the parameters are doubles, shaken by a relative `jitter`, and
    a row with a vanishing count turns uniform where the reference would keep it.
    """
    generator, observations = random.Random(0), arguments.observations

    def shake(row: Vector, amount: float) -> Vector:
        shaken = [entry * (1 + generator.uniform(-amount, amount)) for entry in row]
        total = sum(shaken)
        return [entry / total for entry in shaken]

    current = Snapshot(
        HmmParameters(arguments.initial, arguments.transition, arguments.emission), []
    )
    before = -float("inf")
    for step in range(steps):
        amount, model = jitter if step else first_jitter, current.model
        tables = (
            [shake(row, amount) for row in rows] for rows in (model.transition, model.emission)
        )
        hmm = Hmm(shake(model.initial, amount), *tables)
        try:
            visits, _ = hmm.posterior_array(observations)
        except ModelError:
            return None
        now = float(hmm.log_likelihood(observations))
        if abs(now - before) < arguments.tol:
            break
        before, current = (
            now,
            Snapshot(HmmParameters(*hmm.baum_welch(observations, 1).floats()), []),
        )
        for field, counts in (("transition", visits[:-1]), ("emission", visits)):
            rows = getattr(current.model, field)
            for state in (counts.sum(axis=0) < VANISHING_COUNT).nonzero()[0].tolist():
                rows[state] = [1 / len(rows[state])] * len(rows[state])
                current.free.append(row_name(field, state))
    return current
