#[test]
fn test_spectrum_euler_tangents_1() {
    use ix_chaos::lyapunov::lyapunov_spectrum;

    let why = "`lyapunov_spectrum` finds chaos in a plain rotation, and misses its guide's \
        example (the exponents of a rotation by 10 radians a second)";
    let dt: f64 = 0.01;
    let steps: usize = 500;
    let matrix: Vec<Vec<f64>> = vec![vec![0.0, -10.0], vec![10.0, 0.0]];
    let dot = |row: &Vec<f64>, x: &[f64]| row.iter().zip(x).map(|(a, b)| a * b).sum();
    let flow = |x: &[f64]| matrix.iter().map(|row| dot(row, x)).collect::<Vec<f64>>();
    let (dynamics, x0) = (|x: &[f64], _: f64| flow(x), [0.0, 0.0]);
    let jacobian = |_: &[f64], _: f64| matrix.concat();
    let answer = lyapunov_spectrum(&dynamics, &jacobian, &x0, dt, steps, 0);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [0.0, 0.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.05,
            "{why}: got {got:?}, expected {want:?} within 0.05, in {value:?}",
        );
    }
}

#[test]
fn test_spectrum_euler_tangents_2() {
    use ix_chaos::lyapunov::lyapunov_spectrum;

    let why = "`lyapunov_spectrum` finds chaos in a plain rotation, and misses its guide's \
        example (the exponents of the Lorenz system)";
    let dt: f64 = 0.01;
    let steps: usize = 10_000;
    let (beta, x0) = (8.0 / 3.0, [1.0, 1.0, 1.0]);
    let dynamics = |x: &[f64], _: f64| {
        vec![10.0 * (x[1] - x[0]), x[0] * (28.0 - x[2]) - x[1], x[0] * x[1] - beta * x[2]]
    };
    let jacobian = |x: &[f64], _: f64| {
        vec![-10.0, 10.0, 0.0, 28.0 - x[2], -1.0, -x[0], x[1], x[0], -beta]
    };
    let answer = lyapunov_spectrum(&dynamics, &jacobian, &x0, dt, steps, 1000);
    let value = answer.to_vec();
    assert_eq!(value.len(), 3, "{why}: wrong length");
    let expected = [0.9, 0.0, -14.6];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.2,
            "{why}: got {got:?}, expected {want:?} within 0.2, in {value:?}",
        );
    }
}

#[test]
fn test_spectrum_euler_tangents_control_1() {
    use ix_chaos::lyapunov::lyapunov_spectrum;

    let why = "This was right before the fix";
    let dt: f64 = 0.001;
    let steps: usize = 500;
    let matrix: Vec<Vec<f64>> = vec![vec![-1.0, 0.0], vec![0.0, -1.0]];
    let dot = |row: &Vec<f64>, x: &[f64]| row.iter().zip(x).map(|(a, b)| a * b).sum();
    let flow = |x: &[f64]| matrix.iter().map(|row| dot(row, x)).collect::<Vec<f64>>();
    let (dynamics, x0) = (|x: &[f64], _: f64| flow(x), [0.0, 0.0]);
    let jacobian = |_: &[f64], _: f64| matrix.concat();
    let answer = lyapunov_spectrum(&dynamics, &jacobian, &x0, dt, steps, 0);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [-1.0, -1.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.05,
            "{why}: got {got:?}, expected {want:?} within 0.05, in {value:?}",
        );
    }
}
