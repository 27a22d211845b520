#[test]
fn test_games_fixed_slack_1() {
    use ix_game::cooperative::CooperativeGame;

    let why = "The tests for the core, superadditivity and stable strategies depend on the \
        unit (whether two shares that add up to the joint worth are in the core)";
    let num_players: usize = 2;
    let coalitions: Vec<usize> = vec![3];
    let worths: Vec<f64> = vec![300000000.3];
    let allocation: Vec<f64> = vec![100000000.1, 200000000.2];
    let mut game = CooperativeGame::new(num_players);
    for (&coalition, &worth) in coalitions.iter().zip(&worths) {
        game.set_value(coalition as u64, 7.0); // The later value must replace this one.
        game.set_value(coalition as u64, worth);
    }
    let answer = game.is_in_core(&allocation);
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_games_fixed_slack_2() {
    use ix_game::cooperative::CooperativeGame;

    let why = "The tests for the core, superadditivity and stable strategies depend on the \
        unit (whether two players who lose by joining make a superadditive game)";
    let num_players: usize = 2;
    let coalitions: Vec<usize> = vec![1, 2, 3];
    let worths: Vec<f64> = vec![2e-11, 2e-11, 1e-11];
    let mut game = CooperativeGame::new(num_players);
    for (&coalition, &worth) in coalitions.iter().zip(&worths) {
        game.set_value(coalition as u64, 7.0); // The later value must replace this one.
        game.set_value(coalition as u64, worth);
    }
    let answer = game.is_superadditive();
    let got = answer;
    assert!(!got, "{why}: got {got}, expected false");
}

#[test]
fn test_games_fixed_slack_3() {
    use ix_game::evolutionary::find_ess;
    use ndarray::Array2;
    use ndarray::array;

    let why = "The tests for the core, superadditivity and stable strategies depend on the \
        unit (the stable strategies of a coordination game)";
    let payoff_matrix: Array2<f64> = array![[1e-11, 0.0], [0.0, 1e-11]];
    let answer = find_ess(&payoff_matrix);
    let value = answer.to_vec();
    assert_eq!(value, [0, 1], "{why}");
}

#[test]
fn test_games_fixed_slack_control_1() {
    use ix_game::cooperative::CooperativeGame;

    let why = "This was right before the fix";
    let num_players: usize = 2;
    let coalitions: Vec<usize> = vec![3];
    let worths: Vec<f64> = vec![0.3];
    let allocation: Vec<f64> = vec![0.1, 0.2];
    let mut game = CooperativeGame::new(num_players);
    for (&coalition, &worth) in coalitions.iter().zip(&worths) {
        game.set_value(coalition as u64, 7.0); // The later value must replace this one.
        game.set_value(coalition as u64, worth);
    }
    let answer = game.is_in_core(&allocation);
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_games_fixed_slack_control_2() {
    use ix_game::evolutionary::find_ess;
    use ndarray::Array2;
    use ndarray::array;

    let why = "This was right before the fix";
    let payoff_matrix: Array2<f64> = array![[1.0, 0.0], [0.0, 1.0]];
    let answer = find_ess(&payoff_matrix);
    let value = answer.to_vec();
    assert_eq!(value, [0, 1], "{why}");
}
