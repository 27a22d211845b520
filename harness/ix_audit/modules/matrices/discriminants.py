"""Linear discriminant analysis."""

from collections import Counter
from typing import Annotated, Any, NamedTuple

import numpy as np
from flint import arb_mat, fmpq_mat

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    require,
)
from ix_audit.kit.exact import diagonal, difference, identity, sqrt
from ix_audit.kit.kinds.columns import class_names, labels
from ix_audit.kit.kinds.tables import data
from ix_audit.kit.second_fits import specify_second_fit
from ix_audit.modules.matrices.spectra import (
    column_means,
    diagonal_of,
    eigenvalues,
    floats,
    gram,
    norm,
    require_order,
    require_table,
    scaled,
    shifted,
)

operations = Specifications()


def _scatter_within(x: Any, y: list[int]) -> Any:
    """In floating point, which is enough to choose data, to give up, or to name a cause."""
    table, classes = np.array(x, dtype=float), np.array(y)
    groups = [table[classes == label] for label in set(y)]
    deviations = np.vstack([(rows - rows[0]) - (rows - rows[0]).mean(axis=0) for rows in groups])
    return deviations.T @ deviations


def _is_singular(scatter: Any) -> bool:
    spreads = np.sqrt(scatter.diagonal())
    return not spreads.all() or np.linalg.eigvalsh(scatter / np.outer(spreads, spreads))[0] < 1e-6


def _without_redundant_columns(x: RealMatrix) -> RealMatrix:
    """A constant column, or one that is exactly a sum of multiples of others, adds nothing."""
    rows = fmpq_mat([difference(row, x[0]) for row in x])
    echelon, rank = (rows.transpose() * rows).rref()
    kept = [next(j for j, entry in enumerate(row) if entry) for row in echelon.tolist()[:rank]]
    return [[row[place] for place in kept] for row in x]


def _scatters(table: arb_mat, y: list[int]) -> tuple[arb_mat, arb_mat]:
    """A matrix whose `gram` is the scatter between the classes, and the scatter within them."""
    rows = table.tolist()
    deviations = shifted(rows, column_means(rows))
    weights = {label: 1 / sqrt(size) for label, size in Counter(y).items()}
    members = [[weight * (own == label) for own in y] for label, weight in weights.items()]
    between = arb_mat(members) * deviations
    return between, gram(deviations) - gram(between)


def _classified(draw: Draw) -> list[list[float]]:
    """A table whose columns depend on one another only up to rounding gets a second try."""
    y, width = draw.args["y"], draw.size("d", Sizes(1, 4, 6, 8))
    if draw.sampler.is_aimed_at_an_edit:
        # With too few rows, the scatter within the classes is singular and nothing is judged.
        names = class_names(draw, draw.sizes["classes"])
        y += (names * (2 * width + 2))[: max(2 * (width + len(names)) - len(y), 0)]
        if draw.sampler.chance(0.4):
            gap = draw.sampler.choice((1, 5, 100))
            centres = {name: np.array(draw.noisy(np.zeros(width), gap, 1)) for name in names}
            return [draw.noisy(centres[label], 1, 2) for label in y]
    rows = data(draw, len(y), width)
    if _is_singular(_scatter_within(rows, y)) and not all(x.is_integer() for x in rows[0]):
        return data(draw, len(y), width)
    return rows


def _axes_wanted(draw: Draw) -> int:
    most = max(min(len(set(draw.args["y"])) - 1, draw.sizes["d"]), 1)
    return most + 1 if draw.rarely(0.03) else draw.sampler.randint(1, most)


class Discriminants(NamedTuple):
    components: RealMatrix
    explained: RealVector
    mean: RealVector
    scores: RealMatrix


def ridge_lost(x: RealMatrix, y: list[int]) -> bool:
    """The columns depend on one another, and rounding swamps the 1e-10 that IX adds for that."""
    scatter = _scatter_within(floats(x), y)
    return bool(_is_singular(scatter) and scatter.max() * 1e-16 > 1e-10 * ITERATIVE)


def fixed_ridge(x: RealMatrix, y: list[int], answer: Discriminants) -> bool:
    """The scatter within the classes is so small that the 1e-10 which IX adds to it matters."""
    inverse = np.linalg.inv(_scatter_within(floats(_without_redundant_columns(x)), y))
    return bool(np.linalg.norm(inverse, 2) * 2e-10 > ITERATIVE)


@operations.of(
    "ix_unsupervised::lda::LinearDiscriminantAnalysis::fit_transform",
    rust="""
        let mut answer = $LinearDiscriminantAnalysis::new();
        let scores = $answer.fit_transform();
    """,
    accuracy=ITERATIVE,
    causes=[fixed_ridge, ridge_lost],
    keeps_ties=True,
)
def fit_transform(
    y: Annotated[list[Unsigned], labels(sizes=Sizes(12, 24, 80, 2100), classes=Sizes(2, 4, 5, 9))],
    x: Annotated[RealMatrix, Kind(_classified, "n", "d")],
    n_components: Annotated[Unsigned, Kind(_axes_wanted)],
    answer: Answer[Discriminants],
) -> None:
    """The axes may have any length. They must be uncorrelated, and separate the classes best."""
    require_table(x)
    require_order(max(len(x[0]), len(set(y))))
    require(n_components <= min(len(set(y)) - 1, len(x[0])), "components-out-of-range")
    leave_open(not n_components, "keeping no component is a convention")
    is_redundant = _is_singular(_scatter_within(floats(x), y))
    core = _without_redundant_columns(x) if is_redundant else x
    is_open = len(core[0]) < n_components or _is_singular(_scatter_within(floats(core), y))
    leave_open(is_open, "the scatter within the classes is all but singular")
    between, within = _scatters(arb_mat(core), y)
    true = eigenvalues(between * within.solve(between.transpose()))[:n_components]
    given, scale, centre = answer.get(), true[0] + ITERATIVE, column_means(x)
    expect("the list of means", given.mean, centre, accuracy=0)
    expect("the list of eigenvalues", given.explained, true, scale=scale)
    expect_shape("the components", given.components, len(centre), n_components)
    scores = shifted(x, centre) * arb_mat(given.components)
    expect("the table of scores", given.scores, scores, scale=norm(scores))
    spreads = diagonal_of(_scatters(scores, y)[1])
    demand(all(each > 0 for each in spreads), "the scores along an axis do not vary")
    between, within = _scatters(scaled(scores, [1 / sqrt(each) for each in spreads]), y)
    expect("the scores' correlation within classes", within, identity(n_components))
    expect("the scores' scatter between classes", gram(between), diagonal(true), scale=scale)


specify_second_fit(
    operations,
    "ix_unsupervised::lda::LinearDiscriminantAnalysis",
    "1",
    "$model.fit_transform(rows, labels)",
    "$model.transform(x)",
)
