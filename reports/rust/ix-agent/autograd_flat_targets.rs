#[test]
fn test_autograd_flat_targets_1() {
    use ix_agent::handlers::autograd_run;
    use serde_json::json;

    let why = "`ix_autograd_run` gives a wrong loss and wrong gradients for a flat list of \
        targets";
    let params = json!({
        "tool": "linear_regression",
        "inputs": {"x": [[1], [2], [3]], "w": [[2]], "b": [[0]], "y": [2, 4, 6]},
    });
    let answer = autograd_run(params).expect(why);
    let loss = answer["forward"]["loss"].as_f64().unwrap_or(f64::NAN);
    let got = loss;
    assert!((got - 0.0).abs() <= 1e-12, "{why}: got {got:?}, expected 0 within 1e-12");
}

#[test]
fn test_autograd_flat_targets_control_1() {
    use ix_agent::handlers::autograd_run;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "tool": "linear_regression",
        "inputs": {"x": [[1], [2], [3]], "w": [[1]], "b": [[0]], "y": [[2], [4], [6]]},
    });
    let answer = autograd_run(params).expect(why);
    let loss = answer["forward"]["loss"].as_f64().unwrap_or(f64::NAN);
    let got = loss;
    assert!(
        (got - 14.0 / 3.0).abs() <= 1e-12,
        "{why}: got {got:?}, expected 14/3 within 1e-12",
    );
}
