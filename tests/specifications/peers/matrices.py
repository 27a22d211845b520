import numpy as np
import scipy.linalg
from scipy.spatial.distance import cdist, cosine, hamming, jaccard, mahalanobis
from scipy.stats import wasserstein_distance
from sklearn.decomposition import NMF, PCA, KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.manifold import ClassicalMDS
from sklearn.preprocessing import StandardScaler

from tests.specifications.peers.learning import second_fits


def standardize(a):
    scaler = StandardScaler().fit(a)
    normalized = np.where(np.ptp(a, axis=0), scaler.transform(a), 0)
    return {"normalized": normalized, "means": scaler.mean_, "stds": scaler.scale_}


def svd(a):
    u, values, v_transposed = np.linalg.svd(a, full_matrices=False)
    return {"u": u, "singular_values": values, "v": v_transposed.T}


def truncated_svd(a, k):
    u, values, v = (each[..., :k] for each in svd(a).values())
    return {"u": u, "singular_values": values, "v": v, "reconstruction": u * values @ v.T}


def pseudo_inverse(a, tol):
    inverse, rank = scipy.linalg.pinv(a, atol=tol, rtol=0, return_rank=True)
    return {"singular_values": scipy.linalg.svdvals(a), "rank": rank, "pseudo_inverse": inverse}


def symmetric_eigen(matrix):
    values, vectors = scipy.linalg.eigh(matrix)
    return {"eigenvalues": values[::-1], "eigenvectors": vectors[:, ::-1]}


def eigen_tool(matrix):
    values, vectors = symmetric_eigen(matrix).values()
    return {"eigenvalues": values, "eigenvectors": vectors.T, "n": len(matrix)}


def classical_mds(distances, k):
    scores = ClassicalMDS(k, metric="precomputed").fit_transform(np.array(distances))
    return np.nan_to_num(scores)  # It takes the root of a negative eigenvalue.


def kernel_pca(x, n_components, kernel, new_rows, **parameters):
    if kernel == "rbf":  # It expands each squared distance, which far from 0 loses its digits.
        x, new_rows = np.subtract(x, x[0]), np.subtract(new_rows, x[0])
    kernel = kernel.replace("polynomial", "poly")
    model = KernelPCA(n_components, kernel=kernel, eigen_solver="dense", **parameters)
    scores = model.fit_transform(x)
    return {
        "scores": scores,
        "lambdas": model.eigenvalues_,
        "new_scores": model.transform(new_rows),
    }


def pca(data, n_components, new_rows):
    model = PCA(n_components, svd_solver="full").fit(data)
    names = ("components", "explained_variance", "explained_variance_ratio", "mean")
    fitted = {name: getattr(model, f"{name}_") for name in names}
    return fitted | {"transformed": model.transform(new_rows)}


def pca_tool(data, n_components):
    fitted = pca(data, n_components, data)
    names = ("components", "explained_variance_ratio", "transformed")
    return {name: fitted[name] for name in names} | {"n_components": n_components}


def restored_pca(**args):
    fitted = pca(**args)
    fresh = {"scores": fitted["transformed"], "shares": fitted["explained_variance_ratio"]}
    return fresh | {f"restored_{name}": value for name, value in fresh.items()}


def lda(x, y, n_components):
    model = LinearDiscriminantAnalysis(n_components=n_components).fit(x, y)
    scores = model.transform(x)
    centres = np.array([scores[np.equal(y, label)].mean(axis=0) for label in y])
    return {
        "components": model.scalings_[:, :n_components],
        "explained": np.square(centres).sum(axis=0) / np.square(scores - centres).sum(axis=0),
        "mean": model.xbar_,
        "scores": scores,
    }


def nmf(v, n_components, max_iterations, tolerance, seed, reverses=False):
    model = NMF(n_components, init="random", max_iter=max_iterations, random_state=seed)
    w = model.fit_transform(v)
    # Transposed, since scikit-learn updates the left factor first.
    update = NMF(n_components, init="custom", solver="mu", max_iter=1)
    update.fit(np.transpose(v), W=model.components_.T.copy(), H=w.T.copy())
    return {
        "w": w,
        "components": model.components_,
        "reconstruction": model.inverse_transform(w),
        "reconstruction_err": model.reconstruction_err_,
        "n_iter": model.n_iter_,
        "transformed": model.transform(v[::-1] if reverses else v),
        "next_error": update.reconstruction_err_,
    }


def other_space(a, b, space, setting):
    a, b = np.array(a), np.array(b)
    norms, gap = np.linalg.norm([a, b], axis=1), np.linalg.norm(a - b)
    if space == "hyperbolic":
        return setting * 2 * np.arcsinh(gap / np.sqrt(np.prod(1 - norms**2)))
    if space == "spherical":
        return setting * np.arccos(1 - cosine(a, b))
    if space == "spacetime":
        return np.sqrt(abs(gap**2 - (1 + setting) * (a[0] - b[0]) ** 2))
    if space == "wasserstein":
        return wasserstein_distance(a, b)
    if space == "jaccard":
        return jaccard(a != 0, b != 0)
    order = {"euclidean": 2, "manhattan": 1, "chebyshev": np.inf}.get(space, setting)
    return np.linalg.norm(a - b, order)


PEERS = {
    "geometric_space.other_spaces": other_space,
    **second_fits("lda", "kernel_pca", "nmf"),
    "linalg.matmul": lambda a, b: np.matmul(a, b),
    "linalg.matvec": lambda a, x: np.matmul(a, x),
    "linalg.transpose": lambda a: np.transpose(a),
    "linalg.eye": lambda n: np.eye(n),
    "linalg.trace": lambda a: np.trace(a),
    "linalg.determinant": lambda a: np.linalg.det(a),
    "linalg.inverse": lambda a: np.linalg.inv(a),
    "linalg.col_mean": lambda a: np.mean(a, axis=0),
    "linalg.standardize": standardize,
    "eigen.symmetric_eigen": symmetric_eigen,
    "handler.eigen": eigen_tool,
    "mds.classical_mds": classical_mds,
    "mds.pairwise_euclidean": lambda features: cdist(features, features),
    "kernel_pca.fit_transform": kernel_pca,
    "svd.svd": svd,
    "handler.svd": lambda matrix: svd(matrix) | {"rank": np.linalg.matrix_rank(matrix)},
    "svd.singular_values": lambda a: {"singular_values": scipy.linalg.svdvals(a)},
    "svd.svd_with_opts": lambda a, max_sweeps, tol: svd(a),
    "svd.truncated_svd": truncated_svd,
    "svd.pseudo_inverse": pseudo_inverse,
    "handler.pca": pca_tool,
    "pca.fit": pca,
    "pca.load_state": restored_pca,
    "lda.fit_transform": lda,
    "nmf.fit_transform": nmf,
    "geometric_space.mahalanobis": lambda a, b, inv_cov: mahalanobis(a, b, inv_cov),
    "geometric_space.hamming": lambda a, b: hamming(a, b) * len(a),
}
