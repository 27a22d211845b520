#[test]
fn test_autograd_panics_on_shapes_1() {
    use ix_agent::handlers::autograd_run;
    use serde_json::json;

    let why = "`ix_autograd_run` panics on inputs whose sizes do not fit";
    let params = json!({
        "tool": "linear_regression",
        "inputs": {"x": [[1], [2], [3]], "w": [[2]], "b": [[0]], "y": [[2], [4]]},
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = autograd_run(params).map_err(refusal)?;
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
