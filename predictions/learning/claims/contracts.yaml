format: 1
title: The contracts and comments of ix-supervised
models:
  two: &two {x: [[0], [2]], y: [0, 1]}
claims:
  - id: contract-fit-panics-on-bad-input
    kind: contract
    says: Fitting usually panics on an empty table, or when the rows and the targets differ in number.
    probes:
      - call: {op: naive_bayes.predict, args: {x: [], y: [], new_rows: [[1]]}}
        expect: {outcome: panic}
      - call: {op: linear_regression.fit, args: {x: [[1], [2], [3]], y: [1, 2], new_rows: [[1]]}}
        expect: {outcome: panic}
  - id: contract-probabilities-total-1
    kind: contract
    says: Each row of predicted probabilities totals 1, up to rounding.
    probes:
      - call: {op: knn.predict, args: {<<: *two, new_rows: [[0]], k: 3}}
        select: probabilities
        expect: {close_to: [[0.5, 0.5]], within: 1e-12}
  - id: contract-unused-label-keeps-a-column
    kind: contract
    says: The probabilities have a column for each number up to the largest label, even an unused one.
    probes:
      - call: {op: knn.predict, args: {x: [[0], [2]], y: [0, 2], new_rows: [[0]], k: 1}}
        select: probabilities
        expect: {close_to: [[1, 0, 0]], within: 1e-12}
      - call: {op: naive_bayes.predict, args: {x: [[1], [2], [8], [9]], y: [0, 0, 2, 2], new_rows: [[1]]}}
        select: probabilities
        expect: {close_to: [[1, 0, 0]], within: 1e-12}
  - id: contract-accuracy-panics-on-lengths
    kind: contract
    says: The accuracy of two lists of unequal length panics.
    probes:
      - call: {op: metrics.scores, args: {y_true: [0, 1, 1, 0], y_pred: [0, 1], label: 1}}
        expect: {outcome: panic}
  - id: contract-constant-target-scores-0
    kind: contract
    says: For a constant target, R² is 0 and not NaN.
    probes:
      - call: {op: metrics.errors, args: {y_true: [2, 2, 2], y_pred: [1, 2, 3]}}
        select: r_squared
        expect: {close_to: 0, within: 0}
  - id: contract-tree-of-depth-0
    kind: contract
    says: A tree of depth 0 is a single leaf, which predicts the commonest class.
    probes:
      - call:
          op: decision_tree.predict
          args: {x: [[0], [1], [2]], y: [0, 0, 1], new_rows: [[0], [2]], max_depth: 0, min_samples: 2}
        select: predictions
        expect: {equals: [0, 0]}
  - id: contract-knn-tie
    kind: contract
    says: A tied vote of the nearest neighbours goes to the lowest class.
    probes:
      - call: {op: knn.predict, args: {<<: *two, new_rows: [[1]], k: 2}}
        select: predictions
        expect: {equals: [0]}
  - id: contract-singular-regression-panics
    kind: contract
    says: Linear regression panics when XᵀX is singular.
    probes:
      - call:
          op: linear_regression.fit
          args:
            x: [[99, 96, 195], [57, 21, 78], [66, 94, 160], [75, 23, 98], [30, 76, 106]]
            y: [292, 99, 255, 119, 183]
            new_rows: [[99, 96, 195]]
        right: a panic, or else a best line
        expect: {judged: agrees}
  - id: contract-tree-tie-takes-first-feature
    kind: contract
    says: Of two equally good splits, a tree takes the one on the lower-numbered feature.
    probes:
      - call:
          op: decision_tree.predict
          args: {x: [[0, 0], [1, 1]], y: [0, 1], new_rows: [[0, 1]], max_depth: 1, min_samples: 2}
        select: predictions
        expect: {equals: [0]}
  - id: contract-confusion-rows-are-true
    kind: contract
    says: In a confusion matrix, the rows are the true classes and the columns the predicted ones.
    probes:
      - call: {op: metrics.confusion, args: {y_true: [0, 0], y_pred: [0, 1], n_classes: 2, label: 0}}
        select: confusion_matrix
        expect: {equals: [[1, 1], [0, 0]]}
  - id: comment-svm-objective
    kind: comment
    says: The SVM minimises half the squared length of the weights, plus C times the summed hinge loss.
    probes:
      - call: {op: svm.fit, args: {x: [[-1], [1]], y: [0, 1], c: 0.25, steps: 1000000}}
        select: probabilities.1.1
        label: the logistic function of the score of the row 1, after a million steps
        why: The best weight is 0.5 with the sum, and 0.25 with the mean.
        expect: {close_to: 0.6225, within: 0.005}
dropped:
  - id: supervised-contracts-not-probed
    reason: >-
      The contracts on threads, memory, text features and resampling, and on predicting before a
      fit, were not tested. No operation of this module can show them.
