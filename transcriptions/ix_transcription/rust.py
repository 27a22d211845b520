"""The arithmetic of Rust and of ndarray, where it differs from Python's and numpy's."""

import numpy as np

from ix_transcription import loops
from ix_transcription.errors import Panic
from ix_transcription.limits import require_work
from ix_transcription.speed import run
from ix_transcription.values import Floats


def quietly() -> np.errstate:
    """A block in which overflow and division by zero give their IEEE results without a warning."""
    return np.errstate(all="ignore")


def check_index(index: int, length: int, what: str) -> None:
    """Panic as indexing does. Compiled loops check no bounds, so this comes first."""
    if index >= length:
        raise Panic(f"{what} {index} is out of range: there are {length}")


def row_sums(matrix: Floats) -> Floats:
    """ndarray's sum of each row."""
    sums = np.zeros(len(matrix))
    run(loops.sum_rows, 4 * matrix.size, np.ascontiguousarray(matrix), matrix.shape[1], sums)
    return sums


def logarithms(values: Floats) -> Floats:
    """The C library's logarithm of each entry; numpy's own may differ in the last bit."""
    result = values.copy()
    run(loops.take_logarithms, 8 * result.size, result.reshape(-1))
    return result


def running_sums(matrix: Floats) -> Floats:
    """Along each row, added left to right."""
    with quietly():
        return np.cumsum(matrix, axis=1)


def power_exceeds(matrix: Floats, exponent: int, floor: float) -> bool:
    """Whether all entries of a power, taken one factor at a time, are above the floor."""
    require_work(exponent * (len(matrix) ** 3 // 8 + 4000))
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
