"""Logistic regression and the linear support vector machine.

IX takes a fixed number of small steps and promises no optimum. So each fit is held only to what
such steps must reach: it may not lose to a plain rival, the line midway between the class means.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

import numpy as np
from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Real,
    RealMatrix,
    RealVector,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.causes import renamed
from ix_audit.kit.exact import difference, dot, mean, transposed
from ix_audit.kit.points import doubles
from ix_audit.modules.learning.classes import Classified, expect_likeliest
from ix_audit.modules.learning.kinds import Binary, OwnToolRows, Rows, ToolRows, TwoToolClasses
from ix_audit.modules.learning.regression import Line

operations = Specifications()
Cost = Annotated[Real, one_of(1.0, 0.1, 10.0, 100.0)]
DESCENT = fmpq(10)
"""IX's learning rate for logistic regression, times its number of steps."""
LEAST_PROBABILITY = fmpq(1, 10**16)


def two_classes(y: list[int]) -> list[int]:
    require(y, "no-rows")
    require(len(set(y)) <= 2, "more-than-two-classes")
    is_usual = set(y) <= {0, 1}
    may_refuse(not is_usual, "the labels are not 0 and 1")
    leave_open(len(set(y)) == 1 and not is_usual, "there is only one class")
    return [0, 1] if is_usual else sorted(set(y))


def rivals(x: RealMatrix, y: list[int]) -> Iterator[tuple[RealVector, Real, Real]]:
    """For a few lines: the margin of each row, the weights' squared length, and the bias."""
    second = two_classes(y)[1]
    signs = [1 if label == second else -1 for label in y]
    for bias in (-1, 0, 1):
        yield [arb(sign * bias) for sign in signs], 0, bias
    groups = [[row for row, each in zip(x, signs, strict=True) if each == sign] for sign in (-1, 1)]
    low, high = ([mean(values) for values in transposed(group)] for group in groups)
    if low and high and low != high:
        gap = difference(high, low)
        weights = [2 * each / dot(gap, gap) for each in gap]
        line = Line(weights, 1 - dot(weights, high))
        margins = list(np.multiply(line.at(x), signs))
        for factor in (fmpq(1, 2), 1, 2):
            yield (
                [factor * each for each in margins],
                factor**2 * dot(weights, weights),
                factor * line.bias,
            )


def expect_low_loss(given: Classified, x: RealMatrix, y: list[int]) -> None:
    """Stable descent ends below any rival's loss plus its squared length over twice the descent.

    The length allows for a descent on these columns, and for one on standardised columns.
    """
    classes = two_classes(y)
    expect_shape("the predictions", given.predictions, len(x))
    expect_likeliest(*given, classes)
    expect(
        "the total of each row's probabilities", list(map(sum, given.probabilities)), [1] * len(x)
    )
    chances = (row[classes.index(label)] for row, label in zip(given.probabilities, y, strict=True))
    loss = -mean([arb(max(chance, LEAST_PROBABILITY)).log() for chance in chances])
    descent = min(DESCENT, 4000 / (1 + mean([dot(row, row) for row in x])))
    bounds = (
        mean([(1 + (-margin).exp()).log() for margin in margins])
        + (length + bias**2 + len(x[0]) * max(map(abs, margins), key=float) ** 2) / (2 * descent)
        for margins, length, bias in rivals(x, y)
    )
    at_most("the log loss on the training rows", loss, min(bounds, key=float))


def expect_few_errors(predictions: list[int], x: RealMatrix, y: list[int], c: Real) -> None:
    """Each error costs at least 1 in hinge loss, whether C multiplies their sum or their mean."""
    expect_shape("the predictions", predictions, len(x))
    demand(set(predictions) <= set(two_classes(y)), "a predicted class is not among the labels")
    objectives = (
        len(x) * length / (2 * c) + sum(1 - margin for margin in margins if margin < 1)
        for margins, length, _ in rivals(x, y)
    )
    errors = sum(map(int.__ne__, predictions, y))
    at_most("the number of training rows in the wrong class", errors, min(objectives, key=float))


def labels_other_than_0_and_1(y: list[int], part: str) -> bool:
    """The two labels are not 0 and 1, which are all that IX predicts."""
    return not set(y) <= {0, 1}


