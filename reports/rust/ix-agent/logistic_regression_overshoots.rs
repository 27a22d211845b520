#[test]
fn test_logistic_regression_overshoots_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "Logistic regression on values such as heights is certain of the wrong class";
    let params = json!({
        "operation": "logistic_regression",
        "x_train": [[160], [165], [170], [180], [185], [190]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[160], [165], [170], [180], [185], [190]],
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 0, 0, 1, 1, 1], "{why}");
}

#[test]
fn test_logistic_regression_overshoots_control_1() {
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
