#[test]
#[allow(unused_variables)]
fn test_negamax_ignores_whose_turn_1() {
    use ix_search::adversarial::GameState;
    use ix_search::adversarial::negamax;

    let why = "`negamax` gives another value than `alpha_beta` if a player moves twice in a \
        row (the value of two moves by one player, of which the second picks 1 or 9)";
    let depth: usize = 2;
    let tree: Vec<(usize, String, f64)> = vec![
        (0, "max".to_string(), 0.0),
        (0, "max".to_string(), 0.0),
        (1, "min".to_string(), 1.0),
        (1, "min".to_string(), 9.0),
    ];
    #[derive(Clone)]
    struct Position<'a>(usize, &'a [(usize, String, f64)], &'a [f64]);
    impl Position<'_> {
        fn moves(&self) -> Vec<usize> {
            (self.0 + 1..self.1.len()).filter(|&place| self.1[place].0 == self.0).collect()
        }
    }
    impl GameState for Position<'_> {
        type Move = usize;
        fn legal_moves(&self) -> Vec<usize> { if self.is_terminal() { vec![0] } else { self.moves() } }
        fn apply_move(&self, place: &usize) -> Self { Position(*place, self.1, self.2) }
        fn is_terminal(&self) -> bool {
            self.moves().is_empty() && (self.0 % 2 == 0 || self.1[self.0].1 == "chance")
        }
        fn is_maximizer_turn(&self) -> bool { self.1[self.0].1 == "max" }
        fn evaluate(&self) -> f64 { self.1[self.0].2 }
    }
    let root = Position(0, &tree, &[]);
    let found = negamax(&root, depth);
    let value: f64 = found.value;
    let best_moves: Vec<usize> = found.best_move.into_iter().collect();
    let value = value;
    assert_eq!(value, 9.0, "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_negamax_ignores_whose_turn_control_1() {
    use ix_search::adversarial::GameState;
    use ix_search::adversarial::negamax;

    let why = "This was right before the fix";
    let depth: usize = 2;
    let tree: Vec<(usize, String, f64)> = vec![
        (0, "max".to_string(), 0.0),
        (0, "min".to_string(), 0.0),
        (1, "max".to_string(), 1.0),
        (1, "max".to_string(), 9.0),
    ];
    #[derive(Clone)]
    struct Position<'a>(usize, &'a [(usize, String, f64)], &'a [f64]);
    impl Position<'_> {
        fn moves(&self) -> Vec<usize> {
            (self.0 + 1..self.1.len()).filter(|&place| self.1[place].0 == self.0).collect()
        }
    }
    impl GameState for Position<'_> {
        type Move = usize;
        fn legal_moves(&self) -> Vec<usize> { if self.is_terminal() { vec![0] } else { self.moves() } }
        fn apply_move(&self, place: &usize) -> Self { Position(*place, self.1, self.2) }
        fn is_terminal(&self) -> bool {
            self.moves().is_empty() && (self.0 % 2 == 0 || self.1[self.0].1 == "chance")
        }
        fn is_maximizer_turn(&self) -> bool { self.1[self.0].1 == "max" }
        fn evaluate(&self) -> f64 { self.1[self.0].2 }
    }
    let root = Position(0, &tree, &[]);
    let found = negamax(&root, depth);
    let value: f64 = found.value;
    let best_moves: Vec<usize> = found.best_move.into_iter().collect();
    let value = value;
    assert_eq!(value, 1.0, "{why}");
}
