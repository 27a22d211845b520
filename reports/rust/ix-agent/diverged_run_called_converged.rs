#[test]
fn test_diverged_run_called_converged_1() {
    use ix_agent::handlers::optimize;
    use serde_json::json;

    let why = "`ix_optimize` reports a run that diverged as converged";
    let params = json!({
        "function": "rosenbrock",
        "dimensions": 2,
        "method": "sgd",
        "max_iter": 1000,
    });
    let answer = optimize(params).expect(why);
    let converged = answer["converged"].as_bool().expect("a boolean");
    assert!(!converged, "{why}: got {converged}, expected false");
}

#[test]
fn test_diverged_run_called_converged_control_1() {
    use ix_agent::handlers::optimize;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "function": "sphere",
        "dimensions": 2,
        "method": "sgd",
        "max_iter": 2000,
    });
    let answer = optimize(params).expect(why);
    let converged = answer["converged"].as_bool().expect("a boolean");
    assert!(converged, "{why}: got {converged}, expected true");
}
