"""The rule for a simulated walk. Any generator will do, so the walk is tested, not replayed."""

import math
from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np

from ix_audit.judge.rulings import agrees, diverges, refused
from ix_audit.modules.markov.rules.validity import row_sum
from ix_audit.modules.markov.shapes import SimulateArguments, States
from ix_audit.operations import Vector
from ix_audit.text import show
from ix_audit.verdicts import Judgement

FALSE_ALARM_RATE = 1e-6
CONCENTRATIONS = (30.0, 1000.0, 30000.0)
"""How tightly the rival rows cluster round the true one: long walks reveal small biases."""


def rule_simulate(arguments: SimulateArguments, walk: States | None) -> Judgement:
    if walk is None:
        return refused()
    rows, steps = arguments.transition, arguments.steps
    if len(walk) != steps + 1:
        return diverges(f"the walk lists {len(walk)} states where {steps} steps make {steps + 1}")
    if walk[0] != arguments.start_state:
        return diverges(f"the walk starts in state {walk[0]}, not in {arguments.start_state}")
    if max(walk) >= len(rows):
        return diverges(f"the walk visits state {max(walk)} of a chain of {len(rows)} states")

    departures: dict[int, dict[int, int]] = defaultdict(dict)
    for (source, target), count in Counter(pairwise(walk)).items():
        departures[source][target] = count
    for source, counts in departures.items():
        for target in counts:
            if rows[source][target] == 0:
                return _impossible_move(rows[source], source, target, counts)

    # Under the true chain a likelihood ratio exceeds 1/p with probability at most p.
    evidence = {state: _log_evidence(rows[state], counts) for state, counts in departures.items()}
    if sum(evidence.values()) < -math.log(FALSE_ALARM_RATE):
        return agrees()
    state = max(evidence, key=evidence.__getitem__)
    return _biased(rows[state], state, departures[state])


def _impossible_move(row: Vector, source: int, target: int, counts: dict[int, int]) -> Judgement:
    difference = f"the walk moves from state {source} to state {target}, which has probability 0"
    gap = 1 - row_sum(row)
    if source == target and gap > 1e-12 and counts[target] <= 3 + 3 * gap * sum(counts.values()):
        why = f"the row sums to {show(1 - gap, 12)}, and a draw can land in the gap"
        return diverges(difference, "row-slack", why)
    return diverges(difference)


def _log_evidence(row: Vector, counts: dict[int, int]) -> float:
    """The log of the Bayes factor against a row, for the moves that left its state."""
    total, moves = row_sum(row), sum(counts.values())
    likelihood = sum(count * math.log(row[target] / total) for target, count in counts.items())
    support = sum(entry > 0 for entry in row)
    rivals = [(support / 2, [0.5] * len(counts))]
    rivals += [(weight, [weight * row[j] / total for j in counts]) for weight in CONCENTRATIONS]
    factors = [
        math.lgamma(weight)
        - math.lgamma(weight + moves)
        + sum(
            math.lgamma(prior + count) - math.lgamma(prior)
            for prior, count in zip(priors, counts.values(), strict=True)
        )
        - likelihood
        for weight, priors in rivals
    ]
    return float(np.logaddexp.reduce(factors)) - math.log(len(factors))


def _biased(row: Vector, state: int, counts: dict[int, int]) -> Judgement:
    moves = sum(counts.values())
    target = max(range(len(row)), key=lambda j: abs(counts.get(j, 0) - moves * row[j]))
    return diverges(
        f"the walk is biased: {counts.get(target, 0)} of its {moves} moves from state {state} "
        f"go to state {target}, whose probability is {show(row[target])}; a fair walk strays so "
        "far less than once in a million"
    )
