#[test]
fn test_dfs_overflows_stack_1() {
    use ix_graph::graph::Graph;

    let why = "`dfs` overflows the stack on a long path, which aborts the MCP server (the \
        number of nodes that `dfs` visits along the path 0 \u{2192} 1 \u{2192} 2 \
        \u{2192} \u{2026}, in a Rust program)";
    let mut graph = Graph::with_nodes(300_000);
    for b in 1..300_000 {
        let (a, weight) = (b - 1, 1.0);
        graph.add_edge(a, b, weight);
    }
    let answer = graph.dfs(0);
    let got = answer.len();
    assert_eq!(got, 300_000, "{why}");
}

#[test]
fn test_dfs_overflows_stack_control_1() {
    use ix_graph::graph::Graph;

    let why = "This was right before the fix";
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0), (0, 2, 1.0), (1, 3, 1.0)];
    let (mut graph, directed) = (Graph::with_nodes(4), true);
    for (a, b, weight) in edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.dfs(0);
    let value = answer;
    assert_eq!(value, [0, 1, 3, 2], "{why}");
}
