#[test]
fn test_logit_equilibrium_swings_1() {
    use ix_game::mean_field::qre_logit;
    use ndarray::Array2;
    use ndarray::array;

    let why = "`qre_logit` and `find_equilibrium` return points that are no equilibrium (the \
        shares of hawks and doves)";
    let lambda_: f64 = 2.0;
    let tolerance: f64 = 1e-10;
    let max_iterations: usize = 1000;
    let payoff_matrix: Array2<f64> = array![[-2.0, 2.0], [0.0, 1.0]];
    let answer = qre_logit(&payoff_matrix, lambda_, tolerance, max_iterations);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [0.400538, 0.599462];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.0001,
            "{why}: got {got:?}, expected {want:?} within 0.0001, in {value:?}",
        );
    }
}

#[test]
fn test_logit_equilibrium_swings_2() {
    use ix_game::mean_field::MeanFieldGame;

    let why = "`qre_logit` and `find_equilibrium` return points that are no equilibrium (the \
        shares of the two routes)";
    let congestion_cost: f64 = 10.0;
    let beta: f64 = 10.0;
    let tolerance: f64 = 1e-10;
    let max_iterations: usize = 1000;
    let base_payoffs: Vec<f64> = vec![10.0, 8.0];
    let (base, cost) = (base_payoffs.clone(), congestion_cost);
    let payoff = move |a: usize, shares: &ndarray::Array1<f64>| base[a] - cost * shares[a];
    let game = MeanFieldGame::new(base_payoffs.len(), payoff);
    let answer = game.find_equilibrium(beta, tolerance, max_iterations);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [0.598014, 0.401986];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.0001,
            "{why}: got {got:?}, expected {want:?} within 0.0001, in {value:?}",
        );
    }
}
