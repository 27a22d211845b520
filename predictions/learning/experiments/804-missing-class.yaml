format: 1
experiment: 804
page: learning-experiments
title: {en: A class without rows}
setup:
  en: >-
    Naive Bayes is fitted to the labels 0, 0, 2 and 2, first in the library and then on a fresh
    server.
predictions:
  - id: lesson-804-panic
    origin: lesson
    says: {en: "The outcome in the library"}
    call:
      op: naive_bayes.predict
      args: {x: [[1], [2], [8], [9]], y: [0, 0, 2, 2], new_rows: [[1]]}
    expect: {outcome: panic}
  - id: lesson-804-silence
    origin: lesson
    says: {en: "What becomes of that call and of the next on the server"}
    call:
      op: server.session
      args:
        calls:
          - tool: ix_supervised
            arguments: {operation: naive_bayes, x_train: [[1], [2], [8], [9]], y_train: [0, 0, 2, 2],
              x_test: [[1]]}
          - {tool: ix_stats, arguments: {data: [1, 2, 3]}}
    expect: {equals: [{panicked: true, reply: none}, {panicked: true, reply: none}]}
