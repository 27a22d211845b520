format: 1
experiment: 24
page: graph-experiments
title: {en: The shift}
setup:
  en: >-
    Eigenvector centrality on a star of three leaves, and on a triangle beside the separate edge
    3–4. None of the values had been seen before the lock.
models:
  star: &star
    n_nodes: 4
    edges: [[0, 1, 1], [0, 2, 1], [0, 3, 1]]
    directed: false
  apart: &apart
    n_nodes: 5
    edges: [[0, 1, 1], [0, 2, 1], [1, 2, 1], [3, 4, 1]]
    directed: false
    iterations: 100
predictions:
  - id: graph-lesson-4-ratio-30
    origin: lesson
    says: {en: "Hub over leaf after 30 iterations"}
    measure: graphs.summary
    given:
      op: graph.eigenvector_centrality
      args: {<<: *star, iterations: 30}
      of: first over second
    exact: graphs.true_summary
    expect: {rounds_to: "1.7321"}
  - id: graph-lesson-4-ratio-100
    origin: lesson
    says: {en: "Hub over leaf after 100 iterations"}
    measure: graphs.summary
    given:
      op: graph.eigenvector_centrality
      args: {<<: *star, iterations: 100}
      of: first over second
    exact: graphs.true_summary
    expect: {rounds_to: "1.7321"}
  - id: graph-lesson-4-edge-3
    origin: lesson
    says: {en: "Node 3 of the separate edge after 100 iterations"}
    call: {op: graph.eigenvector_centrality, args: *apart}
    select: "3"
    expect: {rounds_to: "1.4e-18"}
  - id: graph-lesson-4-edge-4
    origin: lesson
    says: {en: "Node 4 of the separate edge after 100 iterations"}
    call: {op: graph.eigenvector_centrality, args: *apart}
    select: "4"
    expect: {rounds_to: "1.4e-18"}
