"""Principal component analysis."""

from itertools import pairwise
from typing import Annotated, Any, NamedTuple

import numpy as np
from flint import arb, arb_mat

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
    RealMatrix,
    RealVector,
    Specifications,
    Unsigned,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    may_refuse,
    require,
    within,
)
from ix_audit.kit.causes import Cause
from ix_audit.kit.exact import sqrt, transposed
from ix_audit.kit.kinds.tables import rows_like, table
from ix_audit.modules.matrices.spectra import (
    MOST_ENTRIES,
    column_means,
    diagonal_of,
    eigenvalues,
    expect_orthonormal,
    floats,
    gram,
    require_order,
    require_table,
    scaled,
    shifted,
)

operations = Specifications()
Components = Annotated[Unsigned, within("d")]
NewRows = Annotated[RealMatrix, rows_like("data")]
AXES = ITERATIVE**0.5
"""An axis that is off by this angle has its variance right to within ITERATIVE."""
NEGLIGIBLE = 1e-9
"""A variance below this share of the first is held only to the accuracy of one that large."""
RATIOS = "the list of shares of the variance"


def _data(draw: Draw) -> Any:
    rows = table().draw(draw)
    if draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(0.3):
        # Variances that fall steadily, on which IX is right even with many columns.
        width = len(rows[0])
        spreads = draw.sampler.sample([100 * 0.002 ** (i / width) for i in range(width)], width)
        rows = transposed(draw.noisy([5.0] * len(rows), each, 3) for each in spreads)
    draw.unusual_if(all(row == rows[0] for row in rows))
    return rows


Data = Annotated[RealMatrix, Kind(_data, "n", "d")]


def _estimates(data: RealMatrix) -> tuple[Any, Any]:
    """The variances and the axes, in floating point, which is enough to name a cause."""
    values, vectors = np.linalg.eigh(np.atleast_2d(np.cov(floats(data), rowvar=False)))
    return values[::-1], vectors.T[::-1]


def share_of_kept_variance(data: RealMatrix, n_components: int, answer: Any, part: str) -> bool:
    """The shares are those of the variance that was kept, and not of the total."""
    if part != RATIOS:
        return False
    kept = _estimates(data)[0][:n_components]
    errors = floats([answer.explained_variance_ratio])[0] - kept / kept.sum()
    return n_components < len(data[0]) and abs(errors).max() < ITERATIVE


def start_misses_axis(data: RealMatrix, n_components: int) -> bool:
    """A wanted axis is at right angles to (1, …, 1), from which IX's search for each one starts.

    Where two variances are equal, one of their axes always is.
    """
    values, axes = _estimates(data)
    wanted = [place for place in range(n_components) if values[place] > NEGLIGIBLE * values[0]]
    is_tied = any(values[j] > values[i] * (1 - NEGLIGIBLE) for i, j in pairwise(wanted))
    return is_tied or any(abs(axes[place].sum()) < 1e-4 for place in wanted)


def no_variance_left(data: RealMatrix, n_components: int) -> bool:
    """More axes are wanted than the data have directions, and IX makes the rest of rounding."""
    values = _estimates(data)[0]
    return bool(values[n_components - 1] < NEGLIGIBLE * values[0])


def small_variance(data: RealMatrix, n_components: int) -> bool:
    """A wanted variance is so small, or so near the next, that IX's fixed 1e-10 stops too soon."""
    values = [*_estimates(data)[0], 0][: n_components + 1]
    return any(value - following < 1e-3 for value, following in pairwise(values))


def close_variances(data: RealMatrix, n_components: int) -> bool:
    """A wanted variance is within 1% of the next, so IX's 1,000 steps do not part their axes."""
    values = _estimates(data)[0][: n_components + 1]
    return any(following > 0.99 * value for value, following in pairwise(values))


CAUSES: list[Cause] = [
    share_of_kept_variance,
    start_misses_axis,
    no_variance_left,
    close_variances,
    small_variance,
]


def require_data(data: RealMatrix, n_components: int) -> None:
    require_table(data)
    require_order(len(data[0]))
    may_refuse(n_components >= len(data), "so few rows span fewer directions")
    leave_open(all(row == data[0] for row in data), "data that do not vary have no principal axes")


