#[test]
fn test_regression_panics_1() {
    use ix_agent::handlers::linear_regression;
    use serde_json::json;

    let why = "Linear regression panics on indicator columns, constant columns, timestamps and \
        small units (the predictions for four readings a minute apart)";
    let params = json!({
        "x": [[1700000000], [1700000060], [1700000120], [1700000180]],
        "y": [20, 21, 22, 23],
    });
    let answer = linear_regression(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(predictions.len(), 4, "{why}: wrong length");
    let expected = [20.0, 21.0, 22.0, 23.0];
    for (got, want) in predictions.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {predictions:?}",
        );
    }
}

#[test]
fn test_regression_panics_2() {
    use ix_agent::handlers::linear_regression;
    use serde_json::json;

    let why = "Linear regression panics on indicator columns, constant columns, timestamps and \
        small units (a fit to two indicator columns)";
    let params = json!({"x": [[1, 0], [0, 1], [1, 0], [0, 1]], "y": [1, 2, 1.2, 2.2]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = linear_regression(params).map_err(refusal)?;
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
fn test_regression_panics_3() {
    use ix_agent::handlers::ml_pipeline;
    use serde_json::json;

    let why = "Linear regression panics on indicator columns, constant columns, timestamps and \
        small units";
    let params = json!({
        "source": {
            "type": "inline",
            "data": [
                [1, 0, 1.5],
                [0, 1, 2.5],
                [1, 0, 1.7],
                [0, 1, 2.7],
                [1, 0, 1.6],
                [0, 1, 2.6],
            ],
            "target_column": 2,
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
    let expected = ["ok", "error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_regression_panics_control_1() {
    use ix_agent::handlers::linear_regression;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"x": [[0], [1], [2]], "y": [0, 1, 3]});
    let answer = linear_regression(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(predictions.len(), 3, "{why}: wrong length");
    let expected = [-1.0 / 6.0, 4.0 / 3.0, 17.0 / 6.0];
    for (got, want) in predictions.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {predictions:?}",
        );
    }
}
