"""What the lesson on clustering asks of several calls."""

import math
from collections import Counter

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json

# Rounded, so that the calls are the same on every platform.
_ARC = [[round(f(math.pi * i / 19), 12) + 0.0 for f in (math.cos, math.sin)] for i in range(20)]
MOONS = _ARC + [[1 - x, 0.5 - y] for x, y in _ARC]
OWN_MOON = [0] * 20 + [1] * 20
OUTLIERS = [[-1.5, 1.5], [2.5, 1.5], [-1.5, -1.0], [2.5, -1.0]]
RECTANGLE = [[0.0, 0.0], [0.0, 1.0], [4.0, 0.0], [4.0, 1.0]]
RATINGS = [[float(rating)] for rating in (1, 2, 2, 3, 3, 3, 4, 4, 5, 5)]


@measure()
def poor_seeds(ask: Ask, count: int) -> list[int]:
    """Those below `count` with which the library splits the rectangle along its long side."""
    fits = (
        ask("kmeans.fit", data=RECTANGLE, new_rows=RECTANGLE[:2], k=2, seed=n) for n in range(count)
    )
    return [seed for seed, fit in enumerate(fits) if fit["inertia"] == 16]


@measure()
def kmeans_on_moons(ask: Ask, seeds: list[int] | None = None) -> Json:
    """By the tool, or the best that the library finds from these seeds."""
    fits = [ask("kmeans.fit", data=MOONS, new_rows=MOONS[:2], k=2, seed=n) for n in seeds or ()]
    best = min(fits or [ask("handler.kmeans", data=MOONS, k=2)], key=lambda fit: fit["inertia"])
    differing = sum(map(int.__ne__, best["labels"], OWN_MOON))
    return {"inertia": best["inertia"], "misplaced": min(differing, len(MOONS) - differing)}


@measure()
def dbscan_on_moons(ask: Ask, eps: float) -> list[list[int]]:
    """The labels that occur in each moon."""
    labels = ask("handler.dbscan", data=MOONS, eps=eps, min_points=3)["labels"]
    return [sorted(set(labels[:20])), sorted(set(labels[20:]))]


@measure()
def silhouettes(ask: Ask) -> list[float]:
    """Of the moons themselves, of k-means' clusters and of the mixture's."""
    found = (ask(op, data=MOONS, k=2)["labels"] for op in ("handler.kmeans", "handler.gmm"))
    return [
        ask("handler.silhouette", data=MOONS, labels=each)["score"] for each in (OWN_MOON, *found)
    ]


@measure()
def with_outliers(ask: Ask) -> Json:
    """DBSCAN's counts, and the silhouette tool's with and without the noise."""
    data = MOONS + OUTLIERS
    found = ask("handler.dbscan", data=data, eps=0.3, min_points=3)
    labels = found["labels"]
    kept = [row for row, label in zip(data, labels, strict=True) if label]
    whole = ask("handler.silhouette", data=data, labels=labels)
    clean = ask("handler.silhouette", data=kept, labels=list(filter(None, labels)))
    counts = [found["n_noise"], *(each["n_clusters"] for each in (found, whole, clean))]
    return {"counts": counts, "scores": [whole["score"], clean["score"]]}


@measure()
def kinds_of_mixture(ask: Ask, count: int) -> Json:
    """How many of the seeds below `count` end in each kind of fit to the ratings."""

    def kind_of(fit: Json) -> str:
        components = [(m, v) for (m,), (v,) in zip(fit["means"], fit["covariances"], strict=True)]
        if all(math.dist(each, (3.2, 1.56)) < 1e-9 for each in components):
            return "identical"
        is_collapsed = any(abs(m - 5) < 1e-9 and v == 1e-6 for m, v in components)
        return "collapsed on 5" if is_collapsed else "other"

    return dict(
        Counter(kind_of(ask("handler.gmm", data=RATINGS, k=2, seed=n)) for n in range(count))
    )
