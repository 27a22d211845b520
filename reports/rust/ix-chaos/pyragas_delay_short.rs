#[test]
fn test_pyragas_delay_short_1() {
    use ix_chaos::control::pyragas_control;

    let why = "`pyragas_control` delays its feedback by one step too few (the third state)";
    let dt: f64 = 0.1;
    let steps: usize = 3;
    let delay_steps: usize = 1;
    let gain: f64 = 5.0;
    let control_start: usize = 0;
    let matrix: Vec<Vec<f64>> = vec![vec![1.0, 0.0], vec![0.0, 1.0]];
    let x0: Vec<f64> = vec![1.0, 1.0];
    let dot = |row: &Vec<f64>, x: &[f64]| row.iter().zip(x).map(|(a, b)| a * b).sum();
    let flow = |x: &[f64]| matrix.iter().map(|row| dot(row, x)).collect::<Vec<f64>>();
    let answer = pyragas_control(&flow, &x0, dt, steps, delay_steps, gain, control_start);
    let got = answer.iter().map(|item| item.to_vec()).collect::<Vec<_>>();
    let got = got[2][0];
    assert!((got - 1.16).abs() <= 1e-09, "{why}: got {got:?}, expected 1.16 within 1e-09");
}

#[test]
fn test_pyragas_delay_short_control_1() {
    use ix_chaos::control::pyragas_control;

    let why = "This was right before the fix";
    let dt: f64 = 0.1;
    let steps: usize = 3;
    let delay_steps: usize = 1;
    let gain: f64 = 0.0;
    let control_start: usize = 0;
    let matrix: Vec<Vec<f64>> = vec![vec![1.0, 0.0], vec![0.0, 1.0]];
    let x0: Vec<f64> = vec![1.0, 1.0];
    let dot = |row: &Vec<f64>, x: &[f64]| row.iter().zip(x).map(|(a, b)| a * b).sum();
    let flow = |x: &[f64]| matrix.iter().map(|row| dot(row, x)).collect::<Vec<f64>>();
    let answer = pyragas_control(&flow, &x0, dt, steps, delay_steps, gain, control_start);
    let got = answer.iter().map(|item| item.to_vec()).collect::<Vec<_>>();
    let got = got[2][0];
    assert!((got - 1.21).abs() <= 1e-09, "{why}: got {got:?}, expected 1.21 within 1e-09");
}
