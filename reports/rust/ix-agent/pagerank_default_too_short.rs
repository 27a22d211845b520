#[test]
fn test_pagerank_default_too_short_1() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "The 100 passes that `ix_graph` makes by default are too few for a high damping \
        (the rank of node 0)";
    let params = json!({
        "operation": "pagerank",
        "n_nodes": 4,
        "edges": [[0, 1], [0, 2], [0, 3]],
        "directed": false,
        "damping": 0.99,
    });
    let answer = graph_ops(params).expect(why);
    let pagerank = (0..=answer["pagerank"].as_object().expect("an object").keys().filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)).map(|key| answer["pagerank"][key.to_string()].as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let pagerank = pagerank[0];
    let got = pagerank;
    assert!(
        (got - 397.0 / 796.0).abs() <= 1e-06,
        "{why}: got {got:?}, expected 397/796 within 1e-06",
    );
}

#[test]
fn test_pagerank_default_too_short_control_1() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "pagerank",
        "n_nodes": 4,
        "edges": [[0, 1], [0, 2], [0, 3]],
        "directed": false,
        "damping": 0.5,
    });
    let answer = graph_ops(params).expect(why);
    let pagerank = (0..=answer["pagerank"].as_object().expect("an object").keys().filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)).map(|key| answer["pagerank"][key.to_string()].as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let pagerank = pagerank[0];
    let got = pagerank;
    assert!(
        (got - 5.0 / 12.0).abs() <= 1e-06,
        "{why}: got {got:?}, expected 5/12 within 1e-06",
    );
}
