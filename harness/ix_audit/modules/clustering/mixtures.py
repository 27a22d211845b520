"""Mixtures of Gaussians with diagonal covariance. Any local optimum is right."""

from typing import Annotated, Any, NamedTuple

import numpy as np

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Real,
    RealMatrix,
    RealVector,
    Seed,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.causes import Cause
from ix_audit.kit.comparisons import Floats
from ix_audit.kit.points import doubles, gaussian_logs, shares_and_totals
from ix_audit.kit.second_fits import specify_second_fit
from ix_audit.modules.clustering.kmeans import (
    ENOUGH_ROUNDS,
    MANY_POINTS,
    MORE_CALLS,
    SMALL_TABLE,
    Points,
    Rounds,
    count_different,
    require_clusters,
)

operations = Specifications()
Components = Annotated[Unsigned, one_of(2, 2, 2, 3, 3, 4, unusual=(1,), aimable=(1, 20))]
SHARE_OF_THE_FLOOR = 0.01
"""A variance needs a floor, which may add this share to the variance of its column."""
SETTLED = 0.05
"""One more round may move a mean by this share of its column's deviation."""


class Mixture(NamedTuple):
    labels: list[int]
    means: RealMatrix
    weights: RealVector
    covariances: RealMatrix


def expect_mixture(given: Mixture, data: RealMatrix, k: int) -> tuple[Floats, float]:
    """Returns the responsibilities and the log-likelihood that follow from the parameters.

    After any round of EM, the mixture has the mean and the variance of each column.
    """
    limit_to(len(data) * len(data[0]) * k, 10_000_000, "rows times columns times components")
    _expect_form(given, k, len(data[0]))
    expect_shape("the labels", given.labels, len(data))
    points, (weights, means, variances) = doubles(data), _parameters(given)
    expect("the total weight", sum(given.weights), 1, accuracy=ITERATIVE)
    shifts = means - points[0] - (points - points[0]).mean(axis=0)
    _expect_zeros("the mixture's mean less the data's", weights @ shifts / _units(points))
    spreads = (points - points[0]).var(axis=0)
    ratios = (weights @ (variances + shifts**2) / spreads)[spreads > 0]
    _expect_variances("the mixture's variance over the data's", ratios - 1)
    gaussians = zip(weights, means, variances, strict=True)
    shares, logs = shares_and_totals([gaussian_logs(points - m, w, v) for w, m, v in gaussians])
    demand(set(given.labels) <= set(range(k)), "a label is that of no component")
    is_likeliest = shares[range(len(data)), given.labels] + ITERATIVE >= shares.max(axis=1)
    demand(is_likeliest.all(), "a row is not with its likeliest component")
    is_one = k > 1 and (means == means[0]).all() and spreads.any()
    demand(not is_one, "all the components are the same")
    return shares, float(logs.sum())


def _expect_form(given: Mixture, k: int, width: int) -> None:
    expect_shape("the means and covariances", [given.means, given.covariances], 2, k, width)
    expect_shape("the weights", given.weights, k)
    is_positive = min(given.weights) > 0 < min(map(min, given.covariances))
    demand(is_positive, "a weight or a variance is not positive")


def _parameters(given: Mixture) -> tuple[Floats, Floats, Floats]:
    return doubles([given.weights])[0], doubles(given.means), doubles(given.covariances)


def _units(points: Floats) -> Floats:
    """For each column, that beside which the error of a mean counts."""
    units = np.ptp(points, axis=0) + np.abs(points.mean(axis=0)) / 1000
    return np.where(units, units, 1)


def _expect_zeros(what: str, errors: Floats) -> None:
    expect(what, errors.ravel().tolist(), [0] * errors.size, accuracy=ITERATIVE, scale=1)


def _expect_variances(what: str, excesses: Floats) -> None:
    """Each excess is a share of its column's variance."""
    _expect_zeros(f"the shortfall of {what}", excesses.clip(max=0))
    _expect_zeros(f"the excess of {what}", (excesses - SHARE_OF_THE_FLOOR).clip(min=0))


def _pulls(means: Floats, points: Floats, shares: Floats) -> Floats:
    """How far these responsibilities would move each mean, times the weight of its component."""
    pulls = [share @ (points - mean) for share, mean in zip(shares.T, means, strict=True)]
    return np.asarray(np.array(pulls) / len(points))


def is_settled(given: Mixture, points: Floats, shares: Floats) -> bool:
    allowed = SETTLED * np.outer(shares.mean(axis=0), points.std(axis=0)) + 1e-9 * np.abs(points[0])
    return bool((np.abs(_pulls(doubles(given.means), points, shares)) <= allowed).all())


