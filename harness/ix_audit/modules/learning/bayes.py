"""Gaussian naive Bayes."""

from typing import Literal, NamedTuple

import numpy as np

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    RealMatrix,
    RealVector,
    Specifications,
    expect,
    expect_shape,
    leave_open,
    limit_to,
    require,
)
from ix_audit.kit.causes import Cause, renamed
from ix_audit.kit.comparisons import Floats
from ix_audit.kit.points import doubles, gaussian_logs, shares_and_totals
from ix_audit.modules.learning.classes import (
    FIT_AND_PREDICT,
    Classified,
    columns_of,
    expect_likeliest,
    negative_label,
    specify_second_classifier,
)
from ix_audit.modules.learning.kinds import (
    Classes,
    NewRows,
    NewToolRows,
    Rows,
    ToolClasses,
    ToolRows,
)

operations = Specifications()
FLOORS = (1e-6, 1e-30)
"""The floor for a variance of 0 may be any share of the column's squared range between these."""
COMMON_FLOOR = 1e-12
"""All columns may also have one floor, such as this share of the least of those squares."""


def posteriors(x: RealMatrix, y: list[int], rows: RealMatrix) -> dict[int, RealVector]:
    """By the number of the row. Rows on which the floor of a variance tells are left out."""
    columns, names, points = columns_of(y), sorted(set(y)), doubles(rows)
    limit_to(len(names) * points.size, 10_000_000, "classes times new rows times columns")
    squares = np.square(np.ptp(doubles(x), axis=0))
    squares[squares == 0] = 1

    def logs(members: Floats, floor: Floats) -> Floats:
        shifted = members - members[0]  # So that an offset uses up no digits.
        gaps, variances = points - members[0] - shifted.mean(axis=0), shifted.var(axis=0)
        return gaussian_logs(gaps, len(members) / len(y), np.where(variances, variances, floor))

    classes = _classes(x, y)
    floors = [*(share * squares for share in FLOORS), COMMON_FLOOR * squares.min()]
    readings = [shares_and_totals([logs(each, floor) for each in classes])[0] for floor in floors]
    decided = np.flatnonzero(np.ptp(readings, axis=0).max(axis=1) < 1e-9).tolist()
    leave_open(not decided, "the answer turns on the floor given to a variance of 0")
    shares = readings[0] @ np.equal.outer(names, columns)
    return {row: shares[row].tolist() for row in decided}


def unused_label(y: list[int], panic: str) -> bool:
    """A number below the largest label is no row's label, as when labels start at 1."""
    return not set(range(max(y))) <= set(y) and "unwrap" in panic


def _classes(x: RealMatrix, y: list[int]) -> list[Floats]:
    rows = doubles(x)
    return [rows[np.equal(y, name)] for name in sorted(set(y))]


def variance_cancels(x: RealMatrix, y: list[int], part: str) -> bool:
    """Within a class, a column is over 10,000 times larger than its spread, as timestamps are."""
    spreads = (
        (rows, rows.std(axis=0) + 0.1 * (np.ptp(rows, axis=0) == 0)) for rows in _classes(x, y)
    )
    return any((np.abs(rows[0]) > 1e4 * spread).any() for rows, spread in spreads)


def variance_below_floor(x: RealMatrix, y: list[int], part: str) -> bool:
    """A variance within a class is below 1e-9, to which IX raises it whatever the column's unit."""
    is_small = np.ptp(doubles(x), axis=0) < 0.1
    variances = (rows.var(axis=0)[is_small | (np.ptp(rows, axis=0) > 0)] for rows in _classes(x, y))
    return any((each < 1e-9).any() for each in variances)


CAUSES: list[Cause] = [unused_label, variance_cancels, variance_below_floor]


@operations.of(
    "ix_supervised::naive_bayes::GaussianNaiveBayes::predict",
    rust="        let mut model = $GaussianNaiveBayes::new();" + FIT_AND_PREDICT,
    keeps_ties=True,
    causes=CAUSES,
)
def predict(y: Classes, x: Rows, new_rows: NewRows, answer: Answer[Classified]) -> None:
    columns = columns_of(y)
    leave_open(not new_rows, "there is nothing to predict")
    predictions, probabilities = answer.get()
    expect_shape("the predictions", predictions, len(new_rows))
    expect_likeliest(predictions, probabilities, columns)
    true = posteriors(x, y, new_rows)
    given = [probabilities[row] for row in true]
    expect("the probabilities", given, list(true.values()), accuracy=ITERATIVE)


class Labelled(NamedTuple):
    predictions: list[int]
    algorithm: str


@operations.tool(
    "ix_supervised",
    keeps_ties=True,
    causes=renamed([unused_label, negative_label, *CAUSES[1:]], x="x_train", y="y_train"),
)
def naive_bayes(
    operation: Literal["naive_bayes"],
    y_train: ToolClasses,
    x_train: ToolRows,
    x_test: NewToolRows,
    answer: Answer[Labelled],
) -> None:
    require(x_test, "no-rows")
    columns = columns_of(y_train)
    predictions, algorithm = answer.get()
    expect("the algorithm", algorithm, operation)
    expect_shape("the predictions", predictions, len(x_test))
    true = posteriors(x_train, y_train, x_test)
    expect_likeliest([predictions[row] for row in true], list(true.values()), columns)


specify_second_classifier(operations, "ix_supervised::naive_bayes::GaussianNaiveBayes")
