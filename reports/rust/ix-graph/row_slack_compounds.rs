#[test]
fn test_row_slack_compounds_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "Rows that miss 1 within the tolerance are used as they are (one step from a \
        state that cannot stay, with a seed that lands in the gap)";
    let transition = array![[0.0, 0.9999995], [1.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.simulate(0, 1, 3_391_704);
    let value = answer;
    assert_eq!(value, [0, 1], "{why}");
}

#[test]
fn test_row_slack_compounds_3() {
    use ix_graph::markov::AbsorbingChain;
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "Rows that miss 1 within the tolerance are used as they are (the absorbing \
        states, when every state has an exit)";
    let transition = array![[1.0, 1e-07], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = AbsorbingChain::new(model).absorbing_states;
    let value = answer;
    assert!(value.is_empty(), "{why}: got {value:?}, expected nothing");
}
