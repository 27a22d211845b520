"""The Kalman filter."""

from typing import Annotated, NamedTuple

import numpy as np
from flint import arb_mat

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Signal,
    Sizes,
    Specifications,
    Unsigned,
    expect_any,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.drawing import times
from ix_audit.kit.exact import identity, transposed
from ix_audit.modules.signals.limits import FEW_CALLS

operations = Specifications("ix_signal::kalman", accuracy=ITERATIVE)
MOST_PRODUCTS = 4_000_000
STEPS = """let mut model = $KalmanFilter::new($transition.len(), $observation.len());
let matrix = |rows: &Vec<Vec<f64>>| {
    Array2::from_shape_fn((rows.len(), rows[0].len()), |(i, j)| rows[i][j])
};
(model.transition, model.observation) = (matrix(&$transition), matrix(&$observation));
(model.control, model.covariance) = (matrix(&$control), matrix(&$covariance));
model.process_noise = matrix(&$process_noise);
model.measurement_noise = matrix(&$measurement_noise);
if !$start.is_empty() {
    model.state = Array1::from($start.clone());
}
let mut states: Vec<Vec<f64>> = Vec::new();
for (measured, pushed) in $measurements.iter().zip($inputs.iter()) {
    if states.len() + 1 == $changes_at {
        model.transition /= 2.0;
        model.measurement_noise *= 4.0;
    }
    let (measured, pushed) = (Array1::from(measured.clone()), Array1::from(pushed.clone()));
    let input = pushed.iter().any(|&value| value != 0.0).then_some(&pushed);
    let state = $model.step(measured, input);
    states.push(state.to_vec());
}
let last_covariance: Array2<f64> = model.covariance;"""
TRACKING = """let mut model = $constant_velocity_1d();
let measured: Vec<Array1<f64>> = $positions.iter().map(|&x| Array1::from(vec![x])).collect();
let answer = $model.filter(measured);"""
Variance = Annotated[Real, one_of(1.0, 0.01, 0.25, 4.0, 100.0, 1e-4, aimable=(1e-6, 1e6))]


def _unit(draw: Draw) -> float:
    """Of the states and measurements of one call."""
    if "unit" not in draw.sizes:
        scale = draw.structure({"0": 8, "3": 1, "-3": 1, "-7": 1})
        draw.sizes["unit"] = int(scale)
    return 10.0 ** draw.sizes["unit"]


def _matrix(rows: str, columns: str, has_unit: bool = False) -> Kind:
    def drawn(draw: Draw) -> list[list[float]]:
        height, width = (draw.size(each, Sizes(1, 3, 5, 10)) for each in (rows, columns))
        unit = _unit(draw) if has_unit else 1
        entries = np.reshape(draw.noisy(np.zeros(height * width), 0.7, 2), (height, width))
        if draw.sampler.is_aimed_at_an_edit:
            ones, gaps = np.eye(height, width), draw.uniforms(height)[:, None] < 0.5
            shapes = (entries, entries, ones, entries * ones, np.triu(entries), entries * gaps)
            entries = draw.sampler.choice(shapes)
        return times(entries.tolist(), unit)

    return Kind(drawn, rows, columns)


def _covariance(dimension: str) -> Kind:
    def drawn(draw: Draw) -> list[list[float]]:
        root = np.array(_matrix(dimension, dimension).draw(draw))
        rows = (root @ root.T + np.eye(len(root)) / 4).round(4).tolist()
        return [times(row, _unit(draw) ** 2) for row in rows]

    return Kind(drawn, dimension, dimension, is_symmetric=True)


def _start(draw: Draw) -> list[float] | None:
    values = times(draw.noisy(np.zeros(draw.sizes["d"]), 3, 2), _unit(draw))
    return values if draw.sampler.chance(0.6) else None


def _step_of_change(draw: Draw) -> int:
    """Often late, when the gain has settled."""
    steps = draw.sizes["n"]
    return draw.sampler.choice((0, steps // 2, steps - 1))


class Model(NamedTuple):
    transition: Annotated[RealMatrix, _matrix("d", "d")]
    observation: Annotated[RealMatrix, _matrix("m", "d")]
    control: Annotated[RealMatrix, _matrix("d", "k")]
    process_noise: Annotated[RealMatrix, _covariance("d")]
    measurement_noise: Annotated[RealMatrix, _covariance("m")]
    covariance: Annotated[RealMatrix, _covariance("d")]


class Estimates(NamedTuple):
    states: RealMatrix
    last_covariance: RealMatrix


def tiny_variance(model: Model, panic: str) -> bool:
    """The measurements' variance is below 1e-12, and IX takes their covariance for singular."""
    return float(model.measurement_noise[-1][-1]) < 1e-11 and "singular" in panic


@operations.of(
    "KalmanFilter::step", rust=STEPS, sizes={"n": Sizes(1, 6, 30, 300)}, causes=[tiny_variance]
)
def step(
    model: Model,
    measurements: Annotated[RealMatrix, _matrix("n", "m", has_unit=True)],
    inputs: Annotated[RealMatrix, _matrix("n", "k", has_unit=True)],
    start: Annotated[RealVector, Kind(_start, "d")] = [],  # noqa: B006
    changes_at: Annotated[Unsigned, Kind(_step_of_change)] = 0,
) -> Estimates:
    """Each step predicts, and then takes in its measurement. An input of zeros is passed as none.

    At the step `changes_at`, the transition is halved and the measurements' noise is doubled.
    """
    require(all(each and each[0] for each in model) and measurements, "no-values")
    order = max(len(model.transition), len(model.observation), 6)
    limit_to(len(measurements) * order**3, MOST_PRODUCTS, "products")
    f, h, b, q, r, p = map(arb_mat, model)
    x, states = arb_mat([start or [0] * f.nrows()]).transpose(), []
    for count, (measured, pushed) in enumerate(zip(measurements, inputs, strict=True), 1):
        if count == changes_at:
            f, r = f / 2, r * 4
        x, p = f * x + b * arb_mat([pushed]).transpose(), f * p * f.transpose() + q
        spread = h * p * h.transpose() + r
        require(spread.det() > 0, "no-noise", "the measurements' covariance is singular")
        gain = p * h.transpose() * spread.inv()
        # Balls would widen at each step, and their middles have 40 digits more than doubles.
        x, p = (
            (x + gain * (arb_mat([measured]).transpose() - h * x)).mid(),
            (p - gain * h * p).mid(),
        )
        states.append(x.entries())
    return Estimates(states, p.tolist())


@operations.of(rust=TRACKING, sizes={"n": Sizes(2, 12, 40, 300)}, fields=FEW_CALLS)
def constant_velocity_1d(
    answer: Answer[RealMatrix],
    process_noise: Variance,
    measurement_noise: Variance,
    dt: Annotated[Real, one_of(1.0, 0.1, 0.02, 5.0, aimable=(1e-4, 10))],
    positions: Signal,
) -> None:
    """The acceleration is white noise, or is constant over each step."""
    require(positions, "no-values")

    def states(*noise: Real) -> RealMatrix:
        a, b, c = (process_noise * each for each in noise)
        moves, noises = [[1, dt], [0, 1]], ([[a, b], [b, c]], [[measurement_noise]])
        model = Model(moves, [[1, 0]], [[0], [0]], *noises, identity(2))
        return step(model, transposed([positions]), [[0]] * len(positions)).states

    noises = ((dt**3 / 3, dt**2 / 2, dt), (dt**4 / 4, dt**3 / 2, dt**2))
    expect_any("the track", answer.get(), (states(*noise) for noise in noises))
