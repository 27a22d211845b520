#[test]
fn test_eigenvector_unsettled_1() {
    use ix_graph::graph::Graph;

    let why = "`eigenvector_centrality` can be far from settled after the 100 passes that SQL \
        gives it (the score of a hub with 24 leaves, which a short path joins to six \
        linked nodes)";
    let n_nodes: usize = 34;
    let directed: bool = false;
    let iterations: usize = 100;
    let edges: Vec<(usize, usize, f64)> = vec![
        (0, 1, 1.0),
        (0, 2, 1.0),
        (0, 3, 1.0),
        (0, 4, 1.0),
        (0, 5, 1.0),
        (1, 2, 1.0),
        (1, 3, 1.0),
        (1, 4, 1.0),
        (1, 5, 1.0),
        (2, 3, 1.0),
        (2, 4, 1.0),
        (2, 5, 1.0),
        (3, 4, 1.0),
        (3, 5, 1.0),
        (4, 5, 1.0),
        (5, 6, 1.0),
        (6, 7, 1.0),
        (7, 8, 1.0),
        (8, 9, 1.0),
        (9, 10, 1.0),
        (9, 11, 1.0),
        (9, 12, 1.0),
        (9, 13, 1.0),
        (9, 14, 1.0),
        (9, 15, 1.0),
        (9, 16, 1.0),
        (9, 17, 1.0),
        (9, 18, 1.0),
        (9, 19, 1.0),
        (9, 20, 1.0),
        (9, 21, 1.0),
        (9, 22, 1.0),
        (9, 23, 1.0),
        (9, 24, 1.0),
        (9, 25, 1.0),
        (9, 26, 1.0),
        (9, 27, 1.0),
        (9, 28, 1.0),
        (9, 29, 1.0),
        (9, 30, 1.0),
        (9, 31, 1.0),
        (9, 32, 1.0),
        (9, 33, 1.0),
    ];
    let mut graph = Graph::with_nodes(n_nodes);
    for &(a, b, weight) in &edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.eigenvector_centrality(iterations);
    let got = answer.to_vec();
    let got = got[9];
    assert!(
        (got - 0.0565647).abs() <= 1e-06,
        "{why}: got {got:?}, expected 0.0565647 within 1e-06",
    );
}

#[test]
fn test_eigenvector_unsettled_2() {
    use ix_graph::graph::Graph;

    let why = "`eigenvector_centrality` can be far from settled after the 100 passes that SQL \
        gives it (the score at the end of a path of 30 nodes)";
    let n_nodes: usize = 30;
    let directed: bool = false;
    let iterations: usize = 100;
    let edges: Vec<(usize, usize, f64)> = vec![
        (0, 1, 1.0),
        (1, 2, 1.0),
        (2, 3, 1.0),
        (3, 4, 1.0),
        (4, 5, 1.0),
        (5, 6, 1.0),
        (6, 7, 1.0),
        (7, 8, 1.0),
        (8, 9, 1.0),
        (9, 10, 1.0),
        (10, 11, 1.0),
        (11, 12, 1.0),
        (12, 13, 1.0),
        (13, 14, 1.0),
        (14, 15, 1.0),
        (15, 16, 1.0),
        (16, 17, 1.0),
        (17, 18, 1.0),
        (18, 19, 1.0),
        (19, 20, 1.0),
        (20, 21, 1.0),
        (21, 22, 1.0),
        (22, 23, 1.0),
        (23, 24, 1.0),
        (24, 25, 1.0),
        (25, 26, 1.0),
        (26, 27, 1.0),
        (27, 28, 1.0),
        (28, 29, 1.0),
    ];
    let mut graph = Graph::with_nodes(n_nodes);
    for &(a, b, weight) in &edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.eigenvector_centrality(iterations);
    let got = answer.to_vec();
    let got = got[0];
    assert!(
        (got - 0.0256968).abs() <= 1e-06,
        "{why}: got {got:?}, expected 0.0256968 within 1e-06",
    );
}

#[test]
fn test_eigenvector_unsettled_control_1() {
    use ix_graph::graph::Graph;

    let why = "This was right before the fix";
    let n_nodes: usize = 3;
    let directed: bool = false;
    let iterations: usize = 100;
    let edges: Vec<(usize, usize, f64)> = vec![(0, 1, 1.0), (1, 2, 1.0)];
    let mut graph = Graph::with_nodes(n_nodes);
    for &(a, b, weight) in &edges {
        if directed {
            graph.add_edge(a, b, weight);
        } else {
            graph.add_undirected_edge(a, b, weight);
        }
    }
    let answer = graph.eigenvector_centrality(iterations);
    let value = answer.to_vec();
    assert_eq!(value.len(), 3, "{why}: wrong length");
    let expected = [0.5, 0.7071068, 0.5];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}
