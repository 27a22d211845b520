"""Gaussian naive Bayes."""

from typing import Literal, NamedTuple

import numpy as np
from flint import fmpq

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Real,
    RealMatrix,
    RealVector,
    Specifications,
    expect,
    expect_shape,
    leave_open,
    require,
)
from ix_audit.kit.causes import Cause, renamed
from ix_audit.kit.comparisons import Floats
from ix_audit.kit.exact import centred, dot, mean, transposed
from ix_audit.kit.points import doubles, gaussian_logs, normalised
from ix_audit.modules.learning.classes import (
    FIT_AND_PREDICT,
    Classified,
    columns_of,
    expect_likeliest,
    negative_label,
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
FLOORS = (fmpq(1, 10**6), fmpq(1, 10**30))
"""The floor for a variance of 0 may be any share of the column's squared range between these."""


def _variance(values: RealVector) -> Real:
    deviations = centred(values)
    return dot(deviations, deviations) / len(values)


def posteriors(x: RealMatrix, y: list[int], rows: RealMatrix) -> dict[int, RealVector]:
    """By the number of the row. Rows on which the floor of a variance tells are left out."""
    columns, names = columns_of(y), sorted(set(y))
    leave_open(len(names) * len(x[0]) > 10_000, "the classes times the columns are over 10,000")
    groups = [transposed(row for row, c in zip(x, y, strict=True) if c == name) for name in names]
    priors = [fmpq(y.count(name), len(y)) for name in names]
    means = [list(map(mean, group)) for group in groups]
    variances = [list(map(_variance, group)) for group in groups]
    squares = [(max(values) - min(values)) ** 2 or fmpq(1) for values in transposed(x)]
    readings = []
    for floor in FLOORS[: 1 if all(map(all, variances)) else 2]:
        floored = [
            [v or floor * s for v, s in zip(each, squares, strict=True)] for each in variances
        ]
        readings.append(
            [normalised(logs)[0] for logs in gaussian_logs(rows, priors, means, floored)]
        )
    gaps = np.abs(doubles(readings[0]) - doubles(readings[-1])).max(axis=1)
    leave_open(not (gaps < 1e-9).any(), "the answer turns on the floor given to a variance of 0")
    return {
        row: [shares[names.index(c)] if c in names else fmpq() for c in columns]
        for row, shares in enumerate(readings[0])
        if gaps[row] < 1e-9
    }


def unused_label(y: list[int], panic: str) -> bool:
    """A number below the largest label is no row's label, as when labels start at 1."""
    return not set(range(max(y))) <= set(y) and "unwrap" in panic


def _classes(x: RealMatrix, y: list[int]) -> list[Floats]:
    return [doubles(x)[np.array(y) == name] for name in set(y)]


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
