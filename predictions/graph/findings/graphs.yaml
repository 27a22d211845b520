format: 1
models:
  star: &star {operation: pagerank, n_nodes: 4, edges: [[0, 1], [0, 2], [0, 3]], directed: false}
  one_edge: &one_edge {n_nodes: 2, edges: [[0, 1, 1]], directed: true}
  shortcut: &shortcut
    operation: dijkstra
    n_nodes: 3
    edges: [[0, 1, 2], [0, 2, 5], [1, 2, 0]]
    source: 0
  path_of_30: &path_of_30
    n_nodes: 30
    edges: [[0, 1, 1], [1, 2, 1], [2, 3, 1], [3, 4, 1], [4, 5, 1], [5, 6, 1], [6, 7, 1], [7, 8, 1],
      [8, 9, 1], [9, 10, 1], [10, 11, 1], [11, 12, 1], [12, 13, 1], [13, 14, 1], [14, 15, 1],
      [15, 16, 1], [16, 17, 1], [17, 18, 1], [18, 19, 1], [19, 20, 1], [20, 21, 1], [21, 22, 1],
      [22, 23, 1], [23, 24, 1], [24, 25, 1], [25, 26, 1], [26, 27, 1], [27, 28, 1], [28, 29, 1]]
    directed: false
  clique_and_hub: &clique_and_hub
    n_nodes: 34
    edges: [[0, 1, 1], [0, 2, 1], [0, 3, 1], [0, 4, 1], [0, 5, 1], [1, 2, 1], [1, 3, 1], [1, 4, 1],
      [1, 5, 1], [2, 3, 1], [2, 4, 1], [2, 5, 1], [3, 4, 1], [3, 5, 1], [4, 5, 1], [5, 6, 1],
      [6, 7, 1], [7, 8, 1], [8, 9, 1], [9, 10, 1], [9, 11, 1], [9, 12, 1], [9, 13, 1], [9, 14, 1],
      [9, 15, 1], [9, 16, 1], [9, 17, 1], [9, 18, 1], [9, 19, 1], [9, 20, 1], [9, 21, 1],
      [9, 22, 1], [9, 23, 1], [9, 24, 1], [9, 25, 1], [9, 26, 1], [9, 27, 1], [9, 28, 1],
      [9, 29, 1], [9, 30, 1], [9, 31, 1], [9, 32, 1], [9, 33, 1]]
    directed: false

