format: 1
models:
  rows: &rows [[0], [1], [2], [3], [10], [11], [12], [13]]
  validation: &validation
    {operation: cross_validate, model: knn, x_train: *rows, y_train: [0, 0, 0, 0, 1, 1, 1, 1]}
  validated: &validated
    call: {op: handler.supervised, args: {<<: *validation, k: 4}}
    select: mean_accuracy
    expect: {close_to: 1, within: 1e-12}
  ranked: &ranked
    call:
      op: handler.supervised
      args: {operation: roc_auc, y_true: [0, 0, 1, 1], y_scores: [0.1, 0.4, 0.35, 0.8]}
    select: auc
    expect: {close_to: 0.75, within: 1e-12}
findings:
  - id: supervised-panics-on-bad-sizes
    part_of: panic-silences-server
    title: "`ix_supervised` panics on lists that do not fit together, or answers from part of them"
    harm: >-
      One label too few, or more folds than rows, silences the server. For some operations, the
      longer list is cut short instead, and the score looks valid.
    cause: >-
      The handler checks no length and no number of folds or classes. The library leaves that to its
      callers, and panics or pairs up what it can.
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    workaround: >-
      Check that each list has one entry for each row, and that the test rows are as wide as the
      training rows. For `cross_validate`, keep `k` between 2 and the number of rows.
    witnesses:
      - call:
          op: handler.supervised
          args: {operation: linear_regression, x_train: [[1], [2], [3]], y_train: [1, 2], x_test: [[1]]}
        label: three rows with two targets
        expect: {outcome: error}
      - call: {op: handler.supervised, args: {<<: *validation, k: 1}}
        label: cross-validation with one fold
        expect: {outcome: error}
      - call:
          op: handler.supervised
          args: {operation: confusion_matrix, y_true: [0, 2], y_pred: [0, 2], n_classes: 2}
        label: the label 2 among two classes
        expect: {outcome: error}
      - call:
          op: handler.supervised
          args: {operation: metrics, metric_type: accuracy, y_true: [0, 1, 1, 0], y_pred: [0, 1]}
        label: the accuracy of two predictions for four labels
        expect: {outcome: error}
    controls: [*validated, *ranked]
    covers:
      sizes-differ: [handler.supervised]
      no-rows: [handler.supervised]
      no-neighbours: [handler.supervised]
      fewer-than-two-folds: [handler.supervised]
      more-folds-than-rows: [handler.supervised]
      label-beyond-the-classes: [handler.supervised]
    remedy:
      fix: code
      how: >-
        Before the handler turns to an operation, check the lengths, `k` and `n_classes`, and reply
        with an error that names the one at fault.
      tried: >-
        With about 20 lines of checks, all four examples were refused, and the finding's other tests
        still passed.

  - id: stratified-fold-is-empty
    title: Cross-validation gives no mean accuracy when every class has fewer rows than folds
    harm: With two classes of four rows and the default five folds, the mean accuracy is `null`.
    cause: >-
      Each class is dealt out starting from the first fold, so the last folds get no rows. With
      larger classes the first folds are still the largest, by up to one row for each class.
    reach: Every class must have fewer rows than there are folds. scikit-learn refuses such a call.
    rating: {reached_by: tool-user, effect: failure, input: unusual}
    workaround: Set `k` to at most the size of the smallest class.
    leads: [stratified-empty-fold]
    witnesses:
      - call: {op: handler.supervised, args: *validation}
        select: mean_accuracy
        why: Eight rows can fill five folds, and every row lies among its own class.
        expect: {close_to: 1, within: 1e-12}
    controls: [*validated]
    covers:
      classes-smaller-than-k: [validation.stratified, validation.cross_val_score, handler.supervised]
    remedy:
      fix: code
      how: Go on dealing each class from the fold at which the last one ended.
      tried: >-
        The tests of this finding then passed.

  - id: r-squared-zero-in-small-units
    part_of: fixed-threshold
    title: R² is 0 for a target in small units, even when the predictions are perfect
    harm: A target that varies by less than about 1e-6 is taken for a constant.
    reach: The crate's contract tells Rust callers of the threshold. The tools do not tell their users.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Multiply the targets and the predictions by a factor that brings them near 1.
    witnesses:
      - call:
          op: handler.supervised
          args:
            operation: metrics
            metric_type: mse
            y_true: [1.0e-7, 2.0e-7, 3.0e-7]
            y_pred: [1.0e-7, 2.0e-7, 3.0e-7]
        select: r_squared
        expect: {close_to: 1, within: 1e-12}
    controls:
      - call:
          op: handler.supervised
          args: {operation: metrics, metric_type: mse, y_true: [1, 2, 3], y_pred: [1, 2, 4]}
        select: r_squared
        expect: {close_to: 0.5, within: 1e-12}
    covers: {tiny-target: [metrics.errors, handler.supervised, handler.ml_pipeline]}
    remedy:
      fix: code
      how: Return 0 only when all the targets are equal.
      contract: It states the threshold of 1e-12.
      tried: >-
        The tests of this finding then passed.

  - id: roc-ties-tiny-scores
    part_of: fixed-threshold
    title: The ROC curve takes scores within 1e-15 of each other for ties
    harm: Very small probabilities, as naive Bayes gives them, lose their order, and the area is wrong.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Pass the logarithms or the ranks of the scores.
    witnesses:
      - call:
          op: handler.supervised
          args: {operation: roc_auc, y_true: [0, 1], y_scores: [1.0e-30, 1.0e-20]}
        select: auc
        why: The positive row has the higher score.
        expect: {close_to: 1, within: 1e-12}
    controls: [*ranked]
    covers: {scores-within-threshold: [metrics.roc_curve, handler.supervised]}
    remedy:
      fix: code
      how: Start a new point of the curve whenever the score differs from the last.
      tried: >-
        The tests of this finding then passed.

  - id: roc-answers-for-one-class
    part_of: tool-input-unchecked
    title: "`roc_auc` gives an area when all the labels are the same"
    harm: Two positive rows get an area of 0.75, although there is nothing to rank them against.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: Check that both classes occur before trusting the area.
    leads: [auc-one-class]
    witnesses:
      - call: {op: handler.supervised, args: {operation: roc_auc, y_true: [1, 1], y_scores: [0.2, 0.8]}}
        expect: {outcome: error}
    controls: [*ranked]
    covers: {one-class: [handler.supervised]}
    remedy: {fix: code, how: Reply with an error unless both classes occur.}

  - id: metrics-accept-unequal-lengths
    title: "`accuracy` and other metrics answer for lists of unequal length"
    harm: >-
      The contract promises a panic. A Rust caller who relies on it gets an accuracy of 0.5 for two
      right predictions beside four labels.
    cause: The lists are paired up as far as the shorter one goes.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid, promised: true}
    leads: [accuracy-length-mismatch]
    claims: [contract-accuracy-panics-on-lengths]
    witnesses:
      - call: {op: metrics.scores, args: {y_true: [0, 1, 1, 0], y_pred: [0, 1], label: 1}}
        expect: {outcome: panic}
    controls:
      - call: {op: metrics.scores, args: {y_true: [0, 1, 1, 0], y_pred: [0, 1, 1, 1], label: 1}}
        select: accuracy
        expect: {close_to: 0.75, within: 1e-12}
    remedy: {fix: code, how: Assert in each metric that the two lists are equally long.}
