format: 1
experiment: 704
page: learning-experiments
title: {en: The key that the schema requires}
setup:
  en: >-
    The tool is sent an easy table under the key X.
predictions:
  - id: lesson-704-refused
    origin: lesson
    says: {en: "The outcome"}
    call: {op: handler.linear_regression, args: {X: [[1], [2], [3]], y: [2, 4, 6]}}
    expect: {outcome: error}
