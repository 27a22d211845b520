"""Large systems in balls: solve in doubles, correct from the residual, and bound what is left.

For an M-matrix A and any y with Ay > 0, the solution of Ae = r has |e| ≤ y · max(|r| / Ay).
So the doubles only have to be good guesses; nothing rests on how they were found.
"""

import warnings
from collections.abc import Callable
from itertools import repeat
from operator import mul, truediv
from typing import Any

import numpy as np
from flint import arb, arb_mat
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse import linalg as sparse_linalg

from ix_audit.reference.exact.arithmetic import Scalar
from ix_audit.reference.exact.blas import one_thread
from ix_audit.reference.exact.elimination import Equations, Values
from ix_audit.reference.limits import Progress, product_seconds, reported, require_time

Guess = Callable[[NDArray[np.float64]], NDArray[np.float64]]
Product = Callable[[list[arb]], list[arb]]

_LEAST_GAIN_BITS = 4
_DENSE_STATES = 1500


def refine(
    system: Equations, sides: list[Values], precision: int, seconds: float, progress: Progress
) -> list[Values] | None:
    """Balls around each solution, or None if the system is too ill-conditioned for doubles."""
    size = len(system)
    terms = sum(map(len, system.values()))
    is_dense = 10 * terms > size**2
    if is_dense and 10 * len(sides) > size:
        return None  # So many right sides are cheaper by one dense factorisation.
    corrections = len(sides) * precision / 30
    require_time(
        corrections * ((terms + 10 * size) * (2e-7 + product_seconds(precision))),
        f"solving for {size:,} states to {precision} bits",
        seconds,
    )
    position = {unknown: index for index, unknown in enumerate(system)}
    equations = [
        dict(zip(map(position.__getitem__, equation), equation.values(), strict=True))
        for equation in system.values()
    ]
    diagonal = [equation[index] for index, equation in enumerate(equations)]
    multiply = (_dense_product if is_dense else _sparse_product)(equations)

    def apply(vector: list[arb]) -> list[arb]:
        return list(map(truediv, multiply(vector), diagonal))

    with one_thread(), np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        try:
            guess = _solver_in_doubles(equations, diagonal)
        except (RuntimeError, OverflowError):  # Singular in doubles, or past their range.
            return None
        envelope = list(map(arb, guess(np.ones(size)).tolist()))
        margin = apply(envelope)
        if not all(value > 0 for value in margin):
            return None
        solutions = []
        for side in reported(sides, progress):
            scaled = [arb(side.get(unknown, 0)) / -row[unknown] for unknown, row in system.items()]
            solution, error = _correct(scaled, apply, guess, margin, precision)
            if error is None:
                return None
            enclosed = (x + arb(0, error * y) for x, y in zip(solution, envelope, strict=True))
            solutions.append(dict(zip(system, enclosed, strict=True)))
    return solutions


def _dense_product(equations: list[dict[int, int]]) -> Product:
    columns = range(len(equations))
    matrix = arb_mat([list(map(equation.get, columns, repeat(0))) for equation in equations])
    return lambda vector: (matrix * arb_mat(len(vector), 1, vector)).entries()


def _sparse_product(equations: list[dict[int, int]]) -> Product:
    coefficients: list[list[Scalar]] = [list(map(arb, equation.values())) for equation in equations]
    return lambda vector: [
        sum(map(mul, values, map(vector.__getitem__, equation)), arb(0))
        for equation, values in zip(equations, coefficients, strict=True)
    ]


def _correct(
    target: list[arb],
    apply: Product,
    guess: Guess,
    margin: list[arb],
    precision: int,
) -> tuple[list[arb], arb | None]:
    """A solution, corrected until the residual is lost in rounding, and its max(|r| / Ay)."""
    solution, residual, previous = [arb(0)] * len(target), target, arb.pos_inf()
    for _ in range(precision // _LEAST_GAIN_BITS):
        size = max(value.mid().abs_upper() for value in residual)
        last_bit = max(map(abs, solution)) * arb((1, -precision))
        if size <= (max(value.rad() for value in residual) + last_bit) * 2**_LEAST_GAIN_BITS:
            return solution, max((r / m).abs_upper() for r, m in zip(residual, margin, strict=True))
        if not size * 2**_LEAST_GAIN_BITS < previous:
            break
        step = guess(np.array([float(value / size) for value in residual]))
        if not np.isfinite(step).all():
            break
        solution = [(x + size * dx).mid() for x, dx in zip(solution, step.tolist(), strict=True)]
        residual = [b - ax for b, ax in zip(target, apply(solution), strict=True)]
        previous = size if previous.is_finite() else size * 2**64
    return solution, None


def _solver_in_doubles(equations: list[dict[int, int]], diagonal: list[int]) -> Guess:
    values = [
        coefficient / scale
        for equation, scale in zip(equations, diagonal, strict=True)
        for coefficient in equation.values()
    ]
    columns = [column for equation in equations for column in equation]
    matrix = sparse.csr_array((values, columns, np.cumsum([0, *map(len, equations)])))
    if len(equations) <= _DENSE_STATES:
        factors = linalg.lu_factor(matrix.toarray())
        return lambda vector: linalg.lu_solve(factors, vector, check_finite=False)

    def iterate(vector: NDArray[np.float64]) -> Any:
        return sparse_linalg.gmres(matrix, vector, rtol=1e-9, restart=100, maxiter=2)

    # Graphs that mix fast fill a factorisation in, and are the ones on which iteration is quick.
    if iterate(np.ones(len(equations)))[1] == 0:
        return lambda vector: iterate(vector)[0]
    solve: Guess = sparse_linalg.splu(matrix.tocsc()).solve
    return solve
