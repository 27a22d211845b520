#[test]
fn test_differential_evolution_never_returns_1() {
    use ix_agent::handlers::evolution;
    use serde_json::json;

    let why = "`ix_evolution` never returns from differential evolution with a population of 1 \
        to 3";
    let params = json!({
        "algorithm": "differential",
        "function": "sphere",
        "dimensions": 2,
        "generations": 5,
        "population_size": 3,
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = evolution(params).map_err(refusal)?;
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
