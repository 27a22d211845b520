#[test]
#[allow(unused_variables)]
fn test_import_forgets_session_length_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::serde_state::EngineConfig;
    use memristive_markov::vlmm::FallbackStrategy;

    let why = "After `export_state` and `from_state`, `consolidate` can discard the session's \
        conductances (whether the prediction changes if the engine is exported and \
        imported (`restore`) between its seven observations and `consolidate`)";
    let history = [0, 1, 0, 1, 0, 2, 0];
    let actions: Vec<(usize, String)> = vec![(7, "restore".to_string()), (7, "consolidate".to_string())];
    let fallback = "marginal".to_string();
    let fallback = match fallback.as_str() {
        "uniform" => FallbackStrategy::Uniform,
        _ => FallbackStrategy::MarginalDistribution,
    };
    let config = EngineConfig {
        max_order: 1,
        min_observations: 1,
        session_alpha: 0.1,
        session_beta: 0.01,
        long_term_alpha: 0.0,
        long_term_beta: 0.001,
        g_min: 0.01,
        consolidation_gamma: 0.1,
        min_session_observations: 5,
        fallback,
        ..EngineConfig::default()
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
        let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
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
    let history = [0, 1, 0, 1, 0, 2, 0];
    let actions: Vec<(usize, String)> = vec![(7, "consolidate".to_string())];
    let fallback = "marginal".to_string();
    let fallback = match fallback.as_str() {
        "uniform" => FallbackStrategy::Uniform,
        _ => FallbackStrategy::MarginalDistribution,
    };
    let config = EngineConfig {
        max_order: 1,
        min_observations: 1,
        session_alpha: 0.1,
        session_beta: 0.01,
        long_term_alpha: 0.0,
        long_term_beta: 0.001,
        g_min: 0.01,
        consolidation_gamma: 0.1,
        min_session_observations: 5,
        fallback,
        ..EngineConfig::default()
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
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let told = engine.diagnostics();
    let (total, session) = (told.total_observations, told.session_observations);
    let answer = (states, probabilities, total, session, told.unique_states, told.order_histogram);
    let probabilities = answer.1;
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
    let history = [0, 1, 0];
    let actions: Vec<(usize, String)> = vec![(2, "consolidate".to_string()), (3, "restore".to_string())];
    let fallback = "marginal".to_string();
    let fallback = match fallback.as_str() {
        "uniform" => FallbackStrategy::Uniform,
        _ => FallbackStrategy::MarginalDistribution,
    };
    let config = EngineConfig {
        max_order: 4,
        min_observations: 5,
        session_alpha: 0.1,
        session_beta: 0.01,
        long_term_alpha: 0.01,
        long_term_beta: 0.001,
        g_min: 0.01,
        consolidation_gamma: 0.1,
        min_session_observations: 20,
        fallback,
        ..EngineConfig::default()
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
    let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
    let told = engine.diagnostics();
    let (total, session) = (told.total_observations, told.session_observations);
    let answer = (states, probabilities, total, session, told.unique_states, told.order_histogram);
    let total_observations = answer.2;
    assert_eq!(total_observations, 3, "{why}");
}
