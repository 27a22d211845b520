#[test]
fn test_hyperloglog_merge_skips_decimals_1() {
    use ix_agent::handlers::hyperloglog;
    use serde_json::json;

    let why = "`ix_hyperloglog` leaves decimal numbers out of a merge (the number of distinct \
        values)";
    let params = json!({"operation": "merge", "sets": [[1.5, 2.5], [2.5, 3.5]]});
    let answer = hyperloglog(params).expect(why);
    let merged_cardinality = answer["merged_cardinality"].as_f64().unwrap_or(f64::NAN);
    let got = merged_cardinality;
    assert!((got - 3.0).abs() <= 0.1, "{why}: got {got:?}, expected 3 within 0.1");
}

#[test]
fn test_hyperloglog_merge_skips_decimals_control_1() {
    use ix_agent::handlers::hyperloglog;
    use serde_json::json;

    let why = "This was right before the fix";
    let params = json!({"operation": "merge", "sets": [[1, 2], [2, 3]]});
    let answer = hyperloglog(params).expect(why);
    let merged_cardinality = answer["merged_cardinality"].as_f64().unwrap_or(f64::NAN);
    let got = merged_cardinality;
    assert!((got - 3.0).abs() <= 0.1, "{why}: got {got:?}, expected 3 within 0.1");
}
