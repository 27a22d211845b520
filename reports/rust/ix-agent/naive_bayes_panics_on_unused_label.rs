#[test]
fn test_naive_bayes_panics_on_unused_label_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "Naive Bayes panics when the labels start at 1 or have a gap";
    let params = json!({
        "operation": "naive_bayes",
        "x_train": [[1], [2], [8], [9]],
        "y_train": [1, 1, 2, 2],
        "x_test": [[1], [9]],
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [1, 2], "{why}");
}

#[test]
fn test_naive_bayes_panics_on_unused_label_control_1() {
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
