#[test]
fn test_largest_prime_never_tested_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "`ix_number_theory` does not return when asked whether the largest 64-bit prime \
        is prime";
    let params = json!({"operation": "is_prime", "n": 18446744073709551557_u64});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = number_theory(params).map_err(refusal)?;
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
    let expected = ["ok", "error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_largest_prime_never_tested_control_1() {
    use ix_agent::handlers::number_theory;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"operation": "is_prime", "n": 4294967291_u64});
    let answer = number_theory(params).expect(why);
    let is_prime_trial = answer["is_prime_trial"].as_bool().expect("a boolean");
    assert!(is_prime_trial, "{why}: got {is_prime_trial}, expected true");
}
