#[test]
fn test_bloom_tool_panics_1() {
    use ix_agent::handlers::bloom_filter;
    use serde_json::json;

    let why = "`ix_bloom_filter` panics on a rate of false positives of 0 or 1";
    let params = json!({"items": ["a"], "false_positive_rate": 0});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = bloom_filter(params).map_err(refusal)?;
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
fn test_bloom_tool_panics_2() {
    use ix_agent::handlers::bloom_filter;
    use serde_json::json;

    let why = "`ix_bloom_filter` panics on a rate of false positives of 0 or 1";
    let params = json!({"items": ["a"], "false_positive_rate": 1});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = bloom_filter(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["ok", "error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_bloom_tool_panics_control_1() {
    use ix_agent::handlers::bloom_filter;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "check",
        "items": ["1", "2", "3"],
        "query": "2",
        "false_positive_rate": 0.01,
    });
    let answer = bloom_filter(params).expect(why);
    let probably_contains = answer["probably_contains"].as_bool().expect("a boolean");
    assert!(probably_contains, "{why}: got {probably_contains}, expected true");
}
