#[test]
fn test_dfs_overflows_stack_1() {
    use ix_graph::graph::Graph;

    let why = "`dfs` overflows the stack on a long path, which aborts the MCP server (the \
        number of nodes that `dfs` visits along the path 0 \u{2192} 1 \u{2192} 2 \
        \u{2192} \u{2026}, in a Rust program)";
    let n_nodes: usize = 300_000;
    let mut graph = Graph::with_nodes(n_nodes);
    for node in 1..n_nodes {
        graph.add_edge(node - 1, node, 1.0);
    }
    let order = graph.dfs(0);
    let answer = order.len();
    let got = answer;
    assert_eq!(got, 300_000, "{why}");
}

#[test]
fn test_dfs_overflows_stack_control_1() {
    use ix_graph::graph::Graph;

    let why = "This was right before the fix";
    let n_nodes: usize = 4;
    let directed: bool = true;
    let source: usize = 0;
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0), (0, 2, 1.0), (1, 3, 1.0)];
    let mut graph = Graph::with_nodes(n_nodes);
    for &(a, b, weight) in &edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.dfs(source);
    let value = answer.to_vec();
    assert_eq!(value, [0, 1, 3, 2], "{why}");
}
