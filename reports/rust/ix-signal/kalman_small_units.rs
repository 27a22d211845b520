#[test]
#[allow(unused_variables)]
fn test_kalman_small_units_1() {
    use ix_signal::kalman::KalmanFilter;
    use ndarray::Array1;
    use ndarray::Array2;

    let why = "The Kalman filter panics on measurements in small units (the estimate)";
    let changes_at: usize = 0;
    let transition: Vec<Vec<f64>> = vec![vec![1.0]];
    let observation: Vec<Vec<f64>> = vec![vec![1.0]];
    let control: Vec<Vec<f64>> = vec![vec![0.0]];
    let process_noise: Vec<Vec<f64>> = vec![vec![0.0]];
    let measurement_noise: Vec<Vec<f64>> = vec![vec![1e-14]];
    let covariance: Vec<Vec<f64>> = vec![vec![1e-14]];
    let measurements: Vec<Vec<f64>> = vec![vec![2e-07]];
    let inputs: Vec<Vec<f64>> = vec![vec![0.0]];
    let start: Vec<f64> = vec![];
    let mut model = KalmanFilter::new(transition.len(), observation.len());
    let matrix = |rows: &Vec<Vec<f64>>| {
        Array2::from_shape_fn((rows.len(), rows[0].len()), |(i, j)| rows[i][j])
    };
    (model.transition, model.observation) = (matrix(&transition), matrix(&observation));
    (model.control, model.covariance) = (matrix(&control), matrix(&covariance));
    model.process_noise = matrix(&process_noise);
    model.measurement_noise = matrix(&measurement_noise);
    if !start.is_empty() {
        model.state = Array1::from(start.clone());
    }
    let mut states: Vec<Vec<f64>> = Vec::new();
    for (measured, pushed) in measurements.iter().zip(inputs.iter()) {
        if states.len() + 1 == changes_at {
            model.transition /= 2.0;
            model.measurement_noise *= 4.0;
        }
        let (measured, pushed) = (Array1::from(measured.clone()), Array1::from(pushed.clone()));
        let input = pushed.iter().any(|&value| value != 0.0).then_some(&pushed);
        let state = model.step(&measured, input);
        states.push(state.to_vec());
    }
    let last_covariance: Array2<f64> = model.covariance;
    let states = states.iter().map(|item| item.to_vec()).collect::<Vec<_>>();
    let states = states[0][0];
    let got = states;
    assert!((got - 1e-07).abs() <= 1e-15, "{why}: got {got:?}, expected 1e-07 within 1e-15");
}

#[test]
#[allow(unused_variables)]
fn test_kalman_small_units_control_1() {
    use ix_signal::kalman::KalmanFilter;
    use ndarray::Array1;
    use ndarray::Array2;

    let why = "This was right before the fix";
    let changes_at: usize = 0;
    let transition: Vec<Vec<f64>> = vec![vec![1.0]];
    let observation: Vec<Vec<f64>> = vec![vec![1.0]];
    let control: Vec<Vec<f64>> = vec![vec![0.0]];
    let process_noise: Vec<Vec<f64>> = vec![vec![0.0]];
    let measurement_noise: Vec<Vec<f64>> = vec![vec![1.0]];
    let covariance: Vec<Vec<f64>> = vec![vec![1.0]];
    let measurements: Vec<Vec<f64>> = vec![vec![2.0]];
    let inputs: Vec<Vec<f64>> = vec![vec![0.0]];
    let start: Vec<f64> = vec![];
    let mut model = KalmanFilter::new(transition.len(), observation.len());
    let matrix = |rows: &Vec<Vec<f64>>| {
        Array2::from_shape_fn((rows.len(), rows[0].len()), |(i, j)| rows[i][j])
    };
    (model.transition, model.observation) = (matrix(&transition), matrix(&observation));
    (model.control, model.covariance) = (matrix(&control), matrix(&covariance));
    model.process_noise = matrix(&process_noise);
    model.measurement_noise = matrix(&measurement_noise);
    if !start.is_empty() {
        model.state = Array1::from(start.clone());
    }
    let mut states: Vec<Vec<f64>> = Vec::new();
    for (measured, pushed) in measurements.iter().zip(inputs.iter()) {
        if states.len() + 1 == changes_at {
            model.transition /= 2.0;
            model.measurement_noise *= 4.0;
        }
        let (measured, pushed) = (Array1::from(measured.clone()), Array1::from(pushed.clone()));
        let input = pushed.iter().any(|&value| value != 0.0).then_some(&pushed);
        let state = model.step(&measured, input);
        states.push(state.to_vec());
    }
    let last_covariance: Array2<f64> = model.covariance;
    let states = states.iter().map(|item| item.to_vec()).collect::<Vec<_>>();
    let states = states[0][0];
    let got = states;
    assert!((got - 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected 1 within 1e-09");
}
