#[test]
fn test_roc_answers_for_one_class_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "`roc_auc` gives an area when all the labels are the same";
    let params = json!({"operation": "roc_auc", "y_true": [1, 1], "y_scores": [0.2, 0.8]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = supervised(params).map_err(refusal)?;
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
fn test_roc_answers_for_one_class_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "roc_auc",
        "y_true": [0, 0, 1, 1],
        "y_scores": [0.1, 0.4, 0.35, 0.8],
    });
    let answer = supervised(params).expect(why);
    let auc = answer["auc"].as_f64().unwrap_or(f64::NAN);
    let got = auc;
    assert!((got - 0.75).abs() <= 1e-12, "{why}: got {got:?}, expected 0.75 within 1e-12");
}
