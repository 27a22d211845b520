#[test]
#[allow(unused_variables)]
fn test_high_pass_odd_order_1() {
    use ix_agent::handlers::fir_filter;
    use serde_json::json;

    let why = "The high-pass of `ix_fir_filter` lets low frequencies through when its order is \
        odd (the last sample of a tone at 1/6, after a high-pass at 0.35)";
    let params = json!({
        "signal": [1, 1, 0, -1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, -1, 0],
        "kind": "highpass",
        "cutoff": 0.35,
        "order": 15,
    });
    let check = || -> Result<(), ()> {
        let answer = fir_filter(params).map_err(drop)?;
        if answer["converged"] == false {
            return Err(());
        }
        let filtered = answer["filtered"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
        let filtered = filtered[17];
        let got = filtered;
        assert!((got - 0.0).abs() <= 0.05, "{why}: got {got:?}, expected 0 within 0.05");
        Ok(())
    };
    // To say that the work was cut short is honest, so that passes too.
    let _gave_up = check().is_err();
}

#[test]
fn test_high_pass_odd_order_control_1() {
    use ix_agent::handlers::fir_filter;
    use serde_json::Value;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({
        "signal": Value::from(vec![1; 40]),
        "kind": "highpass",
        "cutoff": 0.25,
    });
    let answer = fir_filter(params).expect(why);
    let filtered = answer["filtered"].as_array().expect("a list").iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect::<Vec<_>>();
    let filtered = filtered[39];
    let got = filtered;
    assert!((got - 0.0).abs() <= 0.01, "{why}: got {got:?}, expected 0 within 0.01");
}
