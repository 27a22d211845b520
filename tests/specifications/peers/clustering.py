import numpy as np
from sklearn.cluster import DBSCAN, KMeans
from sklearn.metrics import pairwise_distances, silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import StandardScaler

from tests.specifications.peers.learning import second_fits


def distances(rows, others):
    """scikit-learn's usual Euclidean distance loses the digits of data with an offset."""
    return pairwise_distances(rows, others, metric="minkowski")


def kmeans(data, k, seed=42, max_iter=300, new_rows=None, tolerance=None):
    model = KMeans(k, n_init=1, max_iter=max_iter, tol=0, random_state=seed).fit(data)
    centroids = model.cluster_centers_
    nearest = distances(data, centroids)
    answer = {"labels": nearest.argmin(axis=1), "centroids": centroids, "k": k}
    answer["inertia"] = np.square(nearest.min(axis=1)).sum()
    return answer | (
        {"predictions": distances(new_rows, centroids).argmin(axis=1)} if new_rows else {}
    )


def dbscan(data, eps, min_points):
    return DBSCAN(eps, min_samples=min_points, metric="precomputed").fit(distances(data, data))


def dense_clusters(data, eps, min_points=4):
    labels = dbscan(data, eps, min_points).labels_ + 1
    counts = {"n_clusters": labels.max(), "n_noise": np.sum(labels == 0)}
    return {"labels": labels, "eps": eps, "min_points": min_points} | counts


def assigned(data, new_rows, eps, min_points):
    model = dbscan(data, eps, min_points)
    labels, cores = model.labels_ + 1, model.core_sample_indices_
    to_cores = distances(new_rows, np.array(data)[cores])
    nearest = labels[cores][to_cores.argmin(axis=1)]
    return {"labels": labels, "predictions": np.where(to_cores.min(axis=1) <= eps, nearest, 0)}


def mixture(data, k, seed=42, max_iter=100, is_fit=False):
    """On standardised columns, since scikit-learn's floor for a variance has a unit too."""
    scaler = StandardScaler()
    rows = scaler.fit_transform(data)
    settings = {"covariance_type": "diag", "tol": 1e-6, "reg_covar": 1e-4, "max_iter": max_iter}
    model = GaussianMixture(k, random_state=seed, **settings).fit(rows)
    answer = {
        "labels": model.predict(rows),
        "means": scaler.inverse_transform(model.means_),
        "weights": model.weights_,
        "covariances": model.covariances_ * scaler.scale_**2,
    }
    if is_fit:
        return answer | {
            "log_likelihood": len(rows) * (model.score(rows) - np.log(scaler.scale_).sum())
        }
    return answer | {"responsibilities": model.predict_proba(rows), "k": k}


def two_mixtures(data, k, seed, rounds):
    first, second = (mixture(data, k, seed, rounds + more, is_fit=True) for more in (0, 1))
    return first | {f"next_{key}": second[key] for key in ("means", "weights", "covariances")}


def silhouette(data, labels):
    score = silhouette_score(distances(data, data), labels, metric="precomputed")
    return {"score": score, "n_clusters": len(set(labels)), "n_samples": len(data)}


PEERS = {
    **second_fits("kmeans", "gmm"),
    "handler.kmeans": kmeans,
    "kmeans.fit": kmeans,
    "handler.dbscan": dense_clusters,
    "dbscan.predict": assigned,
    "handler.gmm": mixture,
    "gmm.fit": two_mixtures,
    "handler.silhouette": silhouette,
}
