"""Linear systems: the first-step equations of a chain, and whether any system has a solution."""

from collections.abc import Sequence
from typing import NamedTuple

from flint import fmpz_mat

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar
from ix_audit.reference.exact.elimination import Equations, Values, eliminate
from ix_audit.reference.exact.entries import as_list, over_common_denominator
from ix_audit.reference.exact.lifting import lift
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rows import MatrixLike, Row
from ix_audit.reference.limits import EXACT_SOLVE_SECONDS, PATIENCE, Budget, Progress

_FEW_STATES = 40
_REFINED_STATES = 100


class Solver(NamedTuple):
    """Solves first-step equations, in which each row is multiplied through by its total."""

    arithmetic: Arithmetic
    progress: Progress = None
    budget: Budget | None = None
    """Shared by systems that are parts of one answer."""

    @property
    def seconds(self) -> float:
        """The estimated time that one system may take."""
        if self.budget:
            return self.budget.left
        patience = PATIENCE.get()
        if self.arithmetic.precision:
            return patience.anything
        return min(EXACT_SOLVE_SECONDS, patience.fractions, patience.anything)

    def solve(
        self,
        rows: Sequence[Row],
        states: Sequence[int],
        columns: list[list[Scalar]],
        transpose: bool = False,
    ) -> list[list[Scalar]]:
        """For each column b, the x on `states` with total(i)·x(i) − Σ weight(i, j)·x(j) = b(i).

        Every one of the states must be able to leave them, so that there is one solution.
        """
        if not states:
            return [[] for _ in columns]
        equations = _equations(rows, states)
        sides = [
            dict.fromkeys(equations, 0) | dict(zip(states, column, strict=True))
            for column in columns
        ]
        solutions = self._solve(equations, sides, transpose)
        return [[solution[state] for state in states] for solution in solutions]

    def _solve(self, equations: Equations, sides: list[Values], transpose: bool) -> list[Values]:
        precision, seconds, rough = self.arithmetic.precision, self.seconds, None
        if not precision and len(sides) == 1:
            if solution := lift(equations, sides[0], transpose, seconds):
                return [solution]
        elif precision and len(equations) > _REFINED_STATES:
            from ix_audit.reference.exact.refinement import refine  # Imports scipy.

            if rough := refine(equations, sides, transpose, seconds, self.progress):
                bits = min(value.rel_accuracy_bits() for side in rough for value in side.values())
                if 2 * bits > precision:
                    return rough
                # Its error is a share of the largest value, which may drown the smallest.
                seconds = min(seconds, EXACT_SOLVE_SECONDS)
        budget = Budget(seconds, f"solving for {len(equations):,} states")
        budget = budget if rough else self.budget or budget
        try:
            return eliminate(equations, sides, transpose, self.arithmetic, budget, self.progress)
        except LimitError:
            if rough:
                return rough
            raise


def _equations(rows: Sequence[Row], states: Sequence[int]) -> Equations:
    """Smoothed counts make a full row in which most weights are the same.

    One more unknown, the mean of all the others, turns such rows into sparse ones.
    """
    whole = len(rows)
    outside = set(range(whole)).difference(states)
    equations: Equations = {}
    for state in states:
        weights, total = rows[state]
        if floor := common_floor(weights, whole):
            equation = {
                column: weight - floor for column, weight in weights.items() if weight > floor
            }
        else:
            equation = weights.copy()
        for column in equation.keys() & outside:
            del equation[column]
        equation[state] = equation.get(state, 0) - total
        if floor:
            equation[whole] = floor * len(states)
        equations[state] = equation
    if any(whole in equation for equation in equations.values()):
        equations[whole] = {**dict.fromkeys(states, 1), whole: -len(states)}
    return equations


def common_floor(weights: dict[int, int], width: int) -> int:
    """The least weight of a long, full row in which most weights are the least; otherwise 0."""
    if len(weights) < max(width, _FEW_STATES):
        return 0
    values = list(weights.values())
    floor = min(values[:8])
    return floor if 2 * values.count(floor) > len(values) and floor == min(values) else 0


def has_solution(coefficients: MatrixLike, right_side: MatrixLike) -> bool:
    """Whether some matrix X has `coefficients` · X = `right_side`. Entries may be negative."""
    left, right = _rectangle(coefficients, "coefficients"), _rectangle(right_side, "right_side")
    if len(left) != len(right):
        raise ModelError(f"there are {len(right)} rows, not {len(left)}", "shape", "right_side")
    if len(left) * len(left[0]) > 1024**2:
        raise LimitError("the coefficients are past the limit of 1024 × 1024 entries")
    augmented = [
        over_common_denominator([*row, *constants], "system", index)[0]
        for index, (row, constants) in enumerate(zip(left, right, strict=True))
    ]
    width = len(left[0])
    return bool(fmpz_mat([row[:width] for row in augmented]).rank() == fmpz_mat(augmented).rank())


def _rectangle(matrix: MatrixLike, part: str) -> list[Sequence[object]]:
    rows = [as_list(row, part, index) for index, row in enumerate(as_list(matrix, part))]
    if len({len(row) for row in rows}) != 1:
        raise ModelError("expected one or more rows of the same length", "shape", part)
    return rows
