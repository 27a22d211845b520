"""How far rounding and conventions can carry a faultless Baum–Welch from the exact one."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ix_audit.modules.markov.rules.trajectory import Snapshot, Trajectory
from ix_audit.modules.markov.rules.validity import row_name
from ix_audit.modules.markov.shapes import HmmParameters, TrainingArguments
from ix_audit.operations import Matrix
from ix_audit.reference import Hmm, ModelError

JITTER = 1e-13
VANISHING_COUNT = 1e-290
NEGLIGIBLE_COUNT = 1e-9


class Sensitivity(NamedTuple):
    spread: float
    """The furthest that a shaken run gets from the exact one, at any step."""
    vanishing_rows: list[str]
    """The rows whose expected count is 0 or too small for doubles."""


def measure(trajectory: Trajectory, steps: int, first_jitter: float = JITTER) -> Sensitivity:
    spread, vanishing = 0.0, []
    try:
        shaken_run = islice(_shaken_run(trajectory.arguments, first_jitter), steps)
        for index, (model, free) in enumerate(shaken_run, start=1):
            spread = max(spread, trajectory.at(index).error_of(model, free))
            vanishing += free
    except ModelError:  # The sequence has become impossible.
        return Sensitivity(1.0, vanishing)
    return Sensitivity(spread, vanishing)


def _shaken_run(arguments: TrainingArguments, jitter: float) -> Iterator[Snapshot]:
    """Train as another faultless subject might.

    Before each exact re-estimation the parameters are doubles, shaken by a relative amount, and a
    row with a vanishing count turns uniform where the reference would keep it.
    """
    generator, observations = random.Random(0), arguments.observations
    model: HmmParameters = arguments

    def shake(rows: Matrix) -> Matrix:
        shaken = [[x * (1 + generator.uniform(-jitter, jitter)) for x in row] for row in rows]
        totals = zip(shaken, map(sum, shaken), strict=True)
        return [[entry / total for entry in row] for row, total in totals]

    while True:
        hmm = Hmm(shake([model.initial])[0], shake(model.transition), shake(model.emission))
        visits, _ = hmm.posterior_array(observations)
        # A count is built from products with one more move and symbol, which underflow first.
        least = VANISHING_COUNT / _smallest(model.transition) / _smallest(model.emission)
        model, free = HmmParameters(*hmm.baum_welch(observations, 1).floats()), []
        for field, counts in (("transition", visits[:-1]), ("emission", visits)):
            rows = getattr(model, field)
            for state in (counts.sum(axis=0) < min(least, NEGLIGIBLE_COUNT)).nonzero()[0].tolist():
                rows[state] = [1 / len(rows[state])] * len(rows[state])
                free.append(row_name(field, state))
        yield Snapshot(model, free)
        jitter = JITTER


def _smallest(rows: Matrix) -> float:
    return min(entry for row in rows for entry in row if entry)
