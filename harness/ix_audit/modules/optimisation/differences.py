"""Derivatives by finite differences. An answer may be as far off as the step makes it."""

from typing import Annotated

from flint import fmpq

from ix_audit.kit import (
    Answer,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    expect,
    expect_shape,
    limit_to,
    one_of,
)
from ix_audit.modules.optimisation.objective import CLOSURE, Objective, Point

operations = Specifications()
Step = Annotated[Real, one_of(1e-5, 1e-3, 1e-4, 1e-6, 1e-7, unusual=(0.1,), aimable=(1e-12, 1))]
ROUNDINGS = fmpq(16, 2**53)


def _expect_slopes(given: RealVector, f: Objective, x: RealVector, step: Real) -> None:
    """The third derivative is at most 24·valley·|x|, and each value of f is rounded."""
    expect_shape("the gradient", given, len(x))
    true, reach = f.gradient(x), max(map(abs, x)) + step
    rounding = ROUNDINGS * (f.size_at(x) + reach * max(map(abs, true))) / step
    expect(
        "the gradient", given, true, accuracy=1.0, scale=8 * f.valley * reach * step**2 + rounding
    )


@operations.of(
    "ix_math::calculus::numerical_gradient",
    rust=f"{CLOSURE}\n        let answer = $numerical_gradient(f, $x, $epsilon);",
)
def numerical_gradient(f: Objective, x: Point, epsilon: Step, answer: Answer[RealVector]) -> None:
    f.require_bounded()
    _expect_slopes(answer.get(), f, x, epsilon)


@operations.of(
    "ix_math::calculus::derivative",
    rust=f"""{CLOSURE}
        let along = |t: f64| f(&Array1::from(vec![t]));
        let answer = $derivative(along, $x[0], $epsilon);
    """,
)
def derivative(f: Objective, x: Point, epsilon: Step, answer: Answer[Real]) -> None:
    f.require_bounded()
    _expect_slopes(
        [answer.get()], Objective(f.weights[:1], f.centres[:1], 0, f.offset), x[:1], epsilon
    )


@operations.of(
    "ix_math::calculus::numerical_hessian",
    rust=f"{CLOSURE}\n        let answer = $numerical_hessian(f, $x, $epsilon);",
    sizes={"d": Sizes(1, 3, 6, 17)},
)
def numerical_hessian(f: Objective, x: Point, epsilon: Step, answer: Answer[RealMatrix]) -> None:
    f.require_bounded()
    size = len(x)
    limit_to(size, 300, "dimensions")
    expect_shape("the Hessian", answer.get(), size, size)
    true = [[fmpq()] * size for _ in x]
    for i, weight in enumerate(f.weights):
        true[i][i] += 2 * weight
        if i + 1 < size:
            true[i][i] += f.valley * (12 * x[i] ** 2 - 4 * x[i + 1])
            true[i + 1][i + 1] += 2 * f.valley
            true[i][i + 1] = true[i + 1][i] = -4 * f.valley * x[i]
    reach = max(map(abs, x)) + epsilon
    slope = max(map(abs, f.gradient(x))) + epsilon * max(abs(true[i][i]) for i in range(size))
    rounding = ROUNDINGS * (f.size_at(x) + reach * slope) / epsilon**2
    expect(
        "the Hessian", answer.get(), true, accuracy=1.0, scale=16 * f.valley * epsilon**2 + rounding
    )
