"""Scalers, which learn a centre and a unit for each column."""

from typing import Annotated, NamedTuple

from flint import fmpq

from ix_audit.kit import Real, RealMatrix, RealVector, Specifications, Table, one_of, require
from ix_audit.kit.exact import mean, transposed
from ix_audit.kit.kinds.tables import rows_like
from ix_audit.kit.second_fits import specify_second_fit
from ix_audit.modules.statistics.correlation import constant_column
from ix_audit.modules.statistics.moments import CONSTANT, ROUNDED_MEAN, is_constant, std_dev

operations = Specifications()
NewRows = Annotated[RealMatrix, rows_like("x")]
_ANOTHER_WIDTH = {"x": [[1, 2], [3, 5]], "new_rows": [[1, 2, 3]]}


def _columns(x: RealMatrix, new_rows: RealMatrix) -> RealMatrix:
    require(x and x[0], "no-values")
    require(new_rows, "sizes-differ", "an empty table reaches IX with no columns")
    return transposed(x)


def _affine(rows: RealMatrix, factors: RealVector, terms: RealVector) -> RealMatrix:
    return [[v * a + b for v, a, b in zip(row, factors, terms, strict=True)] for row in rows]


def _scaled(rows: RealMatrix, centres: RealVector, units: RealVector) -> RealMatrix:
    return [[(v - c) / u for v, c, u in zip(row, centres, units, strict=True)] for row in rows]


class Standardised(NamedTuple):
    means: RealVector
    stds: RealVector
    scaled: RealMatrix
    new_scaled: RealMatrix
    new_unscaled: RealMatrix


@operations.of(
    "ix_math::preprocessing::StandardScaler::fit_transform",
    rust="""
        let fitted = $StandardScaler::fit_transform($x);
        let answer: $StandardScaler = fitted.0;
        let scaled: Array2<f64> = fitted.1;
        let new_scaled = $answer.transform($new_rows);
        let new_unscaled = $answer.inverse_transform($new_rows);
    """,
    keeps_constants=["n"],
    accuracy={"scaled": ROUNDED_MEAN},
    causes=[constant_column],
    examples=[_ANOTHER_WIDTH, {"x": transposed([CONSTANT]), "new_rows": [[0.2]]}],
)
def standard_scaler(x: Table, new_rows: NewRows) -> Standardised:
    columns = _columns(x, new_rows)
    means = list(map(mean, columns))
    units = [fmpq(1) if is_constant(column) else std_dev(column) for column in columns]
    scaled, new_scaled = (_scaled(rows, means, units) for rows in (x, new_rows))
    return Standardised(means, units, scaled, new_scaled, _affine(new_rows, units, means))


class Ranged(NamedTuple):
    mins: RealVector
    ranges: RealVector
    scaled: RealMatrix
    new_scaled: RealMatrix


@operations.of(
    "ix_math::preprocessing::MinMaxScaler::fit_transform",
    rust="""
        let fitted = $MinMaxScaler::fit_transform($x, $lo, $hi);
        let answer: $MinMaxScaler = fitted.0;
        let scaled: Array2<f64> = fitted.1;
        let new_scaled = $answer.transform($new_rows);
    """,
    keeps_constants=["n"],
    examples=[_ANOTHER_WIDTH | {"lo": 0, "hi": 1}],
)
def min_max_scaler(
    x: Table,
    new_rows: NewRows,
    lo: Annotated[Real, one_of(0.0, -1.0, 0.1)],
    hi: Annotated[Real, one_of(1.0, 255.0, aimable=(1e-12, 1e12))],
) -> Ranged:
    columns = _columns(x, new_rows)
    lows, width = list(map(min, columns)), len(columns)
    ranges = [max(column) - min(column) or fmpq(1) for column in columns]
    shares = (_scaled(rows, lows, ranges) for rows in (x, new_rows))
    return Ranged(lows, ranges, *(_affine(s, [hi - lo] * width, [lo] * width) for s in shares))


specify_second_fit(
    operations,
    "ix_math::preprocessing::MinMaxScaler",
    "0.0, 1.0",
    "$model.fit(rows)",
    "$model.transform(x)",
)
