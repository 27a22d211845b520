"""The one tolerance policy: an answer is right if rounding the input could have made it.

A part that is not already close is worked out again for other readings of the input: as the
decimals that were written, and with each number moved by a few dozen roundings. Where a run on
enclosures of all those readings shows that none could matter, they are spared.
"""

import math
import random
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import cycle, starmap
from typing import Any, Literal

import numpy as np
from flint import fmpq

from ix_audit.kit.comparisons import Comparison
from ix_audit.kit.exact import as_doubles, as_written
from ix_audit.kit.shapes import Reader
from ix_audit.kit.statements import Trial

NUDGED_READINGS = 4
NUDGE = (32, 64)
"""The least and the most by which they move a number, in roundings."""
MARGIN = 4
"""The error allowed, in units of the furthest that a reading moved the truth."""
UNSTABLE = 0.01
"""A truth that moves by this share of its size may have changed entirely."""
LARGER_NUDGE = 2**20
NARROW = 1e-20
"""A ball around 0 that is this narrow says that the truth is 0."""
SHORT_BITS = 24
_FACTORS = 1009

Ruling = Literal["right", "wrong", "unstable"]


def as_decimals(values: list[float]) -> list[Any]:
    return [as_written(value) if math.isfinite(value) else value for value in values]


@cache
def _factors(seed: int, size: int) -> list[fmpq]:
    """Each is a NUDGE from 1, times `size`."""
    choices = random.Random(seed)
    steps = (choices.choice((-size, size)) * choices.randint(*NUDGE) for _ in range(_FACTORS))
    return [1 + fmpq(step, 2**53) for step in steps]


def nudging(seed: int, keeps_ties: bool, size: int = 1) -> Reader:
    """With `keeps_ties`, equal numbers move together, and short binary ones do not move.

    Sums and products of those, such as small whole numbers, are exact in doubles.
    """
    factors = _factors(seed, size)
    upcoming = cycle(factors)
    chosen: dict[float, fmpq] = {}

    def factor_of(value: float) -> fmpq | int:
        if (math.frexp(value)[0] * 2**SHORT_BITS).is_integer():
            return 1
        return chosen.get(abs(value)) or chosen.setdefault(abs(value), next(upcoming))

    def read(values: list[float]) -> list[Any]:
        moving = map(factor_of, filter(math.isfinite, values)) if keeps_ties else upcoming
        return [v * next(moving) if type(v) is fmpq else v for v in as_doubles(values)]

    return read


class Conditioning:
    """Other readings of one call, each worked out when it is first needed."""

    def __init__(
        self,
        run: Callable[[Reader], Trial],
        run_enclosed: Callable[[int], Trial | None],
        keeps_ties: bool,
    ) -> None:
        self._run, self._run_enclosed, self._keeps_ties = run, run_enclosed, keeps_ties
        self._nudged: list[Trial] = []

    @cached_property
    def written(self) -> Trial:
        return self._run(as_decimals)

    @cached_property
    def _far(self) -> Trial:
        return self._run(nudging(0, self._keeps_ties, LARGER_NUDGE))

    @cached_property
    def _enclosing(self) -> Trial | None:
        """It took the same turns as every reading would."""
        return self._run_enclosed(max(NUDGE))

    def _most_movement(self, place: int, part: Comparison) -> float:
        """A bound that is proven without the readings, where that shows the part to be stable."""
        other = self._enclosing and _counterpart(self._enclosing, place, part)
        if not other or part.mismatch or other.mismatch:
            return math.inf
        movement = max(2 * other.doubt, part.radius)
        return movement if movement <= UNSTABLE * part.scale else math.inf

    def is_proven_wrong(self, place: int, part: Comparison) -> bool:
        return part.excess - part.doubt > MARGIN * self._most_movement(place, part)

    def is_proven_stable(self, trial: Trial) -> bool:
        """Of a trial that has an answer, and allows no refusal: whether all readings agree."""
        movements = starmap(self._most_movement, enumerate(trial.comparisons))
        return bool(self._enclosing) and all(map(math.isfinite, movements))

    def readings(self) -> Iterator[Trial]:
        for seed in range(NUDGED_READINGS):
            if seed == len(self._nudged):
                self._nudged.append(self._run(nudging(seed, self._keeps_ties)))
            yield self._nudged[seed]
        yield self.written

    def rule(self, place: int, part: Comparison) -> Ruling:
        """On a part that does not hold for the doubles. `place` is its number in the trial."""
        if self.is_proven_wrong(place, part):
            return "wrong"
        ruling = self._rule_by_movement(place, part)
        written = None if ruling == "right" else _counterpart(self.written, place, part)
        return "right" if written and written.holds else ruling

    def _rule_by_movement(self, place: int, part: Comparison) -> Ruling:
        movement, is_within = part.radius, False
        for reading in self.readings():
            other = _counterpart(reading, place, part)
            if other is None or bool(other.mismatch) != bool(part.mismatch):
                return "unstable"
            movement = max(movement, _movement(part, other))
            if is_within := not part.mismatch and part.excess <= MARGIN * movement:
                break
        if not part.mismatch and self._has_changed_entirely(place, part, movement):
            return "unstable"
        return "right" if is_within else "wrong"

    def is_unstable(self, place: int, part: Comparison) -> bool:
        """Of a truth that no answer stands beside."""
        others = (_counterpart(reading, place, part) for reading in self.readings())
        movements = (_movement(part, other) if other else math.inf for other in others)
        return any(self._has_changed_entirely(place, part, each) for each in movements)

    def _has_changed_entirely(self, place: int, part: Comparison, movement: float) -> bool:
        """A truth that is near 0 by cancellation moves far too, but in step with the nudge."""
        if movement <= UNSTABLE * part.scale:
            return False
        far = _counterpart(self._far, place, part)
        is_in_step = far is not None and _movement(part, far) > math.sqrt(LARGER_NUDGE) * movement
        is_only_the_ball = movement <= 2 * part.radius < NARROW
        return not (is_in_step or is_only_the_ball)


def _counterpart(reading: Trial, place: int, part: Comparison) -> Comparison | None:
    other = reading.comparisons[place] if place < len(reading.comparisons) else None
    is_alike = other and (part.mismatch or other.true.shape == part.true.shape)
    return other if other and is_alike and other.what == part.what else None


def _movement(part: Comparison, other: Comparison) -> float:
    """How far the gap between answer and truth has moved."""
    if other.true.shape != part.true.shape:
        return math.inf
    is_same = (other.true == part.true) | np.isnan(other.true) & np.isnan(part.true)
    gaps = np.where(is_same, 0, other.true - part.true)
    if not part.holds:  # Only `is_unstable` asks of a part that holds, and of its truth alone.
        given = other.given - part.given
        gaps -= np.where(np.isfinite(given), given, 0)
    movement = float(abs(gaps).max(initial=0))
    return math.inf if math.isnan(movement) else movement
