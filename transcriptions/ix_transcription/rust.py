"""The arithmetic of Rust and of ndarray, where it differs from Python's and numpy's."""

import numpy as np

from ix_transcription import costs
from ix_transcription.errors import Panic
from ix_transcription.limits import require_work
from ix_transcription.primitives import ln
from ix_transcription.speed import loop
from ix_transcription.values import Floats


def quietly() -> np.errstate:
    """A block in which overflow and division by zero give their IEEE results without a warning."""
    return np.errstate(all="ignore")


def check_index(index: int, length: int, what: str) -> None:
    """Panic as indexing does. Compiled loops check no bounds, so this comes first."""
    if index >= length:
        raise Panic(f"{what} {index} is out of range: there are {length}")


def array_sum(values: Floats, length: int) -> float:
    """ndarray's sum: eight running totals over whole groups of eight, then the rest in turn."""
    total = 0.0
    groups = length >> 3
    if groups:
        t0 = t1 = t2 = t3 = t4 = t5 = t6 = t7 = 0.0
        for group in range(groups):
            k = 8 * group
            t0, t1, t2, t3 = (
                t0 + values[k],
                t1 + values[k + 1],
                t2 + values[k + 2],
                t3 + values[k + 3],
            )
            t4, t5, t6, t7 = (
                t4 + values[k + 4],
                t5 + values[k + 5],
                t6 + values[k + 6],
                t7 + values[k + 7],
            )
        total = total + (t0 + t4) + (t1 + t5) + (t2 + t6) + (t3 + t7)
    for k in range(8 * groups, length):
        total += values[k]
    return total


def copy_row(source: Floats, target: Floats, n: int) -> None:
    for i in range(n):
        target[i] = source[i]


def vector_times_matrix(vector: Floats, matrix: Floats, product: Floats, n: int) -> None:
    """Each entry of the product adds its terms left to right over the matrix's rows."""
    for j in range(n):
        product[j] = 0.0
    for i in range(n):
        weight, row = vector[i], matrix[i]
        for j in range(n):
            product[j] += weight * row[j]


def row_sums(matrix: Floats) -> Floats:
    """ndarray's sum of each row."""
    sums = np.zeros(len(matrix))
    _sum_rows(matrix, sums)
    return sums


@loop(costs.of_table, fills=("sums",))
def _sum_rows(matrix: Floats, sums: Floats) -> None:
    for i in range(len(matrix)):
        sums[i] = array_sum(matrix[i], len(matrix[i]))


def logarithms(values: Floats) -> Floats:
    """The C library's logarithm of each entry; numpy's own may differ in the last bit."""
    result = values.copy()
    _take_logarithms(result.reshape(-1))
    return result


@loop(costs.of_table, fills=("values",))
def _take_logarithms(values: Floats) -> None:
    for k in range(len(values)):
        values[k] = ln(values[k])


def running_sums(matrix: Floats) -> Floats:
    """Along each row, added left to right."""
    with quietly():
        return np.cumsum(matrix, axis=1)


def power_exceeds(matrix: Floats, exponent: int, floor: float) -> bool:
    """Whether all entries of a power, taken one factor at a time, are above the floor."""
    require_work(costs.of_powers(len(matrix), exponent))
    with quietly():
        if matrix.size and (least := matrix.min()) >= 0.0:
            # Nothing cancels, so every order of the products agrees to within this margin, and a
            # lower bound or repeated squaring settles all but the closest cases.
            margin = floor * 8 * exponent * (len(matrix) + 1) * 2.0**-53
            if least * matrix.sum(axis=1).min() ** (exponent - 1) > floor + margin:
                return True
            least = np.linalg.matrix_power(matrix, exponent).min()
            if abs(least - floor) > margin:
                return bool(least > floor)
        power = matrix
        for _ in range(1, exponent):
            power = power @ matrix
        return bool((power > floor).all())
