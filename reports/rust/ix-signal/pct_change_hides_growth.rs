#[test]
fn test_pct_change_hides_growth_1() {
    use ix_signal::timeseries::pct_change;

    let why = "`pct_change` reports no change from a value that is 0 or tiny (the change when \
        a value doubles)";
    let data: Vec<f64> = vec![1e-16, 2e-16];
    let answer = pct_change(&data);
    let value = answer.to_vec();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    let expected = [1.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}

#[test]
fn test_pct_change_hides_growth_control_1() {
    use ix_signal::timeseries::pct_change;

    let why = "This was right before the fix";
    let data: Vec<f64> = vec![1.0, 2.0];
    let answer = pct_change(&data);
    let value = answer.to_vec();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    let expected = [1.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}
