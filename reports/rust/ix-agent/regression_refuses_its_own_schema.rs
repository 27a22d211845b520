#[test]
fn test_regression_refuses_its_own_schema_1() {
    use ix_agent::handlers::linear_regression;
    use serde_json::json;

    let why = "`ix_linear_regression` refuses every call that follows its schema";
    let params = json!({"X": [[1], [2], [3]], "y": [2, 4, 6]});
    let answer = linear_regression(params).expect(why);
    let weights = answer["weights"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(weights.len(), 1, "{why}: wrong length");
    let expected = [2.0];
    for (got, want) in weights.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {weights:?}",
        );
    }
}

#[test]
fn test_regression_refuses_its_own_schema_control_1() {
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
