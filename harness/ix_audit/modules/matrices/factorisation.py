"""Non-negative matrix factorisation."""

from typing import Annotated, NamedTuple

import numpy as np
from flint import arb_mat

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    leave_open,
    one_of,
    require,
)
from ix_audit.kit.kinds.tables import table
from ix_audit.kit.second_fits import specify_second_fit
from ix_audit.modules.matrices.spectra import floats, norm, require_table, singular_values_of

operations = Specifications()
NEAR_AN_OPTIMUM = 0.05
"""Of the size of the data. Updates that multiply approach an optimum slowly."""
ENOUGH_ITERATIONS = 100
LOOSEST_TOLERANCE = 1e-4


def _amounts(draw: Draw) -> list[list[float]]:
    rows = table(heights=Sizes(3, 10, 30, 300)).draw(draw)
    if draw.rarely(0.04) and min(map(min, rows)) < 0:
        draw.sampler.mark("invalid")
        return list(rows)
    return [list(map(abs, row)) for row in rows]


def _parts(draw: Draw) -> int:
    most = min(draw.sizes["n"], draw.sizes["d"])
    return draw.sampler.aimed_size(most) or draw.sampler.randint(1, min(most, 4))


def _tolerance(draw: Draw) -> float:
    """IX's is in the units of the data, so a caller with small numbers must lower it."""
    largest = max(abs(entry) for row in draw.args["v"] for entry in row)
    return float(f"{min(largest / 10, 1) * LOOSEST_TOLERANCE:.1g}")


class Factors(NamedTuple):
    w: RealMatrix
    components: RealMatrix
    reconstruction: RealMatrix
    reconstruction_err: Real
    n_iter: Unsigned
    transformed: RealMatrix
    next_error: Real
    """Of a fit that takes one iteration more."""


def _error_after_an_update(v: RealMatrix, given: Factors, epsilon: float) -> float:
    """By the rule that IX states. No term cancels, so doubles are enough."""
    data, w, h = map(floats, (v, given.w, given.components))
    h *= w.T @ data / (w.T @ w @ h + epsilon)
    w *= data @ h.T / (w @ h @ h.T + epsilon)
    return float(np.linalg.norm(data - w @ h))


def fixed_epsilon(v: RealMatrix, part: str) -> bool:
    """The entries are so small that the 1e-10 which IX adds to each denominator outweighs them."""
    return part.startswith("the error of") and floats(v).mean() ** 1.5 < 1e-8


@operations.of(
    "ix_unsupervised::nmf::NonNegativeMatrixFactorization::fit_transform",
    rust="""
        let model = $NonNegativeMatrixFactorization::new();
        let model = $model.with_max_iterations();
        let model = $model.with_tolerance();
        let mut answer = $model.with_seed();
        let w = $answer.fit_transform();
        let reconstruction = $answer.reconstruct(w);
        let row = |i: usize| if $reverses { $v.len() - 1 - i } else { i };
        let moved = Array2::from_shape_fn(($v.len(), $v[0].len()), |(i, j)| $v[row(i)][j]);
        let transformed = $answer.transform(moved);
        let mut longer: $NonNegativeMatrixFactorization = answer.clone();
        (longer.max_iterations, longer.tolerance) = (answer.n_iter + 1, 0.0);
        $longer.fit_transform();
        let next_error: f64 = longer.reconstruction_err.unwrap_or(f64::NAN);
    """,
    causes=[fixed_epsilon],
)
def fit_transform(
    v: Annotated[RealMatrix, Kind(_amounts, "n", "d")],
    n_components: Annotated[Unsigned, Kind(_parts)],
    max_iterations: Annotated[Unsigned, one_of(200, 300, unusual=(0, 1, 7), aimable=(1, 1100))],
    tolerance: Annotated[Real, Kind(_tolerance)],
    seed: Seed,
    answer: Answer[Factors],
    reverses: bool = False,
) -> None:
    """Any local optimum is right. None is worse than the best with one part, which is the SVD's.

    With `reverses`, `transform` gets the rows in reverse, so that the fitted W will not do.
    """
    require_table(v)
    require(min(map(min, v)) >= 0, "negative-entry")
    leave_open(not 0 < n_components <= min(len(v), len(v[0])), "IX takes no more parts than that")
    given, matrix = answer.get(), arb_mat(v)
    expect_shape("H", given.components, n_components, len(v[0]))
    for loadings in (given.w, given.transformed):
        expect_shape("W", loadings, len(v), n_components)
    factors = given.w + given.components + given.transformed
    demand(min(map(min, factors)) >= 0, "a factor has a negative entry")
    at_most("the number of iterations", given.n_iter, max_iterations)
    h, size = arb_mat(given.components), norm(matrix)
    rebuilt = arb_mat(given.w) * h
    error = norm(matrix - rebuilt)
    expect("the reconstruction", given.reconstruction, rebuilt)
    expect("the reported error", given.reconstruction_err, error, scale=size)
    due = max(_error_after_an_update(v, given, epsilon) for epsilon in (1e-10, 1e-300))
    at_most("the error after one more update", given.next_error, due, accuracy=1e-9, scale=size)
    if max_iterations >= ENOUGH_ITERATIONS and tolerance < size * LOOSEST_TOLERANCE:
        of_one_part = norm(arb_mat([[0, *singular_values_of(matrix)[1:]]]))
        at_most("the error of the fit", error, of_one_part, accuracy=NEAR_AN_OPTIMUM, scale=size)
        again = norm(arb_mat(v[::-1] if reverses else v) - arb_mat(given.transformed) * h)
        at_most("the error of `transform`", again, error, accuracy=2 * NEAR_AN_OPTIMUM, scale=size)


specify_second_fit(
    operations,
    "ix_unsupervised::nmf::NonNegativeMatrixFactorization",
    "2",
    "$model.fit_transform(rows)",
    "$model.transform(x)",
)
