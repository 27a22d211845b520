"""Automatic derivatives of small programs. The truth runs forward, where IX's tape runs back."""

import math
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any, NamedTuple

import numpy as np
from flint import fmpq_mat

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Specifications,
    Unsigned,
    expect,
    leave_open,
    limit_to,
    one_of,
    require,
    up_to,
)
from ix_audit.kit.drawing import to_places

operations = Specifications()
STEPS = ("add", "sub", "mul", "mul", "matmul", "div_scalar", "sum", "mean", "variance")
LONG_PROGRAM = 12
"""Beyond it, each step adds, subtracts or multiplies by an input, so that powers grow slowly."""


@dataclass
class Dual:
    """A number, with its derivative by each entry of the inputs."""

    value: Real
    slopes: fmpq_mat

    def __add__(self, other: "Dual") -> "Dual":
        return Dual(self.value + other.value, self.slopes + other.slopes)

    def __sub__(self, other: "Dual") -> "Dual":
        return Dual(self.value - other.value, self.slopes - other.slopes)

    def __mul__(self, other: "Dual") -> "Dual":
        return Dual(self.value * other.value, self.slopes * other.value + other.slopes * self.value)

    def __truediv__(self, divisor: Real) -> "Dual":
        return Dual(self.value / divisor, self.slopes / divisor)


def applied(step: str, a: Any, b: Any, divisor: Real) -> Any:
    """One step, on NumPy arrays of any kind of number. Raises ValueError if shapes do not fit."""
    if step == "matmul" and (a.ndim, b.ndim) != (2, 2):
        raise ValueError
    if step == "variance":
        gaps = np.asarray(a - applied("mean", a, a, divisor))
        return applied("mean", np.asarray(gaps * gaps), a, divisor)
    if step in ("sum", "mean"):
        return np.asarray(a.sum() / (a.size if step == "mean" else 1))
    if step == "div_scalar":
        return np.asarray(a / np.asarray(divisor))
    return np.asarray(
        {"add": np.add, "sub": np.subtract, "mul": np.multiply, "matmul": np.matmul}[step](a, b)
    )


def _shapes(draw: Draw) -> list[list[int]]:
    """Of up to three inputs, which often broadcast or multiply with each other."""
    sampler = draw.sampler
    if sampler.is_aimed_at_an_edit and sampler.chance(0.4):
        whole = [sampler.randint(2, 3) for _ in range(sampler.randint(2, 3))]
        spread = [sampler.choice((1, length)) for length in whole[sampler.randint(0, 1) :]]
        return sampler.sample([whole, spread], 2)
    n, d = draw.size("n", up_to(4, 2)), draw.size("d", up_to(3))
    options = [[n, d], [d, n], [d, d], [n, 1], [1, d], [d], [1], [], [2, 1, d]]
    return [[n, d], *sampler.choices(options, k=sampler.randint(1, 2))]


def _entries(draw: Draw) -> list[float]:
    count = sum(int(np.prod(shape)) for shape in draw.args["shapes"])
    return [to_places(draw.noise(), 1) for _ in range(count)]


def _program(draw: Draw) -> list[list[Any]]:
    """Each step names two earlier tensors, inputs first. Seldom do their shapes not fit."""
    tensors, sampler = [np.ones(shape) for shape in draw.args["shapes"]], draw.sampler
    program: list[list[Any]] = []
    length, may_misfit = sampler.randint(1, 5), draw.rarely(0.1)
    length = (sampler.is_aimed_at_an_edit and sampler.aimed_size(300)) or length
    is_long = length > LONG_PROGRAM
    while len(program) < length:
        other = sampler.randrange(len(draw.args["shapes"] if is_long else tensors))
        pair = [len(tensors) - 1, other][:: sampler.choice((1, -1))]
        step = sampler.choice(("add", "sub", "mul") if is_long else STEPS)
        try:
            tensors.append(applied(step, tensors[pair[0]], tensors[pair[1]], 1))
        except ValueError:
            if may_misfit:
                sampler.mark("invalid")
                return [*program, [step, *pair]]
        else:
            program.append([step, *pair])
    return program


class Derivatives(NamedTuple):
    values: RealVector
    """The entries of the last tensor."""
    gradient: RealVector
    """Of their sum times `seed`, by the entries of the inputs."""
    sizes: list[list[int]]
    """The shape of the last tensor, and that of each input's gradient."""


