#[test]
fn test_supervised_misreads_labels_4() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "`ix_supervised` gives wrong classes and scores for labels such as 1 and 2, or \
        \u{2212}1 and 1 (a classifier for two classes, given three)";
    let params = json!({
        "x_train": [[-4], [-3], [-2], [2], [3], [4]],
        "y_train": [0, 0, 1, 1, 2, 2],
        "x_test": [[-4], [-3], [-2], [2], [3], [4]],
        "operation": "svm",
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
fn test_supervised_misreads_labels_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "x_train": [[-4], [-3], [-2], [2], [3], [4]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[-4], [-3], [-2], [2], [3], [4]],
        "operation": "logistic_regression",
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 0, 0, 1, 1, 1], "{why}");
}

#[test]
fn test_supervised_misreads_labels_control_2() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "x_train": [[-4], [-3], [-2], [2], [3], [4]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[-4], [-3], [-2], [2], [3], [4]],
        "operation": "knn",
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 0, 0, 1, 1, 1], "{why}");
}
