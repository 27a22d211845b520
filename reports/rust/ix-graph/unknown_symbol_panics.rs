#[test]
fn test_unknown_symbol_panics_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "`ix_viterbi` and the HMM's methods panic on a symbol outside the alphabet \
        (training on the symbol 3, where the symbols are 0 to 2)";
    let initial = array![0.6, 0.4];
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let emission = array![[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]];
    let observations = [3];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = HiddenMarkovModel::new(initial, transition, emission).map_err(refusal)?;
        let answer = model.baum_welch(&observations, 1, 0.0).map_err(refusal)?;
        let shown = answer.initial.to_vec();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_unknown_symbol_panics_control_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "This was right before the fix";
    let initial = array![0.56, 0.44];
    let transition = array![[1.0, 0.0], [0.076, 0.924]];
    let emission = array![[1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.13, 0.87]];
    let observations = [3, 3, 0, 0];
    let model = HiddenMarkovModel::new(initial, transition, emission).expect(why);
    let answer = model.viterbi(&observations);
    let path = answer.0;
    let path = path.iter().map(|&n| n as f64).collect::<Vec<_>>();
    assert_eq!(path.len(), 4, "{why}: wrong length");
    let expected = [1.0, 1.0, 0.0, 0.0];
    for (got, want) in path.iter().zip(expected) {
        assert!(
            (got - want).abs() <= 1e-06,
            "{why}: got {got:?}, expected {want:?} within 1e-06, in {path:?}",
        );
    }
    let log_probability = answer.1;
    let got = log_probability;
    assert!(
        (got + 3.7555698).abs() <= 1e-06,
        "{why}: got {got:?}, expected -3.7555698 within 1e-06",
    );
}

#[test]
fn test_unknown_symbol_panics_control_3() {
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
