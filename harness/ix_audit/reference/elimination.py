"""Gaussian elimination: sparse while that is the cheaper way, then FLINT on the dense rest.

The matrices are nonsingular M-matrices, so every diagonal entry stays a valid pivot.
"""

from heapq import heapify, heappop, heappush
from typing import Any

from flint import arb, arb_mat, fmpq, fmpq_mat, fmpz_mat

from ix_audit.errors import LimitError
from ix_audit.reference.arithmetic import Arithmetic, Scalar, gcd_seconds
from ix_audit.reference.limits import Progress, product_seconds

Equations = dict[int, dict[int, Scalar]]
"""By unknown, its equation's coefficients. Right sides are the columns -1, -2 and so on."""

_INTERPRETER_SECONDS = 4e-7
_ALWAYS_DENSE = 12


class _Budget:
    def __init__(self, seconds: float, size: int) -> None:
        self.limit = self.left = seconds
        self.size = size

    def spend(self, seconds: float, repeats: int = 1) -> None:
        """Pay for a step, unless `repeats` steps like it would be too much."""
        if seconds * repeats > self.left:
            raise LimitError(
                f"solving for {self.size:,} states would take more than the limit of "
                f"{self.limit:.3g} s"
            )
        self.left -= seconds


def eliminate(
    coefficients: list[dict[int, int]],
    columns: list[list[Scalar]],
    arithmetic: Arithmetic,
    seconds: float,
    progress: Progress,
) -> list[list[Scalar]]:
    """The solution for each right side, or LimitError once it looks like exceeding `seconds`."""
    size = len(coefficients)
    budget = _Budget(seconds, size)
    equations: Equations = dict(enumerate(coefficients))
    for side, column in enumerate(columns):
        for equation, constant in zip(coefficients, column, strict=True):
            if not constant == 0:  # noqa: SIM201 - a ball around 0 is neither equal nor unequal.
                equation[~side] = constant
    is_sparse = size > _ALWAYS_DENSE and 4 * min(map(len, coefficients)) < size
    pivots = _reduce(equations, len(columns), arithmetic, budget, progress) if is_sparse else []
    solutions = _solve_dense(equations, len(columns), arithmetic, budget)
    for side, solution in enumerate(solutions):
        _substitute(pivots, solution, side, arithmetic, budget, len(columns) - side)
    return [[solution[unknown] for unknown in range(size)] for solution in solutions]


def _reduce(
    equations: Equations, sides: int, arithmetic: Arithmetic, budget: _Budget, progress: Progress
) -> list[tuple[int, dict[int, Scalar]]]:
    """Remove unknowns in order of least fill. Each comes back as a sum over those after it."""
    users: dict[int, set[int]] = {column: set() for column in range(-sides, len(equations))}
    for unknown, equation in equations.items():
        for column in equation:
            users[column].add(unknown)

    def fill(unknown: int) -> int:
        return (len(users[unknown]) - 1) * (len(equations[unknown]) - 1)

    queue = [(fill(unknown), unknown) for unknown in equations]
    heapify(queue)
    pivots: list[tuple[int, dict[int, Scalar]]] = []
    while queue:
        products, unknown = heappop(queue)
        if unknown not in equations:
            continue
        if products < (current := fill(unknown)):
            heappush(queue, (current, unknown))
            continue
        equation = equations[unknown]
        pivot = -arithmetic.number(equation[unknown])
        bits = arithmetic.precision or pivot.height_bits()
        seconds = (current + len(equation)) * (_INTERPRETER_SECONDS + _scalar_seconds(pivot, bits))
        if seconds > _dense_saving(len(equations), bits, sides, arithmetic) and current > 8:
            break
        budget.spend(seconds, len(equations))
        del equations[unknown], equation[unknown]
        for column, coefficient in equation.items():
            equation[column] = coefficient / pivot
            users[column].discard(unknown)
        dependants = users.pop(unknown)
        dependants.discard(unknown)
        for dependant in dependants:
            other = equations[dependant]
            factor = other.pop(unknown)
            for column, coefficient in equation.items():
                if column in other:
                    other[column] += factor * coefficient
                else:
                    other[column] = factor * coefficient
                    users[column].add(dependant)
            if (changed := fill(dependant)) <= current:
                heappush(queue, (changed, dependant))
        pivots.append((unknown, equation))
        if progress and len(pivots) % 100 == 0:
            progress(len(pivots), budget.size)
    return pivots


