"""Comparing a prediction with the true one."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from ix_audit.calls import Json
from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, agrees, distance, diverges, kind_of
from ix_audit.modules.memristive.shapes import NextStateLaw
from ix_audit.reference.contexts.counts import Law
from ix_audit.text import SHOWN_ENTRIES, show
from ix_audit.verdicts import Judgement


def law_of(answer: NextStateLaw) -> Law:
    law: Law = defaultdict(float)
    for state, probability in zip_longest(answer.states, answer.probabilities):
        law[state or 0] += math.nan if None in (state, probability) else probability
    return dict(law)


def rule_on_listing(answer: NextStateLaw, given: Sequence[int] = ()) -> Judgement:
    """What `law_of` would hide. A state may repeat only as often as it does among those `given`."""
    if len(answer.states) != len(answer.probabilities):
        return diverges("the prediction does not list one probability for each state")
    if repeated := Counter(answer.states) - (Counter(given) | Counter(set(answer.states))):
        return diverges(f"the prediction lists state {min(repeated)} more than once")
    if any(p < -PROBABILITY_TOLERANCE for p in answer.probabilities):
        return diverges("the prediction lists a negative probability")
    return agrees()


def as_prediction(law: Law) -> dict[str, Json]:
    return {"states": sorted(law), "probabilities": [law[state] for state in sorted(law)]}


def is_near(answer: Sequence[float], truth: Sequence[float]) -> bool:
    return distance(answer, truth) <= PROBABILITY_TOLERANCE


def _aligned(*laws: Law) -> list[list[float]]:
    states = set().union(*laws)
    return [[law.get(state, 0.0) for state in states] for law in laws]


def gap(first: Law, second: Law) -> float:
    return distance(*_aligned(first, second))


def is_mixture(law: Law, first: Law, second: Law, least: float = 0.01, most: float = 1) -> bool:
    """Whether the two blend into it, with one weight for the first that is within the bounds."""
    given, ones, others = _aligned(law, first, second)
    steps = [one - other for one, other in zip(ones, others, strict=True)]
    length = sum(step * step for step in steps)
    along = sum(step * (p - other) for step, p, other in zip(steps, given, others, strict=True))
    weight = min(max(along / length, least), most) if length else 0
    return is_near(given, [o + weight * step for o, step in zip(others, steps, strict=True)])


def in_words(law: Law) -> str:
    entries = [f"{state}: {show(float(law[state]))}" for state in sorted(law)[:SHOWN_ENTRIES]]
    return f"{{{', '.join(entries)}{', …' if len(law) > SHOWN_ENTRIES else ''}}}"


def compare_laws(law: Law, truth: Law) -> Judgement:
    if gap(law, truth) <= PROBABILITY_TOLERANCE:
        return agrees()
    difference = f"the prediction is {in_words(law)} where the truth is {in_words(truth)}"
    return diverges(difference, kind=kind_of(list(law.values())))


def compare(what: str, answer: Json, *right: Json) -> Judgement:
    """For a number or a vector, which has to be one of those that are `right`."""
    for truth in right:
        if is_near(answer, truth) if isinstance(truth, list) else is_near([answer], [truth]):
            return agrees()
    return diverges(f"{what} is given as {show(answer)} where the truth is {show(right[0])}")
