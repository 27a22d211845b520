"""A model that was fitted to other data before must answer as a fresh one does."""

from typing import Annotated, NamedTuple

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    expect,
    leave_open,
    require,
)
from ix_audit.kit.kinds.columns import skewed

_SCRIPT = """
    let width = $x.first().map_or(0, |row| row.len());
    let x: Array2<f64> = Array2::from_shape_fn(($x.len(), width), |(i, j)| $x[i][j]);
    let other = x.mapv(|value| 1.0 + 5.0 / value);
    let mut reversed = x.clone();
    reversed.invert_axis(ndarray::Axis(0));
    let wider = Array2::from_shape_fn((2 * x.nrows(), width + 1), |(i, j)| {{
        other[(i / 2, j % width)] + ((i * i + 3 * i * j) % 7) as f64
    }});
    let earlier = [(other.clone(), 3), (other, 2), (x.clone(), 3), (reversed, 2), (wider, 2)];
    let mut answers: Vec<Vec<f64>> = Vec::new();
    for first in earlier.into_iter().map(Some).chain([None]) {{
        let mut model = ${model}::new({settings});
        for (rows, classes) in first.into_iter().chain([(x.clone(), 2)]) {{
            let {unused}labels = Array1::from_shape_fn(rows.nrows(), |row| row % classes);
            {fitting};
        }}
        let shown = {reading};
        answers.push(shown.iter().copied().collect());
    }}
    let fresh: Vec<f64> = answers[5].repeat(5);
    let refitted: Vec<f64> = answers[..5].concat();
"""
"""The earlier fit differs in its values, its labels, both, its order of rows, or its shape."""


def _rows(draw: Draw) -> list[list[float]]:
    width = draw.size("d", Sizes(2, 3, 4, 4, 2))
    return [skewed(draw, width) for _ in range(draw.size("n", Sizes(10, 18, 30, 70, 10)))]


class TwoFits(NamedTuple):
    refitted: RealVector
    fresh: RealVector


def second_fit(x: Annotated[RealMatrix, Kind(_rows, "n", "d")], answer: Answer[TwoFits]) -> None:
    require(x, "no-rows")
    is_plain = len(x) >= len(x[0]) + 6 and min(map(min, x)) > 0
    leave_open(not (is_plain and answer.is_given), "the model may refuse these rows")
    expect("the answer after a second fit", *answer.get())


def specify_second_fit(
    operations: Specifications, model: str, settings: str, fitting: str, reading: str
) -> None:
    """`model` is the path of a type, and `settings` is the Rust of the arguments of its `new`.

    `fitting` fits `model` to `rows` and `labels`, and `reading` is an array that shows the fit.
    """
    unused = "" if "labels" in fitting else "_"
    script = _SCRIPT.format(
        model=model, settings=settings, fitting=fitting, reading=reading, unused=unused
    )
    method = fitting.partition("$model.")[2].partition("(")[0]
    operations.of(f"{model}::{method}", rust=script, fields={"generated": 4})(second_fit)
