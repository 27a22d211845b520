#[test]
fn test_backward_not_logarithms_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "`backward` is documented to give log-probabilities, and gives scaled values \
        (the log-probabilities of the empty rest of a sequence)";
    let initial = array![0.6, 0.4];
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let emission = array![[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]];
    let observations = [0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(value.len(), 1, "{why}: wrong length");
    assert_eq!(value[0].len(), 2, "{why}: wrong length");
    let expected = [[0.0, 0.0]];
    for (got, want) in value.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-09,
            "{why}: got {got:?}, expected {want:?} within 1e-09, in {value:?}",
        );
    }
}
