"""Transition matrices. Each shape gives weights, which the dice turn into rows."""

from collections.abc import Callable

from ix_audit.operations import Matrix, Vector
from ix_audit.search.generate.dice import Dice


def transition(dice: Dice, size: int) -> Matrix:
    weights = dice.pick(_SHAPES)(dice, size)
    if dice.chance(0.3):
        order = dice.sample(range(size), size)
        weights = [[weights[i][j] for j in order] for i in order]
    return dice.rows(weights)


def distribution(dice: Dice, size: int) -> Vector:
    """A start vector: certain, uniform, sparse or dense."""
    density = dice.choice((0, 0.5, 1, 1))
    weights = [1.0] * size if dice.chance(0.15) else dice.weights(size, density)
    if dice.chance(0.05):
        weights[dice.randrange(size)] = dice.small()
    return dice.rows([weights])[0]


def _table(size: int, weight: Callable[[int, int], float]) -> Matrix:
    """A state that is given no move stays where it is."""
    rows = [[float(weight(i, j)) for j in range(size)] for i in range(size)]
    for state, row in enumerate(rows):
        row[state] += not any(row)
    return rows


def dense(dice: Dice, size: int) -> Matrix:
    return [dice.weights(size) for _ in range(size)]


def sparse(dice: Dice, size: int) -> Matrix:
    density = dice.choice((0, 1 / size, 0.3, 0.6, 0.9))
    return [dice.weights(size, density) for _ in range(size)]


def restless(dice: Dice, size: int) -> Matrix:
    """No state follows itself."""
    return _table(size, lambda i, j: (i != j) * dice.uniform(0.05, 1))


def left_to_right(dice: Dice, size: int) -> Matrix:
    reach, onward = dice.choice((1, 2, size)), dice.choice((1, 0.1, 0.01))
    return _table(size, lambda i, j: i == j or (0 < j - i <= reach) * onward * dice.uniform(0.1, 1))


def periodic(dice: Dice, size: int) -> Matrix:
    """Groups of states in a cycle, which one shortcut may make aperiodic."""
    period = dice.randint(min(2, size), size)
    rows = _table(size, lambda i, j: ((i + 1) % period == j % period) * dice.uniform(0.1, 1))
    if dice.chance(0.4):
        rows[dice.randrange(size)][dice.randrange(size)] += dice.choice((1, dice.small()))
    return rows


def decomposable(dice: Dice, size: int) -> Matrix:
    """Groups of states that are seldom or never left."""
    groups, leak = dice.randint(min(2, size), size), dice.small() * dice.chance(0.8)
    return _table(size, lambda i, j: dice.uniform(0.1, 1) * ((i - j) % groups == 0 or leak))


def queue(dice: Dice, size: int) -> Matrix:
    """Births and deaths, between walls that reflect or absorb."""
    up = dice.choice((1, 1, 0.5, 0.1, dice.small()))
    moves, walls = (
        {1: up, 0: dice.choice((0, 1)), -1: 1},
        dice.choice(((), (), (0,), (0, size - 1))),
    )
    return _table(size, lambda i, j: i not in walls and moves.get(j - i, 0))


def rare_state(dice: Dice, size: int) -> Matrix:
    rare, entry = dice.randrange(size), dice.small()
    return _table(size, lambda _, j: dice.uniform(0.1, 1) * (entry if j == rare else 1))


def absorbing(dice: Dice, size: int) -> Matrix:
    """Some states are never left, or almost never."""
    rows, leak = dice.choice((dense, sparse))(dice, size), dice.small() * dice.chance(0.3)
    for state in dice.sample(range(size), dice.randint(1, (size + 1) // 2)):
        rows[state] = [1.0 if other == state else leak for other in range(size)]
    return rows


def tied(dice: Dice, size: int) -> Matrix:
    """Equal entries, in rows that are shifts or copies of one another."""
    first, shift = [dice.choice((0, 1, 1, 2)) for _ in range(size)], dice.choice((0, 1, 1))
    return _table(size, lambda i, j: first[(j - i * shift) % size])


_SHAPES: dict[Callable[[Dice, int], Matrix], float] = {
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
