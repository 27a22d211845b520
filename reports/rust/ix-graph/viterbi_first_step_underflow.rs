#[test]
fn test_viterbi_first_step_underflow_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "`viterbi` multiplies before it takes the first logarithm (the path for a symbol \
        that only state 1 can emit)";
    let initial = array![1.0, 1e-200];
    let transition = array![[1.0, 0.0], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [1.0, 1e-200]];
    let observations = [1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.viterbi(&observations);
    let path = answer.0;
    assert_eq!(path, [1], "{why}");
}
