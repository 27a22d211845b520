#[test]
fn test_nan_passes_validation_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "Both constructors accept NaN (the counts [[1, 3], [0, 0]], each row divided by \
        its total)";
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

    let why = "Both constructors accept NaN (an emission of NaN)";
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
