#[test]
fn test_nan_passes_validation_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "Both constructors accept NaN (the counts [[1, 3], [0, 0]], each row divided by \
        its total)";
    let transition = array![[0.25, 0.75], [f64::NAN, f64::NAN]];
    let result = MarkovChain::new(transition);
    assert!(result.is_err(), "{why}: expected error, got {result:?}");
}

#[test]
fn test_nan_passes_validation_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "Both constructors accept NaN (an emission of NaN)";
    let initial = array![1.0];
    let transition = array![[1.0]];
    let emission = array![[f64::NAN]];
    let result = HiddenMarkovModel::new(initial, transition, emission);
    assert!(result.is_err(), "{why}: expected error, got {result:?}");
}
