"""NumPy, SciPy, scikit-learn and NetworkX."""

import networkx as nx
import numpy as np
from scipy import special, stats
from scipy.spatial import distance
from sklearn import metrics, model_selection, preprocessing

from tests.specifications.peers.learning import second_fits


def finite(value):
    """SciPy gives NaN where IX states a convention, as for a constant column."""
    if not np.isfinite(value).all():
        raise ValueError
    return value


def spread_out(x):
    """SciPy and scikit-learn take a spread far below the mean, or below 2e-15, for none."""
    if np.any(np.std(x, axis=0) <= 1e-12 * (1 + np.abs(np.mean(x, axis=0)))):
        raise ValueError
    return np.array(x)


def summary(data):
    return {
        "mean": np.mean(data),
        "std_dev": np.std(data),
        "variance": np.var(data),
        "median": np.median(data),
        "min": min(data),
        "max": max(data),
        "count": len(data),
    }


def distance_tool(a, b, metric):
    measure = getattr(distance, metric.replace("manhattan", "cityblock"))
    return {"distance": finite(measure(a, b)), "metric": metric}


def minkowski(a, b, p):
    largest = distance.chebyshev(a, b) or 1  # SciPy's powers overflow as IX's do.
    return largest * distance.minkowski(np.subtract(a, b) / largest, np.zeros(len(a)), p)


def correlations(x):
    return np.atleast_2d(np.corrcoef(spread_out(x), rowvar=False))


def mesh(series, threshold=0.5):
    matrix = correlations(np.transpose(series))
    graph = nx.from_numpy_array(np.triu(np.abs(matrix) >= threshold, 1))
    scores = nx.betweenness_centrality(graph, normalized=False)
    return {
        "correlation": matrix,
        "centrality": list(scores.values()),
        "components": [min(nx.node_connected_component(graph, node)) for node in graph],
        "hub": max(scores, key=scores.get),
        "threshold": threshold,
        "n_streams": len(series),
    }


def shares(weights):
    return np.divide(weights, np.max(weights))  # SciPy's total overflows as IX's does.


def js_divergence(p, q):
    return finite(distance.jensenshannon(shares(p), shares(q))) ** 2


def as_test(result):
    return {"statistic": finite(result.statistic), "p_value": finite(result.pvalue)}


def ks_two_sample(a, b):
    return as_test(stats.ks_2samp(a, b, method="exact" if len(a) % 2 else "asymp"))


def standard_scaler(x, new_rows):
    scaler = preprocessing.StandardScaler().fit(spread_out(x))
    return {
        "means": scaler.mean_,
        "stds": scaler.scale_,
        "scaled": scaler.transform(x),
        "new_scaled": scaler.transform(new_rows),
        "new_unscaled": scaler.inverse_transform(np.array(new_rows)),
    }


def min_max_scaler(x, new_rows, lo, hi):
    scaler = preprocessing.MinMaxScaler((lo, hi)).fit(spread_out(x))
    return {
        "mins": scaler.data_min_,
        "ranges": scaler.data_range_,
        "scaled": scaler.transform(x),
        "new_scaled": scaler.transform(new_rows),
    }


def sample_indices(n, k, seed, runs):
    def draws():
        return [np.random.default_rng(seed + run).permutation(n)[:k] for run in range(runs)]

    return {"draws": draws(), "repeats": np.array_equal(draws(), draws())}


def uniform(rows, cols, low, high):
    draw = np.random.default_rng(0).uniform
    matrix, vector = draw(low, high, (rows, cols)), draw(low, high, rows)
    return {
        "sizes": [*matrix.shape, len(vector)],
        "in_range": sum(low <= value < high for value in [*matrix.flat, *vector]),
        "repeats": np.array_equal(vector, draw(low, high, rows)),
    }


def evenness(rows, cols, low, width):
    values = np.random.default_rng(0).uniform(low, low + width, rows * cols)
    return stats.kstest(values, "uniform", (low, width)).pvalue > 1e-10


def optimal_delay(data, max_delay, num_bins):
    bins = np.digitize(data, np.histogram_bin_edges(data, num_bins)[1:-1])
    lags = range(1, min(max_delay, len(data) // 2) + 1)
    curve = [metrics.mutual_info_score(bins[:-lag], bins[lag:]) for lag in lags]
    return 1 + np.argmax(np.diff([*curve, np.inf]) > 0)


def binary_cross_entropy(predicted, target, columns=1):
    return -np.mean(
        special.xlogy(target, predicted)
        + special.xlog1py(1 - np.array(target), np.negative(predicted))
    )


def train_test_split(x, y, test_ratio, seed):
    parts = model_selection.train_test_split(x, y, test_size=test_ratio, random_state=seed)
    return dict(zip(("x_train", "x_test", "y_train", "y_test"), parts, strict=True))


PEERS = {
    **second_fits("preprocessing"),
    "stats.mean": lambda x: np.mean(x),
    "stats.variance": lambda x: np.var(x),
    "stats.sample_variance": lambda x: np.var(x, ddof=1),
    "stats.std_dev": lambda x: np.std(x),
    "stats.min_max": lambda x: [np.min(x), np.max(x)],
    "stats.median": lambda x: np.median(x),
    "stats.covariance_matrix": lambda x: np.atleast_2d(np.cov(x, rowvar=False)),
    "stats.correlation_matrix": correlations,
    "inference.quantile": lambda x, q: np.quantile(x, q),
    "inference.iqr": stats.iqr,
    "inference.mad": stats.median_abs_deviation,
    "inference.zscore": lambda x: stats.zscore(x),
    "inference.skewness": lambda x: stats.skew(x),
    "inference.kurtosis": lambda x: stats.kurtosis(x),
    "inference.pearson": lambda a, b: stats.pearsonr(a, b).statistic,
    "inference.shannon_entropy": lambda p: stats.entropy(shares(p)),
    "inference.kl_divergence": lambda p, q: stats.entropy(shares(p), shares(q)),
    "inference.js_divergence": js_divergence,
    "loss.binary_cross_entropy": binary_cross_entropy,
    "embedding.optimal_delay": optimal_delay,
    "inference.welch_t_test": lambda a, b: as_test(stats.ttest_ind(a, b, equal_var=False)),
    "inference.mann_whitney_u": lambda a, b: as_test(stats.mannwhitneyu(a, b, method="asymptotic")),
    "inference.ks_two_sample": ks_two_sample,
    "distance.euclidean_squared": lambda a, b: distance.sqeuclidean(a, b),
    "distance.euclidean": lambda a, b: distance.euclidean(a, b),
    "distance.manhattan": lambda a, b: distance.cityblock(a, b),
    "distance.chebyshev": lambda a, b: distance.chebyshev(a, b),
    "distance.minkowski": minkowski,
    "distance.cosine_similarity": lambda a, b: 1 - finite(distance.cosine(a, b)),
    "distance.cosine_distance": lambda a, b: finite(distance.cosine(a, b)),
    "preprocessing.standard_scaler": standard_scaler,
    "preprocessing.min_max_scaler": min_max_scaler,
    "preprocessing.train_test_split": train_test_split,
    "random.sample_indices": sample_indices,
    "random.shuffle_indices": lambda n, seed, runs: sample_indices(n, n, seed, runs),
    "random.uniform": uniform,
    "random.evenness": evenness,
    "handler.stats": summary,
    "handler.distance": distance_tool,
    "handler.mesh_correlate": mesh,
}
