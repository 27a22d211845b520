#[test]
fn test_backward_not_logarithms_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "`backward` is documented to give log-probabilities, and gives scaled values \
        (the table for the symbols 0, 1)";
    let initial = array![0.6, 0.4];
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let emission = array![[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]];
    let observations = [0, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    assert_eq!(value[0].len(), 2, "{why}: wrong length");
    let expected = [[-0.9942523, -1.0788097], [0.0, 0.0]];
    for (got, want) in value.concat().iter().zip(expected.concat()) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}

#[test]
fn test_backward_not_logarithms_control_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.6, 0.4];
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let emission = array![[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]];
    let observations: Vec<usize> = vec![];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    assert!(value.is_empty(), "{why}: got {value:?}, expected nothing");
}

#[test]
fn test_backward_not_logarithms_control_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.64, 0.11, 0.25];
    let transition = array![[0.6, 0.3, 0.1], [0.04, 0.56, 0.4], [0.4, 0.3, 0.3]];
    let emission = array![[0.56, 0.44], [0.17, 0.83], [0.31, 0.69]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward_backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let value = value[0].clone();
    assert_eq!(value.len(), 3, "{why}: wrong length");
    let expected = [0.7639453, 0.0554572, 0.1805975];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}
