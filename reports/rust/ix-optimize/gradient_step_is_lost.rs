#[test]
#[allow(unused_variables)]
fn test_gradient_step_is_lost_1() {
    use ix_math::convergence::Convergence;
    use ix_optimize::gradient::Adam;
    use ix_optimize::gradient::Momentum;
    use ix_optimize::gradient::SGD;
    use ix_optimize::gradient::minimize;
    use ix_optimize::traits::ClosureObjective;
    use ix_optimize::traits::OptimizeResult;
    use ndarray::Array1;
    use ndarray::array;

    let why = "The default gradient is 0 for large coordinates or values, so descent stops at \
        once";
    let valley: f64 = 0.0;
    let offset: f64 = 0.0;
    let rate: f64 = 0.1;
    let momentum: f64 = 0.0;
    let max_iterations: usize = 400;
    let tolerance: f64 = 1e-08;
    let weights: Vec<f64> = vec![1.0];
    let centres: Vec<f64> = vec![3.0];
    let start: Array1<f64> = array![2000000000.0];
    let method: String = "sgd".to_string();
    let f = |x: &Array1<f64>| {
        let gaps = (0..x.len()).map(|i| (i, x[i] - centres[i]));
        let bowl: f64 = gaps.map(|(i, gap)| weights[i] * gap * gap).sum();
        let bends: f64 = (1..x.len()).map(|i| (x[i] - x[i - 1] * x[i - 1]).powi(2)).sum();
        offset + bowl + if valley == 0.0 { 0.0 } else { valley * bends }
    };
    let seen = std::cell::RefCell::new((f64::INFINITY, Vec::new()));
    let watched = |x: &Array1<f64>| {
        seen.replace_with(|before| (before.0.min(f(x)), x.to_vec()));
        f(x)
    };
    let dimensions = weights.len();
    let objective = ClosureObjective { f: watched, dimensions };
    let criteria = Convergence::new(max_iterations, tolerance);
    let answer: OptimizeResult = match method.as_str() {
        "sgd" => { let mut optimizer = SGD::new(rate); minimize(&objective, &mut optimizer, start.clone(), &criteria) }
        "momentum" => { let mut optimizer = Momentum::new(rate, momentum); minimize(&objective, &mut optimizer, start.clone(), &criteria) }
        _ => { let mut optimizer = Adam::new(rate); minimize(&objective, &mut optimizer, start.clone(), &criteria) }
    };
    let last: Vec<f64> = seen.take().1;
    let best_params = answer.best_params.to_vec();
    assert_eq!(best_params.len(), 1, "{why}: wrong length");
    let expected = [3.0];
    for (got, want) in best_params.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.001,
            "{why}: got {got:?}, expected {want:?} within 0.001, in {best_params:?}",
        );
    }
}

#[test]
#[allow(unused_variables)]
fn test_gradient_step_is_lost_control_1() {
    use ix_math::convergence::Convergence;
    use ix_optimize::gradient::Adam;
    use ix_optimize::gradient::Momentum;
    use ix_optimize::gradient::SGD;
    use ix_optimize::gradient::minimize;
    use ix_optimize::traits::ClosureObjective;
    use ix_optimize::traits::OptimizeResult;
    use ndarray::Array1;
    use ndarray::array;

    let why = "This was right before the fix";
    let valley: f64 = 0.0;
    let offset: f64 = 0.0;
    let rate: f64 = 0.1;
    let momentum: f64 = 0.0;
    let max_iterations: usize = 400;
    let tolerance: f64 = 1e-08;
    let weights: Vec<f64> = vec![1.0];
    let centres: Vec<f64> = vec![3.0];
    let start: Array1<f64> = array![2000.0];
    let method: String = "sgd".to_string();
    let f = |x: &Array1<f64>| {
        let gaps = (0..x.len()).map(|i| (i, x[i] - centres[i]));
        let bowl: f64 = gaps.map(|(i, gap)| weights[i] * gap * gap).sum();
        let bends: f64 = (1..x.len()).map(|i| (x[i] - x[i - 1] * x[i - 1]).powi(2)).sum();
        offset + bowl + if valley == 0.0 { 0.0 } else { valley * bends }
    };
    let seen = std::cell::RefCell::new((f64::INFINITY, Vec::new()));
    let watched = |x: &Array1<f64>| {
        seen.replace_with(|before| (before.0.min(f(x)), x.to_vec()));
        f(x)
    };
    let dimensions = weights.len();
    let objective = ClosureObjective { f: watched, dimensions };
    let criteria = Convergence::new(max_iterations, tolerance);
    let answer: OptimizeResult = match method.as_str() {
        "sgd" => { let mut optimizer = SGD::new(rate); minimize(&objective, &mut optimizer, start.clone(), &criteria) }
        "momentum" => { let mut optimizer = Momentum::new(rate, momentum); minimize(&objective, &mut optimizer, start.clone(), &criteria) }
        _ => { let mut optimizer = Adam::new(rate); minimize(&objective, &mut optimizer, start.clone(), &criteria) }
    };
    let last: Vec<f64> = seen.take().1;
    let best_params = answer.best_params.to_vec();
    assert_eq!(best_params.len(), 1, "{why}: wrong length");
    let expected = [3.0];
    for (got, want) in best_params.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.001,
            "{why}: got {got:?}, expected {want:?} within 0.001, in {best_params:?}",
        );
    }
}
