#[test]
#[allow(unused_variables)]
fn test_session_never_decays_1() {
    use memristive_markov::engine::MemristiveEngine;
    use memristive_markov::serde_state::EngineConfig;
    use memristive_markov::vlmm::FallbackStrategy;

    let why = "`session_beta` has no effect, so the governance model lacks its 5% decay per \
        cycle (whether the prediction changes when `session_beta` goes from 0 to 0.99)";
    let history = [0, 1, 0, 1, 0, 2, 0];
    let actions: Vec<(usize, String)> = vec![];
    let fallback = "marginal".to_string();
    let setting = "session_beta".to_string();
    let fallback = match fallback.as_str() {
        "uniform" => FallbackStrategy::Uniform,
        _ => FallbackStrategy::MarginalDistribution,
    };
    let config = EngineConfig {
        max_order: 1,
        min_observations: 1,
        session_alpha: 0.1,
        session_beta: 0.0,
        long_term_alpha: 0.01,
        long_term_beta: 0.001,
        g_min: 0.01,
        consolidation_gamma: 0.1,
        min_session_observations: 20,
        fallback,
        ..EngineConfig::default()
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
    } = 0.99;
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
        let (states, probabilities): (Vec<usize>, Vec<f64>) = prediction.into_iter().unzip();
        both.push((states, probabilities));
    }
    let is_apart = both[0].1.iter().zip(&both[1].1).any(|(a, b)| (a - b).abs() > 1e-9);
    let answer = is_apart || both[0].0 != both[1].0;
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_session_never_decays_2() {
    use memristive_markov::governance::GovernanceMarkov;
    use memristive_markov::governance::GovernanceState;

    let why = "`session_beta` has no effect, so the governance model lacks its 5% decay per \
        cycle (the chance of Freeze (3) after Healthy (0) and Watch (1), which led once \
        to Warning (2) and later once to Freeze)";
    let history = [0, 1, 2, 0, 1, 3, 0, 1];
    let mut model = GovernanceMarkov::new();
    for idx in history {
        let state = GovernanceState::from_index(idx).ok_or("None").expect(why);
        model.observe(state);
    }
    let state = model.predict_next();
    let answer = (model.predict().to_vec(), state.as_index(), model.consecutive_freeze_count());
    let probabilities = answer.0;
    let probabilities = probabilities[3];
    let got = probabilities;
    assert!((0.501..=1.0).contains(&got), "{why}: got {got:?}, expected 0.501..=1.0");
}

#[test]
fn test_session_never_decays_control_1() {
    use memristive_markov::governance::GovernanceMarkov;
    use memristive_markov::governance::GovernanceState;

    let why = "This was right before the fix (the older transition fades but is not \
        forgotten)";
    let history = [0, 1, 2, 0, 1, 3, 0, 1];
    let mut model = GovernanceMarkov::new();
    for idx in history {
        let state = GovernanceState::from_index(idx).ok_or("None").expect(why);
        model.observe(state);
    }
    let state = model.predict_next();
    let answer = (model.predict().to_vec(), state.as_index(), model.consecutive_freeze_count());
    let probabilities = answer.0;
    let probabilities = probabilities[2];
    let got = probabilities;
    assert!((0.4..=0.5).contains(&got), "{why}: got {got:?}, expected 0.4..=0.5");
}
