"""Measures of how good predictions are."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from flint import fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Labels,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    permuting,
    require,
)
from ix_audit.kit.exact import centred, difference, dot, mean, sqrt, transposed
from ix_audit.kit.kinds.columns import labels
from ix_audit.modules.learning.classes import columns_of
from ix_audit.modules.learning.kinds import signed

operations = Specifications()


def _estimates(draw: Draw) -> list[float]:
    values = draw.args["y_true"]
    error = draw.sampler.choice((0, 0.05, 0.3, 2)) * (max(values) - min(values) or 1)
    return [float(f"{value + error * draw.noise():.12g}") for value in values]


def _guesses(draw: Draw) -> list[int]:
    share_right = draw.sampler.choice((1, 0.7, 0.7, 0))
    pairs = zip(draw.args["y_true"], labels().draw(draw), strict=True)
    return [true if draw.sampler.chance(share_right) else other for true, other in pairs]


Estimates = Annotated[RealVector, Kind(_estimates, "n")]
Guesses = Annotated[list[Unsigned], Kind(_guesses, "n")]
ToolLabels = Annotated[list[int], signed(labels())]
ToolGuesses = Annotated[list[int], Kind(_guesses, "n")]
Class = Annotated[
    Unsigned, Kind(lambda draw: draw.sampler.randint(0, max(1, *draw.args["y_true"])))
]


class Errors(NamedTuple):
    mse: Real
    rmse: Real
    r_squared: Real


def errors_of(y_true: RealVector, y_pred: RealVector) -> Errors:
    """IX's contract gives a constant target an R² of 0."""
    require(y_true, "no-rows")
    misses, deviations = difference(y_true, y_pred), centred(y_true)
    missed, spread = dot(misses, misses), dot(deviations, deviations)
    return Errors(missed / len(misses), sqrt(missed / len(misses)), spread and 1 - missed / spread)


def tiny_target(y_true: RealVector, part: str) -> bool:
    """The target's squared deviations total less than 1e-12, which IX takes for a constant."""
    return part == "r_squared" and dot(centred(y_true), centred(y_true)) * 10**12 < 1


class AllErrors(NamedTuple):
    mse: Real
    rmse: Real
    r_squared: Real
    mae: Real


@operations.of(
    "ix_supervised::metrics::r_squared",
    rust="""
        let mse = $mse();
        let rmse = $rmse();
        let r_squared = $r_squared();
        let mae = $mae();
    """,
    keeps_ties=True,
    causes=[tiny_target],
    relations=[permuting("n", "mse", "mae")],
    examples=[dict.fromkeys(("y_true", "y_pred"), [5e-7, -5e-7] * 2)],  # At the threshold itself.
)
def errors(y_true: Reals, y_pred: Estimates) -> AllErrors:
    return AllErrors(*errors_of(y_true, y_pred), mean(list(map(abs, difference(y_true, y_pred)))))


@operations.tool("ix_supervised", keeps_ties=True, causes=[tiny_target])
def squared_errors(
    operation: Literal["metrics"], metric_type: Literal["mse"], y_true: Reals, y_pred: Estimates
) -> Errors:
    return errors_of(y_true, y_pred)


class Scored(NamedTuple):
    accuracy: Real
    precision: Real
    recall: Real
    f1: Real


@operations.of(
    "ix_supervised::metrics::f1_score",
    rust="""
        let accuracy = $accuracy();
        let precision = $precision($y_true, $y_pred, $label);
        let recall = $recall($y_true, $y_pred, $label);
        let f1 = $f1_score($y_true, $y_pred, $label);
    """,
)
def scores(y_true: Labels, y_pred: Guesses, label: Class) -> Scored:
    """A share of nothing is 0."""
    require(y_true, "no-rows")
    right = [true for true, guess in zip(y_true, y_pred, strict=True) if true == guess]
    hits, guessed, actual = (each.count(label) for each in (right, y_pred, y_true))
    shares = ((hits, guessed), (hits, actual), (2 * hits, guessed + actual))
    return Scored(
        fmpq(len(right), len(y_true)), *(fmpq(part, whole or 1) for part, whole in shares)
    )


def negative_label(y_true: list[int], y_pred: list[int]) -> bool:
    """A label is negative, and the tool turns it into 0."""
    return min(y_true + y_pred) < 0


@operations.tool("ix_supervised", causes=[negative_label])
def class_scores(
    operation: Literal["metrics"],
    metric_type: Literal["accuracy"],
    y_true: ToolLabels,
    y_pred: ToolGuesses,
    class_: Class = 1,
) -> Scored:
    columns_of(y_true, y_pred)
    return scores(y_true, y_pred, class_)


