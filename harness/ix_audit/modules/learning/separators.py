"""Logistic regression and the linear support vector machine.

IX takes a fixed number of small steps and promises no optimum. So each fit is held only to what
such steps must reach: it may not lose to a plain rival, the line midway between the class means.
Nor may logistic regression lose to the descent that IX's guide describes, where that is stable.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

import numpy as np
from flint import arb, fmpq

from ix_audit.kit import (
    ITERATIVE,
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
    limit_to,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.causes import renamed
from ix_audit.kit.comparisons import Floats
from ix_audit.kit.exact import difference, dot, mean, transposed
from ix_audit.kit.points import doubles
from ix_audit.modules.learning.classes import (
    Classified,
    expect_likeliest,
    specify_second_classifier,
)
from ix_audit.modules.learning.kinds import (
    FEW_ROWS,
    Binary,
    OwnToolRows,
    Rows,
    ToolRows,
    TwoToolClasses,
)
from ix_audit.modules.learning.regression import Line

operations = Specifications()
Cost = Annotated[Real, one_of(1.0, 0.1, 10.0, 100.0, aimable=(1e-3, 1e4))]
RATE, STEPS = 0.01, 1000
"""IX's defaults for logistic regression."""
LOSS = "the log loss on the training rows"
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


def _loss_after_descent(points: Floats, signs: Floats, rate: float, steps: int) -> float:
    """From weights of 0. Stable steps do not magnify the rounding of doubles."""
    rows = np.c_[points, np.ones(len(points))] * signs[:, None]
    weights, pulls = np.zeros(rows.shape[1]), rate / len(rows) * rows.T
    for _ in range(steps):
        weights += pulls @ (1 / (1 + np.exp(rows @ weights)))
    return float(np.logaddexp(0, -rows @ weights).mean())


def _is_stable(points: Floats, rate: float) -> bool:
    """The loss bends by at most a quarter of the rows' mean square, with 1 for the bias."""
    return bool(rate * (1 + np.square(points).sum(axis=1).mean()) <= 4)


def expect_low_loss(
    given: Classified, x: RealMatrix, y: list[int], rate: float = RATE, steps: int = STEPS
) -> None:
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
    points, signs = doubles(x), np.where(np.equal(y, classes[1]), 1.0, -1.0)
    if _is_stable(points, rate):
        limit_to(steps * max(points.size, 1000), 200_000_000, "steps times numbers")
        due = _loss_after_descent(points, signs, rate, steps)
        if float(loss) > due + ITERATIVE:
            standardised = np.nan_to_num((points - points.mean(axis=0)) / points.std(axis=0))
            due = max(due, _loss_after_descent(standardised, signs, rate, steps))
        at_most(LOSS, loss, due, accuracy=ITERATIVE, scale=1)
        return
    descent = 4 * steps / (1 + mean([dot(row, row) for row in x]))
    bounds = (
        mean([(1 + (-margin).exp()).log() for margin in margins])
        + (length + bias**2 + len(x[0]) * max(map(abs, margins), key=float) ** 2) / (2 * descent)
        for margins, length, bias in rivals(x, y)
    )
    at_most(LOSS, loss, min(bounds, key=float))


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


def step_too_large(x: RealMatrix, part: str, rate: float = RATE) -> bool:
    """The rows are so long that IX's fixed step overshoots, as 0.01 does beyond a length of 20."""
    return part == LOSS and not _is_stable(doubles(x), rate)


def far_from_the_origin(x: RealMatrix, part: str) -> bool:
    """The rows' mean is over 1 from the origin, while IX's steps move the bias by at most 0.7 C."""
    return "wrong class" in part and bool(np.linalg.norm(doubles(x).mean(axis=0)) > 1)


