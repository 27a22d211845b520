#[test]
fn test_mixture_starts_at_random_rows_1() {
    use ix_agent::handlers::gmm;
    use serde_json::json;

    let why = "`ix_gmm` can return identical components, or merge groups that lie far apart \
        (the variances of the two components)";
    let params = json!({"data": [[9], [1], [1], [9], [1], [9]], "k": 2});
    let answer = gmm(params).expect(why);
    let covariances = answer["covariances"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    assert!(!covariances.is_empty(), "{why}: got nothing");
    for &got in covariances.iter().flatten() {
        assert!((0.0..=0.2).contains(&got), "{why}: got {got:?}, expected 0.0..=0.2");
    }
}

#[test]
fn test_mixture_starts_at_random_rows_control_1() {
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
