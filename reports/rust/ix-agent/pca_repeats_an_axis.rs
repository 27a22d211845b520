#[test]
fn test_pca_repeats_an_axis_1() {
    use ix_agent::handlers::pca;
    use serde_json::json;

    let why = "`ix_pca` repeats an earlier axis when the data have fewer directions than were \
        asked for (the first row's score on the second component)";
    let params = json!({"data": [[1, 2], [2, 4], [3, 6]], "n_components": 2});
    let answer = pca(params).expect(why);
    let transformed = answer["transformed"].as_array().expect("a list").iter().map(|item| item.as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>()).collect::<Vec<_>>();
    let transformed = transformed[0][1];
    let got = transformed;
    assert!((got - 0.0).abs() <= 1e-06, "{why}: got {got:?}, expected 0 within 1e-06");
}

#[test]
fn test_pca_repeats_an_axis_control_1() {
    use ix_agent::handlers::pca;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"data": [[2, 0], [-2, 0], [0, 1], [0, -1]], "n_components": 2});
    let answer = pca(params).expect(why);
    let explained_variance_ratio = answer["explained_variance_ratio"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(explained_variance_ratio.len(), 2, "{why}: wrong length");
    let expected = [0.8, 0.2];
    for (got, want) in explained_variance_ratio.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {explained_variance_ratio:?}",
        );
    }
}
