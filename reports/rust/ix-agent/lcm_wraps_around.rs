#[test]
fn test_lcm_wraps_around_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "`ix_number_theory` gives a wrong least common multiple when the true one \
        exceeds 64 bits (the least common multiple of 2\u{b3}\u{b2} and 2\u{b3}\u{b2} + \
        1)";
    let params = json!({"operation": "lcm", "a": 4294967296_u64, "b": 4294967297_u64});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = number_theory(params).map_err(refusal)?;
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
fn test_lcm_wraps_around_control_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"operation": "lcm", "a": 4, "b": 6});
    let answer = number_theory(params).expect(why);
    let lcm = answer["lcm"].as_i64().expect("an integer");
    assert_eq!(lcm, 12, "{why}");
}
