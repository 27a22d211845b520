"""Decision trees that split greedily by Gini's impurity."""

from itertools import count
from typing import Annotated, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ix_audit.kit import (
    Answer,
    RealMatrix,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    one_of,
    require,
)
from ix_audit.kit.causes import renamed
from ix_audit.kit.comparisons import Floats
from ix_audit.kit.points import doubles
from ix_audit.modules.learning.classes import (
    Classified,
    columns_of,
    expect_likeliest,
    negative_label,
    specify_second_classifier,
)
from ix_audit.modules.learning.kinds import (
    FEW_ROWS,
    Classes,
    NewRows,
    NewToolRows,
    Rows,
    ToolClasses,
    ToolRows,
)

operations = Specifications()
Depth = Annotated[Unsigned, one_of(5, 1, 2, 3, 10, unusual=(0, 100), aimable=(1, 100))]
Places = NDArray[np.intp]
MOST_NODES = 10_000
SLACK = 1e-12


class GreedyTrees:
    """All trees that take one of the best splits at each node, midway between two values.

    Only counts and comparisons decide a tree, so the doubles lose nothing.
    """

    def __init__(self, x: RealMatrix, y: list[int], least_to_split: int) -> None:
        self._x, self._least, self._visits = doubles(x), least_to_split, count()
        self._members = np.equal.outer(y, columns_of(y)).astype(int)
        ordered = np.sort(self._x, axis=0)
        gaps = np.diff(ordered, axis=0)
        is_blurred = (gaps > 0) & (gaps < SLACK * np.abs(ordered[1:]))
        leave_open(is_blurred.any(), "two values of a column differ only by rounding")

    def expect(self, given: Classified, rows: RealMatrix, depth: int) -> None:
        self._rows, self._shares = doubles(rows), doubles(given.probabilities)
        is_given = self._has_one(np.arange(len(self._x)), np.arange(len(rows)), depth)
        demand(is_given, "no tree of best splits gives these probabilities")

    def _has_one(self, known: Places, new: Places, depth: int) -> bool:
        """Whether a tree on the known rows gives the new rows the shares under judgement."""
        leave_open(next(self._visits) > MOST_NODES, f"the best trees have over {MOST_NODES} nodes")
        counts = self._members[known].sum(axis=0)
        is_leaf = bool(np.all(np.abs(self._shares[new] - counts / len(known)) < SLACK))
        if not len(new) or not depth or len(known) < self._least or counts.max() == len(known):
            return is_leaf
        ordered, purities = self._purities(known)
        # A tree may stop, or go on, where no split gains anything.
        if is_leaf and purities.max() <= (counts @ counts) / len(known) * (1 + SLACK):
            return True
        for place, column in np.argwhere(
            (purities > 0) & (purities >= purities.max() * (1 - SLACK))
        ):
            low, high = ordered[place : place + 2, column]
            is_low, beyond = (
                self._x[known, column] <= low,
                self._rows[new, column] - (low + high) / 2,
            )
            blur = min(SLACK * max(abs(low), abs(high)), (high - low) / 4)
            sides = ((known[is_low], new[beyond < -blur]), (known[~is_low], new[beyond > blur]))
            if all(self._has_one(*side, depth - 1) for side in sides):
                return True
        return False

    def _purities(self, known: Places) -> tuple[Floats, Floats]:
        """Each column in order, and for a split after each value, the rows less their impurity."""
        order = known[np.argsort(self._x[known], axis=0)]
        ordered = np.take_along_axis(self._x, order, axis=0)
        running = self._members[order].cumsum(axis=0)
        sides = (running[:-1], running[-1] - running[:-1])
        purities = sum(np.square(side).sum(axis=2) / side.sum(axis=2) for side in sides)
        return ordered, np.where(np.diff(ordered, axis=0) > 0, purities, 0)


def expect_tree(
    given: Classified,
    x: RealMatrix,
    y: list[int],
    rows: RealMatrix,
    depth: int,
    least_to_split: int = 2,
) -> None:
    columns = columns_of(y)
    leave_open(
        len(x) * len(x[0]) * len(columns) > 2_000_000,
        "rows times columns times classes are over 2 million",
    )
    expect_shape("the predictions", given.predictions, len(rows))
    expect_likeliest(*given, columns)
    GreedyTrees(x, y, least_to_split).expect(given, rows, depth)


def values_within_threshold(x: RealMatrix, part: str) -> bool:
    """Two values of a column differ by less than 1e-12, which IX takes for equal in any unit."""
    gaps = np.diff(np.sort(doubles(x), axis=0), axis=0)
    return "tree" in part and bool(((gaps > 0) & (gaps < 1e-12)).any())


@operations.of(
    "ix_supervised::decision_tree::DecisionTree::predict",
    rust="""
        let made = $DecisionTree::new();
        let mut model = $made.with_min_samples_split();
        $model.fit();
        let saved = $model.save_state();
        let loaded = $DecisionTree::load_state(saved.expect("a fitted model"));
        let predictions = $loaded.predict($new_rows);
        let probabilities = $model.predict_proba($new_rows);
    """,
    keeps_ties=True,
    sizes=FEW_ROWS,
    causes=[values_within_threshold],
)
def predict(
    y: Classes,
    x: Rows,
    new_rows: NewRows,
    max_depth: Depth,
    min_samples: Annotated[Unsigned, one_of(2, 2, 3, 6, aimable=(2, 300))],
    answer: Answer[Classified],
) -> None:
    require(x, "no-rows")
    leave_open(not new_rows, "there is nothing to predict")
    expect_tree(answer.get(), x, y, new_rows, max_depth, min_samples)


class Decided(NamedTuple):
    predictions: list[int]
    probabilities: RealMatrix
    algorithm: str
    max_depth: int


@operations.tool(
    "ix_supervised",
    keeps_ties=True,
    sizes=FEW_ROWS,
    causes=renamed([negative_label, values_within_threshold], x="x_train", y="y_train"),
)
def decision_tree(
    *,
    operation: Literal["decision_tree"],
    y_train: ToolClasses,
    x_train: ToolRows,
    x_test: NewToolRows,
    max_depth: Depth = 5,
    answer: Answer[Decided],
) -> None:
    require(x_test, "no-rows")
    columns_of(y_train)
    given = answer.get()
    expect("the algorithm and the depth", given[2:], (operation, max_depth))
    expect_tree(Classified(*given[:2]), x_train, y_train, x_test, max_depth)


specify_second_classifier(operations, "ix_supervised::decision_tree::DecisionTree", "3")
