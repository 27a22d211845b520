format: 1
title: What section 6 of the graph lesson says of IX
models:
  citations: &citations {operation: pagerank, n_nodes: 3, edges: [[0, 2], [1, 2]]}
  ring: &ring {n_nodes: 3, edges: [[0, 1, 1], [1, 2, 1], [2, 0, 1]], directed: true}

claims:
  - id: lesson-graph-tool-defaults
    kind: lesson
    says: >-
      `ix_graph` takes edges as directed and of weight 1 unless told otherwise, and refuses one
      that leaves the graph.
    in_lesson: true
    probes:
      - call:
          op: handler.graph
          args: {operation: dijkstra, n_nodes: 3, edges: [[0, 1], [1, 2]], source: 1}
        select: distances
        expect: {equals: {"0": null, "1": 0, "2": 1}}
      - call: {op: handler.graph, args: {<<: *citations, n_nodes: 2}}
        expect: {outcome: error}

  - id: lesson-pagerank-ignores-weights
    kind: lesson
    says: PageRank gives each outgoing edge the same share, whatever its weight.
    in_lesson: true
    probes:
      - call:
          op: graph.pagerank
          args:
            n_nodes: 3
            edges: [[0, 1, 100], [0, 2, 1], [1, 2, 1]]
            directed: false
            damping: 0.85
            iterations: 100
        expect: {close_to: 1/3, within: 1e-9}

  - id: lesson-damping-unchecked
    kind: lesson
    says: With a damping of 1.5, `ix_graph` ranks the graph 0 → 2 ← 1 as −1/6, −1/6 and −2/3.
    in_lesson: true
    probes:
      - call: {op: handler.graph, args: {<<: *citations, damping: 1.5}}
        select: pagerank
        expect: {close_to: {"0": -1/6, "1": -1/6, "2": -2/3}, within: 1e-12}

  - id: lesson-source-unchecked
    kind: lesson
    says: From the source 7 among three nodes, `ix_graph` gives 7 the distance 0 and the rest none.
    in_lesson: true
    probes:
      - call: {op: handler.graph, args: {<<: *citations, operation: dijkstra, source: 7}}
        select: distances
        expect: {equals: {"0": null, "1": null, "2": null, "7": 0}}

  - id: lesson-betweenness-is-a-count
    kind: lesson
    says: Betweenness is not divided by the number of pairs, so a star of three leaves scores 3.
    in_lesson: true
    probes:
      - call:
          op: graph.betweenness_centrality
          args: {n_nodes: 4, edges: [[0, 1, 1], [0, 2, 1], [0, 3, 1]], directed: false}
        expect: {equals: [3, 0, 0, 0]}

  - id: lesson-negative-edges-work
    kind: lesson
    says: Short of a negative cycle, `dijkstra` gives the right distances with negative weights.
    in_lesson: true
    probes:
      - call:
          op: graph.dijkstra
          args:
            n_nodes: 4
            edges: [[0, 1, 2], [0, 2, 5], [2, 1, -4], [1, 3, 1]]
            directed: true
            source: 0
        expect: {equals: [0, 1, 5, 2]}

  - id: lesson-laplacian-skips-edges
    kind: lesson
    says: The Laplacian silently leaves out loops and edges that leave the graph.
    in_lesson: true
    probes:
      - call:
          op: code.compute_laplacian_spectrum
          args: {n_nodes: 2, edges: [[0, 1], [1, 1], [0, 2]]}
        select: eigenvalues
        expect: {close_to: [0, 2], within: 1e-12}

  - id: lesson-long-path-below-threshold
    kind: lesson
    says: From 3,142 nodes on, a path's second eigenvalue is below IX's threshold for zero.
    in_lesson: true
    probes:
      - measure: graphs.connectivity_of_a_path
        given: {n_nodes: 3142}
        label: the second eigenvalue of a path of 3,142 nodes
        expect: {between: [0, 1e-6]}
      - measure: graphs.connectivity_of_a_path
        given: {n_nodes: 3141}
        label: the second eigenvalue of a path of 3,141 nodes
        expect: {between: [1e-6, null]}
      - fact: count
        given: {path: crates/ix-code/src/physics.rs, item: compute_laplacian_spectrum, pattern: "1e-6"}
        label: uses of the threshold 1e-6
        expect: {equals: 1}

  - id: lesson-pagerank-test-is-blind
    kind: lesson
    says: >-
      On the ring that IX's one PageRank test uses, every rank is 1/3 whatever the damping, even
      with no iteration.
    in_lesson: true
    probes:
      - call: {op: graph.pagerank, args: {<<: *ring, damping: 0, iterations: 100}}
        expect: {close_to: 1/3, within: 1e-15}
      - call: {op: graph.pagerank, args: {<<: *ring, damping: 1, iterations: 100}}
        expect: {close_to: 1/3, within: 1e-15}
      - call: {op: graph.pagerank, args: {<<: *ring, damping: 0.85, iterations: 0}}
        expect: {close_to: 1/3, within: 1e-15}

dropped:
  - id: mesh-hub-without-edges
    reason: >-
      With no correlated series, `mesh_correlate` still names a hub. But all series then tie, the
      reply shows their scores of 0, and IX promises a hub only for input that has one.
