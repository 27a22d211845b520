"""The silhouette score of a clustering."""

import math
from typing import NamedTuple

import numpy as np

from ix_audit.kit import Labels, Real, Specifications, permuting, require
from ix_audit.kit.exact import exactly
from ix_audit.kit.points import squared_distances
from ix_audit.modules.clustering.kmeans import MORE_CALLS, Points

operations = Specifications()


class Silhouette(NamedTuple):
    score: Real
    n_clusters: int
    n_samples: int


@operations.tool(
    "ix_silhouette",
    fields=MORE_CALLS,
    accuracy={"score": 1e-9},
    scale=1,
    keeps_ties=True,
    relations=[permuting("n", "score")],
)
def silhouette(data: Points, labels: Labels) -> Silhouette:
    """IX scores a single cluster, and a row alone in its cluster, as 0.

    Each mean distance is a sum of positive terms, so rounding moves the score by under 1e-11.
    """
    require(data, "no-rows")
    distances = np.sqrt(squared_distances(data, data))
    names, own, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    totals = np.array([distances[own == place].sum(axis=0) for place in range(len(names))]).T
    is_own = np.equal.outer(own, range(len(names)))
    inside = totals[is_own] / (sizes[own] - 1)
    outside = np.where(is_own, np.inf, totals / sizes).min(axis=1)
    scores = np.nan_to_num((outside - inside) / np.maximum(inside, outside))
    return Silhouette(exactly(math.fsum(scores)) / len(data), len(names), len(data))
