#[test]
fn test_chain_arguments_unchecked_1() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "The methods of `MarkovChain` do not check their arguments (the time to state 2, \
        where the states are 0 and 1)";
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let answer = model.mean_first_passage(0, 2, 1, 10, 42);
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
fn test_chain_arguments_unchecked_2() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "The methods of `MarkovChain` do not check their arguments (a walk from state 2, \
        where the states are 0 and 1)";
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let answer = model.simulate(2, 1, 42);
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
fn test_chain_arguments_unchecked_3() {
    use ix_graph::markov::MarkovChain;
    use ndarray::array;

    let why = "The methods of `MarkovChain` do not check their arguments (a start given in \
        percent)";
    let transition = array![[0.7, 0.3], [0.4, 0.6]];
    let initial = array![30.0, 70.0];
    fn refusal(error: impl std::fmt::Debug) -> String {
        format!("{error:?}")
    }
    let attempt = move || -> Result<String, String> {
        let model = MarkovChain::new(transition).map_err(refusal)?;
        let answer = model.state_distribution(&initial, 1);
        let shown = answer.to_vec();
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
