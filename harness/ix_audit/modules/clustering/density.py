"""DBSCAN. A border row may join any cluster that reaches it, and clusters may have any order."""

import math
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.comparisons import Floats
from ix_audit.kit.points import TIE, doubles, squared_distances
from ix_audit.modules.clustering.kmeans import MORE_CALLS, NewPoints, Points

operations = Specifications(keeps_ties=True)
Flags = NDArray[np.bool_]
NOISE = 0


def _radius(draw: Draw) -> float:
    """Near the distance from some row to one of its nearest, and sometimes exactly that.

    Where the gate aims at a size, the row has about so many neighbours.
    """
    rows, sampler = draw.args["data"], draw.sampler
    centre = sampler.choice(rows)
    squares = sorted(
        sum((a - b) * (a - b) for a, b in zip(row, centre, strict=True)) for row in rows
    )
    neighbours = sampler.aimed_size(len(rows) - 1) if sampler.is_aimed_at_an_edit else 0
    nearest = squares[neighbours:][:6] if neighbours else squares[1:6]
    distance = math.sqrt(sampler.choice(nearest or [1.0])) or 1.0
    is_whole = distance < 1000 and all(value.is_integer() for row in rows for value in row)
    return float(round(distance)) if is_whole else float(f"{distance * 1.0137:.5g}")


Radius = Annotated[Real, Kind(_radius)]
Density = Annotated[Unsigned, one_of(3, 2, 3, 4, 5, unusual=(1, 1, 0, 50), aimable=(1, 300))]


def _within(rows: RealMatrix, data: RealMatrix, eps: Real) -> tuple[Floats, Flags]:
    """The squared distances, and which are within eps. Small whole numbers leave no doubt."""
    distances, limit = squared_distances(rows, data), float(eps * eps)
    numbers = doubles([[*row, eps] for row in rows + data])
    is_whole = ((numbers == numbers.round()) & (np.abs(numbers) < 2**20)).all(axis=1)
    is_exact = np.outer(is_whole[: len(rows)], is_whole[len(rows) :])
    is_on_the_edge = (distances <= limit * TIE) & (distances * TIE >= limit)
    leave_open((is_on_the_edge & ~is_exact).any(), "a distance is within rounding of eps")
    return distances, distances <= limit


def expect_labels(labels: list[int], data: RealMatrix, eps: Real, min_points: int) -> Flags:
    """Returns the core rows, which have `min_points` rows within eps, themselves included."""
    expect_shape("the labels", labels, len(data))
    is_near, given = _within(data, data, eps)[1], np.array(labels)
    is_core, is_same = is_near.sum(axis=1) >= min_points, np.equal.outer(given, given)
    reaches = is_near & is_core
    demand(
        (reaches.any(axis=1) == (given != NOISE)).all(),
        "the noise is not the rows that no core row reaches",
    )
    demand(
        (reaches & is_same).any(axis=1)[given != NOISE].all(),
        "a row is in a cluster that does not reach it",
    )
    links = reaches[is_core][:, is_core]
    demand(
        is_same[is_core][:, is_core][links].all(),
        "two core rows within eps are in different clusters",
    )
    count = connected_components(links)[0] if is_core.any() else 0
    demand(
        set(labels) - {NOISE} == set(range(1, count + 1)),
        f"the clusters are not numbered 1 to {count}",
    )
    return np.asarray(is_core)


def _require_settings(data: RealMatrix, eps: Real, min_points: int) -> None:
    require(data, "no-rows")
    require(eps >= 0, "negative-radius")
    may_refuse(not (eps and min_points), "eps or min_points is 0")


class Dense(NamedTuple):
    labels: list[int]
    n_clusters: int
    n_noise: int
    eps: Real
    min_points: int


@operations.tool("ix_dbscan", fields=MORE_CALLS)
def dense_clusters(
    *, data: Points, eps: Radius, min_points: Density = 4, answer: Answer[Dense]
) -> None:
    _require_settings(data, eps, min_points)
    labels, *others = answer.get()
    expect_labels(labels, data, eps, min_points)
    expect("the counts and settings", others, [max(labels), labels.count(NOISE), eps, min_points])


class Assigned(NamedTuple):
    labels: list[int]
    predictions: list[int]


def nearest_is_a_border_row(
    data: RealMatrix, new_rows: RealMatrix, eps: Real, min_points: int, answer: Assigned, part: str
) -> bool:
    """The clustered row nearest to a new one is no core row, and IX goes by it all the same."""
    limit, is_clustered = float(eps * eps), np.array(answer.labels) != NOISE
    is_core = (squared_distances(data, data) <= limit).sum(axis=1) >= min_points
    distances = np.where(is_clustered, squared_distances(new_rows, data), np.inf)
    is_nearest = distances <= np.minimum(distances.min(axis=1, keepdims=True) * TIE, limit)
    return "new row" in part and bool((is_nearest & ~is_core).any())


@operations.of(
    "ix_unsupervised::dbscan::DBSCAN::predict",
    rust="""
        let mut model = $DBSCAN::new();
        $model.fit($new_rows);
        let labels = $model.fit_predict($data);
        let predictions = $model.predict($new_rows);
    """,
    causes=[nearest_is_a_border_row],
)
def predict(
    data: Points, new_rows: NewPoints, eps: Radius, min_points: Density, answer: Answer[Assigned]
) -> None:
    """A new row joins its nearest core row within eps. A first fit must leave no trace."""
    _require_settings(data, eps, min_points)
    leave_open(not new_rows, "there is nothing to predict")
    labels, predictions = answer.get()
    is_core = expect_labels(labels, data, eps, min_points)
    expect_shape("the predictions", predictions, len(new_rows))
    for label, distances, is_near in zip(predictions, *_within(new_rows, data, eps), strict=True):
        nearest = distances[is_near & is_core].min(initial=np.inf)
        allowed = set(np.array(labels)[is_near & is_core & (distances <= nearest * TIE)])
        demand(label in (allowed or {NOISE}), "a new row is not with its nearest core row in reach")
