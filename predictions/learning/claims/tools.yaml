format: 1
title: The descriptions and schemas of the learning tools
models:
  table: &table
    [[100, 100, 0], [101, 101.1, 0], [102, 102.2, 0], [103, 103, 0], [104, 104.1, 0],
     [115, 115.2, 1], [116, 116, 1], [117, 117.1, 1], [118, 118.2, 1], [119, 119, 1]]
  source: &source {type: inline, data: *table, target_column: 2}
claims:
  - id: schema-regression-keys
    kind: schema
    says: "`ix_linear_regression` takes the table under the key `X`, and the targets under `y`."
    probes:
      - call: {op: handler.linear_regression, args: {X: [[1], [2], [3]], y: [2, 4, 6]}}
        expect: {outcome: ok}
  - id: schema-regression-is-least-squares
    kind: schema
    says: "`ix_linear_regression` fits a line by ordinary least squares."
    general: [handler.linear_regression]
    exceptions:
      - regression-wrong-on-a-total-column
      - regression-refuses-its-own-schema
      - regression-panics
      - regression-loses-digits
    probes:
      - call: {op: handler.linear_regression, args: {x: [[0], [1], [2]], y: [0, 1, 3]}}
        select: weights
        expect: {close_to: [1.5], within: 1e-12}
  - id: schema-pipeline-runs-every-step
    kind: schema
    says: "`ix_ml_pipeline` loads a table, prepares it, trains a model and evaluates it."
    exceptions: [macro-average-counts-unused-labels, regression-panics]
    probes:
      - call:
          op: handler.ml_pipeline
          args: {source: *source, preprocess: {normalize: true}, return_predictions: true}
        expect: {judged: agrees}
  - id: schema-saved-model-predicts
    kind: schema
    says: "`ix_ml_predict` predicts with a model that the pipeline saved earlier."
    probes:
      - call:
          op: ml_pipeline.saved_model
          args:
            {model: decision_tree, task: classify, table: *table, normalize: false, pca_components: 1, key: model}
        select: predictions
        expect: {close_to: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], within: 0}
  - id: guide-pipeline-models
    kind: guide
    says: The pipeline's model may be logistic regression, naive Bayes or an SVM, among others.
    probes:
      - call: {op: handler.ml_pipeline, args: {source: *source, model: naive_bayes}}
        expect: {outcome: ok}
      - call: {op: handler.ml_pipeline, args: {source: *source, model: logistic_regression}}
        expect: {outcome: ok}
      - call: {op: handler.ml_pipeline, args: {source: *source, model: svm}}
        expect: {outcome: ok}
