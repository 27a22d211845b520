format: 1
experiment: 703
page: learning-experiments
title: {en: The server after a regression panics}
setup:
  en: >-
    A fresh server is sent the points at 10⁷, and then a valid call to another tool.
predictions:
  - id: lesson-703-silence
    origin: lesson
    says: {en: "What becomes of the two calls"}
    call:
      op: server.session
      args:
        calls:
          - tool: ix_linear_regression
            arguments: {x: [[10000000], [10000001], [10000002]], y: [20000001, 20000003, 20000005]}
          - {tool: ix_stats, arguments: {data: [1, 2, 3]}}
    expect: {equals: [{panicked: true, reply: none}, {panicked: true, reply: none}]}
