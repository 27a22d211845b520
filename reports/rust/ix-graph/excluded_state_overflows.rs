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

#[test]
fn test_excluded_state_overflows_control_1() {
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

#[test]
fn test_excluded_state_overflows_control_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.56, 0.44];
    let transition = array![[1.0, 0.0], [0.076, 0.924]];
    let emission = array![[1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.13, 0.87]];
    let observations = [3, 3, 0, 0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.map_estimate(&observations);
    let value = answer;
    assert_eq!(value, [1, 1, 0, 0], "{why}");
}

#[test]
fn test_excluded_state_overflows_control_3() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.64, 0.11, 0.25];
    let transition = array![[0.6, 0.3, 0.1], [0.04, 0.56, 0.4], [0.4, 0.3, 0.3]];
    let emission = array![[0.56, 0.44], [0.17, 0.83], [0.31, 0.69]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let transition = answer.transition.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let transition = transition[0].clone();
    assert_eq!(transition.len(), 3, "{why}: wrong length");
    let expected = [0.4154007, 0.4698945, 0.1147047];
    for (got, want) in transition.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {transition:?}",
        );
    }
}
