"""Eigenvalues and Perron vectors of symmetric matrices of whole numbers."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from flint import arb, arb_mat, fmpz_mat, fmpz_poly
from numpy.typing import NDArray

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import Arithmetic, balls
from ix_audit.reference.exact.blas import one_thread
from ix_audit.reference.exact.certified import FIRST_PRECISION, Number
from ix_audit.reference.exact.evaluation import evaluate

MAX_NODES = 3500
MAX_EXACT_NODES = 300
VECTOR_ERROR = 1e-8
_ROUNDING = 2.0**-52
_MAX_PRECISION = 2048

Whole = NDArray[np.int64]
Doubles = NDArray[np.float64]


class Enclosure(NamedTuple):
    values: list[float]
    error: float
    """No value is further than this from the true one."""


class Eigenvalue(NamedTuple):
    value: Number
    multiplicity: int


def eigenvalues(matrix: Whole) -> Enclosure:
    values, _, error = _decompose(matrix)
    return Enclosure(values.tolist(), error)


def _decompose(matrix: Whole) -> tuple[Doubles, Doubles, float]:
    """Ascending eigenvalues, their vectors, and a bound on the error of each value (Kahan)."""
    size, entries = len(matrix), matrix.astype(float)
    with one_thread():
        values, vectors = np.linalg.eigh(entries)
        skew = np.linalg.norm(vectors.T @ vectors - np.eye(size))
        residual = np.linalg.norm(entries @ vectors - vectors * values)
    if not skew < 0.01:
        raise LimitError("doubles give no basis of eigenvectors")
    terms = np.count_nonzero(matrix, axis=1).max(initial=0) + 2
    rounding = 2 * terms * _ROUNDING * np.abs(entries).sum(axis=1).max(initial=0) * size**0.5
    return values, vectors, float(2 * (residual + rounding))


def exact_spectrum(matrix: Whole) -> list[Eigenvalue]:
    spectrum = []
    for factor, multiplicity in _polynomial(matrix).factor()[1]:
        if factor.degree() == 1:
            roots: list[Number] = [Fraction(-int(factor[0]))]
        else:
            roots = evaluate(partial(_roots, factor))
        spectrum += [Eigenvalue(root, multiplicity) for root in roots]
    return sorted(spectrum)


def _polynomial(matrix: Whole) -> fmpz_poly:
    if len(matrix) > MAX_EXACT_NODES:
        raise LimitError(f"exact eigenvalues are past the limit of {MAX_EXACT_NODES} nodes")
    return fmpz_mat(len(matrix), len(matrix), matrix.ravel().tolist()).charpoly()


def _roots(polynomial: fmpz_poly, arithmetic: Arithmetic) -> list[arb]:
    """The distinct ones, in ascending order. All are real."""
    if not arithmetic.precision:
        raise LimitError("this eigenvalue is no fraction")
    roots: list[Any] = polynomial.complex_roots()
    return sorted((root.real for root, _ in roots), key=arb.mid)


def perron_vectors(adjacency: Whole, components: Sequence[list[int]]) -> list[Enclosure]:
    blocks = [adjacency[np.ix_(nodes, nodes)] for nodes in components]
    parts = list(map(_decompose, blocks))
    least = max((values[-1] - error for values, _, error in parts), default=0)
    leaders = [i for i, (values, _, error) in enumerate(parts) if values[-1] + error >= least]
    if not all(np.array_equal(blocks[i], blocks[leaders[0]]) for i in leaders):
        leaders = _with_the_largest_root({i: _polynomial(blocks[i]) for i in leaders})
    vectors = []
    for leader in leaders:
        part, whole = _perron_vector(blocks[leader], *parts[leader]), np.zeros(len(adjacency))
        whole[components[leader]] = part.values
        vectors.append(Enclosure(whole.tolist(), part.error))
    return vectors


def _with_the_largest_root(polynomials: dict[int, fmpz_poly]) -> list[int]:
    """Different irreducible factors share no root, so their largest roots can be told apart."""
    factors = {str(f): f for each in polynomials.values() for f, _ in each.factor()[1]}
    largest = max(factors.values(), key=lambda factor: evaluate(partial(_roots, factor))[-1])
    return [key for key, polynomial in polynomials.items() if (polynomial % largest).is_zero()]


def _perron_vector(block: Whole, values: Doubles, vectors: Doubles, error: float) -> Enclosure:
    if len(block) == 1:
        return Enclosure([1.0], 0.0)
    # The residual over the gap bounds the angle (Davis and Kahan).
    gap, vector = values[-1] - values[-2] - error, np.abs(vectors[:, -1])
    if 2 * error < VECTOR_ERROR * gap:
        bound = 2 * error / gap + (len(block) + 2) * _ROUNDING
        return Enclosure((vector / np.linalg.norm(vector)).tolist(), float(bound))
    polynomial, precision = _polynomial(block), FIRST_PRECISION
    while precision <= _MAX_PRECISION:
        entries = balls(precision).run(partial(_eigenvector, block, polynomial))
        if all(entry.is_finite() and entry.rad() < _ROUNDING for entry in entries):
            return Enclosure(list(map(float, entries)), 2 * _ROUNDING)
        precision *= 2
    raise LimitError(f"the Perron vector needs more than the limit of {_MAX_PRECISION:,} bits")


def _eigenvector(block: Whole, polynomial: fmpz_poly, arithmetic: Arithmetic) -> list[arb]:
    """With the first entry fixed, the others solve a regular system."""
    value, system = _roots(polynomial, arithmetic)[-1], arb_mat((-block[1:, 1:]).tolist())
    for node in range(len(block) - 1):
        system[node, node] += value
    entries = [arb(1), *system.solve(arb_mat(block[1:, :1].tolist()), nonstop=True).entries()]
    length = sum((entry * entry for entry in entries), arb()).sqrt()
    return [entry / length for entry in entries]
