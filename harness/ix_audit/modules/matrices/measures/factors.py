"""Of determinants, norms, eigenvalues and singular values."""

import math
from itertools import product

import numpy as np
from flint import arb

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.operations import Matrix, Vector
from ix_audit.search.sampler import SuiteSampler


@measure()
def triangle_excess(ask: Ask, op: str, more: dict[str, Json]) -> float:
    """The largest d(x, z) - d(x, y) - d(y, z) on a 5 × 5 grid. Each difference is asked once."""
    steps = product(range(-4, 5), repeat=2)
    length = {step: ask(op, a=list(step), b=[0, 0], **more) for step in steps}
    points = list(product(range(5), repeat=2))
    d = np.array([[length[x - u, y - v] for u, v in points] for x, y in points])
    return float((d[:, None, :] - (d[:, :, None] + d[None, :, :])).max())


@measure()
def product_rule_gaps(ask: Ask, pairs: int) -> Vector:
    """det(A·B) - det(A)·det(B), for 3 × 3 matrices of whole numbers from -3 to 3."""
    sampler, gaps = SuiteSampler("product rule"), []
    for _ in range(pairs):
        a, b = ([sampler.choices(range(-3, 4), k=3) for _ in range(3)] for _ in range(2))
        matrices = (a, b, ask("linalg.matmul", a=a, b=b))
        first, second, both = (ask("linalg.determinant", a=each) for each in matrices)
        gaps.append(both - first * second)
    return gaps


@measure()
def eigen_residuals(ask: Ask, matrices: list[Matrix]) -> Vector:
    """For each matrix, the largest entry of A·V - V·Λ, Vᵀ·V - I and V·Λ·Vᵀ - A."""
    residuals = []
    for a in matrices:
        answer = ask("eigen.symmetric_eigen", matrix=a)
        values, v = answer["eigenvalues"], np.array(answer["eigenvectors"])
        gaps = (a @ v - v * values, v.T @ v - np.eye(len(a)), v * values @ v.T - a)
        residuals.append(float(np.abs(gaps).max()))
    return residuals


@measure()
def projector(ask: Ask, matrix: Matrix, columns: list[int]) -> Json:
    """Onto the space of these eigenvectors."""
    v = np.array(ask("eigen.symmetric_eigen", matrix=matrix)["eigenvectors"])[:, columns]
    return (v @ v.T).tolist()


@measure()
def kernel_eigenvalues(ask: Ask, points: Matrix, kernel: str, parameters: Vector) -> Matrix:
    """Of the Gram matrix, for each value of the kernel's parameter."""

    def similarity(p: Vector, q: Vector, parameter: float) -> float:
        if kernel == "rbf":  # Rounded from a ball, so that every platform sends the same call.
            return float(arb(-parameter * float(np.square(np.subtract(p, q)).sum())).exp())
        return (float(np.dot(p, q)) + parameter) ** {"linear": 1, "quadratic": 2}[kernel]

    grams = [[[similarity(p, q, each) for q in points] for p in points] for each in parameters]
    return [ask("eigen.symmetric_eigen", matrix=gram)["eigenvalues"] for gram in grams]


@measure()
def truncations(ask: Ask, a: Matrix) -> Json:
    """For each k from 0, the error of keeping k singular values, and the size of those dropped."""
    values = ask("svd.svd", a=a)["singular_values"]
    counts = range(len(values) + 1)
    rebuilt = [ask("svd.truncated_svd", a=a, k=k)["reconstruction"] for k in counts]
    errors = np.array([np.linalg.norm(np.subtract(a, each)) for each in rebuilt])
    gaps = errors - [math.hypot(*values[k:]) for k in counts]
    shares = (errors / np.linalg.norm(a)).tolist()
    return {"errors": errors.tolist(), "gaps": gaps.tolist(), "shares": shares}


@measure()
def rescaled_svd(ask: Ask, a: Matrix, lowest: int, highest: int) -> Json:
    """For each power of ten, the relative errors of the singular values and of U·S·Vᵀ."""
    usual = np.array(ask("svd.svd", a=a)["singular_values"])
    result: dict[str, Vector] = {"values": [], "product": []}
    for factor in (float(f"1e{exponent}") for exponent in range(lowest, highest + 1)):
        matrix = factor * np.array(a)
        answer = ask("svd.truncated_svd", a=matrix.tolist(), k=len(usual))
        result["values"].append(float(abs(answer["singular_values"] / (factor * usual) - 1).max()))
        error = np.linalg.norm(matrix - answer["reconstruction"]) / np.linalg.norm(matrix)
        result["product"].append(float(error))
    return result


@measure()
def left_vector_lengths(ask: Ask, matrix: Matrix) -> Json:
    return np.linalg.norm(ask("handler.svd", matrix=matrix)["u"], axis=0).tolist()
