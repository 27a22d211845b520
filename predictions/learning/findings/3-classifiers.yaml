format: 1
models:
  lesson: &lesson
    by: lesson 8 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/28596bef4edb3cd0659a66c30a73fe9ef9dceb55/state/streeling/courses/mathematics/en/mat-008-probability-conditional-reasoning.md
  heights: &heights [[160], [165], [170], [180], [185], [190]]
  small: &small [[1], [2], [3], [7], [8], [9]]
  centred: &centred [[-4], [-3], [-2], [2], [3], [4]]
  halves: &halves [0, 0, 0, 1, 1, 1]
  easy: &easy {x_train: *centred, y_train: *halves, x_test: *centred}
  logistic: &logistic
    call: {op: handler.supervised, args: {operation: logistic_regression, <<: *easy}}
    select: predictions
    expect: {equals: *halves}
  bayes: &bayes
    call: {op: handler.supervised, args: {operation: naive_bayes, <<: *easy}}
    select: predictions
    expect: {equals: *halves}
  voted: &voted
    call: {op: handler.supervised, args: {operation: knn, <<: *easy}}
    select: predictions
    expect: {equals: *halves}
findings:
  - id: supervised-misreads-labels
    title: "`ix_supervised` gives wrong classes and scores for labels such as 1 and 2, or −1 and 1"
    harm: >-
      With the labels 1 and 2, the SVM puts every row in class 1, and logistic regression answers
      only 0 or 1. The label −1 is merged with 0, and a perfect ranking of the labels 0 and 2 gets
      an area under the ROC curve of 0.125.
    cause: >-
      The handler casts each label to an unsigned integer, and passes it unchecked to code that
      knows only the classes 0 and 1. The library's guides state that limit. The tool's schema
      allows any number, and its description says nothing.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: >-
      Number the classes from 0 without gaps. Give logistic regression, the SVM and `roc_auc` only
      the classes 0 and 1.
    leads: [tool-labels-cast, binary-models-take-any-labels]
    reported: [*lesson]
    witnesses:
      - call:
          op: handler.supervised
          args: {operation: logistic_regression, <<: *easy, y_train: [1, 1, 1, 2, 2, 2]}
        right: the classes 1, 1, 1, 2, 2, 2, or an error
        expect: {judged: agrees}
      - call:
          op: handler.supervised
          args: {operation: knn, k: 1, x_train: [[0], [5], [10]], y_train: [-1, 0, 1], x_test: [[0]]}
        right: the class −1, or an error
        expect: {judged: agrees}
      - call:
          op: handler.supervised
          args: {operation: roc_auc, y_true: [0, 0, 2, 2], y_scores: [0.1, 0.2, 0.8, 0.9]}
        right: an area of 1, or an error
        expect: {judged: agrees}
      - call:
          op: handler.supervised
          args: {operation: svm, <<: *easy, y_train: [0, 0, 1, 1, 2, 2]}
        label: a classifier for two classes, given three
        expect: {outcome: error}
    controls: [*logistic, *voted]
    covers:
      negative-label: [handler.supervised]
      labels-other-than-0-and-1: [handler.supervised]
      positive-label-is-not-1: [handler.supervised]
      more-than-two-classes: [handler.supervised]
    remedy:
      fix: code
      how: >-
        In the handler, refuse a label that is negative or not whole. For logistic regression, the
        SVM and `roc_auc`, also refuse one above 1.
      otherwise: Number the labels in the handler, and turn the predictions back.
      tried: >-
        All four examples were refused, and the finding's other tests still passed.

  - id: logistic-regression-overshoots
    title: Logistic regression on values such as heights is certain of the wrong class
    harm: >-
      On six heights that a threshold separates, all six get class 0 with a probability of 1. That
      is far worse than the even odds from which the fit starts.
    cause: >-
      IX takes 1,000 steps of a fixed size, and never checks that they improve the fit. With values
      above about 20, such steps can overshoot.
    reach: >-
      The library's guide tells Rust callers to scale their features, and they can change the step.
      The tool gives no such advice, and has no setting for the step.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: Standardise each column, in the training rows and the test rows alike.
    leads: [logistic-defaults-unscaled]
    witnesses:
      - call:
          op: handler.supervised
          args: {operation: logistic_regression, x_train: *heights, y_train: *halves, x_test: *heights}
        select: predictions
        why: The three shortest are of class 0 and the three tallest of class 1.
        expect: {equals: *halves}
    controls: [*logistic]
    covers: {step-too-large: [logistic_regression.fit, handler.supervised]}
    remedy:
      fix: code
      how: Descend on standardised columns in `fit`, and turn the weights back at the end.
      tried: >-
        Five lines removed the fault. None of 140 generated fits was then wrong.

  - id: svm-stops-short
    title: The SVM misplaces rows of two classes that a wide gap separates
    harm: Of the rows 1, 2, 3 and 7, 8, 9, it puts 2 and 3 with the large ones, and does not warn.
    cause: >-
      IX takes 1,000 small steps, which together can move the bias by at most 0.7 times C. Data that
      are not centred need a larger bias, and so do classes of very unequal sizes.
    reach: >-
      The library's guide tells Rust callers to standardise their features, and they can take more
      steps. The tool gives no such advice, and has no setting for the steps.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: Standardise each column, in the training rows and the test rows alike.
    leads: [svm-defaults-miss-separable]
    witnesses:
      - call:
          op: handler.supervised
          args: {operation: svm, x_train: *small, y_train: *halves, x_test: *small}
        select: predictions
        why: The best line separates the classes, whether C multiplies the sum of losses or their mean.
        expect: {equals: *halves}
    controls:
      - call: {op: handler.supervised, args: {operation: svm, <<: *easy}}
        select: predictions
        expect: {equals: *halves}
    covers:
      far-from-the-origin: [svm.fit, handler.supervised]
      unequal-classes: [svm.fit, handler.supervised]
    remedy:
      fix: code
      how: Descend on standardised columns in `fit`, and turn the weights back at the end.
      otherwise: Solve the dual problem, and stop when the gap to the optimum is small.
      tried: >-
        Five lines made the example pass. Of 140 generated fits, one still stopped short, so only
        the larger fix is complete.

  - id: naive-bayes-panics-on-unused-label
    part_of: panic-silences-server
    title: Naive Bayes panics when the labels start at 1 or have a gap
    harm: >-
      Training on the classes 1 and 2 silences the server. So can cross-validation, when a fold
      holds a class's only row.
    cause: "`fit` takes the mean of the rows of every number up to the largest label, and unwraps it."
    rating: {reached_by: tool-user, effect: outage, input: ordinary, promised: true}
    workaround: Number the classes from 0 without gaps, and give each at least two rows.
    leads: [nb-labels-from-one]
    reported: [*lesson]
    claims: [contract-unused-label-keeps-a-column]
    witnesses:
      - call:
          op: handler.supervised
          args:
            {operation: naive_bayes, x_train: [[1], [2], [8], [9]], y_train: [1, 1, 2, 2], x_test: [[1], [9]]}
        select: predictions
        expect: {equals: [1, 2]}
    controls: [*bayes]
    covers: {unused-label: [naive_bayes.predict, handler.supervised]}
    remedy:
      fix: code
      how: Give a class without rows any mean and variance. Its prior of 0 then rules it out.
      tried: >-
        The tests of this finding then passed. A short search of the repaired code found nothing
        new.

  - id: naive-bayes-variance-cancels
    title: Naive Bayes loses the variance of a column that is far from 0
    harm: On timestamps that are seconds apart, it picks the wrong class or is falsely certain.
    cause: It takes the variance as the mean square less the squared mean, and the two cancel.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Subtract each column's mean, in the training rows and the test rows alike.
    leads: [nb-variance-cancels]
    reported: [*lesson]
    witnesses:
      - call:
          op: handler.supervised
          args:
            operation: naive_bayes
            x_train: [[1700000000], [1700000001], [1700000002], [1700000010], [1700000020], [1700000030]]
            y_train: *halves
            x_test: [[1700000009]]
        select: predictions
        why: The new row is 9.8 deviations from class 0, and 1.3 from class 1.
        expect: {equals: [1]}
    controls: [*bayes]
    covers: {variance-cancels: [naive_bayes.predict, handler.supervised]}
    remedy:
      fix: code
      how: Subtract the mean before squaring.
      tried: >-
        The tests of this finding then passed.

  - id: naive-bayes-variance-floor
    part_of: fixed-threshold
    title: Naive Bayes raises every variance below 1e-9 to that value
    harm: On values in small units, such as microseconds given in seconds, it picks the wrong class.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Standardise each column, in the training rows and the test rows alike.
    leads: [nb-small-units]
    reported: [*lesson]
    witnesses:
      - call:
          op: handler.supervised
          args:
            operation: naive_bayes
            x_train: [[-1.0e-6], [0], [1.0e-6], [-1.0e-5], [0], [1.0e-5]]
            y_train: *halves
            x_test: [[0]]
        select: predictions
        why: Class 0 is ten times narrower, so it is ten times likelier at the shared mean.
        expect: {equals: [0]}
    controls: [*bayes]
    covers: {variance-below-floor: [naive_bayes.predict, handler.supervised]}
    remedy: {fix: code, how: Make the floor a small share of the whole column's variance.}

  - id: tree-ignores-tiny-differences
    part_of: fixed-threshold
    title: A decision tree never splits between values that differ by less than 1e-12
    harm: A column in very small units is ignored, however well it separates the classes.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Standardise each column, in the training rows and the test rows alike.
    witnesses:
      - call:
          op: handler.supervised
          args:
            operation: decision_tree
            x_train: [[1.0e-13], [2.0e-13], [5.0e-13], [6.0e-13]]
            y_train: [0, 0, 1, 1]
            x_test: [[1.0e-13], [6.0e-13]]
        select: predictions
        expect: {equals: [0, 1]}
    controls:
      - call: {op: handler.supervised, args: {operation: decision_tree, <<: *easy}}
        select: predictions
        expect: {equals: *halves}
    covers: {values-within-threshold: [decision_tree.predict, handler.supervised]}
    remedy:
      fix: code
      how: Skip a split only between equal values.
      tried: >-
        The tests of this finding then passed.

  - id: knn-shares-fall-short
    title: The nearest neighbours' probabilities total less than 1 when k exceeds the rows
    harm: With two training rows and the default k of 3, each class gets a third.
    cause: The votes are divided by k, however many rows voted.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, promised: true}
    workaround: Set `k` to at most the number of training rows.
    leads: [knn-k-above-n]
    claims: [contract-probabilities-total-1]
    witnesses:
      - call:
          op: handler.supervised
          args: {operation: knn, x_train: [[0], [2]], y_train: [0, 1], x_test: [[0]]}
        select: probabilities
        expect: {close_to: [[0.5, 0.5]], within: 1e-12}
    controls: [*voted]
    covers: {more-neighbours-than-rows: [knn.predict, handler.supervised]}
    remedy:
      fix: code
      how: Divide by the smaller of k and the number of rows.
      tried: >-
        The tests of this finding then passed.

  - id: knn-tie-keeps-last
    part_of: tie-keeps-last
    title: A tied vote of the nearest neighbours goes to the highest class
    harm: The contract gives a tie to the lowest class, so a caller who relies on it gets another.
    rating: {reached_by: rust-caller, effect: misleading-text}
    reported:
      - by: the journal of the course machine-learning-ix
        url: https://github.com/spareilleux/learn/blob/0bd1b677527161816bef6e74985e1a5c20e33b64/src/content/docs/machine-learning-ix/journal.md
    claims: [contract-knn-tie]
    witnesses:
      - call: {op: knn.predict, args: {x: [[0], [2]], y: [0, 1], new_rows: [[1]], k: 2}}
        select: predictions
        expect: {equals: [0]}
    controls:
      - call: {op: knn.predict, args: {x: [[0], [2]], y: [0, 1], new_rows: [[2]], k: 1}}
        select: predictions
        expect: {equals: [1]}
    remedy:
      fix: code
      how: Go through the votes in reverse before taking the largest.
      tried: >-
        The tests of this finding then passed.

  - id: svm-averages-its-loss
    title: The SVM's C multiplies the mean hinge loss, where its description has the sum
    harm: With n rows, a C that is taken from the formula or from another library acts as C/n.
    cause: "`fit` divides the gradient of the loss by the number of rows."
    rating: {reached_by: rust-caller, effect: misleading-text}
    leads: [svm-other-objective]
    claims: [comment-svm-objective]
    remedy: {fix: text, how: Write the mean in place of the sum in the stated objective.}

dropped:
  - id: tree-xor
    reason: >-
      A decision tree makes no split on the four rows of XOR, where no split gains anything. A greedy
      tree may stop there, and IX promises no more.
