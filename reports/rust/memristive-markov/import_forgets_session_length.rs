#[test]
#[allow(unused_variables)]
fn test_import_forgets_session_length_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::serde_state::EngineConfig;
    use memristive_markov::vlmm::FallbackStrategy;

    let why = "After `export_state` and `from_state`, `consolidate` can discard the session's \
        conductances (whether the prediction changes if the engine is exported and \
        imported (`restore`) between its seven observations and `consolidate`)";
    let max_order: usize = 1;
    let min_observations: usize = 1;
    let session_alpha: f64 = 0.1;
    let session_beta: f64 = 0.01;
    let long_term_alpha: f64 = 0.0;
    let long_term_beta: f64 = 0.001;
    let g_min: f64 = 0.01;
    let consolidation_gamma: f64 = 0.1;
    let min_session_observations: usize = 5;
    let history: Vec<usize> = vec![0, 1, 0, 1, 0, 2, 0];
    let actions: Vec<(usize, String)> = vec![(7, "restore".to_string()), (7, "consolidate".to_string())];
    let fallback: String = "marginal".to_string();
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
    let without = actions.iter().filter(|entry| entry.1 != "restore").cloned().collect();
    let mut both = Vec::new();
    for actions in [actions, without] {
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
    assert!(!got, "{why}: got {got}, expected false");
}

#[test]
#[allow(unused_variables)]
fn test_import_forgets_session_length_control_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::serde_state::EngineConfig;
    use memristive_markov::vlmm::FallbackStrategy;

    let why = "This was right before the fix (consolidation raises the chance of the stronger \
        move above the 2/3 of the counts)";
    let max_order: usize = 1;
    let min_observations: usize = 1;
    let session_alpha: f64 = 0.1;
    let session_beta: f64 = 0.01;
    let long_term_alpha: f64 = 0.0;
    let long_term_beta: f64 = 0.001;
    let g_min: f64 = 0.01;
    let consolidation_gamma: f64 = 0.1;
    let min_session_observations: usize = 5;
    let history: Vec<usize> = vec![0, 1, 0, 1, 0, 2, 0];
    let actions: Vec<(usize, String)> = vec![(7, "consolidate".to_string())];
    let fallback: String = "marginal".to_string();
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
    let answer = engine.diagnostics();
    let probabilities = probabilities.to_vec();
    let probabilities = probabilities[0];
    let got = probabilities;
    assert!((0.667..=1.0).contains(&got), "{why}: got {got:?}, expected 0.667..=1.0");
}

#[test]
#[allow(unused_variables)]
fn test_import_forgets_session_length_control_2() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::serde_state::EngineConfig;
    use memristive_markov::vlmm::FallbackStrategy;

    let why = "This was right before the fix (the total is kept)";
    let max_order: usize = 4;
    let min_observations: usize = 5;
    let session_alpha: f64 = 0.1;
    let session_beta: f64 = 0.01;
    let long_term_alpha: f64 = 0.01;
    let long_term_beta: f64 = 0.001;
    let g_min: f64 = 0.01;
    let consolidation_gamma: f64 = 0.1;
    let min_session_observations: usize = 20;
    let history: Vec<usize> = vec![0, 1, 0];
    let actions: Vec<(usize, String)> = vec![(2, "consolidate".to_string()), (3, "restore".to_string())];
    let fallback: String = "marginal".to_string();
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
    let answer = engine.diagnostics();
    let total_observations = answer.total_observations as usize;
    assert_eq!(total_observations, 3, "{why}");
}
