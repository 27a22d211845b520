"""The distances of `GeometricSpace`."""

import math
from typing import Annotated, Literal

import numpy as np
from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Specifications,
    at_most,
    demand,
    expect,
    leave_open,
    one_of,
    require,
    up_to,
)
from ix_audit.kit.drawing import listed, times
from ix_audit.kit.exact import difference, dot, largest, mean, sqrt
from ix_audit.kit.kinds.columns import ratings

operations = Specifications()
DISTANCE = "ix_math::geometric_space::distance"
Ratings = Annotated[RealVector, Kind(lambda draw: ratings(draw, draw.size("n")), "n")]


def _positive_definite(draw: Draw) -> list[list[float]]:
    order = draw.size("n")
    root = np.reshape(draw.whole(-3, 3, order * order), (order, order))
    return listed(root @ root.T + np.eye(order))


@operations.of(
    DISTANCE,
    rust="""
        let order = $inv_cov.len();
        let inv_cov = Array2::from_shape_fn((order, order), |(i, j)| $inv_cov[i][j]);
        let answer = $distance($GeometricSpace::Mahalanobis { inv_cov });
    """,
    sizes={"n": up_to(6)},
    fields={"generated": 12},
)
def mahalanobis(
    a: Reals, b: Reals, inv_cov: Annotated[RealMatrix, Kind(_positive_definite, "n", "n")]
) -> Real:
    gaps = difference(a, b)
    square = dot(gaps, [dot(row, gaps) for row in inv_cov])
    leave_open(square < 0, "the matrix is the inverse of no covariance")
    return sqrt(square)


@operations.of(
    DISTANCE, rust="let answer = $distance($GeometricSpace::Hamming);", fields={"generated": 12}
)
def hamming(a: Ratings, b: Ratings) -> Real:
    gaps = list(filter(None, difference(a, b)))
    leave_open(any(abs(float(gap)) < 2e-12 for gap in gaps), "so small a gap may count as none")
    return len(gaps)


def _fit_the_space(draw: Draw) -> None:
    for name in "ab":
        values, sampler = draw.args[name], draw.sampler
        if draw.args["space"] == "hyperbolic":
            radius = sampler.choice((0.01, 0.3, 0.6, 0.9, 0.999))
            draw.args[name] = times(values, radius / (math.hypot(*values) or 1))
        elif sampler.chance(0.7 if draw.args["space"] == "jaccard" else 0.1):
            draw.args[name] = [sampler.or_zero(value, 0.6) for value in values]


@operations.of(
    DISTANCE,
    rust="""
        let signature = (0..$a.len()).map(|i| if i == 0 { -$setting } else { 1.0 }).collect();
        let chosen = match $space.as_str() {
            "euclidean" => $GeometricSpace::Euclidean,
            "manhattan" => $GeometricSpace::Manhattan,
            "chebyshev" => $GeometricSpace::Chebyshev,
            "minkowski" => $GeometricSpace::Minkowski { p: $setting },
            "hyperbolic" => $GeometricSpace::Hyperbolic { curvature: $setting },
            "spherical" => $GeometricSpace::Spherical { radius: $setting },
            "spacetime" => $GeometricSpace::MinkowskiSpacetime { signature },
            "wasserstein" => $GeometricSpace::Wasserstein1D,
            _ => $GeometricSpace::Jaccard,
        };
        let answer = $distance(chosen);
    """,
    amend=_fit_the_space,
)
def other_spaces(
    a: Reals,
    b: Reals,
    space: Literal[
        "euclidean",
        "manhattan",
        "chebyshev",
        "minkowski",
        "hyperbolic",
        "spherical",
        "spacetime",
        "wasserstein",
        "jaccard",
    ],
    setting: Annotated[Real, one_of(1.0, 2.0, 1.5, 3.0, 4.5)],
    answer: Answer[Real],
) -> None:
    """Where IX states a formula with a root or an arc, the value inside is judged."""
    leave_open(not a or not 1 <= setting <= 5, "only some settings and no empty vectors are judged")
    gaps, norms = list(map(abs, difference(a, b))), [dot(a, a), dot(b, b)]
    require(space != "hyperbolic" or max(norms) < 1, "outside-the-ball")
    is_tiny = any(0 < abs(float(value)) < 2e-12 for value in a + b) or not all(norms)
    leave_open(is_tiny and space in ("spherical", "jaccard"), "so small a value may count as 0")
    given = answer.get()
    demand(given >= 0, "the distance is negative")
    match space:
        case "hyperbolic":
            true = 1 + 2 * dot(gaps, gaps) / ((1 - norms[0]) * (1 - norms[1]))
            expect("the hyperbolic cosine", arb(given / setting).cosh(), true)
        case "spherical":
            true = dot(a, b) / sqrt(norms[0] * norms[1])
            expect("the cosine", arb(given / setting).cos(), true, scale=1)
            at_most("the angle", given / setting, arb.pi())
        case "spacetime":
            true = abs(dot(gaps, gaps) - (1 + setting) * gaps[0] ** 2)
            expect("the squared interval", given**2, true, scale=dot(gaps, gaps))
        case "wasserstein":
            expect("the distance", given, mean(list(map(abs, difference(sorted(a), sorted(b))))))
        case "jaccard":
            in_either = [bool(x) != bool(y) for x, y in zip(a, b, strict=True) if x or y]
            expect("the distance", given, fmpq(sum(in_either), len(in_either)), scale=1)
        case "chebyshev":
            expect("the distance", given, largest(gaps))
        case _:
            order: Real = {"euclidean": 2, "manhattan": 1}.get(space, setting)
            total = sum((arb(gap) ** order for gap in gaps if gap), arb())
            expect("the distance to the power of its order", arb(given) ** order, total)
