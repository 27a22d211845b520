#[test]
fn test_q_learning_agent_is_unfinished_1() {
    use ix_rl::q_learning::QLearning;
    use ix_rl::traits::Agent;

    let why = "Through the `Agent` trait, Q-learning reads the wrong row and never learns (the \
        value of a move after one reward of 10, at a learning rate of 0.1)";
    let reward: f64 = 10.0;
    let learning_rate: f64 = 0.1;
    let mut agent = QLearning::new(4, 4, 0);
    agent.learning_rate = learning_rate;
    agent.update(&(0, 0), &1, reward, &(0, 1), false);
    let answer: f64 = agent.q_table[[0, 1]];
    let got = answer;
    assert!((got - 1.0).abs() <= 1e-12, "{why}: got {got:?}, expected 1 within 1e-12");
}

#[test]
#[allow(unused_variables)]
fn test_q_learning_agent_is_unfinished_2() {
    use ix_rl::env::GridWorld;
    use ix_rl::q_learning::QLearning;
    use ix_rl::traits::Agent;

    let why = "Through the `Agent` trait, Q-learning reads the wrong row and never learns (the \
        move from the cell to the left of the goal)";
    let rows: usize = 2;
    let cols: usize = 2;
    let discount: f64 = 0.9;
    let seed: u64 = 1;
    let goal = (rows - 1, cols - 1);
    let mut world = GridWorld::new(rows, cols, (0, 0), goal);
    let mut agent = QLearning::new(rows * cols, 4, seed);
    (agent.learning_rate, agent.epsilon, agent.discount) = (1.0, 1.0, discount);
    let _rewards = agent.train_gridworld(&mut world, 1500, 1000);
    let mut answer: Vec<usize> = Vec::new();
    for cell in 0..rows * cols - 1 {
        let action = agent.select_action(&(cell / cols, cell % cols));
        answer.push(action);
    }
    let got = answer.to_vec();
    let got = got[2];
    assert_eq!(got, 1, "{why}");
}
