#[test]
fn test_naive_bayes_variance_cancels_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "Naive Bayes loses the variance of a column that is far from 0";
    let params = json!({
        "operation": "naive_bayes",
        "x_train": [
            [1700000000],
            [1700000001],
            [1700000002],
            [1700000010],
            [1700000020],
            [1700000030],
        ],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[1700000009]],
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [1], "{why}");
}

#[test]
fn test_naive_bayes_variance_cancels_control_1() {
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
