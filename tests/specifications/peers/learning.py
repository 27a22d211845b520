from types import SimpleNamespace

import numpy as np
from sklearn import metrics, model_selection
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def standardised(model):
    """scikit-learn's own thresholds depend on the units of the columns."""
    return make_pipeline(StandardScaler(), model)


def raw_line(pipeline):
    scaler, model = pipeline
    weights = np.ravel(model.coef_) / scaler.scale_
    return {"weights": weights, "bias": np.ravel(model.intercept_)[0] - weights @ scaler.mean_}


def line(x, y, new_rows):
    model = standardised(LinearRegression(tol=1e-13)).fit(x, y)
    return raw_line(model) | {"predictions": model.predict(new_rows)}


def classified(model, x, y, rows):
    probabilities = model.fit(x, y).predict_proba(rows)
    if min(y) >= 0:
        probabilities = probabilities @ np.equal.outer(model.classes_, range(max(y) + 1))
    return {"predictions": model.predict(rows), "probabilities": probabilities}


def neighbours(x, y, new_rows, k=3):
    return classified(KNeighborsClassifier(k, algorithm="kd_tree"), x, y, new_rows)


def bayes(x, y, new_rows):
    assert np.ptp(x, axis=0).any()  # Its smoothing is a share of the largest variance.
    return classified(standardised(GaussianNB(var_smoothing=1e-18)), x, y, new_rows)


def tree(x, y, new_rows, max_depth=5, min_samples=2):
    """scikit-learn's trees work in single precision, so they get no values that are close."""
    columns = StandardScaler().fit_transform(x).T
    assert all(np.diff(np.unique(column)).min(initial=1) > 1e-5 for column in columns)
    model = DecisionTreeClassifier(max_depth=max_depth, min_samples_split=min_samples)
    return classified(standardised(model.set_params(random_state=0)), x, y, new_rows)


def logistic(x, y, rate=None, steps=None):
    model = standardised(LogisticRegression(C=1e8, tol=1e-10)).fit(x, y)
    answer = {"predictions": model.predict(x), "probabilities": model.predict_proba(x)}
    return raw_line(model) | answer


def svm(x, y, c=1.0, steps=None):
    rows = x - np.mean(x, axis=0)
    model = SVC(C=c, kernel="linear", max_iter=5000).fit(rows, y)
    assert model.fit_status_ == 0
    chances = (1 + np.tanh(model.decision_function(rows) / 2)) / 2
    return {"predictions": model.predict(rows), "probabilities": np.c_[1 - chances, chances]}


def second_fit(x):
    model, y = LinearRegression(), np.arange(len(x)) % 2
    fresh = model.fit(x, y).predict(x)
    return {"fresh": fresh, "refitted": model.fit(-np.array(x), y).fit(x, y).predict(x)}


def second_fits(*files):
    return {f"{file}.second_fit": second_fit for file in files}


def mirrored_svm(x, y, **settings):
    mirrored = svm(x[::-1], [1 - label for label in y[::-1]], **settings)
    return svm(x, y, **settings) | {"mirrored": mirrored["probabilities"][::-1]}


def errors(y_true, y_pred):
    assert np.ptp(y_true)  # The R² of a constant target is a convention.
    return {
        "mse": metrics.mean_squared_error(y_true, y_pred),
        "rmse": metrics.root_mean_squared_error(y_true, y_pred),
        "r_squared": metrics.r2_score(y_true, y_pred),
    }


def scores(y_true, y_pred, label=None, avg="macro"):
    labels = None if label is None else [label]
    shares = metrics.precision_recall_fscore_support(y_true, y_pred, labels=labels, average=avg)
    named = dict(zip(("precision", "recall", "f1"), shares, strict=False))
    return named | {"accuracy": metrics.accuracy_score(y_true, y_pred)}


