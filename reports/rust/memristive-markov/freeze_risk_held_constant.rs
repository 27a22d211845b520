#[test]
#[allow(unused_variables)]
fn test_freeze_risk_held_constant_1() {
    use memristive_markov::governance::GovernanceMarkov;
    use memristive_markov::governance::GovernanceState;

    let why = "`freeze_probability` takes the next cycle's risk for that of every cycle (the \
        chance of a freeze, after rounds of Healthy (0), Watch (1), Warning (2), Freeze \
        (3))";
    let horizon: usize = 3;
    let history: Vec<usize> = vec![0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0];
    let mut model = GovernanceMarkov::new();
    for index in history {
        model.freeze_probability(horizon);
        let state = GovernanceState::from_index(index).expect("a state");
        model.observe(state);
    }
    let within_horizon = model.freeze_probability(horizon);
    let prediction = model.predict();
    let next_cycle = prediction[3];
    let within_horizon = within_horizon;
    let got = within_horizon;
    assert!((got - 1.0).abs() <= 1e-09, "{why}: got {got:?}, expected 1 within 1e-09");
}

#[test]
#[allow(unused_variables)]
fn test_freeze_risk_held_constant_2() {
    use memristive_markov::governance::GovernanceMarkov;
    use memristive_markov::governance::GovernanceState;

    let why = "`freeze_probability` takes the next cycle's risk for that of every cycle (the \
        chance of a freeze within no cycles, from Warning)";
    let horizon: usize = 0;
    let history: Vec<usize> = vec![0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2];
    let mut model = GovernanceMarkov::new();
    for index in history {
        model.freeze_probability(horizon);
        let state = GovernanceState::from_index(index).expect("a state");
        model.observe(state);
    }
    let within_horizon = model.freeze_probability(horizon);
    let prediction = model.predict();
    let next_cycle = prediction[3];
    let within_horizon = within_horizon;
    assert_eq!(within_horizon, 0.0, "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_freeze_risk_held_constant_control_1() {
    use memristive_markov::governance::GovernanceMarkov;
    use memristive_markov::governance::GovernanceState;

    let why = "This was right before the fix (a horizon that ends just before the freeze)";
    let horizon: usize = 2;
    let history: Vec<usize> = vec![0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0];
    let mut model = GovernanceMarkov::new();
    for index in history {
        model.freeze_probability(horizon);
        let state = GovernanceState::from_index(index).expect("a state");
        model.observe(state);
    }
    let within_horizon = model.freeze_probability(horizon);
    let prediction = model.predict();
    let next_cycle = prediction[3];
    let within_horizon = within_horizon;
    assert_eq!(within_horizon, 0.0, "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_freeze_risk_held_constant_control_2() {
    use memristive_markov::governance::GovernanceMarkov;
    use memristive_markov::governance::GovernanceState;

    let why = "This was right before the fix (no history, where every state has a chance of \
        1/4 in each cycle)";
    let horizon: usize = 2;
    let history: Vec<usize> = vec![];
    let mut model = GovernanceMarkov::new();
    for index in history {
        model.freeze_probability(horizon);
        let state = GovernanceState::from_index(index).expect("a state");
        model.observe(state);
    }
    let within_horizon = model.freeze_probability(horizon);
    let prediction = model.predict();
    let next_cycle = prediction[3];
    let within_horizon = within_horizon;
    let got = within_horizon;
    assert!(
        (got - 7.0 / 16.0).abs() <= 1e-09,
        "{why}: got {got:?}, expected 7/16 within 1e-09",
    );
}
