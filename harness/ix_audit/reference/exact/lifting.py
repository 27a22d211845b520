"""Exact solutions of systems with short coefficients, their digits found by BLAS.

Each pass gets the next digits from an inverse in doubles and updates the residual exactly, so that
A·X + r = 2^k·b always holds in whole numbers. Fractions guessed from X/2^k are then proved right.
"""

from math import log2

import numpy as np
from flint import fmpq, fmpz
from numpy.typing import NDArray

from ix_audit.reference.exact.arithmetic import gcd_seconds
from ix_audit.reference.exact.blas import one_thread
from ix_audit.reference.exact.elimination import Equations, Values

_LEAST_STATES = 36
_MOST_STATES = 1500
_COEFFICIENT_LIMIT = 2**32
_LEAST_DIGIT_BITS = 8
_EXACT_LIMIT = 2.0**52
"""Doubles add and multiply whole numbers exactly while every partial sum stays below this."""


def lift(equations: Equations, constants: Values, transpose: bool, seconds: float) -> Values | None:
    """The solution in fractions; None where elimination is the better way, or the only one."""
    size = len(equations)
    # With three terms to a row or fewer, elimination fills in next to nothing.
    if not _LEAST_STATES <= size <= _MOST_STATES or sum(map(len, equations.values())) < 3.5 * size:
        return None
    if not all(type(value) is int and value < _COEFFICIENT_LIMIT for value in constants.values()):
        return None
    pivots = [-equation[unknown] for unknown, equation in equations.items()]
    # The determinant of an M-matrix is at most the product of its diagonal.
    determinant_bits = int(sum(map(log2, pivots))) + 2
    estimate = determinant_bits * size**2 * 1e-10 + size * gcd_seconds(determinant_bits)
    if max(pivots) > _COEFFICIENT_LIMIT or estimate > seconds:
        return None
    matrix, position = np.zeros((size, size)), np.zeros(max(equations) + 1, np.intp)
    position[list(equations)] = range(size)
    try:
        for row, equation in zip(matrix, equations.values(), strict=True):
            columns = position[np.fromiter(equation, np.intp, len(equation))]
            row[columns] = np.fromiter(equation.values(), np.int64, len(equation))
        right = np.array([constants.get(unknown, 0) for unknown in equations], np.float64)
        with one_thread():
            solution = _solve(-(matrix.T if transpose else matrix), right, determinant_bits)
    except (OverflowError, np.linalg.LinAlgError):
        return None
    return dict(zip(equations, solution, strict=True)) if solution else None


def _solve(
    matrix: NDArray[np.float64], residual: NDArray[np.float64], determinant_bits: int
) -> list[fmpq] | None:
    inverse = np.linalg.inv(matrix)
    norm = np.abs(matrix).sum(axis=1).max()
    largest = max(norm, residual.max())
    room = _EXACT_LIMIT / (2 * norm * largest * np.abs(inverse).sum(axis=1).max())
    if not room > 2**_LEAST_DIGIT_BITS:
        return None
    width = int(log2(room))
    passes = (2 * determinant_bits + 128) // width + 1
    digits, residuals = np.empty((passes, len(matrix))), np.empty((passes, len(matrix)))
    for digit, shifted in zip(digits, residuals, strict=True):
        np.multiply(residual, 2.0**width, out=shifted)
        np.rint(inverse @ shifted, out=digit)
        residual = shifted - matrix @ digit
    if not (np.abs(digits).max() * norm < _EXACT_LIMIT and np.abs(residuals).max() < _EXACT_LIMIT):
        return None
    slack = int(max(norm, np.abs(residual).max()))
    return _fractions(_join(digits, width), passes * width, slack)


def _fractions(scaled: list[int], bits: int, slack: int) -> list[fmpq] | None:
    """The y/d near X/2^k, where `slack` bounds both the residual and the row sums of |A|.

    With e = d·X − 2^k·y, the whole numbers A·y − d·b equal −(d·r + A·e)/2^k. So once d and e are
    short enough for that to be below 1, they are all 0.
    """
    limit, half = 1 << (bits // 2), 1 << (bits - 1)
    denominator, values = fmpz(1), list(map(fmpz, scaled))
    numerators: list[fmpz] = []
    while len(numerators) < len(values):
        product = denominator * values[len(numerators)]
        numerator = (product + half) >> bits
        if (error := abs(int(product - (numerator << bits)))) < limit:
            numerators.append(numerator)
            continue
        # Euclid's algorithm finds the least multiple of the error that is near a multiple of 2^k.
        larger, earlier, factor = 1 << bits, 0, 1
        while error >= limit:
            quotient, remainder = divmod(larger, error)
            larger, error, earlier, factor = error, remainder, factor, earlier + quotient * factor
        denominator, numerators = denominator * factor, []
        if denominator > limit:
            return None
    return [fmpq(y, denominator) for y in numerators] if slack * limit < half else None


def _join(digits: NDArray[np.float64], width: int) -> list[int]:
    """Each column as one number, the first row being the most significant."""
    parts = digits.astype(np.int64).astype(object)
    while len(parts) > 1:
        odd = len(parts) % 2
        joined = (parts[odd::2] << width) + parts[odd + 1 :: 2]
        parts, width = np.concatenate([parts[:odd], joined]), 2 * width
    return list(parts[0])
