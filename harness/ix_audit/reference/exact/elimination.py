"""Gaussian elimination: sparse while that is the cheaper way, then FLINT on the dense rest.

The matrices are nonsingular M-matrices, so every diagonal entry stays a valid pivot.
"""

from heapq import heappop, heappush
from itertools import repeat
from typing import Any

from flint import arb, arb_mat, fmpq_mat, fmpz_mat

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import FRACTIONS, Arithmetic, Scalar, gcd_seconds
from ix_audit.reference.limits import Progress, product_seconds

Values = dict[int, Scalar]
Equations = dict[int, Values]
"""By unknown, the coefficients of an expression that is 0 once its constant is added."""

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
    equations: Equations,
    sides: list[Values],
    arithmetic: Arithmetic,
    seconds: float,
    progress: Progress,
) -> list[Values]:
    """The solution for each set of constants, or LimitError once it looks like taking too long.

    The equations are used up. The constants join them as the columns -1, -2 and so on.
    """
    size = len(equations)
    budget = _Budget(seconds, size)
    is_sparse = size > _ALWAYS_DENSE and 4 * min(map(len, equations.values())) < size
    for side, constants in enumerate(sides):
        for unknown, constant in constants.items():
            if not constant == 0:  # noqa: SIM201 - a ball around 0 is neither equal nor unequal.
                equations[unknown][~side] = constant
    pivots = _reduce(equations, len(sides), arithmetic, budget, progress) if is_sparse else []
    solutions = _solve_dense(equations, len(sides), arithmetic, budget)
    for side, solution in enumerate(solutions):
        _substitute(pivots, solution, side, arithmetic, budget, len(sides) - side)
    return solutions


def _reduce(
    equations: Equations, sides: int, arithmetic: Arithmetic, budget: _Budget, progress: Progress
) -> list[tuple[int, Values]]:
    """Remove unknowns, least fill and shortest pivot first; each is a sum over the later ones."""
    users: dict[int, set[int]] = {column: set() for column in [*range(-sides, 0), *equations]}
    for unknown, equation in equations.items():
        for column in equation:
            users[column].add(unknown)

    def price(unknown: int) -> tuple[int, int, int]:
        equation = equations[unknown]
        bits = arithmetic.precision or arithmetic.number(equation[unknown]).height_bits()
        return (len(users[unknown]) - 1) * (len(equation) - 1), bits, unknown

    queue = sorted(map(price, equations))
    pivots: list[tuple[int, Values]] = []
    while queue:
        products, bits, unknown = quoted = heappop(queue)
        if unknown not in equations:
            continue
        if quoted != (current := price(unknown)):
            heappush(queue, current)
            continue
        equation = equations[unknown]
        pivot = -arithmetic.number(equation[unknown])
        seconds = (products + len(equation)) * (_INTERPRETER_SECONDS + _scalar_seconds(pivot, bits))
        if products > 8 and seconds > _dense_saving(len(equations), bits, sides, arithmetic):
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
        for dependant in dependants:
            if (changed := price(dependant))[0] <= products:
                heappush(queue, changed)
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
) -> list[Values]:
    size = len(equations)
    if not size:
        return [{} for _ in range(sides)]
    budget.spend(_dense_seconds(size, 1, size, sides, arithmetic))
    constants = [
        [-equation.pop(~side, 0) for side in range(sides)] for equation in equations.values()
    ]
    rows = [list(map(equation.get, equations, repeat(0))) for equation in equations.values()]
    if arithmetic.precision:
        solved = arb_mat(rows).solve(arb_mat(constants), nonstop=True)
    else:
        solved = _solve_fractions(rows, constants, budget)
    return [dict(zip(equations, column, strict=True)) for column in solved.transpose().tolist()]


def _solve_fractions(rows: list[list[Any]], constants: list[list[Any]], budget: _Budget) -> Any:
    """Denominators are cleared on each side alone, so a long right side leaves the matrix short."""
    if len(rows) < budget.size:  # Elimination has left fractions.
        for index, row in enumerate(rows):
            numerators, scale = fmpq_mat([row]).numer_denom()
            rows[index] = numerators.entries()
            constants[index] = [constant * scale for constant in constants[index]]
    right, denominator = fmpq_mat(constants).numer_denom()
    matrix_bits = sum(row[index].bit_length() for index, row in enumerate(rows))
    answer_bits = matrix_bits + denominator.bit_length()
    size, sides = len(rows), len(constants[0])
    budget.spend(_dense_seconds(size, matrix_bits / size, answer_bits, sides, FRACTIONS))
    solved: Any = fmpz_mat(rows).solve(right)
    return solved if denominator == 1 else solved / denominator


def _substitute(
    pivots: list[tuple[int, Values]],
    solution: Values,
    side: int,
    arithmetic: Arithmetic,
    budget: _Budget,
    sides_left: int,
) -> None:
    zero = arithmetic.number(0)
    terms_left = sum(len(equation) for _, equation in pivots) * sides_left
    for unknown, equation in reversed(pivots):
        value: Scalar = equation.get(~side, zero)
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
