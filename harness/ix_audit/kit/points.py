"""Rows of a table as points: their distances, and their densities under Gaussians."""

import numpy as np

from ix_audit.kit.comparisons import Floats
from ix_audit.kit.exact import RealMatrix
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


def gaussian_logs(gaps: Floats, weight: float, variances: Floats) -> Floats:
    """For rows at these gaps from a diagonal Gaussian's mean, ln of its weight times its density.

    The squares do not cancel, so each result is off by a few roundings of its largest term.
    """
    exponents = (np.square(gaps) / variances).sum(axis=1)
    return np.asarray(np.log(weight) - (exponents + np.log(2 * np.pi * variances).sum()) / 2)


def shares_and_totals(logs: list[Floats]) -> tuple[Floats, Floats]:
    """From each Gaussian's logs: their shares of each row, and ln of each row's total."""
    peaks = np.max(logs, axis=0)
    terms = np.exp(logs - peaks)
    leave_open(not np.isfinite(terms).all(), "a density is beyond the range of doubles")
    return (terms / terms.sum(axis=0)).T, peaks + np.log(terms.sum(axis=0))
