#[test]
fn test_tool_integers_off_schema_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`ix_markov` and `ix_viterbi` read integers differently from their schemas (a \
        request for 0 steps)";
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

    let why = "`ix_markov` and `ix_viterbi` read integers differently from their schemas (the \
        stationary distribution, with steps written as 100.0)";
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

#[test]
fn test_tool_integers_off_schema_control_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "transition_matrix": [[0.08, 0.52, 0.4], [0.2, 0.2, 0.6], [0.8, 0.1, 0.1]],
        "steps": 47,
    });
    let answer = markov(params).expect(why);
    let stationary_distribution = answer["stationary_distribution"].as_array().unwrap().iter()
        .map(|entry| entry.as_f64().unwrap_or(f64::NAN))
        .collect::<Vec<_>>();
    assert_eq!(stationary_distribution.len(), 3, "{why}: wrong length");
    let expected = [11.0 / 30.0, 127.0 / 450.0, 79.0 / 225.0];
    for (got, want) in stationary_distribution.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {stationary_distribution:?}",
        );
    }
}

#[test]
fn test_tool_integers_off_schema_control_2() {
    use ix_agent::handlers::viterbi;
    use serde_json::from_value;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "initial": [0.56, 0.44],
        "transition": [[1, 0], [0.076, 0.924]],
        "emission": [[1, 0, 0, 0], [0, 0, 0.13, 0.87]],
        "observations": [3, 3, 0, 0],
    });
    let answer = viterbi(params).expect(why);
    let path = from_value::<Vec<usize>>(answer["path"].clone()).unwrap();
    assert_eq!(path, [1, 1, 0, 0], "{why}");
}
