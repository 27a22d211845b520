"""Where a chain settles."""

from collections.abc import Iterator, Sequence

from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar, gcd_seconds
from ix_audit.reference.exact.linear import Solver
from ix_audit.reference.exact.rows import Row
from ix_audit.reference.limits import require_time


def stationary(rows: Sequence[Row], members: Sequence[int], solver: Solver) -> list[Scalar]:
    """The stationary probabilities of a recurrent class: visits between returns to one member."""
    first, *others = members
    if _is_tree(rows, members):
        visits = _visits_along_a_tree(rows, members, solver)
    else:
        entering = [rows[first].weights.get(state, 0) for state in others]
        visits = [1, *solver.solve(rows, others, [entering], transpose=True)[0]]
    totals = [rows[state].total for state in members]
    matrix = solver.arithmetic.matrix
    whole = (matrix([totals]) * matrix(len(members), 1, visits))[0, 0]
    return [count * total / whole for count, total in zip(visits, totals, strict=True)]


def _is_tree(rows: Sequence[Row], members: Sequence[int]) -> bool:
    """Whether the class is a queue or another tree, every edge of which goes both ways."""
    edge_ends = sum(len(rows[state].weights) - (state in rows[state].weights) for state in members)
    return edge_ends == 2 * (len(members) - 1) and _goes_both_ways(rows, members)


def _goes_both_ways(rows: Sequence[Row], members: Sequence[int]) -> bool:
    return all(state in rows[other].weights for state in members for other in rows[state].weights)


def _visits_along_a_tree(
    rows: Sequence[Row], members: Sequence[int], solver: Solver
) -> list[Scalar]:
    """By detailed balance. With products alone, a ball keeps its digits however small it is."""
    visits = {}
    for state, count in _balancing(rows, members[0], solver.arithmetic):
        if not solver.arithmetic.precision:
            seconds = len(members) * gcd_seconds(count.height_bits())
            require_time(seconds, "the stationary distribution in fractions", solver.seconds)
        visits[state] = count
    return [visits[state] for state in members]


def _balancing(
    rows: Sequence[Row], first: int, arithmetic: Arithmetic
) -> Iterator[tuple[int, Scalar]]:
    """For each state, the factor that balances the weights on the first way found to it."""
    queue, seen = [(first, arithmetic.number(1))], {first}
    for state, factor in queue:
        yield state, factor
        for other, weight in rows[state].weights.items():
            if other not in seen:
                seen.add(other)
                queue.append((other, factor * weight / rows[other].weights[state]))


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
    if _is_tree(rows, members):
        return True  # It has no cycle to be out of balance.
    if not _goes_both_ways(rows, members):
        return False
    factors: dict[int, Scalar] = {}
    for state, factor in _balancing(rows, members[0], FRACTIONS):
        factors[state] = factor
        for other, weight in rows[state].weights.items():
            if other in factors and factor * weight != factors[other] * rows[other].weights[state]:
                return False
    return True
