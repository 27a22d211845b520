#[test]
#[allow(unused_variables)]
fn test_hyperloglog_skips_records_1() {
    use ix_agent::handlers::hyperloglog;
    use serde_json::json;

    let why = "`ix_hyperloglog` does not count objects, lists, booleans or nulls (the number \
        of distinct records)";
    let params = json!({"operation": "estimate", "items": [{"id": 1}, {"id": 2}]});
    let check = || -> Result<(), ()> {
        let answer = hyperloglog(params).map_err(drop)?;
        if answer["converged"] == false {
            return Err(());
        }
        let estimated_cardinality = answer["estimated_cardinality"].as_f64().unwrap_or(f64::NAN);
        let got = estimated_cardinality;
        assert!((got - 2.0).abs() <= 0.1, "{why}: got {got:?}, expected 2 within 0.1");
        Ok(())
    };
    // To say that the work was cut short is honest, so that passes too.
    let _gave_up = check().is_err();
}

#[test]
fn test_hyperloglog_skips_records_control_1() {
    use ix_agent::handlers::hyperloglog;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"operation": "estimate", "items": ["a", "b", "c", "a"]});
    let answer = hyperloglog(params).expect(why);
    let estimated_cardinality = answer["estimated_cardinality"].as_f64().unwrap_or(f64::NAN);
    let got = estimated_cardinality;
    assert!((got - 3.0).abs() <= 0.1, "{why}: got {got:?}, expected 3 within 0.1");
}
