#[test]
fn test_cross_correlation_not_pearson_1() {
    use ix_signal::correlation::normalized_cross_correlation;

    let why = "`normalized_cross_correlation` is not the Pearson correlation that its comment \
        names (the correlation at lag 0)";
    let a: Vec<f64> = vec![1.0, 2.0, 3.0];
    let b: Vec<f64> = vec![3.0, 2.0, 1.0];
    let answer = normalized_cross_correlation(&a, &b);
    let got = answer.to_vec();
    let got = got[2];
    assert!((got + 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected -1 within 1e-09");
}

#[test]
fn test_cross_correlation_not_pearson_control_1() {
    use ix_signal::correlation::normalized_cross_correlation;

    let why = "This was right before the fix";
    let a: Vec<f64> = vec![-1.0, 0.0, 1.0];
    let b: Vec<f64> = vec![1.0, 0.0, -1.0];
    let answer = normalized_cross_correlation(&a, &b);
    let got = answer.to_vec();
    let got = got[2];
    assert!((got + 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected -1 within 1e-09");
}
