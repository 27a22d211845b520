#[test]
fn test_pca_returns_minor_axis_1() {
    use ix_agent::handlers::pca;
    use serde_json::json;

    let why = "`ix_pca` can return the least important axis as the first (the shares of the \
        variance)";
    let params = json!({"data": [[1, 4], [2, 2], [3, 3], [4, 1]], "n_components": 2});
    let answer = pca(params).expect(why);
    let explained_variance_ratio = answer["explained_variance_ratio"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(explained_variance_ratio.len(), 2, "{why}: wrong length");
    let expected = [0.9, 0.1];
    for (got, want) in explained_variance_ratio.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {explained_variance_ratio:?}",
        );
    }
}

#[test]
fn test_pca_returns_minor_axis_3() {
    use ix_agent::handlers::pca;
    use serde_json::json;

    let why = "`ix_pca` can return the least important axis as the first (the shares for two \
        columns that correlate positively)";
    let params = json!({"data": [[1, 1], [2, 3], [3, 2], [4, 4]], "n_components": 2});
    let answer = pca(params).expect(why);
    let explained_variance_ratio = answer["explained_variance_ratio"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(explained_variance_ratio.len(), 2, "{why}: wrong length");
    let expected = [0.9, 0.1];
    for (got, want) in explained_variance_ratio.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {explained_variance_ratio:?}",
        );
    }
}

#[test]
fn test_pca_returns_minor_axis_control_1() {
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
