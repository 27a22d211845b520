#[test]
fn test_kmeans_panics_on_zero_clusters_1() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "`ix_kmeans` and `ix_ml_pipeline` panic when k is 0";
    let params = json!({"data": [[1], [2]], "k": 0});
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = kmeans(params).map_err(refusal)?;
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
fn test_kmeans_panics_on_zero_clusters_2() {
    use ix_agent::handlers::ml_pipeline;
    use serde_json::json;

    let why = "`ix_kmeans` and `ix_ml_pipeline` panic when k is 0";
    let params = json!({
        "source": {"type": "inline", "data": [[1], [2], [3], [4], [5]]},
        "model_params": {"k": 0},
    });
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let answer = ml_pipeline(params).map_err(refusal)?;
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
fn test_kmeans_panics_on_zero_clusters_control_1() {
    use ix_agent::handlers::kmeans;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"data": [[1], [2], [8], [9]], "k": 2});
    let answer = kmeans(params).expect(why);
    let inertia = answer["inertia"].as_f64().unwrap_or(f64::NAN);
    let got = inertia;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}
