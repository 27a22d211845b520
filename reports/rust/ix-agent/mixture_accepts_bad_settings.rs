#[test]
fn test_mixture_accepts_bad_settings_1() {
    use ix_agent::handlers::gmm;
    use serde_json::json;

    let why = "`ix_gmm` accepts a `max_iter` of 0 and a negative `seed`";
    let params = json!({"data": [[1], [2], [8], [9]], "k": 2, "max_iter": 0});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = gmm(params).map_err(refusal)?;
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
fn test_mixture_accepts_bad_settings_2() {
    use ix_agent::handlers::gmm;
    use serde_json::json;

    let why = "`ix_gmm` accepts a `max_iter` of 0 and a negative `seed`";
    let params = json!({"data": [[1], [2], [8], [9]], "k": 2, "seed": -1});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = gmm(params).map_err(refusal)?;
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
fn test_mixture_accepts_bad_settings_control_1() {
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
