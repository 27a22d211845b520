format: 1
experiment: 23
page: graph-experiments
title: {en: The kite}
setup:
  en: >-
    Five measures on Krackhardt's kite. The lesson names no settings here, so we use IX's defaults:
    100 iterations and a damping of 0.85. PageRank had been seen before the lock.
models:
  kite: &kite
    n_nodes: 10
    edges: [[0, 1, 1], [0, 2, 1], [0, 3, 1], [0, 5, 1], [1, 3, 1], [1, 4, 1], [1, 6, 1],
      [2, 3, 1], [2, 5, 1], [3, 4, 1], [3, 5, 1], [3, 6, 1], [4, 6, 1], [5, 6, 1],
      [5, 7, 1], [6, 7, 1], [7, 8, 1], [8, 9, 1]]
    directed: false
predictions:
  - id: graph-lesson-3-degree
    origin: lesson
    says: {en: "Where degree peaks"}
    measure: graphs.summary
    given: {op: graph.degree_centrality, args: *kite, of: peaks}
    exact: graphs.true_summary
    expect: {equals: [3]}
  - id: graph-lesson-3-eigenvector
    origin: lesson
    says: {en: "Where eigenvector centrality peaks"}
    measure: graphs.summary
    given: {op: graph.eigenvector_centrality, args: {<<: *kite, iterations: 100}, of: peaks}
    exact: graphs.true_summary
    expect: {equals: [3]}
  - id: graph-lesson-3-closeness
    origin: lesson
    says: {en: "Where closeness peaks"}
    measure: graphs.summary
    given: {op: graph.closeness_centrality, args: *kite, of: peaks}
    exact: graphs.true_summary
    expect: {equals: [5, 6]}
  - id: graph-lesson-3-closeness-value
    origin: lesson
    says: {en: "Closeness of node 5"}
    call: {op: graph.closeness_centrality, args: *kite}
    select: "5"
    expect: {close_to: 9/14, within: 1e-12}
  - id: graph-lesson-3-betweenness
    origin: lesson
    says: {en: "Where betweenness peaks"}
    measure: graphs.summary
    given: {op: graph.betweenness_centrality, args: *kite, of: peaks}
    exact: graphs.true_summary
    expect: {equals: [7]}
  - id: graph-lesson-3-betweenness-value
    origin: lesson
    says: {en: "Betweenness of node 7"}
    call: {op: graph.betweenness_centrality, args: *kite}
    select: "7"
    expect: {close_to: 14, within: 1e-12}
  - id: graph-lesson-3-pagerank
    origin: lesson
    says: {en: "Where PageRank peaks"}
    measure: graphs.summary
    given: {op: graph.pagerank, args: {<<: *kite, damping: 0.85, iterations: 100}, of: peaks}
    exact: graphs.true_summary
    expect: {equals: [3]}
  - id: graph-lesson-3-pagerank-value
    origin: lesson
    says: {en: "PageRank of node 3"}
    call: {op: graph.pagerank, args: {<<: *kite, damping: 0.85, iterations: 100}}
    select: "3"
    expect: {rounds_to: "0.1471"}
