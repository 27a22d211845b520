#[test]
fn test_row_slack_compounds_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "Rows that miss 1 within the tolerance are used as they are (one step from a \
        state that cannot stay, with a seed that lands in the gap)";
    let transition = array![[0.0, 0.9999995], [1.0, 0.0]];
    let model = MarkovChain::new(transition).expect(why);
    let answer = model.simulate(0, 1, 3_391_704);
    let value = answer;
    assert_eq!(value, [0, 1], "{why}");
}

#[test]
fn test_row_slack_compounds_3() {
    use ix_graph::markov::AbsorbingChain;
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "Rows that miss 1 within the tolerance are used as they are (the absorbing \
        states, when every state has an exit)";
    let transition = array![[1.0, 1e-07], [0.5, 0.5]];
    let model = MarkovChain::new(transition).expect(why);
    let size = model.n_states();
    let absorbing = AbsorbingChain::new(model);
    let answer = absorbing.absorbing_states.clone();
    for state in 0..size {
        assert_eq!(absorbing.is_absorbing_state(state), answer.contains(&state), "the method and the list disagree");
    }
    let value = answer;
    assert!(value.is_empty(), "{why}: got {value:?}, expected nothing");
}

#[test]
fn test_row_slack_compounds_control_1() {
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
fn test_row_slack_compounds_control_3() {
    use ix_graph::markov::AbsorbingChain;
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "This was right before the fix";
    let transition = array![[1.0, 0.0, 0.0], [0.453, 0.547, 0.0], [0.0, 0.341, 0.659]];
    let model = MarkovChain::new(transition).expect(why);
    let size = model.n_states();
    let absorbing = AbsorbingChain::new(model);
    let answer = absorbing.absorbing_states.clone();
    for state in 0..size {
        assert_eq!(absorbing.is_absorbing_state(state), answer.contains(&state), "the method and the list disagree");
    }
    let value = answer;
    assert_eq!(value, [0], "{why}");
}

#[test]
fn test_row_slack_compounds_control_4() {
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
