#[test]
fn test_mixture_variance_floor_1() {
    use ix_agent::handlers::gmm;
    use serde_json::json;

    let why = "`ix_gmm` raises every variance below 1e-6 to that value";
    let params = json!({"data": [[0.0001], [0.0002], [0.0008], [0.0009]], "k": 2});
    let answer = gmm(params).expect(why);
    let covariances = answer["covariances"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    assert!(!covariances.is_empty(), "{why}: got nothing");
    for &got in covariances.iter().flatten() {
        assert!(
            (got - 2.5e-09).abs() <= 1e-10,
            "{why}: got {got:?}, expected 2.5e-09 within 1e-10",
        );
    }
}

#[test]
fn test_mixture_variance_floor_control_1() {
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
