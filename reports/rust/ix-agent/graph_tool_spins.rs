#[test]
fn test_graph_tool_spins_1() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "A negative cycle keeps `ix_graph` busy for good, and a later tool call waits \
        behind it";
    let params = json!({
        "operation": "dijkstra",
        "n_nodes": 2,
        "edges": [[0, 1, -1]],
        "directed": false,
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
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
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
fn test_graph_tool_spins_2() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "A negative cycle keeps `ix_graph` busy for good, and a later tool call waits \
        behind it";
    let params = json!({
        "operation": "shortest_path",
        "n_nodes": 2,
        "edges": [[0, 1, 1], [1, 0, -2]],
        "source": 0,
        "target": 1,
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = graph_ops(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::panic::catch_unwind(attempt)).is_ok());
    let patience = std::time::Duration::from_secs(5);
    let Ok(result) = receiver.recv_timeout(patience) else {
        panic!("{why}: no answer within {patience:?}");
    };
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
fn test_graph_tool_spins_control_1() {
    use ix_agent::handlers::graph_ops;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "dijkstra",
        "n_nodes": 3,
        "edges": [[0, 1, 2], [0, 2, 5], [1, 2, 0]],
        "source": 0,
    });
    let answer = graph_ops(params).expect(why);
    let distances = (0..=answer["distances"].as_object().expect("an object").keys().filter_map(|key| key.parse::<usize>().ok()).max().unwrap_or(0)).map(|key| answer["distances"][key.to_string()].as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let distances = distances[2];
    assert_eq!(distances, 2.0, "{why}");
}