def expect_axes(
    data: RealMatrix, count: int, answer: Any, rows: RealMatrix
) -> tuple[RealVector, RealVector]:
    """Of the axes, their shares, and the scores of `rows`. Returns the means and the variances."""
    means = column_means(data)
    deviations = shifted(data, means)
    covariance = gram(deviations) / (len(data) - 1)
    # With fewer rows than columns, the products of the rows are the smaller matrix.
    is_wide = count <= len(data) < len(means)
    smaller = gram(deviations.transpose()) / (len(data) - 1) if is_wide else covariance
    true = eigenvalues(smaller)[:count]
    expect_shape("the components", answer.components, count, len(means))
    axes = arb_mat(answer.components).transpose()
    along = diagonal_of(axes.transpose() * covariance * axes)
    expect("the variance along each axis", along, true, accuracy=ITERATIVE)
    weights = [1 / arb(max(float(each), NEGLIGIBLE * float(true[0]))) for each in true]
    given, due = (scaled(arb_mat([each]), weights) for each in (along, true))
    expect("that variance, in units of the true one,", given, due, accuracy=AXES)
    expect(
        "the squared length of each axis", diagonal_of(gram(axes)), [1] * count, accuracy=ITERATIVE
    )
    expect_orthonormal("the table of products of the axes", axes, AXES)
    turned, stretched = covariance * axes, scaled(axes, true)
    expect("the covariance times the axes", turned, stretched, accuracy=AXES, scale=true[0])
    shares = [each / covariance.trace() for each in true]
    expect(RATIOS, answer.explained_variance_ratio, shares, accuracy=ITERATIVE)
    centred = deviations if rows is data else shifted(rows, means)
    expect("the table of scores", answer.transformed, centred * axes, scale=sqrt(true[0]))
    return means, true


class PcaReply(NamedTuple):
    components: RealMatrix
    explained_variance_ratio: RealVector
    transformed: RealMatrix
    n_components: Unsigned


@operations.tool("ix_pca", causes=CAUSES)
def pca_tool(data: Data, n_components: Components, answer: Answer[PcaReply]) -> None:
    require_data(data, n_components)
    require(0 < n_components <= len(data[0]), "components-out-of-range")
    reply = answer.get()
    expect("n_components", reply.n_components, n_components)
    expect_axes(data, n_components, reply, data)


class Fitted(NamedTuple):
    components: RealMatrix
    explained_variance: RealVector
    explained_variance_ratio: RealVector
    mean: RealVector
    transformed: RealMatrix


def require_fit(data: RealMatrix, n_components: int, new_rows: RealMatrix) -> None:
    require_data(data, n_components)
    leave_open(not (n_components and new_rows), "no components, or no rows, are a convention")
    limit_to(len(new_rows) * len(data[0]), MOST_ENTRIES, "entries of new rows")


@operations.of(
    "ix_unsupervised::pca::PCA::fit",
    rust="""
        let mut pca = $PCA::new();
        $pca.fit($data);
        let components = $pca.components();
        let explained_variance_ratio = $pca.explained_variance_ratio();
        let transformed = $pca.transform($new_rows);
        let saved = $pca.save_state();
        let answer: $PcaState = saved.expect("a fitted model");
    """,
    causes=CAUSES,
)
def fit(data: Data, n_components: Components, new_rows: NewRows, answer: Answer[Fitted]) -> None:
    """The variances divide by n - 1, as a comment in `fit` says."""
    require_fit(data, n_components, new_rows)
    leave_open(n_components > len(data[0]), "more components than columns are a convention")
    given = answer.get()
    means, variances = expect_axes(data, n_components, given, new_rows)
    expect("the list of variances", given.explained_variance, variances, accuracy=ITERATIVE)
    expect("the list of means", given.mean, means)


class Restored(NamedTuple):
    scores: RealMatrix
    shares: RealVector
    restored_scores: RealMatrix
    restored_shares: RealVector


def saved_count_too_large(data: RealMatrix, n_components: int, panic: str) -> bool:
    """More components were asked for than there are columns, and the state keeps that count."""
    return n_components > len(data[0]) and "PcaState" in panic


@operations.of(
    "ix_unsupervised::pca::PCA::load_state",
    rust="""
        let mut fresh = $PCA::new();
        $fresh.fit($data);
        let scores = $fresh.transform($new_rows);
        let shares = $fresh.explained_variance_ratio();
        let mut reused = $PCA::new();
        $reused.fit($new_rows);
        $reused.fit($data);
        let saved = $reused.save_state();
        let restored = $PCA::load_state(saved.expect("a fitted model"));
        let restored_scores = $restored.transform($new_rows);
        let restored_shares = $restored.explained_variance_ratio();
    """,
    causes=[saved_count_too_large],
    fields={"generated": 16},
)
def load_state(
    data: Data, n_components: Components, new_rows: NewRows, answer: Answer[Restored]
) -> None:
    """A model that is fitted a second time, saved and loaded must answer as a fresh one does."""
    require_fit(data, n_components, new_rows)
    given = answer.get()
    expect("the restored model's table of scores", given.restored_scores, given.scores)
    expect("the restored model's list of shares", given.restored_shares, given.shares)
