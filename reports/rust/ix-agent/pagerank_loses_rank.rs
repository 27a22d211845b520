#[test]
fn test_pagerank_loses_rank_2() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "`pagerank` loses the rank of nodes that have no outgoing edge (the rank of node \
        2)";
    let params = json!({"operation": "pagerank", "n_nodes": 3, "edges": [[0, 2], [1, 2]]});
    let answer = graph_ops(params).expect(why);
    let pagerank = (0..=answer["pagerank"].as_object().expect("an object").keys().filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)).map(|key| answer["pagerank"][key.to_string()].as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let pagerank = pagerank[2];
    let got = pagerank;
    assert!(
        (got - 27.0 / 47.0).abs() <= 1e-06,
        "{why}: got {got:?}, expected 27/47 within 1e-06",
    );
}

#[test]
fn test_pagerank_loses_rank_control_2() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "pagerank",
        "n_nodes": 4,
        "edges": [[0, 1], [0, 2], [0, 3]],
        "directed": false,
    });
    let answer = graph_ops(params).expect(why);
    let pagerank = (0..=answer["pagerank"].as_object().expect("an object").keys().filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)).map(|key| answer["pagerank"][key.to_string()].as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let pagerank = pagerank[0];
    let got = pagerank;
    assert!(
        (got - 71.0 / 148.0).abs() <= 1e-06,
        "{why}: got {got:?}, expected 71/148 within 1e-06",
    );
}
