#[test]
fn test_lyapunov_cycle_called_fixed_1() {
    use ix_agent::handlers::chaos_lyapunov;
    use serde_json::json;

    let why = "`ix_chaos_lyapunov` calls a stable cycle a fixed point (the kind of dynamics)";
    let params = json!({"map": "logistic", "parameter": 3.2, "iterations": 1000});
    let answer = chaos_lyapunov(params).expect(why);
    let dynamics = answer["dynamics"].as_str().expect("a text").to_string();
    assert_eq!(dynamics, "Periodic", "{why}");
}

#[test]
fn test_lyapunov_cycle_called_fixed_control_1() {
    use ix_agent::handlers::chaos_lyapunov;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"map": "logistic", "parameter": 2.5, "iterations": 1000});
    let answer = chaos_lyapunov(params).expect(why);
    let dynamics = answer["dynamics"].as_str().expect("a text").to_string();
    assert_eq!(dynamics, "FixedPoint", "{why}");
}
