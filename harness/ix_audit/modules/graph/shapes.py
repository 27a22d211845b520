"""The types of arguments and answers."""

from typing import Literal

from msgspec import Struct

from ix_audit.operations import Matrix, Unsigned, Vector

Nodes = list[Unsigned]
Edge = tuple[Unsigned, Unsigned, float]
DEFAULT_DAMPING, DEFAULT_ITERATIONS = 0.85, 100


class Size(Struct):
    n_nodes: Unsigned


class GraphArguments(Size):
    edges: list[Edge]
    directed: bool

    @property
    def size(self) -> int:
        """An edge to a further node adds that node, as IX's own tests rely on."""
        return max(self.n_nodes, 1 + max((max(a, b) for a, b, _ in self.edges), default=-1))


class SourceArguments(GraphArguments):
    source: Unsigned


class PathArguments(SourceArguments):
    target: Unsigned


class IterationArguments(GraphArguments):
    iterations: Unsigned


class RankArguments(IterationArguments):
    damping: float


class LaplacianArguments(Size):
    edges: list[tuple[Unsigned, Unsigned]]


class Spectrum(Struct):
    eigenvalues: Vector
    algebraic_connectivity: float
    spectral_gap: float
    n_connected_components: Unsigned
    fiedler_vector: Vector


class ToolParameters(Size):
    operation: Literal["dijkstra", "shortest_path", "pagerank", "bfs", "dfs", "topological_sort"]
    edges: Matrix
    directed: bool = True
    source: Unsigned | None = None
    target: Unsigned | None = None
    damping: float = DEFAULT_DAMPING
    iterations: Unsigned | float | None = None
    """A float stays one, since the tool reads 5.0 otherwise than 5."""


class ToolReply(Struct):
    """Each operation gives two or three of these. A null stands for a number that is not finite."""

    distances: dict[str, float | None] | None = None
    source: int | None = None
    path: Nodes | None = None
    found: bool | None = None
    pagerank: dict[str, float | None] | None = None
    damping: float | None = None
    iterations: int | None = None
    visit_order: Nodes | None = None
    order: Nodes | None = None
    is_dag: bool | None = None


class MeshArguments(Struct):
    series: Matrix


class Mesh(Struct):
    centrality: Vector
    components: Nodes
    hub: Unsigned


class SkillArguments(Struct):
    id: str
    token_cost: float
    capabilities: list[str]
    dependencies: list[str]


class RouteArguments(Struct):
    skills: list[SkillArguments]
    required_capabilities: list[str]
    token_budget: float


class Route(Struct):
    execution_order: list[str]
    total_token_cost: float
    within_budget: bool
    uncovered_capabilities: list[str]


class ScoredSkill(Struct):
    id: str
    relevance_scores: list[tuple[str, float]]


class RankingArguments(Struct):
    skills: list[ScoredSkill]
    query_type: str
    top_k: Unsigned


class Ranking(Struct):
    ids: list[str]
    scores: Vector
