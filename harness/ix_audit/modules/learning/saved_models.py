"""A model that the pipeline saves, and `ix_ml_predict` uses later in the same process."""

from typing import Annotated, NamedTuple

import numpy as np

from ix_audit.kit import (
    Answer,
    Kind,
    RealMatrix,
    RealVector,
    Specifications,
    Unsigned,
    demand,
    expect,
    leave_open,
    may_refuse,
    one_of,
)
from ix_audit.kit.points import doubles
from ix_audit.modules.learning.folds import are_apart
from ix_audit.modules.learning.pipeline import (
    TASKS,
    Task,
    may_refuse_if_large,
    singular_panic,
    table_for_model,
)

operations = Specifications()


class Saved(NamedTuple):
    held_out: RealVector
    """What the pipeline predicted, for the rows that it tested or clustered."""
    predictions: RealVector
    """What the saved model predicts for all the rows. It is empty if the model was refused."""
    echoes: list[str]


def components_not_saved(table: RealMatrix, model: str, pca_components: int) -> bool:
    """The pipeline fitted the model to principal components, and saved it without them."""
    return 0 < pca_components < len(table[0]) - (model != "kmeans")


def model_not_saved(model: str, part: str) -> bool:
    """The pipeline says that it saved a kind of model for which it stores nothing."""
    return model in ("knn", "random_forest") and "cannot be used" in part


@operations.of(
    "ix_agent::handlers::ml_predict",
    name="ml_pipeline.saved_model",
    rust="""
        let width = $table.first().map_or(1, Vec::len) - usize::from($model != "kmeans");
        let target = ($model != "kmeans").then_some(width);
        let settings = json!({
            "source": {"type": "inline", "data": $table, "target_column": target},
            "preprocess": {"normalize": $normalize, "pca_components": $pca_components},
            "model": $model, "task": $task, "return_predictions": true,
            "persist": true, "persist_key": $key,
        });
        let run = $ml_pipeline(settings);
        let rows: Vec<&[f64]> = $table.iter().map(|row| &row[..width]).collect();
        let request = json!({"persist_key": $key, "data": rows});
        let is_usable = ix_agent::handlers::ml_predict(request.clone()).is_ok();
        let reply = if is_usable { $ml_predict(request) } else { Value::Null };
        let held_out: Vec<f64> = from_value(run["predictions"].clone()).unwrap_or_default();
        let predictions: Vec<f64> = from_value(reply["predictions"].clone()).unwrap_or_default();
        let fields = ["persist_key", "algorithm", "n_samples"].map(|key| reply[key].to_string());
        let echoes: Vec<String> = [&[run["persisted"].to_string()], &fields[..]].concat();
    """,
    causes=[model_not_saved, components_not_saved, singular_panic],
)
def saved_model(
    model: Annotated[str, one_of("linear_regression", "decision_tree", *TASKS)],
    task: Task,
    table: Annotated[RealMatrix, Kind(table_for_model, "n", "d")],
    normalize: bool,
    pca_components: Annotated[Unsigned, one_of(0, 0, 0, 1)],
    key: Annotated[str, one_of("model", "other model")],
    answer: Answer[Saved],
) -> None:
    """`ix_ml_predict` must repeat what `ix_ml_pipeline` predicted. The model stays in memory."""
    leave_open(len(table) < 5, "there are too few rows to split")
    may_refuse(model in ("knn", "random_forest") or pca_components, "not every model can be saved")
    may_refuse_if_large(table)
    held_out, predictions, echoes = answer.get()
    leave_open(echoes[:1] == ["false"], "the pipeline says that it did not save the model")
    demand(predictions, "the saved model cannot be used")
    expect("the other fields", echoes, ["true", f'"{key}"', f'"{model}"', str(len(table))])
    demand(held_out and len(predictions) == len(table), "there is not one prediction for each row")
    unused = list(predictions)
    nearest = [
        unused.pop(np.abs(doubles([unused]) - float(each)).argmin())
        for each in held_out[: len(table)]
    ]
    expect(
        "the saved model's predictions",
        predictions if model == "kmeans" else nearest,
        held_out,
        accuracy=1e-9,
    )
    if model == "decision_tree":
        wrong = sum(label != row[-1] for label, row in zip(predictions, table, strict=True))
        labels = [int(row[-1]) for row in table]
        is_easy = not pca_components and are_apart([row[:-1] for row in table], labels)
        demand(wrong <= len(held_out) or not is_easy, "the saved tree gets its training rows wrong")
