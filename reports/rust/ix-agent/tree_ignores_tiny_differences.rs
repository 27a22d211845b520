#[test]
fn test_tree_ignores_tiny_differences_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "A decision tree never splits between values that differ by less than 1e-12";
    let params = json!({
        "operation": "decision_tree",
        "x_train": [[1e-13], [2e-13], [5e-13], [6e-13]],
        "y_train": [0, 0, 1, 1],
        "x_test": [[1e-13], [6e-13]],
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 1], "{why}");
}

#[test]
fn test_tree_ignores_tiny_differences_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "x_train": [[-4], [-3], [-2], [2], [3], [4]],
        "y_train": [0, 0, 0, 1, 1, 1],
        "x_test": [[-4], [-3], [-2], [2], [3], [4]],
        "operation": "decision_tree",
    });
    let answer = supervised(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_i64().expect("an integer")).collect::<Vec<_>>();
    assert_eq!(predictions, [0, 0, 0, 1, 1, 1], "{why}");
}
