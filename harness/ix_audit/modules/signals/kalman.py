"""The Kalman filter."""

from typing import Annotated, NamedTuple

import numpy as np
from flint import arb_mat, ctx

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    Signal,
    Sizes,
    Specifications,
    expect_any,
    limit_to,
    one_of,
    require,
)
from ix_audit.kit.drawing import times
from ix_audit.kit.exact import PRECISION, identity, transposed
from ix_audit.modules.signals.limits import FEW_CALLS

operations = Specifications("ix_signal::kalman", accuracy=ITERATIVE)
MOST_MEASUREMENTS = 1_000
STEPS = """let mut model = $KalmanFilter::new($transition.len(), $observation.len());
let matrix = |rows: &Vec<Vec<f64>>| {
    Array2::from_shape_fn((rows.len(), rows[0].len()), |(i, j)| rows[i][j])
};
(model.transition, model.observation) = (matrix(&$transition), matrix(&$observation));
(model.control, model.covariance) = (matrix(&$control), matrix(&$covariance));
model.process_noise = matrix(&$process_noise);
model.measurement_noise = matrix(&$measurement_noise);
let mut states: Vec<Vec<f64>> = Vec::new();
for (measured, pushed) in $measurements.iter().zip($inputs.iter()) {
    let (measured, pushed) = (Array1::from(measured.clone()), Array1::from(pushed.clone()));
    let state = $model.step(measured, Some(&pushed));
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
        return [times(draw.noisy(np.zeros(width), 0.7, 2), unit) for _ in range(height)]

    return Kind(drawn, rows, columns)


def _covariance(dimension: str) -> Kind:
    def drawn(draw: Draw) -> list[list[float]]:
        root = np.array(_matrix(dimension, dimension).draw(draw))
        rows = (root @ root.T + np.eye(len(root)) / 4).round(4).tolist()
        return [times(row, _unit(draw) ** 2) for row in rows]

    return Kind(drawn, dimension, dimension, is_symmetric=True)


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
) -> Estimates:
    """From the state 0. Each step predicts, and then takes in its measurement."""
    require(all(each and each[0] for each in model) and measurements, "no-values")
    limit_to(len(measurements) * len(model.transition), MOST_MEASUREMENTS, "estimates")
    with ctx.workprec(PRECISION + 16 * len(measurements)):  # Balls widen at each step.
        f, h, b, q, r, p = map(arb_mat, model)
        x, states = arb_mat(f.nrows(), 1), []
        for measured, pushed in zip(measurements, inputs, strict=True):
            x, p = f * x + b * arb_mat([pushed]).transpose(), f * p * f.transpose() + q
            spread = h * p * h.transpose() + r
            require(spread.det() > 0, "no-noise", "the measurements' covariance is singular")
            gain = p * h.transpose() * spread.inv()
            x, p = x + gain * (arb_mat([measured]).transpose() - h * x), p - gain * h * p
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
