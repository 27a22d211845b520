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
    kind: comment
    says: "`pagerank` computes PageRank."
    general: [graph.pagerank]
    exceptions: [pagerank-loses-rank, pagerank-passes-as-given]
    probes:
      - call: {op: graph.pagerank, args: {<<: *star, damping: 0.85, iterations: 100}}
        expect: {close_to: [71/148, 77/444, 77/444, 77/444], within: 1e-6}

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
      Betweenness adds up the share of shortest paths that pass through a node, with each pair of
      nodes counted once.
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

  - id: catalogue-pagerank-tolerance
    kind: schema
    says: IX's PageRank is tuned by a damping factor and a tolerance.
    misleads: A reader who takes the list for IX's settings looks for one that is not there.
    in_lesson: true
    probes:
      - fact: signature
        given: {path: crates/ix-graph/src/graph.rs, item: "Graph::pagerank"}
        select: names
        label: the parameters of `Graph::pagerank`
        finds: "`Graph::pagerank` takes a damping factor and a number of iterations, but no tolerance."
        expect: {equals: [damping, tol]}
