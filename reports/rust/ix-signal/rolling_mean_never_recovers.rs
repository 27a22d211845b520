#[test]
fn test_rolling_mean_never_recovers_1() {
    use ix_signal::timeseries::rolling_mean;

    let why = "One gap or spike spoils every later value of `rolling_mean` (the mean of the \
        window (2, 3), after a NaN)";
    let window: usize = 2;
    let data: Vec<f64> = vec![f64::NAN, 1.0, 2.0, 3.0];
    let answer = rolling_mean(&data, window);
    let got = answer.to_vec();
    let got = got[3];
    assert!((got - 2.5).abs() <= 1e-09, "{why}: got {got:?}, expected 2.5 within 1e-09");
}

#[test]
fn test_rolling_mean_never_recovers_2() {
    use ix_signal::timeseries::rolling_mean;

    let why = "One gap or spike spoils every later value of `rolling_mean` (the mean of the \
        window (1, 1), after a value of 1e17)";
    let window: usize = 2;
    let data: Vec<f64> = vec![1e+17, 1.0, 1.0, 1.0];
    let answer = rolling_mean(&data, window);
    let got = answer.to_vec();
    let got = got[3];
    assert!((got - 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected 1 within 1e-09");
}

#[test]
fn test_rolling_mean_never_recovers_control_1() {
    use ix_signal::timeseries::rolling_mean;

    let why = "This was right before the fix";
    let window: usize = 2;
    let data: Vec<f64> = vec![0.0, 1.0, 2.0, 3.0];
    let answer = rolling_mean(&data, window);
    let got = answer.to_vec();
    let got = got[3];
    assert!((got - 2.5).abs() <= 1e-09, "{why}: got {got:?}, expected 2.5 within 1e-09");
}
