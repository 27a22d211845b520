"""Elimination without subtraction (Grassmann, Taksar and Heyman): sparse while that is cheaper.

A pivot is the sum of the weights that leave its state. Nothing cancels, so a ball keeps its
digits however stiff the chain is, and a zero stays exactly 0.
"""

from heapq import heappop, heappush
from itertools import repeat
from typing import Any, NamedTuple

from flint import arb_mat, fmpq_mat, fmpz_mat

from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar, gcd_seconds
from ix_audit.reference.limits import Budget, Progress, product_seconds

Values = dict[int, Scalar]
Equations = dict[int, Values]
"""By state, the weight of each move to another unknown, and minus the weight of all its moves."""
Table = list[list[Scalar]]

_EXIT = -1
_INTERPRETER_SECONDS = 4e-7
_ALWAYS_DENSE = 12


class _Pivot(NamedTuple):
    state: int
    total: Scalar
    onward: Values
    """The weights with which its constant passes to later unknowns."""
    back: Values
    """The weights of later unknowns in its value."""


def eliminate(
    equations: Equations,
    sides: list[Values],
    transpose: bool,
    arithmetic: Arithmetic,
    budget: Budget,
    progress: Progress,
) -> list[Values]:
    """The solution for each set of constants. The equations and the constants are used up."""
    size = len(equations)
    for state, row in equations.items():
        leak = -sum(row.values())
        del row[state]
        if leak:
            row[_EXIT] = leak
    pivots = []
    if size > _ALWAYS_DENSE and 4 * min(map(len, equations.values())) < size:
        for state, total, row, column in _reduce(
            equations, len(sides), arithmetic, budget, progress
        ):
            row.pop(_EXIT, None)
            pivots.append(_Pivot(state, total, *((row, column) if transpose else (column, row))))
    for done, constants in enumerate(sides):
        _substitute_forward(pivots, constants, arithmetic, budget, len(sides) - done)
    _solve_dense(equations, sides, transpose, arithmetic, budget)
    for done, values in enumerate(sides):
        _substitute_back(pivots, values, arithmetic, budget, len(sides) - done)
    return sides


