#[test]
fn test_mcts_takes_opponent_for_partner_1() {
    use ix_search::mcts::MctsState;
    use ix_search::mcts::mcts_search;

    let why = "Monte Carlo tree search expects the opponent to help (the move chosen)";
    let iterations: usize = 2000;
    let exploration: f64 = 1.41;
    let seed: u64 = 1;
    let tree: Vec<(usize, String, f64)> = vec![
        (0, "max".to_string(), 0.0),
        (0, "min".to_string(), 0.0),
        (0, "min".to_string(), 0.5),
        (1, "max".to_string(), 1.0),
        (1, "max".to_string(), 0.0),
    ];
    #[derive(Clone)]
    struct Position<'a>(usize, &'a [(usize, String, f64)], &'a [f64]);
    impl Position<'_> {
        fn moves(&self) -> Vec<usize> {
            (self.0 + 1..self.1.len()).filter(|&place| self.1[place].0 == self.0).collect()
        }
    }
    let root = Position(0, &tree, &[]);
    impl MctsState for Position<'_> {
        type Action = usize;
        fn legal_actions(&self) -> Vec<usize> { self.moves() }
        fn apply(&self, place: &usize) -> Self { Position(*place, self.1, self.2) }
        fn is_terminal(&self) -> bool { self.moves().is_empty() }
        fn reward(&self) -> f64 { self.1[self.0].2 }
    }
    let found = mcts_search(&root, iterations, exploration, seed);
    let answer: usize = found.expect("a move");
    let got = answer;
    assert_eq!(got, 2, "{why}");
}

#[test]
fn test_mcts_takes_opponent_for_partner_control_1() {
    use ix_search::mcts::MctsState;
    use ix_search::mcts::mcts_search;

    let why = "This was right before the fix";
    let iterations: usize = 2000;
    let exploration: f64 = 1.41;
    let seed: u64 = 1;
    let tree: Vec<(usize, String, f64)> = vec![
        (0, "max".to_string(), 0.0),
        (0, "min".to_string(), 1.0),
        (0, "min".to_string(), 0.5),
    ];
    #[derive(Clone)]
    struct Position<'a>(usize, &'a [(usize, String, f64)], &'a [f64]);
    impl Position<'_> {
        fn moves(&self) -> Vec<usize> {
            (self.0 + 1..self.1.len()).filter(|&place| self.1[place].0 == self.0).collect()
        }
    }
    let root = Position(0, &tree, &[]);
    impl MctsState for Position<'_> {
        type Action = usize;
        fn legal_actions(&self) -> Vec<usize> { self.moves() }
        fn apply(&self, place: &usize) -> Self { Position(*place, self.1, self.2) }
        fn is_terminal(&self) -> bool { self.moves().is_empty() }
        fn reward(&self) -> f64 { self.1[self.0].2 }
    }
    let found = mcts_search(&root, iterations, exploration, seed);
    let answer: usize = found.expect("a move");
    let got = answer;
    assert_eq!(got, 1, "{why}");
}
