format: 1
experiment: 22
page: graph-experiments
title: {en: Slow convergence}
setup:
  en: >-
    The tool `ix_graph` ranks an undirected star of three leaves, with a damping of 0.99. Both
    values had been seen before the lock.
models:
  star: &star
    operation: pagerank
    n_nodes: 4
    edges: [[0, 1], [0, 2], [0, 3]]
    directed: false
    damping: 0.99
predictions:
  - id: graph-lesson-2-short
    origin: lesson
    says: {en: "The hub after 100 iterations"}
    call: {op: handler.graph, args: {<<: *star, iterations: 100}}
    select: pagerank.0
    expect: {rounds_to: "0.4077"}
  - id: graph-lesson-2-long
    origin: lesson
    says: {en: "The hub after 2,000 iterations"}
    call: {op: handler.graph, args: {<<: *star, iterations: 2000}}
    select: pagerank.0
    expect: {rounds_to: "0.4987"}
