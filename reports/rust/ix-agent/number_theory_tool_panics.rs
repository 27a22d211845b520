#[test]
fn test_number_theory_tool_panics_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "`ix_number_theory` panics on the modulus 0, and on a sieve of 2\u{2076}\u{b3} \
        numbers";
    let params = json!({"operation": "mod_pow", "base": 2, "exp": 3, "modulus": 0});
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
fn test_number_theory_tool_panics_2() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "`ix_number_theory` panics on the modulus 0, and on a sieve of 2\u{2076}\u{b3} \
        numbers";
    let params = json!({"operation": "sieve", "limit": 9223372036854775808_u64});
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
fn test_number_theory_tool_panics_control_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"operation": "mod_pow", "base": 2, "exp": 3, "modulus": 5});
    let answer = number_theory(params).expect(why);
    let result = answer["result"].as_i64().expect("an integer");
    assert_eq!(result, 3, "{why}");
}
