#[test]
fn test_r_squared_zero_in_small_units_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "R\u{b2} is 0 for a target in small units, even when the predictions are \
        perfect";
    let params = json!({
        "operation": "metrics",
        "metric_type": "mse",
        "y_true": [1e-07, 2e-07, 3e-07],
        "y_pred": [1e-07, 2e-07, 3e-07],
    });
    let answer = supervised(params).expect(why);
    let r_squared = answer["r_squared"].as_f64().unwrap_or(f64::NAN);
    let got = r_squared;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}

#[test]
fn test_r_squared_zero_in_small_units_control_1() {
    use ix_agent::handlers::supervised;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "operation": "metrics",
        "metric_type": "mse",
        "y_true": [1, 2, 3],
        "y_pred": [1, 2, 4],
    });
    let answer = supervised(params).expect(why);
    let r_squared = answer["r_squared"].as_f64().unwrap_or(f64::NAN);
    let got = r_squared;
    assert!((got - 0.5).abs() <= 1e-12, "{why}: got {got:?}, expected 0.5 within 1e-12");
}
