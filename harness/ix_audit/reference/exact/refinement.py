"""Large systems in balls: solve in doubles, correct from the residual, and bound what is left.

For an M-matrix A and any y with Ay > 0, the solution of Ae = r has |e| ≤ y · max(|r| / Ay).
So the doubles only have to be good guesses; nothing rests on how they were found. Doubles cannot
guess how long a cluster that is rarely left holds a walk, so one state of each is solved for last.
"""

import warnings
from collections.abc import Callable
from itertools import chain, repeat
from math import log2
from operator import mul, sub, truediv
from typing import Any

import numpy as np
from flint import arb, arb_mat, ctx
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse import csgraph
from scipy.sparse import linalg as sparse_linalg

from ix_audit.reference.exact.blas import one_thread
from ix_audit.reference.exact.elimination import Equations, Values
from ix_audit.reference.limits import Progress, product_seconds, reported

Guess = Callable[[NDArray[np.float64]], NDArray[np.float64]]
Product = Callable[[list[arb]], list[arb]]

_LEAST_GAIN_BITS = 4
_DENSE_STATES = 1500
_RARE = 1e-3


def refine(
    system: Equations, sides: list[Values], transpose: bool, seconds: float, progress: Progress
) -> list[Values] | None:
    """Balls around each solution, or None if doubles cannot guess it, or not in time."""
    size, terms = len(system), sum(map(len, system.values()))
    position = {state: index for index, state in enumerate(system)}
    columns = list(map(position.__getitem__, chain.from_iterable(system.values())))
    starts = np.cumsum([0, *map(len, system.values())])
    totals = [-row[state] for state, row in system.items()]
    rows = list(zip(system.values(), totals, strict=True))
    chances = [-weight / total for row, total in rows for weight in row.values()]
    matrix = sparse.csr_array((chances, columns, starts), (size, size))
    held, guard_bits = _clusters(matrix, [-sum(row.values()) / total for row, total in rows])
    free = np.setdiff1d(range(size), held).tolist()
    precision, count, is_dense = ctx.prec + guard_bits, len(sides) + len(held), 10 * terms > size**2
    cost = count * precision / 30 * (terms + 10 * size) * (2e-7 + product_seconds(precision))
    if cost > seconds or (10 if is_dense else 2) * count > size:
        return None  # So many right sides are cheaper by elimination.
    multiply = (_dense_product if is_dense else _sparse_product)(system, transpose)
    scales = [arb(-total) for total in totals]

    def apply(vector: list[arb]) -> list[arb]:
        """I − P, or its transpose, where P holds the chances of the moves to other states."""
        if transpose:
            return multiply(list(map(truediv, vector, scales)))
        return list(map(truediv, multiply(vector), scales))

    with one_thread(), np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        block = (matrix.T.tocsr() if transpose else matrix)[free][:, free]
        if not (guess := _solver_in_doubles(block, seconds)):
            return None
        # The totals divide the constants or, in a transposed system, the solution.
        before, after = ([1] * size, totals) if transpose else (totals, [1] * size)
        with ctx.workprec(precision):
            targets = [list(map(truediv, map(arb, side.values()), before)) for side in sides]
            targets += [[arb(0)] * size] * len(held)
            solved = _solve(apply, guess, free, held, targets, progress)
    if solved is None:
        return None
    return [dict(zip(system, map(truediv, x, after), strict=True)) for x in solved]


def _clusters(matrix: Any, exits: list[float]) -> tuple[list[int], int]:
    """A state of each set that only rare moves leave, and the bits that their rarity cancels."""
    size, moves = len(exits), matrix.tocoo()
    sources = np.concatenate([moves.row, range(size)])
    targets = np.concatenate([moves.col, [size] * size])
    chances = np.concatenate([-moves.data, exits])
    is_usual = chances * np.bincount(sources)[sources] > _RARE
    usual = sparse.csr_array(
        (chances[is_usual], (sources[is_usual], targets[is_usual])), (size + 1, size + 1)
    )
    _, labels = csgraph.connected_components(usual, connection="strong")
    leaves = labels[sources] != labels[targets]
    closed = np.setdiff1d(labels[:size], labels[sources[leaves & is_usual]])
    if not len(closed):
        return [], 0
    leaks = np.bincount(labels[sources], chances * leaves)[closed]
    members = np.unique(labels, return_index=True)[1][closed]
    return members.tolist(), int(log2(size) - log2(max(leaks.min(), 1e-300)))


