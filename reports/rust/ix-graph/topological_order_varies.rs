#[test]
fn test_topological_order_varies_1() {
    use ix_graph::graph::Graph;

    let why = "`topological_sort` can give a different valid order on each run (whether 200 \
        copies of the graph all give the same order)";
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0)];
    let mut orders = std::collections::HashSet::new();
    for _ in 0..200 {
        let (mut graph, directed) = (Graph::with_nodes(4), true);
        for (a, b, weight) in edges.iter().cloned() {
            if directed {
                graph.add_edge(a, b, weight);
            } else {
                graph.add_undirected_edge(a, b, weight);
            }
        }
        let answer = graph.topological_sort();
        orders.insert(answer);
    }
    let got = orders.len() == 1;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_topological_order_varies_control_1() {
    use ix_graph::graph::Graph;

    let why = "This was right before the fix";
    let edges: Vec<(usize, usize, f64)> = vec![(2, 1, 1.0), (1, 0, 1.0)];
    let (mut graph, directed) = (Graph::with_nodes(3), true);
    for (a, b, weight) in edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.topological_sort();
    let value = answer;
    let value = value.expect(why);
    assert_eq!(value, [2, 1, 0], "{why}");
}
