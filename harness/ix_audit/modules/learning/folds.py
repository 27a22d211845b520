"""Folds, and cross-validation."""

from collections import Counter
from typing import Annotated, Literal, NamedTuple

import numpy as np
from flint import fmpq

from ix_audit.kit import (
    Answer,
    Real,
    RealMatrix,
    RealVector,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.causes import renamed
from ix_audit.kit.exact import centred, dot, mean, sqrt
from ix_audit.kit.kinds.scalars import count
from ix_audit.kit.points import TIE, squared_distances
from ix_audit.lists import flat
from ix_audit.modules.learning.classes import columns_of
from ix_audit.modules.learning.kinds import FEW_ROWS, Classes, Rows, ToolClasses, ToolRows
from ix_audit.modules.learning.separators import two_classes

operations = Specifications()
MODELS = ("knn", "decision_tree", "naive_bayes", "logistic_regression")
FoldCount = Annotated[Unsigned, one_of(3, 2, 4, 5, 5, unusual=(1, 10), aimable=(2, 70))]
Folds = list[list[list[int]]]
"""For each fold, the rows to train on and the rows to test on."""


def _require_folds(rows: int, k: int) -> None:
    require(k >= 2, "fewer-than-two-folds")
    require(rows >= k, "more-folds-than-rows")


def expect_folds(folds: Folds, y: list[int], k: int) -> list[list[int]]:
    """Returns the test rows of each."""
    expect_shape("the folds", folds, k, 2)
    tests, rows = [test for _, test in folds], list(range(len(y)))
    demand(sorted(flat(tests)) == rows, "the test sets do not hold each row once")
    demand(
        all(sorted(flat(fold)) == rows for fold in folds),
        "a fold's two sets do not hold each row once",
    )
    demand(all(tests), "a test set is empty")
    counts = [Counter(y[row] for row in test) for test in tests]
    is_even = (np.ptp([each[label] for each in counts]) <= 1 for label in set(y))
    demand(all(is_even), "a class is not spread evenly over the test sets")
    return tests


@operations.of(
    "ix_supervised::validation::KFold::split",
    rust="""
        let made = $KFold::new();
        let seeded = $made.with_seed();
        let splitter = $seeded.with_shuffle();
        let answer = $splitter.split();
    """,
)
def k_fold(
    n: Annotated[Unsigned, count("n", Sizes(5, 30))],
    k: FoldCount,
    shuffle: bool,
    seed: Seed,
    answer: Answer[Folds],
) -> None:
    _require_folds(n, k)
    leave_open(n * k > 1_000_000, "the folds hold over a million rows")
    order = flat(expect_folds(answer.get(), [0] * n, k))
    is_shuffled = order != sorted(order)
    # One order of 12 rows comes up less than once in 10⁸.
    demand(is_shuffled == shuffle or (shuffle and n < 12), "the order does not follow `shuffle`")


def classes_smaller_than_k(y: list[int], k: int) -> bool:
    """Every class has fewer than k rows, and IX deals each class out from the first fold."""
    return max(Counter(y).values()) < k


@operations.of(
    "ix_supervised::validation::StratifiedKFold::split",
    rust="""
        let made = $StratifiedKFold::new();
        let seeded = $made.with_seed();
        let splitter = $seeded.with_shuffle();
        let answer = $splitter.split();
    """,
    causes=[classes_smaller_than_k],
)
def stratified(y: Classes, k: FoldCount, shuffle: bool, seed: Seed, answer: Answer[Folds]) -> None:
    _require_stratified_folds(y, k)
    expect_folds(answer.get(), y, k)


def _require_stratified_folds(y: list[int], k: int) -> None:
    _require_folds(len(y), k)
    columns_of(y)
    may_refuse(min(Counter(y).values()) < k, "a class has fewer rows than there are folds")


class Validated(NamedTuple):
    folds: Folds
    scores: RealVector


@operations.of(
    "ix_supervised::validation::cross_val_score",
    rust="""
        let made = $StratifiedKFold::new();
        let splitter = $made.with_seed();
        let folds = $splitter.split();
        let nearest_neighbour = || $KNN::new(1);
        let scores = $cross_val_score($x, $y, nearest_neighbour, $k, $seed);
    """,
    keeps_ties=True,
    sizes=FEW_ROWS,
    causes=[classes_smaller_than_k],
)
def cross_val_score(
    y: Classes, x: Rows, k: FoldCount, seed: Seed, answer: Answer[Validated]
) -> None:
    """With the nearest neighbour as the model, of which any one of several is right."""
    _require_stratified_folds(y, k)
    folds, scores = answer.get()
    expect_folds(folds, y, k)
    expect_shape("the scores", scores, k)
    distances, is_same = squared_distances(x, x), np.equal.outer(y, y)
    for (train, test), score in zip(folds, scores, strict=True):
        block = np.ix_(test, train)
        is_nearest = distances[block] <= distances[block].min(axis=1, keepdims=True) * TIE
        least = int((is_same[block] | ~is_nearest).all(axis=1).sum())
        most = int((is_same[block] & is_nearest).any(axis=1).sum())
        right = min(max(round(float(score) * len(test)), least), most)
        expect("the accuracy of a fold", score, fmpq(right, len(test)))


def are_apart(x: RealMatrix, y: list[int]) -> bool:
    """Whether each row is nearer to all of its class than to any other row."""
    distances, is_same = squared_distances(x, x), np.equal.outer(y, y)
    farthest = np.where(is_same, distances, 0).max(axis=1)
    return bool((farthest * TIE < np.where(is_same, np.inf, distances).min(axis=1)).all())


def unused_label(y_train: list[int], model: str, panic: str) -> bool:
    """A number below the largest label is no row's label, as when labels start at 1."""
    return model == "naive_bayes" and any(y_train.count(c) < 2 for c in range(max(y_train)))


class CrossValidated(NamedTuple):
    fold_scores: RealVector
    mean_accuracy: Real
    std_accuracy: Real
    k_folds: int
    model: str


@operations.tool(
    "ix_supervised",
    keeps_ties=True,
    sizes=FEW_ROWS,
    causes=[unused_label, *renamed([classes_smaller_than_k], y="y_train")],
)
def cross_validate(
    *,
    operation: Literal["cross_validate"],
    y_train: ToolClasses,
    x_train: ToolRows,
    model: Annotated[str, one_of("knn", *MODELS)] = "decision_tree",
    k: FoldCount = 5,
    seed: Seed = 42,
    knn_k: Annotated[Unsigned, one_of(1, 3)] = 3,
    answer: Answer[CrossValidated],
) -> None:
    """The reply does not show the folds, so this states what holds for every choice of them."""
    require(model in MODELS, "unknown-model")
    _require_stratified_folds(y_train, k)
    is_relabelled = model == "logistic_regression" and two_classes(y_train) != [0, 1]
    scores, average, deviation, *echoes = answer.get()
    expect("the number of folds and the model", echoes, (k, model))
    expect_shape("the scores", scores, k)
    expect("the mean accuracy", average, mean(scores))
    expect("the deviation", deviation, sqrt(dot(centred(scores), centred(scores)) / k), scale=1)
    sizes = Counter(y_train).values()
    tested = range(sum(size // k for size in sizes) or 1, sum(-(-size // k) for size in sizes) + 1)
    for score in map(float, scores):
        is_a_share = any(abs(score * size - round(score * size)) < 1e-9 for size in tested)
        demand(0 <= score <= 1 and is_a_share, "a score is no share of a fold's rows")
    if model == "knn" and 0 < knn_k <= min(sizes) * (k - 1) // k and are_apart(x_train, y_train):
        expect("the scores on classes that lie apart", scores, [1] * k)
    leave_open(is_relabelled, "the scores do not show whether the labels were read rightly")
