format: 1
experiment: 27
page: graph-experiments
title: {en: Negative weights}
setup:
  en: >-
    The tool `ix_graph` runs Dijkstra from node 0, first with the edges 0 → 1, 0 → 2 and 2 → 1 of
    weights 2, 5 and −4, and then with one undirected edge of weight −1. The second call is given 10
    s of processor time, which is at least the lesson's 10 s on the clock. Both outcomes had been
    seen before the lock.
models:
  shortcut: &shortcut
    operation: dijkstra
    n_nodes: 3
    edges: [[0, 1, 2], [0, 2, 5], [2, 1, -4]]
    source: 0
  cycle: &cycle
    operation: dijkstra
    n_nodes: 2
    edges: [[0, 1, -1]]
    directed: false
    source: 0
    processor_seconds: 10
predictions:
  - id: graph-lesson-7-distances
    origin: lesson
    says: {en: "The distances"}
    call: {op: handler.graph, args: *shortcut}
    select: distances
    expect: {equals: {"0": 0, "1": 1, "2": 5}}
  - id: graph-lesson-7-no-return
    origin: lesson
    says: {en: "With the undirected edge, no return within 10 s"}
    call: {op: handler.graph, args: *cycle}
    expect: {outcome: panic}
