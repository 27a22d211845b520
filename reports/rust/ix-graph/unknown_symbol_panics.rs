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
    let result = std::panic::catch_unwind(move || {
        HiddenMarkovModel::new(initial, transition, emission)
            .map(|model| model.baum_welch(&observations, 1, 0.0))
    });
    // Read as text, so that this compiles whether or not the method returns a Result.
    let (outcome, text) = match result.map(|answer| format!("{answer:?}")) {
        Ok(text) if text.contains("Err(") => ("error", text),
        Ok(text) => ("ok", text),
        Err(_) => ("panic", String::new()),
    };
    let expected = ["error"];
    assert!(
        expected.contains(&outcome),
        "{why}: expected {expected:?}, got {outcome} {text}",
    );
}
