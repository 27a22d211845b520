"""Of PCA, MDS, kernel PCA and NMF. None depends on the sign of an axis."""

import math
from itertools import combinations
from typing import Any

import numpy as np

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.operations import Matrix, Vector


def _degrees(u: Any, v: Any) -> float:
    """Between two lines in the plane."""
    return math.degrees(math.atan2(abs(u[0] * v[1] - u[1] * v[0]), abs(np.dot(u, v))))


def _signs(columns: Any) -> Any:
    """Those that make the first entry of each column that is not negligible positive."""
    is_large = np.abs(columns) >= 1e-6 * np.abs(columns).max(axis=0)
    return np.sign([column[large][0] for column, large in zip(columns.T, is_large.T, strict=True)])


def _pca(ask: Ask, data: Any, count: int) -> Any:
    rows = np.array(data, dtype=float).tolist()
    return ask("pca.fit", data=rows, n_components=count, new_rows=rows[:1])


@measure()
def axes(ask: Ask, data: Matrix, n_components: int, exponent: int = 0) -> Json:
    """Of the data times 2 to this power. `angle` is that of the first axis to the first column."""
    fitted = _pca(ask, np.ldexp(data, exponent), n_components)
    components = np.array(fitted["components"])
    return {
        "axes": (components.T * _signs(components.T)).T.tolist(),
        "angle": _degrees(components[0, :2], (1, 0)),
        "product": float(components[0] @ components[-1]),
        "variances": np.ldexp(fitted["explained_variance"], -2 * exponent).tolist(),
        "shares": fitted["explained_variance_ratio"],
    }


@measure()
def against_svd(ask: Ask, data: Matrix) -> Json:
    """How far PCA and MDS of points in the plane are from the SVD of the centred data."""
    centred = np.array(data) - [math.fsum(each) / len(data) for each in zip(*data, strict=True)]
    fitted, svd = _pca(ask, data, 2), ask("svd.svd", a=centred.tolist())
    variances = np.square(svd["singular_values"]) / (len(data) - 1)
    scores = np.multiply(svd["u"], svd["singular_values"])
    embedded = embedding.function(ask, k=2, points=data)["coordinates"]
    return {
        "angles": list(map(_degrees, fitted["components"], np.transpose(svd["v"]))),
        "variances": (fitted["explained_variance"] - variances).tolist(),
        "embedding": float(abs(embedded - scores * _signs(scores)).max()),
    }


@measure()
def embedding(
    ask: Ask, k: int, distances: Json = None, points: Json = None, exponent: int = 0
) -> Json:
    """Of the distances, or of the points' distances, in units of 2 to this power."""
    given = np.array(distances or ask("mds.pairwise_euclidean", features=points), dtype=float)
    answer = ask("mds.classical_mds", distances=np.ldexp(given, exponent).tolist(), k=k)
    y, pairs = np.ldexp(answer, -exponent), list(combinations(range(len(given)), 2))
    found = [math.dist(y[i], y[j]) for i, j in pairs]
    return {
        "coordinates": (y * _signs(y)).tolist(),
        "distances": found,
        "mean_error": float(abs(np.subtract(found, [given[pair] for pair in pairs])).mean()),
        "at_the_origin": int((~y.any(axis=1)).sum()),
    }


@measure()
def centred_eigenvalues(ask: Ask, distances: Matrix) -> Json:
    """Of the matrix that classical MDS decomposes."""
    squares = np.square(distances)
    means = squares.mean(axis=0)
    products = (means + means[:, None] - squares - means.mean()) / 2
    return ask("eigen.symmetric_eigen", matrix=products.tolist())["eigenvalues"]


def _kernel_pca(ask: Ask, x: Matrix, count: int, new_rows: Matrix, **kernel: Json) -> Any:
    """The scores, the eigenvalues and the scores of the new rows."""
    kernel = {"kernel": "linear", "gamma": 1, "degree": 1, "coef0": 0} | kernel
    answer = ask("kernel_pca.fit_transform", x=x, n_components=count, new_rows=new_rows, **kernel)
    signs = _signs(np.array(answer["scores"]))
    return answer["scores"] * signs, answer["lambdas"], answer["new_scores"] * signs


@measure()
def linear_kernel(ask: Ask, x: Matrix, n_components: int, new_rows: Matrix) -> Json:
    scores, _, new_scores = _kernel_pca(ask, x, n_components, new_rows)
    return {"scores": scores.tolist(), "new_scores": new_scores.tolist()}


@measure()
def rings(ask: Ask, radii: Vector, gammas: Vector) -> Json:
    """Four points on each of two rings. The radial component is the one that tells them apart."""
    points = [point for r in radii for point in ([r, 0], [-r, 0], [0, r], [0, -r])]
    results = []
    for gamma in gammas:
        y, lambdas, _ = _kernel_pca(ask, points, 7, points[:1], kernel="rbf", gamma=gamma)
        radial = int(np.argmax(abs(y[:4].mean(axis=0)) / np.sqrt(lambdas)))
        results.append(
            {
                "place": radial + 1,
                "lambdas": lambdas,
                "lead": lambdas[0] - lambdas[1],
                "ring_means": [float(y[:4, radial].mean()), float(y[4:, radial].mean())],
                "radii": [math.hypot(*y[row, :2]) for row in (0, 4)],
                "mean_square": float(np.square(y[:, 0]).mean()),
            }
        )
    return results


@measure()
def line(ask: Ask, gammas: Vector) -> Json:
    """The first component of the points 0 to 7."""
    points, results = [[float(place)] for place in range(8)], []
    for gamma in gammas:
        first = _kernel_pca(ask, points, 2, points[:1], kernel="rbf", gamma=gamma)[0][:, 0]
        drops = -np.diff(first)
        results.append(
            {
                "folded_ends": int((drops[[0, -1]] < 0).sum()),
                "is_monotone": bool((drops > 0).all()),
                "widest_after": int(drops.argmax()),
                "widest": float(drops.max() / np.ptp(first)),
                "mean_square": float(np.square(first).mean()),
            }
        )
    return results


def _nmf(ask: Ask, v: Matrix, iterations: int, tolerance: float, seed: int) -> Any:
    options = {"max_iterations": iterations, "tolerance": tolerance, "seed": seed}
    return ask("nmf.fit_transform", v=v, n_components=2, **options)


@measure()
def error_rises(ask: Ask, v: Matrix, iterations: int) -> Vector:
    """From each number of iterations to the next."""
    runs = (_nmf(ask, v, count, 0.0, 42) for count in range(1, iterations + 1))
    return list(map(float, np.diff([run["reconstruction_err"] for run in runs])))


@measure()
def parts(ask: Ask, v: Matrix, iterations: int, seeds: int) -> Json:
    """Two parts for each seed, scaled to sum 1. The second has more of the second column."""
    runs = [_nmf(ask, v, iterations, 1e-4, seed) for seed in range(seeds)]
    found, weights = [], []
    for run in runs:
        totals = np.sum(run["components"], axis=1)
        shares = run["components"] / totals[:, None]
        order = np.argsort(shares[:, 1])
        found.append(shares[order].tolist())
        weights.append(float((run["w"][0] * totals)[order[1]]))
    fields = {name: [run[name] for run in runs] for name in ("n_iter", "reconstruction_err")}
    return fields | {"parts": found, "range_of_weights": [min(weights), max(weights)]}
