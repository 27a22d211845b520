"""What all classifiers share: their labels, the form of their answers, and a second fit."""

from typing import NamedTuple

from ix_audit.kit import (
    RealMatrix,
    Specifications,
    demand,
    expect_shape,
    leave_open,
    may_refuse,
    require,
)
from ix_audit.kit.second_fits import specify_second_fit

LARGEST_LABEL = 1000

FIT_AND_PREDICT = """
        $model.fit();
        let predictions = $model.predict($new_rows);
        let probabilities = $model.predict_proba($new_rows);
"""


class Classified(NamedTuple):
    predictions: list[int]
    probabilities: RealMatrix


def columns_of(*label_lists: list[int]) -> list[int]:
    """The class of each column of probabilities: in IX, each number up to the largest label."""
    require(all(label_lists), "no-rows")
    names = sorted({label for labels in label_lists for label in labels})
    leave_open(names[-1] > LARGEST_LABEL, f"a label is above {LARGEST_LABEL}")
    may_refuse(names[0] < 0, "a label is negative")
    return names if names[0] < 0 else list(range(names[-1] + 1))


def expect_known(predictions: list[int], y: list[int], rows: RealMatrix) -> None:
    expect_shape("the predictions", predictions, len(rows))
    demand(set(predictions) <= set(y), "a predicted class is not among the labels")


def expect_likeliest(predictions: list[int], probabilities: RealMatrix, columns: list[int]) -> None:
    """Any of several equally likely classes is right."""
    expect_shape("the probabilities", probabilities, len(predictions), len(columns))
    demand(set(predictions) <= set(columns), "a predicted class is not among the labels")
    pairs = zip(predictions, probabilities, strict=True)
    demand(
        all(
            float(row[columns.index(label)]) + 1e-6 >= max(map(float, row)) for label, row in pairs
        ),
        "a predicted class is not the likeliest",
    )


def negative_label(y: list[int]) -> bool:
    """A label is negative, and the tool turns it into 0."""
    return min(y) < 0


def specify_second_classifier(operations: Specifications, model: str, settings: str = "") -> None:
    """It answers between the fits too, which would fill a cache."""
    fitting = "$model.fit(rows, labels); $model.predict_proba(rows)"
    specify_second_fit(operations, model, settings, fitting, "$model.predict_proba(x)")
