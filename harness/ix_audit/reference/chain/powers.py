"""The distribution after a given number of steps, and its average over them."""

from collections.abc import Sequence
from contextlib import suppress
from operator import add

from flint import arb

from ix_audit.errors import LimitError
from ix_audit.reference.chain.walk import Walk
from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar
from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.evaluation import Compute, evaluate
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import PATIENCE, Progress, reported

_SETTLING_SECONDS = 5.0
_CHECK_EVERY = 8


def distribution(
    rows: Sequence[Row], start: Row, steps: int, average: bool, limit: Compute, progress: Progress
) -> list[Number]:
    """The distribution after `steps` steps, or the average of the `steps` before it."""
    walk = Walk(rows, range(len(rows)), steps)

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        vector = arithmetic.vector(start, len(rows))
        if walk.is_costly(arithmetic):
            with suppress(LimitError):
                if values := _by_settling(walk, arithmetic, vector, average, limit(arithmetic)):
                    return values
        take = _by_squaring if walk.prefers_squaring(arithmetic) else _by_stepping
        return take(walk, arithmetic, vector, average, progress)

    return evaluate(compute, walk.is_short())


def _by_stepping(
    walk: Walk, arithmetic: Arithmetic, vector: list[Scalar], average: bool, progress: Progress
) -> list[Scalar]:
    step, total = walk.stepper(arithmetic), [0] * len(vector)
    for _ in reported(range(walk.steps), progress):
        if average:
            total = list(map(add, total, vector))
        vector = step(vector)
    return [value / walk.steps for value in total] if average else vector


def _by_squaring(
    walk: Walk, arithmetic: Arithmetic, vector: list[Scalar], average: bool, progress: Progress
) -> list[Scalar]:
    power, current = walk.matrix(arithmetic), arithmetic.matrix([vector])
    block, total = current, current * 0  # The sums over 2^bit steps, and over the bits so far.
    for bit in reported(range(walk.steps.bit_length()), progress):
        if bit:
            block += block * power
            power *= power
        if walk.steps >> bit & 1:
            current, total = current * power, block + total * power
    values: list[Scalar] = (total / walk.steps if average else current).entries()
    return values


def _by_settling(
    walk: Walk, arithmetic: Arithmetic, vector: list[Scalar], average: bool, limit: list[Scalar]
) -> list[Scalar] | None:
    """The distance to a stationary distribution never grows, so once negligible it stays so."""
    seconds = min(_SETTLING_SECONDS, walk.seconds(arithmetic) / 2, PATIENCE.get().anything)
    step, total = walk.stepper(arithmetic), [0] * len(vector)
    for done in range(int(seconds / walk.step_seconds(arithmetic))):
        if done % _CHECK_EVERY == 0:
            distance: Scalar = sum(abs(a - b) for a, b in zip(vector, limit, strict=True))
            if distance < arb((1, -arithmetic.precision * 5 // 8)):
                later = [value + arb(0, distance.abs_upper()) for value in limit]
                if not average:
                    return later
                pairs = zip(total, later, strict=True)
                return [(early + late * (walk.steps - done)) / walk.steps for early, late in pairs]
        total, vector = list(map(add, total, vector)), step(vector)
    return None
