#[test]
fn test_pagerank_loses_rank_1() {
    use ix_graph::graph::Graph;

    let why = "`pagerank` loses the rank of nodes that have no outgoing edge";
    let n_nodes: usize = 2;
    let directed: bool = true;
    let damping: f64 = 0.85;
    let iterations: usize = 100;
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0)];
    let mut graph = Graph::with_nodes(n_nodes);
    for &(a, b, weight) in &edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.pagerank(damping, iterations);
    let value = (0usize..).map_while(|key| answer.get(&key)).map(|&item| item).collect::<Vec<_>>();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [20.0 / 57.0, 37.0 / 57.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}

#[test]
fn test_pagerank_loses_rank_control_1() {
    use ix_graph::graph::Graph;

    let why = "This was right before the fix";
    let n_nodes: usize = 2;
    let directed: bool = true;
    let damping: f64 = 0.5;
    let iterations: usize = 100;
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0), (1, 1, 1.0)];
    let mut graph = Graph::with_nodes(n_nodes);
    for &(a, b, weight) in &edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.pagerank(damping, iterations);
    let value = (0usize..).map_while(|key| answer.get(&key)).map(|&item| item).collect::<Vec<_>>();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [1.0 / 4.0, 3.0 / 4.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}
