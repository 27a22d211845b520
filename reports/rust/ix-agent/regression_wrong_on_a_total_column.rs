#[test]
fn test_regression_wrong_on_a_total_column_1() {
    use ix_agent::handlers::linear_regression;
    use serde_json::json;

    let why = "Linear regression returns a meaningless fit when one column is the total of \
        others (the predictions for the targets 292, 99, 255, 119 and 183)";
    let params = json!({
        "x": [
            [99, 96, 195],
            [57, 21, 78],
            [66, 94, 160],
            [75, 23, 98],
            [30, 76, 106],
        ],
        "y": [292, 99, 255, 119, 183],
    });
    let answer = linear_regression(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(predictions.len(), 5, "{why}: wrong length");
    let expected = [291.7013, 98.0965, 255.1538, 119.8771, 183.1713];
    for (got, want) in predictions.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.001,
            "{why}: got {got:?}, expected {want:?} within 0.001, in {predictions:?}",
        );
    }
}

#[test]
fn test_regression_wrong_on_a_total_column_control_1() {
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
