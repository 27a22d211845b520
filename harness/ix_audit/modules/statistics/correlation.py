"""Covariance and correlation, and the graph of correlated series."""

from itertools import combinations
from typing import Annotated, NamedTuple

from flint import fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Sizes,
    Specifications,
    Table,
    between,
    demand,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    may_refuse,
    require,
)
from ix_audit.kit.exact import centred, product, sqrt, transposed
from ix_audit.kit.kinds.columns import COLUMNS
from ix_audit.kit.kinds.tables import table
from ix_audit.modules.statistics.distances import Counterpart, cosine_similarity
from ix_audit.modules.statistics.moments import (
    CONSTANT,
    has_inexact_constant,
    is_constant,
    sample_variance,
)
from ix_audit.reference import Graph

operations = Specifications()
MOST_COLUMNS = 300
MOST_ENTRIES = 200_000


def require_a_small_table(x: RealMatrix) -> None:
    leave_open(
        len(x[0]) > MOST_COLUMNS or len(x) * len(x[0]) > MOST_ENTRIES,
        f"the table is past the limit of {MOST_COLUMNS} variables or {MOST_ENTRIES:,} numbers",
    )


@operations.of(
    "ix_math::inference::pearson",
    scale=1,
    keeps_constants=["n"],
    examples=[{"a": CONSTANT, "b": CONSTANT}],
)
def pearson(a: Reals, b: Counterpart) -> Real:
    require(not (is_constant(a) or is_constant(b)), "constant-sample")
    return cosine_similarity(centred(a), centred(b))


@operations.of("ix_math::stats::covariance_matrix")
def covariance_matrix(x: Table) -> RealMatrix:
    require(len(x) > 1 and x[0], "too-few-values")
    require_a_small_table(x)
    columns = list(map(centred, transposed(x)))
    return [[each / (len(x) - 1) for each in row] for row in product(columns, transposed(columns))]


def small_spread(x: RealMatrix) -> bool:
    """A column's variance is below 1e-12, so IX can take it for a constant."""
    return any(0 < float(sample_variance(each)) < 1.000001e-12 for each in transposed(x))


def constant_column(x: RealMatrix) -> bool:
    """A column is constant, and the rounding of its mean passes for a spread."""
    return has_inexact_constant(transposed(x))


@operations.of(
    "ix_math::stats::correlation_matrix",
    scale=1,
    keeps_constants=["n"],
    causes=[small_spread, constant_column],
    examples=[{"x": [[1e-7, 2e-7], [2e-7, 4e-7]]}, {"x": [[1e12 + 0.1]] * 7}],
)
def correlation_matrix(x: Table) -> RealMatrix:
    """IX's contract makes it 0 where a column is constant."""
    rows = covariance_matrix(x)
    weights = [1 / sqrt(row[i]) if row[i] > 0 else 0 for i, row in enumerate(rows)]
    return [
        [each * weights[i] * weights[j] for j, each in enumerate(row)] for i, row in enumerate(rows)
    ]


def _series(draw: Draw) -> list[list[float]]:
    """Metrics over time. Now and then, some of them never change."""
    draw.size("d", Sizes(2, 7, 20, 70))
    series = transposed(table().draw(draw))
    for place in range(min(2, len(series)) * draw.rarely(0.1)):
        series[place] = COLUMNS["constant"](draw, len(series[place]))
    return series


class Mesh(NamedTuple):
    correlation: RealMatrix
    centrality: RealVector
    components: list[int]
    hub: int | None
    threshold: Real
    n_streams: int


def constant_series(series: RealMatrix, part: str) -> bool:
    """A series is constant, and the rounding of its mean passes for a spread."""
    return part == "the correlation matrix" and has_inexact_constant(series)


@operations.tool(
    "ix_mesh_correlate",
    is_held=True,
    keeps_constants=["n"],
    causes=[constant_series],
    examples=[{"series": [CONSTANT, CONSTANT]}, {"series": [[1, 2, 3], [1, 2]]}],
)
def mesh(
    answer: Answer[Mesh],
    series: Annotated[RealMatrix, Kind(_series, "d", "n")],
    threshold: Annotated[Real, between(0, 1)] = 0.5,
) -> None:
    count = len(series)
    require(series, "no-values")
    may_refuse(count == 1, "there is no pair of series")
    leave_open(len(series[0]) < 2, "series of fewer than two values have no correlation")
    may_refuse(any(map(is_constant, series)), "a constant series has no correlation")
    limit_to(count, 150, "series")
    rows = correlation_matrix(transposed(series))
    given = answer.get()
    true = [[*row[:i], fmpq(1), *row[i + 1 :]] for i, row in enumerate(rows)]
    expect("the correlation matrix", given.correlation, true)
    expect("the threshold", given.threshold, threshold)
    expect("the number of series", given.n_streams, count)
    expect_shape("the components", given.components, count)
    # The edges follow from the correlations given, since rounding decides those at the threshold.
    pairs = combinations(range(count), 2)
    edges = [(i, j) for i, j in pairs if abs(given.correlation[i][j]) >= given.threshold]
    graph = Graph(count, edges, directed=False)
    scores = [fmpq(*score.as_integer_ratio()) for score in graph.betweenness_centrality()]
    expect("the centrality", given.centrality, scores)
    groups = [[i for i in range(count) if given.components[i] == c] for c in set(given.components)]
    expect("the list of components", sorted(groups), graph.components)
    hubs = [i for i, score in enumerate(scores) if score == max(scores)]
    has_no_hub = given.hub is None and not any(scores)
    demand(given.hub in hubs or has_no_hub, "the hub is not a most central series")
