#[test]
fn test_eigen_small_entries_1() {
    use ix_agent::handlers::eigen;
    use serde_json::json;

    let why = "`ix_eigen` returns the diagonal of a matrix with tiny entries as its \
        eigenvalues (the eigenvalues)";
    let params = json!({"matrix": [[2e-13, 1e-13], [1e-13, 2e-13]]});
    let answer = eigen(params).expect(why);
    let eigenvalues = answer["eigenvalues"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(eigenvalues.len(), 2, "{why}: wrong length");
    let expected = [3e-13, 1e-13];
    for (got, want) in eigenvalues.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-20,
            "{why}: got {got:?}, expected {want:?} within 1e-20, in {eigenvalues:?}",
        );
    }
}

#[test]
fn test_eigen_small_entries_control_1() {
    use ix_agent::handlers::eigen;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"matrix": [[2, 1], [1, 2]]});
    let answer = eigen(params).expect(why);
    let eigenvalues = answer["eigenvalues"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(eigenvalues.len(), 2, "{why}: wrong length");
    let expected = [3.0, 1.0];
    for (got, want) in eigenvalues.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {eigenvalues:?}",
        );
    }
}
