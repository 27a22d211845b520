#[test]
fn test_topological_order_varies_1() {
    use ix_graph::graph::Graph;

    let why = "`topological_sort` can give a different valid order on each run (whether 200 \
        copies of the graph all give the same order)";
    let n_nodes: usize = 4;
    let directed: bool = true;
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0)];
    let mut orders = std::collections::HashSet::new();
    for _ in 0..200 {
        let mut graph = Graph::with_nodes(n_nodes);
        for &(a, b, weight) in &edges {
            if directed {
                graph.add_edge(a, b, weight);
            } else {
                graph.add_undirected_edge(a, b, weight);
            }
        }
        let answer = graph.topological_sort().ok_or("None").expect(why);
        orders.insert(answer);
    }
    let answer = orders.len() == 1;
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_topological_order_varies_control_1() {
    use ix_graph::graph::Graph;

    let why = "This was right before the fix";
    let n_nodes: usize = 3;
    let directed: bool = true;
    let edges: Vec<(usize, usize, f64)> = vec![(2, 1, 1.0), (1, 0, 1.0)];
    let mut graph = Graph::with_nodes(n_nodes);
    for &(a, b, weight) in &edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.topological_sort();
    let value = answer.as_ref().map(|item| item.to_vec());
    let value = value.expect(why);
    assert_eq!(value, [2, 1, 0], "{why}");
}
