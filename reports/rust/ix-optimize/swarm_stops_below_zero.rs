#[test]
#[allow(unused_variables)]
fn test_swarm_stops_below_zero_1() {
    use ix_optimize::pso::ParticleSwarm;
    use ix_optimize::traits::ClosureObjective;
    use ndarray::Array1;

    let why = "`ParticleSwarm` stops at the first negative value and calls it converged";
    let valley: f64 = 0.0;
    let offset: f64 = -100.0;
    let lo: f64 = -10.0;
    let hi: f64 = 10.0;
    let max_iterations: usize = 200;
    let seed: u64 = 42;
    let particles: usize = 30;
    let weights: Vec<f64> = vec![1.0, 1.0];
    let centres: Vec<f64> = vec![3.0, -2.0];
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
    let best_value = answer.best_value;
    let got = best_value;
    assert!((got + 100.0).abs() <= 1e-06, "{why}: got {got:?}, expected -100 within 1e-06");
}

#[test]
#[allow(unused_variables)]
fn test_swarm_stops_below_zero_control_1() {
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
    let weights: Vec<f64> = vec![1.0, 1.0];
    let centres: Vec<f64> = vec![3.0, -2.0];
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
    let best_value = answer.best_value;
    let got = best_value;
    assert!((got - 0.0).abs() <= 1e-06, "{why}: got {got:?}, expected 0 within 1e-06");
}
