"""What all classifiers share: their labels, the form of their answers, and a second fit."""

from typing import Annotated, Literal, NamedTuple

from ix_audit.kit import (
    Answer,
    Kind,
    RealMatrix,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    require,
)
from ix_audit.modules.learning.kinds import Rows

operations = Specifications()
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


class TwoFits(NamedTuple):
    refitted: RealMatrix
    fresh: RealMatrix


_IN_TURNS = Kind(lambda draw: [row % 2 for row in range(draw.size("n", Sizes(8, 18, 30, 70)))], "n")


@operations.of(
    "ix_supervised::knn::KNN::fit",
    name="models.second_fit",
    rust="""
        let rows = Array2::from_shape_fn(($x.len(), $x[0].len()), |(i, j)| $x[i][j]);
        let other_rows = rows.mapv(|value| 1.0 - 2.0 * value);
        let answer_of = |was_fitted: bool| -> Vec<Vec<f64>> {
            if $kind == "linear_regression" {
                let mut line = $LinearRegression::new();
                if was_fitted {
                    $line.fit(other_rows, rows.column(0).to_owned());
                    $line.predict(rows);
                }
                $line.fit(rows, $y.iter().map(|&label| label as f64).collect());
                return vec![$line.predict(rows).to_vec()];
            }
            let mut model: Box<dyn $ix_supervised::traits::Classifier> = match $kind.as_str() {
                "knn" => Box::new($KNN::new(3)),
                "naive_bayes" => Box::new($GaussianNaiveBayes::new()),
                "decision_tree" => Box::new($DecisionTree::new(5)),
                "svm" => Box::new($LinearSVM::new(1.0)),
                _ => Box::new($LogisticRegression::new()),
            };
            if was_fitted {
                model.fit(&other_rows, &(0..$y.len()).map(|row| row % 3).collect());
                model.predict_proba(&rows);
            }
            model.fit(&rows, &Array1::from($y.clone()));
            model.predict_proba(&rows).outer_iter().map(|row| row.to_vec()).collect()
        };
        let refitted = answer_of(true);
        let fresh = answer_of(false);
    """,
)
def second_fit(
    kind: Literal[
        "knn", "naive_bayes", "decision_tree", "svm", "logistic_regression", "linear_regression"
    ],
    y: Annotated[list[Unsigned], _IN_TURNS],
    x: Rows,
    answer: Answer[TwoFits],
) -> None:
    """A model that was fitted to other data before must answer as a fresh one does."""
    leave_open(set(y) != {0, 1}, "the labels are not 0 and 1")
    may_refuse(kind == "linear_regression", "the columns may be dependent")
    expect("the answer after a second fit", *answer.get())