def averaged(y_true: list[int], y_pred: list[int], weights: Mapping[int, int]) -> Scored:
    """The scores of the classes, averaged with these weights."""
    table = transposed(scores(y_true, y_pred, label) for label in weights)
    return Scored(*(dot(row, weights.values()) / sum(weights.values()) for row in table))


def absent_class(y_true: list[int], y_pred: list[int], avg: str, part: str) -> bool:
    """A number below the largest label is unused, and IX averages it in with a score of 0."""
    return avg == "macro" and not set(range(max(y_true + y_pred))) <= {*y_true, *y_pred}


@operations.of(
    "ix_supervised::metrics::f1_avg",
    rust="""
        let accuracy = $accuracy($y_true, $y_pred);
        let precision = $precision_avg();
        let recall = $recall_avg();
        let f1 = $f1_avg();
    """,
    causes=[absent_class],
)
def averages(y_true: Labels, y_pred: Guesses, avg: Literal["macro", "weighted"]) -> Scored:
    columns_of(y_true, y_pred)
    return averaged(
        y_true, y_pred, dict.fromkeys(y_true + y_pred, 1) if avg == "macro" else Counter(y_true)
    )


class Report(NamedTuple):
    precision: RealVector
    recall: RealVector
    f1: RealVector
    support: list[int]


class Confusion(NamedTuple):
    confusion_matrix: list[list[int]]
    accuracy: Real
    per_class: Report
    display: str


def expect_confusion(
    given: Confusion, y_true: list[int], y_pred: list[int], classes: list[int]
) -> None:
    pairs = Counter(zip(y_true, y_pred, strict=True))
    matrix = [[pairs[true, guess] for guess in classes] for true in classes]
    accuracies, *shares = transposed(scores(y_true, y_pred, label) for label in classes)
    expect("the confusion matrix", given.confusion_matrix, matrix)
    expect("the accuracy", given.accuracy, accuracies[0])
    expect("the scores of each class", given.per_class, [*shares, list(map(sum, matrix))])
    shown = [classes, *([label, *row] for label, row in zip(classes, matrix, strict=True))]
    lines = (list(map(int, re.findall(r"-?\d+\b", line))) for line in given.display.split("\n"))
    demand(list(filter(None, lines)) == shown, "the text does not show the matrix")


def _classes(y_true: list[int], y_pred: list[int], count: int | None) -> list[int]:
    columns = columns_of(y_true, y_pred, *([[count - 1]] if count else []))
    require(count is None or columns[-1] < count, "label-beyond-the-classes")
    return columns


ClassCount = Annotated[
    Unsigned,
    Kind(
        lambda draw: max(0, *draw.args["y_true"], *draw.args["y_pred"]) + draw.sampler.randint(1, 2)
    ),
]


class Counted(NamedTuple):
    confusion_matrix: list[list[int]]
    accuracy: Real
    shares: RealMatrix
    support: list[int]
    display: str
    size: int
    outcomes: list[int]


@operations.of(
    "ix_supervised::metrics::ConfusionMatrix::from_labels",
    rust="""
        let table = $ConfusionMatrix::from_labels();
        let confusion_matrix = $table.matrix();
        let accuracy = $table.accuracy();
        let report = $table.classification_report();
        let shares = vec![report.0, report.1, report.2];
        let support = report.3;
        let display = $table.display();
        let size = $table.n_classes();
        let mut outcomes = vec![$table.tp($label), $table.fp($label)];
        outcomes.extend([$table.fn_($label), $table.tn($label)]);
    """,
)
def confusion(
    y_true: Labels, y_pred: Guesses, n_classes: ClassCount, label: Class, answer: Answer[Counted]
) -> None:
    classes = _classes(y_true, y_pred, n_classes)
    require(label < n_classes, "label-beyond-the-classes")
    matrix, accuracy, shares, support, display, size, outcomes = answer.get()
    expect_shape("the report", shares, 3)
    expect_confusion(
        Confusion(matrix, accuracy, Report(shares[0], shares[1], shares[2], support), display),
        y_true,
        y_pred,
        classes,
    )
    expect("the number of classes", size, n_classes)
    pairs = Counter(
        (true == label, guess == label) for true, guess in zip(y_true, y_pred, strict=True)
    )
    expect(
        "the true and false positives, and false and true negatives",
        outcomes,
        [pairs[each] for each in ((True, True), (False, True), (True, False), (False, False))],
    )


@operations.tool("ix_supervised", causes=[negative_label])
def confusion_matrix(
    *,
    operation: Literal["confusion_matrix"],
    y_true: ToolLabels,
    y_pred: ToolGuesses,
    n_classes: ClassCount | None = None,
    answer: Answer[Confusion],
) -> None:
    classes = _classes(y_true, y_pred, n_classes)
    expect_confusion(answer.get(), y_true, y_pred, classes)