def confusion(y_true, y_pred, n_classes=None):
    assert min(y_true + y_pred) >= 0
    labels = list(range(n_classes or max(y_true + y_pred) + 1))
    matrix = metrics.confusion_matrix(y_true, y_pred, labels=labels)
    *shares, support = metrics.precision_recall_fscore_support(y_true, y_pred, labels=labels)
    columns = (*shares, support.astype(int))
    return {
        "confusion_matrix": matrix,
        "accuracy": metrics.accuracy_score(y_true, y_pred),
        "per_class": dict(zip(("precision", "recall", "f1", "support"), columns, strict=True)),
        "display": "\n".join(" ".join(map(str, row)) for row in [labels, *np.c_[labels, matrix]]),
    }


def counted(y_true, y_pred, n_classes, label):
    table = confusion(y_true, y_pred, n_classes)
    *shares, support = table.pop("per_class").values()
    tn, fp, fn, tp = metrics.multilabel_confusion_matrix(y_true, y_pred, labels=[label]).ravel()
    outcomes = np.array([tp, fp, fn, tn], dtype=int)
    more = {"shares": shares, "support": support, "size": n_classes, "outcomes": outcomes}
    return table | more


def curve(y_true, y_scores):
    points = metrics.roc_curve(y_true, y_scores, pos_label=max(y_true), drop_intermediate=False)
    named = dict(zip(("fpr", "tpr", "thresholds"), points, strict=True))
    return named | {"auc": metrics.roc_auc_score(y_true, y_scores)}


def folds(splitter, y, k, shuffle=True, seed=42):
    return list(splitter(k, shuffle=shuffle, random_state=seed if shuffle else None).split(y, y))


def validated(x, y, k, seed, knn_k=1):
    splits = folds(model_selection.StratifiedKFold, y, k, seed=seed)
    model = KNeighborsClassifier(knn_k, algorithm="kd_tree")
    found = model_selection.cross_val_score(model, x, y, cv=splits, error_score="raise")
    return {"folds": splits, "scores": found}


def cross_validate(x_train, y_train, model="decision_tree", k=5, seed=42, knn_k=3):
    assert model != "logistic_regression" or len(set(y_train)) == 2  # IX's is for two classes.
    found = validated(x_train, y_train, k, seed, knn_k)["scores"]
    summary = {"fold_scores": found, "mean_accuracy": found.mean(), "std_accuracy": found.std()}
    return summary | {"k_folds": k, "model": model}


def supervised(operation, **args):
    if operation == "metrics":
        pair = args["y_true"], args["y_pred"]
        return (
            errors(*pair) if args["metric_type"] == "mse" else scores(*pair, args.get("class", 1))
        )
    others = {"confusion_matrix": confusion, "roc_auc": curve, "cross_validate": cross_validate}
    if operation in others:
        return others[operation](**args)
    data = [args.pop(key) for key in ("x_train", "y_train", "x_test")]
    on_new_rows = {"linear_regression": line, "knn": neighbours, "naive_bayes": bayes}
    if operation in ("logistic_regression", "svm"):
        answer = (svm if operation == "svm" else logistic)(*data[:2], **args)
    else:
        answer = on_new_rows.get(operation, tree)(*data, **args)
    fields = ["predictions"]
    fields += ["probabilities"] * (operation in ("knn", "decision_tree", "logistic_regression"))
    defaults = {"knn": {"k": 3}, "svm": {"c": 1.0}, "decision_tree": {"max_depth": 5}}
    echoes = {"algorithm": operation} | defaults.get(operation, {}) | args
    return {key: answer[key] for key in fields} | echoes


MODELS = {
    "knn": ("classify", {"k": 5}, lambda k: KNeighborsClassifier(k)),
    "decision_tree": ("classify", {"max_depth": 10}, DecisionTreeClassifier),
    "random_forest": (
        "classify",
        {"n_trees": 10, "max_depth": 10},
        lambda n_trees, max_depth: RandomForestClassifier(
            n_trees, max_depth=max_depth, random_state=0
        ),
    ),
    "linear_regression": (
        "regress",
        {"model": "linear_regression"},
        lambda model: LinearRegression(),
    ),
    "kmeans": ("cluster", {"k": 3}, lambda k: KMeans(k, n_init=1, tol=0, random_state=0)),
}


