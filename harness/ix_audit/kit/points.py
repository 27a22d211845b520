"""Rows of a table as points: their distances, and their densities under Gaussians."""

from collections.abc import Iterator

import numpy as np
from flint import arb, arb_mat

from ix_audit.kit.comparisons import Floats
from ix_audit.kit.exact import Real, RealMatrix, RealVector, dot
from ix_audit.kit.statements import leave_open

TIE = 1 + 1e-9
"""Two squared distances whose ratio is below this count as equal."""
MOST_DIFFERENCES = 250_000_000


def doubles(rows: RealMatrix) -> Floats:
    return np.array([list(map(float, row)) for row in rows])


def squared_distances(rows: RealMatrix, others: RealMatrix) -> Floats:
    """From each row to each of the others, and off by at most d + 3 roundings with d columns.

    That bound holds because no terms cancel, and it is far inside TIE.
    """
    cost = len(rows) * len(others) * max(len(others[0]), 10)
    leave_open(cost > MOST_DIFFERENCES, "the distances take more than 250 million subtractions")
    points, targets = doubles(rows), doubles(others)
    sizes = np.abs(np.append(points, targets))
    leave_open(((sizes > 1e130) | (sizes > 0) & (sizes < 1e-130)).any(), "a square could overflow")
    return np.array([np.square(targets - point).sum(axis=1) for point in points])


def gaussian_logs(
    rows: RealMatrix, weights: RealVector, means: RealMatrix, variances: RealMatrix
) -> RealMatrix:
    """For each row and each diagonal Gaussian, the logarithm of its weight times its density."""
    origin = rows[0]  # Measuring from here keeps an offset from using up the balls' precision.
    terms = []
    for weight, centre, spreads in zip(weights, means, variances, strict=True):
        shifted = [a - b for a, b in zip(centre, origin, strict=True)]
        pulls = [a / b for a, b in zip(shifted, spreads, strict=True)]
        volume = sum((2 * arb.pi() * spread).log() for spread in spreads)
        constant = arb(weight).log() - (volume + dot(shifted, pulls)) / 2
        terms.append([constant, *pulls, *(-1 / (2 * spread) for spread in spreads)])
    return (arb_mat(list(_with_squares(rows, origin))) * arb_mat(terms).transpose()).tolist()


def _with_squares(rows: RealMatrix, origin: RealVector) -> Iterator[RealVector]:
    for row in rows:
        shifted = [arb(a - b) for a, b in zip(row, origin, strict=True)]
        yield [1, *shifted, *(value * value for value in shifted)]


def normalised(logs: RealVector) -> tuple[RealVector, Real]:
    """The shares of numbers that are given as logarithms, and the logarithm of their total."""
    peak = max(each.mid() for each in logs)
    terms = [(each - peak).exp() for each in logs]
    total = sum(terms, arb())
    leave_open(not total.rad() < 1e-20, "a variance is too small beside its column's range")
    return [term / total for term in terms], peak + total.log()
