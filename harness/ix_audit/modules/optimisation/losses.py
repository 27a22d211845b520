"""Losses with their gradients: IX's four differentiable tools, and `ix_autograd_run`."""

from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from flint import fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Number,
    Real,
    Reals,
    RealVector,
    Specifications,
    expect,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import centred, dot, mean, product, transposed
from ix_audit.kit.kinds.columns import column, measurements, reals
from ix_audit.kit.kinds.tables import table

operations = Specifications()
MOST_ENTRIES = 200_000
LONGEST_CONSTANT = 64


def _mean_square(gaps: RealVector) -> tuple[Real, RealVector]:
    return dot(gaps, gaps) / len(gaps), [2 * gap / len(gaps) for gap in gaps]


def _variance(x: RealVector) -> tuple[Real, RealVector]:
    is_noise = len(x) > LONGEST_CONSTANT and len(set(x)) == 1
    leave_open(is_noise, "the variance of so many equal values is only the rounding of their sum")
    return _mean_square(centred(x))


class Pass(NamedTuple):
    output: Real
    gradient: RealVector
    nodes: int
    """How many the tape holds."""


_TOOLS = {
    '"mean"': "$ix_autograd::tools::stats_mean::StatsMeanTool",
    '"variance"': "$StatsVarianceTool",
    '"mse"': "$ix_autograd::tools::mse_loss::MseLossTool",
    "_": "$ix_autograd::tools::linear_regression::LinearRegressionTool",
}
_ARM = """\
            {0} => {{
                let chosen: {1} = {1};
                let outputs = $chosen.forward(ctx, inputs);
                let slopes = $chosen.backward(ctx, seeds);
                (outputs, slopes)
            }}"""


def upstream_ignored(upstream: Real, part: str) -> bool:
    """The gradient handed in from the next step is not 1, and IX always starts from 1."""
    return part == "the gradient" and upstream != 1


@operations.of(
    "ix_autograd::tools::stats_variance::StatsVarianceTool::backward",
    rust="""
        let targets = vec![$target; $x.len()];
        let (x_s, y_s) = (&$x[..], &targets[..]);
        let named = [("x", x_s), ("pred", x_s), ("target", y_s), ("y", y_s)];
        let mut inputs = std::collections::HashMap::new();
        for (name, values) in named.into_iter().chain([("w", &[1.0][..]), ("b", &[0.0][..])]) {
            let width = if $tool != "linear_regression" && values.len() % 2 == 0 { 2 } else { 1 };
            let shape = (width, values.len() / width);
            let by_columns = Array2::from_shape_fn(shape, |(j, i)| values[i * width + j]);
            let array = by_columns.reversed_axes().into_dyn();
            let tensor = $ix_autograd::tensor::Tensor::from_array_with_grad(array);
            inputs.insert(name.to_string(), tensor);
        }
        let mut ctx = $ix_autograd::tape::DiffContext::new($mode);
        let scalar = $ix_autograd::tensor::Tensor::from_array(ndarray::arr0($upstream).into_dyn());
        let key = if $tool == "mean" || $tool == "variance" { $tool.as_str() } else { "loss" };
        let seeds = [(key.to_string(), scalar)].into_iter().collect();
        let (outputs, slopes) = match $tool.as_str() {
ARMS
        };
        let output: f64 = outputs[key].as_f64().sum();
        let input = if $tool == "mse" { "pred" } else { "x" };
        let gradient: Vec<f64> = slopes[input].as_f64().iter().copied().collect();
        let nodes: usize = ctx.tape.len();
    """.replace("ARMS", "\n".join(map(_ARM.format, _TOOLS, _TOOLS.values()))),
    name="autograd.tool",
    causes=[upstream_ignored],
)
def differentiable_tool(
    tool: Literal["variance", "mean", "mse", "linear_regression"],
    x: Reals,
    target: Number,
    upstream: Annotated[Real, one_of(1.0, 1.0, 1.0, 2.0, -0.5)],
    mode: Literal["train", "eager", "mixed", "verify_finite_diff"],
    answer: Answer[Pass],
) -> None:
    """The regression has the weight 1 and the bias 0, so that its loss is the squared error."""
    require(x, "no-values")
    may_refuse(mode == "eager", "this mode is described as keeping no tape")
    gaps = [each - target for each in x]
    output, slopes = _variance(x) if tool == "variance" else _mean_square(gaps)
    if tool == "mean":
        output, slopes = mean(x), [fmpq(1, len(x))] * len(x)
    expect("the output", answer.get().output, output)
    expect("the gradient", answer.get().gradient, [upstream * slope for slope in slopes])


