#[test]
fn test_nan_passes_validation_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "`MarkovChain::new` and `HiddenMarkovModel::new` accept NaN (the counts [[1, 3], \
        [0, 0]], each row divided by its total)";
    let transition = array![[0.25, 0.75], [f64::NAN, f64::NAN]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_nan_passes_validation_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "`MarkovChain::new` and `HiddenMarkovModel::new` accept NaN (an emission of \
        NaN)";
    let initial = array![1.0];
    let transition = array![[1.0]];
    let emission = array![[f64::NAN]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = HiddenMarkovModel::new(initial, transition, emission).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_nan_passes_validation_control_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "This was right before the fix";
    let transition = array![[1.0, 0.0, 0.0], [0.453, 0.547, 0.0], [0.0, 0.341, 0.659]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let shown = model.n_states();
        Ok(format!("{shown:?}"))
    };
    let result = std::panic::catch_unwind(attempt);
    let (outcome, text) = match result {
        Ok(Ok(text)) => ("ok", text),
        Ok(Err(text)) => ("error", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["ok"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}

#[test]
fn test_nan_passes_validation_control_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "This was right before the fix";
    let transition = array![[1.0, 0.0], [0.5, 0.499998]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let shown = model.n_states();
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
fn test_nan_passes_validation_control_3() {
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
