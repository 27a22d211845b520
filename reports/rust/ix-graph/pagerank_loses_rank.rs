#[test]
fn test_pagerank_loses_rank_1() {
    use ix_graph::graph::Graph;

    let why = "`pagerank` loses the rank of nodes that have no outgoing edge";
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0)];
    let (mut graph, directed) = (Graph::with_nodes(2), true);
    for (a, b, weight) in edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.pagerank(0.85, 100);
    let value = (0usize..).map_while(|node| answer.get(&node).copied()).collect::<Vec<_>>();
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
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0), (1, 1, 1.0)];
    let (mut graph, directed) = (Graph::with_nodes(2), true);
    for (a, b, weight) in edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.pagerank(0.5, 100);
    let value = (0usize..).map_while(|node| answer.get(&node).copied()).collect::<Vec<_>>();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [1.0 / 4.0, 3.0 / 4.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}
