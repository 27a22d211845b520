"""The pipeline that splits a table, fits a model and scores it."""

from collections import Counter
from itertools import combinations, product
from math import comb
from typing import Annotated, Any, NamedTuple

import numpy as np
from flint import fmpq

from ix_audit.calls import Call, Json
from ix_audit.kit import (
    ITERATIVE,
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    leave_open,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import mean, transposed
from ix_audit.kit.kinds.columns import class_names, measurements
from ix_audit.kit.points import doubles, squared_distances
from ix_audit.modules.learning.folds import are_apart
from ix_audit.modules.learning.kinds import moved_apart, target
from ix_audit.modules.learning.metrics import averaged, errors_of
from ix_audit.modules.learning.regression import LeastSquares, condition
from ix_audit.operations import Matrix

operations = Specifications()
TASKS = {
    "knn": "classify",
    "decision_tree": "classify",
    "random_forest": "classify",
    "linear_regression": "regress",
    "kmeans": "cluster",
}
_SETTINGS: dict[str, dict[str, Any]] = {
    "knn": {"k": 5},
    "decision_tree": {"max_depth": 10},
    "random_forest": {"n_trees": 10, "max_depth": 10},
    "linear_regression": {"model": "linear_regression"},
    "kmeans": {"k": 3},
}
Task = Annotated[str, Kind(lambda draw: TASKS[draw.args["model"]])]
MOST_SPLITS = 5000


def table_for_model(draw: Draw) -> Matrix:
    """Rows for the model that was drawn. All but those to cluster end with their target."""
    task = TASKS[draw.args["model"]]
    heights = Sizes(12, 17, 17, 17 if task == "regress" else 300, 12)
    height, width = draw.size("n", heights), draw.size("d", Sizes(1, 3, 3, 10))
    rows = transposed(measurements(draw, height) for _ in range(width))
    if task == "regress":
        return [[*row, value] for row, value in zip(rows, target(draw, rows), strict=True)]
    names = class_names(draw, draw.sampler.randint(2, 3))
    classes = draw.sampler.sample((names * height)[:height], height)
    rows = moved_apart(rows, classes, draw.sampler.choice((4, 4, 0.3)))
    return [
        row + [float(label)] * (task == "classify")
        for row, label in zip(rows, classes, strict=True)
    ]


class Source(NamedTuple):
    type: str
    data: RealMatrix | None = None
    target_column: int | str | None = None


class Preprocess(NamedTuple):
    normalize: bool = False
    pca_components: Unsigned | None = None


class Split(NamedTuple):
    test_ratio: Real = 0.2
    seed: Unsigned = 42


def _source(draw: Draw) -> Json:
    rows = table_for_model(draw)
    column: Json = draw.sampler.choice((-1, len(rows[0]) - 1, 0))
    if draw.args["model"] == "kmeans":
        return {"type": "inline", "data": rows}
    rows = rows if column else [row[-1:] + row[:-1] for row in rows]
    if not draw.is_plain and draw.sampler.chance(0.03):
        draw.sampler.mark("invalid")
        column = draw.sampler.choice(("label", 9, -9))
    return {"type": "inline", "data": rows, "target_column": column}


class Metrics(NamedTuple):
    accuracy: Real | None = None
    precision: Real | None = None
    recall: Real | None = None
    f1: Real | None = None
    mse: Real | None = None
    rmse: Real | None = None
    r_squared: Real | None = None


class Clusters(NamedTuple):
    n_clusters: int
    cluster_sizes: list[dict[str, int]]


class Run(NamedTuple):
    task: str
    model: str
    data_shape: dict[str, int]
    preprocessing: dict[str, bool | int]
    persisted: bool
    model_params: dict[str, int | str]
    timing_ms: int
    metrics: Metrics = Metrics()
    split: dict[str, int] | None = None
    predictions: RealVector | None = None
    cluster_info: Clusters | None = None


def expect_regression(given: Run, x: RealMatrix, y: RealVector, tested: int) -> None:
    """The reply hides the split, so doubles find the likeliest one and exact numbers judge it."""
    leave_open(comb(len(x), tested) > MOST_SPLITS, f"there are over {MOST_SPLITS} possible splits")
    table, values = doubles(x), doubles([y])[0]
    basis = np.linalg.qr(np.c_[table - table.mean(axis=0), np.ones(len(x))])[0]
    unexplained = np.eye(len(x)) - basis @ basis.T
    splits = np.array(list(combinations(range(len(x)), tested)))
    blocks = unexplained[splits[:, :, None], splits[:, None, :]]
    leave_open(
        condition(x) > 1e6 or np.linalg.eigvalsh(blocks).min() < 1e-8,
        "a split leaves the line open",
    )
    misses = np.linalg.solve(blocks, (unexplained @ values)[splits, None])[..., 0]
    predictions = sorted(given.predictions or [])
    demand(len(predictions) == tested, "there is not one prediction for each test row")
    gaps = np.abs(np.sort(values[splits] - misses) - doubles([predictions])).sum(axis=1)
    gaps += np.abs(np.sqrt(np.square(misses).mean(axis=1)) - float(given.metrics.rmse or 0))
    test = splits[gaps.argmin()].tolist()
    train = [row for row in range(len(x)) if row not in test]
    best = LeastSquares([x[row] for row in train], [y[row] for row in train])
    true = best.line.at([x[row] for row in test])
    expect("the predictions", predictions, sorted(true, key=float), accuracy=ITERATIVE)
    errors, extent = errors_of([y[row] for row in test], true), best.scale
    expect(
        "the mean squared error", given.metrics.mse, errors.mse, accuracy=ITERATIVE, scale=extent**2
    )
    expect("its root", given.metrics.rmse, errors.rmse, accuracy=ITERATIVE, scale=extent)
    expect(
        "R²",
        given.metrics.r_squared,
        errors.r_squared,
        accuracy=ITERATIVE,
        scale=1 + abs(errors.r_squared),
    )


def expect_classification(given: Run, y: list[int], tested: int, is_easy: bool) -> None:
    """Some labels of the test rows must give these scores, and on an easy task the predicted ones.

    The average may run over the classes of the test rows and predictions, or over all.
    """
    predictions, names = [round(float(each)) for each in given.predictions or []], set(y)
    demand(len(predictions) == tested, "there is not one prediction for each test row")
    expect("the predictions", given.predictions, predictions)
    demand(set(predictions) <= names, "a predicted class is not among the labels")
    leave_open(
        not is_easy and len(names) ** tested > 300, "the test rows could have over 300 labellings"
    )
    labellings = [predictions] if is_easy else map(list, product(sorted(names), repeat=tested))
    possible = [
        averaged(labels, predictions, dict.fromkeys(classes, 1))
        for labels in labellings
        for classes in {frozenset(names), frozenset(labels + predictions)}
    ]
    scores = [each or fmpq() for each in given.metrics[:4]]
    nearest = np.abs(doubles(list(map(list, possible))) - doubles([scores])).sum(axis=1).argmin()
    expect("the scores", given.metrics[:4], possible[nearest])


def expect_clusters(given: Run, x: RealMatrix, k: int, is_raw: bool) -> None:
    labels = [round(float(each)) for each in given.predictions or []]
    demand(len(labels) == len(x) and set(labels) <= set(range(k)), "a row has no cluster")
    sizes = [{"cluster": label, "size": labels.count(label)} for label in range(k)]
    expect("the clusters", (given.cluster_info, given.predictions), ((k, sizes), labels))
    if is_raw:
        names = sorted(set(labels))
        groups = [[row for row, c in zip(x, labels, strict=True) if c == name] for name in names]
        distances = squared_distances(x, [list(map(mean, transposed(group))) for group in groups])
        own = distances[range(len(x)), list(map(names.index, labels))]
        demand(
            (own <= distances.min(axis=1) * 1.001).all(),
            "a row is nearer to another cluster's mean",
        )


def absent_class(source: Source, part: str) -> bool:
    """A number below the largest label is unused, and IX averages it in with a score of 0."""
    labels = {int(row[int(source.target_column or 0)]) for row in source.data or []}
    return part == "the scores" and not set(range(max(labels))) <= labels


def tiny_target(source: Source, part: str) -> bool:
    """The target's squared deviations total less than 1e-12, which IX takes for a constant."""
    values = [row[int(source.target_column or 0)] for row in source.data or []]
    return part == "R²" and (max(values) - min(values)) * 10**4 < 1


def may_refuse_if_large(table: RealMatrix) -> None:
    is_large = len(table) > 50_000 or any(len(row) > 500 for row in table)
    may_refuse(is_large, "the table is past the pipeline's default limits")


def singular_panic(task: str, panic: str) -> bool:
    """The columns are dependent or nearly so, and IX panics when it cannot invert XᵀX."""
    return task in ("auto", "regress") and "X^T X is singular" in panic


def _same_but_for_timing(call: Call, one: Json, other: Json) -> bool:
    return bool(one | {"timing_ms": 0} == other | {"timing_ms": 0})


def _always(kind: Kind) -> Kind:
    return Kind(kind.draw, decides_omission=True)


_AS_IT_IS, _USUAL_SPLIT = Preprocess(), Split()
_PREPROCESSING = one_of({"normalize": True}, {"normalize": False}, unusual=({"pca_components": 1},))
_SPLITS = Kind(
    lambda draw: {
        "test_ratio": draw.sampler.choice((0.1, 0.2)),
        "seed": draw.sampler.randrange(100),
    }
)


@operations.tool(
    "ix_ml_pipeline",
    keeps_ties=True,
    causes=[absent_class, tiny_target, singular_panic],
    fields={"same": _same_but_for_timing},
)
def run(
    *,
    model: Annotated[str, _always(one_of("linear_regression", *TASKS))] = "auto",
    task: Task = "auto",
    source: Annotated[Source, Kind(_source)],
    model_params: Annotated[
        dict[str, Any], one_of({"k": 2, "max_depth": 4}, {"k": 1, "n_trees": 5})
    ]
    | None = None,
    preprocess: Annotated[Preprocess, _PREPROCESSING] = _AS_IT_IS,
    split: Annotated[Split, _SPLITS] = _USUAL_SPLIT,
    return_predictions: Annotated[bool, _always(one_of(True))] = False,
    persist: Annotated[bool, one_of(False)] = False,
    answer: Answer[Run],
) -> None:
    leave_open(source.type != "inline", "only inline data are judged")
    x, column, y = source.data or [], source.target_column, []
    require(len(set(map(len, x))) == 1, "no-table", "the rows are missing or differ in length")
    may_refuse_if_large(x)
    require(0 < split.test_ratio < 1, "no-split", "the test ratio is not between 0 and 1")
    require(not isinstance(column, str), "no-such-column", "inline columns have no names")
    if isinstance(column, int):
        require(-len(x[0]) <= column < len(x[0]), "no-such-column")
        columns = transposed(x)
        y, x = columns.pop(column), transposed(columns)
    leave_open(
        model not in (*TASKS, "auto") or len(x) < 5, "this model, or so few rows, are not judged"
    )
    is_labelled = all(value.q == 1 and value >= 0 for value in y) and len(set(y)) <= 20
    if task == "auto":
        guess = "cluster" if not y else "classify" if is_labelled else "regress"
        task = TASKS.get(model, guess)
        may_refuse(task != guess, "the target suggests another task than the model's")
    require(TASKS.get(model, task) == task in TASKS.values(), "model-of-another-task")
    require(y or task == "cluster", "no-target")
    require((model_params or {}).get("k") != 0, "no-clusters", "k is 0")
    may_refuse(task == "regress" and condition(x) > 1e5, "the columns are nearly dependent")
    may_refuse(task == "classify" and min(y) < 0, "a label is negative")
    given, width = answer.get(), min(preprocess.pca_components or len(x[0]), len(x[0]))
    demand(
        TASKS.get(given.model) == task == given.task and model in ("auto", given.model),
        "the task or the model is another",
    )
    expect("the shape", given.data_shape, {"rows": len(x), "features": width})
    expect(
        "the preprocessing",
        given.preprocessing,
        {"normalized": preprocess.normalize, "nan_rows_dropped": 0},
    )
    demand(persist or not given.persisted, "the model is said to be saved")
    settings = _SETTINGS[given.model]
    settings = {key: (model_params or {}).get(key, value) for key, value in settings.items()}
    expect("the model's parameters", given.model_params, settings)
    leave_open(not return_predictions, "the scores can be judged only beside the predictions")
    is_whole = width == len(x[0])
    if task == "cluster":
        return expect_clusters(given, x, settings["k"], is_whole and not preprocess.normalize)
    tested = (given.split or {}).get("test", 0)
    is_the_ratio = 0 < tested < len(x) and abs(tested - split.test_ratio * len(x)) <= 1
    demand(
        is_the_ratio and given.split == {"train": len(x) - tested, "test": tested},
        "the split is not in the ratio",
    )
    if task == "regress":
        leave_open(not is_whole, "a line on principal components is not judged")
        return expect_regression(given, x, y, tested)
    leave_open(any(value.q != 1 for value in y), "the labels are not whole numbers")
    labels = list(map(int, y))
    trained = min(Counter(labels).values()) - tested
    is_voted = given.model == "knn" and 2 * trained > settings["k"]
    is_split = (
        given.model == "decision_tree" and trained > 0 and settings["max_depth"] >= len(set(labels))
    )
    # Classes that lie apart in each column do so in any units.
    views = (
        [x]
        if is_voted and not preprocess.normalize
        else [transposed([each]) for each in transposed(x)]
    )
    is_easy = (is_voted or is_split) and is_whole and all(are_apart(view, labels) for view in views)
    return expect_classification(given, labels, tested, is_easy)
