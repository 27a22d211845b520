#[test]
fn test_negative_entries_accepted_1() {
    use ix_agent::handlers::markov;
    use serde_json::json;

    let why = "`ix_markov` accepts negative probabilities (a matrix with the entry \
        \u{2212}0.1)";
    let params = json!({"transition_matrix": [[1.1, -0.1], [0.5, 0.5]], "steps": 100});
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
