#[test]
fn test_unlikely_state_underflows_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The forward pass loses a state that stays very unlikely for many steps (the \
        log-likelihood of 370 symbols under a left-to-right model)";
    let initial = array![1.0, 0.0];
    let transition = array![[0.99, 0.01], [0.0, 1.0]];
    let emission = array![[0.99, 0.01], [0.01, 0.99]];
    let observations = [vec![1; 170], vec![0; 200]].concat();
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward(&observations);
    let got = answer;
    assert!(
        (got + 788.59747).abs() <= 1e-05,
        "{why}: got {got:?}, expected -788.59747 within 1e-05",
    );
}

#[test]
fn test_unlikely_state_underflows_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The forward pass loses a state that stays very unlikely for many steps (the \
        log-likelihood of a possible sequence of 143 symbols)";
    let initial = array![1.0, 0.0];
    let transition = array![[0.5, 0.5], [0.0, 1.0]];
    let emission = array![[0.01, 0.99], [1.0, 0.0]];
    let observations = [vec![0; 142], vec![1]].concat();
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward(&observations);
    let got = answer;
    assert!(
        (got + 752.37112).abs() <= 1e-05,
        "{why}: got {got:?}, expected -752.37112 within 1e-05",
    );
}

#[test]
fn test_unlikely_state_underflows_3() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The forward pass loses a state that stays very unlikely for many steps (the \
        initial distribution after one iteration on 320 symbols)";
    let initial = array![1.0, 0.0];
    let transition = array![[0.99, 0.01], [0.0, 1.0]];
    let emission = array![[0.99, 0.01], [0.01, 0.99]];
    let observations = [vec![1; 160], vec![0; 160]].concat();
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let initial = answer.initial.to_vec();
    assert_eq!(initial.len(), 2, "{why}: wrong length");
    let expected = [1.0, 0.0];
    for (got, want) in initial.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {initial:?}",
        );
    }
}

#[test]
fn test_unlikely_state_underflows_4() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The forward pass loses a state that stays very unlikely for many steps (the \
        trained emissions of an unlikely state)";
    let initial = array![0.5, 0.5];
    let transition = array![[1.0, 0.0], [0.0, 1.0]];
    let emission = array![[0.91, 0.09], [0.001, 0.999]];
    let observations = [vec![0; 109], vec![1; 32]].concat();
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let emission = answer.emission.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let emission = emission[1].clone();
    assert_eq!(emission.len(), 2, "{why}: wrong length");
    let expected = [109.0 / 141.0, 32.0 / 141.0];
    for (got, want) in emission.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {emission:?}",
        );
    }
}

#[test]
fn test_unlikely_state_underflows_control_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.56, 0.44];
    let transition = array![[1.0, 0.0], [0.076, 0.924]];
    let emission = array![[1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.13, 0.87]];
    let observations = [3, 3, 0, 0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward(&observations);
    let got = answer;
    assert!(
        (got + 3.7555698).abs() <= 1e-06,
        "{why}: got {got:?}, expected -3.7555698 within 1e-06",
    );
}

#[test]
fn test_unlikely_state_underflows_control_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.64, 0.11, 0.25];
    let transition = array![[0.6, 0.3, 0.1], [0.04, 0.56, 0.4], [0.4, 0.3, 0.3]];
    let emission = array![[0.56, 0.44], [0.17, 0.83], [0.31, 0.69]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.forward(&observations);
    let got = answer;
    assert!(
        (got + 1.7085116).abs() <= 1e-06,
        "{why}: got {got:?}, expected -1.7085116 within 1e-06",
    );
}

#[test]
fn test_unlikely_state_underflows_control_3() {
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

#[test]
fn test_unlikely_state_underflows_control_4() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.64, 0.11, 0.25];
    let transition = array![[0.6, 0.3, 0.1], [0.04, 0.56, 0.4], [0.4, 0.3, 0.3]];
    let emission = array![[0.56, 0.44], [0.17, 0.83], [0.31, 0.69]];
    let observations = [0, 1, 1];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.baum_welch(&observations, 1, 0.0).expect(why);
    let emission = answer.emission.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
    let emission = emission[1].clone();
    assert_eq!(emission.len(), 2, "{why}: wrong length");
    let expected = [0.0523415, 0.9476585];
    for (got, want) in emission.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {emission:?}",
        );
    }
}
