#[test]
fn test_svd_stops_early_1() {
    use ix_agent::handlers::svd;
    use serde_json::json;

    let why = "`ix_svd` stops before its small singular values are right (the smallest \
        singular value)";
    let params = json!({
        "matrix": [
            [1, 0, 0, 0],
            [0, 1e-08, 2e-08, 3e-08],
            [0, 4e-08, 5e-08, 6e-08],
            [0, 7e-08, 8e-08, 1e-07],
        ],
    });
    let answer = svd(params).expect(why);
    let singular_values = answer["singular_values"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let singular_values = singular_values[3];
    let got = singular_values;
    assert!(
        (got - 1.96866521e-09).abs() <= 1e-13,
        "{why}: got {got:?}, expected 1.96866521e-09 within 1e-13",
    );
}

#[test]
fn test_svd_stops_early_control_1() {
    use ix_agent::handlers::svd;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"matrix": [[1, 2, 3], [4, 5, 6], [7, 8, 10]]});
    let answer = svd(params).expect(why);
    let singular_values = answer["singular_values"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(singular_values.len(), 3, "{why}: wrong length");
    let expected = [17.412505167, 0.87516135, 0.196866521];
    for (got, want) in singular_values.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-08,
            "{why}: got {got:?}, expected {want:?} within 1e-08, in {singular_values:?}",
        );
    }
}
