"""Mixtures of Gaussians with diagonal covariance. Any local optimum is right."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from flint import fmpq

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Seed,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    leave_open,
    one_of,
    require,
)
from ix_audit.kit.causes import Cause
from ix_audit.kit.exact import dot, mean, transposed
from ix_audit.kit.points import doubles, gaussian_logs, normalised
from ix_audit.modules.clustering.kmeans import (
    ENOUGH_ROUNDS,
    MORE_CALLS,
    Points,
    Rounds,
    count_different,
    require_clusters,
)

operations = Specifications()
Components = Annotated[Unsigned, one_of(2, 2, 2, 3, 3, 4, unusual=(1,))]
SHARE_OF_THE_FLOOR = fmpq(1, 100)
"""A variance needs a floor, which may add this share to the variance of its column."""
SETTLED = 0.05
"""One more round may move a mean by this share of its column's deviation."""


class Mixture(NamedTuple):
    labels: list[int]
    means: RealMatrix
    weights: RealVector
    covariances: RealMatrix


def expect_mixture(given: Mixture, data: RealMatrix, k: int) -> tuple[RealMatrix, Real]:
    """Returns the responsibilities and the log-likelihood that follow from the parameters.

    After any round of EM, the mixture has the mean and the variance of each column.
    """
    labels, means, weights, variances = given
    leave_open(len(data) * k > 50_000, "the rows times the components are over 50,000")
    expect_shape("the means and covariances", [means, variances], 2, k, len(data[0]))
    expect_shape("the weights", weights, k)
    expect_shape("the labels", labels, len(data))
    demand(min(weights) > 0 < min(map(min, variances)), "a weight or a variance is not positive")
    expect("the total weight", sum(weights), 1, accuracy=ITERATIVE)
    for column, centres, spreads in zip(*map(transposed, (data, means, variances)), strict=True):
        middle, extent = mean(column), max(column) - min(column)
        shifts = [centre - middle for centre in centres]
        scale = extent + abs(middle) / 1000 or 1
        expect(
            "the mixture's mean less the data's",
            dot(weights, shifts),
            0,
            accuracy=ITERATIVE,
            scale=scale,
        )
        if extent:
            variance = dot(
                weights, [v + shift**2 for v, shift in zip(spreads, shifts, strict=True)]
            )
            ratio = variance / (dot(column, column) / len(data) - middle**2)
            at_most("the data's variance over the mixture's", 1 / ratio, 1, accuracy=ITERATIVE)
            at_most("the mixture's variance over the data's", ratio, 1 + SHARE_OF_THE_FLOOR)
    shares, logs = transposed(map(normalised, gaussian_logs(data, weights, means, variances)))
    demand(set(labels) <= set(range(k)), "a label is that of no component")
    chances = doubles(shares)
    is_likeliest = chances[range(len(data)), labels] + ITERATIVE >= chances.max(axis=1)
    demand(is_likeliest.all(), "a row is not with its likeliest component")
    is_one = k > 1 and means == [means[0]] * k and data != [data[0]] * len(data)
    demand(not is_one, "all the components are the same")
    return shares, sum(logs)


def leave_open_unless_settled(given: Mixture, data: RealMatrix, shares: RealMatrix) -> None:
    """EM can be slow, so that an answer which has not settled is not wrong."""
    points, chances = doubles(data), doubles(shares)
    pulls = chances.T @ (points - points[0]) - chances.sum(axis=0)[:, None] * (
        doubles(given.means) - points[0]
    )
    allowed = SETTLED * chances.sum(axis=0)[:, None] * points.std(axis=0) + 1e-9 * np.abs(points[0])
    leave_open((np.abs(pulls) > allowed).any(), "one more round would still move a mean")


def variance_floor(data: RealMatrix, part: str) -> bool:
    """A column's variance is below 1e-4, and IX raises every variance to 1e-6 whatever the unit."""
    points = doubles(data)
    is_small = (points.var(axis=0) < 1e-4) & (np.ptp(points, axis=0) > 0)
    return bool(is_small.any()) and ("variance over" in part or "the same" in part)


def density_out_of_range(data: RealMatrix) -> bool:
    """The product of the columns' variances is near the end of the range of doubles."""
    return bool(np.log10(np.maximum(doubles(data).var(axis=0), 1e-10)).sum() > 280)


def equal_starts(data: RealMatrix, part: str) -> bool:
    """The table repeats a row, and IX started every component from a copy of it."""
    return "the same" in part and count_different(data) < len(data)


CAUSES: list[Cause] = [density_out_of_range, equal_starts, variance_floor]


class Softly(NamedTuple):
    labels: list[int]
    means: RealMatrix
    weights: RealVector
    covariances: RealMatrix
    responsibilities: RealMatrix
    k: int


@operations.tool("ix_gmm", fields=MORE_CALLS, keeps_ties=True, causes=CAUSES)
def soft_clusters(
    *, data: Points, k: Components, max_iter: Rounds = 100, seed: Seed = 42, answer: Answer[Softly]
) -> None:
    require_clusters(data, k)
    require(max_iter, "no-rounds", "max_iter is 0")
    given = answer.get()
    mixture = Mixture(*given[:4])
    shares, _ = expect_mixture(mixture, data, k)
    expect("the responsibilities", given.responsibilities, shares, accuracy=ITERATIVE)
    expect("k", given.k, k)
    if max_iter >= ENOUGH_ROUNDS:
        leave_open_unless_settled(mixture, data, shares)


class Fitted(NamedTuple):
    labels: list[int]
    means: RealMatrix
    weights: RealVector
    covariances: RealMatrix
    log_likelihood: Real


def more_components_than_rows(data: RealMatrix, k: int, silence: str) -> bool:
    """There are fewer than k rows, and IX looks for k different ones for ever."""
    return k > len(data)


_OTHER_ROWS = Kind(lambda draw: [[1 - 2 * value for value in row] for row in draw.args["data"]])


def _fewer_than_the_rows(draw: Draw) -> None:
    draw.args["k"] = min(draw.args["k"], len(draw.args["data"]))


def _seconds(args: Any) -> float | None:
    return 1.0 if args["k"] > len(args["data"]) > 0 else None


@operations.of(
    "ix_unsupervised::gmm::GMM::fit",
    rust="""
        let made = $GMM::new();
        let mut model = $made.with_seed();
        $model.fit($earlier);
        $model.fit($data);
        let labels = $model.predict($data);
        let log_likelihood = $model.log_likelihood($data);
        let means: Array2<f64> = model.means.clone().unwrap_or_default();
        let weights: Array1<f64> = model.weights.clone().unwrap_or_default();
        let covariances: Array2<f64> = model.covariances.clone().unwrap_or_default();
    """,
    keeps_ties=True,
    causes=[more_components_than_rows, *CAUSES],
    amend=_fewer_than_the_rows,
    fields={"processor_seconds": _seconds},
)
def fit(
    data: Points,
    earlier: Annotated[RealMatrix, _OTHER_ROWS],
    k: Components,
    seed: Seed,
    answer: Answer[Fitted],
) -> None:
    """The model was fitted to other rows first, which must leave no trace."""
    require_clusters(data, k)
    leave_open(len(earlier) < len(data), "the first fit has fewer rows")
    given = answer.get()
    mixture = Mixture(*given[:4])
    shares, log_likelihood = expect_mixture(mixture, data, k)
    expect(
        "the log-likelihood",
        given.log_likelihood,
        log_likelihood,
        accuracy=ITERATIVE,
        scale=len(data),
    )
    leave_open_unless_settled(mixture, data, shares)
