"""Summaries of a vector in an answer, and what the reference knows of graphs too large to ask."""

import math
from collections.abc import Callable

from ix_audit.audit.asking import Ask
from ix_audit.audit.matchers import select
from ix_audit.audit.measure import measure
from ix_audit.calls import Call, Json
from ix_audit.operations import Vector

_SUMMARIES: dict[str, Callable[[Vector], Json]] = {
    "total": sum,
    "shares": lambda vector: [entry / sum(vector) for entry in vector],
    "peaks": lambda vector: [i for i, x in enumerate(vector) if math.isclose(x, max(vector))],
    "first over second": lambda vector: vector[0] / vector[1],
    "with a positive start": lambda vector: [x * math.copysign(1, vector[0]) for x in vector],
}


def _summary(answer: Json, path: str, of: str) -> Json:
    vector = select(answer, path)
    if isinstance(vector, dict):
        vector = [vector[str(node)] for node in range(len(vector))]
    return _SUMMARIES[of](vector)


@measure()
def summary(ask: Ask, op: str, args: Json, of: str, path: str = "") -> Json:
    """One of the summaries above, of the vector at `path` in the answer."""
    return _summary(ask(op, **args), path, of)


@measure()
def true_summary(ask: Ask, op: str, args: Json, of: str, path: str = "") -> Json:
    """The same of the true answer; None where the judge gives none."""
    from ix_audit.judge import judge

    truth = judge(Call(op, args), ask.outcome(op, args)).truth
    try:
        return _summary(truth, path, of)
    except (LookupError, TypeError):
        return None


@measure()
def least_shifted_eigenvalue(ask: Ask, n_nodes: int, edges: list[list[int]]) -> float:
    """The least eigenvalue of the adjacency matrix plus the identity."""
    from ix_audit.reference import Graph
    from ix_audit.reference.graph.spectra import eigenvalues

    return 1 + eigenvalues(Graph(n_nodes, edges).adjacency()).values[0]


@measure()
def connectivity_of_a_path(ask: Ask, n_nodes: int) -> float:
    """The second eigenvalue of its Laplacian, in closed form."""
    return 4 * math.sin(math.pi / (2 * n_nodes)) ** 2