def expect_round(given: Mixture, points: Floats, shares: Floats) -> None:
    """The mixture that one round of EM makes of these responsibilities."""
    _expect_form(given, shares.shape[1], points.shape[1])
    weights, means, variances = _parameters(given)
    _expect_zeros("the error of the next weights", weights - shares.mean(axis=0))
    _expect_zeros("the error of the next means", _pulls(means, points, shares) / _units(points))
    squares = [share @ (points - mean) ** 2 for share, mean in zip(shares.T, means, strict=True)]
    spreads = (points - points[0]).var(axis=0)
    excesses = (weights[:, None] * variances - np.array(squares) / len(points)) / spreads
    _expect_variances("each next variance over the data's", excesses[:, spreads > 0])


def variance_floor(data: RealMatrix, part: str) -> bool:
    """A column's variance is below 1e-4, and IX raises every variance to 1e-6 whatever the unit."""
    points = doubles(data)
    is_small = (points.var(axis=0) < 1e-4) & (np.ptp(points, axis=0) > 0)
    return bool(is_small.any()) and ("the excess" in part or "the same" in part)


def density_out_of_range(data: RealMatrix, answer: Any = None) -> bool:
    """A product of variances, or a row's density, is near an end of the range of doubles."""
    points = doubles(data)
    spreads = np.maximum(points.var(axis=0), 1e-10)
    # A start is a row, from which the others lie about twice as far in squares as from the mean.
    logs = gaussian_logs((points - points.mean(axis=0)) * 2**0.5, 1, spreads)
    variances = np.vstack([spreads, *([doubles(answer.covariances)] if answer else [])])
    return bool(logs.min() < -640 or np.abs(np.log(variances).cumsum(axis=1)).max() > 640)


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
    expect("the responsibilities", given.responsibilities, shares.tolist(), accuracy=ITERATIVE)
    expect("k", given.k, k)
    is_slow = max_iter >= ENOUGH_ROUNDS and not is_settled(mixture, doubles(data), shares)
    leave_open(is_slow, "EM can be slow, and one more round would still move a mean")


class Fitted(NamedTuple):
    labels: list[int]
    means: RealMatrix
    weights: RealVector
    covariances: RealMatrix
    log_likelihood: Real
    next_means: RealMatrix
    """Of a fit that may take one round more, as are the two that follow."""
    next_weights: RealVector
    next_covariances: RealMatrix


def more_components_than_rows(data: RealMatrix, k: int, silence: str) -> bool:
    """There are fewer than k rows, and IX looks for k different ones for ever."""
    return k > len(data)


def _affordable(draw: Draw) -> None:
    rows = len(draw.args["data"])
    draw.args["k"] = min(draw.args["k"], rows)
    if rows * draw.args["k"] > 4 * SMALL_TABLE:
        draw.args["rounds"] = min(draw.args["rounds"], 3)


def _seconds(args: Any) -> float | None:
    return 1.0 if args["k"] > len(args["data"]) > 0 else None


@operations.of(
    "ix_unsupervised::gmm::GMM::fit",
    rust="""
        let made = $GMM::new();
        let seeded = $made.with_seed();
        let mut model = $seeded.with_max_iterations($rounds);
        $model.fit($data);
        let labels = $model.predict($data);
        let log_likelihood = $model.log_likelihood($data);
        let means: Array2<f64> = model.means.take().unwrap_or_default();
        let weights: Array1<f64> = model.weights.take().unwrap_or_default();
        let covariances: Array2<f64> = model.covariances.take().unwrap_or_default();
        model.max_iterations += 1;
        $model.fit($data);
        let next_means: Array2<f64> = model.means.unwrap_or_default();
        let next_weights: Array1<f64> = model.weights.unwrap_or_default();
        let next_covariances: Array2<f64> = model.covariances.unwrap_or_default();
    """,
    keeps_ties=True,
    causes=[more_components_than_rows, *CAUSES],
    sizes=MANY_POINTS,
    amend=_affordable,
    fields={"processor_seconds": _seconds},
)
def fit(
    *,
    data: Points,
    k: Components,
    seed: Seed,
    rounds: Annotated[Unsigned, one_of(100, 100, 1, 2, 7, aimable=(1, 300))] = 100,
    answer: Answer[Fitted],
) -> None:
    """With one round more allowed, the fit must take that round, unless it has settled."""
    require_clusters(data, k)
    require(rounds, "no-rounds")
    given, points = answer.get(), doubles(data)
    mixture, following = Mixture(*given[:4]), Mixture([], *given[5:])
    shares, total = expect_mixture(mixture, data, k)
    expect("the log-likelihood", given.log_likelihood, total, accuracy=ITERATIVE, scale=len(data))
    if following[1:] == mixture[1:]:
        demand(is_settled(mixture, points, shares), "the fit stops while its means still move")
    else:
        expect_round(following, points, shares)


specify_second_fit(
    operations,
    "ix_unsupervised::gmm::GMM",
    "2",
    "$model.fit(rows)",
    "model.means.unwrap_or_default()",
)
