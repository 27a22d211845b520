#[test]
fn test_negative_entries_accepted_1() {
    use ix_agent::handlers;
    use serde_json::json;

    let why = "`ix_markov` accepts negative probabilities (a matrix with the entry \
        \u{2212}0.1)";
    let params = json!({"transition_matrix": [[1.1, -0.1], [0.5, 0.5]], "steps": 100});
    let result = std::panic::catch_unwind(move || {
        handlers::markov(params)
    });
    // Read as text, so that this compiles whether or not the method returns a Result.
    let (outcome, text) = match result.map(|answer| format!("{answer:?}")) {
        Ok(text) if text.contains("Err(") => ("error", text),
        Ok(text) => ("ok", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}
