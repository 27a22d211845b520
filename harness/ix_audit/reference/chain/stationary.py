"""Where a chain settles."""

from collections.abc import Sequence

from flint import fmpq

from ix_audit.reference.exact.arithmetic import Scalar
from ix_audit.reference.exact.linear import Solver
from ix_audit.reference.exact.rows import Row


def stationary(rows: Sequence[Row], members: Sequence[int], solver: Solver) -> list[Scalar]:
    """The stationary probabilities of a recurrent class: visits between returns to one member."""
    first, *others = members
    entering = [rows[first].weights.get(state, 0) for state in others]
    visits = [1, *solver.solve(rows, others, [entering], transpose=True)[0]]
    totals = [rows[state].total for state in members]
    matrix = solver.arithmetic.matrix
    whole = (matrix([totals]) * matrix(len(members), 1, visits))[0, 0]
    return [count * total / whole for count, total in zip(visits, totals, strict=True)]


def long_run(
    rows: Sequence[Row], classes: list[list[int]], transient: list[int], start: Row, solver: Solver
) -> list[Scalar]:
    """The limit of the average distribution, given all the states that the start can reach."""
    arithmetic = solver.arithmetic
    limit = [arithmetic.number(0)] * len(rows)
    arrivals = arithmetic.vector(start, len(rows))
    if len(classes) > 1:
        column = [arrivals[state] for state in transient]
        (visits,) = solver.solve(rows, transient, [column], transpose=True)
        for state, count in zip(transient, visits, strict=True):
            for successor, weight in rows[state].weights.items():
                arrivals[successor] += count * weight
    for members in classes:
        mass = sum(arrivals[state] for state in members) if len(classes) > 1 else 1
        for state, probability in zip(members, stationary(rows, members, solver), strict=True):
            limit[state] = mass * probability
    return limit


def is_reversible(rows: Sequence[Row], members: Sequence[int]) -> bool:
    """Detailed balance on a recurrent class, by Kolmogorov's criterion, in which totals cancel."""
    if not all(state in rows[other].weights for state in members for other in rows[state].weights):
        return False
    edge_ends = sum(len(rows[state].weights.keys() - {state}) for state in members)
    if edge_ends == 2 * (len(members) - 1):
        return True  # A tree has no cycle to be out of balance.
    queue, factors = [members[0]], {members[0]: fmpq(1)}
    for state in queue:
        for other, weight in rows[state].weights.items():
            if other not in factors:
                factors[other] = factors[state] * weight / rows[other].weights[state]
                queue.append(other)
            elif factors[state] * weight != factors[other] * rows[other].weights[state]:
                return False
    return True
