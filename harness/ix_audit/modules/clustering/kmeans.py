"""K-means. Any local optimum is right, under any numbering of the clusters."""

from functools import partial
from typing import Annotated, NamedTuple

import numpy as np

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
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
from ix_audit.kit.second_fits import specify_second_fit
from ix_audit.operations import Matrix

operations = Specifications()
POINTS = Sizes(6, 20, 60, 300)
MANY_POINTS = {"n": POINTS._replace(limit=2100)}
"""For a method whose time grows no faster than the number of rows."""


def _points(draw: Draw) -> Matrix:
    has_an_outlier = draw.has_a_rare_row("n", POINTS)
    rows: Matrix = table(heights=POINTS).draw(draw)
    if has_an_outlier:
        far = [max(each) + 5 * (max(each) - min(each)) for each in transposed(rows)]
        rows[draw.sampler.randrange(len(rows))] = far
    return rows


Points = Annotated[RealMatrix, Kind(_points, "n", "d")]
NewPoints = Annotated[RealMatrix, rows_like("data")]
Clusters = Annotated[Unsigned, one_of(2, 2, 3, 3, 4, 5, unusual=(0, 1, 1, 9), aimable=(1, 40))]
Rounds = Annotated[Unsigned, one_of(100, 300, unusual=(1, 2), aimable=(1, 300))]
MORE_CALLS = {"generated": 64}
"""For a tool, so that its suite has enough ordinary calls for the report to give a figure."""
TOLERANCE = 1e-10
"""IX's default, for the square of the centroids' move."""
ENOUGH_ROUNDS = 100
SMALL_TABLE = 300
"""On up to this many rows, enough rounds must settle. On more, an unsettled answer is left open."""
ROUNDS_FOR_ANY_TABLE = 3000


def expect_nearest(labels: list[int], rows: RealMatrix, centroids: RealMatrix) -> None:
    expect_shape("the labels", labels, len(rows))
    demand(set(labels) <= set(range(len(centroids))), "a label is that of no centroid")
    distances = squared_distances(rows, centroids)
    is_nearest = distances[range(len(rows)), labels] <= distances.min(axis=1) * TIE
    demand(is_nearest.all(), "a row is not with its nearest centroid")


def cluster_means(rows: RealMatrix, labels: list[int]) -> tuple[list[int], RealMatrix]:
    """The labels that occur, and the mean of the rows of each."""
    names = sorted(set(labels))
    groups = ([row for row, c in zip(rows, labels, strict=True) if c == name] for name in names)
    return names, [list(map(mean, transposed(group))) for group in groups]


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
    if rounds < (ENOUGH_ROUNDS if k > 1 else 1):
        return
    filled, means = cluster_means(data, labels)
    settled = partial(
        expect,
        "the centroids",
        [centroids[c] for c in filled],
        means,
        accuracy=ITERATIVE,
        scale=extent.max(),
    )
    must_settle = k == 1 or len(data) <= SMALL_TABLE or rounds >= ROUNDS_FOR_ANY_TABLE
    leave_open(not (must_settle or would_pass(settled)), "the rounds may have run out")
    settled()
    leave_open(len(filled) < min(k, count_different(data)), "a cluster may be left empty")


def empty_cluster(answer: Clustered, part: str) -> bool:
    """A cluster lost all its rows, and IX moved its centroid to the origin."""
    return "outside" in part and not all(map(any, answer.centroids))


def tiny_moves(
    data: RealMatrix, answer: Clustered, part: str, tolerance: float = TOLERANCE
) -> bool:
    """The data, or the moves still to make, are so small that IX takes one below 1e-5 for none."""
    filled, means = cluster_means(data, answer.labels)
    move = np.abs(doubles(answer.centroids)[filled] - doubles(means)).max()
    span = np.ptp(doubles(data), axis=0).max()
    return part == "the centroids" and bool(min(move / 10, span / 100) < tolerance**0.5)


@operations.tool(
    "ix_kmeans",
    fields=MORE_CALLS,
    sizes=MANY_POINTS,
    keeps_ties=True,
    causes=[empty_cluster, tiny_moves],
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
    rust=f"""
        let made = $KMeans::new();
        let seeded = $made.with_seed();
        let mut model = $seeded.with_tolerance();
        if $data.len() > {SMALL_TABLE} {{ model.max_iterations = {ROUNDS_FOR_ANY_TABLE}; }}
        $model.fit($data);
        let labels = $model.predict($data);
        let saved = $model.save_state();
        let answer: $KMeansState = saved.expect("a fitted model");
        let inertia = $inertia($data, labels, model.centroids.clone().unwrap_or_default());
        let loaded = $KMeans::load_state(answer);
        let predictions = $loaded.predict($new_rows);
    """,
    keeps_ties=True,
    sizes=MANY_POINTS,
    causes=[empty_cluster, tiny_moves],
)
def fit(
    *,
    data: Points,
    new_rows: NewPoints,
    k: Clusters,
    seed: Seed,
    tolerance: Annotated[float, one_of(TOLERANCE, TOLERANCE, 1e-300)] = TOLERANCE,
    answer: Answer[Predicted],
) -> None:
    require_clusters(data, k)
    leave_open(not new_rows, "there is nothing to predict")
    given = answer.get()
    rounds = ROUNDS_FOR_ANY_TABLE if tolerance <= TOLERANCE else 0
    expect_clusters(Clustered(*given[:4]), data, k, rounds)
    expect_nearest(given.predictions, new_rows, given.centroids)


specify_second_fit(
    operations,
    "ix_unsupervised::kmeans::KMeans",
    "2",
    "$model.fit(rows)",
    "model.centroids.unwrap_or_default()",
)
