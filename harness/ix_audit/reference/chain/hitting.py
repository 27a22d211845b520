"""When and whether a chain reaches a set of states, counting from the first step."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ix_audit.lists import flat, in_rows
from ix_audit.reference.chain import trees
from ix_audit.reference.chain.stationary import stationary
from ix_audit.reference.chain.structure import Neighbours, reachable
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar
from ix_audit.reference.exact.certified import Number
from ix_audit.reference.exact.evaluation import evaluate
from ix_audit.reference.exact.linear import Solver
from ix_audit.reference.exact.rationals import to_flint, to_fraction
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import Progress, require_room

Time = Number | float
"""A number of steps; the only float is `math.inf`."""


class Absorption(NamedTuple):
    """How a chain leaves its transient states. Rows follow `transient_states`."""

    transient_states: list[int]
    classes: list[list[int]]
    """The recurrent classes; an absorbing state is a class of its own."""
    times: list[Number]
    """The expected steps until a recurrent class is entered."""
    probabilities: list[list[Number]]
    """The probability of ending in each of `classes`."""


def times(
    rows: Sequence[Row], sources: Neighbours, targets: set[int], variance: bool, progress: Progress
) -> list[Time]:
    """The mean or the variance of the time from each state; the graph tells where it is finite."""
    certain = reachable(sources, targets)
    if lost := set(range(len(rows))) - certain:
        certain -= reachable(sources, lost, avoiding=targets)
    returning = [state for state in targets if rows[state].weights.keys() <= certain]
    finite: dict[int, Number] = {}
    if not variance and (by_tree := trees.hitting_times(rows, sources, targets)):
        finite |= by_tree
        for state in returning:
            after = {j: to_flint(by_tree[j]) for j in rows[state].weights if j in by_tree}
            finite[state] = to_fraction(1 + _average(rows[state], after, FRACTIONS))
    else:
        finite = _solve_times(rows, sorted(certain - targets), returning, variance, progress)
    return [finite.get(state, math.inf) for state in range(len(rows))]


def _solve_times(
    rows: Sequence[Row], inner: list[int], returning: list[int], variance: bool, progress: Progress
) -> dict[int, Number]:
    def accumulate(solver: Solver, rewards: list[Scalar]) -> list[Scalar]:
        """The expected sum of the rewards of the states left on the way."""
        column = [rewards[index] * rows[state].total for index, state in enumerate(inner)]
        (sums,) = solver.solve(rows, inner, [column])
        known = dict(zip(inner, sums, strict=True))
        return sums + [
            reward + _average(rows[state], known, solver.arithmetic)
            for state, reward in zip(returning, rewards[len(inner) :], strict=True)
        ]

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        solver = Solver(arithmetic, progress)
        means = accumulate(solver, [1] * (len(inner) + len(returning)))
        if not variance:
            return means
        squares = accumulate(solver, [2 * mean - 1 for mean in means])
        return [square - mean * mean for square, mean in zip(squares, means, strict=True)]

    return dict(zip(inner + returning, evaluate(compute), strict=True))


def all_pairs(rows: Sequence[Row], progress: Progress) -> list[list[Time]]:
    """Every hitting time of an irreducible chain, from the visits made before reaching state 0."""
    states = range(len(rows))

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        solver = Solver(arithmetic, progress)
        solved = solver.solve(rows, states[1:], _visit_columns(rows, states[1:]))
        visits: list[list[Scalar]] = [[0] * len(rows), *([0, *column] for column in solved)]
        to_first = [sum(row) for row in zip(*visits, strict=True)]
        returns = [1 / share for share in stationary(rows, states, solver)]
        return [
            returns[j]
            if i == j
            else to_first[i] - to_first[j] + (visits[j][j] - visits[j][i]) * returns[j]
            for i in states
            for j in states
        ]

    return in_rows(evaluate(compute), len(rows))


def absorption(
    rows: Sequence[Row], transient: list[int], classes: list[list[int]], progress: Progress
) -> Absorption:
    require_room(len(transient) * len(classes), "the absorption probabilities")
    columns = [[rows[state].total for state in transient]]
    for members in map(set, classes):
        moves = (rows[state].weights.items() for state in transient)
        columns.append([sum(weight for to, weight in row if to in members) for row in moves])
    solved = _solve_by_row(rows, transient, columns, progress)
    return Absorption(transient, classes, [row[0] for row in solved], [row[1:] for row in solved])


def fundamental_matrix(
    rows: Sequence[Row], transient: list[int], progress: Progress
) -> list[list[Number]]:
    require_room(len(transient) ** 2, "the fundamental matrix")
    columns = _visit_columns(rows, transient)
    return _solve_by_row(rows, transient, columns, progress) if transient else []


def _visit_columns(rows: Sequence[Row], states: Sequence[int]) -> list[list[int]]:
    return [
        [rows[state].total if state == visited else 0 for state in states] for visited in states
    ]


def _solve_by_row(
    rows: Sequence[Row], states: list[int], columns: list[list[int]], progress: Progress
) -> list[list[Number]]:
    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        return flat(zip(*Solver(arithmetic, progress).solve(rows, states, columns), strict=True))

    return in_rows(evaluate(compute), len(columns))


def _average(row: Row, values: dict[int, Scalar], arithmetic: Arithmetic) -> Scalar:
    """The expected value after one step; 0 where `values` has none."""
    columns = [column for column in row.weights if column in values]
    # As a matrix product, FLINT reduces the fraction once and not after every term.
    weights = arithmetic.matrix(1, len(columns), [row.weights[column] for column in columns])
    reached = arithmetic.matrix(len(columns), 1, [values[column] for column in columns])
    return (weights * reached)[0, 0] / row.total
