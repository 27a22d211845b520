#[test]
fn test_eigen_accepts_small_asymmetry_1() {
    use ix_agent::handlers::eigen;
    use serde_json::json;

    let why = "`ix_eigen` accepts any matrix whose entries are below 1e-9 as symmetric";
    let params = json!({"matrix": [[1e-10, 2e-10], [9e-10, 4e-10]]});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = eigen(params).map_err(refusal)?;
        let shown = answer.to_string();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_eigen_accepts_small_asymmetry_control_1() {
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
