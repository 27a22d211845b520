#[test]
fn test_impossible_sequence_answered_1() {
    use ix_graph::hmm::HiddenMarkovModel;
    use ndarray::array;

    let why = "A sequence of probability 0 is smoothed and trained on without an error \
        (training on a sequence that no path can emit)";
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

    let why = "A sequence of probability 0 is smoothed and trained on without an error (the \
        posteriors for a sequence that no path can emit)";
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

    let why = "A sequence of probability 0 is smoothed and trained on without an error (the \
        likeliest states for a sequence that no path can emit)";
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

#[test]
fn test_impossible_sequence_answered_control_1() {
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
fn test_impossible_sequence_answered_control_2() {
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
fn test_impossible_sequence_answered_control_3() {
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
