"""Linear regression by least squares."""

from typing import Annotated, Literal, NamedTuple

import numpy as np
from flint import arb_mat, fmpq, fmpq_mat

from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Specifications,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    require,
)
from ix_audit.kit.causes import renamed
from ix_audit.kit.exact import transposed
from ix_audit.kit.points import doubles
from ix_audit.kit.second_fits import specify_second_fit
from ix_audit.modules.learning.kinds import Features, NewRows, NewToolRows, Target, features

operations = Specifications()
MOST_COLUMNS = 70


class Line(NamedTuple):
    weights: RealVector
    bias: Real

    def at(self, rows: RealMatrix) -> RealVector:
        table = arb_mat([[*row, 1] for row in rows])
        return list((table * arb_mat([[*self.weights, self.bias]]).transpose()).entries())


class LeastSquares:
    """The best lines through the data. Errors count beside the range of the target."""

    def __init__(self, x: RealMatrix, y: RealVector) -> None:
        require(x, "no-rows")
        width = len(x[0]) + 1
        leave_open(len(x[0]) > MOST_COLUMNS, f"the table has more than {MOST_COLUMNS} columns")
        table = fmpq_mat([[*row, 1, value] for row, value in zip(x, y, strict=True)])
        reduced, rank = fmpq_mat((table.transpose() * table).tolist()[:width]).rref()
        pivots = {next(j for j in range(width) if row[j]): row for row in reduced.tolist()[:rank]}
        *weights, bias = (pivots[j][width] if j in pivots else fmpq() for j in range(width))
        self.line, self._x = Line(weights, bias), x
        self.scale = max(y) - min(y) + abs(y[0]) / 1000
        self._dependencies = [
            [pivots[j][free] if j in pivots else -int(j == free) for j in range(width)]
            for free in range(width)
            if free not in pivots
        ]
        may_refuse(self._dependencies, "the columns are dependent, so many lines fit equally well")

    def expect_line(self, given: Line) -> None:
        expect_shape("the weights", given.weights, len(self.line.weights))
        self.expect_predictions(given.at(self._x), self._x, "the line at the rows")
        if not self._dependencies:
            ranges = [max(values) - min(values) for values in transposed(self._x)]
            rises = [list(np.multiply(each.weights, ranges)) for each in (given, self.line)]
            expect(
                "each weight times its column's range",
                *rises,
                accuracy=ITERATIVE,
                scale=self.scale,
            )

    def expect_predictions(
        self, given: RealVector, rows: RealMatrix, what: str = "the predictions"
    ) -> None:
        if self._dependencies:
            points, ties = doubles([[*row, 1] for row in rows]), doubles(self._dependencies).T
            is_free = np.abs(points @ ties) > 1e-12 * (np.abs(points) @ np.abs(ties))
            leave_open(is_free.any(), "the best lines differ at a new row")
        expect(what, given, self.line.at(rows), accuracy=ITERATIVE, scale=self.scale)


def condition(x: RealMatrix) -> float:
    """Of the table with a column of ones, after each column is scaled to length 1."""
    table = doubles([[*row, 1] for row in x])
    lengths = np.linalg.norm(table, axis=0)
    is_singular = len(table) < len(lengths) or not lengths.all()
    return np.inf if is_singular else float(np.linalg.cond(table / lengths))


def singular_panic(x: RealMatrix, panic: str) -> bool:
    """The columns are dependent or nearly so, and IX panics when it cannot invert XᵀX."""
    return "singular" in panic and condition(x) > 1e5


def tiny_columns(x: RealMatrix, panic: str) -> bool:
    """A column is so small that XᵀX can have a pivot below 1e-12, which IX takes for 0."""
    shortest = np.linalg.norm(doubles(x), axis=0).min()
    return "singular" in panic and bool(shortest / condition(x) < 1e-5)


def dependent_columns(x: RealMatrix, part: str) -> bool:
    """A column is constant or a blend of the others, and IX inverts the rounding errors of XᵀX."""
    return condition(x) > 1e12


def nearly_dependent_columns(x: RealMatrix, part: str) -> bool:
    """A column is within 0.1% of a constant or of a blend of the others, as timestamps are."""
    return condition(x) > 1e3


CAUSES = [singular_panic, tiny_columns, dependent_columns, nearly_dependent_columns]


class Fit(NamedTuple):
    weights: RealVector
    bias: Real
    predictions: RealVector


@operations.of(
    "ix_supervised::linear_regression::LinearRegression::fit",
    rust="""
        let mut model = $LinearRegression::new();
        $model.fit();
        let saved = $model.save_state();
        let answer: $LinearRegressionState = saved.expect("a fitted model");
        let loaded = $LinearRegression::load_state(answer);
        let predictions = $loaded.predict($new_rows);
    """,
    keeps_ties=True,
    causes=CAUSES,
)
def fit(x: Features, y: Target, new_rows: NewRows, answer: Answer[Fit]) -> None:
    best = LeastSquares(x, y)
    leave_open(not new_rows, "there is nothing to predict")
    weights, bias, predictions = answer.get()
    best.expect_line(Line(weights, bias))
    best.expect_predictions(predictions, new_rows)


def key_of_the_schema(X: RealMatrix | None, error: str) -> bool:
    """The table is sent under the key `X`, as the schema requires, and the handler reads `x`."""
    return X is not None and "'x'" in error


_UNLESS_GIVEN = Kind(
    lambda draw: None if "x" in draw.args else features(draw), "n", "d", decides_omission=True
)


@operations.tool(
    "ix_linear_regression",
    keeps_ties=True,
    causes=[key_of_the_schema, *CAUSES, *renamed(CAUSES, x="X")],
)
def fitted_line(
    *,
    x: Features | None = None,
    X: Annotated[RealMatrix, _UNLESS_GIVEN] | None = None,
    y: Target,
    answer: Answer[Fit],
) -> None:
    may_refuse(X is None, "the schema requires the key X")
    leave_open(x and X and x != X, "the keys x and X hold different tables")
    rows = X or x or []
    best = LeastSquares(rows, y)
    weights, bias, predictions = answer.get()
    best.expect_line(Line(weights, bias))
    best.expect_predictions(predictions, rows)


class Predicted(NamedTuple):
    predictions: RealVector
    algorithm: str


@operations.tool("ix_supervised", keeps_ties=True, causes=renamed(CAUSES, x="x_train"))
def predicted_line(
    operation: Literal["linear_regression"],
    x_train: Features,
    y_train: Target,
    x_test: NewToolRows,
    answer: Answer[Predicted],
) -> None:
    require(x_test, "no-rows")
    best = LeastSquares(x_train, y_train)
    expect("the algorithm", answer.get().algorithm, operation)
    best.expect_predictions(answer.get().predictions, x_test)


specify_second_fit(
    operations,
    "ix_supervised::linear_regression::LinearRegression",
    "",
    "$model.fit(rows, labels.mapv(|label| label as f64))",
    "$model.predict(x)",
)
