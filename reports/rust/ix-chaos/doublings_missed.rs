#[test]
fn test_doublings_missed_1() {
    use ix_chaos::bifurcation::find_period_doublings;

    let why = "`find_period_doublings` misses doublings that lie inside its range (the \
        doublings between 2.5 and 3.3)";
    let x0: f64 = 0.3;
    let param_min: f64 = 2.5;
    let param_max: f64 = 3.3;
    let scan_steps: usize = 41;
    let transient: usize = 1000;
    let map = |x: f64, r: f64| r * x * (1.0 - x);
    let answer = find_period_doublings(map, x0, param_min, param_max, scan_steps, transient);
    let value = answer.to_vec();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    let expected = [3.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.04,
            "{why}: got {got:?}, expected {want:?} within 0.04, in {value:?}",
        );
    }
}

#[test]
fn test_doublings_missed_control_1() {
    use ix_chaos::bifurcation::find_period_doublings;

    let why = "This was right before the fix";
    let x0: f64 = 0.3;
    let param_min: f64 = 2.5;
    let param_max: f64 = 3.3;
    let scan_steps: usize = 21;
    let transient: usize = 1000;
    let map = |x: f64, r: f64| r * x * (1.0 - x);
    let answer = find_period_doublings(map, x0, param_min, param_max, scan_steps, transient);
    let value = answer.to_vec();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    let expected = [3.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.06,
            "{why}: got {got:?}, expected {want:?} within 0.06, in {value:?}",
        );
    }
}
