#[test]
fn test_knn_shares_fall_short_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "The nearest neighbours' probabilities total less than 1 when k exceeds the \
        rows";
    let params = json!({
        "operation": "knn",
        "x_train": [[0], [2]],
        "y_train": [0, 1],
        "x_test": [[0]],
    });
    let answer = supervised(params).expect(why);
    let probabilities = answer["probabilities"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    assert_eq!(probabilities.len(), 1, "{why}: wrong length");
    assert_eq!(probabilities[0].len(), 2, "{why}: wrong length");
    let expected = [[0.5, 0.5]];
    for (got, want) in probabilities.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-12,
            "{why}: got {got:?}, expected {want:?} within 1e-12, in {probabilities:?}",
        );
    }
}

#[test]
fn test_knn_shares_fall_short_control_1() {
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
