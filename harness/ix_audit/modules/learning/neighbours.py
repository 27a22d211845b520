"""Classification by the k nearest rows."""

from collections import Counter
from typing import Annotated, Literal, NamedTuple

import numpy as np
from flint import fmpq

from ix_audit.kit import (
    Answer,
    RealMatrix,
    Specifications,
    Unsigned,
    demand,
    expect,
    leave_open,
    may_refuse,
    require,
    within,
)
from ix_audit.kit.causes import renamed
from ix_audit.kit.points import TIE, squared_distances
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
Neighbours = Annotated[Unsigned, within("n")]


def expect_votes(given: Classified, x: RealMatrix, y: list[int], rows: RealMatrix, k: int) -> None:
    """Any of several rows that are as far away as the k-th may vote."""
    columns, labels, voters = columns_of(y), np.array(y), min(k, len(x))
    demand(len(given.predictions) == len(rows), "there is not one prediction for each row")
    expect_likeliest(*given, columns)
    votes = [[round(float(share) * voters) for share in row] for row in given.probabilities]
    for counts, distances in zip(votes, squared_distances(rows, x), strict=True):
        last = np.partition(distances, voters - 1)[voters - 1]
        must = Counter(labels[distances * TIE < last].tolist())
        may = Counter(labels[distances <= last * TIE].tolist())
        is_possible = all(
            must[c] <= count <= may[c] for c, count in zip(columns, counts, strict=True)
        )
        demand(
            is_possible and sum(counts) == voters, "the shares are not those of the nearest rows"
        )
    shares = [[fmpq(count, voters) for count in counts] for counts in votes]
    expect("the shares of the votes", given.probabilities, shares)


def _require_voters(y: list[int], k: int) -> None:
    columns_of(y)
    require(k, "no-neighbours", "k is 0")
    may_refuse(k > len(y), "k is more than the number of rows")


def more_neighbours_than_rows(x: RealMatrix, k: int, part: str) -> bool:
    """There are fewer than k rows, and IX still divides the votes by k."""
    return k > len(x) and "shares" in part


@operations.of(
    "ix_supervised::knn::KNN::predict",
    rust="        let mut model = $KNN::new();" + FIT_AND_PREDICT,
    keeps_ties=True,
    causes=[more_neighbours_than_rows],
)
def predict(
    y: Classes, x: Rows, new_rows: NewRows, k: Neighbours, answer: Answer[Classified]
) -> None:
    _require_voters(y, k)
    leave_open(not new_rows, "there is nothing to predict")
    expect_votes(answer.get(), x, y, new_rows, k)


class Voted(NamedTuple):
    predictions: list[int]
    probabilities: RealMatrix
    algorithm: str
    k: int


@operations.tool(
    "ix_supervised",
    keeps_ties=True,
    causes=renamed([negative_label, more_neighbours_than_rows], x="x_train", y="y_train"),
)
def nearest_neighbours(
    *,
    operation: Literal["knn"],
    y_train: ToolClasses,
    x_train: ToolRows,
    x_test: NewToolRows,
    k: Neighbours = 3,
    answer: Answer[Voted],
) -> None:
    require(x_test, "no-rows")
    _require_voters(y_train, k)
    given = answer.get()
    expect("the algorithm and k", given[2:], (operation, k))
    expect_votes(Classified(*given[:2]), x_train, y_train, x_test, k)


specify_second_classifier(operations, "ix_supervised::knn::KNN", "3")
