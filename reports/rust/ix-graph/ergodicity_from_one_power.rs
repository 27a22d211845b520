#[test]
fn test_ergodicity_from_one_power_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "`is_ergodic` is false for ergodic chains with a rare state or a long way round \
        (whether a matrix with no zero in it is ergodic)";
    let transition = array![[0.999999999999, 1e-12], [1e-12, 0.999999999999]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(100);
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}
