#[test]
fn test_stationary_unconverged_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "`ix_markov` reports an unfinished iteration as the stationary distribution (the \
        stationary distribution of a walk on three states in a row)";
    let transition = array![[0.0, 1.0, 0.0], [0.5, 0.0, 0.5], [0.0, 1.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.stationary_distribution(1000, 1e-10);
    let value = answer.to_vec();
    assert_eq!(value.len(), 3, "{why}: wrong length");
    let expected = [1.0 / 4.0, 1.0 / 2.0, 1.0 / 4.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}
