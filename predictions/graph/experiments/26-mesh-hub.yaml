format: 1
experiment: 26
page: graph-experiments
title: {en: The mesh hub}
setup:
  en: >-
    The handler `mesh_correlate` on three uncorrelated series, at its default threshold. It is
    called as a function, as the lesson prescribes; the server holds the tool for approval. None of
    the values had been seen before the lock.
models:
  uncorrelated: &uncorrelated
    series: [[1, -1, 1, -1], [1, 1, -1, -1], [1, -1, -1, 1]]
predictions:
  - id: graph-lesson-6-no-edge
    origin: lesson
    says: {en: "No edge, so each series is its own component"}
    call: {op: agent.mesh_correlate, args: *uncorrelated}
    select: components
    expect: {equals: [0, 1, 2]}
  - id: graph-lesson-6-betweenness
    origin: lesson
    says: {en: "Betweenness"}
    call: {op: agent.mesh_correlate, args: *uncorrelated}
    select: centrality
    expect: {equals: [0, 0, 0]}
  - id: graph-lesson-6-hub
    origin: lesson
    says: {en: "The hub"}
    call: {op: agent.mesh_correlate, args: *uncorrelated}
    select: hub
    expect: {equals: 2}
