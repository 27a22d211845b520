format: 1
models:
  rising: &rising
    [[100, 100, 0], [101, 101.1, 0], [102, 102.2, 0], [103, 103, 0], [104, 104.1, 0],
     [115, 115.2, 1], [116, 116, 1], [117, 117.1, 1], [118, 118.2, 1], [119, 119, 1]]
  saving: &saving
    {model: decision_tree, task: classify, table: *rising, normalize: false, pca_components: 0, key: model}
  saved: &saved
    call: {op: ml_pipeline.saved_model, args: *saving}
    select: predictions
    expect: {close_to: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], within: 0}
  tree: &tree {model: decision_tree, split: {seed: 0}, return_predictions: true}
  scored: &scored
    call:
      op: handler.ml_pipeline
      args: {<<: *tree, source: {type: inline, data: *rising, target_column: 2}}
    select: metrics.f1
    expect: {close_to: 1, within: 1e-12}
findings:
  - id: saved-model-forgets-pca
    title: "`ix_ml_predict` skips the PCA step with which the model was trained"
    harm: >-
      A saved tree that scored an accuracy of 1 puts all its own rows in one class, with no error.
      A saved regression or clustering panics instead.
    cause: >-
      `ix_ml_pipeline` saves its scaler but not its principal components. The model was fitted to
      those components, and is later given the raw columns.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: Do not use `pca_components` together with `persist`.
    tools: [ix_ml_pipeline, ix_ml_predict]
    leads: [pipeline-forgets-pca]
    claims: [schema-saved-model-predicts]
    witnesses:
      - call: {op: ml_pipeline.saved_model, args: {<<: *saving, pca_components: 1}}
        select: predictions
        label: the saved tree's classes for its own ten rows
        why: The two classes lie far apart on the first principal component.
        expect: {close_to: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], within: 0}
    controls: [*saved]
    covers: {components-not-saved: [ml_pipeline.saved_model]}
    remedy:
      fix: code
      how: Save the means and the components beside the scaler, and apply them in `run_predict`.
      tried: >-
        About ten lines removed the fault. A short search of the repaired code found nothing new.

  - id: macro-average-counts-unused-labels
    title: "`ix_ml_pipeline` gives perfect predictions an F1 of 2/3 when the labels are 1 and 2"
    harm: >-
      Precision, recall and F1 come out too low whenever the labels do not start at 0 or have gaps.
    cause: >-
      The average runs over every number from 0 to the largest label, and a number that is no label
      scores 0. The library's macro averages do the same. The contract numbers the columns of
      probabilities in that way, but says nothing of averages.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: Number the classes 0, 1, 2 and so on, without gaps.
    witnesses:
      - call:
          op: handler.ml_pipeline
          args:
            <<: *tree
            source:
              type: inline
              data: [[0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [20, 2], [21, 2], [22, 2], [23, 2], [24, 2]]
              target_column: 1
        select: metrics.f1
        why: The test rows hold one row of each class, and both are predicted rightly.
        expect: {close_to: 1, within: 1e-12}
      - call: {op: metrics.averages, args: {y_true: [1, 2], y_pred: [1, 2], avg: macro}}
        select: f1
        expect: {close_to: 1, within: 1e-12}
    controls:
      - *scored
      - call: {op: metrics.averages, args: {y_true: [0, 0, 1, 1], y_pred: [0, 1, 1, 1], avg: macro}}
        select: f1
        expect: {close_to: 11/15, within: 1e-12}
    covers: {absent-class: [handler.ml_pipeline, metrics.averages]}
    remedy:
      fix: code
      how: >-
        In `average_metric`, average over the labels that occur among the true or the predicted
        ones. Have the pipeline call those averages in place of its own loop.
      tried: >-
        The tests of this finding then passed. A short search of the repaired code found nothing
        new.

  - id: saved-model-cannot-predict
    title: "`ix_ml_pipeline` reports as saved a model that `ix_ml_predict` cannot use"
    harm: >-
      With the default model for a table of under 100 rows, the pipeline replies `persisted: true`,
      and every later prediction is refused.
    cause: Nothing is stored for the nearest neighbours or the random forest but their name.
    rating: {reached_by: tool-user, effect: failure, input: ordinary}
    workaround: To save a classifier, set `model` to `decision_tree`.
    tools: [ix_ml_pipeline, ix_ml_predict]
    leads: [pipeline-saves-unusable-model]
    witnesses:
      - call: {op: ml_pipeline.saved_model, args: {<<: *saving, model: knn}}
        select: predictions
        label: the saved model's classes for its own ten rows
        expect: {close_to: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], within: 0}
    controls: [*saved]
    covers: {model-not-saved: [ml_pipeline.saved_model]}
    remedy:
      fix: code
      how: Store the training rows and k for the nearest neighbours, and the trees of a forest.

  - id: pipeline-ignores-unknown-target
    part_of: tool-input-unchecked
    title: "`ix_ml_pipeline` clusters the table when it cannot find the target column"
    harm: >-
      A misspelt column name turns a classification into a clustering that has the labels among its
      features. Only the reply's `task` shows it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: Set `task`, so that a missing target is an error.
    leads: [pipeline-unknown-target]
    witnesses:
      - call:
          op: handler.ml_pipeline
          args: {source: {type: inline, data: *rising, target_column: labl}}
        expect: {outcome: error}
    controls: [*scored]
    covers: {no-such-column: [handler.ml_pipeline]}
    remedy:
      fix: code
      how: Return an error from `resolve_target_column` when a given name or index matches nothing.

  - id: pipeline-guide-lists-absent-models
    title: The guide to `ix_ml_pipeline` lists models that the tool does not have
    harm: An agent that follows the guide and asks for naive Bayes, for example, gets an error.
    cause: The guide lists thirteen models, and the pipeline knows six of them.
    rating: {reached_by: tool-user, effect: misleading-text}
    workaround: >-
      Choose among `knn`, `decision_tree`, `random_forest`, `transformer`, `linear_regression` and
      `kmeans`.
    tools: [ix_ml_pipeline]
    claims: [guide-pipeline-models]
    remedy: {fix: text, how: List only the six models that the pipeline runs.}
