#[test]
fn test_tool_integers_off_schema_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "The tools read integers differently from their schemas (a request for 0 steps)";
    let params = json!({"transition_matrix": [[0.7, 0.3], [0.4, 0.6]], "steps": 0});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = markov(params).map_err(refusal)?;
        let shown = answer["stationary_distribution"].as_array().unwrap().iter()
            .map(|entry| entry.as_f64().unwrap_or(f64::NAN))
            .collect::<Vec<_>>();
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
fn test_tool_integers_off_schema_2() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "The tools read integers differently from their schemas (the stationary \
        distribution, with steps written as 100.0)";
    let params = json!({"transition_matrix": [[0.7, 0.3], [0.4, 0.6]], "steps": 100.0});
    let answer = markov(params).expect(why);
    let stationary_distribution = answer["stationary_distribution"].as_array().unwrap().iter()
        .map(|entry| entry.as_f64().unwrap_or(f64::NAN))
        .collect::<Vec<_>>();
    assert_eq!(stationary_distribution.len(), 2, "{why}: wrong length");
    let expected = [4.0 / 7.0, 3.0 / 7.0];
    for (got, want) in stationary_distribution.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {stationary_distribution:?}",
        );
    }
}
