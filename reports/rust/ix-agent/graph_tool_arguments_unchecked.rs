#[test]
fn test_graph_tool_arguments_unchecked_1() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "`ix_graph` answers for a node that does not exist, and replaces values it \
        cannot read";
    let params = json!({
        "operation": "dijkstra",
        "n_nodes": 3,
        "edges": [[0, 1, 2], [0, 2, 5], [1, 2, 0]],
        "source": 7,
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = graph_ops(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_graph_tool_arguments_unchecked_2() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "`ix_graph` answers for a node that does not exist, and replaces values it \
        cannot read";
    let params = json!({
        "operation": "pagerank",
        "n_nodes": 4,
        "edges": [[0, 1], [0, 2], [0, 3]],
        "directed": false,
        "damping": 1.5,
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = graph_ops(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_graph_tool_arguments_unchecked_3() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "`ix_graph` answers for a node that does not exist, and replaces values it \
        cannot read (the distances when the weight is the text \"5\")";
    let params = json!({
        "operation": "dijkstra",
        "n_nodes": 2,
        "edges": [[0, 1, "5"]],
        "source": 0,
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = graph_ops(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_graph_tool_arguments_unchecked_4() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "`ix_graph` answers for a node that does not exist, and replaces values it \
        cannot read (the rank of node 0)";
    let params = json!({
        "operation": "pagerank",
        "n_nodes": 4,
        "edges": [[0, 1], [0, 2], [0, 3]],
        "directed": false,
        "damping": 0.99,
        "iterations": 2000.0,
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
fn test_graph_tool_arguments_unchecked_control_1() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "dijkstra",
        "n_nodes": 3,
        "edges": [[0, 1, 2], [0, 2, 5], [1, 2, 0]],
        "source": 2,
    });
    let answer = graph_ops(params).expect(why);
    let distances = (0..=answer["distances"].as_object().expect("an object").keys().filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)).map(|key| answer["distances"][key.to_string()].as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let distances = distances[2];
    assert_eq!(distances, 0.0, "{why}");
}

#[test]
fn test_graph_tool_arguments_unchecked_control_2() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "pagerank",
        "n_nodes": 4,
        "edges": [[0, 1], [0, 2], [0, 3]],
        "directed": false,
        "damping": 0,
    });
    let answer = graph_ops(params).expect(why);
    let pagerank = (0..=answer["pagerank"].as_object().expect("an object").keys().filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)).map(|key| answer["pagerank"][key.to_string()].as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let pagerank = pagerank[0];
    let got = pagerank;
    assert!((got - 1.0 / 4.0).abs() <= 1e-06, "{why}: got {got:?}, expected 1/4 within 1e-06");
}
