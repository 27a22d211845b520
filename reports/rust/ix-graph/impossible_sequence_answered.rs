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
    let result = std::panic::catch_unwind(move || {
        HiddenMarkovModel::new(initial, transition, emission)
            .map(|model| model.forward_backward(&observations))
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
    let result = std::panic::catch_unwind(move || {
        HiddenMarkovModel::new(initial, transition, emission)
            .map(|model| model.map_estimate(&observations))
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