def step_too_large(x: RealMatrix, part: str) -> bool:
    """The rows are longer than 20 on average, so that IX's fixed step of 0.01 overshoots."""
    return "log loss" in part and bool(np.square(doubles(x)).sum(axis=1).mean() > 400)


def far_from_the_origin(x: RealMatrix, part: str) -> bool:
    """The rows' mean is over 1 from the origin, while IX's steps move the bias by at most 0.7 C."""
    return "wrong class" in part and bool(np.linalg.norm(doubles(x).mean(axis=0)) > 1)


class Logistic(NamedTuple):
    weights: RealVector
    bias: Real
    predictions: list[int]
    probabilities: RealMatrix


_ON_OWN_ROWS = """
        $model.fit();
        let predictions = $model.predict();
        let probabilities = $model.predict_proba();
"""


@operations.of(
    "ix_supervised::logistic_regression::LogisticRegression::fit",
    rust=f"""
        let mut model = $LogisticRegression::new();{_ON_OWN_ROWS}\
        let weights: Vec<f64> = model.weights.iter().flatten().copied().collect();
        let bias = model.bias;
    """,
    name="logistic_regression.fit",
    causes=[step_too_large],
)
def logistic_fit(y: Binary, x: Rows, answer: Answer[Logistic]) -> None:
    require(y and set(y) <= {0, 1}, "labels-other-than-0-and-1")
    weights, bias, predictions, probabilities = answer.get()
    expect_shape("the weights", weights, len(x[0]))
    expect_low_loss(Classified(predictions, probabilities), x, y)
    chances = [(1 + (score / 2).tanh()) / 2 for score in Line(weights, bias).at(x)]
    expect("the probability of class 1", [row[1] for row in probabilities], chances, scale=1)


@operations.of(
    "ix_supervised::svm::LinearSVM::fit",
    rust="""
        let made = $LinearSVM::new();
        let mut model = $made.with_max_iterations($steps);"""
    + _ON_OWN_ROWS,
    name="svm.fit",
    causes=[far_from_the_origin],
)
def svm_fit(
    *,
    y: Binary,
    x: Rows,
    c: Cost,
    steps: Annotated[Unsigned, one_of(1000)] = 1000,
    answer: Answer[Classified],
) -> None:
    require(y and set(y) <= {0, 1}, "labels-other-than-0-and-1")
    require(c > 0, "cost-not-positive")
    leave_open(steps < 1000, "it takes fewer steps than by default")
    predictions, probabilities = answer.get()
    expect_likeliest(predictions, probabilities, [0, 1])
    expect("the total of each row's probabilities", list(map(sum, probabilities)), [1] * len(x))
    expect_few_errors(predictions, x, y, c)


class Estimated(NamedTuple):
    predictions: list[int]
    probabilities: RealMatrix
    algorithm: str


_TOOL_CAUSES = renamed(
    [labels_other_than_0_and_1, step_too_large, far_from_the_origin], x="x_train", y="y_train"
)
_OTHER_ROWS = "the fit can be measured only where x_test repeats x_train"


@operations.tool("ix_supervised", causes=_TOOL_CAUSES, keeps_ties=True)
def logistic_regression(
    operation: Literal["logistic_regression"],
    y_train: TwoToolClasses,
    x_train: ToolRows,
    x_test: OwnToolRows,
    answer: Answer[Estimated],
) -> None:
    require(x_test, "no-rows")
    two_classes(y_train)
    given = answer.get()
    expect("the algorithm", given.algorithm, operation)
    leave_open(x_test != x_train, _OTHER_ROWS)
    expect_low_loss(Classified(*given[:2]), x_train, y_train)


class Separated(NamedTuple):
    predictions: list[int]
    algorithm: str
    c: Real


@operations.tool("ix_supervised", causes=_TOOL_CAUSES, keeps_ties=True)
def svm(
    *,
    operation: Literal["svm"],
    y_train: TwoToolClasses,
    x_train: ToolRows,
    x_test: OwnToolRows,
    c: Cost = 1.0,
    answer: Answer[Separated],
) -> None:
    require(x_test, "no-rows")
    require(c > 0, "cost-not-positive")
    two_classes(y_train)
    given = answer.get()
    expect("the algorithm and C", given[1:], (operation, c))
    leave_open(x_test != x_train, _OTHER_ROWS)
    expect_few_errors(given.predictions, x_train, y_train, c)
