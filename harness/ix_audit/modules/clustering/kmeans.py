"""K-means. Any local optimum is right, under any numbering of the clusters."""

from functools import partial
from typing import Annotated, NamedTuple

import numpy as np

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Real,
    RealMatrix,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    one_of,
    require,
    would_pass,
)
from ix_audit.kit.exact import mean, squared_distance, transposed
from ix_audit.kit.kinds.tables import rows_like, table
from ix_audit.kit.points import TIE, doubles, squared_distances

operations = Specifications()
Points = Annotated[RealMatrix, table(heights=Sizes(6, 20, 60, 300))]
NewPoints = Annotated[RealMatrix, rows_like("data")]
Clusters = Annotated[Unsigned, one_of(2, 2, 3, 3, 4, 5, unusual=(0, 1, 1, 9))]
Rounds = Annotated[Unsigned, one_of(100, 300, unusual=(1, 2))]
MORE_CALLS = {"generated": 64}
"""For a tool, so that its suite has enough ordinary calls for the report to give a figure."""
ENOUGH_ROUNDS = 100
SMALL_TABLE = 300
"""On up to this many rows, enough rounds must settle. On more, an unsettled answer is left open."""


def expect_nearest(labels: list[int], rows: RealMatrix, centroids: RealMatrix) -> None:
    expect_shape("the labels", labels, len(rows))
    demand(set(labels) <= set(range(len(centroids))), "a label is that of no centroid")
    distances = squared_distances(rows, centroids)
    is_nearest = distances[range(len(rows)), labels] <= distances.min(axis=1) * TIE
    demand(is_nearest.all(), "a row is not with its nearest centroid")


def count_different(rows: RealMatrix) -> int:
    return len(np.unique(doubles(rows), axis=0))


def require_clusters(data: RealMatrix, k: int) -> None:
    require(data, "no-rows")
    require(k, "no-clusters", "k is 0")
    may_refuse(k > count_different(data), "there are fewer than k different rows")


class Clustered(NamedTuple):
    labels: list[int]
    centroids: RealMatrix
    inertia: Real
    k: int


def expect_clusters(given: Clustered, data: RealMatrix, k: int, rounds: int) -> None:
    labels, centroids, inertia, echo = given
    expect("k", echo, k)
    expect_shape("the centroids", centroids, k, len(data[0]))
    expect_nearest(labels, data, centroids)
    own = [centroids[label] for label in labels]
    expect("the inertia", inertia, sum(map(squared_distance, data, own)))
    points = doubles(data)
    extent, middle = np.ptp(points, axis=0), (points.max(axis=0) + points.min(axis=0)) / 2
    is_inside = np.abs(doubles(centroids) - middle) <= extent / 2 * TIE + 1e-12 * np.abs(middle)
    demand(is_inside.all(), "a centroid lies outside the range of the data")
    if rounds < ENOUGH_ROUNDS:
        return
    groups = {
        c: [row for row, label in zip(data, labels, strict=True) if label == c] for c in set(labels)
    }
    means = [list(map(mean, transposed(group))) for group in groups.values()]
    settled = partial(
        expect,
        "the centroids",
        [centroids[c] for c in groups],
        means,
        accuracy=ITERATIVE,
        scale=extent.max(),
    )
    leave_open(len(data) > SMALL_TABLE and not would_pass(settled), "the rounds may have run out")
    settled()
    leave_open(len(groups) < min(k, count_different(data)), "a cluster may be left empty")


def empty_cluster(answer: Clustered, part: str) -> bool:
    """A cluster lost all its rows, and IX moved its centroid to the origin."""
    return "outside" in part and not all(map(any, answer.centroids))


def tiny_moves(data: RealMatrix, part: str) -> bool:
    """The data span less than 0.001, so that IX can take a move of under 1e-5 for convergence."""
    return part == "the centroids" and bool(np.ptp(doubles(data), axis=0).max() < 1e-3)


@operations.tool(
    "ix_kmeans", fields=MORE_CALLS, keeps_ties=True, causes=[empty_cluster, tiny_moves]
)
def clusters(
    *, data: Points, k: Clusters, max_iter: Rounds = 100, seed: Seed = 42, answer: Answer[Clustered]
) -> None:
    require_clusters(data, k)
    expect_clusters(answer.get(), data, k, max_iter)


class Predicted(NamedTuple):
    labels: list[int]
    centroids: RealMatrix
    inertia: Real
    k: int
    predictions: list[int]


@operations.of(
    "ix_unsupervised::kmeans::KMeans::fit",
    rust="""
        let made = $KMeans::new();
        let mut model = $made.with_seed();
        $model.fit($new_rows);
        $model.fit($data);
        let labels = $model.predict($data);
        let saved = $model.save_state();
        let answer: $KMeansState = saved.expect("a fitted model");
        let inertia = $inertia($data, labels, model.centroids.clone().unwrap_or_default());
        let loaded = $KMeans::load_state(answer);
        let predictions = $loaded.predict($new_rows);
    """,
    keeps_ties=True,
    causes=[empty_cluster, tiny_moves],
)
def fit(
    data: Points, new_rows: NewPoints, k: Clusters, seed: Seed, answer: Answer[Predicted]
) -> None:
    """The model was fitted to the new rows first, which must leave no trace."""
    require_clusters(data, k)
    may_refuse(k > len(new_rows), "the first fit has fewer than k rows")
    given = answer.get()
    expect_clusters(Clustered(*given[:4]), data, k, ENOUGH_ROUNDS)
    expect_nearest(given.predictions, new_rows, given.centroids)