def _scalar_seconds(value: Scalar, bits: int) -> float:
    return product_seconds(bits) if isinstance(value, arb) else gcd_seconds(bits)


def _dense_saving(size: int, bits: int, sides: int, arithmetic: Arithmetic) -> float:
    """What one unknown fewer saves the dense solver."""
    return _dense_seconds(size, bits, size * bits, sides, arithmetic) / size


def _dense_seconds(
    size: int, entry_bits: float, answer_bits: float, sides: int, arithmetic: Arithmetic
) -> float:
    if arithmetic.precision:
        return size**2 * (size + sides) * 4 * product_seconds(arithmetic.precision)
    lifting = size**2 * (answer_bits / 30) * (2 + entry_bits / 20) * 1e-9
    return size**3 * 1e-9 + sides * (lifting + 3 * size * gcd_seconds(answer_bits))


def _solve_dense(
    equations: Equations, sides: int, arithmetic: Arithmetic, budget: _Budget
) -> list[dict[int, Scalar]]:
    size = len(equations)
    if not size:
        return [{} for _ in range(sides)]
    budget.spend(_dense_seconds(size, 1, size, sides, arithmetic))
    constants = [
        [equation.pop(~side, 0) for side in range(sides)] for equation in equations.values()
    ]
    rows = [[equation.get(unknown, 0) for unknown in equations] for equation in equations.values()]
    if arithmetic.precision:
        solved = arb_mat(rows).solve(arb_mat(constants), nonstop=True)
    else:
        solved = _solve_fractions(rows, constants, arithmetic, budget)
    return [dict(zip(equations, column, strict=True)) for column in solved.transpose().tolist()]


def _solve_fractions(
    rows: list[list[Any]], constants: list[list[Any]], arithmetic: Arithmetic, budget: _Budget
) -> Any:
    """Denominators are cleared on each side alone, so a long right side leaves the matrix short."""
    for index, row in enumerate(rows):
        if fmpq in set(map(type, row)):
            numerators, scale = fmpq_mat([row]).numer_denom()
            rows[index] = numerators.entries()
            constants[index] = [constant * scale for constant in constants[index]]
    right, denominator = fmpq_mat(constants).numer_denom()
    matrix_bits = sum(row[index].bit_length() for index, row in enumerate(rows))
    answer_bits = matrix_bits + denominator.bit_length()
    size, sides = len(rows), len(constants[0])
    budget.spend(_dense_seconds(size, matrix_bits / size, answer_bits, sides, arithmetic))
    solved: Any = fmpz_mat(rows).solve(right)
    return solved if denominator == 1 else solved / denominator


def _substitute(
    pivots: list[tuple[int, dict[int, Scalar]]],
    solution: dict[int, Scalar],
    side: int,
    arithmetic: Arithmetic,
    budget: _Budget,
    sides_left: int,
) -> None:
    zero = arithmetic.number(0)
    terms_left = sum(len(equation) for _, equation in pivots) * sides_left
    for unknown, equation in reversed(pivots):
        value = -equation[~side] if ~side in equation else zero
        for column, coefficient in equation.items():
            if column >= 0:
                value += coefficient * solution[column]
        solution[unknown] = value
        if equation:
            seconds = len(equation) * _scalar_seconds(
                value, arithmetic.precision or value.height_bits()
            )
            budget.spend(seconds, terms_left // len(equation))
            terms_left -= len(equation)
