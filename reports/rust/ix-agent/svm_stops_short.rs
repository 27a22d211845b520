#[test]
fn test_svm_stops_short_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "The SVM misplaces rows of two classes that a wide gap separates";
    let params = json!({
        "operation": "svm",
        "x_train": [[1], [2], [3], [7], [8], [9]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[1], [2], [3], [7], [8], [9]],
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 0, 0, 1, 1, 1], "{why}");
}

#[test]
fn test_svm_stops_short_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "x_train": [[-4], [-3], [-2], [2], [3], [4]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[-4], [-3], [-2], [2], [3], [4]],
        "operation": "svm",
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 0, 0, 1, 1, 1], "{why}");
}