@operations.of(
    "ix_autograd::ops::DiffContext::backward",
    rust="""
        let mode = $ix_autograd::mode::ExecutionMode::Train;
        let mut ctx = $ix_autograd::tape::DiffContext::new(mode);
        let mut entries = $entries.iter().copied().cycle();
        let mut handles = Vec::new();
        for shape in $shapes.iter() {
            let next = || entries.next().unwrap_or(0.0);
            let mut array = ndarray::ArrayD::from_shape_simple_fn(shape.clone(), next);
            if $program.len() % 2 == 0 {
                let by_columns = array.t().as_standard_layout().into_owned();
                array = by_columns.reversed_axes();
            }
            let tensor = $ix_autograd::tensor::Tensor::from_array_with_grad(array);
            let handle = $input(ctx, tensor);
            handles.push(handle);
        }
        for (step, first, second) in $program.iter() {
            let (a, b) = (handles[first % handles.len()], handles[second % handles.len()]);
            let handle = match step.as_str() {
                "add" => $add(ctx, a, b),
                "sub" => $sub(ctx, a, b),
                "mul" => $mul(ctx, a, b),
                "matmul" => $matmul(ctx, a, b),
                "div_scalar" => $div_scalar(ctx, a, $divisor),
                "sum" => $sum(ctx, a),
                "mean" => $mean(ctx, a),
                _ => $variance(ctx, a),
            };
            handles.push(handle);
        }
        let output = handles[handles.len() - 1];
        let result = ctx.tape.get(output).expect("the last tensor").value.as_f64().clone();
        let total = $sum(ctx, output);
        let found = $ctx.backward(total, ndarray::arr0($seed).into_dyn());
        let values: Vec<f64> = result.iter().copied().collect();
        let mut gradient: Vec<f64> = Vec::new();
        let mut sizes: Vec<Vec<usize>> = vec![result.shape().to_vec()];
        for (handle, shape) in handles.iter().zip($shapes.iter()) {
            let array = found.get(handle).cloned().unwrap_or(ndarray::ArrayD::zeros(shape.clone()));
            gradient.extend(array.iter());
            sizes.push(array.shape().to_vec());
        }
    """,
    name="autograd.backward",
    accuracy=1e-10,
)
def backward(
    shapes: Annotated[list[list[Unsigned]], Kind(_shapes)],
    entries: Annotated[RealVector, Kind(_entries)],
    program: Annotated[list[tuple[str, Unsigned, Unsigned]], Kind(_program)],
    divisor: Annotated[Real, one_of(2.0, -3.0, 0.1, unusual=(0.0,))],
    seed: Annotated[Real, one_of(1.0, 1.0, -0.5, 3.0, aimable=(1e-30, 1e30))],
    answer: Answer[Derivatives],
) -> None:
    counts = [math.prod(shape) for shape in shapes]
    total = len(entries)
    leave_open(sum(counts) != total or not all(counts), "the entries do not fill the shapes")
    limit_to(total, 1000, "numbers")
    limit_to(len(program), 2000, "steps")
    duals = (
        Dual(value, fmpq_mat([[int(i == j) for j in range(total)]]))
        for i, value in enumerate(entries)
    )
    tensors = [
        np.array(list(islice(duals, count))).reshape(shape)
        for shape, count in zip(shapes, counts, strict=True)
    ]
    for step, first, second in program:
        a, b = tensors[first % len(tensors)], tensors[second % len(tensors)]
        limit_to(max(each.value.height_bits() for each in (*a.flat, *b.flat)), 200_000, "bits")
        require(divisor or step != "div_scalar", "division-by-zero")
        try:
            tensors.append(applied(step, a, b, divisor))
        except ValueError:
            require(False, "shapes-do-not-fit")
    last = tensors[-1]
    gradient = [seed * slope for slope in last.sum().slopes.entries()]
    true = Derivatives([each.value for each in last.flat], gradient, [list(last.shape), *shapes])
    given = answer.get(could_be=true)
    expect("the values", given.values, true.values, scale=1)
    expect("the gradient", given.gradient, gradient, scale=seed)
    expect("the shapes", given.sizes, true.sizes)
