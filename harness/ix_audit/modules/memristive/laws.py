"""Reading a prediction, and comparing it with the true law of the next state."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ix_audit.judge.rulings import PROBABILITY_TOLERANCE, distance
from ix_audit.kit import demand, expect, expect_shape
from ix_audit.reference.memristive.counts import Law
from ix_audit.text import SHOWN_ENTRIES, show


def predicting(call: str) -> str:
    """Rust that makes `states` and `probabilities`, sorted since a hash map gives their order."""
    return f"""let mut prediction = {call};
prediction.sort_by_key(|entry| entry.0);
let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();"""


def law_of(answer: Any, given: Sequence[int] = ()) -> Law:
    """From its `states` and `probabilities`. A state may repeat only as it does among `given`."""
    states: list[int] = answer.states
    probabilities = answer.probabilities
    expect_shape("the list of probabilities", probabilities, len(states))
    repeated = Counter(states) - (Counter(given) | Counter(set(states)))
    demand(not repeated, f"the prediction lists state {min(repeated, default=0)} more than once")
    is_negative = any(p < -PROBABILITY_TOLERANCE for p in probabilities)
    demand(not is_negative, "the prediction lists a negative probability")
    law = dict.fromkeys(states, 0.0)
    for state, probability in zip(states, probabilities, strict=True):
        law[state] += probability
    return law


def listed(law: Law) -> tuple[list[int], list[float]]:
    return sorted(law), [law[state] for state in sorted(law)]


def expect_near(what: str, given: Any, true: Any) -> None:
    expect(what, given, true, accuracy=PROBABILITY_TOLERANCE, scale=1)


def expect_law(law: Law, truth: Law) -> None:
    expect_near(f"the prediction for the states {show(sorted(law | truth))}", *_aligned(law, truth))


def _aligned(*laws: Law) -> list[list[float]]:
    states = sorted(set().union(*laws))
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
    blend = [other + weight * step for other, step in zip(others, steps, strict=True)]
    return distance(given, blend) <= PROBABILITY_TOLERANCE


def in_words(law: Law) -> str:
    entries = [f"{state}: {show(float(law[state]))}" for state in sorted(law)[:SHOWN_ENTRIES]]
    return f"{{{', '.join(entries)}{', …' if len(law) > SHOWN_ENTRIES else ''}}}"
