#[test]
fn test_naive_bayes_variance_floor_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "Naive Bayes raises every variance below 1e-9 to that value";
    let params = json!({
        "operation": "naive_bayes",
        "x_train": [[-1e-06], [0], [1e-06], [-1e-05], [0], [1e-05]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[0]],
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0], "{why}");
}

#[test]
fn test_naive_bayes_variance_floor_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "x_train": [[-4], [-3], [-2], [2], [3], [4]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[-4], [-3], [-2], [2], [3], [4]],
        "operation": "naive_bayes",
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 0, 0, 1, 1, 1], "{why}");
}
