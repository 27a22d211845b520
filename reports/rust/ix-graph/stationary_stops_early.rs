#[test]
fn test_stationary_stops_early_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "`stationary_distribution` takes a small step for convergence (the stationary \
        distribution of a chain that rarely moves, with a tolerance of 1e-6)";
    let transition = array![[0.9999999, 1e-07], [9e-07, 0.9999991]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.stationary_distribution(1_000_000, 1e-06);
    let value = answer.to_vec();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [0.9, 0.1];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 0.001,
            "{why}: got {got:?}, expected {want:?} within 0.001, in {value:?}",
        );
    }
}
