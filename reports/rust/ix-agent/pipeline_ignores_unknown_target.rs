#[test]
fn test_pipeline_ignores_unknown_target_1() {
    use ix_agent::handlers::ml_pipeline;
    use serde_json::json;

    let why = "`ix_ml_pipeline` clusters the table when it cannot find the target column";
    let params = json!({
        "source": {
            "type": "inline",
            "data": [
                [100, 100, 0],
                [101, 101.1, 0],
                [102, 102.2, 0],
                [103, 103, 0],
                [104, 104.1, 0],
                [115, 115.2, 1],
                [116, 116, 1],
                [117, 117.1, 1],
                [118, 118.2, 1],
                [119, 119, 1],
            ],
            "target_column": "labl",
        },
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = ml_pipeline(params).map_err(refusal)?;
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
fn test_pipeline_ignores_unknown_target_control_1() {
    use ix_agent::handlers::ml_pipeline;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "model": "decision_tree",
        "split": {"seed": 0},
        "return_predictions": true,
        "source": {
            "type": "inline",
            "data": [
                [100, 100, 0],
                [101, 101.1, 0],
                [102, 102.2, 0],
                [103, 103, 0],
                [104, 104.1, 0],
                [115, 115.2, 1],
                [116, 116, 1],
                [117, 117.1, 1],
                [118, 118.2, 1],
                [119, 119, 1],
            ],
            "target_column": 2,
        },
    });
    let answer = ml_pipeline(params).expect(why);
    let f1 = answer["metrics"]["f1"].as_f64().unwrap_or(f64::NAN);
    let got = f1;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}
