format: 1
experiment: 21
page: graph-experiments
title: {en: The leak}
setup:
  en: >-
    The tool `ix_graph` ranks a graph with the edges 0 → 2 and 1 → 2. These ranks had been seen
    before the lock. The lesson then calls `ix_pagerank` in DuckDB. That function was read and not
    run: it divides the library's ranks by their total, and the last row does the same.
models:
  citations: &citations
    operation: pagerank
    n_nodes: 3
    edges: [[0, 2], [1, 2]]
predictions:
  - id: graph-lesson-1-ranks
    origin: lesson
    says: {en: "The three ranks"}
    call: {op: handler.graph, args: *citations}
    select: pagerank
    expect: {rounds_to: {"0": "0.05", "1": "0.05", "2": "0.135"}}
  - id: graph-lesson-1-total
    origin: lesson
    says: {en: "Their total"}
    measure: graphs.summary
    given: {op: handler.graph, args: *citations, path: pagerank, of: total}
    exact: graphs.true_summary
    expect: {rounds_to: "0.235"}
  - id: graph-lesson-1-shares
    origin: registered
    says: {en: "Each over the total, in place of DuckDB"}
    measure: graphs.summary
    given: {op: handler.graph, args: *citations, path: pagerank, of: shares}
    exact: graphs.true_summary
    expect: {close_to: [10/47, 10/47, 27/47], within: 1e-12}
