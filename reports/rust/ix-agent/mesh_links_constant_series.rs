#[test]
fn test_mesh_links_constant_series_1() {
    use ix_agent::handlers::mesh_correlate;
    use serde_json::json;

    let why = "`ix_mesh_correlate` reports a perfect correlation between two constant series \
        (the correlation of the two series)";
    let params = json!({"series": [[0.1, 0.1, 0.1], [0.7, 0.7, 0.7]]});
    let answer = mesh_correlate(params).expect(why);
    let correlation = answer["correlation"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    let correlation = correlation[0][1];
    let got = correlation;
    assert!((got - 0.0).abs() <= 1e-09, "{why}: got {got:?}, expected 0 within 1e-09");
}

#[test]
fn test_mesh_links_constant_series_control_1() {
    use ix_agent::handlers::mesh_correlate;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"series": [[1, 2, 3], [6, 4, 2]]});
    let answer = mesh_correlate(params).expect(why);
    let correlation = answer["correlation"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    let correlation = correlation[0][1];
    let got = correlation;
    assert!((got + 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected -1 within 1e-09");
}
