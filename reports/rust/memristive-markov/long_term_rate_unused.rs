#[test]
#[allow(unused_variables)]
fn test_long_term_rate_unused_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::serde_state::EngineConfig;
    use memristive_markov::vlmm::FallbackStrategy;

    let why = "`long_term_alpha` has no effect (whether the prediction after `consolidate` \
        changes when the rate goes from 0 to 0.99)";
    let max_order: usize = 1;
    let min_observations: usize = 1;
    let session_alpha: f64 = 0.1;
    let session_beta: f64 = 0.01;
    let long_term_alpha: f64 = 0.0;
    let long_term_beta: f64 = 0.001;
    let g_min: f64 = 0.01;
    let consolidation_gamma: f64 = 0.1;
    let min_session_observations: usize = 5;
    let value: f64 = 0.99;
    let history: Vec<usize> = vec![0, 1, 0, 1, 0, 2, 0];
    let actions: Vec<(usize, String)> = vec![(7, "consolidate".to_string())];
    let fallback: String = "marginal".to_string();
    let setting: String = "long_term_alpha".to_string();
    let fallback = match fallback.as_str() {
        "uniform" => FallbackStrategy::Uniform,
        _ => FallbackStrategy::MarginalDistribution,
    };
    let config = EngineConfig {
        max_order: max_order,
        min_observations: min_observations,
        session_alpha: session_alpha,
        session_beta: session_beta,
        long_term_alpha: long_term_alpha,
        long_term_beta: long_term_beta,
        g_min: g_min,
        consolidation_gamma: consolidation_gamma,
        min_session_observations: min_session_observations,
        fallback,
        ..Default::default()
    };
    let mut changed = config.clone();
    *match setting.as_str() {
        "session_alpha" => &mut changed.session_alpha,
        "session_beta" => &mut changed.session_beta,
        "long_term_alpha" => &mut changed.long_term_alpha,
        "long_term_beta" => &mut changed.long_term_beta,
        "g_min" => &mut changed.g_min,
        "consolidation_gamma" => &mut changed.consolidation_gamma,
        _ => unreachable!(),
    } = value;
    let mut both = Vec::new();
    for config in [config, changed] {
        let mut engine = MemristiveEngine::new(config.clone());
        for seen in 0..=history.len() {
            for (_, action) in actions.iter().filter(|entry| entry.0 == seen) {
                match action.as_str() {
                    "consolidate" => engine.consolidate(),
                    "reset_session" => engine.reset_session(),
                    "restore" => {
                        let json = engine.export_state();
                        engine = MemristiveEngine::from_state(&json).expect(why);
                    }
                    _ => drop(engine.predict()),
                }
            }
            if let Some(&state) = history.get(seen) {
                engine.observe(state);
            }
        }
        let mut prediction = engine.predict();
        prediction.sort_by_key(|entry| entry.0);
        let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
        let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();
        both.push((states, probabilities));
    }
    let is_apart = both[0].1.iter().zip(&both[1].1).any(|(a, b)| (a - b).abs() > 1e-9);
    let answer = is_apart || both[0].0 != both[1].0;
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
#[allow(unused_variables)]
fn test_long_term_rate_unused_control_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::serde_state::EngineConfig;
    use memristive_markov::vlmm::FallbackStrategy;

    let why = "This was right before the fix (the rate of consolidation has an effect)";
    let max_order: usize = 1;
    let min_observations: usize = 1;
    let session_alpha: f64 = 0.1;
    let session_beta: f64 = 0.01;
    let long_term_alpha: f64 = 0.0;
    let long_term_beta: f64 = 0.001;
    let g_min: f64 = 0.01;
    let consolidation_gamma: f64 = 0.1;
    let min_session_observations: usize = 5;
    let value: f64 = 0.99;
    let history: Vec<usize> = vec![0, 1, 0, 1, 0, 2, 0];
    let actions: Vec<(usize, String)> = vec![(7, "consolidate".to_string())];
    let fallback: String = "marginal".to_string();
    let setting: String = "consolidation_gamma".to_string();
    let fallback = match fallback.as_str() {
        "uniform" => FallbackStrategy::Uniform,
        _ => FallbackStrategy::MarginalDistribution,
    };
    let config = EngineConfig {
        max_order: max_order,
        min_observations: min_observations,
        session_alpha: session_alpha,
        session_beta: session_beta,
        long_term_alpha: long_term_alpha,
        long_term_beta: long_term_beta,
        g_min: g_min,
        consolidation_gamma: consolidation_gamma,
        min_session_observations: min_session_observations,
        fallback,
        ..Default::default()
    };
    let mut changed = config.clone();
    *match setting.as_str() {
        "session_alpha" => &mut changed.session_alpha,
        "session_beta" => &mut changed.session_beta,
        "long_term_alpha" => &mut changed.long_term_alpha,
        "long_term_beta" => &mut changed.long_term_beta,
        "g_min" => &mut changed.g_min,
        "consolidation_gamma" => &mut changed.consolidation_gamma,
        _ => unreachable!(),
    } = value;
    let mut both = Vec::new();
    for config in [config, changed] {
        let mut engine = MemristiveEngine::new(config.clone());
        for seen in 0..=history.len() {
            for (_, action) in actions.iter().filter(|entry| entry.0 == seen) {
                match action.as_str() {
                    "consolidate" => engine.consolidate(),
                    "reset_session" => engine.reset_session(),
                    "restore" => {
                        let json = engine.export_state();
                        engine = MemristiveEngine::from_state(&json).expect(why);
                    }
                    _ => drop(engine.predict()),
                }
            }
            if let Some(&state) = history.get(seen) {
                engine.observe(state);
            }
        }
        let mut prediction = engine.predict();
        prediction.sort_by_key(|entry| entry.0);
        let states: Vec<usize> = prediction.iter().map(|entry| entry.0).collect();
        let probabilities: Vec<f64> = prediction.iter().map(|entry| entry.1).collect();
        both.push((states, probabilities));
    }
    let is_apart = both[0].1.iter().zip(&both[1].1).any(|(a, b)| (a - b).abs() > 1e-9);
    let answer = is_apart || both[0].0 != both[1].0;
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}
