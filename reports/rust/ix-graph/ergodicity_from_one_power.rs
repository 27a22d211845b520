#[test]
fn test_ergodicity_from_one_power_3() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "`is_ergodic` can be false for an ergodic chain with a rare state or a long way \
        round (whether a matrix with no zero in it is ergodic)";
    let transition = array![[0.999999999999, 1e-12], [1e-12, 0.999999999999]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(100);
    let got = answer;
    assert!(got, "{why}: got {got}, expected true");
}

#[test]
fn test_ergodicity_from_one_power_control_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "This was right before the fix (a reducible chain)";
    let transition = array![[1.0, 0.0, 0.0], [0.453, 0.547, 0.0], [0.0, 0.341, 0.659]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(2000);
    let got = answer;
    assert!(!got, "{why}: got {got}, expected false");
}

#[test]
fn test_ergodicity_from_one_power_control_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "This was right before the fix (a periodic chain)";
    let transition = array![[0.0, 1.0], [1.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.is_ergodic(100);
    let got = answer;
    assert!(!got, "{why}: got {got}, expected false");
}
