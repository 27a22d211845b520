#[test]
fn test_supervised_panics_on_bad_sizes_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "`ix_supervised` panics on lists that do not fit together, or answers from part \
        of them (three rows with two targets)";
    let params = json!({
        "operation": "linear_regression",
        "x_train": [[1], [2], [3]],
        "y_train": [1, 2],
        "x_test": [[1]],
    });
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
fn test_supervised_panics_on_bad_sizes_2() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "`ix_supervised` panics on lists that do not fit together, or answers from part \
        of them (cross-validation with one fold)";
    let params = json!({
        "operation": "cross_validate",
        "model": "knn",
        "x_train": [[0], [1], [2], [3], [10], [11], [12], [13]],
        "y_train": [0, 0, 0, 0, 1, 1, 1, 1],
        "k": 1,
    });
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
fn test_supervised_panics_on_bad_sizes_3() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "`ix_supervised` panics on lists that do not fit together, or answers from part \
        of them (the label 2 among two classes)";
    let params = json!({
        "operation": "confusion_matrix",
        "y_true": [0, 2],
        "y_pred": [0, 2],
        "n_classes": 2,
    });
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
fn test_supervised_panics_on_bad_sizes_4() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "`ix_supervised` panics on lists that do not fit together, or answers from part \
        of them (the accuracy of two predictions for four labels)";
    let params = json!({
        "operation": "metrics",
        "metric_type": "accuracy",
        "y_true": [0, 1, 1, 0],
        "y_pred": [0, 1],
    });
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
fn test_supervised_panics_on_bad_sizes_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "cross_validate",
        "model": "knn",
        "x_train": [[0], [1], [2], [3], [10], [11], [12], [13]],
        "y_train": [0, 0, 0, 0, 1, 1, 1, 1],
        "k": 4,
    });
    let answer = supervised(params).expect(why);
    let mean_accuracy = answer["mean_accuracy"].as_f64().unwrap_or(f64::NAN);
    let got = mean_accuracy;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}

#[test]
fn test_supervised_panics_on_bad_sizes_control_2() {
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
