"""The one rule for rows that sum to nearly 1.

The truth is that of the rescaled rows. An error that the rows as written can account for is
undecided while it is no larger than a row may be off, and diverges once it has compounded.
"""

from collections.abc import Iterable

from ix_audit.judge.rulings import undecided
from ix_audit.modules.markov.rules.validity import EPSILON, allowed_slack, row_sum
from ix_audit.modules.markov.shapes import ObservedArguments
from ix_audit.operations import Vector
from ix_audit.text import show
from ix_audit.verdicts import Judgement

SLACK_COMPOUNDS = "row-slack", "rows that do not sum to exactly 1 change the answer at every symbol"


def excused_by_slack(difference: str, error: float, drift: float) -> Judgement | None:
    """`drift` bounds what rescaling the rows does to the quantity that is off by `error`."""
    if not error <= min(drift, allowed_slack()):
        return None
    return undecided(
        f"{difference}: the rows as written and as rescaled disagree, by less than the "
        f"{show(allowed_slack())} that a row may be off"
    )


def slack(rows: Iterable[Vector]) -> float:
    """The largest distance of a row's sum from 1, rounding of the entries aside."""
    largest = max((abs(row_sum(row) - 1) for row in rows), default=0.0)
    return largest if largest > 4 * EPSILON else 0.0


def drift_of_path(arguments: ObservedArguments) -> float:
    """The most by which rescaling the rows can move the log-probability of any path."""
    per_symbol = slack(arguments.transition) + slack(arguments.emission)
    return 1.1 * (slack([arguments.initial]) + len(arguments.observations) * per_symbol)


def rounding_of_path(arguments: ObservedArguments) -> float:
    """What doubles can add to a log-probability, however near to 0 it is."""
    return (len(arguments.observations) + 1) * (len(arguments.initial) + 12) * EPSILON
