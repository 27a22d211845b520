#[test]
fn test_regression_loses_digits_1() {
    use ix_agent::handlers::linear_regression;
    use serde_json::json;

    let why = "Linear regression misses an exact line when a column is far from 0";
    let params = json!({
        "x": [[1000000], [1000001], [1000002]],
        "y": [2000001, 2000003, 2000005],
    });
    let answer = linear_regression(params).expect(why);
    let predictions = answer["predictions"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(predictions.len(), 3, "{why}: wrong length");
    let expected = [2000001.0, 2000003.0, 2000005.0];
    for (got, want) in predictions.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.001,
            "{why}: got {got:?}, expected {want:?} within 0.001, in {predictions:?}",
        );
    }
}

#[test]
fn test_regression_loses_digits_control_1() {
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
