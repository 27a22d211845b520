"""How far the reading of a hidden Markov model's numbers can move a log-probability."""

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, diverges, undecided
from ix_audit.modules.markov.rules.validity import EPSILON, SUBNORMAL_ENTRY, slack, subnormal_error
from ix_audit.modules.markov.shapes import ObservedArguments
from ix_audit.verdicts import Judgement

SLACK_COMPOUNDS = "row-slack", "rows that do not sum to exactly 1 change the answer at every symbol"


def rounding(arguments: ObservedArguments) -> float:
    """What doubles can add to a log-probability, however near to 0 it is."""
    return (len(arguments.observations) + 1) * (len(arguments.initial) + 12) * EPSILON


def drift(arguments: ObservedArguments) -> float:
    """The most by which rescaling the rows can move the log-probability of any path."""
    per_symbol = slack(arguments.transition) + slack(arguments.emission)
    return 1.001 * (slack([arguments.initial]) + len(arguments.observations) * per_symbol)


def subnormal_drift(arguments: ObservedArguments) -> float:
    """The same for reading subnormal entries as doubles."""
    return 2 * len(arguments.observations) * subnormal_error(arguments)


def rule_on_reading(
    arguments: ObservedArguments, difference: str, excess: float, paths: int = 1
) -> Judgement | None:
    """The ruling on an error that the reading of the numbers accounts for; else None.

    `excess` is the error in a logarithm, or the relative one in a ratio of two `paths`.
    """
    subnormal = paths * subnormal_drift(arguments)
    if excess <= subnormal:
        return undecided(SUBNORMAL_ENTRY)
    if not excess <= subnormal + paths * drift(arguments):
        return None
    if excess > PROBABILITY_TOLERANCE:
        return diverges(difference, *SLACK_COMPOUNDS)
    return undecided(
        f"{difference}: the rows as written and as rescaled disagree, by less than the 1e-6 "
        "that a row may be off"
    )
