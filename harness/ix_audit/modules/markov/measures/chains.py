"""Measures of walks, and of what IX's guide says about chains in general."""

from collections import Counter
from itertools import pairwise

from flint import fmpq, fmpq_mat

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.catalog.values import to_number
from ix_audit.operations import Matrix


@measure()
def replay_differences(ask: Ask, steps: int, **walk: object) -> int:
    """At how many places two walks from one seed differ.

    The second is one step longer, because a subject is asked each distinct call only once.
    """
    first, second = (ask("chain.simulate", steps=length, **walk) for length in (steps, steps + 1))
    return sum(a != b for a, b in zip(first, second, strict=False))


@measure()
def visit_shares(ask: Ask, transition: Matrix, **walk: object) -> list[float]:
    """The share of one walk that is spent in each state."""
    states = ask("chain.simulate", transition=transition, **walk)
    return _shares([states.count(state) for state in range(len(transition))])


@measure()
def move_shares(ask: Ask, transition: Matrix, **walk: object) -> Matrix:
    """For each state, the share of one walk's departures that go to each state."""
    moves = Counter(pairwise(ask("chain.simulate", transition=transition, **walk)))
    states = range(len(transition))
    return [_shares([moves[source, target] for target in states]) for source in states]


@measure()
def count_equilibria(ask: Ask, transition: Matrix) -> int:
    """The dimension of the solutions of πP = π, which is 1 when the equilibrium is unique."""
    return len(transition) - _rank_of_identity_minus(transition, stop_at=[])


@measure()
def passage_system_solutions(ask: Ask, transition: Matrix, stop_at: list[int]) -> int:
    """How many solutions m = 1 + Pm has, once the moves into the states `stop_at` are left out.

    There are never several: a singular system has a closed class, whose equilibrium gives 0 = 1.
    """
    return int(_rank_of_identity_minus(transition, stop_at) == len(transition))


def _shares(counts: list[int]) -> list[float]:
    total = max(sum(counts), 1)
    return [count / total for count in counts]


def _rank_of_identity_minus(transition: Matrix, stop_at: list[int]) -> int:
    rows = [
        [
            int(source == target) - fmpq(0 if target in stop_at else str(to_number(entry)))
            for target, entry in enumerate(row)
        ]
        for source, row in enumerate(transition)
    ]
    return int(fmpq_mat(rows).rank())
