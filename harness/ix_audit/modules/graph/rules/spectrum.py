"""The low end of the Laplacian spectrum. Any vector of the eigenspace is a Fiedler vector."""

import numpy as np

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    agrees,
    combine,
    contrast,
    distance,
    diverges,
    kind_of,
    undecided,
    with_truth,
)
from ix_audit.modules.graph.rules.traversal import refusal
from ix_audit.modules.graph.shapes import LaplacianArguments, Spectrum
from ix_audit.reference import Graph
from ix_audit.text import show
from ix_audit.verdicts import Judgement

TOLERANCE = 1e-8
RESIDUAL_TOLERANCE = 1e-6
IXS_ZERO = 1e-6


def rule_laplacian(arguments: LaplacianArguments, answer: Spectrum | None) -> Judgement:
    ruling = _on_spectrum(arguments, answer)
    distinct = sorted({(min(edge), max(edge)) for edge in arguments.edges})
    if ruling.verdict == "diverges" and len(distinct) < len(arguments.edges):
        merged = _on_spectrum(LaplacianArguments(arguments.n_nodes, distinct), answer)
        if merged.verdict == "agrees":
            reason = "a repeated edge is counted once, which IX's text leaves open"
            return with_truth(undecided(reason), ruling.truth)
    return ruling


def _on_spectrum(arguments: LaplacianArguments, answer: Spectrum | None) -> Judgement:
    graph = Graph(arguments.n_nodes, arguments.edges, directed=False)
    (values, error), count = graph.laplacian_eigenvalues(), len(graph.components)
    lowest = ([0.0] * count + values[count:])[:3]
    second = [*lowest, 0.0, 0.0][1]
    truth = {
        "eigenvalues": lowest,
        "algebraic_connectivity": second,
        "spectral_gap": second,
        "n_connected_components": count,
    }
    if answer is None:
        return with_truth(refusal(arguments), truth)
    parts = [
        ("the low end of the spectrum", answer.eigenvalues, lowest),
        ("the algebraic connectivity", [answer.algebraic_connectivity], [second]),
        ("the spectral gap", [answer.spectral_gap], [second]),
    ]
    rulings = [
        diverges(contrast(what, given, true), kind=kind_of(given))
        for what, given, true in parts
        if distance(given, true) > TOLERANCE + error
    ]
    if (counted := answer.n_connected_components) != count:
        is_threshold = counted == sum(value < IXS_ZERO for value in values)
        cause = "tiny-eigenvalue" if is_threshold else UNEXPLAINED
        rulings.append(diverges(f"{counted} components are counted where there are {count}", cause))
    if not _is_eigenvector(graph, answer.fiedler_vector, second):
        difference = f"{show(answer.fiedler_vector)} is no eigenvector for {show(second)}"
        return with_truth(combine(*rulings, diverges(difference)), truth)
    return with_truth(
        combine(agrees(), *rulings), truth | {"fiedler_vector": answer.fiedler_vector}
    )


def _is_eigenvector(graph: Graph, entries: list[float], value: float) -> bool:
    if len(entries) != graph.n_nodes or graph.n_nodes < 2:  # A single node has no second vector.
        return len(entries) == graph.n_nodes
    vector = np.array(entries) / np.abs(entries).max()
    return bool(np.abs(graph.laplacian() @ vector - value * vector).max() <= RESIDUAL_TOLERANCE)
