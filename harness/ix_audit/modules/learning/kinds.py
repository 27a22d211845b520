"""Training data: labels with rows that follow them, and targets that follow their rows."""

from typing import Annotated, TypeAlias

from ix_audit.kit import Draw, Kind, RealMatrix, RealVector, Sizes, Unsigned
from ix_audit.kit.drawing import times
from ix_audit.kit.exact import transposed
from ix_audit.kit.kinds.columns import column, labels, standardise, timestamps
from ix_audit.kit.kinds.tables import data, rows_like
from ix_audit.operations import Matrix

ROWS = Sizes(8, 18, 60, 2100)
FEW_ROWS = {"n": ROWS._replace(limit=300)}
"""For a model that IX takes long to fit."""
WIDTHS = Sizes(1, 4, 10, 70)
TWO_CLASSES = Sizes(2, 2, 2, 2, smallest=1)


def signed(kind: Kind) -> Kind:
    """A tool's labels, which may also start at -1, as those of a support vector machine do."""

    def drawn(draw: Draw) -> list[int]:
        if "first label" not in draw.sizes and draw.structure({"other": 9, "-1": 1}) == "-1":
            draw.sizes |= {"first label": -1, "label step": 2}
        return list(kind.draw(draw))

    return Kind(drawn, *kind.dimensions)


def _zeros_and_ones(draw: Draw) -> list[int]:
    draw.sizes |= {"first label": 0, "label step": 1}
    return list(labels("n", ROWS, TWO_CLASSES).draw(draw))


def features(draw: Draw) -> Matrix:
    width = draw.size("d", WIDTHS, draw.sizes.get("n", 1))
    rows = data(draw, draw.size("n", ROWS, width), width)
    if draw.structure({"no dates": 9, "a column of dates": 1}) == "no dates":
        return rows
    return [[date, *row[1:]] for date, row in zip(timestamps(draw, len(rows)), rows, strict=True)]


def rows_for(classes: str) -> Kind:
    """Rows whose classes, an earlier argument, are mixed, overlap or lie far apart."""

    def drawn(draw: Draw) -> Matrix:
        gap = {"mixed": 0, "overlapping": 0.5, "far apart": 4}[
            draw.structure({"overlapping": 3, "mixed": 4, "far apart": 3})
        ]
        rows = moved_apart(features(draw), draw.args[classes], gap)
        if draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(0.3):
            # No known fault of scale or offset can then hide a new one.
            return transposed(map(standardise, transposed(rows)))
        return rows

    return Kind(drawn, "n", "d")


def moved_apart(rows: Matrix, classes: list[int], gap: float) -> Matrix:
    """Each class is moved on from the last by `gap` times the range of each column."""
    places = list(map(sorted(set(classes)).index, classes))
    columns = [
        [value + gap * place * extent for value, place in zip(values, places, strict=True)]
        for values in transposed(rows)
        for extent in [max(values) - min(values)]
    ]
    return [[float(f"{value:.12g}") for value in row] for row in transposed(columns)]


def target(draw: Draw, rows: Matrix) -> list[float]:
    """Mostly a blend of the columns with some noise, and else unrelated to them."""
    if draw.structure({"related": 3, "unrelated": 1}) == "unrelated":
        return column(draw, len(rows))
    blends = transposed(
        times(standardise(values), draw.sampler.randint(-3, 3)) for values in transposed(rows)
    )
    return [round(10 + sum(terms) + draw.noise(), 3) for terms in blends]


def new_rows_for(argument: str) -> Kind:
    """When aimed at an edit, often with many training rows, which reach each part of a model."""

    def drawn(draw: Draw) -> Matrix:
        has_known_rows = draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(0.5)
        return [*rows_like(argument).draw(draw), *draw.args[argument][-100:] * has_known_rows]

    return Kind(drawn, "m", "d")


def _target_of_the_table(draw: Draw) -> list[float]:
    return target(draw, next(each for each in draw.args.values() if isinstance(each, list)))


Features: TypeAlias = Annotated[RealMatrix, Kind(features, "n", "d")]
Target: TypeAlias = Annotated[RealVector, Kind(_target_of_the_table, "n")]
Classes: TypeAlias = Annotated[list[Unsigned], labels("n", ROWS, Sizes(2, 3, 5, 70))]
Binary: TypeAlias = Annotated[list[Unsigned], Kind(_zeros_and_ones, "n")]
Rows: TypeAlias = Annotated[RealMatrix, rows_for("y")]
NewRows: TypeAlias = Annotated[RealMatrix, new_rows_for("x")]
ToolClasses: TypeAlias = Annotated[list[int], signed(labels("n", ROWS, Sizes(2, 3, 5, 70)))]
TwoToolClasses: TypeAlias = Annotated[list[int], signed(labels("n", ROWS, TWO_CLASSES))]
ToolRows: TypeAlias = Annotated[RealMatrix, rows_for("y_train")]
NewToolRows: TypeAlias = Annotated[RealMatrix, new_rows_for("x_train")]
OwnToolRows: TypeAlias = Annotated[RealMatrix, Kind(lambda draw: draw.args["x_train"], "m", "d")]
"""The training rows again, on which a fit can be measured."""