def trained(name, table, column, preprocess, params=None, test_ratio=0.2, seed=42):
    task, defaults, make = MODELS[name]
    settings = {key: (params or {}).get(key, value) for key, value in defaults.items()}
    steps = [StandardScaler()] * preprocess.get("normalize", False)
    steps += [PCA(1)] * preprocess.get("pca_components", 0)
    run = SimpleNamespace(
        task=task, settings=settings, model=make_pipeline(*steps, make(**settings))
    )
    if task == "cluster":
        run.x, run.predictions = table, run.model.fit_predict(table)
        return run
    run.x, y = np.delete(table, column, axis=1), np.array(table)[:, column]
    x_train, x_test, y_train, run.y_test = model_selection.train_test_split(
        run.x, y, test_size=round(test_ratio * len(y)), random_state=seed
    )
    run.predictions = run.model.fit(x_train, y_train).predict(x_test)
    return run


def pipeline(model, source, model_params=None, preprocess=None, split=None, **_):
    preprocess, rows = preprocess or {}, len(source["data"])
    column = source.get("target_column")
    run = trained(model, source["data"], column, preprocess, model_params, **(split or {}))
    reply = {
        "task": run.task,
        "model": model,
        "data_shape": {"rows": rows, "features": run.model[-1].n_features_in_},
        "preprocessing": {"normalized": preprocess.get("normalize", False), "nan_rows_dropped": 0},
        "persisted": False,
        "model_params": run.settings,
        "timing_ms": 0,
        "predictions": run.predictions,
    }
    if run.task == "cluster":
        sizes = [{"cluster": c, "size": n} for c, n in enumerate(np.bincount(run.predictions))]
        return reply | {"cluster_info": {"n_clusters": len(sizes), "cluster_sizes": sizes}}
    found = (scores if run.task == "classify" else errors)(run.y_test, run.predictions)
    tested = len(run.y_test)
    return reply | {"metrics": found, "split": {"train": rows - tested, "test": tested}}


def saved_model(model, table, key, task, **preprocess):
    run = trained(model, table, -1, preprocess)
    echoes = ["true", f'"{key}"', f'"{model}"', str(len(table))]
    return {"held_out": run.predictions, "predictions": run.model.predict(run.x), "echoes": echoes}


PEERS = {
    "linear_regression.fit": line,
    "handler.linear_regression": lambda y, x=None, X=None: line(x or X, y, x or X),
    "knn.predict": neighbours,
    "naive_bayes.predict": bayes,
    "decision_tree.predict": tree,
    "logistic_regression.fit": logistic,
    "svm.fit": mirrored_svm,
    **second_fits("knn", "naive_bayes", "decision_tree", "svm"),
    **second_fits("linear_regression", "logistic_regression"),
    "metrics.errors": lambda **args: errors(**args) | {"mae": metrics.mean_absolute_error(**args)},
    "metrics.scores": scores,
    "metrics.averages": scores,
    "metrics.confusion": counted,
    "metrics.roc_curve": curve,
    "metrics.log_loss": lambda y_true, y_prob: metrics.log_loss(
        y_true, np.clip(y_prob, 1e-15, 1 - 1e-15)
    ),
    "validation.k_fold": lambda n, **args: folds(model_selection.KFold, [0] * n, **args),
    "validation.stratified": lambda **args: folds(model_selection.StratifiedKFold, **args),
    "validation.cross_val_score": validated,
    "handler.supervised": supervised,
    "handler.ml_pipeline": pipeline,
    "ml_pipeline.saved_model": saved_model,
}
UNJUDGED = {"handler.ml_pipeline": {"timing_ms": "It is a time."}}
