#[test]
fn test_synchrony_drifts_apart_1() {
    use ix_chaos::control::drive_response_sync;

    let why = "`drive_response_sync` pulls apart two systems that start together (the \
        distances between the two systems)";
    let dt: f64 = 0.1;
    let steps: usize = 3;
    let coupling_strength: f64 = 5.0;
    let couples_all: bool = true;
    let matrix: Vec<Vec<f64>> = vec![vec![1.0, 0.0], vec![0.0, 1.0]];
    let x0: Vec<f64> = vec![1.0, 1.0];
    let offsets: Vec<f64> = vec![];
    let indices: Vec<usize> = vec![];
    let dot = |row: &Vec<f64>, x: &[f64]| row.iter().zip(x).map(|(a, b)| a * b).sum();
    let flow = |x: &[f64]| matrix.iter().map(|row| dot(row, x)).collect::<Vec<f64>>();
    let apart = |i: usize| x0[i] + offsets.get(i).unwrap_or(&0.0);
    let other: Vec<f64> = (0..x0.len()).map(apart).collect();
    let coupled: Vec<usize> = if couples_all { (0..x0.len()).collect() } else { indices.to_vec() };
    let answer = drive_response_sync(&flow, &x0, &other, dt, steps, coupling_strength, &coupled);
    let errors = answer.2.to_vec();
    assert_eq!(errors.len(), 3, "{why}: wrong length");
    let expected = [0.0, 0.0, 0.0];
    for (got, want) in errors.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-12,
            "{why}: got {got:?}, expected {want:?} within 1e-12, in {errors:?}",
        );
    }
}

#[test]
fn test_synchrony_drifts_apart_control_1() {
    use ix_chaos::control::drive_response_sync;

    let why = "This was right before the fix";
    let dt: f64 = 0.1;
    let steps: usize = 3;
    let coupling_strength: f64 = 0.0;
    let couples_all: bool = true;
    let matrix: Vec<Vec<f64>> = vec![vec![1.0, 0.0], vec![0.0, 1.0]];
    let x0: Vec<f64> = vec![1.0, 1.0];
    let offsets: Vec<f64> = vec![];
    let indices: Vec<usize> = vec![];
    let dot = |row: &Vec<f64>, x: &[f64]| row.iter().zip(x).map(|(a, b)| a * b).sum();
    let flow = |x: &[f64]| matrix.iter().map(|row| dot(row, x)).collect::<Vec<f64>>();
    let apart = |i: usize| x0[i] + offsets.get(i).unwrap_or(&0.0);
    let other: Vec<f64> = (0..x0.len()).map(apart).collect();
    let coupled: Vec<usize> = if couples_all { (0..x0.len()).collect() } else { indices.to_vec() };
    let answer = drive_response_sync(&flow, &x0, &other, dt, steps, coupling_strength, &coupled);
    let errors = answer.2.to_vec();
    assert_eq!(errors.len(), 3, "{why}: wrong length");
    let expected = [0.0, 0.0, 0.0];
    for (got, want) in errors.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-12,
            "{why}: got {got:?}, expected {want:?} within 1e-12, in {errors:?}",
        );
    }
}
