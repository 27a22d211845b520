#[test]
fn test_mixture_density_overflows_1() {
    use ix_agent::handlers::gmm;
    use serde_json::Value;
    use serde_json::json;

    let why = "`ix_gmm` returns weights near 0 and means of 0 for a wide table of large \
        values";
    let params = json!({
        "k": 2,
        "data": [
            Value::from(vec![100000; 30]),
            Value::from(vec![110000; 30]),
            Value::from(vec![900000; 30]),
            Value::from(vec![910000; 30]),
        ],
    });
    let answer = gmm(params).expect(why);
    let weights = answer["weights"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(weights.len(), 2, "{why}: wrong length");
    let expected = [0.5, 0.5];
    for (got, want) in weights.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {weights:?}",
        );
    }
}

#[test]
fn test_mixture_density_overflows_control_1() {
    use ix_agent::handlers::gmm;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"data": [[1], [2], [8], [9]], "k": 2});
    let answer = gmm(params).expect(why);
    let covariances = answer["covariances"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    assert!(!covariances.is_empty(), "{why}: got nothing");
    for &got in covariances.iter().flatten() {
        assert!((got - 0.25).abs() <= 0.0001, "{why}: got {got:?}, expected 0.25 within 0.0001");
    }
}