def _solve(
    apply: Product,
    guess: Guess,
    free: list[int],
    held: list[int],
    targets: list[list[arb]],
    progress: Progress,
) -> list[list[arb]] | None:
    """The free states, with the held ones at 0 and then each at 1; then the mixture that fits."""
    size, sides = len(targets[0]), len(targets) - len(held)
    envelope = [arb(0)] * size
    for state, value in zip(free, guess(np.ones(len(free))).tolist(), strict=True):
        envelope[state] = arb(value)
    margin = list(map(apply(envelope).__getitem__, free))
    if not all(value > 0 for value in margin):
        return None
    solutions = []
    for index in reported(range(len(targets)), progress):
        solution = [arb(0)] * size
        if index >= sides:
            solution[held[index - sides]] = arb(1)
        if (residual := _correct(solution, targets[index], free, apply, guess)) is None:
            return None
        error = max((r / m).abs_upper() for r, m in zip(residual, margin, strict=True))
        solutions.append([x + arb(0, error * y) for x, y in zip(solution, envelope, strict=True)])
    if not held:
        return solutions
    unmet = [
        [target[state] - reached[state] for state in held]
        for target, reached in zip(targets, map(apply, solutions), strict=True)
    ]
    couplings, wanted = (arb_mat(part).transpose() for part in (unmet[sides:], unmet[:sides]))
    mixture = couplings.solve(-wanted, nonstop=True).transpose()
    mixed: list[list[arb]] = (
        arb_mat(solutions[:sides]) + mixture * arb_mat(solutions[sides:])
    ).tolist()
    return mixed


def _correct(
    solution: list[arb], target: list[arb], free: list[int], apply: Product, guess: Guess
) -> list[arb] | None:
    """Correct the free states until their residual, which is returned, is lost in rounding."""
    previous = arb.pos_inf()
    for _ in range(ctx.prec // _LEAST_GAIN_BITS):
        residual = list(map(list(map(sub, target, apply(solution))).__getitem__, free))
        size = max(map(arb.abs_lower, residual))
        last_bit = max(map(arb.abs_upper, solution)) * arb((1, -ctx.prec))
        if size <= (max(map(arb.rad, residual)) + last_bit) * 2**_LEAST_GAIN_BITS:
            return residual
        if not size * 2**_LEAST_GAIN_BITS < previous:
            break
        step = guess(np.array([float(value / size) for value in residual]))
        if not np.isfinite(step).all():
            break
        for state, change in zip(free, step.tolist(), strict=True):
            solution[state] = (solution[state] + size * change).mid()
        previous = size if previous.is_finite() else size * 2**64
    return None


def _dense_product(system: Equations, transpose: bool) -> Product:
    matrix = arb_mat([list(map(row.get, system, repeat(0))) for row in system.values()])
    matrix = matrix.transpose() if transpose else matrix
    return lambda vector: (matrix * arb_mat(len(vector), 1, vector)).entries()


def _sparse_product(system: Equations, transpose: bool) -> Product:
    position = {state: index for index, state in enumerate(system)}
    terms: list[tuple[list[int], list[arb]]] = [([], []) for _ in system]
    for index, row in enumerate(system.values()):
        for state, weight in row.items():
            at, column = (position[state], index) if transpose else (index, position[state])
            terms[at][0].append(column)
            terms[at][1].append(arb(weight))
    zero = arb(0)
    return lambda vector: [
        sum(map(mul, weights, map(vector.__getitem__, columns)), zero) for columns, weights in terms
    ]


def _solver_in_doubles(matrix: Any, seconds: float) -> Guess | None:
    size = matrix.shape[0]
    if size <= _DENSE_STATES:
        factors = linalg.lu_factor(matrix.toarray())
        return lambda vector: linalg.lu_solve(factors, vector, check_finite=False)

    def iterate(vector: NDArray[np.float64]) -> Any:
        return sparse_linalg.gmres(matrix, vector, rtol=1e-8, restart=100, maxiter=2)

    # Graphs that mix fast fill a factorisation in, and are the ones on which iteration is quick.
    if iterate(np.ones(size))[1] == 0:
        return lambda vector: iterate(vector)[0]
    order = csgraph.reverse_cuthill_mckee(matrix)
    band = (abs(matrix) + abs(matrix.T)).tocsr()[order][:, order]
    widths = np.arange(size) - np.minimum.reduceat(band.indices, band.indptr[:-1])
    try:
        is_affordable = 1e-9 * np.square(widths, dtype=float).sum() < seconds
        return sparse_linalg.splu(matrix.tocsc()).solve if is_affordable else None
    except RuntimeError:  # Singular in doubles.
        return None
