#[test]
#[allow(unused_variables)]
fn test_games_ties_go_to_last_3() {
    use ix_rl::bandit::EpsilonGreedy;

    let why = "Auctions, the \u{3b5}-greedy bandit and Q-learning give a tie to the last \
        candidate (how often a new bandit that never explores chooses each arm)";
    let n_arms: usize = 3;
    let epsilon: f64 = 0.0;
    let seed: u64 = 1;
    let arms: Vec<usize> = vec![];
    let rewards: Vec<f64> = vec![];
    let mut bandit = EpsilonGreedy::new(n_arms, epsilon, seed);
    for (&arm, &reward) in arms.iter().zip(&rewards) {
        bandit.update(arm, reward);
    }
    let counts: Vec<usize> = bandit.counts.clone();
    let estimates: Vec<f64> = bandit.q_values.clone();
    let mut choices: Vec<usize> = vec![0; n_arms];
    for _ in 0..2000 {
        let arm = bandit.select_arm();
        choices[arm] += 1;
    }
    let choices = choices.to_vec();
    assert_eq!(choices, [2000, 0, 0], "{why}");
}

#[test]
fn test_games_ties_go_to_last_4() {
    use ix_rl::q_learning::QLearning;

    let why = "Auctions, the \u{3b5}-greedy bandit and Q-learning give a tie to the last \
        candidate (how often each of two equal actions is chosen)";
    let state_idx: usize = 0;
    let epsilon: f64 = 0.0;
    let seed: u64 = 1;
    let q_table: Vec<Vec<f64>> = vec![vec![0.0, 0.0]];
    let mut agent = QLearning::new(q_table.len(), q_table[0].len(), seed);
    for ((state, action), value) in agent.q_table.indexed_iter_mut() {
        *value = q_table[state][action];
    }
    agent.epsilon = epsilon;
    let mut answer: Vec<usize> = vec![0; q_table[0].len()];
    for _ in 0..2000 {
        let action = agent.select_action_index(state_idx);
        answer[action] += 1;
    }
    let value = answer.to_vec();
    assert_eq!(value, [2000, 0], "{why}");
}
