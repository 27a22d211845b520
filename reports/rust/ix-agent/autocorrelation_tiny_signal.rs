#[test]
fn test_autocorrelation_tiny_signal_1() {
    use ix_agent::handlers::autocorrelation;
    use serde_json::json;

    let why = "`ix_autocorrelation` gives only zeros for a signal in small units (the \
        autocorrelation)";
    let params = json!({"signal": [1e-08, -1e-08]});
    let answer = autocorrelation(params).expect(why);
    let autocorrelation = answer["autocorrelation"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(autocorrelation.len(), 2, "{why}: wrong length");
    let expected = [1.0, -0.5];
    for (got, want) in autocorrelation.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {autocorrelation:?}",
        );
    }
}

#[test]
fn test_autocorrelation_tiny_signal_control_1() {
    use ix_agent::handlers::autocorrelation;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"signal": [1, -1]});
    let answer = autocorrelation(params).expect(why);
    let autocorrelation = answer["autocorrelation"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    assert_eq!(autocorrelation.len(), 2, "{why}: wrong length");
    let expected = [1.0, -0.5];
    for (got, want) in autocorrelation.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {autocorrelation:?}",
        );
    }
}
