#[test]
fn test_svd_extreme_entries_3() {
    use ix_agent::handlers::svd;
    use serde_json::json;

    let why = "`ix_svd` gives wrong factors for a matrix with tiny or huge entries (the \
        singular values)";
    let params = json!({"matrix": [[3e+80, 0], [4e+80, 5e+80]]});
    let answer = svd(params).expect(why);
    let singular_values = answer["singular_values"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(singular_values.len(), 2, "{why}: wrong length");
    let expected = [6.708203932e+80, 2.236067977e+80];
    for (got, want) in singular_values.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e+72,
            "{why}: got {got:?}, expected {want:?} within 1e+72, in {singular_values:?}",
        );
    }
}

#[test]
fn test_svd_extreme_entries_control_1() {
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