def _exact(tensor: Any) -> Any:
    """A number or nested lists as an array. Rows of different lengths have no shape."""
    array = np.array(tensor, dtype=object)
    require(not any(isinstance(each, list) for each in array.flat), "ragged-rows")
    require(array.size, "no-values")
    leave_open(array.size > MOST_ENTRIES, f"an input holds over {MOST_ENTRIES:,} numbers")
    may_refuse(array.ndim > 2, "the schema allows two dimensions at most")
    return np.asarray(array + np.asarray(fmpq()))


def _like(tensor: Any, entries: Any) -> Any:
    return np.array(entries, dtype=object).reshape(tensor.shape).tolist()


class OfX(NamedTuple):
    x: Any


class Spread(NamedTuple):
    variance: Real


class VarianceReply(NamedTuple):
    tool: str
    forward: Spread
    gradients: OfX


def _tensor(draw: Draw) -> dict[str, Any]:
    return {"x": draw.sampler.choice((reals(), table())).draw(draw)}


@operations.tool("ix_autograd_run")
def variance(
    tool: Literal["stats_variance"], inputs: Annotated[OfX, Kind(_tensor)]
) -> VarianceReply:
    x = _exact(inputs.x)
    value, slopes = _variance(list(x.flat))
    return VarianceReply(tool, Spread(value), OfX(_like(x, slopes)))


class Regression(NamedTuple):
    x: Any
    w: Any
    b: Any
    y: Any


class Fit(NamedTuple):
    y_hat: Any
    loss: Real


class Slopes(NamedTuple):
    x: Any
    w: Any
    b: Any


class RegressionReply(NamedTuple):
    tool: str
    forward: Fit
    gradients: Slopes


def _regression(draw: Draw) -> dict[str, Any]:
    """The schema allows each input as a number, a list or a table, and people write all three."""
    x = table().draw(draw)
    w, y, (b,) = measurements(draw, len(x[0])), column(draw, len(x)), measurements(draw, 1)
    if not draw.is_plain and draw.sampler.chance(0.03):
        draw.sampler.mark("invalid")
        draw.sampler.choice((w, y)).append(1.0)
    layout = draw.structure({"columns": 6, "flat targets": 3, "flat weights": 1})
    return {
        "x": x,
        "w": w if layout == "flat weights" else transposed([w]),
        "b": draw.sampler.choice(([[b]], [b], b)),
        "y": transposed([y]) if layout == "columns" else y,
    }


def flat_targets(inputs: Regression, part: str) -> bool:
    """The targets are a flat list, so IX compares every prediction with every target."""
    return np.ndim(inputs.y) == 1 and part != "forward.y_hat"


@operations.tool("ix_autograd_run", causes=[flat_targets])
def regression(
    tool: Literal["linear_regression"], inputs: Annotated[Regression, Kind(_regression)]
) -> RegressionReply:
    x, w, b, y = map(_exact, inputs)
    require(x.ndim == 2 and w.ndim and y.ndim, "shapes-do-not-fit")
    require((len(y), len(w)) == x.shape, "shapes-do-not-fit")
    may_refuse(w.ndim == 1 or y.ndim == 1, "the weights or the targets are not a column")
    weights, targets = w.reshape(len(w), -1), y.reshape(len(y), -1)
    leave_open(weights.shape[1] * targets.shape[1] * b.size > 1, "there are several outputs")
    predictions = np.array(product(x.tolist(), weights.tolist())) + b.reshape(1, 1)
    loss, slopes = _mean_square(list((predictions - targets).flat))
    by_x = product(transposed([slopes]), weights.T.tolist())
    gradients = Slopes(by_x, _like(w, product([slopes], x.tolist())), _like(b, sum(slopes)))
    y_hat = predictions.reshape(len(x), *w.shape[1:]).tolist()
    return RegressionReply(tool, Fit(y_hat, loss), gradients)
