#[test]
#[allow(unused_variables)]
fn test_nan_objective_is_not_passed_on_1() {
    use ix_optimize::pso::ParticleSwarm;
    use ix_optimize::traits::ClosureObjective;
    use ndarray::Array1;

    let why = "`ParticleSwarm` panics on an objective that gives NaN";
    let valley: f64 = 0.0;
    let offset: f64 = f64::NAN;
    let lo: f64 = -10.0;
    let hi: f64 = 10.0;
    let max_iterations: usize = 200;
    let seed: u64 = 42;
    let particles: usize = 30;
    let weights: Vec<f64> = vec![1.0];
    let centres: Vec<f64> = vec![3.0];
    let attempt = move || -> Result<String, String> {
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
        let made = ParticleSwarm::new();
        let bounded = made.with_bounds(lo, hi);
        let limited = bounded.with_max_iterations(max_iterations);
        let peopled = limited.with_particles(particles);
        let swarm = peopled.with_seed(seed);
        let answer = swarm.minimize(&objective);
        let least: f64 = seen.borrow().0;
        let shown = answer.best_params.to_vec();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["ok"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
#[allow(unused_variables)]
fn test_nan_objective_is_not_passed_on_control_1() {
    use ix_optimize::pso::ParticleSwarm;
    use ix_optimize::traits::ClosureObjective;
    use ndarray::Array1;

    let why = "This was right before the fix";
    let valley: f64 = 0.0;
    let offset: f64 = 0.0;
    let lo: f64 = -10.0;
    let hi: f64 = 10.0;
    let max_iterations: usize = 200;
    let seed: u64 = 42;
    let particles: usize = 30;
    let weights: Vec<f64> = vec![1.0];
    let centres: Vec<f64> = vec![3.0];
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
    let made = ParticleSwarm::new();
    let bounded = made.with_bounds(lo, hi);
    let limited = bounded.with_max_iterations(max_iterations);
    let peopled = limited.with_particles(particles);
    let swarm = peopled.with_seed(seed);
    let answer = swarm.minimize(&objective);
    let least: f64 = seen.borrow().0;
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