findings:
  - id: dfs-overflows-stack
    title: "`dfs` overflows the stack on a long path, which aborts the MCP server"
    harm: >-
      One valid `ix_graph` call on a path of 30,000 nodes ends the server's process, and a path of
      300,000 nodes crashes a Rust program.
    cause: >-
      The search recurses once for each node of the current path, and a stack overflow cannot be
      caught. On x86-64 Linux, a debug build of the server answers for a path of 15,000 nodes and
      aborts at 20,000. With `ix-graph` optimised it answers for 25,000 and aborts at 30,000. A
      program's main thread, with 8 MiB of stack, gets past 100,000 when optimised.
    expected: The order of the visit
    reach: >-
      Only a graph with tens of thousands of edges can cause this.
    rating: {reached_by: tool-user, effect: outage, input: unusual}
    workaround: >-
      Use `bfs` in place of `dfs` on a graph that may have a path of more than 10,000 nodes.
    witnesses:
      - call: {op: path.dfs, args: {n_nodes: 300000}}
        label: the number of nodes that `dfs` visits along the path 0 → 1 → 2 → …, in a Rust program
        why: The search reaches every node.
        expect: {equals: 300000}
    controls:
      - call:
          op: graph.dfs
          args: {n_nodes: 4, edges: [[0, 1, 1], [0, 2, 1], [1, 3, 1]], directed: true, source: 0}
        expect: {equals: [0, 1, 3, 2]}
    covers: {deep-recursion: [path.dfs, graph.dfs, handler.graph]}
    remedy:
      fix: code
      how: >-
        Keep the nodes to visit in a `Vec`: pop one, skip it if it was visited, and push its
        neighbours in reverse. The order stays as it is today.
      tried: >-
        The tests of this finding pass, and so do the 13 unit tests of `graph.rs` and
        `routing.rs`. No signature changes.

  - id: graph-tool-spins
    title: A negative cycle keeps `ix_graph` busy for good, and a later tool call waits behind it
    harm: >-
      One undirected edge of weight −1 gets no reply from `dijkstra`, and a later valid call to
      `ix_markov` gets none either.
    cause: >-
      Dijkstra's loop takes a node up again whenever its distance falls, and around a negative
      cycle the distances keep falling. An undirected negative edge is such a cycle. The call holds
      the lock on the middleware chain all the while; `tools/list` is still answered. IX's
      catalogue recommends Dijkstra for weights that are not negative, and its SQL functions
      refuse others, but the tool neither states that limit nor checks it.
    expected: An error
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    part_of: endless-call-blocks-server
    workaround: Send no negative weight to `dijkstra` or `shortest_path`.
    in_lesson: true
    witnesses:
      - call:
          op: handler.graph
          args: {operation: dijkstra, n_nodes: 2, edges: [[0, 1, -1]], directed: false, source: 0}
        why: Each trip back and forth lowers the distance by 2, so there is no least one.
        expect: {outcome: error}
      - call:
          op: handler.graph
          args:
            operation: shortest_path
            n_nodes: 2
            edges: [[0, 1, 1], [1, 0, -2]]
            source: 0
            target: 1
        why: Each trip from 0 to 1 and back shortens the path by 1, so none is the shortest.
        expect: {outcome: error}
    controls:
      - call: {op: handler.graph, args: *shortcut}
        select: distances.2
        expect: {equals: 2}
    covers: {negative-cycle: [handler.graph]}
    remedy:
      fix: code
      how: >-
        In `graph_ops`, refuse a negative weight for `dijkstra` and `shortest_path`, as the SQL
        functions do.
      tried: >-
        The tests of this finding pass, and so do IX's 10 tests of the tool's error
        messages. No signature or schema changes. Negative weights that form no cycle, which get
        right answers today, are then refused too.

  - id: pagerank-loses-rank
    title: "`pagerank` loses the rank of nodes that have no outgoing edge"
    harm: >-
      The ranks can total far less than 1, so they cannot be read as probabilities or compared
      between graphs. Once they have settled, their order is right.
    cause: >-
      In each pass, a node with no outgoing edge hands its rank to nobody. IX's SQL function
      `ix_pagerank` makes up for this by dividing by the total. The library and the tool return the
      ranks as they are, and do not mention the loss.
    expected: Ranks that total 1
    reach: >-
      Every graph without a cycle loses rank, so MCP clients and Rust callers meet this when
      they rank dependencies, as IX's own showcase does.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: Divide each PageRank by the total of all the ranks.
    in_lesson: true
    witnesses:
      - call: {op: graph.pagerank, args: {<<: *one_edge, damping: 0.85, iterations: 100}}
        why: PageRank is the stationary distribution of a random walk, so it totals 1.
        expect: {close_to: [20/57, 37/57], within: 1e-6}
      - call: {op: handler.graph, args: {operation: pagerank, n_nodes: 3, edges: [[0, 2], [1, 2]]}}
        select: pagerank.2
        label: the rank of node 2
        why: The three ranks should add up to 1, but they add up to 0.235.
        expect: {close_to: 27/47, within: 1e-6}
    controls:
      - call:
          op: graph.pagerank
          args: {<<: *one_edge, edges: [[0, 1, 1], [1, 1, 1]], damping: 0.5, iterations: 100}
        expect: {close_to: [1/4, 3/4], within: 1e-6}
      - call: {op: handler.graph, args: *star}
        select: pagerank.0
        expect: {close_to: 71/148, within: 1e-6}
    claims: [pagerank-is-pagerank]
    covers: {dangling-node: [graph.pagerank, handler.graph]}
    remedy:
      fix: code
      how: >-
        In each pass, add `damping` times the total rank of such nodes to the `1 − damping` that
        all nodes share.
      tried: >-
        The tests of this finding pass, and so do the 13 unit tests of `graph.rs` and
        `routing.rs`. No signature changes. Published ranks of graphs with such nodes, as in the
        showcase, go up.

  - id: graph-tool-arguments-unchecked
    title: "`ix_graph` answers for a node that does not exist, and replaces values it cannot read"
    harm: >-
      A client that makes a slip gets an answer in place of an error: a distance to a node
      outside the graph, negative ranks, or a result for a weight of 1 where it sent `"5"`.
    cause: >-
      The handler checks the ends of each edge with care, but not `source`, `target` or the range
      of `damping`. A weight, `directed`, `damping` or `iterations` of another JSON type silently
      becomes the default. That includes `iterations: 2000.0`, which is an integer by the tool's
      schema. Likewise, `n_nodes: 4.0` is reported as missing.
    expected: An error that names the parameter
    reach: Only input that is wrong or unusually written leads there.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    part_of: tool-input-unchecked
    workaround: >-
      Check `source`, `target` and `damping` yourself. Write weights as numbers, and counts without
      a decimal point.
    in_lesson: true
    witnesses:
      - call: {op: handler.graph, args: {<<: *shortcut, source: 7}}
        expect: {outcome: error}
      - call: {op: handler.graph, args: {<<: *star, damping: 1.5}}
        expect: {outcome: error}
      - call:
          op: handler.graph
          args: {operation: dijkstra, n_nodes: 2, edges: [[0, 1, "5"]], source: 0}
        label: the distances when the weight is the text "5"
        why: By the tool's schema, a weight is a number.
        expect: {outcome: error}
      - call: {op: handler.graph, args: {<<: *star, damping: 0.99, iterations: 2000.0}}
        select: pagerank.0
        label: the rank of node 0
        why: The tool makes 100 passes, where the 2,000 that were asked for would be enough.
        expect: {close_to: 397/796, within: 1e-6}
    controls:
      - call: {op: handler.graph, args: {<<: *shortcut, source: 2}}
        select: distances.2
        expect: {equals: 0}
      - call: {op: handler.graph, args: {<<: *star, damping: 0}}
        select: pagerank.0
        expect: {close_to: 1/4, within: 1e-6}
    covers:
      unknown-endpoint: [handler.graph]
      damping-out-of-range: [handler.graph]
      malformed-parameter: [handler.graph]
      integral-float: [handler.graph]
    remedy:
      fix: code
      how: >-
        In `graph_ops`, check `source` and `target` against `n_nodes` and `damping` against 0 and 1,
        and refuse an optional value of the wrong type. Read `n_nodes` and `iterations` as
        `parse_node_index` reads a node, so that 4.0 counts as 4.
      tried: >-
        The tests of this finding pass, and so do IX's 10 tests of the tool's error
        messages. No signature or schema changes.

  - id: pagerank-default-too-short
    title: The 100 passes that `ix_graph` makes by default are too few for a high damping
    harm: >-
      A client that sets `damping` to 0.99 and leaves `iterations` alone can get a rank that is 18%
      too low. The reply gives the number of passes, but not that they were too few.
    cause: >-
      The error after k passes can be nearly 2·dampingᵏ, and nothing tests whether the ranks have
      settled. At the default damping of 0.85, 100 passes are enough.
    expected: Settled ranks
    reach: It takes a damping above about 0.88, and the client can ask for more passes.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: With a damping above 0.85, set `iterations` to at least 16 / (1 − damping).
    in_lesson: true
    witnesses:
      - call: {op: handler.graph, args: {<<: *star, damping: 0.99}}
        select: pagerank.0
        label: the rank of node 0
        expect: {close_to: 397/796, within: 1e-6}
    controls:
      - call: {op: handler.graph, args: {<<: *star, damping: 0.5}}
        select: pagerank.0
        expect: {close_to: 5/12, within: 1e-6}
    covers: {default-passes: [handler.graph]}
    remedy:
      fix: code
      how: >-
        When the call names no `iterations`, make as many passes as bring dampingᵏ below 1e-7, which
        at 0.85 is today's 100, up to a cap such as 100,000.
      tried: >-
        The example then comes out right, and IX's 10 tests of the tool's error
        messages pass. No signature or schema changes.

  - id: eigenvector-unsettled
    title: "`eigenvector_centrality` can be far from settled after the 100 passes that SQL gives it"
    harm: >-
      On a graph with long paths or two dense parts, the scores can be far off without a warning. On
      one graph of 34 nodes, the wrong node comes first.
    cause: >-
      The method makes the passes that it is asked for, and promises no more. How many it needs
      depends on the gap between the two largest eigenvalues, which a caller does not know. The SQL
      function `ix_centrality` always asks for 100, and has no parameter for more.
    expected: The Perron vector, or word that it was not reached
    reach: We ran the Rust method with 100 passes. We read the SQL function, and did not run it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: >-
      SQL offers no way to ask for more passes. In Rust, double `iterations` until the scores stop
      changing.
    witnesses:
      - call: {op: graph.eigenvector_centrality, args: {<<: *clique_and_hub, iterations: 100}}
        select: "9"
        label: the score of a hub with 24 leaves, which a short path joins to six linked nodes
        why: The hub comes out first, where each of the six nodes should score over 0.4.
        expect: {close_to: 0.0565647, within: 1e-6}
      - call: {op: graph.eigenvector_centrality, args: {<<: *path_of_30, iterations: 100}}
        select: "0"
        label: the score at the end of a path of 30 nodes
        why: On a path of n nodes it is √(2 / (n + 1)) · sin(π / (n + 1)).
        expect: {close_to: 0.0256968, within: 1e-6}
    controls:
      - call:
          op: graph.eigenvector_centrality
          args: {n_nodes: 3, edges: [[0, 1, 1], [1, 2, 1]], directed: false, iterations: 100}
        expect: {close_to: [0.5, 0.7071068, 0.5], within: 1e-6}
    covers: {too-few-passes: [graph.eigenvector_centrality]}
    remedy:
      fix: code
      how: >-
        Take `iterations` as the least number of passes, and go on until no score moves by more than
        1e-13, up to a limit such as a million passes.
      otherwise: Return a `Result`, with an error if the last pass still moved the scores.
      tried: >-
        The path of 30 nodes then comes out right, and the 13 unit tests of `graph.rs` and
        `routing.rs` pass. No signature changes. A call can then take longer than its `iterations`
        suggest.

  - id: graph-library-trusts-arguments
    title: The graph and routing library trusts its arguments
    harm: >-
      A Rust caller gets an answer for a source that is no node or a damping above 1, no return on
      a negative cycle, and a panic or a wrong answer for NaN. An edge off the graph is silently left
      out of the Laplacian.
    cause: These methods return no `Result`, and IX does not promise that they check anything.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid}
    in_lesson: true
    witnesses:
      - call: {op: graph.pagerank, args: {<<: *one_edge, damping: 1.5, iterations: 100}}
        expect: {outcome: [error, panic]}
      - call: {op: code.compute_laplacian_spectrum, args: {n_nodes: 2, edges: [[0, 2]]}}
        expect: {outcome: [error, panic]}
    covers:
      unknown-endpoint: [graph.bfs, graph.dfs, graph.dijkstra, graph.shortest_path]
      damping-out-of-range: [graph.pagerank]
      negative-cycle: [graph.dijkstra, graph.shortest_path]
      unusable-number: [graph.dijkstra, graph.shortest_path, routing.route, routing.rank_skills]
      edge-off-the-graph: [code.compute_laplacian_spectrum]
    remedy:
      fix: code
      how: State the limits in the doc comments, or add versions that return a `Result`.

  - id: pagerank-passes-as-given
    title: "`pagerank` makes exactly the passes that it is asked for"
    harm: A caller who asks for too few gets ranks that have not settled.
    cause: That is what the parameter means. The error after k passes is at most 2·dampingᵏ.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, disclosed: true}
    in_lesson: true
    witnesses:
      - call: {op: handler.graph, args: {<<: *star, damping: 0.99, iterations: 100}}
        select: pagerank.0
        label: the rank of node 0
        expect: {close_to: 397/796, within: 1e-6}
    covers: {too-few-passes: [graph.pagerank, handler.graph]}
    remedy: {fix: code, how: "Give that bound in the doc comment, or return it with the ranks."}

  - id: topological-order-varies
    title: "`topological_sort` can give a different valid order on each run"
    harm: >-
      A client that caches, logs or compares the order sees changes where nothing has changed,
      although IX tags the tool as deterministic.
    cause: The nodes with no incoming edge are taken in the order of a hash map.
    rating: {reached_by: tool-user, effect: unrepeatable, promised: true}
    tools: [ix_graph]
    workaround: Do not rely on getting the same topological order twice. Every order given is valid.
    part_of: hash-order
    witnesses:
      - call: {op: stable.topological_sort, args: {<<: *one_edge, n_nodes: 4}}
        label: whether 200 copies of the graph all give the same order
        expect: {equals: true}
    controls:
      - call:
          op: graph.topological_sort
          args: {n_nodes: 3, edges: [[2, 1, 1], [1, 0, 1]], directed: true}
        expect: {equals: [2, 1, 0]}
    claims: [graph-tool-deterministic]
    remedy:
      fix: code
      how: Sort those nodes before they enter the queue.
      tried: The order then stays the same, and the crate's unit tests pass. No signature changes.

  - id: components-by-threshold
    title: "`compute_laplacian_spectrum` counts components by a fixed threshold"
    harm: >-
      A connected path of 3,142 nodes has a second eigenvalue below the threshold, so it
      would count as two components. We computed that eigenvalue, and did not run IX on the path.
    cause: >-
      A large, thinly connected graph has an eigenvalue near zero. No connected graph with fewer
      nodes comes that low, and IX recommends its eigensolver only for a few hundred.
    rating: {reached_by: nobody, effect: slight}
    in_lesson: true
    witnesses:
      - fact: count
        given: {path: crates/ix-code/src/physics.rs, item: compute_laplacian_spectrum, pattern: "1e-6"}
        finds: The function takes every eigenvalue below 1e-6 for zero.
        expect: {equals: 0}
    covers: {tiny-eigenvalue: [code.compute_laplacian_spectrum]}
    remedy: {fix: code, how: Count the components by a search.}

  - id: graph-comments-mistaken
    title: Four comments and a guide do not match the graph code
    harm: >-
      A reader is told of an eigensolver that is not used, a function that does not exist, a
      fraction that can exceed 1, and a wrong reason for a sound method. No answer is affected.
    cause: >-
      The Laplacian goes to a general eigensolver, in a function with another name than the guide
      gives. Betweenness is a sum of fractions. The shift by the identity can leave negative
      eigenvalues, but it works all the same.
    rating: {reached_by: rust-caller, effect: slight}
    in_lesson: true
    claims:
      - laplacian-power-iteration
      - guide-laplacian-path
      - betweenness-is-a-fraction
      - eigenvector-shift-is-positive
    remedy:
      fix: text
      how: >-
        Name the Jacobi method in both comments of `physics.rs`, and `compute_laplacian_spectrum` in
        the guide. Call betweenness a sum over pairs. Say that the shift makes the largest
        eigenvalue strictly the largest in size.

  - id: showcase-pagerank-inverted
    title: A showcase expects PageRank to favour the two nodes that it ranks lowest
    harm: >-
      Someone who follows the showcase to size the nodes of a picture gets the constitutions
      smallest, where it means them to be the largest.
    cause: >-
      Rank flows along the edges, and the showcase's edges lead away from the constitutions. An
      exact PageRank puts them last too.
    expected: The constitutions on top
    rating: {reached_by: tool-user, effect: misleading-text}
    workaround: Point each edge at the node that should gain from it.
    claims: [showcase-constitutions-rank-highest]
    remedy: {fix: text, how: Reverse the edges in the showcase.}

  - id: pagerank-ignores-weights
    title: "`pagerank` ignores the weights of the edges, and does not say so"
    harm: >-
      A client that sends weights to `ix_graph` gets the ranks of the graph without them. One of
      IX's own walkthroughs did so, and puts the equal ranks down to the graph being complete.
    cause: >-
      Each outgoing edge gets the same share. That is the original PageRank, and so a fair
      convention, but the comments on the centralities state it and the one on `pagerank` does not.
    rating: {reached_by: tool-user, effect: slight}
    tools: [ix_graph]
    in_lesson: true
    witnesses:
      - call:
          op: graph.pagerank
          args:
            n_nodes: 3
            edges: [[0, 1, 99], [0, 2, 1], [1, 0, 1], [2, 0, 1]]
            directed: true
            damping: 0.85
            iterations: 100
        select: "1"
        label: the rank of a node that gets 99% of the weight leaving node 0
        why: It gets the same rank as node 2, which has the other 1%.
        expect: {close_to: 0.4593784, within: 1e-6}
    remedy: {fix: code, how: "Say so in the comment and the tool's schema, or share rank by weight."}

  - id: graph-invents-skipped-node
    title: Some methods of `Graph` count a node whose number was skipped
    harm: >-
      A caller who numbers the nodes from 1 gets one component too many, and degree centralities
      that are too small.
    cause: >-
      The components and centralities take every number below the largest for a node, while `bfs`
      and `pagerank` know only the nodes that were added. IX does not say which is meant.
    rating: {reached_by: rust-caller, effect: slight}
    witnesses:
      - call:
          op: graph.degree_centrality
          args: {n_nodes: 0, edges: [[1, 2, 1], [2, 3, 1], [3, 1, 1]], directed: false}
        select: "1"
        label: the degree centrality of a corner of a triangle on the nodes 1, 2 and 3
        why: It is linked to both of the other nodes that were added.
        expect: {equals: 1}
    remedy: {fix: code, how: "Say that nodes must be numbered from 0, with no gaps."}
