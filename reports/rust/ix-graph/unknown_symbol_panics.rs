#[test]
fn test_unknown_symbol_panics_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "A symbol outside the alphabet panics in every HMM method (training on the \
        symbol 3, where the symbols are 0 to 2)";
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
