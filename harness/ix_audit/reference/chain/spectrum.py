"""The second eigenvalue, the one answer of the reference that is a plain double."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from flint import acb, fmpq

from ix_audit.errors import LimitError
from ix_audit.reference.chain.stationary import is_reversible
from ix_audit.reference.exact.arithmetic import FRACTIONS
from ix_audit.reference.exact.blas import one_thread
from ix_audit.reference.exact.rows import Row

_EXACT_STATES = 16
_DENSE_STATES = 2048
_BAND_WORK = 10**9


def second_eigenvalue(rows: Sequence[Row], classes: list[list[int]], closed: list[int]) -> complex:
    """The spectrum is that of the classes' blocks together; `closed` is a recurrent class."""
    values = [0j]
    for members in classes:
        found = _eigenvalues(rows, members)
        if members == closed:
            found.remove(min(found, key=lambda value: abs(value - 1)))
        values += found
    largest = max(map(abs, values))
    tied = [value for value in values if abs(value) >= largest * (1 - 1e-14)]
    best = max(tied, key=lambda value: value.real)
    return complex(best.real, abs(best.imag))


def root_of_unity(order: int) -> complex:
    return complex(acb(fmpq(2, order)).exp_pi_i())


def _eigenvalues(rows: Sequence[Row], members: list[int]) -> list[complex]:
    """With repeats. Of a very large class, only the largest few."""
    size = len(members)
    position = {state: index for index, state in enumerate(members)}
    block = [
        Row({position[j]: weight for j, weight in weights.items() if j in position}, total)
        for weights, total in (rows[state] for state in members)
    ]
    if size <= _EXACT_STATES:
        # Roots of the exact polynomial stay accurate where repeated eigenvalues defeat LAPACK.
        polynomial = FRACTIONS.matrix(FRACTIONS.table(block, size)).charpoly()
        return [complex(root) for root, count in polynomial.complex_roots() for _ in range(count)]
    with one_thread():
        return _in_doubles(block)


def _in_doubles(block: list[Row]) -> list[complex]:
    size = len(block)
    moves = {(i, j): w / row.total for i, row in enumerate(block) for j, w in row.weights.items()}
    # A queue's matrix is far from normal, but similar to a symmetric one.
    is_symmetric = is_reversible(block, range(size))
    if is_symmetric:
        moves = {(i, j): sqrt(value) * sqrt(moves[j, i]) for (i, j), value in moves.items()}
    places = tuple(np.array(list(moves)).T)
    if size <= _DENSE_STATES:
        matrix = np.zeros((size, size))
        matrix[places] = list(moves.values())
        values = np.linalg.eigvalsh(matrix) if is_symmetric else np.linalg.eigvals(matrix)
        return list(map(complex, values))

    from scipy.linalg import eigvals_banded
    from scipy.sparse import csr_array, linalg

    offsets = places[0] - places[1]
    if is_symmetric and size**2 * offsets.max() <= _BAND_WORK:
        bands = np.zeros((offsets.max() + 1, size))
        bands[abs(offsets), np.minimum(*places)] = list(moves.values())
        return list(map(complex, eigvals_banded(bands, lower=True)))
    try:
        found = (linalg.eigsh if is_symmetric else linalg.eigs)(
            csr_array((list(moves.values()), places), shape=(size, size)),
            k=4,
            v0=np.random.default_rng(0).random(size),
            ncv=60,
            maxiter=150,
            tol=1e-12,
            return_eigenvectors=False,
        )
    except linalg.ArpackNoConvergence:
        raise LimitError(
            f"the largest eigenvalues are too close together to separate in a class of {size:,} "
            f"states; the limit for such a class is {_DENSE_STATES:,}"
        ) from None
    return list(map(complex, found))