def unequal_classes(y: list[int], part: str, c: Real = 1) -> bool:
    """One class has over twice the other's rows, and with C at most 1 the bias cannot follow."""
    return "wrong class" in part and c <= 1 and 3 * max(map(y.count, set(y))) > 2 * len(y)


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
        let made = $LogisticRegression::new();
        let paced = $made.with_learning_rate($rate);
        let mut model = $paced.with_max_iterations($steps);{_ON_OWN_ROWS}\
        let weights: Vec<f64> = model.weights.iter().flatten().copied().collect();
        let bias = model.bias;
    """,
    name="logistic_regression.fit",
    causes=[step_too_large],
)
def logistic_fit(
    *,
    y: Binary,
    x: Rows,
    rate: Annotated[float, one_of(RATE, RATE, 0.001, 0.1, aimable=(1e-6, 1))] = RATE,
    steps: Annotated[Unsigned, one_of(STEPS, 30, 300, aimable=(1, 3000))] = STEPS,
    answer: Answer[Logistic],
) -> None:
    require(rate > 0 and steps, "no-descent", "the rate or the number of steps is not positive")
    require(y and set(y) <= {0, 1}, "labels-other-than-0-and-1")
    weights, bias, predictions, probabilities = answer.get()
    expect_shape("the weights", weights, len(x[0]))
    expect_low_loss(Classified(predictions, probabilities), x, y, rate, steps)
    chances = [(1 + (score / 2).tanh()) / 2 for score in Line(weights, bias).at(x)]
    expect("the probability of class 1", [row[1] for row in probabilities], chances, scale=1)


class Mirrored(NamedTuple):
    predictions: list[int]
    probabilities: RealMatrix
    mirrored: RealMatrix
    """The probabilities after a fit to the rows in reverse order, with the two labels swapped."""


@operations.of(
    "ix_supervised::svm::LinearSVM::fit",
    rust="""
        let made = $LinearSVM::new();
        let mut model = $made.with_max_iterations($steps);"""
    + _ON_OWN_ROWS
    + """\
        let (n, d) = ($x.len(), $x[0].len());
        let reversed = Array2::from_shape_fn((n, d), |(i, j)| $x[n - 1 - i][j]);
        $model.fit(reversed, $y.iter().rev().map(|&label| usize::from(label == 0)).collect());
        let mirrored = $model.predict_proba();
    """,
    name="svm.fit",
    sizes=FEW_ROWS,
    causes=[far_from_the_origin, unequal_classes],
)
def svm_fit(
    *,
    y: Binary,
    x: Rows,
    c: Cost,
    steps: Annotated[Unsigned, one_of(1000, aimable=(1000, 3000))] = 1000,
    answer: Answer[Mirrored],
) -> None:
    require(y and set(y) <= {0, 1}, "labels-other-than-0-and-1")
    require(c > 0, "cost-not-positive")
    leave_open(steps < 1000, "it takes fewer steps than by default")
    predictions, probabilities, mirrored = answer.get()
    expect_likeliest(predictions, probabilities, [0, 1])
    expect("the total of each row's probabilities", list(map(sum, probabilities)), [1] * len(x))
    expect_few_errors(predictions, x, y, c)
    # Rounding decides whether a row on the margin counts in a step, which must then matter little.
    if c * (1 + max(dot(row, row) for row in x)) <= 2 * len(x):
        swapped = [row[::-1] for row in mirrored]
        expect("the mirrored fit's probabilities", swapped, probabilities, accuracy=0.005, scale=1)


class Estimated(NamedTuple):
    predictions: list[int]
    probabilities: RealMatrix
    algorithm: str


_TOOL_CAUSES = renamed(
    [labels_other_than_0_and_1, step_too_large, far_from_the_origin, unequal_classes],
    x="x_train",
    y="y_train",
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


@operations.tool("ix_supervised", causes=_TOOL_CAUSES, keeps_ties=True, sizes=FEW_ROWS)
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


specify_second_classifier(operations, "ix_supervised::svm::LinearSVM", "1.0")
specify_second_classifier(operations, "ix_supervised::logistic_regression::LogisticRegression")
