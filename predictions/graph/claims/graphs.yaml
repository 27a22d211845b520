format: 1
title: Comments on the graph algorithms and the Laplacian
models:
  diamond: &diamond
    n_nodes: 5
    edges: [[0, 1, 4], [0, 2, 1], [2, 1, 2], [1, 3, 1]]
    directed: true
  star: &star {n_nodes: 4, edges: [[0, 1, 1], [0, 2, 1], [0, 3, 1]], directed: false}
  path: &path
    op: code.compute_laplacian_spectrum
    args: {n_nodes: 3, edges: [[0, 1], [1, 2]]}

claims:
  - id: bfs-gives-hops
    kind: comment
    says: "`bfs` gives each node's distance from the source, and −1 where it cannot be reached."
    general: [graph.bfs]
    probes:
      - call: {op: graph.bfs, args: {<<: *diamond, source: 0}}
        expect: {equals: [0, 1, 1, 2, -1]}

  - id: dfs-gives-order
    kind: comment
    says: "`dfs` gives the nodes in the order of a depth-first search."
    general: [graph.dfs, path.dfs]
    exceptions: [dfs-overflows-stack]
    probes:
      - call: {op: graph.dfs, args: {<<: *diamond, source: 0}}
        expect: {judged: agrees}

  - id: dijkstra-gives-distances
    kind: comment
    says: "`dijkstra` gives the shortest distances, and `shortest_path` a path of that length."
    general: [graph.dijkstra, graph.shortest_path]
    probes:
      - call: {op: graph.dijkstra, args: {<<: *diamond, source: 0}}
        expect: {equals: [0, 3, 1, 4, Infinity]}
      - call: {op: graph.shortest_path, args: {<<: *diamond, source: 0, target: 3}}
        expect: {equals: [0, 2, 1, 3]}

  - id: topological-sort-or-none
    kind: comment
    says: "`topological_sort` gives a topological order, or `None` if there is a cycle."
    general: [graph.topological_sort]
    probes:
      - call: {op: graph.topological_sort, args: {<<: *diamond, n_nodes: 4}}
        expect: {equals: [0, 2, 1, 3]}
      - call: {op: graph.topological_sort, args: *star}
        expect: {equals: null}

  - id: pagerank-is-pagerank
    once_held: true
    kind: comment
    says: "`pagerank` computes PageRank."
    misleads: >-
      Nothing says that a node with no outgoing edge loses its rank, so a caller reads the ranks as
      shares of 1.
    general: [graph.pagerank]
    exceptions: [pagerank-passes-as-given]
    probes:
      - call: {op: graph.pagerank, args: {<<: *star, damping: 0.85, iterations: 100}}
        expect: {close_to: [71/148, 77/444, 77/444, 77/444], within: 1e-6}
      - call:
          op: graph.pagerank
          args: {n_nodes: 2, edges: [[0, 1, 1]], directed: true, damping: 0.85, iterations: 100}
        label: the ranks of two nodes with one edge between them
        expect: {close_to: [20/57, 37/57], within: 1e-6}

  - id: components-in-node-order
    kind: comment
    says: >-
      `connected_components` ignores direction, and numbers the components from 0 in the order of
      their smallest nodes.
    general: [graph.connected_components]
    probes:
      - call:
          op: graph.connected_components
          args: {n_nodes: 5, edges: [[4, 0, 1], [3, 1, 1]], directed: true}
        expect: {equals: [0, 1, 2, 1, 0]}

  - id: degree-over-others
    kind: comment
    says: Degree centrality is a node's number of neighbours, in either direction, over n − 1.
    general: [graph.degree_centrality]
    probes:
      - call: {op: graph.degree_centrality, args: *diamond}
        expect: {close_to: [1/2, 3/4, 1/2, 1/4, 0], within: 1e-12}

  - id: closeness-formula
    kind: comment
    says: Closeness takes Wasserman and Faust's form, without directions or weights.
    general: [graph.closeness_centrality]
    probes:
      - call: {op: graph.closeness_centrality, args: *diamond}
        expect: {close_to: [9/16, 3/4, 9/16, 9/20, 0], within: 1e-12}

  - id: betweenness-shares-of-paths
    kind: comment
    says: >-
      Betweenness is found by Brandes' method, without directions or weights, and counts each pair
      of nodes once.
    general: [graph.betweenness_centrality]
    probes:
      - call:
          op: graph.betweenness_centrality
          args: {n_nodes: 4, edges: [[0, 1, 1], [1, 2, 1], [2, 3, 1], [3, 0, 9]], directed: true}
        expect: {close_to: [1/2, 1/2, 1/2, 1/2], within: 1e-12}

  - id: eigenvector-converges
    kind: comment
    says: >-
      As its passes go on, `eigenvector_centrality` tends to the Perron vector of length 1, on
      bipartite graphs too.
    general: [graph.eigenvector_centrality]
    exceptions: [eigenvector-unsettled]
    probes:
      - call: {op: graph.eigenvector_centrality, args: {<<: *star, iterations: 100}}
        expect: {close_to: [0.7071068, 0.4082483, 0.4082483, 0.4082483], within: 1e-6}

  - id: eigenvector-shift-is-positive
    kind: comment
    says: Every eigenvalue of the adjacency matrix plus the identity is positive.
    in_lesson: true
    probes:
      - measure: graphs.least_shifted_eigenvalue
        given: {n_nodes: 4, edges: [[0, 1], [0, 2], [0, 3]]}
        finds: On a star of three leaves, as in IX's own test, the least is 1 − √3, about −0.732.
        expect: {between: [0, null]}

  - id: laplacian-low-end
    kind: comment
    says: >-
      `compute_laplacian_spectrum` gives the three least eigenvalues, the gap between the first
      two, the number of components and an eigenvector for the second.
    general: [code.compute_laplacian_spectrum]
    exceptions: [components-by-threshold]
    probes:
      - call: *path
        select: eigenvalues
        expect: {close_to: [0, 1, 3], within: 1e-9}
      - call: *path
        expect: {judged: agrees}

  - id: laplacian-power-iteration
    kind: comment
    says: "`compute_laplacian_spectrum` finds its eigenvalues by a form of power iteration."
    in_lesson: true
    describes: [compute_laplacian_spectrum]
    probes:
      - fact: count
        given:
          path: crates/ix-code/src/physics.rs
          item: compute_laplacian_spectrum
          pattern: symmetric_eigen
        finds: The function calls `symmetric_eigen`, which finds all eigenvalues by Jacobi rotations.
        expect: {equals: 0}

  - id: betweenness-is-a-fraction
    kind: comment
    says: A node's betweenness is the fraction of shortest paths that pass through it.
    misleads: >-
      It is the sum of such fractions over all pairs of nodes, so a reader who expects a score
      between 0 and 1 sets the wrong threshold.
    probes:
      - call: {op: graph.betweenness_centrality, args: *star}
        select: "0"
        label: the betweenness of the centre of a star with three leaves
        expect: {between: [0, 1]}

  - id: guide-laplacian-path
    kind: guide
    says: For spectral clustering, IX has `ix_code::physics::laplacian`.
    probes:
      - fact: resolves
        given: {name: "ix_code::physics::laplacian"}
        finds: Nothing has that name. The function is `compute_laplacian_spectrum`.
        expect: {equals: true}

  - id: graph-tool-deterministic
    kind: schema
    says: "`ix_graph`, which offers the topological sort, is deterministic."
    probes:
      - call:
          op: stable.topological_sort
          args: {n_nodes: 4, edges: [[0, 1, 1]], directed: true}
        label: whether 200 copies of a graph all give the same topological order
        expect: {equals: true}

  - id: showcase-constitutions-rank-highest
    kind: example
    says: In the showcase's graph of six nodes, PageRank puts the two constitutions, 0 and 1, on top.
    probes:
      - measure: answers.largest_entries
        given:
          op: graph.pagerank
          args:
            n_nodes: 6
            edges: [[0, 2, 1], [0, 3, 1], [1, 2, 1], [1, 3, 1], [2, 4, 1], [2, 5, 1], [3, 4, 1], [3, 5, 1]]
            directed: true
            damping: 0.85
            iterations: 100
        label: the nodes with the highest rank
        expect: {equals: [0, 1]}

dropped:
  - id: catalogue-pagerank-tolerance
    reason: >-
      The catalogue lists a tolerance among the settings of PageRank, which IX's function does not
      take. But it names each algorithm's settings in general, and not the parameters of IX's code.
