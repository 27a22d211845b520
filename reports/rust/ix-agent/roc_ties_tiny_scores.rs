#[test]
fn test_roc_ties_tiny_scores_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "The ROC curve takes scores within 1e-15 of each other for ties";
    let params = json!({"operation": "roc_auc", "y_true": [0, 1], "y_scores": [1e-30, 1e-20]});
    let answer = supervised(params).expect(why);
    let auc = answer["auc"].as_f64().unwrap_or(f64::NAN);
    let got = auc;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}

#[test]
fn test_roc_ties_tiny_scores_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "roc_auc",
        "y_true": [0, 0, 1, 1],
        "y_scores": [0.1, 0.4, 0.35, 0.8],
    });
    let answer = supervised(params).expect(why);
    let auc = answer["auc"].as_f64().unwrap_or(f64::NAN);
    let got = auc;
    assert!((got - 0.75).abs() <= 1e-12, "{why}: got {got:?}, expected 0.75 within 1e-12");
}
