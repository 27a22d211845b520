#[test]
fn test_topo_ragged_points_1() {
    use ix_agent::handlers::topo;
    use serde_json::json;

    let why = "`ix_topo` accepts points with different numbers of coordinates";
    let params = json!({"operation": "betti_at_radius", "points": [[0, 9], [0]], "radius": 1});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = topo(params).map_err(refusal)?;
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
fn test_topo_ragged_points_control_1() {
    use ix_agent::handlers::topo;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "betti_at_radius",
        "points": [[0, 9], [0, 0]],
        "radius": 1,
    });
    let answer = topo(params).expect(why);
    let betti_numbers = answer["betti_numbers"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    let betti_numbers = betti_numbers[0];
    assert_eq!(betti_numbers, 2, "{why}");
}
