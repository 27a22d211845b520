#[test]
fn test_unlikely_state_underflows_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "The forward pass loses a state that stays unlikely for a few hundred steps (the \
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

    let why = "The forward pass loses a state that stays unlikely for a few hundred steps (the \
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

    let why = "The forward pass loses a state that stays unlikely for a few hundred steps (the \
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

    let why = "The forward pass loses a state that stays unlikely for a few hundred steps (the \
        trained emissions of an unlikely state, which should be the symbols' \
        frequencies)";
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
