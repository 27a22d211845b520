#[test]
fn test_impossible_sequence_answered_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "A sequence of probability 0 is decoded, smoothed and trained on without an \
        error (training on a sequence that no path can emit)";
    let initial = array![1.0, 0.0];
    let transition = array![[1.0, 0.0], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.0, 1.0]];
    let observations = [0, 1];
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
fn test_impossible_sequence_answered_2() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "A sequence of probability 0 is decoded, smoothed and trained on without an \
        error (the posteriors for a sequence that no path can emit)";
    let initial = array![1.0, 0.0];
    let transition = array![[1.0, 0.0], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.0, 1.0]];
    let observations = [0, 1];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = HiddenMarkovModel::new(initial, transition, emission).map_err(refusal)?;
        let answer = model.forward_backward(&observations);
        let shown = answer.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>();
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
fn test_impossible_sequence_answered_3() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "A sequence of probability 0 is decoded, smoothed and trained on without an \
        error (the likeliest states for a sequence that no path can emit)";
    let initial = array![1.0, 0.0];
    let transition = array![[1.0, 0.0], [0.0, 1.0]];
    let emission = array![[1.0, 0.0], [0.0, 1.0]];
    let observations = [0, 1];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = HiddenMarkovModel::new(initial, transition, emission).map_err(refusal)?;
        let answer = model.map_estimate(&observations);
        let shown = answer;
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
