#[test]
fn test_seeded_engine_not_repeatable_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::sampler::SamplingStrategy;
    use memristive_markov::serde_state::EngineConfig;
    use rand::{rngs::StdRng, SeedableRng};

    let why = "One seed and one history can give different draws from \
        `MemristiveEngine::sample` (whether 41 engines with this history and seed all \
        draw the same 200 states)";
    let history = [0, 1, 2];
    let config = EngineConfig {
        default_sampling: SamplingStrategy::Temperature { t: 1.0 },
        ..EngineConfig::default()
    };
    let mut runs = Vec::new();
    let mut engine = loop {
        let mut engine = MemristiveEngine::new(config.clone());
        engine.observe_sequence(&history);
        let mut rng = StdRng::seed_from_u64(45);
        let mut drawn = Vec::new();
        for _ in 0..200 {
            drawn.push(engine.sample(&mut rng));
        }
        runs.push(drawn);
        if runs.len() > 40 || runs.first() != runs.last() {
            break engine;
        }
    };
    let mut prediction = engine.predict();
    prediction.sort_by_key(|entry| entry.0);
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let times = |&state: &usize| runs[0].iter().filter(|&&drawn| drawn == Some(state)).count();
    let counts: Vec<usize> = states.iter().map(times).collect();
    let answer = (states, probabilities, counts, runs.first() == runs.last());
    let repeatable = answer.3;
    assert!(repeatable, "{why}: got {repeatable}, expected true");
}

#[test]
fn test_seeded_engine_not_repeatable_control_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::sampler::SamplingStrategy;
    use memristive_markov::serde_state::EngineConfig;
    use rand::{rngs::StdRng, SeedableRng};

    let why = "This was right before the fix (each of two equally likely states comes up in \
        about half of 200 draws)";
    let history = [0, 1, 2];
    let config = EngineConfig {
        default_sampling: SamplingStrategy::Temperature { t: 1.0 },
        ..EngineConfig::default()
    };
    let mut runs = Vec::new();
    let mut engine = loop {
        let mut engine = MemristiveEngine::new(config.clone());
        engine.observe_sequence(&history);
        let mut rng = StdRng::seed_from_u64(45);
        let mut drawn = Vec::new();
        for _ in 0..200 {
            drawn.push(engine.sample(&mut rng));
        }
        runs.push(drawn);
        if runs.len() > 40 || runs.first() != runs.last() {
            break engine;
        }
    };
    let mut prediction = engine.predict();
    prediction.sort_by_key(|entry| entry.0);
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let times = |&state: &usize| runs[0].iter().filter(|&&drawn| drawn == Some(state)).count();
    let counts: Vec<usize> = states.iter().map(times).collect();
    let answer = (states, probabilities, counts, runs.first() == runs.last());
    let counts = answer.2;
    let counts = counts.iter().map(|&n| n as f64).collect::<Vec<_>>();
    assert!(!counts.is_empty(), "{why}: got nothing");
    for &got in counts.iter() {
        assert!((40.0..=160.0).contains(&got), "{why}: got {got:?}, expected 40.0..=160.0");
    }
}
