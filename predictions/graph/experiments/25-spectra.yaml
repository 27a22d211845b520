format: 1
experiment: 25
page: graph-experiments
title: {en: Spectra}
setup:
  en: >-
    The Laplacians of a barbell (two cliques of five, joined by the edge 4–5), of the two cliques
    alone, of a triangle beside an edge and a lone node, and of the complete graph on four nodes.
    None of the values had been seen before the lock.
models:
  barbell: &barbell
    n_nodes: 10
    edges: [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4],
      [5, 6], [5, 7], [5, 8], [5, 9], [6, 7], [6, 8], [6, 9], [7, 8], [7, 9], [8, 9],
      [4, 5]]
  bells: &bells
    n_nodes: 10
    edges: [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4],
      [5, 6], [5, 7], [5, 8], [5, 9], [6, 7], [6, 8], [6, 9], [7, 8], [7, 9], [8, 9]]
  pieces: &pieces
    n_nodes: 6
    edges: [[0, 1], [0, 2], [1, 2], [3, 4]]
  complete: &complete
    n_nodes: 4
    edges: [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]
predictions:
  - id: graph-lesson-5-barbell-components
    origin: lesson
    says: {en: "Components of the barbell"}
    call: {op: code.compute_laplacian_spectrum, args: *barbell}
    select: n_connected_components
    expect: {equals: 1}
  - id: graph-lesson-5-barbell-connectivity
    origin: lesson
    says: {en: "Its algebraic connectivity"}
    call: {op: code.compute_laplacian_spectrum, args: *barbell}
    select: algebraic_connectivity
    expect: {rounds_to: "0.2984"}
  - id: graph-lesson-5-barbell-vector
    origin: lesson
    says: {en: "Its Fiedler vector, up to sign"}
    measure: graphs.summary
    given:
      op: code.compute_laplacian_spectrum
      args: *barbell
      path: fiedler_vector
      of: with a positive start
    exact: graphs.true_summary
    expect:
      rounds_to: ["0.3336", "0.3336", "0.3336", "0.3336", "0.2341",
        "-0.2341", "-0.3336", "-0.3336", "-0.3336", "-0.3336"]
  - id: graph-lesson-5-bells-components
    origin: lesson
    says: {en: "Components of the two cliques"}
    call: {op: code.compute_laplacian_spectrum, args: *bells}
    select: n_connected_components
    expect: {equals: 2}
  - id: graph-lesson-5-bells-vector
    origin: lesson
    says: {en: "Their Fiedler vector"}
    call: {op: code.compute_laplacian_spectrum, args: *bells}
    select: fiedler_vector
    expect:
      rounds_to: ["0.4472", "0.4472", "0.4472", "0.4472", "0.4472",
        "0.0000", "0.0000", "0.0000", "0.0000", "0.0000"]
  - id: graph-lesson-5-pieces-components
    origin: lesson
    says: {en: "Components of the triangle, edge and node"}
    call: {op: code.compute_laplacian_spectrum, args: *pieces}
    select: n_connected_components
    expect: {equals: 3}
  - id: graph-lesson-5-complete-components
    origin: lesson
    says: {en: "Components of the complete graph"}
    call: {op: code.compute_laplacian_spectrum, args: *complete}
    select: n_connected_components
    expect: {equals: 1}
  - id: graph-lesson-5-complete-connectivity
    origin: lesson
    says: {en: "Its algebraic connectivity"}
    call: {op: code.compute_laplacian_spectrum, args: *complete}
    select: algebraic_connectivity
    expect: {close_to: 4, within: 1e-12}
  - id: graph-lesson-5-complete-vector
    origin: lesson
    says: {en: "Its Fiedler vector"}
    call: {op: code.compute_laplacian_spectrum, args: *complete}
    select: fiedler_vector
    expect: {rounds_to: ["-0.2887", "-0.2887", "-0.2887", "0.866"]}