def _reduce(
    rows: Equations, sides: int, arithmetic: Arithmetic, budget: Budget, progress: Progress
) -> list[tuple[int, Scalar, Values, Values]]:
    """Remove states, least fill first. Each is given with its total, its row and its column."""
    size, number, precision = len(rows), arithmetic.number, arithmetic.precision
    users: dict[int, set[int]] = {column: set() for column in [_EXIT, *rows]}
    for state, row in rows.items():
        for column in row:
            users[column].add(state)

    def price(state: int) -> tuple[int, int, int]:
        row = rows[state]
        products = len(users[state]) * len(row)
        if not precision:
            return products, number(next(reversed(row.values()))).height_bits(), state
        # A wide pivot widens the next, so a long run of them has to give way to other states.
        lost = max(precision - number(sum(row.values())).rel_accuracy_bits(), 0)
        return products << min(lost // 12, 20), precision, state

    queue, removed = sorted(map(price, rows)), []
    while queue:
        cost, bits, state = quoted = heappop(queue)
        if state not in rows:
            continue
        if quoted != (current := price(state)):
            heappush(queue, current)
            continue
        row, dependants = rows[state], users[state]
        seconds = (len(dependants) + 1) * len(row) * _term_seconds(bits, arithmetic)
        saving = _dense_seconds(len(rows), bits, len(rows) * bits, sides, arithmetic) / len(rows)
        if cost > 8 and seconds > saving:
            break
        budget.spend(seconds, len(rows))
        del rows[state]
        total, entering = number(sum(row.values())), {}
        for column in row:
            users[column].discard(state)
        for dependant in dependants:
            other = rows[dependant]
            entering[dependant] = other.pop(state)
            factor = entering[dependant] / total
            for column, weight in row.items():
                if column in other:
                    other[column] += factor * weight
                elif column != dependant:
                    other[column] = factor * weight
                    users[column].add(dependant)
        for dependant in dependants:
            if (changed := price(dependant))[0] <= cost:
                heappush(queue, changed)
        removed.append((state, total, row, entering))
        if progress and len(removed) % 100 == 0:
            progress(len(removed), size)
    return removed


def _substitute_forward(
    pivots: list[_Pivot], constants: Values, arithmetic: Arithmetic, budget: Budget, sides: int
) -> None:
    for done, (state, total, onward, _) in enumerate(pivots):
        if constants[state] == 0:
            continue
        share = constants[state] / total
        for later, weight in onward.items():
            constants[later] += weight * share
        _pay(budget, len(onward), share, arithmetic, (len(pivots) - done) * sides)


def _substitute_back(
    pivots: list[_Pivot], values: Values, arithmetic: Arithmetic, budget: Budget, sides: int
) -> None:
    for done, (state, total, _, back) in enumerate(reversed(pivots)):
        value = values[state]
        for later, weight in back.items():
            value += weight * values[later]
        values[state] = value / total
        _pay(budget, len(back), values[state], arithmetic, (len(pivots) - done) * sides)


def _pay(budget: Budget, terms: int, value: Scalar, arithmetic: Arithmetic, left: int) -> None:
    """For some terms as long as `value`, expecting at least one from each pivot that is left."""
    seconds = _term_seconds(arithmetic.precision or value.height_bits(), arithmetic)
    budget.spend(terms * seconds, left / (terms or 1))


def _term_seconds(bits: int, arithmetic: Arithmetic) -> float:
    return _INTERPRETER_SECONDS + (product_seconds if arithmetic.precision else gcd_seconds)(bits)


def _dense_seconds(
    size: int, entry_bits: float, answer_bits: float, sides: int, arithmetic: Arithmetic
) -> float:
    if arithmetic.precision:
        return size**2 * ((size / 2 + sides) * product_seconds(arithmetic.precision) + 1e-6)
    lifting = size**2 * (answer_bits / 30) * (2 + entry_bits / 20) * 1e-9
    return size**3 * 1e-9 + sides * (lifting + 3 * size * gcd_seconds(answer_bits))


def _solve_dense(
    rows: Equations, sides: list[Values], transpose: bool, arithmetic: Arithmetic, budget: Budget
) -> None:
    """Replace the constants of the states that are left by their values."""
    if not (size := len(rows)):
        return
    budget.spend(_dense_seconds(size, 1, size, len(sides), arithmetic))
    # Neighbours are kept apart, since each ball in a run of them would widen the next.
    states = sorted(rows, key=lambda state: f"{state:b}"[::-1]) if arithmetic.precision else [*rows]
    weights = [list(map(rows[state].get, states, repeat(0))) for state in states]
    exits = [rows[state].get(_EXIT, 0) for state in states]
    constants = [[side[state] for side in sides] for state in states]
    if arithmetic.precision:
        solved = _solve_balls(weights, exits, constants, transpose)
    else:
        solved = _solve_fractions(weights, exits, constants, transpose, budget)
    for side, column in zip(sides, zip(*solved, strict=True), strict=True):
        side.update(zip(states, column, strict=True))


def _solve_balls(weights: Table, exits: list[Scalar], constants: Table, transpose: bool) -> Table:
    """Half of the states at a time, so that the work is in FLINT's products of matrices."""
    if len(weights) == 1:
        solved: Table = (arb_mat(constants) / exits[0]).tolist()
        return solved
    half = len(weights) // 2
    first, second = weights[:half], weights[half:]
    across, back = arb_mat([row[half:] for row in first]), arb_mat([row[:half] for row in second])
    exits_first, exits_second = (arb_mat(len(e), 1, e) for e in (exits[:half], exits[half:]))
    leaving = exits_first + across * arb_mat([[1]] * len(second))
    identity = [[0] * i + [1] + [0] * (half - 1 - i) for i in range(half)]
    stays = arb_mat(_solve_balls([row[:half] for row in first], leaving.entries(), identity, False))
    through = back * stays
    rest = arb_mat([row[half:] for row in second]) + through * across
    exits_second += through * exits_first
    if transpose:
        stays, across, back = stays.transpose(), back.transpose(), across.transpose()
    direct = stays * arb_mat(constants[:half])
    passed_on = arb_mat(constants[half:]) + back * direct
    later = _solve_balls(rest.tolist(), exits_second.entries(), passed_on.tolist(), transpose)
    return [*(direct + stays * (across * arb_mat(later))).tolist(), *later]


def _solve_fractions(
    weights: Table, exits: list[Scalar], constants: Table, transpose: bool, budget: Budget
) -> Any:
    """Denominators are cleared on each side alone, so a long right side leaves the matrix short."""
    size, matrix_bits = len(weights), 0
    scales: list[Scalar] = [1] * size
    for index, row in enumerate(weights):
        row[index] = -(sum(row) + exits[index])
        if not isinstance(row[index], int):  # Elimination has left fractions.
            numerators, scales[index] = fmpq_mat([row]).numer_denom()
            weights[index] = numerators.entries()
        matrix_bits += weights[index][index].bit_length()
    if not transpose:
        constants = _scaled(constants, scales)
    right, denominator = fmpq_mat(constants).numer_denom()
    answer_bits = matrix_bits + denominator.bit_length()
    budget.spend(_dense_seconds(size, matrix_bits / size, answer_bits, right.ncols(), FRACTIONS))
    matrix = -fmpz_mat(weights)
    solved: Any = (matrix.transpose() if transpose else matrix).solve(right)
    values = (solved if denominator == 1 else solved / denominator).tolist()
    return _scaled(values, scales) if transpose else values


def _scaled(table: Table, scales: list[Scalar]) -> Table:
    pairs = zip(table, scales, strict=True)
    return [row if scale == 1 else [value * scale for value in row] for row, scale in pairs]
