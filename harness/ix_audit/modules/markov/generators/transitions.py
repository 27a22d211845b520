"""Transition matrices. Each shape gives weights, which are then made into rows."""

from collections.abc import Callable

from ix_audit.modules.markov.generators.rows import LARGE, large_table, stochastic_rows
from ix_audit.operations import Matrix, Vector
from ix_audit.search.sampler import Sampler

MOST_AIMED_STATES = 1100


def transition(sampler: Sampler, size: int) -> Matrix:
    if size > LARGE or (size > 70 and sampler.chance(0.5)):
        return large_table(sampler, size, size)
    weights = sampler.pick(_SHAPES)(sampler, size)
    if sampler.chance(0.3):
        order = sampler.sample(range(size), size)
        weights = [[weights[i][j] for j in order] for i in order]
    return stochastic_rows(sampler, weights)


def distribution(sampler: Sampler, size: int) -> Vector:
    """A start vector: certain, uniform, sparse or dense."""
    density = sampler.choice((0, 0.5, 1, 1))
    weights = [1.0] * size if sampler.chance(0.15) else sampler.weights(size, density)
    if sampler.chance(0.05):
        weights[sampler.randrange(size)] = sampler.small()
    return stochastic_rows(sampler, [weights])[0]


def _table(size: int, weight: Callable[[int, int], float]) -> Matrix:
    """A state that is given no move stays where it is."""
    rows = [[float(weight(i, j)) for j in range(size)] for i in range(size)]
    for state, row in enumerate(rows):
        if not any(row):
            row[state] = 1.0
    return rows


def dense(sampler: Sampler, size: int) -> Matrix:
    return [sampler.weights(size) for _ in range(size)]


def sparse(sampler: Sampler, size: int) -> Matrix:
    density = sampler.choice((0, 1 / size, 0.3, 0.6, 0.9))
    return [sampler.weights(size, density) for _ in range(size)]


def restless(sampler: Sampler, size: int) -> Matrix:
    """No state follows itself."""
    return _table(size, lambda i, j: sampler.uniform(0.05, 1) * (0 if i == j else 1))


def left_to_right(sampler: Sampler, size: int) -> Matrix:
    reach, onward = sampler.choice((1, 2, size)), sampler.choice((1, 0.1, 0.01))

    def weight(i: int, j: int) -> float:
        if i == j:
            return 1
        return sampler.uniform(0.1, 1) * (onward if 0 < j - i <= reach else 0)

    return _table(size, weight)


def periodic(sampler: Sampler, size: int) -> Matrix:
    """Groups of states in a cycle, which one shortcut may make aperiodic."""
    period = sampler.randint(min(2, size), size)
    rows = _table(size, lambda i, j: sampler.uniform(0.1, 1) * (0 if (j - i - 1) % period else 1))
    if sampler.chance(0.4):
        rows[sampler.randrange(size)][sampler.randrange(size)] += sampler.choice(
            (1, sampler.small())
        )
    return rows


def decomposable(sampler: Sampler, size: int) -> Matrix:
    """Groups of states that are seldom or never left."""
    sampler.mark("unusual")
    groups, leak = sampler.randint(min(2, size), size), sampler.or_zero(sampler.small(), 0.8)
    return _table(size, lambda i, j: sampler.uniform(0.1, 1) * (leak if (i - j) % groups else 1))


def queue(sampler: Sampler, size: int) -> Matrix:
    """Births and deaths, between walls that reflect or absorb."""
    up = sampler.choice((1, 1, 0.5, 0.1, sampler.small()))
    moves = {1: up, 0: sampler.choice((0, 1)), -1: 1}
    walls = sampler.choice(((), (), (0,), (0, size - 1)))
    return _table(size, lambda i, j: 0 if i in walls else moves.get(j - i, 0))


def rare_state(sampler: Sampler, size: int) -> Matrix:
    rare, entry = sampler.randrange(size), sampler.small()
    return _table(size, lambda _, j: sampler.uniform(0.1, 1) * (entry if j == rare else 1))


def absorbing(sampler: Sampler, size: int) -> Matrix:
    """Some states are never left, or almost never."""
    rows = sampler.choice((dense, sparse))(sampler, size)
    leak = sampler.or_zero(sampler.small(), 0.3)
    for state in sampler.sample(range(size), sampler.randint(1, (size + 1) // 2)):
        rows[state] = [1.0 if other == state else leak for other in range(size)]
    return rows


def tied(sampler: Sampler, size: int) -> Matrix:
    """Equal entries, in rows that are shifts or copies of one another."""
    first, shift = [sampler.choice((0, 1, 1, 2)) for _ in range(size)], sampler.choice((0, 1, 1))
    return _table(size, lambda i, j: first[(j - i * shift) % size])


_SHAPES: dict[Callable[[Sampler, int], Matrix], float] = {
    dense: 7,
    sparse: 4,
    restless: 1,
    left_to_right: 2,
    periodic: 2,
    decomposable: 2,
    queue: 2,
    rare_state: 1,
    absorbing: 2,
    tied: 2,
}
