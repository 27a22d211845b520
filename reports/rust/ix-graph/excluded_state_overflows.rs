#[test]
fn test_excluded_state_overflows_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The backward pass overflows on a state that is already ruled out (the \
        posteriors at a first symbol that only state 1 can emit)";
    let initial = array![0.5, 0.5];
    let transition = array![[0.99, 0.01], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.01, 0.99]];
    let observations = [vec![1], vec![0; 155]].concat();
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward_backward(&observations);
    let value = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let value = value[0].clone();
    assert_eq!(value.len(), 2, "{why}: wrong length");
    let expected = [0.0, 1.0];
    for (got, want) in value.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {value:?}",
        );
    }
}

#[test]
fn test_excluded_state_overflows_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The backward pass overflows on a state that is already ruled out (the state at \
        a first symbol that only state 1 can emit)";
    let initial = array![0.5, 0.5];
    let transition = array![[0.99, 0.01], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.01, 0.99]];
    let observations = [vec![1], vec![0; 155]].concat();
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.map_estimate(&observations);
    let got = answer[0];
    assert_eq!(got, 1, "{why}");
}

#[test]
fn test_excluded_state_overflows_3() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The backward pass overflows on a state that is already ruled out (the initial \
        distribution trained on the same 156 symbols)";
    let initial = array![0.5, 0.5];
    let transition = array![[0.99, 0.01], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.01, 0.99]];
    let observations = [vec![1], vec![0; 155]].concat();
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let initial = answer.initial.to_vec();
    assert_eq!(initial.len(), 2, "{why}: wrong length");
    let expected = [0.0, 1.0];
    for (got, want) in initial.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {initial:?}",
        );
    }
}
