"""Where a chain with transient states ends up: the chance of each ending and the time to it."""

from fractions import Fraction
from functools import partial
from typing import Any

from flint import arb

from ix_audit.check.checkup import Checkup
from ix_audit.check.inputs.models import ChainModel
from ix_audit.check.numbers import ball_of
from ix_audit.reference import Absorption, Chain, Number, Progress

USUAL_VALUES = 500_000
EXACT_TIMES = 64
"""Over more transient states than this, the time to each ending is summed in decimals."""


def usual_start(chain: Chain, model: ChainModel) -> int:
    """The file's one initial state; else the first transient one that no other leads to."""
    if model.initial is not None and len(model.initial) == 1:
        return next(iter(model.initial))
    entered = {to for state, row in enumerate(model.transition) for to in row if to != state}
    return min(chain.transient_states, key=entered.__contains__, default=0)


def solve_endings(checkup: Checkup, chain: Chain, model: ChainModel, start: int) -> None:
    def absorption(progress: Progress) -> dict[str, Any]:
        found = chain.absorption(progress)
        checkup.solve("endings", partial(_endings, model, found, start))
        return {"times": found.times, "probabilities": found.probabilities}

    values = len(chain.transient_states) * len(chain.recurrent_classes)
    checkup.solve("absorption", absorption, checkup.why_left_out(values, "values", USUAL_VALUES))


def _endings(
    model: ChainModel, found: Absorption, start: int, progress: Progress
) -> dict[str, Any]:
    """From the start: the chance of each class, and the mean steps of walks that end there."""
    times: list[Number | float | None]
    if start in found.transient_states:
        row = found.transient_states.index(start)
        time, chances = found.times[row], found.probabilities[row]
        times = [time] if len(chances) == 1 else _times_by_ending(model, found, start, progress)
    else:
        chances = [Fraction(start in members) for members in found.classes]
        time, times = Fraction(0), [Fraction(0) if chance else None for chance in chances]
    return {"start": start, "time": time, "probabilities": chances, "times": times}


def _times_by_ending(
    model: ChainModel, found: Absorption, start: int, progress: Progress
) -> list[Number | float | None]:
    """Each visit to a transient state is a step towards an ending, with that state's chance of it.

    The visits are the stationary shares of the chain that goes back to the start when it ends.
    """
    transient = set(found.transient_states)
    rows = [row if at in transient else {start: 1.0} for at, row in enumerate(model.transition)]
    shares = Chain(rows).stationary_distribution(progress)
    is_exact = len(transient) <= EXACT_TIMES and all(
        isinstance(each, Fraction) for values in (shares, *found.probabilities) for each in values
    )
    number: Any = Fraction if is_exact else ball_of
    restarts = sum(number(share) for at, share in enumerate(shares) if at not in transient)
    visits = [number(shares[state]) / restarts for state in found.transient_states]
    times: list[Number | float | None] = []
    for ending, chance in enumerate(found.probabilities[found.transient_states.index(start)]):
        if isinstance(chance, Fraction) and not chance:
            times.append(None)
            continue
        pairs = zip(visits, found.probabilities, strict=True)
        time = sum(count * number(row[ending]) for count, row in pairs) / number(chance)
        times.append(float(time) if isinstance(time, arb) else time)
    return times
