"""The function that IX is asked to minimise and to differentiate.

It is `offset + Σ weightᵢ·(xᵢ − centreᵢ)² + valley·Σ (xᵢ₊₁ − xᵢ²)²`: a bowl if `valley` is 0, and
otherwise a curved valley such as Rosenbrock's.
"""

import math
from itertools import pairwise
from typing import Annotated, NamedTuple

from ix_audit.kit import Draw, Kind, Real, RealVector, Sizes, leave_open, limit_to, one_of, require
from ix_audit.kit.drawing import times, to_places
from ix_audit.kit.exact import difference, dot

DIMENSIONS = Sizes(1, 3, 8, 70)
CLOSURE = """
        let f = |x: &Array1<f64>| {
            let gaps = (0..x.len()).map(|i| (i, x[i] - $centres[i]));
            let bowl: f64 = gaps.map(|(i, gap)| $weights[i] * gap * gap).sum();
            let bends: f64 = (1..x.len()).map(|i| (x[i] - x[i - 1] * x[i - 1]).powi(2)).sum();
            $offset + bowl + if $valley == 0.0 { 0.0 } else { $valley * bends }
        };"""
WATCHED = f"""{CLOSURE}
        let seen = std::cell::RefCell::new((f64::INFINITY, Vec::new()));
        let watched = |x: &Array1<f64>| {{
            seen.replace_with(|before| (before.0.min(f(x)), x.to_vec()));
            f(x)
        }};
        let dimensions = $weights.len();
        let objective = $ix_optimize::traits::ClosureObjective {{ f: watched, dimensions }};"""
"""It keeps the least value that IX asked for, and the last point."""


def _weights(draw: Draw) -> list[float]:
    return draw.sampler.choices((1.0, 1.0, 0.5, 3.0, 10.0), k=draw.size("d", DIMENSIONS))


def _near(draw: Draw) -> list[float]:
    return [to_places(draw.sampler.uniform(-4, 4), 1) for _ in draw.args["weights"]]


def _anywhere(draw: Draw) -> list[float]:
    unit = draw.aimed_magnitude() or one_of(1, unusual=(0, 1e-6, 1e3, 1e10)).draw(draw)
    return times(_near(draw), unit)


NearPoint = Annotated[RealVector, Kind(_near, "d")]
Point = Annotated[RealVector, Kind(_anywhere, "d")]


class Objective(NamedTuple):
    weights: Annotated[RealVector, Kind(_weights, "d")]
    centres: NearPoint
    valley: Annotated[Real, one_of(0.0, 0.0, 0.0, 1.0, 100.0)]
    offset: Annotated[
        Real, one_of(0.0, 0.0, 2.5, -1.0, -100.0, 1000.0, unusual=(1e10,), aimable=(1e-30, 1e4))
    ]

    def require_bounded(self) -> None:
        """Call it first: the specifications count on a finite function that has a minimum."""
        require(self.weights, "no-dimensions")
        require(math.isfinite(self.offset), "not-finite")
        leave_open(min(*self.weights, self.valley) < 0, "the function has no minimum")
        limit_to(len(self.weights), 5000, "dimensions")

    def at(self, x: RealVector) -> Real:
        bends = [later - earlier**2 for earlier, later in pairwise(x)]
        squares = [gap**2 for gap in difference(x, self.centres)]
        return self.offset + dot(self.weights, squares) + self.valley * dot(bends, bends)

    def size_at(self, x: RealVector) -> Real:
        """That of the terms that are rounded when the value is worked out in doubles."""
        return 1 + abs(self.offset) + self.at(x) - self.offset + self.valley * dot(x, x)

    def gradient(self, x: RealVector) -> RealVector:
        bends = [0, *(later - earlier**2 for earlier, later in pairwise(x)), 0]
        return [
            2 * weight * gap + 2 * self.valley * (bends[i] - 2 * x[i] * bends[i + 1])
            for i, (weight, gap) in enumerate(
                zip(self.weights, difference(x, self.centres), strict=True)
            )
        ]
